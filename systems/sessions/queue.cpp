// When the world is full, logins wait in line, premium ones first. Staff, a takeover and a return from death
// need no place.
#include "systems/sessions/queue.hpp"

#include "server/prelude.hpp"
#include "systems/death/death.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/sessions/membership.hpp"
#include "systems/sessions/online.hpp"
#include "systems/sessions/session.hpp"

namespace {

struct QueueSettings {
  Ranged<0, 1'000'000> players_max = 0;  // 0 is no limit
  Ranged<0, 10'000> waiting_max = 1000;
  RangedDuration<1000, 120'000> retry = 5s;  // for each five places
  RangedDuration<1000, 3'600'000> grace = 15s;
  RangedDuration<0, 3'600'000> after_death = 5min;
};
TESSERA_SETTINGS(QueueSettings, players_max, waiting_max, retry, grace, after_death)

// It has died, and may come back once without waiting.
struct PlaceKept {
  Time until;
};
TESSERA_ATTRIBUTE(PlaceKept, until)

struct Waiter {
  std::int64_t account = 0;  // which holds one place, however many characters it has
  bool is_preferred = false;
  Time expires;
};

// Like connections, it ends with the server. The preferred come first.
struct LoginQueue {
  std::vector<Waiter> all;
};

// One whose premium has changed since it joined starts again.
int waiters_ahead(const LoginQueue& queue, std::int64_t account, bool is_preferred, Time now) {
  int ahead = 0;
  for (const Waiter& waiter : queue.all) {
    if (waiter.expires <= now) continue;
    if (waiter.account == account ? waiter.is_preferred == is_preferred
                                  : is_preferred && !waiter.is_preferred)
      break;
    if (waiter.account != account) ++ahead;
  }
  return ahead;
}

void keep_place(LoginQueue& queue, const Waiter& waiter, std::size_t size_max, Time now) {
  std::vector<Waiter>& all = queue.all;
  std::erase_if(all, [&](const Waiter& other) {
    return other.expires <= now ||
           (other.account == waiter.account && other.is_preferred != waiter.is_preferred);
  });
  if (const auto own = std::ranges::find(all, waiter.account, &Waiter::account); own != all.end()) {
    own->expires = waiter.expires;
    return;
  }
  all.insert(waiter.is_preferred ? std::ranges::find(all, false, &Waiter::is_preferred) : all.end(), waiter);
  if (all.size() > size_max) all.pop_back();
}

}  // namespace

TESSERA_SYSTEM(login_queue) {
  const auto& rules = system.settings<QueueSettings>();
  auto& queue = system.service<LoginQueue>();
  if (rules.players_max == 0) return;

  system.before<ClaimPlace>([&](ClaimPlace& claim, const Context& ctx) -> Verdict {
    const View character = ctx.world[claim.actor];
    if (claim.is_exempt || is_staff(character) || character.place().is_tile() ||
        ctx.now < character.get_or<PlaceKept>().until)
      return allow;
    claim.is_preferred = claim.is_preferred || character.has<Premium>();
    const int ahead = waiters_ahead(queue, account_key(character), claim.is_preferred, ctx.now);
    if (std::ssize(players_online(ctx.world)) + ahead < rules.players_max.value) return allow;
    if (ahead >= rules.waiting_max) return refuse("Too many players are online. Please try again later.");
    claim.place = ahead + 1;
    claim.retry_after = std::min(rules.retry.value * (1 + ahead / 5), decltype(rules.retry)::longest);
    return allow;
  });

  system.observe<Queued>([&](const Queued& queued, const Sight& sight) {
    const Time expires = sight.now + queued.retry_after + rules.grace.value;
    keep_place(queue, {account_key(sight.world[queued.actor]), queued.is_preferred, expires},
               static_cast<std::size_t>(rules.waiting_max.value), sight.now);
  });
  system.observe<Changed<Offline>>([&](const Changed<Offline>& change, const Sight& sight) {
    if (change.after != nullptr) return;
    const std::int64_t account = account_key(sight.world[change.target]);
    std::erase_if(queue.all, [&](const Waiter& waiter) { return waiter.account == account; });
  });

  system.on<Died, Character>([&](const Died& died, const Context& ctx) -> Commands {
    return {Set{died.target, PlaceKept{ctx.now + rules.after_death.value}}};
  });
  system.after<LogIn, PlaceKept>([](const LogIn& login, const Outcome& outcome, const Context&) {
    return outcome ? Commands{Unset<PlaceKept>{login.actor}} : Commands();
  });
}
