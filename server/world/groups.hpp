// A group is an entity with parts, which lie on the tiles around it.
#pragma once

#include "server/world/world.hpp"

namespace tessera {

// One thing that was made with a group.
struct Member {
  Entity thing;
  Position at;        // of a part, from the group's entity
  std::string tally;  // its audited attributes then, which tell a pile that has since been added to
};
TESSERA_STRUCT(Member, thing, at, tally)

// On a group's entity. A part that is a group itself has its own.
struct Assembly {
  static constexpr Traits traits{.sealed = true};
  std::vector<Member> parts;
  std::vector<Member> contents;  // of the entity and of those parts, at any depth
};
TESSERA_ATTRIBUTE(Assembly, parts, contents)

// On a blueprint alone: it lists all its contents and parts, and the prefab's own are not made.
struct AsListed {
  static constexpr Traits traits{.saved = false};
};
TESSERA_ATTRIBUTE(AsListed)

// The prefab's own, and then the blueprint's.
std::vector<const Blueprint*> contents_of(const Blueprint& thing, const Prefabs& prefabs);
std::vector<const Blueprint*> parts_of(const Blueprint& thing, const Prefabs& prefabs);

std::string tally_of(const View& thing, const Prefabs& prefabs);

// Whether a part is where the group has it. One that is Transient may roam, and a fixture may be parked.
bool is_in_place(const World& world, const View& group, const Member& part);

// What it takes to destroy a group, and nothing else.
struct Dismantling {
  std::vector<std::pair<Entity, Place>> spilled;  // what play has put in it, and where that is to go first
  std::vector<Entity> own;                        // the group's entity and its parts, at any depth
};
Dismantling dismantle(const World& world, Entity group);

}  // namespace tessera
