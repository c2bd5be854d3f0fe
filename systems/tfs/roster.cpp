// What the queries of TFS scripts need at once of offline characters and of bans. It is read on a worker
// thread when the adapter asks, and follows the world from then on. All of it could be read again.
#include <unordered_map>

#include "server/content/core_settings.hpp"
#include "server/prelude.hpp"
#include "server/store/json.hpp"
#include "server/store/tables.hpp"
#include "systems/accounts/account_desk.hpp"
#include "systems/sessions/lookup.hpp"
#include "systems/sessions/membership.hpp"
#include "systems/things/appearance.hpp"

namespace {

// Only the first has an effect.
struct TfsReadRoster {};
TESSERA_EVENT(TfsReadRoster)

// An offline character has changed, and may soon leave memory.
struct TfsNoteCharacter {
  Entity character;
};
TESSERA_EVENT(TfsNoteCharacter, character)

// Ask this with one of the first three, to have the rest filled in. `id` stays 0 if there is no such
// character.
struct TfsFindCharacter {
  std::int64_t id = 0;
  std::string name;
  std::int64_t account = 0;
  Group group = Group::player;
  std::string attributes;              // a few of them, as JSON
  std::vector<std::int64_t> siblings;  // all on its account
};
TESSERA_REQUEST(TfsFindCharacter, id, name, account, group, attributes, siblings)

// Ask this with one of the first two.
struct TfsFindBan {
  std::int64_t account = 0;
  std::string address;
  std::optional<Time> since;  // none if it is not banned
  std::optional<Time> ends;
  std::string reason;
};
TESSERA_REQUEST(TfsFindBan, account, address, since, ends, reason)

struct RosterEntry {
  std::string name;
  std::int64_t account = 0;
  Group group = Group::player;
  std::string attributes = "{}";
};

struct RosterPages {
  std::unordered_map<std::int64_t, RosterEntry> entries;
  std::unordered_map<std::string, std::int64_t> named;  // in lower case
  std::unordered_map<std::int64_t, std::vector<std::int64_t>> of_account;

  void put(std::int64_t id, RosterEntry entry) {
    named[lower_case(entry.name)] = id;
    if (std::ranges::count(of_account[entry.account], id) == 0) of_account[entry.account].push_back(id);
    entries[id] = std::move(entry);
  }
};

struct TfsRoster {
  bool is_wanted = false;
  std::shared_ptr<RosterPages> pages;
  std::map<std::int64_t, RosterEntry> noted;  // newer than any pages
  std::int64_t bans_revision = -1;
  std::vector<TfsFindBan> bans;
};

struct TfsRosterRead {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::shared_ptr<RosterPages> pages;
};
TESSERA_EVENT(TfsRosterRead)

struct TfsBansRead {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::int64_t revision = 0;
  std::vector<TfsFindBan> bans;
};
TESSERA_EVENT(TfsBansRead)

constexpr std::array listed_attributes{"level",     "vocation",     "promoted",     "skills",
                                       "home_town", "sex",          "last_seen",    "away",
                                       "deaths",    "bank_balance", "script_values"};

std::string summary_of(Value attributes) {
  std::erase_if(attributes.items,
                [](const Value& each) { return std::ranges::count(listed_attributes, each.key) == 0; });
  for (Value& attribute : attributes.items) {
    const bool is_of_scripts = attribute.key == "script_values";
    for (Value& field : attribute.items) {
      std::erase_if(field.items, [&](const Value& each) {
        const Value* key = is_of_scripts ? each.find("key") : nullptr;
        return each.key == "tries" || (key != nullptr && !key->text.starts_with('@'));
      });
    }
  }
  return store::to_json(attributes);
}

RosterEntry roster_entry_of(const View& character, const Prefabs& prefabs, std::int64_t known_account) {
  Value attributes = Value::map();
  for (const char* name : listed_attributes) {
    const Type* type = prefabs.types().find(Role::attribute, name);
    const Attribute* own = type != nullptr ? character.find(*type) : nullptr;
    if (own != nullptr) attributes.set(name, own->write(&prefabs));
  }
  return {character.get_or<Name>().text, character.get_or(OfAccount{known_account}).id,
          character.get_or(Staff{Group::player}).group, summary_of(std::move(attributes))};
}

Result<store::Tables> open_world_tables(const Path& file) {
  return sqlite::Database::open_to_read(file, store::world_part()).map([](sqlite::Database database) {
    return store::Tables(std::move(database));
  });
}

// `unfolded` becomes the number of the journal's last group, if the tables lack that.
Result<> read_shelves(const Path& file, RosterPages& pages, std::int64_t& unfolded) {
  auto tables = open_world_tables(file);
  if (!tables) return tl::unexpected(tables.error());
  unfolded = tables->database.integer("SELECT number FROM journal WHERE number > (SELECT number FROM folded)")
                 .value_or(0);
  return tables->read_rows("shelf GLOB 'character *'", {}, [&](store::Row& row) {
    const auto id = parse_integer(row.shelf().substr(row.shelf().find(' ') + 1));
    const auto entry = pages.entries.find(id.value_or(0));
    if (entry != pages.entries.end()) entry->second.attributes = summary_of(std::move(row.attributes));
    return Result<>();
  });
}

struct RosterReading {
  std::shared_ptr<RosterPages> pages = std::make_shared<RosterPages>();
  std::int64_t unfolded = 0;
};

RosterReading read_pages(const AccountDesk& desk, const Path& file) {
  RosterReading reading;
  if (!desk.has_accounts()) return reading;
  const auto read = desk.use([](AccountStore& accounts) { return accounts.list(); })
                        .and_then([&](const std::vector<Account>& accounts) {
                          for (const Account& account : accounts) {
                            for (const CharacterEntry& each : account.characters)
                              reading.pages->put(each.id, {each.name, account.id, each.group});
                          }
                          return read_shelves(file, *reading.pages, reading.unfolded);
                        });
  if (!read) log::error("scripts may not find offline characters: {}", read.error().message);
  return reading;
}

// The tables may lack the last moments before the boot, so they are read again once they have those.
Task read_roster(AccountDesk desk, Path file) {
  constexpr int looks_max = 60;
  const auto read = [desk = std::move(desk), file] { return read_pages(desk, file); };
  const auto last_folded = [file] {
    return open_world_tables(file)
        .and_then([](store::Tables tables) { return tables.database.integer("SELECT number FROM folded"); })
        .value_or(0);
  };
  RosterReading reading = co_await offload(read);
  TfsRosterRead done{std::move(reading.pages)};
  co_yield done;
  for (int look = 0; reading.unfolded > 0 && look < looks_max; ++look) {
    co_await sleep(1s);
    const std::int64_t folded = co_await offload(last_folded);
    if (folded < reading.unfolded) continue;
    reading = co_await offload(read);
    done.pages = std::move(reading.pages);
    co_yield done;
    break;
  }
}

Result<TfsBansRead> bans_in_force(AccountStore& accounts, Time now) {
  TfsBansRead read{accounts.revision().value_or(0)};
  return accounts.bans(now).map([&](const std::vector<StoredBan>& bans) {
    for (const StoredBan& ban : bans) {
      const auto found = accounts.find(ban.account).value_or(std::nullopt);
      read.bans.push_back(
          {found ? found->account.id : 0, ban.network, ban.author.at, ban.terms.ends, ban.terms.reason});
    }
    return read;
  });
}

Task read_bans(AccountDesk desk, Time now) {
  const auto read = [desk = std::move(desk), now] {
    if (!desk.has_accounts()) return Result<TfsBansRead>();
    return desk.use([now](AccountStore& accounts) { return bans_in_force(accounts, now); });
  };
  const Result<TfsBansRead> bans = co_await offload(read);
  if (bans) co_yield *bans;
}

template <class Map>
Map::mapped_type value_in(const Map& map, const typename Map::key_type& key) {
  const auto found = map.find(key);
  return found != map.end() ? found->second : typename Map::mapped_type();
}

void fill_in(TfsFindCharacter& asked, const RosterPages& pages, const World& world) {
  if (asked.id == 0) asked.id = value_in(pages.named, lower_case(asked.name));
  if (asked.id == 0) asked.id = character_named(world, asked.name).get_or<Character>().id;
  if (const auto all = value_in(pages.of_account, asked.account); asked.account != 0 && !all.empty())
    asked.id = all.front();
  RosterEntry entry = value_in(pages.entries, asked.id);
  if (const View live = asked.id != 0 ? world.find(Character{asked.id}) : View())
    entry = roster_entry_of(live, world.prefabs(), entry.account);
  asked = {entry.name.empty() ? 0 : asked.id,
           entry.name,
           entry.account,
           entry.group,
           entry.attributes,
           entry.account != 0 ? value_in(pages.of_account, entry.account) : std::vector<std::int64_t>()};
}

}  // namespace

