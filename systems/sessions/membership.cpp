// Those who are online follow their accounts, whichever program changes them: a ban puts them out, and
// premium time comes and goes.
#include "systems/sessions/membership.hpp"

#include "server/prelude.hpp"
#include "server/tasks/pool.hpp"
#include "systems/accounts/account_desk.hpp"
#include "systems/sessions/online.hpp"
#include "systems/sessions/premium.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/messages.hpp"

namespace {

struct MembershipSettings {
  RangedDuration<10, 3'600'000> poll_interval = 1s;  // between looks at what other programs have changed
};
TESSERA_SETTINGS(MembershipSettings, poll_interval)

struct MemberReview {
  Entity character;
  std::string address;
  AccountStanding standing;
  std::optional<StoredBan> ban;
};

struct MembersReviewed {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::vector<MemberReview> all;
};
TESSERA_EVENT(MembersReviewed)

struct LatestRevision {
  std::int64_t number = 0;
};

Result<std::vector<MemberReview>> read_members(AccountStore& store, std::vector<MemberReview> members,
                                               Time now) {
  for (MemberReview& member : members) {
    const auto standing = store.standing_of(member.standing.account);
    if (!standing) return tl::unexpected(standing.error());
    const auto ban = store.ban_on(standing->account, member.address, now);
    if (!ban) return tl::unexpected(ban.error());
    member.standing = *standing;
    member.ban = *ban;
  }
  return members;
}

Task review_members(AccountDesk desk, std::vector<MemberReview> members, Time now) {
  const auto work = [desk = std::move(desk), members = std::move(members), now] {
    return desk.use([&](AccountStore& store) { return read_members(store, members, now); });
  };
  auto read = co_await offload(work);
  if (!read) co_return log::error("the accounts of those online cannot be read: {}", read.error().message);
  const MembersReviewed reviewed{std::move(*read)};
  co_yield reviewed;
}

Commands start_review(const AccountDesk& desk, const std::vector<Entity>& players, const Context& ctx) {
  std::vector<MemberReview> members;
  for (const Entity player : players) {
    if (const auto* seen = ctx.world[player].get<SignedIn>())
      members.push_back({player, seen->address, {account_key(ctx.world[player])}});
  }
  return members.empty() ? Commands() : Commands{Launch{review_members(desk, std::move(members), ctx.now)}};
}

Task poll_accounts(AccountDesk desk, Duration interval) {
  const auto read = [desk = std::move(desk)]() -> Result<std::int64_t> {
    if (!desk.has_accounts()) return 0;
    return desk.use([](AccountStore& store) { return store.revision(); });
  };
  std::int64_t known = 0;
  for (bool was_readable = true;;) {
    co_await sleep(interval);
    const auto revision = co_await offload(read);
    if (!revision && was_readable) log::warning("the accounts cannot be read: {}", revision.error().message);
    was_readable = revision.has_value();
    if (!revision) known = -1;  // the last review may have failed too
    if (!revision || *revision == known) continue;
    known = *revision;
    co_yield AccountsRevised{known};
  }
}

void follow_account(const World& world, const MemberReview& member, Commands& commands) {
  const View player = world[member.character];
  const auto* seen = player.get<SignedIn>();
  if (seen == nullptr || !player.place().is_tile()) return;
  // It may have been taken over from elsewhere meanwhile, and that login has had its own check.
  if (member.ban && seen->address == member.address) {
    log::info("{} is put out: {}", player.get_or<Name>().text, ban_notice(*member.ban));
    commands.append(Send{Notice{player, ban_notice(*member.ban), NoticeKind::warning}});
    commands.append(Emit{LogOut{player, true}});
  }
  const AccountStanding& standing = member.standing;
  if (standing.revision < seen->revision || has_premium_orders(world, standing.account)) return;
  commands.append(Set{player, SignedIn{seen->address, standing.revision}});
  if (standing.premium_until != player.get_or<PremiumTime>().until)
    commands.append(ShowPremium{player, standing.premium_until});
}

}  // namespace

Result<> JoinAccount::run(Transaction& transaction) const {
  const World& world = transaction.world();
  if (standing.account == 0) return {};
  const bool is_behind = has_premium_orders(world, standing.account);
  const Time until = is_behind ? world[character].get_or<PremiumTime>().until : standing.premium_until;
  return transaction.run({Set{character, OfAccount{standing.account}},
                          Set{character, SignedIn{address, standing.revision}},
                          ShowPremium{character, until}});
}

TESSERA_SYSTEM(membership) {
  const auto& desk = system.service<AccountDesk>(system.all_settings());
  auto& latest = system.service<LatestRevision>();

  system.on_serve([&desk, interval = system.settings<MembershipSettings>().poll_interval.value](
                      TaskPool& tasks) -> Result<> {
    tasks.launch(poll_accounts(desk, interval), "membership", tasks.next_lane());
    return {};
  });

  system.observe<AccountsRevised>([&latest](const AccountsRevised& revised, const Sight&) {
    latest.number = std::max(latest.number, revised.revision);
  });
  system.on<AccountsRevised>([&desk](const AccountsRevised&, const Context& ctx) {
    return start_review(desk, players_online(ctx.world), ctx);
  });

  // The accounts may have changed between the check of its password and now.
  system.after<LogIn, SignedIn>(
      [&](const LogIn& login, const SignedIn& seen, const Outcome& outcome, const Context& ctx) {
        return outcome && seen.revision < latest.number ? start_review(desk, {login.actor}, ctx) : Commands();
      });

  system.on<MembersReviewed>([](const MembersReviewed& reviewed, const Context& ctx) {
    Commands commands;
    for (const MemberReview& member : reviewed.all) follow_account(ctx.world, member, commands);
    return commands;
  });
}
