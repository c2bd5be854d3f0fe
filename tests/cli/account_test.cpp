// `tessera account`, as an operator uses it.
#include <fcntl.h>
#include <gmock/gmock.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <list>
#include <thread>

#include "tests/support/program.hpp"

namespace tessera::test {
namespace {

using namespace testing;
using Words = std::vector<std::string>;

const std::string heading = "account,character,x,y,z,group\n";

class AccountCommand : public Test {
 protected:
  Words command(Words words) const {
    words.insert(words.begin(), {tessera_binary(), "account"});
    if (std::ranges::count(words, "--pack") == 0) words.insert(words.end(), {"--pack", harbour});
    words.insert(words.end(), {"--store", store, "--set", "accounts.hash_memory_kib=8", "--set",
                               "accounts.hash_passes=1"});
    return words;
  }

  Finished run(Words words, std::string_view input = {}) const {
    return Process(command(words), input).wait();
  }
  Finished import_file(std::string_view bytes) const { return run({"import", folder.write("a.csv", bytes)}); }
  std::string listed() const { return run({"list", "--csv"}).out; }

  static void expect_failure(const Finished& finished, const std::string& cause) {
    EXPECT_EQ(finished.status, 1) << cause;
    EXPECT_THAT(finished.err, HasSubstr(cause));
  }

