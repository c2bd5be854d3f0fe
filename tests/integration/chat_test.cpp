// Channels, private messages, and the flood control over them.
#include "systems/social/chat.hpp"

#include "systems/conditions/conditions.hpp"
#include "systems/death/death.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/social/own_channels.hpp"
#include "systems/staff/ghost.hpp"
#include "tests/integration/hunt.hpp"

namespace tessera::test::chat {
namespace {

namespace client = classic::client;
using Mode = classic::SpeechMode;
using ::testing::Not;
using ::testing::SizeIs;

constexpr std::uint16_t world_chat = 3, advertising = 5, help = 7, staff_room = 8, own = first_own_channel;
constexpr const char* offline = "Nobody of that name is online.";

SceneSetup square(Lines settings = {}, const std::string& prefabs = {}, const std::string& script = {}) {
  SceneSetup setup = hunt(prefabs);
  setup.settings = std::move(settings);
  setup.settings.emplace_back("login.temple=[100, 100, 7]");
  if (!script.empty()) setup.files["systems/rule.lua"] = script;
  return setup;
}

// Ann and Bob stand together, and Cid is out of their earshot. All are premium knights of level 10.
struct Square {
  explicit Square(SceneSetup setup = square(), Group cids = Group::player)
      : game(std::move(setup)), cid(game.player(east_of(ann, 25), cids)) {
    for (const Player& player : {ann, bob, cid})
      game.run({Set{player, Level{10}}, Set{player, Vocation{"knight"}}, Set{player, Premium{}}});
  }

  void all_open(std::uint16_t channel) const {
    for (const Player& player : {ann, bob, cid}) player.send(client::OpenChannel{channel});
  }

