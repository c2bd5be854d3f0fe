#include "systems/net/dashboard.hpp"

#include <bit>

#include "systems/accounts/premium_time.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/conditions/conditions.hpp"
#include "systems/conditions/icons.hpp"
#include "systems/items/weight.hpp"
#include "systems/maps/zones.hpp"
#include "systems/net/screens.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/sessions/premium.hpp"
#include "systems/time/own_time.hpp"

namespace tessera::net {
namespace {

namespace wire = classic::server;
using classic::saturate;

constexpr Parts magic_part = 1U << static_cast<unsigned>(Skill::magic);

enum class Icon : std::uint8_t {
  poison,
  burning,
  electrified,
  drunk,
  magic_shield,
  paralysis,
  haste,
  swords,
  drowning,
  freezing,
  dazzled,
  cursed,
  boost,
  red_swords,
  dove,
  bleeding
};

constexpr unsigned bit(Icon icon) { return 1U << static_cast<unsigned>(icon); }

unsigned icon_of(ConditionKind kind) {
  switch (kind) {
    case ConditionKind::poison: return bit(Icon::poison);
    case ConditionKind::burning: return bit(Icon::burning);
    case ConditionKind::electrified: return bit(Icon::electrified);
    case ConditionKind::bleeding: return bit(Icon::bleeding);
    case ConditionKind::drowning: return bit(Icon::drowning);
    case ConditionKind::freezing: return bit(Icon::freezing);
    case ConditionKind::dazzled: return bit(Icon::dazzled);
    case ConditionKind::cursed: return bit(Icon::cursed);
    case ConditionKind::haste: return bit(Icon::haste);
    case ConditionKind::paralysis: return bit(Icon::paralysis);
    case ConditionKind::drunk: return bit(Icon::drunk);
    case ConditionKind::boost: return bit(Icon::boost);
    default: return 0;
  }
}

wire::States icons_of(const World& world, const View& player) {
  constexpr int shown_max = 9;  // more crash the original client
  unsigned icons = player.has<MagicShield>() ? bit(Icon::magic_shield) : 0;
  if (const auto* conditions = player.get<Conditions>()) {
    for (const Affliction& one : conditions->all) icons |= has_icon(one.what) ? icon_of(one.what.kind) : 0;
  }
  const bool is_sheltered = world.at(player.place().position).has<ProtectionZone>();
  if (is_sheltered) icons |= bit(Icon::dove);
  if (const auto* fight = player.get<InFight>()) {
    if (!is_sheltered) icons |= bit(Icon::swords);
    if (fight->bars_zones) icons |= bit(Icon::red_swords);
  }
  while (std::popcount(icons) > shown_max) icons &= icons - 1;
  return {static_cast<std::uint16_t>(icons)};
}

wire::Skill shown_skill(const World& world, const View& player, Skill skill) {
  return {skill_of(player, skill), player.get_or<Skills>()[skill].level,
          saturate<std::uint8_t>(percent_of(world, player, skill))};
}

wire::Skills skills_of(const World& world, const View& player, wire::Skills skills, Parts stale) {
  for (std::size_t index = 0; index < skills.skills.size(); ++index) {
    if ((stale & 1U << index) != 0)
      skills.skills.at(index) = shown_skill(world, player, all_skills.at(index));
  }
  skills.special = {};
  if (const auto* boosts = player.get<Boosts>()) {
    std::size_t index = 0;
    for (const Odds& odds : {boosts->sum.critical, boosts->sum.life_leech, boosts->sum.mana_leech}) {
      skills.special.at(index++).level = odds.chance;
      skills.special.at(index++).level = odds.percent;
    }
  }
  return skills;
}

void fill_standing(wire::Stats& stats, Client& client, const Screens& screens, const View& player, Time now) {
  stats.capacity = std::int64_t{100} * player.get_or<Capacity>().ounces;
  stats.experience = experience_of(player);
  stats.level = player.get_or<Level>().number;
  stats.level_percent = saturate<std::uint8_t>(percent_for(stats.experience));
  stats.soul = player.get_or<Soul>().points;
  stats.stamina = std::chrono::minutes(player.get_or<Stamina>().minutes.value);
  stats.base_speed = client.dialect.speed(base_speed_of(player, screens.movement));
  stats.offline_training = std::chrono::floor<std::chrono::minutes>(player.get_or<TrainingTime>().left);

  constexpr Duration food_shown_max = 18h;  // within 16 bits of seconds
  const auto* fed = player.get<Fed>();
  const Duration food = fed != nullptr ? std::max(fed->until - own_time(player, now), 0ms) : 0ms;
  const auto minutes = std::chrono::ceil<std::chrono::minutes>(std::min(food, food_shown_max));
  stats.regeneration = minutes;
  client.dashboard.hungrier_at = food > 0ms ? now + food - (minutes - 1min) : Time::max();
}

wire::Stats stats_of(const Screens& screens, const View& player, Client& client, Parts stale, Time now) {
  Dashboard& dashboard = client.dashboard;
  wire::Stats stats = dashboard.stats.value_or(wire::Stats{});
  const auto health = player.get_or<Health>();
  const auto mana = player.get_or<Mana>();
  stats.health = health.now;
  stats.health_max = health.max;
  stats.mana = mana.now;
  stats.mana_max = mana.max;
  if ((stale & parts::standing) != 0) fill_standing(stats, client, screens, player, now);
  if ((stale & parts::load) != 0) dashboard.load = total_weight(screens.world, player);
  stats.free_capacity = stats.capacity - dashboard.load;
  if ((stale & magic_part) != 0) {
    const wire::Skill magic = shown_skill(screens.world, player, Skill::magic);
    stats.magic_level = magic.level;
    stats.base_magic_level = magic.base_level;
    stats.magic_level_percent = magic.percent;
  }
  return stats;
}

wire::BasicData basics_of(const World& world, const View& player) {
  const std::uint8_t vocation = aptitudes_of(world, player).client_id;
  return {.premium = player.has<Premium>(),
          .premium_end = unix_seconds(player.get_or<PremiumTime>().until),
          .vocation = vocation != 0 ? vocation : player.get_or<Vocation>().client_id};
}

wire::FightModes modes_of(const View& player, wire::FightModes shown) {
  const auto modes = player.get_or<FightModes>();
  return {static_cast<std::uint8_t>(static_cast<int>(modes.stance) + 1), modes.chases, modes.is_secure,
          shown.pvp_mode};
}

void check_pursuit(const Screens& screens, Client& client, const View& player) {
  Pursuit& pursuit = client.dashboard.pursuit;
  if (pursuit.creature_id == 0) return;
  const auto* quarry = player.get<Quarry>();
  if (quarry != nullptr && quarry->is_attacked == pursuit.is_attack &&
      quarry->creature == screens.picture.creature_with(pursuit.creature_id))
    return;
  client.send(wire::CancelTarget{std::exchange(pursuit, {}).sequence});
}

template <class Message>
void tell(Client& client, std::optional<Message>& told, Message message) {
  if (told != message) client.send(told.emplace(std::move(message)));
}

}  // namespace

void refresh_dashboard(const Screens& screens, Client& client, Time now) {
  Dashboard& shown = client.dashboard;
  const Parts stale = std::exchange(shown.stale, 0);
  const auto is_stale = [stale](Parts some) { return (stale & some) != 0; };
  const World& world = screens.world;
  const View player = world[client.player];
  if (is_stale(parts::vitals | parts::load | parts::standing | magic_part))
    tell(client, shown.stats, stats_of(screens, player, client, stale, now));
  if (is_stale(parts::skills & ~magic_part))
    tell(client, shown.skills, skills_of(world, player, shown.skills.value_or(wire::Skills{}), stale));
  if (is_stale(parts::icons)) tell(client, shown.icons, icons_of(world, player));
  if (is_stale(parts::basics)) tell(client, shown.basics, basics_of(world, player));
  if (is_stale(parts::modes))
    tell(client, shown.modes, modes_of(player, shown.modes.value_or(wire::FightModes{})));
  if (is_stale(parts::pursuit)) check_pursuit(screens, client, player);
}

}  // namespace tessera::net
