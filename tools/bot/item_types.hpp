// What a client's own files would say of a pack's items. Only a header, since the bot links no systems.
#pragma once

#include "systems/items/item.hpp"
#include "tools/bot/dat.hpp"

namespace tessera::bot {

inline ItemTypes item_types_of(const Prefabs& prefabs) {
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
        .has_count = type.has<Stackable>() || type.has<Vessel>() || type.has<Splash>(),
        .animated = type.has<Animated>()};
  }
  return types;
}

}  // namespace tessera::bot
