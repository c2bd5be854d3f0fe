// The tiles and creatures that a client has been told of, kept by OTClient's rules.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <variant>
#include <vector>

#include "protocol/classic/server_decoder.hpp"
#include "tools/bot/dat.hpp"

namespace tessera::bot {

using classic::Position;

struct CreatureId {
  std::uint32_t value = 0;
  bool operator==(const CreatureId&) const = default;
};

using StackedThing = std::variant<classic::Item, CreatureId>;

struct KnownCreature {
  std::uint32_t id = 0;
  std::string name;
  classic::CreatureBody body;
  std::optional<Position> position;  // empty while it is on no tile of the view
};

// The error says how the server broke the protocol.
using Outcome = tl::expected<void, std::string>;

class View {
 public:
  View(const classic::Version& version, ItemTypes item_types)
      : version_(&version), item_types_(std::move(item_types)) {}

  const ItemTypes& item_types() const { return item_types_; }

  // Where the player is; empty until the first whole map.
  std::optional<Position> centre() const { return centre_; }
  // Only those with something on them.
  const std::map<Position, std::vector<StackedThing>>& tiles() const { return tiles_; }
  std::span<const StackedThing> stack(Position position) const;
  // The stack position of the first item with that client id.
  std::optional<std::uint8_t> find_item(Position position, std::uint16_t item_id) const;

  // In view or only remembered.
  const std::map<std::uint32_t, KnownCreature>& creatures() const { return creatures_; }
  const KnownCreature* creature(std::uint32_t id) const;
  // Null unless one of that name is in view.
  const KnownCreature* visible(std::string_view name) const;

  Outcome apply(const classic::server::WholeMap& map);
  Outcome apply(const classic::server::MapRow& row);
  Outcome apply(const classic::server::Tile& tile);
  Outcome apply(const classic::server::AddThing& add);
  Outcome apply(const classic::server::TransformThing& transform);
  Outcome apply(const classic::server::RemoveThing& remove);
  Outcome apply(const classic::server::CreatureMove& move);
  Outcome apply(const classic::server::CreatureTurn& turn);
  Outcome apply(const classic::server::CreatureHealth& health);
  Outcome apply(const classic::server::CreatureSpeed& speed);
  Outcome apply(const classic::server::CreatureBlocks& change);
  Outcome apply(const classic::server::CreatureOutfit& outfit);
  Outcome apply(const classic::server::CreatureLight& change);
  Outcome apply(const classic::server::CreatureSkull& change);
  Outcome apply(const classic::server::CreatureShield& change);
  Outcome face(std::uint32_t id, classic::Direction direction);

 private:
  template <class Value>
  using Result = tl::expected<Value, std::string>;

  struct Place {
    Position position;
    std::uint8_t index = 0;
  };

  Result<KnownCreature*> known(std::uint32_t id);
  Result<Place> locate(const classic::server::ThingAt& at);
  Result<StackedThing> learn(const classic::Thing& thing);
  Outcome insert(Position position, std::uint8_t index, const StackedThing& thing);
  StackedThing take(Place place);
  void clear(Position position);
  void lift(const StackedThing& thing);
  Outcome fill(std::span<const classic::server::Tile> tiles);
  classic::Layer layer_of(const StackedThing& thing) const;
  std::size_t index_by_layer(std::span<const StackedThing> things, classic::Layer layer) const;

  const classic::Version* version_;
  ItemTypes item_types_;
  std::optional<Position> centre_;
  std::map<Position, std::vector<StackedThing>> tiles_;
  std::map<std::uint32_t, KnownCreature> creatures_;
};

// "100,200,7"
std::string to_string(Position position);

}  // namespace tessera::bot
