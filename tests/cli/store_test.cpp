// The store's commands and the audit, on the fixture that Saving.AStoreOfFormatOneOpensWhole describes.
#include <gmock/gmock.h>

#include "tests/support/program.hpp"

namespace tessera::test {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class StoreCommands : public ::testing::Test {
 protected:
  Finished run(std::vector<std::string> words, const std::string& name = "world.db") const {
    words.insert(words.end(), {"--pack", harbour, "--store", folder / name});
    return run_tessera(std::move(words));
  }
  std::string out(const std::vector<std::string>& words, const std::string& name = "world.db") const {
    const Finished finished = run(words, name);
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
  }
  std::string error(const std::vector<std::string>& words, const std::string& name = "world.db") const {
    const Finished finished = run(words, name);
    EXPECT_EQ(finished.status, 1) << finished.out;
    return finished.err;
  }

  TempFolder folder;
  std::string original = contents("tests/fixtures/store-v1.db");
  std::string file = folder.write("world.db", original);
};

TEST_F(StoreCommands, VerifyBackupAndExportLeaveTheStoreAsItIs) {
  EXPECT_THAT(out({"store", "verify"}), HasSubstr("sound"));
  out({"store", "backup", "--out", folder / "copy.db"});
  const std::string exported = out({"store", "export"});
  EXPECT_THAT(exported, HasSubstr(R"("inscription":{"text":"ação","writer":"Ann")"));
  EXPECT_EQ(out({"store", "export"}, "copy.db"), exported);
  EXPECT_THAT(out({"account", "list"}, "copy.db"), HasSubstr("Bob"));
  EXPECT_THAT(error({"store", "backup", folder / "copy.db"}), HasSubstr("exists already"));
  EXPECT_THAT(error({"store", "backup"}), HasSubstr("--out"));
  EXPECT_THAT(error({"store", "backup", folder / "no/such/folder.db"}), HasSubstr("cannot be made"));
  EXPECT_THAT(error({"store", "verify"}, "none.db"), HasSubstr("no such store"));
  folder.write("empty.db", "");
  EXPECT_THAT(error({"store", "verify"}, "empty.db"), HasSubstr("is empty"));
  EXPECT_TRUE(contents(file) == original);
}

TEST_F(StoreCommands, RestoreGoesBackToAMoment) {
  out({"store", "restore", "--to", "2019-12-20T00:00:00.5Z", "--out", folder / "then.db"});
  EXPECT_THAT(out({"audit", "belongings", "ann"}, "then.db"),
              AllOf(HasSubstr("30 x coin"), Not(HasSubstr("dagger"))));
  EXPECT_THAT(out({"audit", "belongings", "ann"}),
              AllOf(HasSubstr("18 x coin"), HasSubstr("slot 6: dagger")));
  EXPECT_THAT(out({"store", "verify"}, "then.db"), HasSubstr("sound"));
  EXPECT_THAT(error({"store", "restore", "--to", "2019-01-01", folder / "no.db"}),
              HasSubstr("history starts at 2019-12-20"));
  EXPECT_THAT(error({"store", "restore", "--to", "teatime", folder / "no.db"}), HasSubstr("is no time"));
  EXPECT_FALSE(std::filesystem::exists(folder / "no.db"));
}

TEST_F(StoreCommands, TheAuditFollowsCoinsFromOneBagToAnother) {
  const std::string belongings = out({"audit", "belongings", "BOB"});
  const std::size_t at = belongings.find("13 x coin #");
  ASSERT_NE(at, std::string::npos) << belongings;
  const std::string id = belongings.substr(at + 10, belongings.find('\n', at) - at - 10);
  EXPECT_THAT(out({"audit", "item", id}),
              ::testing::ContainsRegex("30 x coin #[0-9]+ was made at bag #[0-9]+ of Ann\n(.*\n)*"
                                       ".*Ann  move_item  split: .*count 12\n(.*\n)*"
                                       ".*Bob  move_item  merged: .*count 12\n"));
  EXPECT_THAT(out({"audit", "character", "Ann"}),
              AllOf(HasSubstr("Ann logged in at 100,101,7"), HasSubstr("became pulled lever"),
                    HasSubstr("Ann logged out")));
  EXPECT_THAT(
      out({"audit", "tile", "100,102,7"}),
      ::testing::ContainsRegex("dagger #[0-9]+ moved from trunk #[0-9]+ at 100,102,7 to slot 6 of Ann"));
  EXPECT_THAT(out({"audit", "tile", "100,100,7", "--json"}), HasSubstr(R"("op":"become")"));
  EXPECT_EQ(out({"audit", "tile", "100,100,7", "--since", "1h ago"}), "");
  EXPECT_THAT(error({"audit", "character", "Zed"}), HasSubstr("no character \"Zed\""));
  EXPECT_THAT(error({"audit", "item", "99999"}), HasSubstr("no item's id"));
  EXPECT_THAT(error({"audit", "tile", "1,2"}), HasSubstr("no position"));
}

TEST_F(StoreCommands, ADamagedStoreIsReportedAndNeverWritten) {
  std::string flipped = original;
  for (auto at = flipped.find("ação"); at != std::string::npos; at = flipped.find("ação", at))
    flipped[at] = 'b';
  std::string blanked = original;
  std::fill(blanked.begin() + 8192, blanked.end(), 'x');
  for (const std::string& damaged : {flipped, blanked, original.substr(0, original.size() / 2)}) {
    folder.write("world.db", damaged);
    EXPECT_THAT(error({"store", "verify"}), HasSubstr("damaged"));
    EXPECT_THAT(error({"store", "backup", folder / "copy.db"}), HasSubstr("damaged"));
    EXPECT_THAT(error({"serve"}), HasSubstr("damaged"));
    EXPECT_TRUE(contents(file) == damaged);
    EXPECT_FALSE(std::filesystem::exists(folder / "copy.db"));
  }
}

}  // namespace
}  // namespace tessera::test
