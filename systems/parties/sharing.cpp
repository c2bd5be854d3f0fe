// While all members are near the leader, active and close in level, a party's experience is split evenly,
// with a bonus for different vocations.
#include "systems/parties/sharing.hpp"

#include <map>

#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/parties/party.hpp"
#include "systems/progress/bounties.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/things/messages.hpp"

namespace {

// It counts as active in its party until then.
struct PartyActivity {
  static constexpr Traits traits{.saved = false};
  Time until;
};
TESSERA_ATTRIBUTE(PartyActivity, until)

struct ReviewSharing {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity target;
};
TESSERA_EVENT(ReviewSharing, target)

// The members that do not meet the conditions. A leader who is still alone does not.
std::vector<Entity> lacking_members(const Context& ctx, const Party& party) {
  if (party.members.size() < 2) return party.members;
  const auto& rules = ctx.settings<SharedExperienceSettings>();
  int highest = 1;
  for (const Entity member : party.members)
    highest = std::max<int>(highest, ctx.world[member].get_or<Level>().number);
  const int level_min = party_min_level(highest, rules);
  const Position centre = ctx.world[party.leader].place().position;
  std::vector<Entity> lacking = party.members;
  std::erase_if(lacking, [&](Entity handle) {
    const View member = ctx.world[handle];
    const Position apart = member.place().position - centre;
    return member.place().is_tile() && std::max(std::abs(apart.x), std::abs(apart.y)) <= rules.range &&
           std::abs(apart.z) <= rules.floors && member.get_or<Level>().number >= level_min &&
           member.get_or<PartyActivity>().until > ctx.now;
  });
  return lacking;
}

// Brings each member's state up to date, and sets a timer for when the next will have been idle too long.
Commands review_sharing(const Context& ctx, Entity anyone) {
  const Party* party = party_of(ctx.world, ctx.world[anyone]);
  Commands commands;
  if (party == nullptr) return commands;
  const std::vector<Entity> lacking =
      party->shares_experience ? lacking_members(ctx, *party) : party->members;
  Time next = Time::max();
  for (const Entity handle : party->members) {
    const View member = ctx.world[handle];
    const auto* shown = member.get<PartySharing>();
    if (!party->shares_experience) {
      if (shown != nullptr) commands.append(Unset<PartySharing>{member});
      continue;
    }
    const SharingState state = lacking.empty()                           ? SharingState::active
                               : std::ranges::count(lacking, handle) > 0 ? SharingState::lacking
                                                                         : SharingState::waiting;
    if (shown == nullptr || shown->state != state) commands.append(Set{member, PartySharing{state}});
    if (const Time until = member.get_or<PartyActivity>().until; until > ctx.now)
      next = std::min(next, until);
  }
  if (next == Time::max()) return commands;
  if (const auto left = ctx.time_left<ReviewSharing>(party->leader); !left || *left > next - ctx.now) {
    commands.append(Unschedule<ReviewSharing>{party->leader});
    commands.append(Schedule{party->leader, next - ctx.now, ReviewSharing{party->leader}});
  }
  return commands;
}

Commands take_part(const Context& ctx, const View& member) {
  Commands commands{
      Set{member, PartyActivity{ctx.now + ctx.settings<SharedExperienceSettings>().active_for.value}}};
  if (member.has<PartySharing>() && member.get_or<PartyActivity>().until <= ctx.now)
    commands.append(Emit{ReviewSharing{member}});
  return commands;
}

// A promotion is the same vocation, and none is none.
int count_vocations(const World& world, const Party& party) {
  std::vector<Entity> examples;
  for (const Entity member : party.members) {
    const std::string name = world[member].get_or<Vocation>().name;
    const auto is_alike = [&](Entity example) {
      const std::string other = world[example].get_or<Vocation>().name;
      return other == name || has_vocation(world, world[example], {&name, 1}) ||
             has_vocation(world, world[member], {&other, 1});
    };
    if (!name.empty() && name != "none" && std::ranges::none_of(examples, is_alike))
      examples.push_back(member);
  }
  return static_cast<int>(examples.size());
}

}  // namespace

