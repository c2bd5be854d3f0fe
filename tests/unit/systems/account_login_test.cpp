// Logging in: passwords, session keys and the throttle.
#include <gmock/gmock.h>

#include <thread>

#include "server/base/text.hpp"
#include "systems/accounts/account_store.hpp"
#include "systems/accounts/login_throttle.hpp"
#include "systems/accounts/passwords.hpp"
#include "systems/accounts/recent_passwords.hpp"
#include "tests/support/program.hpp"

namespace tessera {
namespace {

using namespace testing;

constexpr Time noon = Time(480'000h);
const std::string wrong = "The account name or the password is not correct.";

template <class T>
std::string said(const LoginResult<T>& outcome) {
  return outcome ? "welcome" : outcome.error().message;
}

class AccountLogin : public Test {
 protected:
  AccountLogin() {
    start({"server.store=" + file, "accounts.hash_memory_kib=8", "accounts.hash_passes=1",
           "accounts.failures_max=3", "accounts.account_failures_max=5"});
    store = open_account_store(settings).value();
    const auto hash = [](std::string_view password) { return hash_password(password, {8, 1}).value(); };
    EXPECT_TRUE(
        store->add(std::array{Addition{"Zoë", hash("sésame"), {{.name = "Moon", .group = Group::god}}},
                              Addition{"007", hash("bond")}}));
  }

  void start(const std::vector<std::string>& assignments) {
    Faults faults;
    for (const auto& text : assignments) settings.apply(parse_assignment(text, text)->sections, text, faults);
    EXPECT_EQ(faults.error_count(), 0);
    door = open_authenticator(settings).value();
  }

  std::string log_in(const std::string& account, const std::string& password,
                     const std::string& address = "192.0.2.1", Duration later = {}) const {
    return said(door->log_in(account, password, {address, noon + later}));
  }

  std::string new_key() const { return door->log_in("007", "bond", here).value().session_key; }
  std::string stored_hash() const { return store->find("007").value().value().password_hash; }

  // How often each answer was given.
  static std::map<std::string, int> at_once(int count, const std::function<std::string(int)>& attempt) {
    std::vector<std::string> answers(count);
    {
      std::vector<std::jthread> threads;
      threads.reserve(count);
      for (int index = 0; index < count; ++index) {
        threads.emplace_back([&, index] { answers[index] = attempt(index); });
      }
    }
    std::map<std::string, int> tally;
    for (const std::string& answer : answers) ++tally[answer];
    return tally;
  }

  test::TempFolder folder;
  std::string file = folder / "world.db";
  LoginAttempt here{"192.0.2.1", noon};
  Settings settings;
  std::shared_ptr<Authenticator> door;
  std::unique_ptr<AccountStore> store;
};

TEST_F(AccountLogin, TheNameMatchesInAnyCaseAndThePasswordExactly) {
  const Account account = door->log_in("ZOË", "sésame", here).value().account;
  EXPECT_EQ(account.name, "Zoë");
  EXPECT_THAT(account.characters, ElementsAre(FieldsAre(1, "Moon", Group::god, std::nullopt, std::nullopt)));
  EXPECT_EQ(log_in("zo\xEB", "s\xE9same"), "welcome");
  EXPECT_EQ(log_in("Zoë", "Sésame"), wrong);
}

TEST_F(AccountLogin, EveryFailureGetsTheSameSentence) {
  start({"accounts.failures_max=0"});
  for (const std::string& name : {std::string("7"), std::string(), std::string(70'000, 'a'),
                                  std::string("007\0x", 5), std::string("' OR ''='"), std::string("%")}) {
    EXPECT_EQ(log_in(name, "bond"), wrong);
    EXPECT_EQ(log_in("007", name), wrong);
  }
  EXPECT_EQ(log_in("007", "bond"), "welcome");
}

TEST_F(AccountLogin, AWeakHashIsRedoneAndAStrongOneKept) {
  start({"accounts.hash_memory_kib=64", "accounts.hash_passes=2"});
  EXPECT_EQ(log_in("007", "guess"), wrong);
  EXPECT_THAT(stored_hash(), StartsWith("$argon2id$v=19$m=8,t=1,"));
  const std::string key = new_key();
  const std::string strong = stored_hash();
  EXPECT_THAT(strong, StartsWith("$argon2id$v=19$m=64,t=2,"));
  EXPECT_EQ(said(door->resume(key, here)), "welcome");

  start({"accounts.hash_memory_kib=8", "accounts.hash_passes=1"});
  EXPECT_EQ(log_in("007", "bond"), "welcome");
  EXPECT_EQ(stored_hash(), strong);
  EXPECT_EQ(stronger_cost(strong, {8, 3}), (HashCost{64, 3}));
}

TEST_F(AccountLogin, AKeyServesRepeatedlyUntilItExpires) {
  const std::string key = new_key();
  EXPECT_THAT(key, MatchesRegex("[0-9A-Za-z]{32}"));
  EXPECT_NE(new_key(), key);
  EXPECT_EQ(door->resume(key, here).value().name, "007");
  EXPECT_EQ(said(door->resume(key, {"192.0.2.9", noon + 11h})), "welcome");
  EXPECT_THAT(said(door->resume(key, {here.address, noon + 12h})), HasSubstr("log in again"));
  EXPECT_THAT(said(door->resume("", here)), HasSubstr("log in again"));
}

TEST_F(AccountLogin, AKeyAndItsRenewalOutlastARestart) {
  const std::string key = new_key();
  start({});
  door->renew(key, noon + 11h);
  door->renew("made up", noon);
  for (int run = 0; run < 2; ++run) {
    EXPECT_TRUE(door->resume(key, {here.address, noon + 22h}));
    EXPECT_FALSE(door->resume(key, {here.address, noon + 23h}));
    EXPECT_FALSE(door->resume("made up", here));
    start({});
  }
  here.now += 24h;
  new_key();
  start({});
  EXPECT_FALSE(store->find_key(digest_of(key)).value());
}

TEST_F(AccountLogin, AGamemastersBanOnAnAddressStopsSignUps) {
  ASSERT_TRUE(store->ban({0, parse_network("192.0.2.0/24").value()}, {}, {"Gus"}));
  EXPECT_THAT(said(door->sign_up("dee", "long enough", {"192.0.2.1", noon, "192.0.2.1"})),
              HasSubstr("banned"));
  EXPECT_EQ(said(door->sign_up("dee", "long enough", {"192.0.3.1", noon, "192.0.3.1"})), "welcome");
}

TEST_F(AccountLogin, TheAllowanceForSignUpsComesBackWithTime) {
  start({"sign_up.accounts_per_address=1"});
  EXPECT_TRUE(door->sign_up("dee", "long enough", here));
  EXPECT_EQ(door->sign_up("eve", "long enough", {here.address, noon + 59min}).error().retry_after, 1min);
  EXPECT_TRUE(door->sign_up("eve", "long enough", {here.address, noon + 1h}));
}

TEST_F(AccountLogin, OneAccountsLoginsPushOutOnlyItsOwnKeys) {
  const std::string other = door->log_in("Zoë", "sésame", here).value().session_key;
  const std::string first = new_key();
  here.now += 1s;
  const std::string second = new_key();
  for (int count = 1; count < spare_keys_max; ++count) new_key();
  start({});
  EXPECT_FALSE(door->resume(first, here));
  EXPECT_TRUE(door->resume(second, here));
  EXPECT_TRUE(door->resume(other, here));
}

TEST_F(AccountLogin, TheSubcommandsChangesAreSeenAtOnce) {
  const std::string key = new_key();
  ASSERT_EQ(test::run_tessera({"account", "add", "007", "--character", "James", "--store", file}).status, 0);
  EXPECT_EQ(door->resume(key, here).value().characters.at(0).name, "James");

  ASSERT_EQ(test::run_tessera({"account", "password", "007", "--store", file}, "shaken\r\n").status, 0);
  EXPECT_THAT(said(door->resume(key, here)), HasSubstr("log in again"));
  EXPECT_EQ(log_in("007", "bond"), wrong);
  EXPECT_EQ(log_in("007", "shaken"), "welcome");
}

TEST_F(AccountLogin, ARefusalSaysWhetherToTryAgain) {
  using Kind = LoginRefusal::Kind;
  const auto accounts = open_authenticator(settings).value();
  const LoginAttempt attempt{"192.0.2.1", noon};
  EXPECT_EQ(accounts->resume("stale", attempt).error().kind, Kind::key_expired);
  for (int guess = 0; guess < 3; ++guess)
    EXPECT_EQ(accounts->log_in("007", "guess", attempt).error().kind, Kind::wrong);
  const LoginRefusal throttled = accounts->log_in("007", "bond", attempt).error();
  EXPECT_EQ(throttled.kind, Kind::try_later);
  EXPECT_EQ(throttled.retry_after, 5min);
}

TEST_F(AccountLogin, TfsSessionKeysAreLogins) {
  EXPECT_EQ(door->resume("007\nbond\n\n56789", here).value().name, "007");
  for (int count = 0; count < 3; ++count) EXPECT_EQ(said(door->resume("007\nguess\n\n0", here)), wrong);
  EXPECT_THAT(said(door->resume("007\nbond\n\n0", here)), HasSubstr("Wait"));
  EXPECT_THAT(log_in("007", "bond"), HasSubstr("Wait"));
}

TEST_F(AccountLogin, AnAddressThatFailsTooOftenWaits) {
  for (const char* name : {"a", "b", "c"}) EXPECT_EQ(log_in(name, "guess"), wrong);
  EXPECT_EQ(log_in("007", "bond"), "Too many failed logins. Wait 5 minutes and try again.");
  EXPECT_THAT(log_in("007", "bond", "::ffff:192.0.2.1", 290s), HasSubstr("Wait 10 seconds"));
  EXPECT_EQ(log_in("007", "bond", "192.0.2.2"), "welcome");
  EXPECT_EQ(log_in("007", "bond", "192.0.2.1", 5min), "welcome");
}

TEST_F(AccountLogin, AnIpv6NetworkIsOneAddress) {
  for (const char* host : {"2001:db8::1", "2001:db8::2", "2001:db8::3"}) log_in("007", "guess", host);
  EXPECT_THAT(log_in("007", "bond", "2001:db8::4"), HasSubstr("Wait"));
  EXPECT_EQ(log_in("007", "bond", "2001:db8:0:1::4"), "welcome");
}

TEST_F(AccountLogin, AGoodLoginForgivesOnlyTheFailuresOnItsOwnAccount) {
  log_in("Zoë", "guess");
  log_in("Zoë", "guess");
  EXPECT_EQ(log_in("007", "bond"), "welcome");
  log_in("Zoë", "guess");
  EXPECT_THAT(log_in("Zoë", "guess"), HasSubstr("Wait"));
  for (int round = 0; round < 3; ++round) {
    EXPECT_EQ(log_in("007", "typo", "192.0.2.2"), wrong);
    EXPECT_EQ(log_in("007", "bond", "192.0.2.2"), "welcome");
  }
}

TEST_F(AccountLogin, StrangersGetOneGuessEachAndTheOwnerStillEnters) {
  for (const std::string name : {"zoë", "nobody"}) {
    for (int host = 1; host <= 8; ++host) {
      const std::string address = fmt::format("198.51.100.{}", host);
      EXPECT_EQ(log_in(host % 2 == 0 ? name : upper_case(name), "guess", address), wrong);
    }
    EXPECT_THAT(log_in(name, "guess", "198.51.100.1"), HasSubstr("Wait"));
  }
  EXPECT_EQ(log_in("Zoë", "sésame"), "welcome");
  EXPECT_EQ(log_in("007", "bond", "198.51.100.1"), "welcome");
}

TEST_F(AccountLogin, ParallelGuessesAreAllCountedAndParallelLoginsAllPass) {
  start({"accounts.hash_memory_kib=4096"});  // so that they overlap
  EXPECT_THAT(at_once(24, [&](int) { return log_in("007", "bond"); }), ElementsAre(Pair("welcome", 24)));
  EXPECT_THAT(at_once(24, [&](int index) { return log_in(std::to_string(index), "guess"); }),
              UnorderedElementsAre(Pair(wrong, 3), Pair(HasSubstr("Wait"), 21)));
}

TEST(AccountThrottle, AThrottledAttemptIsNotCheckedAndABrokenOneNotCounted) {
  LoginThrottle throttle({.failures_max = 1});
  const LoginAttempt attempt{"192.0.2.1", noon};
  EXPECT_FALSE(
      throttle.attempt("ann", attempt, []() -> LoginResult<bool> { return refuse_login("no disk"); }));
  EXPECT_THROW((void)throttle.attempt("ann", attempt, []() -> bool { throw std::bad_alloc(); }),
               std::bad_alloc);
  int checks = 0;
  for (int count = 0; count < 3; ++count)
    (void)throttle.attempt("ann", attempt, [&] { return ++checks < 0; });
  EXPECT_EQ(checks, 1);
}

TEST(AccountThrottle, AFullTableForgetsItsOldestEntry) {
  RecentTable<int> table(2);
  table.write("a") = 1;
  table.write("b") = 2;
  ++table.write("a");
  table.write("c") = 3;
  EXPECT_THAT(table.find("a"), Pointee(2));
  EXPECT_THAT(table.find("b"), IsNull());
  EXPECT_THAT(table.find("c"), Pointee(3));
}

TEST(RecentPasswords, ARightPasswordIsHashedOnceAndAWrongOneEachTime) {
  int hashes = 0;
  RecentPasswords recent([&](std::string_view password, const std::string& hash) {
    ++hashes;
    return hash == "hash of " + std::string(password);
  });
  EXPECT_TRUE(recent.matches("bond", "hash of bond", noon));
  EXPECT_TRUE(recent.matches("bond", "hash of bond", noon + 4min));
  EXPECT_EQ(hashes, 1);
  EXPECT_FALSE(recent.matches("bind", "hash of bond", noon));
  EXPECT_FALSE(recent.matches("bind", "hash of bond", noon));
  EXPECT_FALSE(recent.matches("bond", "hash of another", noon));
  EXPECT_EQ(hashes, 4);
  EXPECT_TRUE(recent.matches("bond", "hash of bond", noon + 5min));
  EXPECT_EQ(hashes, 5);
}

}  // namespace
}  // namespace tessera
