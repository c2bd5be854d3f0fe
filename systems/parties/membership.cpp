// Who is in a party, who is invited, and who leads. A party of one with no invitations ends.
#include "server/prelude.hpp"
#include "systems/parties/party.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/sight.hpp"

namespace {

constexpr const char* not_the_leader = "Only the leader of a party can do that.";

std::string player_name(const World& world, Entity player) { return world[player].get_or<Name>().text; }
Send party_news(Entity player, std::string text) {
  return Send{Notice{player, std::move(text), NoticeKind::look}};
}

// Tells all members but one.
void tell_party(const Party& party, Entity but, const std::string& text, Commands& commands) {
  for (const Entity member : party.members) {
    if (member != but) commands.append(party_news(member, text));
  }
}

void tell_new_leader(const World& world, const Party& party, Commands& commands) {
  commands.append(party_news(party.leader, "You lead the party now."));
  tell_party(party, party.leader, player_name(world, party.leader) + " leads the party now.", commands);
}

bool is_over(const Party& party) { return party.members.size() < (party.invited.empty() ? 2U : 1U); }

// Brings the attributes of all who are or were in it up to date.
void regroup(const Context& ctx, const Party& old, Party party, Commands& commands) {
  if (is_over(party)) {
    tell_party(party, {}, "Your party has ended.", commands);
    party = {};
  }
  if (old.leader && old.leader != party.leader) commands.append(Unset<Party>{old.leader});
  for (const Entity member : old.members) {
    if (std::ranges::count(party.members, member) == 0) commands.append(Unset<PartyMember>{member});
  }
  const PartyMember badge{
      party.number, party.leader,
      ctx.settings<PartiesSettings>().green_skulls && ctx.settings<PvpSettings>().world == WorldType::open};
  for (const Entity member : party.members) {
    if (ctx.world[member].get_or<PartyMember>().leader != party.leader) commands.append(Set{member, badge});
  }
  if (const Entity leader = party.leader) commands.append(Set{leader, std::move(party)});
}

void uninvite(const Context& ctx, const Party& old, Entity guest, Commands& commands) {
  Party party = old;
  std::erase(party.invited, guest);
  regroup(ctx, old, std::move(party), commands);
}

void drop_invitations(const Context& ctx, Entity guest, Entity but_from, Commands& commands) {
  for (const Entity leader : ctx.world.all<Party>()) {
    if (leader != but_from && has_invited(ctx.world[leader], guest))
      uninvite(ctx, ctx.world[leader].get_or<Party>(), guest, commands);
  }
}

void depart(const Context& ctx, const Party& old, Entity member, Commands& commands) {
  Party party = old;
  std::erase(party.members, member);
  commands.append(party_news(member, "You have left the party."));
  tell_party(party, {}, player_name(ctx.world, member) + " has left the party.", commands);
  if (party.leader == member && !is_over(party)) {
    party.leader = party.members.front();
    tell_new_leader(ctx.world, party, commands);
  }
  regroup(ctx, old, std::move(party), commands);
}

std::int64_t free_party_number(const World& world) {
  std::int64_t highest = 0;
  for (const Entity leader : world.all<Party>())
    highest = std::max(highest, world[leader].get_or<PartyMember>().number);
  return highest + 1;
}

bool is_playing(const View& player) { return player.has<Character>() && player.place().is_tile(); }

}  // namespace

TESSERA_SYSTEM(party_membership) {
  const auto& rules = system.settings<PartiesSettings>();

  system.fallback<InviteToParty>([&rules](const InviteToParty& invite, const Context& ctx) -> Commands {
    const View host = ctx.world[invite.actor], guest = ctx.world[invite.target];
    if (!is_playing(host) || !is_playing(guest) || invite.actor == invite.target ||
        !can_perceive(host, guest))
      return refuse("You can only invite another player.");
    if (!can_perceive(guest, host)) return refuse("A ghost cannot invite a player.");
    if (host.has<PartyMember>() && !host.has<Party>()) return refuse(not_the_leader);
    const std::string name = player_name(ctx.world, guest);
    if (guest.has<PartyMember>()) return fail("{} is in a party already.", name);
    if (has_invited(host, guest)) return fail("{} is invited already.", name);
    const auto old = host.get_or<Party>();
    Party party = old.leader ? old : Party{free_party_number(ctx.world), host, {host}};
    if (std::ssize(party.members) + std::ssize(party.invited) >= rules.members_max)
      return fail("A party can have at most {} members, with those who are invited.",
                  rules.members_max.value);
    party.invited.push_back(guest);
    Commands commands{party_news(host, fmt::format("You have invited {} to your party.", name)),
                      party_news(guest, player_name(ctx.world, host) + " invites you to a party.")};
    if (!old.leader) drop_invitations(ctx, host, {}, commands);
    regroup(ctx, old, std::move(party), commands);
    return commands;
  });

  system.fallback<JoinParty>([](const JoinParty& request, const Context& ctx) -> Commands {
    const View guest = ctx.world[request.actor], leader = ctx.world[request.target];
    if (guest.has<PartyMember>()) return refuse("You are in a party already.");
    if (!is_playing(guest) || !has_invited(leader, guest))
      return refuse("You are not invited to that party.");
    const auto old = leader.get_or<Party>();
    Party party = old;
    std::erase(party.invited, request.actor);
    party.members.push_back(guest);
    Commands commands{
        party_news(guest, fmt::format("You have joined the party of {}.", player_name(ctx.world, leader)))};
    tell_party(party, guest, player_name(ctx.world, guest) + " has joined the party.", commands);
    drop_invitations(ctx, guest, leader, commands);
    regroup(ctx, old, std::move(party), commands);
    return commands;
  });

  system.fallback<RevokePartyInvitation>(
      [](const RevokePartyInvitation& revoke, const Context& ctx) -> Commands {
        const View leader = ctx.world[revoke.actor];
        if (!leader.has<Party>()) return refuse(not_the_leader);
        if (!has_invited(leader, revoke.target)) return refuse("That player is not invited.");
        Commands commands{
            party_news(leader, player_name(ctx.world, revoke.target) + " is no longer invited."),
            party_news(revoke.target, player_name(ctx.world, leader) + " has taken back the invitation.")};
        uninvite(ctx, leader.get_or<Party>(), revoke.target, commands);
        return commands;
      });

  system.fallback<PassPartyLead>([](const PassPartyLead& request, const Context& ctx) -> Commands {
    const View leader = ctx.world[request.actor];
    if (!leader.has<Party>()) return refuse(not_the_leader);
    if (!are_party_mates(leader, ctx.world[request.target]))
      return refuse("Only another member can take the lead.");
    const auto old = leader.get_or<Party>();
    Party party = old;
    party.leader = request.target;
    Commands commands;
    tell_new_leader(ctx.world, party, commands);
    regroup(ctx, old, std::move(party), commands);
    return commands;
  });

  system.fallback<LeaveParty>([](const LeaveParty& leave, const Context& ctx) -> Commands {
    const Party* party = party_of(ctx.world, ctx.world[leave.actor]);
    if (party == nullptr) return refuse("You are in no party.");
    Commands commands;
    depart(ctx, *party, leave.actor, commands);
    return commands;
  });

  // No request, since nothing may keep one who has logged out or died.
  system.on<Changed<Offline>>([](const Changed<Offline>& change, const Context& ctx) {
    Commands commands;
    if (change.after == nullptr) return commands;
    const Party* party = party_of(ctx.world, ctx.world[change.target]);
    party != nullptr ? depart(ctx, *party, change.target, commands)
                     : drop_invitations(ctx, change.target, {}, commands);
    return commands;
  });
}
