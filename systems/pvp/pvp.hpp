// Players against players: skulls and blocks.
#pragma once

#include "server/world/world.hpp"

namespace tessera {

enum class WorldType : std::uint8_t { open, optional, hardcore };
TESSERA_ENUM(WorldType, open, optional, hardcore)

// Unjustified kills.
struct KillCounts {
  int day = 0;
  int week = 0;
  int month = 0;
};
TESSERA_STRUCT(KillCounts, day, week, month)

struct PvpSettings {
  WorldType world = WorldType::open;
  Ranged<1, 65535> level = 8;  // that both sides need, beside a vocation
  bool needs_vocation = true;
  Duration calm_after_login = 10s;
  Ranged<0, 100> damage_percent = 50;
  Duration block = 60s;
  Duration block_after_kill = 15min;
  KillCounts red{3, 5, 10};
  KillCounts black{6, 10, 20};
  Duration red_lasts = 720h;
  Duration black_lasts = 1080h;
  Duration orange_lasts = 168h;
};
TESSERA_SETTINGS(PvpSettings, world, level, needs_vocation, calm_after_login, damage_percent, block,
                 block_after_kill, red, black, red_lasts, black_lasts, orange_lasts)

// To fight other players.
bool is_too_young(const View& player, const PvpSettings& rules);

// Yellow and orange are only ever seen, by one viewer.
enum class SkullColour : std::uint8_t { none, yellow, orange, white, red, black };
TESSERA_ENUM(SkullColour, none, yellow, orange, white, red, black)

struct Skull {
  SkullColour colour = SkullColour::none;
  std::optional<Time> until;  // of a red or black one
};
TESSERA_ATTRIBUTE(Skull, colour, until)

SkullColour skull_for(KillCounts kills, const PvpSettings& rules);
// It follows from the creature's Skull, Aggressions and Kills, and from the viewer's Skull.
SkullColour skull_seen(const View& viewer, const View& creature);

// The players that it has attacked first, during this block.
struct Aggressions {
  static constexpr Traits traits{.saved = false};
  std::vector<Entity> victims;
};
TESSERA_ATTRIBUTE(Aggressions, victims)

struct Kill {
  Time at;
  std::int64_t victim = 0;  // as in Character
  bool is_open = true;      // not avenged, and recent enough for an orange skull
};
TESSERA_STRUCT(Kill, at, victim, is_open)

// Its unjustified kills of the last 30 days.
struct Kills {
  std::vector<Kill> all;
};
TESSERA_ATTRIBUTE(Kills, all)

// It has attacked a player first, at some time.
struct HasAggressed {};
TESSERA_ATTRIBUTE(HasAggressed)

// The logout block.
struct InFight {
  static constexpr Traits traits{.saved = false};
  Time until;
  bool bars_zones = false;  // the PZ block
};
TESSERA_ATTRIBUTE(InFight, until, bars_zones)

// Starts or prolongs a player's block.
struct EnterFight {
  Entity target;
  bool bars_zones = false;
  std::optional<Duration> lasts;
};
TESSERA_REQUEST(EnterFight, target, bars_zones, lasts)

}  // namespace tessera
