// The real server on a real disk that stalls, fills and is shared.
#include <sqlite3.h>
#include <sys/resource.h>

#include <future>
#include <memory>
#include <thread>

#include "tests/e2e/server.hpp"

namespace tessera::test {
namespace {

using bot::Client;
using bot::Model;
using classic::Direction;
using classic::Position;
using ::testing::HasSubstr;

class Sql {
 public:
  explicit Sql(const std::string& file) {
    sqlite3* opened = nullptr;
    sqlite3_open(file.c_str(), &opened);
    connection_.reset(opened);
    sqlite3_busy_timeout(opened, 10'000);
  }

  // The first column of each row, with a space after each.
  std::string run(const std::string& sql) {
    sqlite3_stmt* prepared = nullptr;
    EXPECT_EQ(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &prepared, nullptr), SQLITE_OK)
        << sqlite3_errmsg(connection_.get());
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> statement(prepared, sqlite3_finalize);
    std::string column;
    while (sqlite3_step(prepared) == SQLITE_ROW) {
      const auto* text = sqlite3_column_text(prepared, 0);
      column.append(text, text + sqlite3_column_bytes(prepared, 0)) += ' ';
    }
    return column;
  }

 private:
  std::unique_ptr<sqlite3, decltype(&sqlite3_close)> connection_{nullptr, sqlite3_close};
};

bool steps_to(Client& client, Direction direction, Position to) {
  return client.send(classic::client::Step{direction}) &&
         client.wait_until([&](const Model& model) { return model.view().centre() == to; });
}

TEST(Store, PlayGoesOnWhileStorageStalls) {
  Server server({"store.unsaved_time_max=1h"});
  Client ann = server.log_in("Ann");
  Sql stall(server.store());
  stall.run("BEGIN IMMEDIATE");
  EXPECT_TRUE(steps_to(ann, Direction::south, {100, 101, 7}));
  EXPECT_TRUE(steps_to(ann, Direction::south, {100, 102, 7}));
  stall.run("COMMIT");
  EXPECT_EQ(server.stop().status, 0);
  server.start();
  EXPECT_EQ(server.log_in("Ann").model().view().centre(), (Position{100, 102, 7}));
}

TEST(Store, ALoginWhileTheLogoutIsUnsavedNeverGetsOlderState) {
  Server server({"store.unsaved_time_max=1h", "store.linger=0s", "store.interval=1ms"});
  Client bob = server.log_in("Bob");
  ASSERT_TRUE(steps_to(bob, Direction::south, {100, 101, 7}));
  Client ann = server.log_in("Ann");
  Sql stall(server.store());
  stall.run("BEGIN IMMEDIATE");
  ASSERT_TRUE(steps_to(ann, Direction::east, {101, 100, 7}));
  ASSERT_TRUE(ann.send(classic::client::Logout{}) && ann.wait_until_closed());
  // Steps take time, in which the character leaves memory and then its login has to wait.
  ASSERT_TRUE(steps_to(bob, Direction::south, {100, 102, 7}) &&
              steps_to(bob, Direction::north, {100, 101, 7}));
  auto back = std::async(std::launch::async, [&] { return server.log_in("Ann").model().view().centre(); });
  EXPECT_TRUE(steps_to(bob, Direction::south, {100, 102, 7}));
  stall.run("COMMIT");
  EXPECT_EQ(back.get(), (Position{101, 100, 7}));
}

TEST(Store, AHundredAndFiftyPlayersKeepWalkingWhileStorageStalls) {
  Server server({"profile=bench", "store.unsaved_time_max=1h", "net.silence_timeout=10m",
                 "net.unsent_bytes_max=8000000"});
  server.allow_errors();  // on a slow machine the stall lasts long enough to be reported
  std::vector<Client> players;
  for (const std::string& name : server.add_players(150)) players.push_back(server.log_in(name));
  Sql stall(server.store());
  stall.run("BEGIN IMMEDIATE");
  for (Client& player : players) ASSERT_TRUE(steps_to(player, Direction::south, {100, 101, 7}));
  stall.run("COMMIT");
}

TEST(Store, AFullDiskPausesTheWorldAndLosesNothing) {
  Server server({"store.unsaved_time_max=5s"});
  Client ann = server.log_in("Ann");
  const auto limit_files_to = [&](rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(server.pid(), RLIMIT_FSIZE, &limit, nullptr), 0);
  };
  limit_files_to(4096);  // the log still fits
  EXPECT_TRUE(steps_to(ann, Direction::south, {100, 101, 7}));
  EXPECT_TRUE(ann.wait_until([](const Model& model) { return model.read("cannot save"); }));
  EXPECT_TRUE(server.wait_for_log("the world is paused"));
  limit_files_to(RLIM_INFINITY);
  EXPECT_TRUE(ann.wait_until([](const Model& model) { return model.read("goes on"); }));

  server.kill();
  server.start();
  EXPECT_EQ(server.log_in("Ann").model().view().centre(), (Position{100, 101, 7}));
}

TEST(Store, IsSharedWithToolsAndWebSitesButNoSecondServer) {
  Server server({"store.fold_interval=1ms"});
  Sql site(server.store());
  Client ann = server.log_in("Ann"), bob = server.log_in("Bob");
  ASSERT_TRUE(bob.send(classic::client::Logout{}) && bob.wait_until_closed());
  const auto is_listed = [&] {
    return site.run("SELECT name || online FROM web_characters WHERE level = 1") == "Ann1 Bob0 ";
  };
  for (int tries = 0; tries < 600 && !is_listed(); ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  EXPECT_TRUE(is_listed());
  EXPECT_EQ(site.run("SELECT name FROM web_online"), "Ann ");
  EXPECT_EQ(site.run("SELECT rank || name FROM web_highscores"), "1Ann 1Bob ");
  EXPECT_EQ(site.run("SELECT name FROM web_characters WHERE last_login IS NULL"), "Cid ");

  const Finished second = run_tessera({"serve", "--pack", harbour, "--store", server.store()});
  EXPECT_EQ(second.status, 1);
  EXPECT_THAT(second.err, HasSubstr("another server is running"));
  EXPECT_EQ(run_tessera({"store", "backup", "--store", server.store(), server.store() + ".copy"}).status, 0);
  EXPECT_THAT(run_tessera({"audit", "character", "bob", "--store", server.store() + ".copy"}).out,
              HasSubstr("Bob logged out"));
  EXPECT_TRUE(still_plays(ann));
  EXPECT_EQ(server.stop().status, 0);
  EXPECT_EQ(site.run("SELECT name FROM web_online"), "");
  server.start();
}

}  // namespace
}  // namespace tessera::test
