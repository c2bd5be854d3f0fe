// Writes entities straight into the state tables of a new store, as a world that has no history yet.
#pragma once

#include <set>

#include "server/store/tables.hpp"
#include "server/world/world.hpp"

namespace tessera::migration {

// An entity to be. Its attributes name other entities by `store::as_handle` of their ids.
struct Thing {
  struct Timer {
    std::string_view event;  // whose target is the thing
    Duration left{};
  };

  Blueprint own;                // without children
  std::vector<Thing> contents;  // in a list, the first is in front
  std::vector<Timer> timers;
  store::Id id = 0;  // if one was reserved for it

  template <IsAttribute... A>
  void set(A... attributes) {
    (own.overrides.set(std::move(attributes)), ...);
  }
};

class NewWorld {
 public:
  // Without tables it writes nothing, for a dry run. `pack` is the world as its pack makes it.
  NewWorld(const World& pack, store::Tables* tables) : pack_(pack), tables_(tables) {}

  store::Id reserve() { return progress_.next_id++; }
  // For an attribute that its system keeps to itself. `fields` is a map.
  void set_by_name(Thing& thing, std::string_view attribute, const Value& fields);

  // On a tile, it lies above what was added before. `owner` gets it, should the map lose its place.
  void add(const Thing& thing, const Place& place = parked, store::Id owner = 0);
  // In the place of an item of the map, whose attributes it keeps unless it has its own.
  void replace(Entity mapped, Thing thing, store::Id owner);
  void remove(Entity mapped);

  // A statement on the same store.
  void run(std::string_view sql, std::initializer_list<sqlite::Parameter> parameters);

  // After the first error, nothing more is written.
  const Result<>& outcome() const { return outcome_; }
  // `root` has the attributes of the world itself.
  Result<> finish(Thing root, Time now);

 private:
  void write(const Thing& thing, store::Row row);
  void claim(Entity mapped, store::Id id);

  const World& pack_;
  store::Tables* tables_;
  store::Progress progress_;
  store::Marks marks_;
  std::set<PrefabId> prefabs_;
  std::set<const Type*> attributes_;
  Result<> outcome_;
};

// A map of one field.
Value one_field(std::string_view name, Value value);

}  // namespace tessera::migration
