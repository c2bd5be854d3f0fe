// Wars between guilds, and the emblems that show them.
#pragma once

#include "systems/guilds/guild.hpp"

namespace tessera {

struct WarsSettings {
  Ranged<1, 3650> days_least = 7;
  Ranged<1, 3650> days_most = 180;
  Ranged<1, 1'000'000> kills_least = 10;
  Ranged<1, 1'000'000> kills_most = 1000;
  Duration declaration_lasts = 168h;
  Ranged<1, 100> wars_max =
      10;                // of a guild, with those that it has declared; as many more may await its answer
  Duration grace = 60s;  // for which a fight between enemies stays just, once they are enemies no more
};
TESSERA_SETTINGS(WarsSettings, days_least, days_most, kills_least, kills_most, declaration_lasts, wars_max,
                 grace)

struct WarSide {
  Entity guild;
  std::string name;
  int kills = 0;
};
TESSERA_STRUCT(WarSide, guild, name, kills)

// Of a parked entity of its own.
struct GuildWar {
  static constexpr Traits traits{.sealed = true};
  WarSide challenger;
  WarSide challenged;
  int days = 0;
  int kills = 0;       // that win it
  bool is_on = false;  // else it awaits an answer
  Time until;          // when it ends, or the declaration lapses

  const WarSide& side(Entity guild) const { return challenger.guild == guild ? challenger : challenged; }
  const WarSide& enemy(Entity guild) const { return challenger.guild == guild ? challenged : challenger; }
};
TESSERA_ATTRIBUTE(GuildWar, challenger, challenged, days, kills, is_on, until)

// Of a guild.
struct GuildWars {
  static constexpr Traits traits{.sealed = true};
  std::vector<Entity> all;
};
TESSERA_ATTRIBUTE(GuildWars, all)

// The actor of these four leads its guild, and `guild` is the other.
struct DeclareWar {
  Entity actor;
  std::string guild;
  int days = 7;
  int kills = 10;
};
TESSERA_REQUEST(DeclareWar, actor, guild, days, kills)

struct AcceptWar {
  Entity actor;
  std::string guild;
};
TESSERA_REQUEST(AcceptWar, actor, guild)

// By the challenger, it withdraws the declaration.
struct RejectWar {
  Entity actor;
  std::string guild;
};
TESSERA_REQUEST(RejectWar, actor, guild)

struct SurrenderWar {
  Entity actor;
  std::string guild;
};
TESSERA_REQUEST(SurrenderWar, actor, guild)

// Tells the actor of that guild's wars, or of its own's.
struct ListWars {
  Entity actor;
  std::string guild;
};
TESSERA_REQUEST(ListWars, actor, guild)

struct WarStarted {
  static constexpr Traits traits{.sealed = true};
  GuildWar war;
};
TESSERA_EVENT(WarStarted, war)

struct WarEnded {
  static constexpr Traits traits{.sealed = true};
  GuildWar war;
  Entity winner;  // a guild; none after a draw
};
TESSERA_EVENT(WarEnded, war, winner)

// Whether it is on or only declared.
inline View war_between(const World& world, const View& guild, const View& other) {
  const auto* wars = guild.get<GuildWars>();
  if (wars == nullptr || !other) return {};
  for (const Entity war : wars->all) {
    const auto* terms = world[war].get<GuildWar>();
    if (terms != nullptr && terms->enemy(guild).guild == other.handle()) return world[war];
  }
  return {};
}

inline bool is_on(const View& war) { return war.has<GuildWar>() && war.get<GuildWar>()->is_on; }

inline bool is_at_war(const World& world, const View& guild) {
  const auto* wars = guild.get<GuildWars>();
  return wars != nullptr && std::ranges::any_of(wars->all, [&](Entity war) { return is_on(world[war]); });
}

// The first three after `none` are of guilds at war, and the last two of those at peace.
enum class Emblem : std::uint8_t { none, ally, enemy, neutral, fellow, stranger };

inline Emblem emblem_seen(const World& world, const View& viewer, const View& creature) {
  const View guild = guild_of(world, creature);
  if (!guild) return Emblem::none;
  const View own = guild_of(world, viewer);
  const bool is_own = own.handle() == guild.handle();
  if (!is_at_war(world, guild)) return is_own ? Emblem::fellow : Emblem::stranger;
  return is_own ? Emblem::ally : is_on(war_between(world, guild, own)) ? Emblem::enemy : Emblem::neutral;
}

}  // namespace tessera
