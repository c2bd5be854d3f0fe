// What each saved attribute means. Those that no rule knows are kept for scripts.
#include "systems/migration/item_maker.hpp"

#include "systems/combat/damage.hpp"
#include "systems/combat/weapons.hpp"
#include "systems/items/decay.hpp"
#include "systems/items/money.hpp"
#include "systems/items/weight.hpp"
#include "systems/maps/tfs/data_folder.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::migration {
namespace {

constexpr int old_pile_max = decltype(Count::number)::most;

// Each step takes the attributes that it has used.
class Outfitter {
 public:
  Outfitter(const View& type, OldAttributes old) : type_(type), old_(std::move(old)) {
    item_.own.prefab = type.prefab();
  }

  // Returns how many more there are than one pile holds.
  std::int64_t add_amount(std::int64_t column) {
    const std::int64_t count = take("count").value_or(column);
    std::optional<std::int64_t> charges = take("charges");
    std::int64_t excess = 0;
    if (type_.has<Vessel>() || type_.has<Splash>()) {
      amend(Liquid{tfs::fluid_numbered(static_cast<int>(count & UINT8_MAX))});
    } else if (type_.has<Stackable>()) {
      amend(Count{static_cast<int>(std::clamp<std::int64_t>(count, 1, old_pile_max))});
      excess = std::clamp<std::int64_t>(count, old_pile_max, UINT16_MAX) - old_pile_max;
      // Loot comes with charges, which would keep piles from merging.
      charges.reset();
    } else if (!charges && type_.has<Charges>()) {
      charges = count;
    }
    if (charges > 0) amend(Charges{static_cast<int>(std::min<std::int64_t>(*charges, UINT16_MAX))});
    return excess;
  }

  void add_words() {
    auto name = type_.get_or<Name>();
    take("name", name.text);
    take("article", name.article);
    take("pluralname", name.plural);
    amend(name);
    auto description = type_.get_or<Description>();
    take("description", description.text);
    amend(description);
    auto inscription = type_.get_or<Inscription>();
    take("text", inscription.text);
    take("writer", inscription.writer);
    if (const auto date = take("date")) inscription.written_at = Time(std::chrono::seconds(*date));
    amend(inscription);
  }

  void add_figures() {
    figure("aid", &Action::id);
    figure("uid", &Unique::id);
    figure("weight", &Weight::hundredths);
    figure("armor", &Armour::value);
    figure("defense", &Defence::value);
    figure("extradefense", &Defence::modifier);
    if (type_.has<Weapon>()) {
      figure("attack", &Weapon::attack);
      figure("shootrange", &Weapon::range);
    }
    if (type_.has<Projectile>()) {
      figure("attack", &Projectile::attack);
      figure("hitchance", &Projectile::hit_chance);
    }
    if (type_.has<Weapon>()) figure("hitchance", &Weapon::accuracy);
    if (old_.destination && *old_.destination != Position{} && old_.destination->is_valid())
      amend(Teleport{old_.destination});
  }

  // As Spawn would have started it.
  void add_clock(const PackNumbers& numbers) {
    take("decaystate");
    if (const auto goal = type_.has<Decays>() ? take("decayto") : std::nullopt)
      amend(Decays{type_.get<Decays>()->after, numbers.item(*goal)});
    if (!type_.has<Decays>() && !type_.has<KeepsTime>()) return;
    const Duration left(take("duration").value_or(0));
    if (!type_.has<KeepsTime>()) {
      item_.timers.push_back({type_of<Decay>().name, left > 0ms ? left : type_.get<Decays>()->after});
    } else if (left > 0ms) {
      item_.set(TimeKept{left});
    }
  }

  Thing finish() && {
    ScriptValues values = std::move(old_.custom);
    for (const auto& [name, number] : old_.numbers)
      values.numbers.push_back({fmt::format("@{}", name), static_cast<double>(number)});
    if (!values.numbers.empty() || !values.texts.empty()) item_.set(std::move(values));
    return std::move(item_);
  }

