// `tessera account premium`, `ban`, `unban` and `bans`.
#include "server/base/calendar.hpp"
#include "server/base/text.hpp"
#include "systems/accounts/command_line.hpp"
#include "systems/accounts/names.hpp"
#include "systems/accounts/premium_time.hpp"

namespace tessera {
namespace {

BanAuthor the_operator() {
  return {"the command line", true, std::chrono::floor<Duration>(std::chrono::system_clock::now())};
}

// An account by its name or by --character.
Result<Account> named_account(const Invocation& invocation, AccountStore& store) {
  const auto name = invocation.value("NAME"), character = invocation.value("--character");
  if (name.has_value() == character.has_value())
    return fail("name the account once: by its NAME, or with --character.");
  if (character) return account_of_character(store, *character);
  auto account = existing_account(store, *name);
  if (!account && account_of_character(store, *name))
    return fail("{} is a character, and no account. Name it with --character.", in_quotes(*name));
  return account;
}

Result<BanSubject> named_subject(const Invocation& invocation, AccountStore& store) {
  const auto address = invocation.value("--address");
  if (address.has_value() == (invocation.has("NAME") || invocation.has("--character")))
    return fail("name one of: an account's NAME, --character or --address.");
  if (address) {
    return parse_network(*address).map([](const Network& network) {
      return BanSubject{0, network, network.text};
    });
  }
  const auto account = named_account(invocation, store);
  if (account) return BanSubject{account->id, std::nullopt, fmt::format("the account \"{}\"", account->name)};
  if (const auto name = invocation.value("NAME"); name && parse_network(*name))
    return fail("{} is an address, and no account. Name it with --address.", in_quotes(*name));
  return tl::unexpected(account.error());
}

Result<BanTerms> named_terms(const Invocation& invocation, Time now) {
  const auto reason = parse_ban_reason(invocation.value("--reason").value_or(""));
  if (!reason) return tl::unexpected(reason.error());
  const auto length = invocation.value("--for"), end = invocation.value("--until");
  if (length && end) return fail("give --for or --until, not both.");
  if (end) {
    const auto time = parse_time(*end, now);
    if (!time) return fail("--until is {}, which is no time, as \"2031-04-09 17:05\".", in_quotes(*end));
    if (*time <= now) return fail("--until is {}, which is past.", to_the_minute(*time));
    return BanTerms{*time, *reason};
  }
  if (!length || lower_case(*length) == "forever") return BanTerms{std::nullopt, *reason};
  Faults faults;
  const auto lasts = Reading(faults, "--for").duration(Value::of_text(*length), 1s, Duration::max());
  if (!lasts)
    return fail("--for is {}, which is no length of time, as 30m, 12h, 7d or forever.", in_quotes(*length));
  return BanTerms{now + *lasts, *reason};
}

Result<> give_ban(const Invocation& invocation, AccountStore& store) {
  const BanAuthor author = the_operator();
  const auto subject = named_subject(invocation, store);
  if (!subject) return tl::unexpected(subject.error());
  const auto terms = named_terms(invocation, author.at);
  if (!terms) return tl::unexpected(terms.error());
  return store.ban(*subject, *terms, author).map([&] {
    fmt::print("Banned {} {}\n", subject->words, in_words(*terms));
  });
}

Result<> take_ban_back(const Invocation& invocation, AccountStore& store) {
  const auto subject = named_subject(invocation, store);
  if (!subject) return tl::unexpected(subject.error());
  const BanAuthor author = the_operator();
  if (const auto lifted = store.lift_ban(*subject, author); !lifted)
    return fail("{}. `tessera account bans` shows those in force.", lifted.error().message);
  fmt::print("Lifted the ban on {}.\n", subject->words);
  return {};
}

Result<> list_bans(const Invocation& invocation, AccountStore& store) {
  const auto bans = store.bans(invocation.has("--all") ? std::nullopt : std::optional(the_operator().at));
  if (!bans) return tl::unexpected(bans.error());
  TextTable table{{"account", "address", "given", "by", "ends", "lifted", "reason"}};
  table.reserve(bans->size() + 1);
  for (const StoredBan& ban : *bans) {
    const std::string lifted = ban.lifted ? to_the_minute(ban.lifted->at) + " by " + ban.lifted->name : "";
    table.push_back({printable(ban.account), printable(ban.network), to_the_minute(ban.author.at),
                     printable(ban.author.name), ban.terms.ends ? to_the_minute(*ban.terms.ends) : "never",
                     printable(lifted), printable(ban.terms.reason)});
  }
  return print_table(table, invocation);
}

// Less than 0 to take some; 0 if neither is asked for.
Result<std::int64_t> named_days(const Invocation& invocation) {
  if (invocation.has("--add") && invocation.has("--take")) return fail("give --add or --take, not both.");
  const std::string option = invocation.has("--take") ? "--take" : "--add";
  const auto given = invocation.value(option);
  if (!given) return 0;
  const std::int64_t days = parse_integer(*given).value_or(0);
  if (days < 1 || days > premium_days_max)
    return fail("{} is {}, which is no number of days from 1 to {}.", option, in_quotes(*given),
                premium_days_max);
  return invocation.has("--take") ? -days : days;
}

Result<> print_premium_history(const Invocation& invocation, AccountStore& store, const Account& account) {
  const auto changes = store.premium_changes(account.id);
  if (!changes) return tl::unexpected(changes.error());
  TextTable table{{"given", "days", "by"}};
  table.reserve(changes->size() + 1);
  for (const PremiumChange& change : *changes)
    table.push_back({to_the_minute(change.at), fmt::format("{:+}", change.days), printable(change.by)});
  return print_table(table, invocation);
}

Result<> change_premium_time(const Invocation& invocation, AccountStore& store) {
  const auto account = named_account(invocation, store);
  if (!account) return tl::unexpected(account.error());
  const auto days = named_days(invocation);
  if (!days) return tl::unexpected(days.error());
  const BanAuthor author = the_operator();
  const Result<AccountStanding> standing =
      *days != 0 ? store.change_premium(account->id, {*days, author.name, author.at})
                 : Result<AccountStanding>(account->standing);
  if (!standing) return tl::unexpected(standing.error());
  fmt::print("The account \"{}\" has {}.\n", account->name,
             premium_in_words(standing->premium_until, author.at));
  return invocation.has("--history") ? print_premium_history(invocation, store, *account) : Result<>();
}

template <Result<> (*run)(const Invocation&, AccountStore&)>
Result<> with_store(const Invocation& invocation) {
  return invocation.load_settings().and_then(open_existing_account_store).and_then([&](const auto& store) {
    return run(invocation, *store);
  });
}

std::vector<Option> naming_an_account(std::initializer_list<Option> more) {
  std::vector<Option> options{
      {"NAME", "The account's name"},
      {.name = "--character", .help = "The account that has this character", .placeholder = "NAME"}};
  options.insert(options.end(), more);
  options.push_back(store_option());
  return options;
}

Option address_option() {
  return {
      .name = "--address", .help = "An IP address, or a range as 203.0.113.0/24", .placeholder = "ADDRESS"};
}

}  // namespace

TESSERA_SUBCOMMAND(
    account_premium, .name = "account premium", .help = "Show, add or take an account's premium time",
    .options = naming_an_account({{.name = "--add", .help = "Days to add", .placeholder = "DAYS"},
                                  {.name = "--take", .help = "Days to take", .placeholder = "DAYS"},
                                  {"--history", "List each change too", Option::Kind::flag}}),
    .run = with_store<change_premium_time>);

TESSERA_SUBCOMMAND(
    account_ban, .name = "account ban", .help = "Keep an account or an address out",
    .options = naming_an_account(
        {address_option(),
         {.name = "--for", .help = "As 30m, 12h or 7d (default: forever)", .placeholder = "LENGTH"},
         {.name = "--until", .help = "As \"2031-04-09 17:05\"", .placeholder = "TIME"},
         {"--reason", "What the player is told"}}),
    .run = with_store<give_ban>);

TESSERA_SUBCOMMAND(account_unban, .name = "account unban", .help = "Lift the ban on an account or an address",
                   .options = naming_an_account({address_option()}), .run = with_store<take_ban_back>);

TESSERA_SUBCOMMAND(account_bans, .name = "account bans", .help = "List the bans in force",
                   .options = {{"--all", "Also those that have ended or been lifted", Option::Kind::flag},
                               {"--csv", "As CSV", Option::Kind::flag},
                               store_option()},
                   .run = with_store<list_bans>);

}  // namespace tessera
