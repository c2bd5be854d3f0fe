// The store's file: what opens, what is refused untouched, and what a change leaves behind.
#include "systems/accounts/account_store.hpp"

#include <gmock/gmock.h>
#include <sqlite3.h>
#include <unistd.h>

#include "systems/accounts/passwords.hpp"
#include "systems/looks/outfits.hpp"
#include "tests/support/temp_folder.hpp"

namespace tessera {
namespace {

namespace fs = std::filesystem;
using namespace testing;

// As version 1 wrote it. Every later release must open this, so never edit it.
constexpr const char* version_1 = R"sql(
PRAGMA application_id = 1414746689;
PRAGMA user_version = 1;
CREATE TABLE parts (name TEXT PRIMARY KEY, version INTEGER NOT NULL) STRICT;
CREATE TABLE accounts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL UNIQUE,
  password_hash TEXT NOT NULL,
  password_serial INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE TABLE characters (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL UNIQUE,
  group_name TEXT NOT NULL,
  start_x INTEGER CHECK (start_x BETWEEN 0 AND 65534),
  start_y INTEGER CHECK (start_y BETWEEN 0 AND 65534),
  start_z INTEGER CHECK (start_z BETWEEN 0 AND 15)
) STRICT;
CREATE INDEX characters_by_account ON characters (account_id);
INSERT INTO accounts VALUES(1,'Zoë','zoë',
  '$argon2id$v=19$m=8,t=1,p=1$GN6KPunhLsgufN+mE5NkKw$5fubtk6yfusLJNumAk35LZ5ZyQEwGY2kXLYltGBFfUw',0);
INSERT INTO accounts VALUES(2,'007','007',
  '$argon2id$v=19$m=8,t=1,p=1$TZAurjB9F89pGDigMQo75A$CWqhTLapKo91Stgjc/e9/1i30mQ2WqRjE/vwkiHbNgg',0);
INSERT INTO characters VALUES(1,1,'Zoë Moon','zoë moon','god',100,200,7);
INSERT INTO characters VALUES(2,1,'Second','second','player',NULL,NULL,NULL);
INSERT INTO parts VALUES('accounts',1);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('accounts',2);
INSERT INTO sqlite_sequence VALUES('characters',3);
)sql";

// What version 2 added to that, with rows in it. Never edit this either.
constexpr const char* since_version_2 = R"sql(
ALTER TABLE accounts ADD COLUMN premium_until INTEGER NOT NULL DEFAULT 0;
CREATE TABLE premium_changes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  days INTEGER NOT NULL,
  given_at INTEGER NOT NULL,
  given_by TEXT NOT NULL,
  token TEXT UNIQUE
) STRICT;
CREATE INDEX premium_changes_by_account ON premium_changes (account_id);
CREATE TABLE bans (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  account_id INTEGER REFERENCES accounts ON DELETE CASCADE,
  network TEXT,
  first_key TEXT,
  last_key TEXT,
  ends_at INTEGER,
  reason TEXT NOT NULL,
  given_at INTEGER NOT NULL,
  given_by TEXT NOT NULL,
  by_god INTEGER NOT NULL,
  lifted_at INTEGER,
  lifted_by TEXT,
  CHECK ((account_id IS NULL) <> (network IS NULL))
) STRICT;
CREATE INDEX bans_by_account ON bans (account_id);
CREATE INDEX bans_by_range ON bans (first_key, last_key);
UPDATE accounts SET premium_until = 86401000 WHERE id = 1;
INSERT INTO premium_changes VALUES(1,1,1,1000,'a script','1000-ab');
INSERT INTO bans VALUES(1,2,NULL,NULL,NULL,5000,'má ação',1000,'Zoë Moon',1,NULL,NULL);
INSERT INTO bans VALUES(2,NULL,'192.0.2.0/24','4:00000000000000000000ffffc0000200',
  '4:00000000000000000000ffffc00002ff',NULL,'',1000,'the command line',1,NULL,NULL);
