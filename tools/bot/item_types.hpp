// What a client's own files would say of its items. Only a header, since the bot links no systems.
#pragma once

#include "systems/items/item.hpp"
#include "systems/items/shown_charges.hpp"
#include "systems/net/client_art.hpp"
#include "tools/bot/dat.hpp"

namespace tessera::bot {

// With the pack's art.
inline ItemTypes item_types_of(const Prefabs& prefabs,
                               const classic::Version& version = classic::versions().back()) {
  ItemTypes types;
  for (PrefabId id; prefabs.contains(id); ++id.index) {
    const tessera::View type({}, id, prefabs);
    const std::size_t shown = type.get_or<Item>().shown_as();
    if (shown == 0) continue;
    const auto* layer = type.get<Layer>();
    types.resize(std::max(types.size(), shown + 1));
    types[shown] = {
        .exists = true,
        .layer = layer != nullptr ? static_cast<classic::Layer>(layer->order) : classic::Layer::loose,
        .has_count = type.has<Stackable>() || type.has<Vessel>() || type.has<Splash>() ||
                     (version.item_charges && type.has<ShowsCharges>()),
        .animated = type.has<Animated>()};
  }
  return types;
}

inline ItemTypes item_types_of(std::span<const formats::OtbType> table, const classic::Version& version) {
  using formats::OtbFlag;
  ItemTypes types;
  for (const formats::OtbType& type : table) {
    if (type.client_id < Item::first_client_id) continue;
    types.resize(std::max<std::size_t>(types.size(), type.client_id + 1));
    types[type.client_id] = {.exists = true,
                             .layer = static_cast<classic::Layer>(type.layer()),
                             .has_count = type.has(OtbFlag::stackable) || type.holds_liquid() ||
                                          (version.item_charges && type.shows_charges()),
                             .animated = type.has(OtbFlag::animated)};
  }
  return types;
}

// With the art that the operator has stated for that version, or else the pack's.
inline ItemTypes item_types_of(const World& world, const classic::Version& version) {
  for (const auto& art : world.root().get_or<net::ClientArts>().all) {
    if (net::contains(art->versions, version.number)) return item_types_of(art->items, version);
  }
  return item_types_of(world.prefabs(), version);
}

}  // namespace tessera::bot
