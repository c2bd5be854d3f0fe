// Reads an applicant's character from the store, and lets it in if there is room.
#include "systems/net/logins.hpp"

#include <set>

#include "server/prelude.hpp"
#include "server/store/events.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/looks/outfits.hpp"
#include "systems/sessions/membership.hpp"
#include "systems/sessions/queue.hpp"

namespace {

using namespace tessera::net;

// The character is in memory, if it has ever played.
struct Login {
  static constexpr Traits traits{.sealed = true};
  Applicant applicant;
};
TESSERA_EVENT(Login)

// The connections whose characters are being read from the store, unless they have gone meanwhile.
struct Lobby {
  std::set<const Link*> links;
};

Send turn_away(const Applicant& applicant, const std::string& reason = {}) {
  return Send{TurnedAway{applicant, reason.empty() ? "You cannot log in now." : reason}};
}

struct EnterOrWait {
  static constexpr Traits traits{.sealed = true};
  Entity player;
  Applicant applicant;

  Result<> run(Transaction& transaction) const {
    const Context& ctx = transaction.context();
    const auto claim = ctx.ask(ClaimPlace{player});
    if (!claim) return tl::unexpected(claim.error());
    if (claim->place > 0) {
      const std::string reason =
          fmt::format("Too many players are online.\nYou are at place {} in the queue.", claim->place);
      // One who would be refused in the end holds no place.
      return ctx.ask(LogIn{player}).and_then([&](const LogIn&) {
        return transaction.run({Send{Queued{player, claim->is_preferred, claim->retry_after}},
                                Send{KeepWaiting{applicant, reason, claim->retry_after}}});
      });
    }
    if (auto entered = transaction.run(Request{LogIn{player}}); !entered) return entered;
    if (!ctx.world[player].place().is_tile()) return transaction.run(turn_away(applicant));
    Commands commands{Send{Attach{player, applicant}}};
    // A new client has marked nobody, and a classic one cannot be told to.
    if (ctx.world[player].has<Quarry>()) commands.append(Emit{Attack{player}});
    return transaction.run(std::move(commands));
  }
};
TESSERA_COMMAND(EnterOrWait, player)

}  // namespace

TESSERA_SYSTEM(net_logins) {
  auto& lobby = system.service<Lobby>().links;

  system.observe<Applied>(
      [&](const Applied& applied, const Sight&) { lobby.insert(applied.applicant.link.get()); });
  system.on<Applied>([](const Applied& applied, const Context&) -> Commands {
    return {Emit{Fetch{character_shelf(applied.applicant.character.id).key, Login{applied.applicant}}}};
  });
  system.on<Login>([&](const Login& login, const Context& ctx) -> Commands {
    const Applicant& applicant = login.applicant;
    if (!lobby.contains(applicant.link.get())) return {};
    const auto& [id, name, group, start, sex] = applicant.character;
    const Entity player = character_handle(ctx, id);
    Commands commands{LoadCharacter{player, id, name, group, start}};
    if (sex && !ctx.world[player].has<Sex>()) commands.append(Set{player, Sex{*sex}});
    commands.append(JoinAccount{player, applicant.link->peer(), applicant.standing});
    commands.append(EnterOrWait{player, applicant});
    return commands;
  });
  system.on<Refused>([&](const Refused& refused, const Context&) -> Commands {
    const auto* login = refused.cause.get<Login>();
    if (login == nullptr || !lobby.contains(login->applicant.link.get())) return {};
    return {turn_away(login->applicant, refused.reason)};
  });

  const auto leave = [&](const auto& answer, const Sight&) { lobby.erase(answer.applicant.link.get()); };
  system.observe<TurnedAway>(leave);
  system.observe<KeepWaiting>(leave);
  system.observe<Attach>(leave);
  system.observe<Disconnected>([&](const Disconnected& lost, const Sight&) { lobby.erase(lost.link.get()); });
}
