// Where monsters and NPCs come from.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/maps/places.hpp"

namespace tessera {

// It keeps one creature in the world. Each of the world's SpawnPoints gets one at boot.
struct Spawner {
  std::vector<SpawnChoice> choices;                 // the first that comes up, or else the first
  RangedDuration<1000, 86'400'000> interval = 60s;  // from the death to the next
  std::optional<Position> position;                 // without one, its own tile
};
TESSERA_ATTRIBUTE(Spawner, choices, interval, position)

// Of a monster: it respawns even with a player near, after three flashes.
struct IgnoresBlocking {};
TESSERA_ATTRIBUTE(IgnoresBlocking)

// Makes a creature on that tile or beside it, which is its Home.
struct Populate {
  PrefabId what;
  Position position;
  Entity as;  // as of a Spawn

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Populate, what, position, as)

// A creature that is no player leaves the world in a puff, without dying.
struct Vanish {
  Entity target;
};
TESSERA_REQUEST(Vanish, target)

struct RaidStep {
  Duration after{};  // the raid's start
  std::string announcement;
  PrefabId creature;
  Ranged<0, 1000> count = 1;
  Ranged<0, 1000> count_most = 0;  // the count is drawn up to this
  Position at;
  std::optional<Position> to;  // the other corner of an area
};
TESSERA_STRUCT(RaidStep, after, announcement, creature, count, count_most, at, to)

// On a prefab, which is never made.
struct Raid {
  std::vector<RaidStep> steps;
  Duration every{};     // on average; 0 is only when asked for
  Duration margin{};    // no sooner than this after the last raid
  bool repeats = true;  // or comes once a boot
};
TESSERA_ATTRIBUTE(Raid, steps, every, margin, repeats)

struct StartRaid {
  PrefabId raid;
  Entity actor;
};
TESSERA_REQUEST(StartRaid, raid, actor)

}  // namespace tessera
