#include "systems/net/dialect.hpp"

#include <cmath>

#include "protocol/classic/server_messages.hpp"
#include "systems/combat/damage.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/looks/mounts.hpp"
#include "systems/looks/outfits.hpp"
#include "systems/net/fluids.hpp"

namespace tessera::net {
namespace {

// Every client has these: a puff of smoke, and an arrow.
constexpr int any_effect = 3, any_missile = 3;

// 0 where the client lacks it.
int renumbered(const Numbering& numbering, int number) {
  if (const auto found = numbering.replaced.find(number); found != numbering.replaced.end())
    return found->second;
  return number <= numbering.last ? number : 0;
}

std::uint8_t renumbered_or(const Numbering& numbering, int number, int stand_in) {
  const int own = renumbered(numbering, number);
  return classic::saturate<std::uint8_t>(own != 0 ? own : std::min(stand_in, numbering.last));
}

// A look, and its kinds, the narrowest first.
std::pair<std::uint16_t, std::array<std::string, 2>> look_and_kinds(const View& prefab) {
  if (const auto* costume = prefab.get<Costume>())
    return {costume->look, {costume->sex ? write_value(*costume->sex).text : "person", "person"}};
  const std::uint16_t look = prefab.get_or<Outfit>().look;
  if (prefab.get_or<Creature>().kind != CreatureKind::monster) return {look, {"person", "person"}};
  return {look, {write_value(prefab.get_or<Body>().of).text, "beast"}};
}

}  // namespace

Dialect::Dialect(const classic::Version& version, const Prefabs& prefabs,
                 std::shared_ptr<const ClientArt> art, std::shared_ptr<const ItemMap> items, SpeedLaw law)
    : version_(&version),
      art_(std::move(art)),
      items_(std::move(items)),
      law_(law),
      keeps_items_(!art_ && version.fluid_kinds && !version.item_charges) {
  if (art_ || !version.wide_looks) choose_look_stand_ins(prefabs);
}

// Each is the lowest look of its kind that the client has. An outfit on offer tells a look's kind best.
void Dialect::choose_look_stand_ins(const Prefabs& prefabs) {
  std::map<std::uint16_t, std::array<std::string, 2>> kinds;
  for (PrefabId id; prefabs.contains(id); ++id.index) {
    const View prefab({}, id, prefabs);
    looks_offered_.insert({prefab.get_or<Costume>().look, prefab.get_or<Steed>().look});
    if (!prefab.has<Costume>() && prefab.get_or<Outfit>().look == 0) continue;
    auto [look, of_kinds] = look_and_kinds(prefab);
    if (prefab.has<Costume>() || !kinds.contains(look)) kinds[look] = std::move(of_kinds);
  }
  std::map<std::string, std::uint16_t> lowest;
  for (const auto& [look, of_kinds] : kinds) {
    if (own_look(look) == 0) continue;
    for (const std::string& kind : of_kinds) lowest.try_emplace(kind, own_look(look));
  }
  if (!lowest.empty()) any_look_ = lowest.contains("person") ? lowest["person"] : lowest.begin()->second;
  for (const auto& [look, of_kinds] : kinds) {
    if (look == 0 || own_look(look) != 0) continue;
    const auto* kind = std::ranges::find_if(of_kinds, [&](const auto& one) { return lowest.contains(one); });
    look_stand_ins_[look] = kind != of_kinds.end() ? lowest[*kind] : any_look_;
  }
}

const MappedItem& Dialect::item_type(std::uint16_t id) const {
  static const MappedItem none;
  return id < items_->size() ? (*items_)[id] : none;
}

classic::Item Dialect::mapped_item(classic::Item shown, const View& thing, bool is_crowded) const {
  // A script may give an item an id that no prefab has. In other art it shows as the pack's last.
  const bool is_known = item_type(shown.id).id != 0;
  if (!is_known && (!art_ || items_->empty())) return shown;
  const MappedItem& usual = is_known ? item_type(shown.id) : items_->back();
  const MappedItem& type = is_crowded && usual.when_crowded ? *usual.when_crowded : usual;
  const auto same = [&](Measure measure, int otherwise) {
    return type.packs_measure == measure && shown.has_count ? shown.count
                                                            : classic::saturate<std::uint8_t>(otherwise);
  };
  classic::Item told{.id = type.id, .has_count = true, .animated = type.animated};
  if (type.measure == Measure::pile) {
    told.count = same(Measure::pile, 1);
  } else if (type.measure == Measure::liquid) {
    told.count = version_->fluid_kinds ? same(Measure::liquid, 0) : fluid_colour(same(Measure::liquid, 0));
  } else if (type.measure == Measure::charges && version_->item_charges) {
    told.count = same(Measure::pile, thing.get_or<Charges>().number);
  } else {
    told.has_count = false;
  }
  return told;
}

std::uint16_t Dialect::own_look(std::uint16_t look) const {
  const int own = art_ ? renumbered(art_->outfits, look) : look;
  return version_->wide_looks || own <= UINT8_MAX ? static_cast<std::uint16_t>(own) : 0;
}

std::uint16_t Dialect::packs_look(std::uint16_t look) const {
  if (!art_) return look;
  const auto& replaced = art_->outfits.replaced;
  const auto found = std::ranges::find_if(replaced, [&](const auto& entry) { return entry.second == look; });
  const bool is_own = !replaced.contains(look) && looks_offered_.contains(look);
  return found == replaced.end() || is_own ? look : static_cast<std::uint16_t>(found->first);
}

classic::Outfit Dialect::outfit(classic::Outfit outfit) const {
  if (!art_ && version_->wide_looks) return outfit;
  if (const std::uint16_t own = own_look(outfit.look); own != 0 || outfit.look == 0) {
    outfit.look = own;
  } else {
    const auto known = look_stand_ins_.find(outfit.look);
    outfit.look = known != look_stand_ins_.end() ? known->second : any_look_;
    outfit.addons = 0;
  }
  outfit.mount = own_look(outfit.mount);
  outfit.item_id = item({outfit.item_id}, {}).id;
  return outfit;
}

classic::CreatureBody Dialect::body(classic::CreatureBody body) const {
  body.outfit = outfit(body.outfit);
  body.speed = speed(body.speed);
  return body;
}

std::uint8_t Dialect::effect(std::uint8_t effect) const {
  return art_ ? renumbered_or(art_->effects, effect, any_effect) : effect;
}

std::uint8_t Dialect::missile(std::uint8_t missile) const {
  return art_ ? renumbered_or(art_->missiles, missile, any_missile) : missile;
}

std::int64_t Dialect::speed(std::int64_t speed) const {
  if (speed <= 0 || version_->speed_formula == (law_ == SpeedLaw::logarithmic)) return speed;
  constexpr classic::server::SpeedFormula law;
  constexpr double fastest = 2.0 * UINT16_MAX;
  const auto given = static_cast<double>(speed);
  const double told = law_ == SpeedLaw::logarithmic
                          ? std::floor(law.a * std::log(std::floor(given / 2) + law.b) + law.c + 0.5)
                          : 2 * std::round(std::exp((given - law.c) / law.a) - law.b);
  return static_cast<std::int64_t>(std::clamp(told, 2.0, fastest));
}

// Black shows as red, and orange as yellow.
std::uint8_t Dialect::skull(std::uint8_t skull) const {
  constexpr std::uint8_t yellow = 1, red = 4, black = 5, orange = 6;
  if (skull == black && !version_->black_skull) return red;
  return skull == orange && !version_->orange_skull ? yellow : skull;
}

Dialects::Dialects(const World& world, SpeedLaw law)
    : world_(world), law_(law), arts_(world.root().get_or<ClientArts>().all) {
  learn_prefabs();
}

void Dialects::learn_prefabs() {
  items_[nullptr] = std::make_shared<const ItemMap>(map_items(world_.prefabs()));
  misplaced_.clear();
  for (const auto& art : arts_) {
    ItemMap map = map_items(world_.prefabs(), art->items, art->replaced_items);
    for (std::size_t id = 0; id < map.size(); ++id) {
      if (map[id].when_crowded) misplaced_.insert(static_cast<std::uint16_t>(id));
    }
    items_[art.get()] = std::make_shared<const ItemMap>(std::move(map));
  }
  for (auto& [version, dialect] : dialects_) dialect = make(*version);
}

Dialect Dialects::make(const classic::Version& version) const {
  const auto found =
      std::ranges::find_if(arts_, [&](const auto& art) { return contains(art->versions, version.number); });
  const auto art = found != arts_.end() ? *found : nullptr;
  return {version, world_.prefabs(), art, items_.at(art.get()), law_};
}

const Dialect& Dialects::of(const classic::Version& version) {
  const auto found = dialects_.find(&version);
  return (found != dialects_.end() ? found : dialects_.emplace(&version, make(version)).first)->second;
}

}  // namespace tessera::net
