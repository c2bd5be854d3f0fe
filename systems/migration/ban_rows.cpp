// Bans on accounts and on addresses, those that have ended included.
#include <arpa/inet.h>

#include "systems/accounts/bans.hpp"
#include "systems/migration/migration.hpp"

namespace tessera::migration {
namespace {

Result<Network> network_of(std::string_view bytes) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  if ((bytes.size() != 4 && bytes.size() != 16) ||
      inet_ntop(bytes.size() == 4 ? AF_INET : AF_INET6, bytes.data(), text.data(), text.size()) == nullptr)
    return fail("no address");
  return parse_network(text.data());
}

void add_ban(Migration& migration, const BanSubject& subject, const OldRow& row, std::optional<Time> ends) {
  std::string reason = row.text("reason");
  std::ranges::replace_if(
      reason, [](unsigned char byte) { return byte < ' '; }, ' ');
  const auto parsed = parse_ban_reason(reason);
  if (!parsed) migration.report.lose("reasons of bans", subject.words + ": " + parsed.error().message);
  const NewPlayer* author = migration.player(row.number("banned_by"));
  const Network network = subject.network.value_or(Network());
  migration.world.run(
      "INSERT INTO bans (account_id, network, first_key, last_key, ends_at, reason, given_at, given_by, "
      "by_god)"
      " VALUES (nullif(?, 0), nullif(?, ''), nullif(?, ''), nullif(?, ''), ?, ?, ?, ?, ?)",
      {subject.account, network.text, network.first, network.last,
       ends ? sqlite::Parameter(ends->time_since_epoch().count()) : nullptr, parsed.value_or(""),
       row.time("banned_at").time_since_epoch().count(), author != nullptr ? author->name : "TFS",
       std::int64_t{author == nullptr || author->group == Group::god ? 1 : 0}});
  migration.report.count(!ends || *ends > migration.now ? "bans in force" : "bans that have ended");
}

// TFS has 0 for a ban without an end, and some web sites write -1.
std::optional<Time> end_of_ban(const OldRow& row) {
  return row.number("expires_at") > 0 ? std::optional(row.time("expires_at")) : std::nullopt;
}

}  // namespace

void bring_bans(Migration& migration) {
  for (const auto& [id, account] : migration.accounts) {
    const BanSubject subject{.account = id, .words = account.name};
    for (const OldRow& row : migration.old.rows("account_ban_history", id))
      add_ban(migration, subject, row, std::min(row.time("expired_at"), migration.now));
    for (const OldRow& row : migration.old.rows("account_bans", id))
      add_ban(migration, subject, row, end_of_ban(row));
  }
  for (const std::int64_t given : migration.old.keys("ip_bans")) {
    for (const OldRow& row : migration.old.rows("ip_bans", given)) {
      if (const auto network = network_of(row.bytes("ip"))) {
        add_ban(migration, {.network = *network, .words = network->text}, row, end_of_ban(row));
      } else {
        migration.report.lose("bans on what is no address", fmt::format("banned_at {}", given));
      }
    }
  }
}

}  // namespace tessera::migration