UPDATE parts SET version = 2;
)sql";

// And what version 3 added.
constexpr const char* since_version_3 = R"sql(
ALTER TABLE characters ADD COLUMN sex TEXT CHECK (sex IN ('female', 'male'));
CREATE TABLE session_keys (
  digest TEXT PRIMARY KEY,
  account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  password_serial INTEGER NOT NULL,
  renewed_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX session_keys_by_account ON session_keys (account_id, renewed_at);
CREATE INDEX session_keys_by_age ON session_keys (renewed_at);
UPDATE characters SET sex = 'female' WHERE id = 1;
INSERT INTO session_keys VALUES('362d1c91c8a26bd0627c61605fa1fb0a7e80ce527cac0bc1e6658848d0968806',1,0,1000);
UPDATE parts SET version = 3;
)sql";

class AccountStoreFile : public Test {
 protected:
  static Settings settings_for(const std::string& file) {
    Settings settings;
    Faults faults;
    settings.apply(parse_assignment("server.store=" + file, "test")->sections, "test", faults);
    return settings;
  }

  void run_sql(const std::string& sql, bool leave_log = false) const {
    sqlite3* connection = nullptr;
    sqlite3_open(file.c_str(), &connection);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, leave_log ? 1 : 0, nullptr);
    EXPECT_EQ(sqlite3_exec(connection, sql.c_str(), {}, {}, {}), SQLITE_OK) << sqlite3_errmsg(connection);
    sqlite3_close(connection);
  }

  std::unique_ptr<AccountStore> open() const { return open_account_store(settings).value(); }

  void expect_refused(const std::string& cause) const {
    const std::string before = test::contents(file);
    const auto store = open_account_store(settings);
    ASSERT_FALSE(store) << cause;
    EXPECT_THAT(store.error().message, AllOf(StartsWith(file), HasSubstr(cause), Not(HasSubstr("\n"))));
    EXPECT_TRUE(test::contents(file) == before) << cause;
  }

  test::TempFolder folder;
  std::string file = folder / "world.db";
  Settings settings = settings_for(file);
};

TEST_F(AccountStoreFile, Version1Opens) {
  run_sql(version_1);
  const auto store = open();
  const StoredAccount zoe = store->find("ZOË").value().value();
  EXPECT_EQ(zoe.account.name, "Zoë");
  EXPECT_TRUE(password_matches("sésame", zoe.password_hash));
  EXPECT_THAT(zoe.account.characters,
              ElementsAre(FieldsAre(1, "Zoë Moon", Group::god, Position{100, 200, 7}, std::nullopt),
                          FieldsAre(2, "Second", Group::player, std::nullopt, std::nullopt)));
  EXPECT_THAT(store->find("007").value().value().account.characters, IsEmpty());
}

TEST_F(AccountStoreFile, Version1IsUpgraded) {
  run_sql(version_1);
  EXPECT_THAT(open_account_store_to_read(settings).value()->bans({}).value(), IsEmpty());
  EXPECT_EQ(open()->change_premium(1, {1, "test", Time(1s)}).value().premium_until, Time(24h + 1s));
  EXPECT_EQ(open()->find("zoë").value().value().account.standing.premium_until, Time(24h + 1s));
}

TEST_F(AccountStoreFile, Version2Opens) {
  run_sql(version_1 + std::string(since_version_2));
  const auto store = open();
  EXPECT_EQ(store->change_premium(1, {1, "a script", Time(1s), "1000-ab"}).value().premium_until,
            Time(24h + 1s));
  EXPECT_EQ(ban_notice(store->ban_on(2, "", Time(4999ms)).value().value()),
            "Your account is banned until 1970-01-01 00:00 UTC. Reason: má ação");
  EXPECT_FALSE(store->ban_on(2, "", Time(5s)).value());
  EXPECT_TRUE(store->ban_on(1, "192.0.2.255", Time(5s)).value());
}

