// Who is due an Init, a Start or a Deinit, and when each Update falls. It goes by attribute: the effects for
// an attribute begin when an entity gains it, by being made or in any other way, and end when it loses it.
#pragma once

#include <boost/unordered/unordered_flat_set.hpp>
#include <deque>

#include "server/engine/router.hpp"
#include "server/engine/timers.hpp"
#include "server/world/change.hpp"

namespace tessera {

class Lifecycle {
 public:
  // The fuse. Within one input, things that were made by the effects of these events may make others for so
  // many generations, and so many in all. An Update makes none while that many entities are awake.
  static constexpr std::size_t generations_max = 32;
  static constexpr std::size_t offspring_max = 10'000;
  static constexpr std::size_t awake_max = 200'000;

  struct Due {
    Event event;
    std::vector<const Type*> attributes;  // whose effects are to hear it
    std::size_t generation = 0;
  };

  Lifecycle(const World& world, Timers& timers) : world_(world), timers_(timers) {}

  void follow(const Router& router);
  std::span<const Type* const> subscribed() const { return subscribed_; }
  bool heeds(const Change& change) const;

  // In the world as it is just after the change. `generation` is 0 unless one of these events led to it.
  void notice(const Change& change, std::size_t generation);
  // For what is there when the pack loads, or comes off the shelf.
  void initialise(Entity entity);
  void start(Entity entity);
  // Whether the map's own description of the tile's item, or of anything in it, has an effect for Init.
  bool is_new_from_map(const View& outermost) const;

  // Why no more may be made now, if these changes would. Empty otherwise.
  std::string fuse(std::span<const Change> changes, std::size_t generation, bool is_in_update) const;

  // All Inits come before any Start.
  std::optional<Due> next_beginning();
  std::optional<Due> next_ending();
  void end_input() { offspring_ = 0; }

  // Sets or drops the entity's timer for Update, as it now needs. One that runs is kept, unless `anew`.
  void pace(Entity entity, Time now, bool anew);
  // After an Update that was due then.
  void pace_on(Entity entity, Time due, Time now);
  void forget(Entity entity) { awake_.erase(entity); }

 private:
  struct Entry {
    Entity entity;
    std::vector<const Type*> attributes;
    std::size_t generation = 0;
    Blueprint last;
    Place from;
  };
  // An entry counts only for the attributes that are still `awaited`.
  struct Line {
    std::deque<Entry> entries;
    boost::unordered_flat_set<std::pair<Entity, std::size_t>> awaited;

    void join(Entry entry);
    bool leave(Entity entity, const Type& attribute) { return awaited.erase({entity, attribute.id}) > 0; }
    std::optional<Entry> next();
  };

  std::vector<const Type*> subscribed_of(const View& thing) const;
  bool has_init(const Blueprint& thing) const;
  void gain(Entry entry);
  void lose(Entry entry);

  const World& world_;
  Timers& timers_;
  const Router* router_ = nullptr;
  std::vector<const Type*> subscribed_;
  std::vector<bool> is_subscribed_;  // by Type::id
  Line inits_;
  Line starts_;
  Line deinits_;
  std::size_t offspring_ = 0;
  boost::unordered_flat_set<Entity> awake_;
};

}  // namespace tessera
