// `tessera config`, and the bundle that `rules` names.
#include <gmock/gmock.h>

#include <regex>

#include "tests/support/program.hpp"

namespace tessera::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(ConfigCommand, ShowsEachSettingWithWhereItComesFrom) {
  const TempFolder folder;
  const std::string file = folder.write("own.yaml", "rules: tfs\nspeech: {range_y: 9}\n");
  const Finished shown = run_tessera({"config", "--config", file, "--set", "loot.one_roll=false", "--given"});
  EXPECT_EQ(shown.status, 0) << shown.err;
  EXPECT_THAT(shown.out,
              AllOf(HasSubstr("rules:\n  bundle: \"tfs\"  # " + file + ":1\n"),
                    HasSubstr("speech:\n  range_x: 8  # rules tfs\n  range_y: 9  # " + file + ":2\n"),
                    HasSubstr("one_roll: false  # --set loot.one_roll=false\n"), Not(HasSubstr("port"))));
  EXPECT_THAT(run_tessera({"config"}).out, AllOf(HasSubstr("  range_x: 7\n"), HasSubstr("  port: 7171\n")));
  const Finished wrong = run_tessera({"config", "--set", "rules=tsf"});
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.err, AllOf(HasSubstr("tsf"), HasSubstr("tfs")));
}

TEST(ConfigCommand, PrintsAFileThatGivesTheSameSettings) {
  const TempFolder folder;
  const std::string printed = run_tessera({"config", "--set", "rules=tfs", "--set", "profile=bench", "--set",
                                           "net.motd=\"ação\": a\\b\n"})
                                  .out;
  const Finished again = run_tessera({"config", "--config", folder.write("all.yaml", printed)});
  EXPECT_EQ(again.status, 0) << again.err;
  const std::regex origin("  # .*");
  EXPECT_EQ(std::regex_replace(again.out, origin, ""), std::regex_replace(printed, origin, ""));
}

TEST(ConfigCommand, TheManualHasEverySettingOfTheTfsBundle) {
  const std::string manual = contents("docs/tfs-differences.md");
  std::istringstream lines(run_tessera({"config", "--set", "rules=tfs", "--given"}).out);
  std::string section;
  int count = 0;
  for (std::string line; std::getline(lines, line);) {
    const std::string key = line.substr(0, line.find(':'));
    if (!key.starts_with(' ')) section = key;
    if (!line.ends_with("# rules tfs")) continue;
    EXPECT_THAT(manual, HasSubstr("`" + section + "." + key.substr(2) + ": "));
    ++count;
  }
  EXPECT_GT(count, 20);
}

}  // namespace
}  // namespace tessera::test
