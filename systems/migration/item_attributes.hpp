// The attributes that TFS saves with an item, as they are written.
#pragma once

#include <map>
#include <optional>

#include "server/world/position.hpp"
#include "systems/migration/blob_reader.hpp"
#include "systems/things/script_values.hpp"

namespace tessera::migration {

struct OldAttributes {
  // By the names that TFS's scripts have for them.
  std::map<std::string_view, std::int64_t> numbers;
  std::map<std::string_view, std::string> texts;
  ScriptValues custom;
  std::optional<Position> destination;

  std::optional<std::uint32_t> held;  // in a house: that many items follow, and then a 0
  std::vector<int> unread;            // the codes of those that were passed over
};

// Up to a 0, a container's contents or the end. An unknown code spoils the reader, since it has no known
// size.
OldAttributes read_item_attributes(BlobReader& blob);

}  // namespace tessera::migration
