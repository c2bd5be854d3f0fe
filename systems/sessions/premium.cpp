// A character is premium while its account has time left, or while premium is free.
#include "systems/sessions/premium.hpp"

#include "server/prelude.hpp"
#include "systems/accounts/premium_time.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/messages.hpp"

namespace {

// Its Premium is this rule's to take away. One that its prefab or a script gave it is not.
struct PremiumByAccount {
  static constexpr Traits traits{.sealed = true};
};
TESSERA_ATTRIBUTE(PremiumByAccount)

struct PremiumMayBeOver {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity target;
};
TESSERA_EVENT(PremiumMayBeOver, target)

Commands renew_premium(const View& character) {
  return {ShowPremium{character, character.get_or<PremiumTime>().until}};
}

}  // namespace

Result<> ShowPremium::run(Transaction& transaction) const {
  const Context& ctx = transaction.context();
  const View self = ctx.world[character];
  const bool has_time = until > ctx.now, is_online = self.place().is_tile();
  const bool is_due = has_time || ctx.settings<PremiumSettings>().free;
  Commands commands;
  if (self.has<PremiumTime>()) commands.append(Unschedule<PremiumMayBeOver>{self});
  if (has_time) {
    commands.append(Set{self, PremiumTime{until}});
    // Timers stand still in a pause, and the calendar does not.
    if (is_online)
      commands.append(Schedule{self, std::min<Duration>(until - ctx.now, 10min), PremiumMayBeOver{self}});
  } else if (self.has<PremiumTime>()) {
    commands.append(Unset<PremiumTime>{self});
  }
  if (is_due && !self.has<Premium>()) {
    commands.append(Set{self, Premium{}});
    commands.append(Set{self, PremiumByAccount{}});
  } else if (!is_due && self.has<PremiumByAccount>()) {
    commands.append(Revert{self, &type_of<Premium>()});
    commands.append(Unset<PremiumByAccount>{self});
    if (is_online) commands.append(Send{Notice{self, "Your premium time has run out.", NoticeKind::event}});
  }
  return transaction.run(std::move(commands));
}

TESSERA_SYSTEM(premium) {
  system.after<LogIn>([](const LogIn& login, const Outcome& outcome, const Context& ctx) {
    return outcome ? renew_premium(ctx.world[login.actor]) : Commands();
  });
  system.on<PremiumMayBeOver>(
      [](const PremiumMayBeOver& due, const Context& ctx) { return renew_premium(ctx.world[due.target]); });
}
