// Turns commits into the journal's deeds. For the simulation thread.
//
// An entity has a row unless it is in something Transient, or is the map's and untouched. The first touch
// of one of the map's items, or of anything in it, claims it: a mark says so, and it gets a row.
#pragma once

#include <boost/unordered/unordered_flat_set.hpp>
#include <set>

#include "server/engine/commit.hpp"
#include "server/engine/timers.hpp"
#include "server/store/identities.hpp"
#include "server/store/state.hpp"
#include "server/world/keeping.hpp"

namespace tessera::store {

class Recorder {
 public:
  Recorder(const World& world, Identities& identities, const Progress& progress, const Marks& marks);

  void record(const Commit& commit);
  // A change that the store has made by itself, while it loaded.
  void amend(Op op);
  void amend_mark(const std::string& key, std::optional<std::string> value);
  std::int64_t next_arrival() { return progress_.next_arrival++; }

  // Between inputs.
  void notice(Timers& timers);
  // The timers of all in that entity are to be recorded again.
  void notice_all_in(Entity entity);
  bool is_empty() const { return deeds_.empty() && ops_.empty() && stale_.empty() && timer_owners_.empty(); }
  Group seal(const Timers& timers, Time now, Duration clock);

 private:
  void record_departure(const Change& change);
  void record_arrival(const Change& change);
  void record_destruction(const Change& change);
  void record_transformation(const Change& change);
  void record_attribute(const Change& change);
  void record_note(const Event& note);
  void drop_stale_claims(Position at);
  void record_timers(Entity owner, const Timers& timers, Time now, Duration clock);

  Identity& identify(Entity entity);
  Identity* saved(Entity entity);
  bool is_transient(Entity entity) const;
  Entity pristine_origin(Entity entity);
  std::int64_t restack(Identity& identity);
  void claim_around(Entity entity);
  void mark_claim(Entity origin, Id id);
  void adopt(Entity entity, Op op);
  void disown(Entity entity, Op op);
  void reconcile(Entity entity);

  const std::string& name_of(PrefabId prefab);
  const std::string& name_of(const Type& type);
  Value stored(Value value);
  Value stored(const Attribute& attribute);
  Value stored_override(const Identity& identity, const Attribute& attribute);
  Value own_attributes(Entity entity);
  Value audited_attributes(const View& view);
  Place stored(Place place);
  Place holder_of(Place place);

  const World& world_;
  Identities& identities_;
  Progress progress_;
  std::set<std::string> marked_;  // the names that have a mark
  std::set<std::string> taken_;   // the marks, at boot, of what had left the map
  std::vector<bool> prefab_is_marked_;
  std::vector<bool> type_is_marked_;
  boost::unordered_flat_map<Entity, Entity> stand_ins_;  // untouched ones, with their origins

  // Of the commit in hand.
  std::vector<Op> ops_;
  boost::unordered_flat_set<Entity> arriving_;
  boost::unordered_flat_set<Entity> new_stand_ins_;

  // Of the group in hand. A null type stands for the entity's tile.
  std::vector<Deed> deeds_;
  std::vector<std::pair<Entity, const Type*>> stale_;
  std::vector<Entity> timer_owners_;
};

}  // namespace tessera::store