TEST_F(AccountStoreFile, Version2IsUpgraded) {
  run_sql(version_1 + std::string(since_version_2));
  ASSERT_TRUE(open()->add(std::array{Addition{"007", {}, {{.name = "James", .sex = SexKind::male}}}}));
  ASSERT_TRUE(open()->save_keys({{"digest", {2, "007", 0, Time(1s)}}}, {}));
  EXPECT_EQ(open()->find("007").value().value().account.characters.at(0).sex, SexKind::male);
  EXPECT_EQ(open()->find_key("digest").value().value().account, "007");
}

TEST_F(AccountStoreFile, Version3Opens) {
  run_sql(version_1 + std::string(since_version_2) + since_version_3);
  EXPECT_EQ(open()->find("zoë").value().value().account.characters.at(0).sex, SexKind::female);
  EXPECT_THAT(open()->find_key(digest_of("a key")).value(), Optional(FieldsAre(1, "Zoë", 0, Time(1s))));
}

TEST_F(AccountStoreFile, ARangeHoldsJustItsOwnAddresses) {
  const auto store = open();
  for (const char* range :
       {"192.0.2.77/26", "::ffff:198.51.100.0/120", "203.0.113.7", "2001:db8:8000::/33", "fe80::1"})
    ASSERT_TRUE(store->ban({0, parse_network(range).value()}, {}, {"test", true}));
  for (const char* address : {"192.0.2.64", "192.0.2.127", "::ffff:192.0.2.100", "198.51.100.255",
                              "203.0.113.7", "2001:DB8:FFFF::1", "fe80::1%eth0"})
    EXPECT_TRUE(store->ban_on(0, address, {}).value()) << address;
  for (const char* address :
       {"192.0.2.63", "192.0.2.128", "198.51.101.0", "203.0.113.8", "2001:db8:7fff::1", "::c000:240", ""})
    EXPECT_FALSE(store->ban_on(0, address, {}).value()) << address;
  for (const char* wrong :
       {"", "/", "192.0.2", "192.0.2.256", "192.0.2.1/", "192.0.2.1/-1", "192.0.2.1/8/8", "::/129", "1:2"})
    EXPECT_FALSE(parse_network(wrong)) << wrong;
}

TEST_F(AccountStoreFile, TheBanThatEndsLastIsToldAndANewOneReplacesTheOld) {
  run_sql(version_1);
  const auto store = open();
  const auto told = [&] { return store->ban_on(2, "192.0.2.1", {}).value().value().terms.reason; };
  ASSERT_TRUE(store->ban({2}, {std::nullopt, "for good"}, {"Gus"}));
  ASSERT_TRUE(store->ban({0, parse_network("192.0.2.1").value()}, {Time(2h), "address"}, {"Gus"}));
  EXPECT_EQ(told(), "for good");
  ASSERT_TRUE(store->ban({2}, {Time(1h), "shorter"}, {"Gus"}));
  EXPECT_EQ(told(), "address");
  EXPECT_THAT(store->bans(Time()).value(), SizeIs(2));
  EXPECT_THAT(store->bans(std::nullopt).value(), SizeIs(3));
}

TEST_F(AccountStoreFile, ADeletedCharactersIdIsNotReused) {
  const auto store = open();
  ASSERT_TRUE(store->add(std::array{Addition{"ann", "hash", {{.name = "Old"}}}}));
  run_sql("DELETE FROM characters");
  ASSERT_TRUE(store->add(std::array{Addition{"ANN", {}, {{.name = "New"}}}}));
  EXPECT_EQ(store->find("ann").value().value().account.characters.at(0).id, 2);
}

