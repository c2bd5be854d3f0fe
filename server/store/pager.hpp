// Puts saved rows into the world, and takes shelved entities out of it. Neither is a change: no rule and no
// observer hears of it. For the simulation thread, between inputs.
#pragma once

#include "server/store/events.hpp"
#include "server/store/ledger.hpp"
#include "server/store/recorder.hpp"

namespace tessera {

class Pager {
 public:
  struct LoadedTimer {
    Entity owner;
    Duration left;
    Event event;
  };

  // What has come of loading, for the engine to act on.
  struct Arrivals {
    std::vector<LoadedTimer> timers;
    std::vector<Event> events;
    std::vector<Entity> shelved;
  };

  Pager(World& world, store::Identities& identities, store::Recorder& recorder)
      : world_(world), storage_(*world.storage_), identities_(identities), recorder_(recorder) {}

  static Prefabs& prefabs_of(World& world);

  // Lays all that is resident over a world that is as its pack made it. The map wins over what was saved.
  Result<> load_world(store::Ledger& ledger, const store::Marks& marks);
  // Rows of one shelved entity, each after its parent.
  Result<> load_shelved(std::span<const store::Row> rows);
  // Returns all that it held, itself included.
  std::vector<Entity> unload(Entity shelved);

  Arrivals take_arrivals() { return std::exchange(arrivals_, {}); }

 private:
  using OwnerOf = std::function<std::string(const store::Row&)>;

  std::set<store::Id> load_claims(const store::Marks& marks);
  void load_rows(std::span<const store::Row> rows, std::set<store::Id> struck, const OwnerOf& owner_of,
                 Duration clock);
  void load_in_place(const store::Row& row, Entity entity);
  Entity spawn(const store::Row& row, const Place& place);
  void displace(const store::Row& row, const Displaced& displaced);
  void load_timers(const store::Row& row, Entity owner, Duration clock);
  void remove(Entity entity, std::vector<Entity>& removed);

  bool is_known(const std::string& prefab) const;
  Entity handle_of(store::Id id);
  Value live(Value value);
  void report_misreading(const Type& type, const Faults& faults);
  Attributes attributes_of(const store::Row& row);

  World& world_;
  Storage& storage_;
  store::Identities& identities_;
  store::Recorder& recorder_;
  Arrivals arrivals_;
  std::set<const Type*> misread_;
};

}  // namespace tessera
