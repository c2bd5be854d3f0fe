// Turns items.otb and items.xml into the prefabs "item 100", "item 101", and so on.
#pragma once

#include <map>

#include "systems/maps/tfs/data_folder.hpp"
#include "systems/maps/tfs/vocations.hpp"

namespace tessera::tfs {

// The attributes of each item id, before they become prefabs.
using ItemDrafts = std::map<int, Attributes>;

// Nothing, after an error, if items.otb cannot be read.
std::optional<ItemTypes> load_item_types(Pack& pack, const Path& otb_file);

// Lays what items.xml says over what items.otb said.
void read_items_xml(Pack& pack, const Path& path, ItemDrafts& drafts);

// Marks what TFS leaves to its scripts: ladders, levers, doors, coins, tools, food and the like.
// Then reads what movements.xml and weapons.xml say of gear.
void add_stock_rules(Pack& pack, const Path& folder, ItemTypes& types, const VocationNames& vocations);

// The prefabs that rules ask for by name, unless the pack has its own: "depot chest" and "splash".
void define_stock_prefabs(Pack& pack, ItemTypes& types);

}  // namespace tessera::tfs
