// The map as its authors have it: what the pack lays on each tile, with the editor's changes. Play never
// changes it, so it is what gets saved.
#pragma once

#include <map>
#include <set>

#include "server/world/world.hpp"
#include "systems/editor/form.hpp"

namespace tessera::editor {

// Names a thing of the layout, in its own fields and in those of others. It is a label, and no handle.
using Key = Entity;

struct Thing {
  // One that a prefab makes beside its own entity.
  struct Listed {
    Position offset;
    PrefabId prefab;
    bool operator==(const Listed&) const = default;
  };

  Key key;
  Position at;
  Key holder;
  std::optional<std::uint8_t> slot;
  Key group;               // that it is a part of, or was made with
  Key maker;               // the placed thing whose prefab lists it, at any depth
  std::int64_t order = 0;  // of laying, on its tile or in its holder
  Form own;
  Form given;                  // what it has of that with no author's hand
  PrefabId beneath;            // of a part that is a ground: the one that it covers
  std::vector<Listed> listed;  // of a maker, so that a part that was erased is not taken for a new one

  bool operator==(const Thing&) const = default;
};
using Things = std::vector<Thing>;

// By this a thing is known again in the pack's files, where it has no key.
inline bool have_one_place(const Thing& one, const Thing& other) {
  return one.at == other.at && one.holder == other.holder && one.own.prefab == other.own.prefab;
}

class Layout {
 public:
  explicit Layout(const World& world);

  const World& world() const { return world_; }
  const Prefabs& prefabs() const { return world_.prefabs(); }

  // These pointers hold until that thing is erased.
  const Thing* find(Key key) const;
  // With all that they hold: holders first, and then in the order of laying.
  std::vector<const Thing*> at(Position position);
  const Thing* ground_at(Position position);
  // Its contents and its parts, at any depth, each after its holder.
  std::vector<const Thing*> members_of(const Thing& whole);
  // Of the tiles that have been asked about, and all whose things have to do with others.
  const std::map<Key, Thing>& known() const { return things_; }

  // As the pack had it at boot.
  const Things& base_at(Position position);
  const std::map<Position, Things>& base() const { return base_; }
  // The handle that the map gave it, if it lay on a tile there.
  Entity origin_of(Key key) const;

  void put(Thing thing);
  void erase(Key key);

  // It is new in each run, since keys are kept over a restart.
  Key new_key();
  void begin_run(Time now) { run_ = now; }
  Time run() const { return run_; }
  std::int64_t next_order() { return ++order_; }
  void reserve_order(std::int64_t order) { order_ = std::max(order_, order); }

  // The things that a blueprint makes, with new keys, the outermost first.
  Result<Things> instantiate(const Blueprint& blueprint, Position at);
  // For each of `fresh`, which is a new instance of its prefab, the thing that stands for it so far.
  std::vector<const Thing*> match(const Thing& maker, const Things& fresh);

  // Empty for a loose thing.
  std::optional<int> layer_of(const Form& form) const;
  bool is_ground(const Thing& thing) const { return !thing.holder && layer_of(thing.own) == 0; }
  // The wall that this prefab is a variant of, or else itself.
  PrefabId head_of(PrefabId prefab) const;
  // A border that some ground lays, with nothing of its own.
  bool is_automatic(const Thing& thing) const;
  void learn_prefabs();

 private:
  void load(Position position);
  void load_thing(const Blueprint& mapped, Thing thing, const std::string& path);
  void link_groups(const std::vector<Position>& tiles);
  void find_given(Key root);
  std::size_t depth_of(const Thing& thing) const;

  const World& world_;
  std::map<Key, Thing> things_;
  std::map<Position, std::set<Key>> tiles_;
  std::set<std::pair<Key, Key>> parts_;  // by group or maker
  std::map<Position, Things> base_;
  std::map<Key, Entity> origins_;
  std::map<PrefabId, PrefabId> heads_;
  std::set<PrefabId> borders_;
  Time run_;
  std::int64_t keys_ = 0;
  std::int64_t order_ = stack_max;
};

template <IsAttribute A>
bool has(const Form& form, const Prefabs& prefabs) {
  const Value* own = form.overrides.find(type_of<A>().name);
  return own != nullptr ? own->is_map() : View({}, form.prefab, prefabs).has<A>();
}

template <IsAttribute A>
std::optional<A> get(const Form& form, const Prefabs& prefabs) {
  if (!has<A>(form, prefabs)) return std::nullopt;
  const Blueprint thing = blueprint_of(form, prefabs);
  return View(thing, prefabs).get_or<A>();
}

// Replaces keys wherever a thing has them.
void rekey(Thing& thing, const std::map<Key, Key>& keys);

}  // namespace tessera::editor
