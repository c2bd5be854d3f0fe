// Leaders and vice leaders invite, and exclude those below them. The invited may join, and members leave.
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/guilds/guild_acts.hpp"
#include "systems/guilds/standing.hpp"
#include "systems/sessions/lookup.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/appearance.hpp"

namespace {

struct InviteeLookedUp {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity actor;
  std::string name;
  bool is_revoked = false;
};
TESSERA_EVENT(InviteeLookedUp, actor, name, is_revoked)

GuildInvitations open_invitations(const Context& ctx, const View& character) {
  auto invitations = character.get_or<GuildInvitations>();
  std::erase_if(invitations.all, [&](const GuildInvitation& invitation) {
    const auto* guild = guild_named(ctx.world, invitation.name).get<Guild>();
    return invitation.until <= ctx.now || guild == nullptr || guild->id != invitation.guild;
  });
  return invitations;
}

bool strike(GuildInvitations& invitations, const Guild& guild) {
  return std::erase_if(invitations.all, [&](const GuildInvitation& one) { return one.guild == guild.id; }) >
         0;
}

Send show_invitation(const Context& ctx, Entity invitee, const std::string& guild) {
  return guilds::tell(invitee, fmt::format("You are invited to {0}. To accept, say: {1} join {0}", guild,
                                           ctx.settings<GuildsSettings>().command));
}

Commands invite_to_guild(const InviteToGuild& invite, const Context& ctx) {
  const auto& rules = ctx.settings<GuildsSettings>();
  const auto host = guilds::standing_of(ctx.world, invite.actor, RankLevel::vice);
  if (!host) return tl::unexpected(host.error());
  const View invitee = character_named(ctx.world, invite.name);
  if (!invitee)
    return {Emit{
        LookUp{invite.actor, invite.name, InviteeLookedUp{invite.actor, invite.name, invite.is_revoked}}}};

  const std::string name = invitee.get_or<Name>().text;
  GuildInvitations invitations = open_invitations(ctx, invitee);
  const bool was_invited = strike(invitations, host->guild);
  if (invite.is_revoked) {
    if (!was_invited) return fail("{} is not invited.", name);
    return {Set{invitee, std::move(invitations)},
            guilds::tell(invite.actor, fmt::format("{} is no longer invited.", name))};
  }
  if (was_invited) return fail("{} is invited already.", name);
  if (guild_of(ctx.world, invitee)) return fail("{} is in a guild already.", name);
  while (std::ssize(invitations.all) >= rules.invitations_max) invitations.all.erase(invitations.all.begin());
  invitations.all.push_back({host->guild.id, host->guild.name, ctx.now + rules.invitation_lasts});
  return {Set{invitee, std::move(invitations)}, show_invitation(ctx, invitee, host->guild.name),
          guilds::tell(invite.actor, fmt::format("You have invited {}.", name))};
}

Commands join_guild(const JoinGuild& join, const Context& ctx) {
  const View character = ctx.world[join.actor];
  if (guild_of(ctx.world, character)) return refuse("You are in a guild already.");
  const auto hall = guilds::guild_meant(ctx.world, join.actor, join.guild);
  if (!hall) return refuse("There is no guild of that name.");
  const Guild& guild = *hall->get<Guild>();
  GuildInvitations invitations = open_invitations(ctx, character);
  if (!character.has<Character>() || !strike(invitations, guild))
    return refuse("You are not invited to that guild.");
  if (std::ssize(hall->children()) >= ctx.settings<GuildsSettings>().members_max)
    return refuse("That guild is full.");
  Commands commands{Set{character, std::move(invitations)},
                    guilds::tell(character, fmt::format("You have joined {}.", guild.name)),
                    guilds::announce(guild, fmt::format("{} has joined.", character.get_or<Name>().text))};
  guilds::add_seat(character, *hall, guild, ctx.new_entity(), guild.ranks.back().id, commands);
  return commands;
}

// Its name may have changed, or its seat have gone, while it was away.
Commands review_seat(const World& world, const View& character) {
  if (!character.has<InGuild>()) return {};
  const auto standing = guilds::standing_of(world, character, RankLevel::member);
  if (!standing) return {Unset<InGuild>{character}, guilds::tell(character, "You are no longer in a guild.")};
  GuildSeat member = standing->member;
  member.name = character.get_or<Name>().text;
  if (member.name == standing->member.name) return {};
  return {Set{standing->seat, GuildSeatKey{standing->guild.id, lower_case(member.name)}},
          Set{standing->seat, member}};
}

// A client is attached only after the login, so this is emitted.
struct GreetGuildMember {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity target;
};
TESSERA_EVENT(GreetGuildMember, target)

}  // namespace

TESSERA_SYSTEM(guild_membership) {
  system.fallback<InviteToGuild>(&invite_to_guild);
  system.on<InviteeLookedUp>([](const InviteeLookedUp& found, const Context& ctx) -> Commands {
    if (!character_named(ctx.world, found.name)) return refuse("There is no character of that name.");
    return {Request{InviteToGuild{found.actor, found.name, found.is_revoked}}};
  });
  system.fallback<JoinGuild>(&join_guild);

  system.fallback<LeaveGuild>([](const LeaveGuild& leave, const Context& ctx) -> Commands {
    const auto own = guilds::standing_of(ctx.world, leave.actor, RankLevel::member);
    if (!own) return tl::unexpected(own.error());
    if (own->rank.level == RankLevel::leader) return refuse("Pass the lead on first, or disband the guild.");
    Commands commands{Destroy{own->seat}, Unset<InGuild>{leave.actor},
                      guilds::announce(own->guild, fmt::format("{} has left.", own->member.name))};
    guilds::report_change(ctx.world, own->member, fmt::format("You have left {}.", own->guild.name),
                          commands);
    return commands;
  });

  system.fallback<ExcludeFromGuild>([](const ExcludeFromGuild& exclude, const Context& ctx) -> Commands {
    const auto own = guilds::standing_of(ctx.world, exclude.actor, RankLevel::vice);
    if (!own) return tl::unexpected(own.error());
    const auto other = guilds::member_named(ctx.world, own->hall, exclude.name);
    if (!other) return tl::unexpected(other.error());
    if (other->rank.level >= own->rank.level) return refuse("You can exclude only those below you.");
    const std::string news = fmt::format("{} has excluded {}.", own->member.name, other->member.name);
    Commands commands{Destroy{other->seat}, guilds::announce(own->guild, news),
                      guilds::tell(exclude.actor, news)};
    guilds::report_change(ctx.world, other->member, news, commands);
    return commands;
  });

  const auto review_it = [](const auto& cause, const Context& ctx) {
    const View character = ctx.world[cause.target];
    return character.place().is_tile() ? review_seat(ctx.world, character) : Commands();
  };
  system.on<GuildChanged, InGuild>(review_it);
  system.on<Changed<Name>, InGuild>(review_it);

  system.after<LogIn>([](const LogIn& login, const Outcome& outcome, const Context& ctx) -> Commands {
    const View character = ctx.world[login.actor];
    if (!outcome || !(character.has<InGuild>() || character.has<GuildInvitations>())) return {};
    return {Emit{GreetGuildMember{character}}};
  });
  system.on<GreetGuildMember>([](const GreetGuildMember& greet, const Context& ctx) {
    const View character = ctx.world[greet.target];
    Commands commands = review_seat(ctx.world, character);
    if (guild_of(ctx.world, character)) return commands;
    for (const GuildInvitation& invitation : open_invitations(ctx, character).all)
      commands.append(show_invitation(ctx, character, invitation.name));
    return commands;
  });
}
