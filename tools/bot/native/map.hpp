// What a native client has been told of the map, and of item types. It is written from the .proto files
// alone.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "protocol/native/updates.pb.h"

namespace tessera::bot {

namespace v1 = native::v1;

struct NativePosition {
  int x = 0;
  int y = 0;
  int z = 0;

  static NativePosition of(const v1::Position& at) {
    return {static_cast<int>(at.x()), static_cast<int>(at.y()), static_cast<int>(at.z())};
  }
  bool sees(NativePosition tile) const;
  std::string text() const;
  auto operator<=>(const NativePosition&) const = default;
};

// How the server broke the protocol, if it did.
using NativeFault = std::optional<std::string>;

class NativeMap {
 public:
  // It passes over an update that is not of the map.
  NativeFault apply(const v1::Update& update);
  // After each batch: nothing that it holds may be out of that player's view.
  NativeFault check_view(std::uint64_t player) const;
  // `may_lack_type` is for the fields whose comments allow type 0.
  NativeFault check(const v1::Item& item, bool may_lack_type = false) const;

  // Null if it is not known.
  const v1::ItemType* type(std::uint32_t number) const;
  const v1::Creature* creature(std::uint64_t id) const;

  const std::map<std::uint64_t, v1::Creature>& creatures() const { return creatures_; }
  // Those in view that have more than their scenery.
  const std::map<NativePosition, v1::Tile>& tiles() const { return tiles_; }
  std::size_t chunk_count() const { return chunks_.size(); }

  // Its items from the bottom. Those of the scenery have the id 0.
  std::vector<v1::Item> stack(NativePosition at) const;
  // How a request names one of that stack.
  static v1::Target target(NativePosition at, const v1::Item& item);

  // These have no type numbers, which differ from session to session.
  std::string text_of(const v1::Item& item) const;
  std::string picture(NativePosition centre) const;

 private:
  struct KnownType {
    v1::ItemType type;
    std::string text;
  };
  using Scenery = std::vector<std::vector<std::uint32_t>>;  // by tile, row by row

  NativeFault take(const v1::ItemType& type);
  NativeFault take(const v1::Chunk& chunk);
  NativeFault take(const v1::Tile& tile);
  NativeFault take(const v1::CreatureMoved& moved);

  std::map<std::uint32_t, KnownType> types_;
  std::map<NativePosition, Scenery> chunks_;
  std::map<NativePosition, v1::Tile> tiles_;
  std::map<std::uint64_t, v1::Creature> creatures_;
};

// A message's bytes in hexadecimal: enough to tell two apart.
std::string hex_of(const google::protobuf::MessageLite& message);

}  // namespace tessera::bot
