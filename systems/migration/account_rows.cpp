// Accounts, with the names of their characters, their VIP lists and their storage values.
#include "server/base/text.hpp"
#include "systems/accounts/names.hpp"
#include "systems/friends/friends.hpp"
#include "systems/migration/migration.hpp"
#include "systems/things/script_values.hpp"

namespace tessera::migration {
namespace {

void bring_friends(Migration& migration, std::int64_t account) {
  Thing list{entity(friends_shelf(account))};
  std::set<std::int64_t> listed;
  for (const OldRow& row : migration.old.rows("account_viplist", account)) {
    const std::int64_t id = row.number("player_id");
    const NewPlayer* player = migration.player(id);
    if (player == nullptr) {
      migration.report.lose("VIP entries of characters that do not come along",
                            fmt::format("character {} on the list of account {}", id, account));
    } else if (listed.insert(id).second) {
      const auto icon = static_cast<std::uint8_t>(row.number("icon", 0, UINT8_MAX));
      list.contents.push_back(
          {entity(Friend{id, player->name, row.text("description"), icon, row.number("notify") != 0})});
    }
  }
  migration.report.count("VIP entries", std::ssize(list.contents));
  if (!list.contents.empty()) migration.world.add(list);
}

}  // namespace

void bring_accounts(Migration& migration) {
  migration.report.count("accounts", std::ssize(migration.accounts));
  migration.report.count("characters", std::ssize(migration.players));
  ScriptValues stored;
  for (const auto& [id, account] : migration.accounts) {
    migration.world.run(
        "INSERT INTO accounts (id, name, name_key, password_hash, premium_until) VALUES (?, ?, ?, ?, ?)",
        {id, account.name, lower_case(account.name), account.hash,
         account.premium_until.time_since_epoch().count()});
    migration.report.count("accounts with premium time", account.premium_until > migration.now ? 1 : 0);
    bring_friends(migration, id);
    for (const OldRow& row : migration.old.rows("account_storage", id)) {
      stored.numbers.push_back(
          {fmt::format("account:{}:{}", id, row.number("key")), static_cast<double>(row.number("value"))});
    }
  }
  migration.report.count("storage values", std::ssize(stored.numbers));
  if (!stored.numbers.empty()) migration.root.set(std::move(stored));
  for (const auto& [id, player] : migration.players) {
    migration.world.run(
        "INSERT INTO characters (id, account_id, name, name_key, group_name) VALUES (?, ?, ?, ?, ?)",
        {id, player.account, player.name, lower_case(player.name), group_name(player.group)});
  }
}

}  // namespace tessera::migration
