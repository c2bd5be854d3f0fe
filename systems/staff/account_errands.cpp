// What staff do to accounts from within the game: bans and premium time. The work is done off the simulation
// thread, and the actor is told the outcome.
#include "server/prelude.hpp"
#include "systems/accounts/account_desk.hpp"
#include "systems/accounts/names.hpp"
#include "systems/accounts/premium_time.hpp"
#include "systems/sessions/membership.hpp"
#include "systems/sessions/online.hpp"
#include "systems/things/messages.hpp"

namespace {

using BanLength = RangedDuration<1000, std::int64_t{36'500} * 86'400'000>;

// The account that has the character of that name. With no actor, the ban counts as a god's.
struct BanAccount {
  Entity actor;
  std::string name;
  std::optional<BanLength> lasts;  // without it, for good
  std::string reason;
};
TESSERA_REQUEST(BanAccount, actor, name, lasts, reason)

struct BanAddress {
  Entity actor;
  std::string address;  // or a range, or the name of a player who is online
  std::optional<BanLength> lasts;
  std::string reason;
};
TESSERA_REQUEST(BanAddress, actor, address, lasts, reason)

struct UnbanAccount {
  Entity actor;
  std::string name;
};
TESSERA_REQUEST(UnbanAccount, actor, name)

struct UnbanAddress {
  Entity actor;
  std::string address;
};
TESSERA_REQUEST(UnbanAddress, actor, address)

// The newest of those in force.
struct ShowBans {
  Entity actor;
  Ranged<1, 100> count = 20;
};
TESSERA_REQUEST(ShowBans, actor, count)

// To the account of that character, online or not; with 0 days it only shows the time left. It is no part of
// its transaction, so sell premium time with `add_premium`.
struct GrantPremium {
  Entity actor;
  std::string name;
  Ranged<-premium_days_max, premium_days_max> days = 0;
};
TESSERA_REQUEST(GrantPremium, actor, name, days)

struct AccountsChanged {
  static constexpr Traits traits{.audited = true, .sealed = true};
  Entity target;  // who did it
  std::string what;
};
TESSERA_EVENT(AccountsChanged, target, what)

struct ErrandReport {
  std::vector<std::string> lines;
  bool is_change = true;
};

struct AccountErrandDone {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity actor;
  Result<ErrandReport> report;
  std::int64_t revision = 0;
};
TESSERA_EVENT(AccountErrandDone, actor)

using AccountErrand = std::function<Result<ErrandReport>(AccountStore&)>;

Task run_errand(AccountDesk desk, Entity actor, AccountErrand errand) {
  const auto work = [desk = std::move(desk), actor, errand = std::move(errand)] {
    AccountErrandDone done{actor, desk.use(errand)};
    done.revision = desk.use([](AccountStore& store) { return store.revision(); }).value_or(0);
    return done;
  };
  const AccountErrandDone done = co_await offload(work);
  co_yield done;
}

std::string as_sentence(const Error& error) {
  std::string text = upper_case(error.message.substr(0, 1)) + error.message.substr(1);
  return text.ends_with('.') ? text : text + ".";
}

BanAuthor author_of(const Context& ctx, Entity actor) {
  const View staff = ctx.world[actor];
  if (!staff) return {"a script", true, ctx.now};
  return {staff.get_or<Name>().text, staff.get_or(Staff{Group::player}).group == Group::god, ctx.now};
}

Result<BanTerms> terms_of(const auto& ban, Time now) {
  return parse_ban_reason(ban.reason).map([&](const std::string& reason) {
    return BanTerms{ban.lasts ? std::optional(now + ban.lasts->value) : std::nullopt, reason};
  });
}

// Staff are not told an account's name, which is half of its login.
BanSubject subject_of(const Account& account, const std::string& character) {
  return {account.id, std::nullopt, "the account of " + character};
}

Result<ErrandReport> impose(AccountStore& store, const BanSubject& subject, const BanTerms& terms,
                            const BanAuthor& author) {
  return store.ban(subject, terms, author).map([&] {
    return ErrandReport{{fmt::format("Banned {} {}", subject.words, in_words(terms))}};
  });
}

Result<ErrandReport> pardon(AccountStore& store, const BanSubject& subject, const BanAuthor& author) {
  return store.lift_ban(subject, author).map([&] {
    return ErrandReport{{fmt::format("Lifted the ban on {}.", subject.words)}};
  });
}

Result<> check_may_ban(const Account& account, std::int64_t own_character, const BanAuthor& author) {
  for (const CharacterEntry& character : account.characters) {
    if (character.id == own_character) return fail("you cannot ban yourself");
    if (character.group == Group::god && !author.is_god) return fail("only a god can do that to a god");
  }
  return {};
}

Result<Network> network_named(const World& world, const std::string& text) {
  auto network = parse_network(text);
  if (network) return network;
  if (const auto* seen = player_named(world, text).get<SignedIn>()) return household_of(seen->address);
  if (text.find_first_of(".:/") != std::string::npos) return network;
  return fail("nobody called {} is online", text);
}

ErrandReport listing(const std::vector<StoredBan>& bans, std::size_t count) {
  ErrandReport report{{fmt::format("Bans in force on accounts and addresses: {}.", bans.size())}, false};
  for (const StoredBan& ban : std::span(bans).first(std::min(count, bans.size()))) {
    const std::string account =
        ban.character.empty() ? "An account without characters" : "The account of " + ban.character;
    report.lines.push_back(fmt::format("{}, by {}, {}", ban.network.empty() ? account : ban.network,
                                       ban.author.name, in_words(ban.terms)));
  }
  return report;
}

Result<ErrandReport> grant_days(AccountStore& store, const GrantPremium& grant, const BanAuthor& author) {
  const auto standing = account_of_character(store, grant.name).and_then([&](const Account& account) {
    return grant.days == 0 ? Result<AccountStanding>(account.standing)
                           : store.change_premium(account.id, {grant.days.value, author.name, author.at});
  });
  if (!standing) return tl::unexpected(standing.error());
  const std::string change = grant.days == 0 ? "" : fmt::format(" ({:+})", grant.days.value);
  return ErrandReport{{fmt::format("The account of {} has {}{}.", grant.name,
                                   premium_in_words(standing->premium_until, author.at), change)},
                      grant.days != 0};
}

}  // namespace

TESSERA_SYSTEM(account_errands) {
  const auto& desk = system.service<AccountDesk>(system.all_settings());
  const auto start = [&desk](Entity actor, AccountErrand errand) -> Commands {
    return {Launch{run_errand(desk, actor, std::move(errand))}};
  };

  system.fallback<BanAccount>([start](const BanAccount& ban, const Context& ctx) -> Commands {
    const auto terms = terms_of(ban, ctx.now);
    if (!terms) return refuse(as_sentence(terms.error()));
    return start(ban.actor, [name = ban.name, terms = *terms, author = author_of(ctx, ban.actor),
                             own = ctx.world[ban.actor].get_or<Character>().id](AccountStore& store) {
      return account_of_character(store, name).and_then([&](const Account& account) {
        return check_may_ban(account, own, author).and_then([&] {
          return impose(store, subject_of(account, name), terms, author);
        });
      });
    });
  });

  system.fallback<BanAddress>([start](const BanAddress& ban, const Context& ctx) -> Commands {
    const auto terms = terms_of(ban, ctx.now);
    if (!terms) return refuse(as_sentence(terms.error()));
    const BanAuthor author = author_of(ctx, ban.actor);
    if (!author.is_god && player_named(ctx.world, ban.address).get_or<Staff>().group == Group::god)
      return refuse("Only a god can do that to a god.");
    const auto network = network_named(ctx.world, ban.address);
    if (!network) return refuse(as_sentence(network.error()));
    const auto own = parse_network(ctx.world[ban.actor].get_or<SignedIn>().address);
    if (own && network->contains(*own)) return refuse("You cannot ban your own address.");
    return start(ban.actor, [subject = BanSubject{0, *network, network->text}, terms = *terms,
                             author](AccountStore& store) { return impose(store, subject, terms, author); });
  });

  system.fallback<UnbanAccount>([start](const UnbanAccount& unban, const Context& ctx) {
    return start(unban.actor, [name = unban.name, author = author_of(ctx, unban.actor)](AccountStore& store) {
      return account_of_character(store, name).and_then([&](const Account& account) {
        return pardon(store, subject_of(account, name), author);
      });
    });
  });

  system.fallback<UnbanAddress>([start](const UnbanAddress& unban, const Context& ctx) -> Commands {
    const auto network = parse_network(unban.address);
    if (!network) return refuse(as_sentence(network.error()));
    return start(unban.actor,
                 [subject = BanSubject{0, *network, network->text}, author = author_of(ctx, unban.actor)](
                     AccountStore& store) { return pardon(store, subject, author); });
  });

  system.fallback<ShowBans>([start](const ShowBans& show, const Context& ctx) {
    return start(show.actor, [count = static_cast<std::size_t>(show.count.value),
                              now = ctx.now](AccountStore& store) {
      return store.bans(now).map([&](const std::vector<StoredBan>& bans) { return listing(bans, count); });
    });
  });

  system.fallback<GrantPremium>([start](const GrantPremium& grant, const Context& ctx) {
    return start(grant.actor, [grant, author = author_of(ctx, grant.actor)](AccountStore& store) {
      return grant_days(store, grant, author);
    });
  });

  system.on<AccountErrandDone>([](const AccountErrandDone& done, const Context& ctx) -> Commands {
    if (!done.report) {
      log::info("{} could not change the accounts: {}", author_of(ctx, done.actor).name,
                done.report.error().message);
      return {Send{Notice{done.actor, as_sentence(done.report.error()), NoticeKind::failure}}};
    }
    Commands commands;
    for (const std::string& line : done.report->lines) commands.append(Send{Notice{done.actor, line}});
    if (!done.report->is_change) return commands;
    const Entity author = ctx.world[done.actor] ? done.actor : ctx.world.root().handle();
    commands.append(Send{AccountsChanged{author, done.report->lines.front()}});
    commands.append(Emit{AccountsRevised{done.revision}});
    return commands;
  });
}