TEST_F(AccountStoreFile, ANewOneIsPrivateAndUsesALog) {
  const auto store = open();
  for (const std::string& made : {file, file + "-wal"}) {
    EXPECT_EQ(fs::status(made).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  }
}

TEST_F(AccountStoreFile, AnEmptyFileBecomesAStoreOnlyWhereOneMayBeMade) {
  folder.write("world.db", "");
  EXPECT_FALSE(open_existing_account_store(settings));
  EXPECT_EQ(fs::file_size(file), 0);
  EXPECT_THAT(open()->list().value(), IsEmpty());
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(AccountStoreFile, OtherPartsTablesAreLeftAlone) {
  run_sql(version_1 + std::string("CREATE TABLE journal (x); INSERT INTO parts VALUES ('world', 9)"));
  EXPECT_THAT(open()->list().value(), SizeIs(2));
  run_sql("SELECT x FROM journal");
}

TEST_F(AccountStoreFile, ANewerOneIsRefused) {
  run_sql(version_1 + std::string("UPDATE parts SET version = 99"));
  expect_refused("newer Tessera (accounts version 99");
  run_sql("PRAGMA journal_mode = WAL; PRAGMA user_version = 2", true);
  expect_refused("newer Tessera (format version 2");
}

TEST_F(AccountStoreFile, AForeignFileIsRefused) {
  run_sql("CREATE TABLE recipes (name)");
  expect_refused("no Tessera store");
  for (const std::size_t size : {1, 40, 9000}) {
    folder.write("world.db", std::string(size, 'x'));
    expect_refused("no Tessera store");
  }
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
  EXPECT_THAT(open_account_store(settings_for(folder.path())).error().message, HasSubstr("no Tessera store"));
}

TEST_F(AccountStoreFile, ADamagedOneIsRefused) {
  constexpr std::size_t page = 4096;
  run_sql(version_1);
  const std::string whole = test::contents(file);
  folder.write("world.db", whole.substr(0, 2 * page));
  expect_refused("damaged");
  for (std::size_t at = page; at < whole.size(); at += page) {
    folder.write("world.db", std::string(whole).replace(at, page, page, 'x'));
    SCOPED_TRACE(at / page);
    expect_refused("damaged");
  }
  folder.write("world.db", whole);
  run_sql(since_version_2 + std::string(since_version_3) + "DROP TABLE characters");
  expect_refused("damaged");
}

TEST_F(AccountStoreFile, AnUnwritableOneIsRefused) {
  run_sql(version_1);
  fs::permissions(folder.path(), fs::perms::all);
  fs::permissions(file, fs::perms::owner_read | fs::perms::group_read | fs::perms::others_read);
  const auto open_as_a_plain_user = [&] {
    constexpr uid_t nobody = 65534;
    if (getuid() == 0 && setuid(nobody) != 0) _exit(2);
    const auto store = open_account_store(settings);
    if (!store) fmt::print(stderr, "{}", store.error().message);
    _exit(store ? 0 : 1);
  };
  EXPECT_EXIT(open_as_a_plain_user(), ExitedWithCode(1), "the store cannot be written: Permission denied");
  EXPECT_THAT(open_account_store(settings_for(folder / "no/world.db")).error().message,
              HasSubstr("cannot be made: No such file or directory"));
}

TEST_F(AccountStoreFile, AnAdditionIsAllOrNothing) {
  const auto store = open();
  const auto added = store->add(
      std::array{Addition{"ann", "hash", {{.name = "Åsa"}}}, Addition{"bob", "hash", {{.name = "åSA"}}}});
  ASSERT_FALSE(added);
  EXPECT_THAT(added.error().message, HasSubstr("åSA"));
  EXPECT_THAT(store->list().value(), IsEmpty());
}

TEST_F(AccountStoreFile, ALateRehashDoesNotUndoANewPassword) {
  const auto store = open();
  const std::string name = "x'); DROP TABLE accounts;--";
  ASSERT_TRUE(store->add(std::array{Addition{name, "old"}}));
  const StoredAccount seen = store->find(name).value().value();
  ASSERT_TRUE(store->change_password(seen.account, "new"));
  ASSERT_TRUE(store->replace_hash(seen, "old, but stronger"));
  EXPECT_EQ(store->find(name).value().value().password_hash, "new");
}

}  // namespace
}  // namespace tessera
