// `tessera check --tile` prints the ids of a tile's items, in stack order.
#include "server/app/check.hpp"
#include "server/content/pack.hpp"
#include "systems/items/item.hpp"

namespace tessera {

TESSERA_PACK_LOADER(tile_report, verify) {
  pack.services.get<TileReporter>().add_keys = [](const Tile& tile, Value& report) {
    Value stack = Value::list();
    for (const View thing : tile) {
      if (const auto* item = thing.get<Item>()) stack.push(Value::of_integer(item->id));
    }
    report.set("stack", std::move(stack));
  };
}

}  // namespace tessera
