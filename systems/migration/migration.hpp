// What the steps of an import share, and the steps in their order. Accounts, characters and guilds keep their
// ids, since scripts and web sites know them by those.
#pragma once

#include "systems/migration/new_world.hpp"
#include "systems/migration/old_database.hpp"
#include "systems/migration/pack_numbers.hpp"

namespace tessera::migration {

struct NewAccount {
  std::string name;
  std::string sha1;  // of its password; empty if it has none that works
  std::string hash;
  std::int64_t type = 1;
  Time premium_until;
};

struct NewPlayer {
  std::string name;
  std::int64_t account = 0;
  Group group = Group::player;
  store::Id entity = 0;

  // What earlier steps have for it.
  store::Id seat = 0;
  std::vector<Thing> for_inbox;
  std::int64_t refund = 0;
};

struct Migration {
  const World& pack;
  const Settings& settings;
  const PackNumbers& numbers;
  const OldDatabase& old;
  Report& report;
  NewWorld& world;
  Time now;
  Duration kill_lasts;  // for which TFS counted each unjustified kill

  std::map<std::int64_t, NewAccount> accounts;
  std::map<std::int64_t, NewPlayer> players;
  std::map<std::int64_t, std::string> guild_names;
  Thing root;

  // Null for one that is not brought over.
  NewPlayer* player(std::int64_t id) {
    const auto found = players.find(id);
    return found != players.end() ? &found->second : nullptr;
  }
};

// Fills in `accounts` and `players`, and reports the rows of those that are left out.
void choose_people(Migration& migration);

// Each gives an account its hash. `go_on` is asked now and then, from any thread.
using GoOn = std::function<Result<>()>;
enum class HashEffort : std::uint8_t { bounded, full };
std::string describe_hashing(const Migration& migration, HashEffort effort);
Result<> hash_passwords(Migration& migration, HashEffort effort, const GoOn& go_on);

void bring_accounts(Migration& migration);
void bring_bans(Migration& migration);
void bring_guilds(Migration& migration);
void bring_houses(Migration& migration);
void bring_market(Migration& migration);
void bring_character(Migration& migration, std::int64_t id);

// The parts of that.
void add_belongings(Migration& migration, std::int64_t id, Thing& character);
void add_conditions(Migration& migration, const OldRow& player, Thing& character);
void add_storage(Migration& migration, const OldRow& player, Thing& character);
void add_membership(Migration& migration, std::int64_t id, Thing& character);
void add_market_history(Migration& migration, std::int64_t id, Thing& character);

}  // namespace tessera::migration
