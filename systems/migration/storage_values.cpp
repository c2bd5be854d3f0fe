// A character's storage values, with the outfits and mounts that TFS hides among them, and what else only
// scripts ask for.
#include "server/base/text.hpp"
#include "systems/looks/mounts.hpp"
#include "systems/looks/outfits.hpp"
#include "systems/migration/migration.hpp"
#include "systems/quests/quests.hpp"
#include "systems/things/script_values.hpp"

namespace tessera::migration {
namespace {

// An outfit's value is [look: 16 bits][unused: 8][addons: 8]. A mount's is a bit, from the id 1 on.
constexpr std::int64_t first_outfit_key = 10'001'000, last_outfit_key = 10'001'500;
constexpr std::int64_t first_mount_key = 10'002'001, chosen_mount_key = 10'002'011;
constexpr int mounts_per_key = 31;
constexpr std::int64_t unset_value = -1;

struct Keepsakes {
  QuestValues quests;
  ScriptValues scripts;
  std::map<std::uint16_t, int> outfits;  // the addons of each look
  std::set<std::int64_t> mounts;
  std::int64_t chosen_mount = 0;

  void add_outfit(std::int64_t look, std::int64_t addons) {
    outfits[static_cast<std::uint16_t>(look)] |= static_cast<int>(addons & 3);
  }

  void add_number(std::string key, std::int64_t value) {
    scripts.numbers.push_back({std::move(key), static_cast<double>(value)});
  }

  void add_stored(std::int64_t key, std::int64_t value) {
    if (key >= first_outfit_key && key <= last_outfit_key) {
      add_outfit(value >> 16, value);
    } else if (key >= first_mount_key && key < chosen_mount_key) {
      for (int bit = 0; bit < mounts_per_key; ++bit) {
        if ((value >> bit & 1) != 0) mounts.insert((key - first_mount_key) * mounts_per_key + bit + 1);
      }
    } else if (key == chosen_mount_key) {
      chosen_mount = value;
    } else {
      // A key past 2^31 is negative here, as scripts' keys are.
      quests.all.push_back({static_cast<int>(key), value});
    }
  }
};

void add_looks(Migration& migration, const Keepsakes& kept, const std::string& name, Thing& character) {
  Wardrobe wardrobe;
  for (const auto& [look, addons] : kept.outfits) wardrobe.all.push_back({look, addons});
  Stable stable;
  const auto& looks = migration.numbers.mounts;
  for (const std::int64_t mount : kept.mounts) {
    if (looks.contains(mount)) {
      stable.looks.push_back(looks.at(mount));
    } else {
      migration.report.lose("mounts that XML/mounts.xml lacks", fmt::format("{} of {}", mount, name));
    }
  }
  migration.report.count("outfits and mounts", std::ssize(wardrobe.all) + std::ssize(stable.looks));
  if (!wardrobe.all.empty()) character.set(std::move(wardrobe));
  if (!stable.looks.empty()) character.set(std::move(stable));
  if (looks.contains(kept.chosen_mount)) character.set(Rider{looks.at(kept.chosen_mount)});
}

}  // namespace

void add_storage(Migration& migration, const OldRow& player, Thing& character) {
  const std::int64_t id = player.number("id");
  const OldDatabase& old = migration.old;
  Keepsakes kept{.chosen_mount = player.number("currentmount")};
  std::map<std::int64_t, std::int64_t> stored;
  for (const OldRow& row : old.rows("player_storage", id)) stored[row.number("key")] = row.number("value");
  for (const auto& [key, value] : stored) {
    if (value != unset_value) kept.add_stored(key, value);
  }
  migration.report.count("storage values", std::ssize(kept.quests.all));
  for (const OldRow& row : old.rows("player_outfits", id))
    kept.add_outfit(row.number("outfit_id"), row.number("addons"));
  for (const OldRow& row : old.rows("player_mounts", id)) kept.mounts.insert(row.number("mount_id"));

  std::set<std::string> spells;
  for (const OldRow& row : old.rows("player_spells", id)) spells.insert(lower_case(row.text("name")));
  for (const std::string& spell : spells) kept.add_number("spell:" + spell, 1);
  migration.report.count("learned spells", std::ssize(spells));

  // The first two count for as long as it has the group that it is given now.
  const std::int64_t account_type = migration.accounts.at(player.number("account_id")).type;
  if (account_type != 1 || player.number("group_id") != 1) {
    kept.add_number("@account_type", account_type);
    kept.add_number("@group", player.number("group_id"));
    kept.scripts.texts.push_back({"@ranked_as", write_value(migration.players.at(id).group).text});
  }
  if (player.number("lastlogin") != 0) kept.add_number("@last_login", player.number("lastlogin"));

  add_looks(migration, kept, migration.players.at(id).name, character);
  if (!kept.quests.all.empty()) character.set(std::move(kept.quests));
  if (!kept.scripts.numbers.empty()) character.set(std::move(kept.scripts));
}

}  // namespace tessera::migration
