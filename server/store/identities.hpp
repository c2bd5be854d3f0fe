// Which permanent id each entity in memory has. For the simulation thread.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_map.hpp>

#include "server/store/journal.hpp"

namespace tessera::store {

struct Identity {
  Id id = 0;
  bool has_row = false;
  bool has_timers = false;     // in its row
  bool is_referenced = false;  // by something saved, so its handle must outlast its stay in memory
  Entity origin;               // the map's item that it is, for as long as it lies there
  std::int64_t arrival = 0;    // of a step that is not in the journal yet
};

class Identities {
 public:
  // Null if it has none. An identity stays where it is until it is erased.
  Identity* find(Entity entity) {
    const auto found = by_handle_.find(entity);
    return found != by_handle_.end() ? &found->second : nullptr;
  }

  Entity handle_of(Id id) const {
    const auto found = by_id_.find(id);
    return found != by_id_.end() ? found->second : Entity();
  }

  Identity& add(Entity entity, Id id) {
    by_id_[id] = entity;
    return by_handle_[entity] = {id};
  }

  void erase(Entity entity) {
    if (const Identity* identity = find(entity)) by_id_.erase(identity->id);
    by_handle_.erase(entity);
  }

  // The key of the mark for each item of the map that has one.
  boost::unordered_flat_map<Entity, std::string> claims;

 private:
  boost::unordered_map<Entity, Identity> by_handle_;
  boost::unordered_flat_map<Id, Entity> by_id_;
};

}  // namespace tessera::store
