// From the pack's client ids to those of a client with other art.
#pragma once

#include <map>
#include <memory>

#include "server/base/result.hpp"
#include "server/world/view.hpp"
#include "systems/maps/formats/otb.hpp"

namespace tessera::net {

// What the byte after an item's id stands for.
enum class Measure : std::uint8_t { none, pile, liquid, charges };

struct MappedItem {
  std::uint16_t id = 0;  // 0 where the pack has no such client id
  Measure measure = Measure::none;
  Measure packs_measure = Measure::none;
  bool animated = false;
  bool is_stand_in = false;
  // Where the client has it in another layer: the stand-in for as long as that would upset its tile's order.
  std::shared_ptr<const MappedItem> when_crowded;
};

// By the pack's client id.
using ItemMap = std::vector<MappedItem>;

// For clients with the pack's own art.
ItemMap map_items(const Prefabs& prefabs);

// An item keeps its server id, or takes the one that `replaced` gives it. If the table lacks that, or the
// client would stack it otherwise or find its way barred, the likest item that it has stands in. The table
// must have passed check_item_table.
ItemMap map_items(const Prefabs& prefabs, std::span<const formats::OtbType> table,
                  const std::map<int, int>& replaced);

// Whether it has something to stand in for any item.
Result<> check_item_table(std::span<const formats::OtbType> table);

}  // namespace tessera::net