TESSERA_SYSTEM(tfs_roster) {
  auto& roster = system.service<TfsRoster>();
  const auto& desk = system.service<AccountDesk>(system.all_settings());

  system.on<TfsReadRoster>([&](const TfsReadRoster&, const Context& ctx) -> Commands {
    if (std::exchange(roster.is_wanted, true)) return {};
    return {Launch{read_roster(desk, ctx.settings<ServerSettings>().store)},
            Launch{read_bans(desk, ctx.now)}};
  });
  system.on<AccountsRevised>([&](const AccountsRevised&, const Context& ctx) {
    return roster.is_wanted ? Commands{Launch{read_bans(desk, ctx.now)}} : Commands();
  });

  system.on<TfsRosterRead>([&roster](const TfsRosterRead& read, const Context&) {
    roster.pages = read.pages;
    for (const auto& [id, entry] : roster.noted) roster.pages->put(id, entry);
    return Commands();
  });
  system.on<TfsBansRead>([&roster](const TfsBansRead& read, const Context&) {
    if (read.revision >= roster.bans_revision) roster.bans = read.bans;
    roster.bans_revision = std::max(roster.bans_revision, read.revision);
    return Commands();
  });

  system.on<TfsNoteCharacter>([&roster](const TfsNoteCharacter& note, const Context& ctx) {
    const View character = ctx.world[note.character];
    const std::int64_t id = character.get_or<Character>().id;
    if (id == 0) return Commands();
    const std::int64_t account = roster.pages ? value_in(roster.pages->entries, id).account : 0;
    roster.noted[id] = roster_entry_of(character, ctx.world.prefabs(), account);
    if (roster.pages) roster.pages->put(id, roster.noted[id]);
    return Commands();
  });

  system.before<TfsFindCharacter>([&roster](TfsFindCharacter& asked, const Context& ctx) -> Verdict {
    static const RosterPages none;
    fill_in(asked, roster.pages ? *roster.pages : none, ctx.world);
    return asked.id != 0 || roster.pages ? allow : refuse("offline characters have not been read yet.");
  });

  system.before<TfsFindBan>([&roster](TfsFindBan& asked, const Context& ctx) -> Verdict {
    const auto network = parse_network(asked.address);
    const std::string address = network ? network->text : "";
    for (const TfsFindBan& ban : roster.bans) {
      if (ban.account == asked.account && ban.address == address && (!ban.ends || *ban.ends > ctx.now))
        asked = ban;
    }
    return allow;
  });
}
