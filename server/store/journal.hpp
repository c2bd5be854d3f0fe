// What the journal holds: applied changes, by name, in transactions, in groups that end between inputs.
//
// Here an entity is its permanent id. Within a Place or a Value, that id is the bits of the handle.
#pragma once

#include "server/base/result.hpp"
#include "server/base/time.hpp"
#include "server/reflect/value.hpp"

namespace tessera::store {

using Id = std::int64_t;
inline constexpr Id world_id = 1;

constexpr Entity as_handle(Id id) { return Entity::from_bits(static_cast<std::uint64_t>(id)); }
constexpr Id as_id(Entity stored) { return static_cast<Id>(stored.bits()); }

struct Op {
  enum class Kind : std::uint8_t {
    make,    // it is saved from now on: `name` is its prefab and `value` its attributes
    gone,    // it is destroyed, or no longer saved
    move,    // to `to`; `value` has its audited attributes
    become,  // `name` is its new prefab
    set,     // of the attribute `name`: null inherits, false hides the prefab's, true drops the map's
    timers,  // `value` lists all that it has
    mark,    // of no entity: the mark `name` has the text `value`, or with null is removed
    note,    // the audited fact `name`, about this entity
  };

  Kind kind = Kind::set;
  Id entity = 0;
  std::string name;
  Value value;
  Place to;
  // Putting things back in rising order of this gives each stack and list its order. It is 0 for a thing
  // that lies where the map put it, and negative for one that came inside another.
  std::int64_t arrival = 0;

  // For the audit alone. A holder is the Shelf that a place is in, or else its tile.
  std::optional<Place> from;
  Place from_holder;
  Place holder;
};

// One transaction. One with no system has the last values of what is coalesced.
struct Deed {
  Time time;
  Id actor = 0;
  std::string event;
  std::string system;
  std::vector<Op> ops;
};

// Where a world's history stands.
struct Progress {
  std::int64_t number = 0;  // of the last group
  Time time;
  Duration clock{};  // how long the world has run, which is what its timers count
  Id next_id = world_id + 1;
  std::int64_t next_arrival = 1;

  bool operator==(const Progress&) const = default;
};

struct Group {
  Progress progress;  // at its end
  std::vector<Deed> deeds;
};

Value to_value(const Op& op);
// A Zstandard frame, with a checksum, around JSON.
std::string pack_group(const Group& group);
std::optional<std::string> decompress(std::string_view bytes);
std::optional<Group> unpack_group(std::string_view bytes);

// What the audit can look a group up by: an id, or a tile.
using Subject = std::int64_t;
constexpr Subject subject_of(Position tile) {
  return -1 - (std::int64_t{tile.z} << 32 | std::int64_t{tile.y} << 16 | tile.x);
}
// Those that an op concerns, beside its deed's actor.
std::vector<Subject> subjects_of(const Op& op);

}  // namespace tessera::store