int tessera::party_min_level(int highest, const SharedExperienceSettings& rules) {
  return (highest * rules.level_numerator + rules.level_denominator - 1) / rules.level_denominator;
}

std::int64_t tessera::party_share(const PartyKill& kill, const SharedExperienceSettings& rules) {
  constexpr std::int64_t earned_max = std::int64_t{1} << 48;
  const std::size_t rank = std::min<std::size_t>(std::max(kill.vocations, 1), rules.bonuses.size());
  const int bonus = rank == 0 || kill.bounty < rules.bonus_from ? 0 : rules.bonuses[rank - 1].value;
  const std::int64_t parts = std::int64_t{100} * std::max(kill.members, 1);
  return (std::clamp<std::int64_t>(kill.earned, 0, earned_max) * (100 + bonus) + parts - 1) / parts;
}

TESSERA_SYSTEM(shared_experience) {
  const auto& rules = system.settings<SharedExperienceSettings>();

  system.fallback<ShareExperience>([](const ShareExperience& share, const Context& ctx) -> Commands {
    const View leader = ctx.world[share.actor];
    if (!leader.has<Party>()) return refuse("Only the leader of a party can do that.");
    if (leader.has<InFight>())
      return refuse("You may not switch shared experience during or just after a fight.");
    auto party = leader.get_or<Party>();
    if (std::exchange(party.shares_experience, share.is_on) == share.is_on) return {};
    const char* text = !share.is_on ? "Shared experience is off."
                       : lacking_members(ctx, party).empty()
                           ? "Shared experience is on."
                           : "Shared experience is on, but not all members take part yet.";
    return {Set{leader, std::move(party)}, Send{Notice{leader, text, NoticeKind::look}}};
  });

  system.after<Assault>([](const Assault& assault, const Outcome& outcome, const Context& ctx) -> Commands {
    const View attacker = principal_of(ctx.world, assault.actor);
    if (!outcome || !attacker.has<PartyMember>() || is_player(principal_of(ctx.world, assault.target)))
      return {};
    return take_part(ctx, attacker);
  });
  system.on<Healed, PartyMember>([](const Healed& healed, const Context& ctx) -> Commands {
    const View healer = principal_of(ctx.world, healed.actor);
    if (healed.health <= 0 || !are_party_mates(healer, ctx.world[healed.target])) return {};
    return take_part(ctx, healer);
  });

  const auto review_it = [](const auto& cause, const Context& ctx) {
    return review_sharing(ctx, cause.target);
  };
  system.on<ReviewSharing>(review_it);
  system.on<Changed<Party>>(review_it);
  system.on<Moved, PartySharing>(review_it);
  system.on<Changed<Level>, PartySharing>([](const Changed<Level>& change, const Context& ctx) {
    const bool is_same =
        change.before != nullptr && change.after != nullptr && change.before->number == change.after->number;
    return is_same ? Commands() : review_sharing(ctx, change.target);
  });
  system.on<Changed<PartyMember>>([](const Changed<PartyMember>& change, const Context& ctx) -> Commands {
    if (change.after != nullptr || !ctx.world[change.target]) return {};
    return {Unset<PartySharing>{change.target}, Unset<PartyActivity>{change.target}};
  });

  system.before<SplitBounty>([&rules](SplitBounty& split, const Context& ctx) {
    std::map<Entity, std::int64_t> earned;  // by leader
    std::map<Entity, bool> is_sharing;
    std::erase_if(split.shares, [&](const BountyShare& share) {
      const Party* party = party_of(ctx.world, ctx.world[share.hunter]);
      if (party == nullptr || !party->shares_experience) return false;
      const auto [known, is_new] = is_sharing.try_emplace(party->leader);
      if (is_new) known->second = lacking_members(ctx, *party).empty();
      if (known->second) earned[party->leader] += std::clamp<std::int64_t>(share.amount, 0, INT32_MAX);
      return known->second;
    });
    for (const auto& [leader, amount] : earned) {
      const auto party = ctx.world[leader].get_or<Party>();
      const std::int64_t each = party_share(
          {split.bounty, amount, static_cast<int>(party.members.size()), count_vocations(ctx.world, party)},
          rules);
      for (const Entity member : party.members) split.shares.push_back({member, each});
    }
    return allow;
  });
}
