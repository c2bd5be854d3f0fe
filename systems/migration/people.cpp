// Which accounts and characters come along.
#include "server/base/text.hpp"
#include "systems/accounts/names.hpp"
#include "systems/migration/migration.hpp"

namespace tessera::migration {
namespace {

// `taken` has the names so far, in lower case.
Result<std::string> free_name(Result<std::string> name, std::int64_t id, std::set<std::string>& taken) {
  if (id < 1 || id > UINT32_MAX) return fail("its id is not from 1 to {}", UINT32_MAX);
  if (name && !taken.insert(lower_case(*name)).second)
    return fail("an older one is called {} too", in_quotes(*name));
  return name;
}

// Before TFS 1.4 it is a count of days, which were left on `lastday`.
Time premium_end(const OldRow& account, Time now) {
  constexpr int days_max = 36'500;
  const int days = account.number("premdays", 0, days_max);
  const Time from = account.number("lastday") > 0 ? account.time("lastday") : now;
  const Time end = std::max(account.time("premium_ends_at"), days > 0 ? from + 24h * days : Time());
  return end > now ? end : Time();
}

// TFS lets nobody in with an empty password.
bool is_usable_sha1(const std::string& digits) {
  return digits.size() == 40 && digits.find_first_not_of("0123456789abcdef") == std::string::npos &&
         digits != "da39a3ee5e6b4b0d3255bfef95601890afd80709";
}

void choose_accounts(Migration& migration) {
  std::set<std::string> taken;
  for (const std::int64_t id : migration.old.keys("accounts")) {
    const OldRow row = migration.old.rows("accounts", id).front();
    const auto name = free_name(parse_account_name(row.text("name")), id, taken);
    if (!name) {
      migration.report.lose("accounts, with their characters",
                            fmt::format("id {}: {}", id, name.error().message));
      continue;
    }
    std::string sha1 = lower_case(trim(row.text("password")));
    if (!is_usable_sha1(sha1)) {
      migration.report.lose("passwords that are empty or no SHA-1; set them with `tessera account password`",
                            *name);
      sha1.clear();
    }
    if (!row.bytes("secret").empty())
      migration.report.lose("authenticator secrets; the password alone opens these accounts", *name);
    migration.accounts[id] = {.name = *name,
                              .sha1 = std::move(sha1),
                              .type = row.number("type"),
                              .premium_until = premium_end(row, migration.now)};
  }
}

// Before TFS 1.4, which added the community manager, a god's type was one lower.
void renumber_gods(Migration& migration) {
  for (const auto& [id, account] : migration.accounts) {
    const bool is_of_1_4 = migration.old.rows("accounts", id).front().number("premium_ends_at") != -1;
    if (is_of_1_4 || account.type >= god_account_type) return;
  }
  for (auto& [id, account] : migration.accounts) {
    if (account.type != god_account_type - 1) continue;
    account.type = god_account_type;
    migration.report.change("accounts of type 5, which is a god's before TFS 1.4, have type 6", account.name);
  }
}

void choose_players(Migration& migration) {
  std::set<std::string> taken;
  for (const std::int64_t id : migration.old.keys("players")) {
    const OldRow row = migration.old.rows("players", id).front();
    const auto account = migration.accounts.find(row.number("account_id"));
    if (account == migration.accounts.end()) {
      migration.report.lose("characters without an account", row.text("name"));
    } else if (row.number("deletion") != 0 && row.time("deletion") < migration.now) {
      migration.report.lose("characters whose day of deletion has passed", row.text("name"));
    } else if (const auto name = free_name(parse_character_name(row.text("name")), id, taken); !name) {
      migration.report.lose("characters", fmt::format("id {}: {}", id, name.error().message));
    } else {
      const std::int64_t old_group = row.number("group_id");
      const Group group = migration.numbers.group(old_group, account->second.type);
      if (group != Group::player)
        migration.report.change("staff",
                                fmt::format("{} of group {} is a {}", *name, old_group, group_name(group)));
      if (old_group != 1 && !migration.numbers.has_access.contains(old_group))
        migration.report.change("characters of a group that XML/groups.xml lacks are players", *name);
      migration.players[id] = {*name, account->first, group, migration.world.reserve()};
    }
  }
}

void report_ownerless_rows(Migration& migration) {
  for (const OldTable& table : old_schema()) {
    const std::string key = table.columns.empty() ? "" : table.columns.front().name;
    if (key != "player_id" && key != "account_id") continue;
    for (const std::int64_t id : migration.old.keys(table.name)) {
      if (key == "player_id" ? migration.players.contains(id) : migration.accounts.contains(id)) continue;
      migration.report.lose(
          "rows of characters or accounts that do not come along",
          fmt::format("{}: {} with {} {}", table.name, migration.old.rows(table.name, id).size(), key, id));
    }
  }
}

}  // namespace

void choose_people(Migration& migration) {
  choose_accounts(migration);
  renumber_gods(migration);
  choose_players(migration);
  report_ownerless_rows(migration);
}

}  // namespace tessera::migration
