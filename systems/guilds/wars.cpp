// A war starts when the challenged guild accepts its terms, and ends by kills, by time or by surrender.
#include "server/prelude.hpp"
#include "server/store/events.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/creatures/player.hpp"
#include "systems/death/death.hpp"
#include "systems/guilds/guild_acts.hpp"
#include "systems/guilds/standing.hpp"
#include "systems/guilds/war.hpp"
#include "systems/maps/zones.hpp"

namespace {

// A timer stands still while the server is down, and a war does not. So this is set anew at each boot.
struct WarDue {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity target;
};
TESSERA_EVENT(WarDue, target)

void set_terms(const Context& ctx, Entity war, const GuildWar& terms, Commands& commands) {
  commands.append(Set{war, terms});
  commands.append(Unschedule<WarDue>{war});
  commands.append(Schedule{war, terms.until - ctx.now, WarDue{war}});
}

// In both channels, and to both leaders, who may not have theirs open.
void proclaim(const World& world, const GuildWar& terms, const std::string& text, Commands& commands) {
  for (const Entity hall : {terms.challenger.guild, terms.challenged.guild}) {
    const auto* guild = world[hall].get<Guild>();
    if (guild == nullptr) continue;
    commands.append(guilds::announce(*guild, text));
    if (const View leader = world.find(Character{world[guild->leader].get_or<GuildSeat>().character}))
      commands.append(guilds::tell(leader, text));
  }
}

Commands close_war(const World& world, Entity war, const GuildWar& terms, Entity winner) {
  Commands commands{Destroy{war}};
  for (const Entity hall : {terms.challenger.guild, terms.challenged.guild}) {
    auto wars = world[hall].get_or<GuildWars>();
    if (std::erase(wars.all, war) > 0) commands.append(Set{hall, std::move(wars)});
  }
  const WarSide &one = terms.side(winner), &other = terms.enemy(winner);
  std::string text = fmt::format("There will be no war between {} and {}.", other.name, one.name);
  if (terms.is_on) {
    text = winner ? fmt::format("{} has won the war against {}, {} to {}.", one.name, other.name, one.kills,
                                other.kills)
                  : fmt::format("The war between {} and {} has ended in a draw.", other.name, one.name);
    commands.append(Emit{WarEnded{terms, winner}});
  }
  proclaim(world, terms, text, commands);
  return commands;
}

Commands declare_war(const DeclareWar& declare, const Context& ctx) {
  const auto& rules = ctx.settings<WarsSettings>();
  const auto own = guilds::standing_of(ctx.world, declare.actor, RankLevel::leader);
  if (!own) return tl::unexpected(own.error());
  const auto other = guilds::guild_meant(ctx.world, declare.actor, declare.guild);
  if (!other) return tl::unexpected(other.error());
  if (other->handle() == own->hall.handle()) return refuse("A guild cannot be at war with itself.");
  if (war_between(ctx.world, own->hall, *other)) return refuse("A war with that guild is declared already.");
  if (declare.days < rules.days_least || declare.days > rules.days_most)
    return fail("A war lasts {} to {} days.", rules.days_least.value, rules.days_most.value);
  if (declare.kills < rules.kills_least || declare.kills > rules.kills_most)
    return fail("A war is fought to {} to {} kills.", rules.kills_least.value, rules.kills_most.value);

  const GuildWar terms{.challenger = {own->hall, own->guild.name},
                       .challenged = {*other, other->get<Guild>()->name},
                       .days = declare.days,
                       .kills = declare.kills,
                       .until = ctx.now + rules.declaration_lasts};
  const Entity war = ctx.new_entity();
  Commands commands{Spawn{entity(terms), parked, war}};
  set_terms(ctx, war, terms, commands);
  for (const View& hall : {own->hall, *other}) {
    auto wars = hall.get_or<GuildWars>();
    wars.all.push_back(war);
    commands.append(Set{hall, std::move(wars)});
  }
  proclaim(ctx.world, terms,
           fmt::format("{} declares war on {}: {} days, or {} kills.", terms.challenger.name,
                       terms.challenged.name, terms.days, terms.kills),
           commands);
  return commands;
}

// Declarations of others count apart, or they could keep a guild from its own wars.
bool is_at_limit(const Context& ctx, const View& hall, bool of_awaiting) {
  const auto counts = [&](Entity war) {
    const auto* terms = ctx.world[war].get<GuildWar>();
    return terms != nullptr && (!terms->is_on && terms->challenged.guild == hall.handle()) == of_awaiting;
  };
  return std::ranges::count_if(hall.get_or<GuildWars>().all, counts) >= ctx.settings<WarsSettings>().wars_max;
}

struct Dispute {
  Entity own;
  Entity war;
  GuildWar terms;
};

Result<Dispute> dispute_of(const Context& ctx, Entity leader, const std::string& enemy, bool wants_on) {
  const auto own = guilds::standing_of(ctx.world, leader, RankLevel::leader);
  if (!own) return tl::unexpected(own.error());
  const auto other = guilds::guild_meant(ctx.world, leader, enemy);
  if (!other) return tl::unexpected(other.error());
  const View war = war_between(ctx.world, own->hall, *other);
  if (war && is_on(war) == wants_on) return Dispute{own->hall, war, *war.get<GuildWar>()};
  return refuse(wants_on ? "You are not at war with that guild."
                         : "No war with that guild awaits an answer.");
}

Commands accept_war(const AcceptWar& accept, const Context& ctx) {
  auto dispute = dispute_of(ctx, accept.actor, accept.guild, false);
  if (!dispute) return tl::unexpected(dispute.error());
  GuildWar& terms = dispute->terms;
  if (terms.challenger.guild == dispute->own) return refuse("It is for the other guild to accept.");
  if (is_at_limit(ctx, ctx.world[dispute->own], false)) return refuse("Your guild has too many wars.");
  terms.is_on = true;
  terms.until = ctx.now + std::chrono::days(terms.days);
  Commands commands{Emit{WarStarted{terms}}};
  set_terms(ctx, dispute->war, terms, commands);
  proclaim(ctx.world, terms,
           fmt::format("{} and {} are at war.", terms.challenger.name, terms.challenged.name), commands);
  return commands;
}

Commands list_wars(const ListWars& list, const Context& ctx) {
  const auto hall = guilds::guild_meant(ctx.world, list.actor, list.guild);
  if (!hall) return tl::unexpected(hall.error());
  std::vector<std::string> lines;
  for (const Entity war : hall->get_or<GuildWars>().all) {
    const auto terms = ctx.world[war].get_or<GuildWar>();
    lines.push_back(terms.is_on
                        ? fmt::format("Against {}: {} to {}, of {} kills. Days left: {}.",
                                      terms.enemy(*hall).name, terms.side(*hall).kills,
                                      terms.enemy(*hall).kills, terms.kills,
                                      std::chrono::ceil<std::chrono::days>(terms.until - ctx.now).count())
                        : fmt::format("{} awaits the answer of {}: {} days, or {} kills.",
                                      terms.challenger.name, terms.challenged.name, terms.days, terms.kills));
  }
  return {guilds::tell(list.actor,
                       lines.empty() ? hall->get<Guild>()->name + " is at peace." : join(lines, "\n"))};
}

// A death scores once: for the guild of whoever struck last, or else of whoever did the most damage.
Commands score(const Died& died, const Context& ctx) {
  const World& world = ctx.world;
  const View victim = world[died.target];
  if (world.at(victim.place().position).has<PvpZone>()) return {};
  for (const View& killer : {principal_of(world, died.actor), principal_of(world, died.worst)}) {
    const View hall = guild_of(world, killer), war = war_between(world, hall, guild_of(world, victim));
    if (!is_on(war)) continue;
    GuildWar terms = *war.get<GuildWar>();
    WarSide& side = terms.challenger.guild == hall.handle() ? terms.challenger : terms.challenged;
    if (++side.kills >= terms.kills) return close_war(world, war, terms, hall);
    Commands commands{Set{war, terms}};
    proclaim(world, terms,
             fmt::format("{} has killed {}. {} {}, {} {}.", seat_of(world, killer).get_or<GuildSeat>().name,
                         seat_of(world, victim).get_or<GuildSeat>().name, terms.challenger.name,
                         terms.challenger.kills, terms.challenged.name, terms.challenged.kills),
             commands);
    return commands;
  }
  return {};
}

}  // namespace

