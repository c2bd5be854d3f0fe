// Who is in a party, who is invited, and who leads. A party of one with no invitations ends.
#include "server/prelude.hpp"
#include "systems/parties/party.hpp"
#include "systems/parties/regrouping.hpp"
#include "systems/pvp/world_type.hpp"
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
      ctx.settings<PartiesSettings>().green_skulls && pvp_rules(ctx).world == WorldType::open};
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

void drop_invitations(const Context& ctx, Entity guest, Commands& commands) {
  for (const Entity leader : ctx.world.all<Party>()) {
    if (has_invited(ctx.world[leader], guest))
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

// A host that is in no party founds one.
Commands enlist(const Context& ctx, const View& host, const View& guest, bool is_invitation) {
  const auto old = host.get_or<Party>();
  Party party = old.leader ? old : Party{free_party_number(ctx.world), host, {host}};
  std::erase(party.invited, guest.handle());
  if (const int most = ctx.settings<PartiesSettings>().members_max;
      std::ssize(party.members) + std::ssize(party.invited) >= most)
    return fail("A party can have at most {} members, with those who are invited.", most);
  const std::string leader = player_name(ctx.world, host), name = player_name(ctx.world, guest);
  Commands commands;
  if (is_invitation) {
    party.invited.push_back(guest);
    commands.append(party_news(host, fmt::format("You have invited {} to your party.", name)));
    commands.append(party_news(guest, leader + " invites you to a party."));
  } else {
    party.members.push_back(guest);
    commands.append(party_news(guest, fmt::format("You have joined the party of {}.", leader)));
    tell_party(party, guest, name + " has joined the party.", commands);
  }
  // Each other party is regrouped once, from what it is now.
  for (const Entity other : ctx.world.all<Party>()) {
    if (other == host.handle()) continue;
    const Party& theirs = *ctx.world[other].get<Party>();
    const auto is_taken = [&](Entity one) {
      return one == host.handle() || (!is_invitation && one == guest.handle());
    };
    if (std::ranges::none_of(theirs.invited, is_taken)) continue;
    Party rest = theirs;
    std::erase_if(rest.invited, is_taken);
    regroup(ctx, theirs, std::move(rest), commands);
  }
  regroup(ctx, old, std::move(party), commands);
  return commands;
}

}  // namespace

Result<> AddToParty::run(Transaction& transaction) const {
  const View host = transaction.world()[leader], guest = transaction.world()[target];
  if (!is_playing(host) || !is_playing(guest) || leader == target || guest.has<PartyMember>() ||
      (host.has<PartyMember>() && !host.has<Party>()) || (is_invitation && has_invited(host, guest)))
    return refuse("That player cannot be added to that party.");
  return transaction.run(enlist(transaction.context(), host, guest, is_invitation));
}

Result<> RemoveFromParty::run(Transaction& transaction) const {
  const Party* party = party_of(transaction.world(), transaction.world()[target]);
  if (party == nullptr) return refuse("You are in no party.");
  Commands commands;
  depart(transaction.context(), *party, target, commands);
  return transaction.run(std::move(commands));
}

Result<> EndParty::run(Transaction& transaction) const {
  const auto* party = transaction.world()[leader].get<Party>();
  if (party == nullptr) return refuse(not_the_leader);
  Commands commands;
  tell_party(*party, {}, "Your party has ended.", commands);
  regroup(transaction.context(), *party, {}, commands);
  return transaction.run(std::move(commands));
}

TESSERA_SYSTEM(party_membership) {
  system.fallback<InviteToParty>([](const InviteToParty& invite, const Context& ctx) -> Commands {
    const View host = ctx.world[invite.actor], guest = ctx.world[invite.target];
    if (!is_playing(host) || !is_playing(guest) || invite.actor == invite.target ||
        !can_perceive(host, guest))
      return refuse("You can only invite another player.");
    if (!can_perceive(guest, host)) return refuse("A ghost cannot invite a player.");
    if (host.has<PartyMember>() && !host.has<Party>()) return refuse(not_the_leader);
    const std::string name = player_name(ctx.world, guest);
    if (guest.has<PartyMember>()) return fail("{} is in a party already.", name);
    if (has_invited(host, guest)) return fail("{} is invited already.", name);
    return enlist(ctx, host, guest, true);
  });

  system.fallback<JoinParty>([](const JoinParty& request, const Context& ctx) -> Commands {
    const View guest = ctx.world[request.actor], leader = ctx.world[request.target];
    if (guest.has<PartyMember>()) return refuse("You are in a party already.");
    if (!is_playing(guest) || !has_invited(leader, guest))
      return refuse("You are not invited to that party.");
    return enlist(ctx, leader, guest, false);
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

  system.fallback<LeaveParty>(
      [](const LeaveParty& leave, const Context&) -> Commands { return {RemoveFromParty{leave.actor}}; });

  // No request, since nothing may keep one who has logged out or died.
  system.on<Changed<Offline>>([](const Changed<Offline>& change, const Context& ctx) {
    Commands commands;
    if (change.after == nullptr) return commands;
    const Party* party = party_of(ctx.world, ctx.world[change.target]);
    party != nullptr ? depart(ctx, *party, change.target, commands)
                     : drop_invitations(ctx, change.target, commands);
    return commands;
  });
}
