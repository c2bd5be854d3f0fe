// What weapons.xml and movements.xml say of who can use an item, and of wands and missiles.
#include "systems/combat/weapons.hpp"
#include "systems/magic/magic.hpp"
#include "systems/maps/tfs/scripted_parts.hpp"
#include "systems/maps/tfs/sheet.hpp"
#include "systems/maps/tfs/stock_types.hpp"
#include "systems/maps/tfs/words.hpp"
#include "systems/progress/vocations.hpp"

namespace tessera::tfs {
namespace {

// It bounds the work that a few bytes of ranges can ask for.
constexpr int gear_ids_max = 1'000'000;

// Nothing if it asks for nothing.
std::optional<Requirements> read_requirements(Sheet& sheet, Tag tag, const VocationNames& vocations) {
  const auto level = [&](std::initializer_list<std::string_view> keys) {
    return sheet.number(tag, spelling(tag, keys), {0, 65535}).value_or(0);
  };
  Requirements needs{.level = level({"level", "lvl", "lv"}),
                     .magic_level = level({"maglevel", "maglv"}),
                     .premium = sheet.flag(tag, spelling(tag, {"premium", "prem"})).value_or(false)};
  std::vector<std::string> named;
  for (const Tag vocation : sheet.children(tag, "vocation")) {
    sheet.skip(vocation);
    if (const auto ids = text_of(vocation, "id"); ids && !text_of(vocation, "name")) {
      for (const auto [first, last] : id_ranges(sheet.file, vocation, "id")) {
        const auto end = vocations.by_id.upper_bound(last);
        auto each = vocations.by_id.lower_bound(first);
        // Kept, so that the item is not thrown open to all.
        if (each == end) named.push_back(fmt::format("number {}", first));
        for (; each != end; ++each) named.push_back(each->second);
      }
    } else {
      named.push_back(vocations.key_of(sheet.word(vocation, "name")));
    }
  }
  for (const std::string& name : named) {
    if (!vocations.has(name))
      sheet.omit(tag, fmt::format("the vocation \"{}\", which is not in vocations.xml", name));
    const auto base = vocations.promoted_from.find(name);
    const bool is_implied =
        base != vocations.promoted_from.end() && std::ranges::count(named, base->second) > 0;
    if (!is_implied && std::ranges::count(needs.vocations, name) == 0) needs.vocations.push_back(name);
  }
  if (needs.level == 0 && needs.magic_level == 0 && !needs.premium && needs.vocations.empty())
    return std::nullopt;
  return needs;
}

// Those that items.otb has.
std::vector<int> ids_of(Sheet& sheet, const StockTypes& items, Tag tag, std::string_view key, int& ids_left) {
  for (const std::string_view each : {key, std::string_view("fromid"), std::string_view("toid")})
    sheet.text(tag, each);
  std::vector<int> ids;
  for (const auto [first, last] : id_ranges(sheet.file, tag, key)) {
    if (first == last) sheet.item_numbered(tag, first);
    for (int id = first; id <= last && ids_left > 0; ++id, --ids_left) {
      if (items[id].prefab()) ids.push_back(id);
    }
  }
  return ids;
}

std::optional<Element> read_element(Sheet& sheet, Tag tag) {
  const std::string word = sheet.word(tag, "type");
  const auto element = element_named(word);
  if (!element && !word.empty()) sheet.omit(tag, fmt::format("the weapon type \"{}\"", word));
  return element;
}

// One <melee>, <distance> or <wand>.
struct WeaponTag {
  WeaponTag(Sheet& sheet, Tag tag, const VocationNames& vocations, bool runs_scripts)
      : needs(read_requirements(sheet, tag, vocations)),
        element(read_element(sheet, tag)),
        mana(sheet.size(tag, "mana", Weapon::Figure::most).value_or(0)),
        serves_the_unready(sheet.flag(tag, "unproperly").value_or(false)),
        break_chance(sheet.size(tag, "breakchance", 100)) {
    if (is_named(tag, "wand")) {
      const int first = sheet.size(tag, "min", damage_max).value_or(0);
      const int second = sheet.size(tag, "max", damage_max).value_or(0);
      damage = Amount{std::min(first, second), std::max(first, second)};
    }
    const std::string action = sheet.word(tag, "action");
    if (!action.empty()) stays = action != "move";
    if (action == "removecount") {
      break_chance = 100;
    } else if (action == "move" || action == "moveback") {
      break_chance = break_chance.value_or(0);
    } else if (!action.empty() && action != "removecharge") {
      sheet.omit(tag, fmt::format("the weapon action \"{}\"", action));
    }
    if (const std::string script = script_of(tag); script.ends_with(".lua") && !runs_scripts)
      sheet.omit(tag, fmt::format("the script \"{}\"", script));
    for (const auto* key : {"script", "event", "value", "function"}) sheet.text(tag, key);
  }