TESSERA_SYSTEM(guild_wars) {
  // The kill that ends a war is still one of the war.
  system.runs_after("skulls");

  system.fallback<DeclareWar>([](const DeclareWar& declare, const Context& ctx) -> Commands {
    if (is_at_limit(ctx, guild_of(ctx.world, ctx.world[declare.actor]), false))
      return refuse("Your guild has too many wars.");
    if (is_at_limit(ctx, guilds::guild_meant(ctx.world, declare.actor, declare.guild).value_or(View()), true))
      return refuse("That guild has too many declarations to answer.");
    return declare_war(declare, ctx);
  });
  system.fallback<AcceptWar>(&accept_war);
  system.fallback<ListWars>(&list_wars);
  system.fallback<RejectWar>([](const RejectWar& reject, const Context& ctx) -> Commands {
    const auto dispute = dispute_of(ctx, reject.actor, reject.guild, false);
    if (!dispute) return tl::unexpected(dispute.error());
    return close_war(ctx.world, dispute->war, dispute->terms, {});
  });
  system.fallback<SurrenderWar>([](const SurrenderWar& surrender, const Context& ctx) -> Commands {
    const auto dispute = dispute_of(ctx, surrender.actor, surrender.guild, true);
    if (!dispute) return tl::unexpected(dispute.error());
    return close_war(ctx.world, dispute->war, dispute->terms, dispute->terms.enemy(dispute->own).guild);
  });
  system.on<Died, InGuild>(&score);

  system.on<WarDue, GuildWar>([](const WarDue& due, const GuildWar& terms, const Context& ctx) -> Commands {
    const WarSide &one = terms.challenger, &other = terms.challenged;
    for (const Entity hall : {one.guild, other.guild}) {
      if (!ctx.world[hall].has<Guild>())
        return close_war(ctx.world, due.target, terms, terms.enemy(hall).guild);
    }
    if (ctx.now < terms.until)
      return {Unschedule<WarDue>{due.target}, Schedule{due.target, terms.until - ctx.now, due}};
    const Entity winner = one.kills == other.kills  ? Entity()
                          : one.kills > other.kills ? one.guild
                                                    : other.guild;
    return close_war(ctx.world, due.target, terms, winner);
  });
  system.on<GuildDisbanded, GuildWars>([](const GuildDisbanded&, const GuildWars& wars, const Context&) {
    Commands commands;
    for (const Entity war : wars.all) commands.append(Emit{WarDue{war}});
    return commands;
  });
  const auto review_all = [](const auto&, const Context& ctx) {
    Commands commands;
    for (const Entity hall : ctx.world.all<GuildKey>()) {
      for (const Entity war : ctx.world[hall].get_or<GuildWars>().all) commands.append(Emit{WarDue{war}});
    }
    return commands;
  };
  system.on<Booted>(review_all);
  system.on<Resumed>(review_all);
}
