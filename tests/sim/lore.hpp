// What players know of a pack from having played it: which things are worth a click, and where they are.
#pragma once

#include <vector>

#include "server/world/world.hpp"

namespace tessera::sim {

struct Lore {
  struct Kind {
    bool is_movable = false;
    bool is_container = false;
    bool is_tool = false;
    bool is_writable = false;
    bool is_fixture = false;  // it stays where it is, and does something
  };

  explicit Lore(const World& world);

  Kind of(std::uint16_t client_id) const { return client_id < kinds.size() ? kinds[client_id] : Kind(); }

  std::vector<Kind> kinds;  // by client id
  std::vector<PrefabId> monsters;
  std::vector<PrefabId> spells;
  std::vector<std::string> words;  // of those
  std::vector<Position> lockers;
  std::vector<Position> mailboxes;
  std::vector<PrefabId> wares;  // few, so that offers meet: one that stacks, and one that does not
  std::vector<PrefabId> gifts;  // what can be carried; the most useful more than once
  std::vector<std::vector<Position>> venues;  // of each kind of fixture; lockers more than once
};

}  // namespace tessera::sim