  void apply(const StockTypes& items, int id) const {
    if (needs) items.amend(id, *needs);
    if (items[id].has<Weapon>()) {
      Weapon weapon = *items[id].get<Weapon>();
      weapon.mana = mana;
      weapon.serves_the_unready = serves_the_unready;
      if (!damage) change_element(weapon);
      items.amend(id, std::move(weapon));
    }
    if (items[id].has<Projectile>()) {
      Projectile projectile = *items[id].get<Projectile>();
      projectile.break_chance = break_chance.value_or(projectile.break_chance);
      projectile.stays = stays.value_or(projectile.stays);
      change_element(projectile);
      items.amend(id, std::move(projectile));
    }
    if (damage) {
      Magic magic = items[id].get_or(Magic{.aim = Aim::target});
      magic.element = element.value_or(Element::physical);
      magic.damage = damage;
      items.amend(id, std::move(magic));
    }
  }

  // In TFS 0.4 a type turns all of the damage into that element.
  template <class A>
  void change_element(A& arm) const {
    if (!element || *element == Element::physical || arm.element_attack > 0) return;
    arm.element = *element;
    arm.element_attack = std::exchange(arm.attack, 0);
  }

  std::optional<Requirements> needs;
  std::optional<Element> element;
  int mana;
  bool serves_the_unready;
  std::optional<int> break_chance;
  std::optional<bool> stays;
  std::optional<Amount> damage;
};

// Only weapons.xml gives a wand its damage.
void disarm_idle_wands(const StockTypes& items) {
  for (int id = 0; id < items.end(); ++id) {
    const View item = items[id];
    if (!item.has<Weapon>() || !item.has<Magic>() || item.get<Magic>()->damage) continue;
    Attributes attributes = items.pack.prefabs()[item.prefab()].attributes;
    attributes.erase(type_of<Weapon>());
    attributes.erase(type_of<Magic>());
    items.pack.prefabs().define(item.prefab(), std::move(attributes));
  }
}

}  // namespace

void read_gear_requirements(const StockTypes& items, const XmlFile& movements,
                            const VocationNames& vocations) {
  Sheet sheet(items.pack, movements);
  int ids_left = gear_ids_max;
  for (const Tag hook : sheet.children(sheet.root(), "movevent")) {
    if (sheet.word(hook, spelling(hook, {"type", "event"})) != "equip") continue;
    const auto needs = read_requirements(sheet, hook, vocations);
    if (!needs) continue;
    for (const int id : ids_of(sheet, items, hook, "itemid", ids_left)) items.amend(id, *needs);
  }
}

void read_weapons(const StockTypes& items, const std::optional<XmlFile>& weapons,
                  const VocationNames& vocations) {
  if (weapons) {
    Sheet sheet(items.pack, *weapons);
    int ids_left = gear_ids_max;
    for (const auto* kind : {"melee", "distance", "ammunition", "wand"}) {
      for (const Tag tag : sheet.children(sheet.root(), kind)) {
        const WeaponTag weapon(sheet, tag, vocations, items.pack.services.get<ScriptedParts>().are_run);
        for (const int id : ids_of(sheet, items, tag, "id", ids_left)) weapon.apply(items, id);
      }
    }
    sheet.omit_unread();
  }
  disarm_idle_wands(items);
}

}  // namespace tessera::tfs
