// Reloading the real program, with a player on it.
#include <gmock/gmock.h>

#include <csignal>

#include "tests/e2e/server.hpp"

namespace tessera::test {
namespace {

TEST(Reload, FollowsASignalAndChangedFilesAndKeepsWhatWorksThroughAFault) {
  const TempFolder pack;
  const auto write = [&](const std::string& word) {
    pack.write("systems/echo.lua", "after('say', function() print('echo " + word + "') end)");
  };
  pack.write("pack.yaml", harbour_extended());
  write("one");
  {
    Server server({}, pack.path());
    bot::Client ann = server.log_in("Ann");
    write("two");
    ASSERT_TRUE(still_plays(ann));
    EXPECT_TRUE(server.wait_for_log("echo one"));
    kill(server.pid(), SIGHUP);
    ASSERT_TRUE(server.wait_for_log("info reloaded: "));
    ASSERT_TRUE(still_plays(ann));
    EXPECT_TRUE(server.wait_for_log("echo two"));
  }

  Server server({"server.watch=true"}, pack.path());
  bot::Client ann = server.log_in("Ann");
  server.allow_errors();
  write("it's broken");
  ASSERT_TRUE(server.wait_for_log("nothing was reloaded"));
  EXPECT_THAT(server.log(), testing::HasSubstr("echo.lua:1: "));
  ASSERT_TRUE(still_plays(ann));
  EXPECT_TRUE(server.wait_for_log("echo two"));
  write("three");
  ASSERT_TRUE(server.wait_for_log("info reloaded: "));
  ASSERT_TRUE(still_plays(ann));
  EXPECT_TRUE(server.wait_for_log("echo three"));

  pack.write("added/pack.yaml", "name: added");
  pack.write("added/systems/added.lua", "task(function() print('added one') end)");
  pack.write("pack.yaml", "extends: ['" + std::filesystem::absolute(harbour).string() + "', added]");
  ASSERT_TRUE(server.wait_for_log("added one"));
  pack.write("added/systems/added.lua", "task(function() print('added anew') end)");
  EXPECT_TRUE(server.wait_for_log("added anew"));
}

}  // namespace
}  // namespace tessera::test