  TempFolder folder;
  std::string store = folder / "world.db";
};

TEST_F(AccountCommand, AddsAndTakesPremiumTime) {
  import_file("Zoë,pw,Moon\n");
  EXPECT_EQ(run({"premium", "ZOË"}).out, "The account \"Zoë\" has no premium time.\n");
  EXPECT_THAT(run({"premium", "--character", "moon", "--add", "30"}).out, HasSubstr("has 30 days"));
  EXPECT_THAT(run({"premium", "Zoë", "--take", "29"}).out, HasSubstr("has 1 day "));
  for (const char* days : {"0", "1.5", "36501", "many"})
    expect_failure(run({"premium", "Zoë", "--add", days}), "no number of days");
  expect_failure(run({"premium", "Zoë", "--add", "1", "--take", "1"}), "not both");
  expect_failure(run({"premium", "nobody", "--add", "1"}), "there is no account");
  expect_failure(run({"premium", "--add", "1"}), "name the account");
  EXPECT_THAT(run({"premium", "Zoë", "--history"}).out,
              AllOf(HasSubstr("has 1 day "), HasSubstr("+30"), HasSubstr("-29")));
}

TEST_F(AccountCommand, BansUnbansAndKeepsTheRecord) {
  import_file("Zoë,pw,Moon\n");
  EXPECT_EQ(run({"ban", "zoë", "--reason", "=spam"}).out,
            "Banned the account \"Zoë\" for good. Reason: =spam\n");
  EXPECT_THAT(run({"ban", "--address", "2001:DB8::5/32", "--for", "7D"}).out,
              StartsWith("Banned 2001:db8::/32 until "));
  expect_failure(run({"ban"}), "name one of");
  expect_failure(run({"ban", "Zoë", "--address", "192.0.2.1"}), "name one of");
  expect_failure(run({"ban", "--character", "Sun"}), "there is no character \"Sun\"");
  expect_failure(run({"ban", "--address", "example.org"}), "is no address");
  expect_failure(run({"ban", "moon"}), "Name it with --character.");
  expect_failure(run({"ban", "192.0.2.1"}), "Name it with --address.");
  expect_failure(run({"ban", "Zoë", "--until", "tomorrow"}), "--until is \"tomorrow\", which is no time");
  expect_failure(run({"ban", "Zoë", "--for", "7"}), "no length of time");
  expect_failure(run({"ban", "Zoë", "--until", "2001-01-01"}), "is past");
  expect_failure(run({"ban", "Zoë", "--reason", "two\nlines"}), "line break");
  expect_failure(run({"unban", "--address", "2001:db8::5"}), "there is no ban on 2001:db8::5");
  EXPECT_THAT(run({"bans", "--csv"}).out, AllOf(HasSubstr(",2001:db8::/32,"), HasSubstr("never,,'=spam")));
  EXPECT_EQ(run({"unban", "--character", "Moon"}).status, 0);
  EXPECT_THAT(run({"bans"}).out, Not(HasSubstr("Zoë")));
  EXPECT_THAT(run({"bans", "--all"}).out, AllOf(HasSubstr("Zoë"), HasSubstr("UTC by the command line")));
}

TEST_F(AccountCommand, AddsAndLists) {
  EXPECT_EQ(
      run({"add", "Zoë", "--character", "Moon", "--group", "GOD", "--position", "10,20,7"}, "pw\n").status,
      0);
  EXPECT_EQ(run({"add", "ZOË", "--character", "Sun"}).out, "Added the character \"Sun\" to \"Zoë\".\n");
  EXPECT_EQ(run({"add", "007", "--password", "bond"}).status, 0);
  EXPECT_EQ(run({"list"}).out,
            "account  character  x   y   z  group\n"
            "007\n"
            "Zoë      Moon       10  20  7  god\n"
            "Zoë      Sun                   player\n");
  expect_failure(run({"add", "zoë"}, "pw"), "the account \"Zoë\" exists already");
  expect_failure(run({"add", "bob", "--character", "MOON"}, "pw"), "exists already, in the account \"Zoë\"");
  expect_failure(run({"add", "zoë", "--character", "Star", "--password", "other"}), "another password");
  expect_failure(run({"password", "bob"}, "pw"), "there is no account \"bob\"");
  EXPECT_EQ(listed(), heading + "007,,,,,\nZoë,Moon,10,20,7,god\nZoë,Sun,,,,player\n");
}

TEST_F(AccountCommand, TheCsvListHoldsNoFormula) {
  run({"add", "=1+1", "--character", "@a;\"b\"", "--password", "pw"});
  EXPECT_EQ(listed(), heading + "'=1+1,\"'@a;\"\"b\"\"\",,,,player\n");
}

TEST_F(AccountCommand, AMistakeMakesNoStore) {
  expect_failure(run({"list"}), "there is no such store");
  expect_failure(run({"password", "ann"}, "pw"), "there is no such store");
  expect_failure(run({"add", "ann"}), "no password was given");
  expect_failure(run({"add", "ann"}, "\n"), "the password is empty");
  expect_failure(run({"add", "ann"}, std::string(33, 'p')), "has 33 characters; the limit is 32");
  expect_failure(run({"add", std::string(33, 'a')}, "pw"), "the limit is 32");
  expect_failure(run({"add", "ann", "--character", std::string(31, 'a')}, "pw"), "the limit is 30");
  expect_failure(run({"add", "a\nb"}, "pw"), "control character");
  expect_failure(run({"add", "Łukasz"}, "pw"), "outside Latin-1");
  expect_failure(run({"add", "ann", "--group", "god"}, "pw"), "--character");
  expect_failure(run({"add", "ann", "--character", "A", "--group", "gd"}, "pw"), "Did you mean \"god\"?");
  expect_failure(run({"add", "ann", "--character", "A", "--position", "1,2,16"}, "pw"), "--position");
  expect_failure(run({"add", "ann", "--pack", folder / "none"}, "pw"), "there is no such folder");
  expect_failure(run({"import", folder / "none.csv"}), "No such file");
  expect_failure(import_file(""), "there are no accounts in it");
  expect_failure(import_file("ann,pw,A\nann,other,B\n"),
                 "a.csv:2: the account \"ann\" has another password on line 1");
  EXPECT_FALSE(std::filesystem::exists(store));
}

TEST_F(AccountCommand, APackGivesOnlyItsSettings) {
  folder.write("tfs/items/items.otb", "not read");
  EXPECT_EQ(run({"add", "ann", "--pack", folder / "tfs"}, "pw").status, 0);
  folder.write("own/pack.yaml", "settings: {server: {store: '" + store + "'}}");
  EXPECT_THAT(run_tessera({"account", "list", "--pack", folder / "own"}).out, HasSubstr("ann"));
}

TEST_F(AccountCommand, ATerminalDoesNotEchoAndIsPutBack) {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  ASSERT_TRUE(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
  const auto echoes = [&] {
    termios mode{};
    return tcgetattr(terminal, &mode) == 0 && (mode.c_lflag & ECHO) != 0;
  };
  const auto answer = [&](const std::string& typed) {
    Words words = command({"add", "ann"});
    words.insert(words.begin(), {"sh", "-c", R"(exec "$@" < "$0")", ptsname(terminal)});
    Process process(words);
    while (process.is_running() && process.err().empty()) std::this_thread::yield();
    EXPECT_FALSE(echoes());
    if (typed.empty()) process.signal(SIGINT);
    EXPECT_EQ(write(terminal, typed.data(), typed.size()), std::ssize(typed));
    Finished finished = process.wait();
    EXPECT_TRUE(echoes());
    return finished;
  };
  EXPECT_EQ(answer("").status, 128 + SIGINT);
  expect_failure(answer("one\ntwo\n"), "the two passwords differ");
  EXPECT_EQ(answer("one\none\n").status, 0);
  EXPECT_EQ(import_file("ann,one,Ann").status, 0);
  close(terminal);
}

TEST_F(AccountCommand, SeveralMayStartOnANewStoreAtOnce) {
  std::list<Process> all;
  for (const char* name : {"a", "b", "c", "d"}) all.emplace_back(command({"add", name}), "pw");
  for (Process& process : all) EXPECT_EQ(process.wait().err, "");
  EXPECT_EQ(listed(), heading + "a,,,,,\nb,,,,,\nc,,,,,\nd,,,,,\n");
}

TEST_F(AccountCommand, ImportingAgainIsHarmless) {
  const std::string rows = "ann,pw,Ann,1,2,3\nANN,pw,Anna\n111111,0123,Bob,,,,gamemaster\n";
  EXPECT_EQ(import_file(rows).out, "Imported 2 accounts and 3 characters.\n");
  const std::string before = contents(store);
  EXPECT_EQ(import_file(rows).out, "Nothing to import: the store already has all 3 characters.\n");
  EXPECT_TRUE(contents(store) == before);
  EXPECT_EQ(import_file(rows + "ann,pw,Annie\nann,pw,Annie").out,
            "Imported 0 accounts and 1 character; the store already had 3.\n");
}

TEST_F(AccountCommand, AnImportReportsEveryBadRowAndAddsNothing) {
  import_file("ann,secret,Ann,1,2,3");
  const std::vector<std::pair<std::string, std::string>> bad{
      {"ann,hunter2,Anna", "the account \"ann\" is stored with another password"},
      {"bob,pw,ANN", "the character \"ANN\" belongs to the account \"ann\""},
      {"cat,pw,good", "the character \"good\" is on line 2 already"},
      {"dan,,Dan", "the password is empty"},
      {"eve,pw", "the character name is empty"},
      {"fay,pw,Fay,1,2", "z is empty"},
      {"gus,pw,Gus,1,2,16", "z is \"16\", which is no whole number from 0 to 15"},
      {"hal,pw,Hal,1.000,2,3", "x is \"1.000\""},
      {"ian,pw,Ian,1,2.5,3", "y is \"2.5\""},
      {"ivy,pw,Ivy,nan,2,3", "x is \"nan\""},
      {"jo,pw,Jo,,,,tutor", "the group \"tutor\" is none of player, gamemaster, god"},
      {"kim,p,w,Kim,1,2,3,god", "the row has 8 cells"},
      {"lee,\"hunter2,Lee", "a cell that starts with a quote"},
      {"max hunter2 Max", "the row has one cell"}};
  std::string rows = "\nnew,pw,Good\n";
  for (const auto& [row, cause] : bad) rows += row + "\n";
  const Finished finished = import_file(rows);
  for (std::size_t index = 0; index < bad.size(); ++index) {
    expect_failure(finished, "a.csv:" + std::to_string(index + 3) + ": " + bad[index].second);
  }
  EXPECT_THAT(finished.err, Not(HasSubstr("hunter2")));
  expect_failure(import_file("ann,secret,Ann,,,,god"), "stored with the group player, not god");
  expect_failure(import_file("ann,secret,Ann,4,5,6"), "stored to start at 1,2,3, not at 4,5,6");
  EXPECT_EQ(listed(), heading + "ann,Ann,1,2,3,player\n");
}

TEST_F(AccountCommand, AFileThatCannotBeUnderstoodSaysWhy) {
  expect_failure(import_file("account,password\nann,pw"), "a.csv:1: there is no column \"character\"");
  expect_failure(import_file("account,password,character,gruop\na,b,c,god"), "Did you mean \"group\"?");
  expect_failure(import_file("account,password,character,x,X,y,z\na,b,c"), "two columns \"x\"");
  expect_failure(import_file("a,b,c\naccount,password,character\nd,e,f"),
                 "a.csv:1: this row is above the header");
  expect_failure(import_file(std::string("PK\3\4\0\0", 6)), "save it as CSV");
  expect_failure(import_file("a,b,c" + std::string(2000, ',') + "d"), "limit of 1024 columns");
  std::string rows;
  for (int count = 0; count <= 1'000'000; ++count) rows += "a\n";
  expect_failure(import_file(rows), "limit of 1000000 rows");
  EXPECT_THAT(import_file("1.23457E+11,pw,Ann").err, HasSubstr("a spreadsheet has rounded"));
}

std::string utf16(std::string_view latin1) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : latin1) bytes += {letter, '\0'};
  return bytes;
}

TEST_F(AccountCommand, ImportsFilesAsPeopleSaveThem) {
  const Words files{
      "007,\"a,b\",Zoë Moon,100,200,7,god",
      "\uFEFFAccount,Password,Character,X,Y,Z,Group\r\n\r\n007,\"a,b\",Zoë Moon,100,200,7,God\r\n,,,,,,\r\n",
      "sep=;\n007;a,b;Zo\xEB Moon;100,0;200,00;7;god;;\n",
      ("Our players\n\ngroup;z;y;x;notes;Character Name;password;account\ngod;7;200;100;\"x\ny\";Zoë "
       "Moon;a,b;007"),
      utf16("account\tpassword\tcharacter\tx\ty\tz\tgroup\r\n007\ta,b\tZo\xEB Moon\t100\t200\t7\tgod\r\n"),
      "# a comment, with, commas\r 007 , \"a,b\" , Zoe\u0308\u00A0 Moon , 1.00E+02 , 200.0 , 7 , god \r",
      ("\"=x\";\"\"\nsep;\naccount;password;character;x;y;z;group\naccount;password;character\n"
       "=\"007\";\"a,b\";\"Zoë Moon\";\"100\";\"200\";\"7\";\"god\"\n")};
  for (const std::string& file : files) {
    SCOPED_TRACE(file);
    std::filesystem::remove(store);
    const Finished finished = import_file(file);
    EXPECT_EQ(finished.status, 0) << finished.err;
    EXPECT_EQ(listed(), heading + "007,Zoë Moon,100,200,7,god\n");
    EXPECT_THAT(import_file(files.front()).out, StartsWith("Nothing to import"));  // so the password is right
  }
}

}  // namespace
}  // namespace tessera::test