 private:
  std::optional<std::int64_t> take(std::string_view name) {
    const auto entry = old_.numbers.extract(name);
    return entry ? std::optional(entry.mapped()) : std::nullopt;
  }

  void take(std::string_view name, std::string& text) {
    if (auto entry = old_.texts.extract(name)) text = std::move(entry.mapped());
  }

  // The fields that are as its type's go on following that.
  template <class A>
  void amend(const A& wanted) {
    const A usual = type_.get_or<A>();
    if (codec::is_same(wanted, usual)) return;
    Attribute own(wanted);
    own.inherit(~own.differences(usual));
    item_.own.overrides.set(std::move(own));
  }

  template <int least, int most>
  static bool fits(std::int64_t number, const Ranged<least, most>&) {
    return number >= least && number <= most;
  }
  template <class Field>
  static bool fits(std::int64_t number, const std::optional<Field>&) {
    return fits(number, Field{});
  }
  static bool fits(std::int64_t number, int) { return std::in_range<int>(number); }

  template <class A, class Field>
  void figure(std::string_view name, Field A::*field) {
    const auto found = old_.numbers.find(name);
    if (found == old_.numbers.end() || !fits(found->second, Field{})) return;
    const A* earlier = item_.own.overrides.get<A>();
    A wanted = earlier != nullptr ? *earlier : type_.get_or<A>();
    wanted.*field = static_cast<int>(found->second);
    old_.numbers.erase(found);
    amend(wanted);
  }

  View type_;
  OldAttributes old_;
  Thing item_;
};

}  // namespace

std::optional<Thing> ItemMaker::make(std::int64_t type, std::int64_t count, OldAttributes attributes) {
  const PrefabId prefab = migration_.numbers.item(type);
  if (!prefab) {
    migration_.report.lose("items whose type is not in items.otb",
                           fmt::format("item {} of {}", type, whose_));
    return std::nullopt;
  }
  Outfitter outfitter(migration_.pack.view(prefab), std::move(attributes));
  if (const std::int64_t excess = outfitter.add_amount(count); excess > 0) {
    migration_.report.change("piles of over 100 are split, and the rest is in the inbox",
                             fmt::format("item {} of {}", type, whose_));
    make_piles(prefab, excess);
  }
  outfitter.add_words();
  outfitter.add_figures();
  outfitter.add_clock(migration_.numbers);
  return std::move(outfitter).finish();
}

void ItemMaker::make_piles(PrefabId type, std::int64_t count) {
  const View view = migration_.pack.view(type);
  for (const int most = view.has<Stackable>() ? old_pile_max : 1; count > 0; count -= most) {
    Outfitter outfitter(view, {});
    outfitter.add_amount(view.has<Stackable>() ? std::min<std::int64_t>(count, most) : 0);
    outfitter.add_clock(migration_.numbers);
    strays.push_back(std::move(outfitter).finish());
  }
}

void ItemMaker::set_aside(Thing item, const std::string& why) {
  migration_.report.change(fmt::format("items that {} are in the inbox", why),
                           fmt::format("{} of {}", migration_.pack.prefabs()[item.own.prefab].name, whose_));
  item.own.slot.reset();
  strays.push_back(std::move(item));
}

void ItemMaker::report_unread(std::int64_t type, const OldAttributes& attributes, const BlobReader& blob) {
  for (const int code : attributes.unread) {
    migration_.report.lose("item attributes of an unknown kind",
                           fmt::format("number {} on item {} of {}", code, type, whose_));
  }
  if (!blob.is_sound()) {
    migration_.report.lose("item attributes from a damaged or unknown one on",
                           fmt::format("item {} of {}", type, whose_));
  }
}

void count_items_of(Migration& migration, const Thing& thing) {
  const View view = migration.pack.view(thing.own);
  if (view.has<Portable>() || view.has<Movable>()) migration.report.count("items, a pile as one");
  if (const auto* coin = view.get<Coin>())
    migration.report.count("gold in coins", std::int64_t{coin->value} * count_of(view));
  for (const Thing& held : thing.contents) count_items_of(migration, held);
}

}  // namespace tessera::migration
