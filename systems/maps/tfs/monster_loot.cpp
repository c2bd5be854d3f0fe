// A monster's corpse, and what is found in it.
#include "server/base/text.hpp"
#include "systems/death/loot.hpp"
#include "systems/maps/tfs/creature_files.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::tfs {
namespace {

constexpr int loot_depth_max = 8;

PrefabId read_item(Sheet& sheet, const Bestiary& bestiary, Tag tag) {
  const std::string name = sheet.word(tag, "name");
  if (text_of(tag, "id")) {
    const auto id = sheet.number(tag, "id");
    return id ? sheet.item_numbered(tag, *id) : PrefabId{};
  }
  auto found = bestiary.items_by_name.find(name);
  if (found == bestiary.items_by_name.end() && name.starts_with("the "))
    found = bestiary.items_by_name.find(name.substr(4));
  if (found == bestiary.items_by_name.end()) {
    sheet.omit(tag, fmt::format("the loot \"{}\", which names nothing that can be carried", name));
    return {};
  }
  const PrefabId first = found->second.front();
  if (found->second.size() > 1) {
    sheet.omit(tag, fmt::format("the loot \"{}\", which names several items; {} is taken", name,
                                sheet.prefabs[first].name));
  }
  return first;
}

void read_details(Sheet& sheet, Tag tag, Blueprint& what) {
  const View type({}, what.prefab, sheet.prefabs);
  if (const int subtype = sheet.number(tag, spelling(tag, {"subtype", "count"})).value_or(0); subtype > 0) {
    if (type.has<Vessel>()) {
      what.overrides.set(Liquid{fluid_numbered(subtype)});
    } else if (!type.has<Stackable>()) {
      what.overrides.set(Charges{subtype});
    }
  }
  if (const int id = sheet.number(tag, "actionid").value_or(0); id > 0) what.overrides.set(Action{id});
  if (const auto text = sheet.text(tag, "text")) what.overrides.set(Inscription{std::string(*text)});
}

std::vector<LootEntry> read_entries(Sheet& sheet, const Bestiary& bestiary, Tag parent, int depth) {
  std::vector<LootEntry> entries;
  for (const Tag tag : sheet.children(parent, "item")) {
    LootEntry entry{.what = read_item(sheet, bestiary, tag)};
    const std::string_view key = spelling(tag, {"chance", "chance1"});
    const auto chance = sheet.size(tag, key, loot_certain);
    if (!entry.what.prefab) {
      sheet.skip(tag);
      continue;
    }
    // The default would make a rare thing certain.
    if (!chance && text_of(tag, key)) {
      sheet.drop(tag, "loot whose chance is no number");
      continue;
    }
    const View type({}, entry.what.prefab, sheet.prefabs);
    const int count_max = sheet.size(tag, "countmax", decltype(entry.count_max)::most).value_or(1);
    entry.chance = chance.value_or(loot_certain);
    if (type.has<Stackable>()) entry.count_max = std::max(1, count_max);
    sheet.accept(tag, "chancemax", 0);
    read_details(sheet, tag, entry.what);
    if (type.has<Container>() && depth < loot_depth_max) {
      const Tag inner = sheet.child(tag, "inside");
      entry.contents = read_entries(sheet, bestiary, inner.empty() ? tag : inner, depth + 1);
    }
    entries.push_back(std::move(entry));
  }
  return entries;
}

}  // namespace

Bestiary::ItemsByName portable_items_by_name(const Prefabs& prefabs, const ItemTypes& types) {
  Bestiary::ItemsByName items;
  for (const ItemType& type : types.by_id) {
    if (!type.prefab || type.is_deprecated) continue;
    const View item({}, type.prefab, prefabs);
    if (item.has<Portable>() && item.has<Name>())
      items[lower_case(item.get<Name>()->text)].push_back(type.prefab);
  }
  return items;
}

void read_loot(Sheet& sheet, const Bestiary& bestiary, Attributes& attributes) {
  const PrefabId corpse = sheet.item(sheet.child(sheet.root(), "look"), "corpse");
  if (corpse) attributes.set(Corpse{corpse});
  const Tag list = sheet.child(sheet.root(), "loot");
  Loot loot{read_entries(sheet, bestiary, list, 1)};
  if (loot.all.empty()) return;
  if (!View({}, corpse, sheet.prefabs).has<Container>())
    sheet.omit(list, "loot with no corpse that is a container");
  attributes.set(std::move(loot));
}

}  // namespace tessera::tfs