  Scene game;
  Player ann = game.player('a'), bob = game.player('b'), cid;
};

void post(const Player& player, std::uint16_t channel, const std::string& text, Mode mode = Mode::channel) {
  player.send(client::Say{.mode = mode, .channel = channel, .text = text});
}

void write(const Player& player, const std::string& to, const std::string& text,
           Mode mode = Mode::private_message) {
  player.send(client::Say{.mode = mode, .receiver = to, .text = text});
}

std::vector<int> listed(const Player& player) {
  player.send(client::ListChannels{});
  const auto list = player.society().channel_list.value_or(classic::server::ChannelList()).channels;
  std::vector<int> ids;
  ids.reserve(list.size());
  for (const auto& entry : list) ids.push_back(entry.channel);
  return ids;
}

bool has_tab(const Player& player, std::uint16_t channel) {
  return player.society().channels.contains(channel);
}
bool is_muted(const Player& player) { return is_under(player.view(), ConditionKind::muted); }
Lines lines_in(const Player& player, std::uint16_t channel) { return player.model().lines_in(channel); }

std::string fault_of(const std::string& prefabs, const std::string& script = {}) {
  try {
    const Scene game(square({}, prefabs, script));
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return {};
}

TEST(Channels, ALineReachesThoseWhoHaveItOpenAndNobodyElse) {
  Square s;
  s.ann.send(client::OpenChannel{world_chat});
  s.cid.send(client::OpenChannel{world_chat});
  s.cid.send(client::OpenChannel{world_chat});
  s.bob.send(client::OpenChannel{help});
  EXPECT_EQ(s.ann.society().channels.at(world_chat).name, "World Chat");
  post(s.ann, world_chat, "ação\nat dawn");
  EXPECT_THAT(lines_in(s.cid, world_chat), ElementsAre("Ann: ação at dawn"));
  EXPECT_EQ(s.cid.told().speech.back().level, 10);
  EXPECT_THAT(s.ann.heard(), SizeIs(1));
  EXPECT_THAT(s.bob.heard(), IsEmpty());

  post(s.bob, world_chat, "me too");
  EXPECT_EQ(s.bob.last_message(), "You are not in that channel.");
  post(s.ann, world_chat, std::string(256, 'a'));
  post(s.ann, world_chat, "  ");
  EXPECT_THAT(s.ann.heard(), SizeIs(1));
  s.cid.send(client::CloseChannel{world_chat});
  post(s.ann, world_chat, "gone?");
  EXPECT_THAT(s.cid.heard(), SizeIs(1));
}

TEST(Channels, TheListAndTheDoorFollowTheRights) {
  Square s(square(), Group::gamemaster);
  s.game.run({Unset<Vocation>{s.bob}, Unset<Premium>{s.bob}, Set{s.bob, Level{1}}});
  EXPECT_THAT(listed(s.ann), ElementsAre(0xFFFF, 3, 4, 5, 7));
  EXPECT_THAT(listed(s.bob), ElementsAre(3, 4, 6, 7));
  EXPECT_THAT(listed(s.cid), ElementsAre(0xFFFF, 2, 3, 4, 5, 6, 7, 8));
  for (const std::uint16_t channel : std::vector<std::uint16_t>{0, 1, 2, 5, 8, 9, 999, own, 0xFFFF}) {
    s.bob.send(client::OpenChannel{channel});
    s.bob.send(client::CloseChannel{channel});
    post(s.bob, channel, "in?");
  }
  EXPECT_FALSE(s.bob.view().has<OpenChannels>());
  EXPECT_THAT(s.bob.society().closed_channels, IsEmpty());
  s.all_open(help);
  post(s.bob, help, "help!");
  EXPECT_EQ(s.bob.last_message(), "You may not speak in this channel before level 2.");
  EXPECT_THAT(s.ann.heard(), IsEmpty());
}

TEST(Channels, OneClosesWhenTheRightToItIsLost) {
  Square s(square({}, "channel elders: {public_channel: {id: 20, name: Elders, join: {level: 10}}}"),
           Group::gamemaster);
  s.all_open(20);
  s.all_open(advertising);
  s.cid.send(client::OpenChannel{staff_room});
  s.game.run({Set{s.ann, Level{9}}, Unset<Vocation>{s.bob}, Unset<Staff>{s.cid}});
  EXPECT_THAT(s.ann.society().closed_channels, ElementsAre(20));
  EXPECT_THAT(s.bob.society().closed_channels, ElementsAre(advertising));
  EXPECT_THAT(s.cid.society().closed_channels, ElementsAre(staff_room));
  s.game.reload({{"prefabs/more.yaml",
                  std::string(hunt_prefabs) + "channel elders: {public_channel: {id: 21, name: Elders}}"}});
  EXPECT_FALSE(has_tab(s.bob, 20));
  EXPECT_THAT(listed(s.bob), Contains(21));
  EXPECT_TRUE(has_tab(s.ann, advertising));
}

TEST(Channels, APackAmendsTheStockOnes) {
  Square s(square({}, R"(
channel world chat: {public_channel: {speak: {level: 20}, greeting: Be kind.}}
channel english chat: {public_channel: {is_on: false}}
channel mages: {public_channel: {id: 20, name: Mages, join: {vocations: [Druid]}}})"));
  s.game.run(Set{s.bob, Vocation{"druid"}});
  EXPECT_THAT(listed(s.ann), ElementsAre(0xFFFF, 3, 5, 7));
  EXPECT_THAT(listed(s.bob), Contains(20));
  s.all_open(world_chat);
  post(s.ann, world_chat, "hello");
  EXPECT_THAT(s.ann.last_message(), HasSubstr("before level 20"));
  EXPECT_THAT(lines_in(s.bob, world_chat), ElementsAre("Be kind."));
}

TEST(Channels, FaultsInThemAreNamed) {
  EXPECT_THAT(fault_of("mine: {public_channel: {id: 3, name: Mine}}"),
              AllOf(HasSubstr("more.yaml:"), HasSubstr("channel world chat")));
  EXPECT_THAT(fault_of("mine: {public_channel: {id: 20}}"), HasSubstr("needs a name"));
  EXPECT_THAT(fault_of("mine: {public_channel: {id: 1, name: Mine}}"), HasSubstr("999"));
  EXPECT_THAT(fault_of("mine: {public_channel: {id: 20, name: Mine, speak: {vocations: [bard]}}}"),
              HasSubstr("no vocation"));
  EXPECT_THAT(fault_of("", "chat_channel(1, 'Mine')"), AllOf(HasSubstr("rule.lua:1"), HasSubstr("2 to 999")));
}

TEST(Channels, ThePaceOutlastsALogoutAndARestart) {
  const TempFolder folder;
  SceneSetup setup = square();
  setup.store = (folder.path() / "world.db").string();
  {
    Square s(setup);
    s.all_open(advertising);
    s.all_open(help);
    post(s.ann, advertising, "one");
    post(s.ann, help, "two");
    s.ann.send(client::Logout{});
    s.ann.log_in();
    s.ann.send(client::OpenChannel{advertising});
    post(s.ann, advertising, "three");
    EXPECT_EQ(s.ann.last_message(), "You may speak in this channel again in 120 seconds.");
    EXPECT_THAT(s.bob.heard(), ElementsAre("Ann: one", "Ann: two"));
  }
  setup.later = 100s;
  Square s(setup);
  EXPECT_FALSE(s.ann.view().has<OpenChannels>());
  s.all_open(advertising);
  post(s.ann, advertising, "four");
  s.game.wait(20s);
  post(s.ann, advertising, "five");
  EXPECT_THAT(s.bob.heard(), ElementsAre("Ann: five"));
}

TEST(Channels, CommandsAndSpellsWorkInAnyWindow) {
  Square s(square({}, "mend: {spell: mend, magic: {health: {min: 7, max: 7}}}",
                  "chat_command('!ping', function(player) player:tell('pong') end)"));
  s.all_open(advertising);
  s.game.run(Set{s.ann, Health{10, 100}});
  post(s.ann, advertising, "selling a hat");
  post(s.ann, advertising, "!ping");
  write(s.ann, "Cid", "!PING");
  EXPECT_THAT(messages(s.ann), ElementsAre("pong", "pong"));
  post(s.ann, advertising, "mend");
  EXPECT_EQ(health_of(s.game, s.ann), 17);
  EXPECT_EQ(s.bob.heard().back(), "Ann: mend");
  EXPECT_THAT(s.cid.heard(), ElementsAre("Ann: selling a hat"));
}

TEST(Channels, ATakeoverKeepsThemAndALogoutOrADeathClosesThem) {
  Square s;
  s.all_open(world_chat);
  s.ann.send(client::CreateOwnChannel{});
  s.ann.log_in();
  EXPECT_TRUE(has_tab(s.ann, world_chat));
  EXPECT_TRUE(s.ann.society().own_channel.has_value());
  s.bob.send(client::Logout{});
  s.game.run(Request{Die{s.cid}});
  s.bob.log_in();
  s.cid.log_in();
  post(s.ann, world_chat, "anyone?");
  EXPECT_THAT(s.ann.heard(), ElementsAre("Ann: anyone?"));
  for (const Player& player : {s.bob, s.cid}) {
    EXPECT_THAT(player.society().channels, IsEmpty());
    EXPECT_THAT(player.heard(), IsEmpty());
  }
}

TEST(Channels, AScriptProvidesOneAmendsLinesAndSpeaks) {
  Square s(square({}, "", R"(
attribute("clan", { number = 1 })
chat_channel(30, "Clan", function(player)
  return player.clan and { circle = player.clan.number, greeting = "Hail.", pace = 1 }
end)
chat_channel(7, "Closed", function() return false end)
chat_channel(31, "Tavern")
before("post_line", { channel = 30 }, function(line)
  if line.text:find("http") then refuse("No links here.") end
  line.text = line.text:gsub("darn", "****")
end)
chat_command("!clan", function(player, number) player.clan = { number = tonumber(number) } end)
chat_command("!horn", function() announce(30, "To arms!", { circle = 1, tone = "red" }) end)
on("spoke", function(spoke) spoke.actor:tell("aloud") end))"));
  EXPECT_THAT(listed(s.ann), ElementsAre(0xFFFF, 3, 4, 5, 31));
  s.ann.say("!clan 1");
  s.bob.say("!clan 2");
  s.cid.say("!clan 1");
  s.all_open(30);
  post(s.ann, 30, "see http://here");
  post(s.ann, 30, "darn it");
  post(s.ann, 30, "too soon");
  EXPECT_THAT(messages(s.ann), ElementsAre("No links here.", HasSubstr("again in 1 seconds")));
  s.bob.say("!horn");
  EXPECT_THAT(lines_in(s.cid, 30), ElementsAre("Hail.", "Ann: **** it", "To arms!"));
  EXPECT_EQ(s.cid.told().speech.back().mode, Mode::gamemaster_channel);
  EXPECT_THAT(lines_in(s.bob, 30), ElementsAre("Hail."));

  s.cid.say("!clan 2");
  s.bob.say("!horn");
  EXPECT_THAT(lines_in(s.cid, 30), SizeIs(3));
  EXPECT_FALSE(has_tab(s.cid, 30));
}

TEST(Channels, AScriptOpensAndReviewsThem) {
  Square s(square({}, "", R"(
attribute("regular")
chat_channel(31, "Tavern", function(player) return player.regular ~= nil end)
chat_command("!in", function(player)
  player.regular = true
  player:open_channel(31)
end)
chat_command("!out", function(player)
  player.regular = nil
  player:review_channels()
end))"));
  s.ann.say("!in");
  EXPECT_TRUE(has_tab(s.ann, 31));
  s.ann.say("!out");
  EXPECT_FALSE(has_tab(s.ann, 31));
}

TEST(Channels, WorkInOldClients) {
  for (const std::uint16_t version : std::vector<std::uint16_t>{740, 860}) {
    SceneSetup setup = square();
    setup.version = version;
    Square s(setup);
    s.all_open(help);
    s.ann.send(client::CreateOwnChannel{});
    post(s.ann, help, "one");
    post(s.ann, own, "two");
    write(s.ann, "Cid", "three");
    EXPECT_THAT(lines_in(s.ann, own), ElementsAre("Ann: two"));
    EXPECT_THAT(s.cid.heard(), ElementsAre("Ann: one", "Ann: three"));
  }
}

TEST(OwnChannels, AreForTheOwnerAndItsGuests) {
  Square s;
  s.ann.send(client::CreateOwnChannel{});
  s.bob.send(client::OpenChannel{0xFFFF});
  EXPECT_EQ(s.ann.society().channels.at(own).name, "Ann's Channel");
  EXPECT_TRUE(has_tab(s.bob, own + 1));
  s.ann.send(client::CreateOwnChannel{});
  EXPECT_THAT(listed(s.ann), ElementsAre(3, 4, 5, 7, own));
  s.ann.send(client::InviteToChannel{"cID"});
  EXPECT_EQ(s.cid.last_message(), "Ann invites you to a private channel.");
  s.cid.send(client::Logout{});
  s.cid.log_in();
  s.all_open(own);
  post(s.cid, own, "psst");
  EXPECT_THAT(s.ann.heard(), ElementsAre("Cid: psst"));
  EXPECT_THAT(s.bob.heard(), IsEmpty());

  s.ann.send(client::ExcludeFromChannel{"cid"});
  EXPECT_FALSE(has_tab(s.cid, own));
  s.cid.send(client::OpenChannel{own});
  post(s.cid, own, "wait");
  post(s.ann, own, "alone");
  EXPECT_THAT(s.ann.heard(), ElementsAre("Cid: psst", "Ann: alone"));
  EXPECT_THAT(s.cid.heard(), SizeIs(1));
}

TEST(OwnChannels, WrongRequestsChangeNothing) {
  Square s(square({"own_channels.guests_max=1"}), Group::gamemaster);
  s.game.run({Unset<Premium>{s.bob}, Set{s.cid, Ghost{}}});
  s.bob.send(client::CreateOwnChannel{});
  s.bob.send(client::InviteToChannel{"Ann"});
  s.bob.send(client::ExcludeFromChannel{"Ann"});
  EXPECT_THAT(messages(s.bob),
              ElementsAre(HasSubstr("premium"), HasSubstr("no channel"), HasSubstr("no channel")));
  s.ann.send(client::CreateOwnChannel{});
  for (const char* name : {"Cid", "Zed", "", "Ann", "Bob", "Bob"}) s.ann.send(client::InviteToChannel{name});
  s.ann.send(client::ExcludeFromChannel{"Ann"});
  s.game.run(Unset<Ghost>{s.cid});
  s.ann.send(client::InviteToChannel{"Cid"});
  EXPECT_THAT(messages(s.ann),
              ElementsAre(offline, offline, offline, HasSubstr("yourself"), HasSubstr("have invited Bob"),
                          HasSubstr("already"), "Nobody of that name is invited.", HasSubstr("at most 1")));
  EXPECT_THAT(s.ann.view().get_or<OwnChannel>().guests, SizeIs(1));
}

TEST(OwnChannels, EndWithTheOwnerAndLeaveNoRightToTheNext) {
  const std::vector<std::function<void(Square&)>> endings{
      [](Square& s) { s.ann.send(client::CloseChannel{own}); },
      [](Square& s) { s.ann.send(client::Logout{}); }, [](Square& s) { s.ann.disconnect(); },
      [](Square& s) { s.game.run(Request{Die{s.ann}}); }};
  for (const auto& end : endings) {
    Square s;
    s.ann.send(client::CreateOwnChannel{});
    s.ann.send(client::InviteToChannel{"Bob"});
    s.bob.send(client::OpenChannel{own});
    s.bob.send(client::CloseChannel{own});
    s.bob.send(client::OpenChannel{own});
    ASSERT_TRUE(has_tab(s.bob, own));
    end(s);
    EXPECT_FALSE(has_tab(s.bob, own));
    s.cid.send(client::CreateOwnChannel{});
    s.bob.send(client::OpenChannel{own});
    post(s.cid, own, "mine now");
    EXPECT_THAT(s.cid.heard(), SizeIs(1));
    EXPECT_THAT(s.bob.heard(), IsEmpty());
  }
}

TEST(PrivateMessages, NeedTheirReceiverOnline) {
  Square s;
  write(s.ann, "cid ", "hello");
  EXPECT_THAT(s.cid.heard(), ElementsAre("Ann: hello"));
  EXPECT_EQ(s.cid.told().speech.back().mode, Mode::private_message);
  s.cid.send(client::Logout{});
  for (const char* name : {"Cid", "Zed", ""}) write(s.ann, name, "hello?");
  EXPECT_THAT(messages(s.ann), ElementsAre("Message sent to Cid.", offline, offline, offline));
  EXPECT_THAT(s.bob.heard(), IsEmpty());

  for (const std::string& name : Lines{"bob", "cid", "ann", " ", "a\nb", std::string(101, 'a')})
    s.ann.send(client::OpenPrivate{name});
  EXPECT_THAT(s.ann.society().private_tabs, ElementsAre("Bob", "cid"));
}

TEST(PrivateMessages, AGhostIsToldFromAnAbsentPlayerByNothing) {
  Square s(square({"flood.lines=4", "flood.receivers=1"}), Group::gamemaster);
  s.game.run(Set{s.cid, Ghost{}});
  write(s.ann, "Bob", "hello");
  write(s.bob, "Ann", "hello");
  for (int line = 0; line < 5; ++line) {
    write(s.ann, "Cid", "there?");
    write(s.bob, "Zed", "there?");
  }
  const auto answers = [](const Player& player) {
    return std::vector(player.told().texts.end() - 5, player.told().texts.end());
  };
  EXPECT_TRUE(answers(s.ann) == answers(s.bob));
  EXPECT_TRUE(is_muted(s.ann));
  EXPECT_THAT(s.cid.heard(), SizeIs(3));
  s.ann.send(client::OpenPrivate{"cid"});
  EXPECT_THAT(s.ann.society().private_tabs, ElementsAre("cid"));
}

TEST(StaffSpeech, IsRedOrBroadcastOnlyForStaff) {
  Square s(square(), Group::gamemaster);
  s.all_open(help);
  for (const Player& speaker : {s.ann, s.cid}) {
    post(speaker, help, "plain");
    post(speaker, help, "orange", Mode::channel_highlight);
    post(speaker, help, "red", Mode::gamemaster_channel);
    write(speaker, "Bob", "red", Mode::gamemaster_private);
    speaker.say("to all", Mode::broadcast);
  }
  std::vector<Mode> modes;
  modes.reserve(s.bob.told().speech.size());
  for (const auto& line : s.bob.told().speech) modes.push_back(line.mode);
  EXPECT_THAT(modes, ElementsAre(Mode::channel, Mode::channel, Mode::channel, Mode::private_message,
                                 Mode::channel_highlight, Mode::channel_highlight, Mode::gamemaster_channel,
                                 Mode::gamemaster_private, Mode::broadcast));
  EXPECT_EQ(s.ann.last_message(), "Only staff may broadcast.");
}

TEST(ChatFloods, OneAllowanceCoversEveryKindOfLine) {
  Square s(square({"flood.lines=4"}));
  s.all_open(help);
  s.ann.send(client::CreateOwnChannel{});
  const auto use_each = [&] {
    s.ann.say("aloud");
    post(s.ann, help, "public");
    post(s.ann, own, "own");
    write(s.ann, "Bob", "private");
  };
  use_each();
  EXPECT_FALSE(is_muted(s.ann));
  post(s.ann, help, "one too many");
  EXPECT_EQ(s.ann.last_message(), "You are muted for 5 seconds.");
  use_each();
  EXPECT_THAT(s.bob.heard(), SizeIs(3));
  s.game.wait(5s);
  use_each();
  EXPECT_THAT(s.bob.heard(), SizeIs(6));
}

TEST(ChatFloods, TheTwentyFirstReceiverInTenMinutesMutes) {
  Square s(square({"tick.interval=1h"}));
  std::vector<Player> others;
  others.reserve(21);
  for (int index = 0; index < 21; ++index)
    others.push_back(s.game.player(s.ann.position() + Position{index + 2, 2, 0}));
  const auto greet = [&](int index) { write(s.ann, fmt::format("Player {}", index + 4), "hello"); };
  for (int index = 0; index < 20; ++index) greet(index);
  s.ann.send(client::Logout{});
  s.ann.log_in();
  s.game.wait(9min);
  greet(0);
  EXPECT_THAT(others.front().heard(), SizeIs(2));
  greet(20);
  EXPECT_TRUE(is_muted(s.ann));
  EXPECT_THAT(others.back().heard(), IsEmpty());
  s.game.wait(1min);
  greet(20);
  EXPECT_THAT(others.back().heard(), SizeIs(1));
}

TEST(ChatFloods, AnNpcsAnswersAreNoWayRound) {
  Square s(square({"flood.lines=4"}, "clerk: {extends: rat, name: Kay, creature: npc, conversation: {}}"));
  s.game.spawn("clerk", s.game.at('m').position);
  for (int line = 0; line < 8; ++line) s.ann.say("hi buy my gold");
  EXPECT_FALSE(is_muted(s.ann));
  for (int line = 0; line < 20; ++line) s.ann.say("hi buy my gold");
  EXPECT_TRUE(is_muted(s.ann));
  EXPECT_THAT(s.bob.heard(), SizeIs(8));
}

TEST(ChatFloods, ASettingLetsTheMutedCast) {
  for (const bool can_cast : {false, true}) {
    Square s(square({fmt::format("flood.muted_can_cast={}", can_cast)},
                    "mend: {spell: mend, magic: {health: {min: 7, max: 7}}}"));
    s.game.run({Set{s.ann, Health{10, 100}}, Request{Afflict{s.ann, {ConditionKind::muted, 60s}}}});
    s.ann.say("mend");
    EXPECT_EQ(health_of(s.game, s.ann), can_cast ? 17 : 10);
    s.ann.say("hello");
    EXPECT_THAT(s.bob.heard(), Not(Contains("Ann: hello")));
  }
}

TEST(ChatFloods, InvitationsHaveAnAllowance) {
  Square s;
  s.ann.send(client::CreateOwnChannel{});
  const auto pester = [&] {
    s.ann.send(client::InviteToChannel{"Bob"});
    s.ann.send(client::ExcludeFromChannel{"Bob"});
  };
  for (int round = 0; round < 30; ++round) pester();
  s.ann.send(client::PartyInvite{s.bob.wire_id()});
  EXPECT_EQ(s.ann.last_message(), "You are inviting too fast.");
  EXPECT_THAT(messages(s.bob), SizeIs(10));
  s.game.wait(2500ms);
  pester();
  EXPECT_THAT(messages(s.bob), SizeIs(11));
}

}  // namespace
}  // namespace tessera::test::chat
