// Native sessions: how they begin, end and resume, and how they share a world with classic ones.
#include "server/store/events.hpp"
#include "systems/combat/damage.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/belongings.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/skills.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/messages.hpp"
#include "tests/native/table.hpp"
#include "tools/bot/item_types.hpp"

namespace tessera::test::native_sessions {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;

SceneSetup lawn(Lines settings = {}) {
  settings.emplace_back("login.temple=[105, 101, 7]");
  return {.floors = {{7, {"ab....", "cd...."}}}, .settings = std::move(settings)};
}

bool is_online(const Native& player) { return player.view().place().is_tile(); }
v1::Left::Reason reason_of(const Native& player) {
  EXPECT_TRUE(player.model().has(Told::kLeft));
  EXPECT_FALSE(player.link->is_open);
  return player.latest(Told::kLeft).left().reason();
}
bool is_refused(const Native& player, v1::Refusal::Reason reason) {
  return player.model().refusal() && player.model().refusal()->reason() == reason && !player.link->is_open;
}

// A classic client of any version, for any character.
class ClassicLink final : public net::Link {
 public:
  ClassicLink(const classic::Version& version, const bot::ItemTypes& types) : model(version, types) {}
  std::size_t lane() const override { return 0; }
  std::string peer() const override { return "a test"; }
  void hang_up() override { is_open = false; }
  void deliver(classic::ByteView payload) override { model.apply(payload); }

  // 0 if it is not on the map.
  std::uint32_t id_of(const std::string& name) const {
    for (const auto& [id, creature] : model.view().creatures()) {
      if (creature.name == name && creature.position) return id;
    }
    return 0;
  }

  bot::Model model;
  bool is_open = true;
};

std::shared_ptr<ClassicLink> classic_login(Table& game, std::uint16_t number,
                                           const CharacterEntry& character) {
  const classic::Version& version = classic::nearest_version(number);
  EXPECT_EQ(version.number, number);
  auto link = std::make_shared<ClassicLink>(version, bot::item_types_of(game.world().prefabs()));
  game.input(net::Admitted{link, &version, character});
  return link;
}

TEST(NativeSessions, BeginWithTheWholeStateAndEndWithLeft) {
  Table game(lawn());
  Native &nat = game.native('a'), &ned = game.native('b');
  const v1::Entered entered = nat.latest(Told::kEntered).entered();
  EXPECT_EQ(entered.player(), nat.id());
  EXPECT_EQ(entered.resume_ms(), 30'000U);
  EXPECT_EQ(entered.at_ms(), game.now().time_since_epoch().count());
  EXPECT_NE(entered.resume_token().substr(8), ned.model().resume_token().substr(8));
  EXPECT_EQ(nat.last_notice(), "Welcome!");
  EXPECT_EQ(nat.latest(Told::kVitals).vitals().health(), 150);
  EXPECT_EQ(nat.latest(Told::kStats).stats().level(), 8U);
  ASSERT_NE(nat.sees(ned), nullptr);
  EXPECT_EQ(nat.sees(ned)->name(), "Ned");

  ned.ask()->mutable_log_out();
  EXPECT_EQ(reason_of(ned), v1::Left::LOGGED_OUT);
  EXPECT_EQ(nat.sees(ned), nullptr);
  ned.resume();
  EXPECT_TRUE(is_refused(ned, v1::Refusal::CANNOT_RESUME));
}

TEST(NativeSessions, APongFollowsWhatEarlierRequestsHaveCaused) {
  Table game(lawn());
  Native& nat = game.native('a');
  v1::Request step, ping;
  step.mutable_walk()->add_steps(v1::DIRECTION_EAST);
  ping.mutable_ping()->set_number(7);
  nat.link->everything.clear();
  game.post(net::NativePayload{nat.link, std::make_shared<v1::Request>(step)});
  nat.send(ping);
  v1::ServerMessage sent;
  ASSERT_TRUE(sent.ParseFromString(nat.link->everything));
  ASSERT_EQ(sent.batch().updates_size(), 2);
  EXPECT_TRUE(sent.batch().updates(0).has_creature_moved());
  EXPECT_EQ(sent.batch().updates(1).pong().number(), 7U);
}

TEST(NativeSessions, OwnStepsLeaveAtOnceAndOthersAreGathered) {
  Table game(lawn({"net.gather=50ms"}));
  Native &nat = game.native('a'), &ned = game.native('b');
  game.wait(1s);
  ned.ask()->mutable_walk()->add_steps(v1::DIRECTION_EAST);
  EXPECT_EQ(ned.model().count(Told::kCreatureMoved), 1U);
  game.wait(49ms);
  EXPECT_EQ(nat.model().count(Told::kCreatureMoved), 0U);
  game.wait(1ms);
  EXPECT_EQ(nat.model().count(Told::kCreatureMoved), 1U);
}

TEST(NativeSessions, AResumeBringsWhatWasMissedAndSpendsItsToken) {
  Table game(lawn());
  Native &nat = game.native('a'), &ned = game.native('b');
  const std::string token = nat.model().resume_token();
  nat.link->is_deaf = true;
  ned.say("lost on the way");
  nat.disconnect();
  ned.walk(Direction::east);
  ned.say("said meanwhile");
  game.wait(25s);
  ASSERT_TRUE(is_online(nat));

  nat.resume();
  EXPECT_TRUE(nat.model().heard("Ned", "lost on the way"));
  EXPECT_TRUE(nat.model().heard("Ned", "said meanwhile"));
  game.expect_exact(nat);
  game.wait(1min);
  nat.walk(Direction::south);
  EXPECT_EQ(nat.position(), game.at('c').position);

  const auto good = nat.link;
  nat.resume(token);
  EXPECT_TRUE(is_refused(nat, v1::Refusal::CANNOT_RESUME));
  EXPECT_TRUE(good->is_open);

  // The server may not have noticed that the old connection is dead.
  nat.resume();
  EXPECT_TRUE(nat.link->is_open);
  EXPECT_FALSE(good->is_open);
  game.input(net::Disconnected{good});
  game.wait(1min);
  EXPECT_TRUE(is_online(nat));
}

TEST(NativeSessions, AResumeThatIsCutOffCanBeTriedAgain) {
  Table game(lawn());
  Native& nat = game.native('a');
  const std::string token = nat.model().resume_token();
  nat.disconnect();
  for (int tries = 0; tries < 2; ++tries) {
    const auto lost = std::make_shared<NativeLink>(nat.link->model);
    lost->is_deaf = true;
    game.input(net::NativeResuming{lost, token, nat.model().received()});
    game.input(net::Disconnected{lost});
  }
  nat.resume(token);
  EXPECT_TRUE(nat.link->is_open);
  nat.resume();
  EXPECT_TRUE(nat.link->is_open);
}

TEST(NativeSessions, AnEndThatWasMissedIsToldForAWhile) {
  Table game(lawn());
  Native &nat = game.native('a'), &ned = game.native('b');
  for (Native* player : {&nat, &ned}) {
    player->disconnect();
    game.run(Request{Damage{*player, 1000}});
  }
  game.wait(29s);
  nat.resume();
  EXPECT_EQ(reason_of(nat), v1::Left::DIED);
  game.wait(1s);
  ned.resume();
  EXPECT_TRUE(is_refused(ned, v1::Refusal::CANNOT_RESUME));
}

TEST(NativeSessions, OnlyASilentClientGetsHeartbeats) {
  Table game(lawn());
  Native &nat = game.native('a'), &ned = game.native('b');
  for (int second = 0; second < 12; ++second) {
    ned.ask()->mutable_ping();
    game.wait(1s);
  }
  EXPECT_EQ(nat.model().count(Told::kHeartbeat), 2U);
  EXPECT_EQ(ned.model().count(Told::kHeartbeat), 0U);
}

TEST(NativeSessions, AWrongResumeIsRefusedAndHarmsNobody) {
  Table game(lawn());
  Native& nat = game.native('a');
  const std::string token = nat.model().resume_token();
  nat.disconnect();
  std::string flipped = token;
  flipped.back() ^= 1;
  for (const std::string& wrong : {std::string(), token.substr(0, 8), token + "x", flipped}) {
    nat.resume(wrong);
    EXPECT_FALSE(nat.link->is_open);
  }
  nat.resume(token, nat.model().received() + 1);
  EXPECT_TRUE(is_refused(nat, v1::Refusal::CANNOT_RESUME));
  nat.resume(token);
  EXPECT_TRUE(nat.link->is_open);
}

TEST(NativeSessions, TheBacklogIsBounded) {
  Table game(lawn({"native.backlog_bytes_max=2000"}));
  Native &nat = game.native('a'), &ned = game.native('b');
  ned.say("one");
  ned.ask()->mutable_ping()->set_received(ned.model().received());
  const auto kept = ned.link;
  ned.resume({}, ned.model().received() - 2);
  EXPECT_TRUE(is_refused(ned, v1::Refusal::CANNOT_RESUME));
  ned.link = kept;

  nat.disconnect();
  for (int line = 0; line < 10; ++line) ned.say(std::string(200, 'x'));
  nat.resume();
  EXPECT_TRUE(is_refused(nat, v1::Refusal::CANNOT_RESUME));
  nat.log_in();
  game.wait(1min);
  EXPECT_TRUE(nat.model().playing());
}

TEST(NativeSessions, AfterTheTimeToResumeTheUsualRuleApplies) {
  Table game(lawn({"native.resume_time=10s"}));
  Native &nat = game.native('a'), &ned = game.native('b');
  game.run(Request{EnterFight{ned}});
  nat.disconnect();
  ned.disconnect();
  game.wait(9999ms);
  EXPECT_TRUE(is_online(nat));
  game.wait(1ms);
  EXPECT_FALSE(is_online(nat));
  EXPECT_TRUE(is_online(ned));
  ned.resume();
  EXPECT_TRUE(is_refused(ned, v1::Refusal::CANNOT_RESUME));
  game.wait(51s);
  EXPECT_FALSE(is_online(ned));
}

TEST(NativeSessions, WithNoTimeToResumeADropLogsOut) {
  Table game(lawn({"native.resume_time=0s"}));
  Native& nat = game.native('a');
  nat.disconnect();
  EXPECT_FALSE(is_online(nat));
}

TEST(NativeSessions, ALoginByEitherProtocolSendsTheOtherAway) {
  Table game(lawn());
  Native& nat = game.native('a');
  const auto first = nat.link;
  nat.log_in();
  EXPECT_EQ(first->model->latest(Told::kLeft).left().reason(), v1::Left::REPLACED);

  const auto classic = classic_login(game, 1098, nat.character);
  EXPECT_EQ(reason_of(nat), v1::Left::REPLACED);
  EXPECT_TRUE(classic->model.playing());
  nat.disconnect();
  nat.log_in();
  EXPECT_TRUE(classic->model.read("You have logged in elsewhere."));
  EXPECT_FALSE(classic->is_open);
  game.input(net::Disconnected{classic});
  EXPECT_TRUE(is_online(nat));

  // Also while it waits to resume.
  nat.disconnect();
  const auto again = classic_login(game, 1098, nat.character);
  nat.resume();
  EXPECT_EQ(reason_of(nat), v1::Left::REPLACED);
  game.wait(1min);
  EXPECT_TRUE(again->is_open);
  EXPECT_TRUE(is_online(nat));
}

TEST(NativeSessions, TheQueueAndARefusalAreTold) {
  SceneSetup setup = lawn({"queue.players_max=1"});
  setup.systems.push_back({"bouncer", [](System& system) {
                             system.before<LogIn>([](const LogIn& login, const Context& ctx) -> Verdict {
                               return ctx.world[login.actor].get_or<Character>().id == 103
                                          ? refuse("Not you.")
                                          : allow;
                             });
                           }});
  Table game(std::move(setup));
  Native &nat = game.native('a'), &ned = game.native('b'), &nia = game.native('c');
  ASSERT_TRUE(is_refused(ned, v1::Refusal::WORLD_FULL));
  EXPECT_EQ(ned.model().refusal()->retry_ms(), 5000U);
  EXPECT_THAT(ned.model().refusal()->text(), HasSubstr("place 1"));
  ASSERT_TRUE(is_refused(nia, v1::Refusal::OTHER));
  EXPECT_EQ(nia.model().refusal()->text(), "Not you.");
  nat.ask()->mutable_log_out();
  ned.log_in();
  EXPECT_TRUE(ned.model().playing());
}

TEST(NativeSessions, DeathEndsOneAndTheNextBeginsAtTheTemple) {
  Table game(lawn());
  Native& nat = game.native('a');
  game.run(Request{Damage{nat, 1000}});
  EXPECT_EQ(reason_of(nat), v1::Left::DIED);
  EXPECT_EQ(nat.latest(Told::kLeft).left().loss_percent(), 100U);
  EXPECT_EQ(nat.latest(Told::kVitals).vitals().health(), 0);
  nat.log_in();
  EXPECT_EQ(nat.position(), (Position{105, 101, 7}));
}

TEST(NativeSessions, PingsDoNotKeepAnIdlerIn) {
  Table game(lawn({"idling.warning=2m"}));
  Native &nat = game.native('a'), &ned = game.native('b');
  for (int round = 0; round < 7; ++round) {
    game.wait(30s);
    nat.ask()->mutable_ping();
    ned.ask()->mutable_stop();
  }
  EXPECT_TRUE(nat.model().read("idle for 2 minutes"));
  EXPECT_EQ(reason_of(nat), v1::Left::LOGGED_OUT);
  EXPECT_TRUE(ned.model().playing());
}

// Only what is told: this engine has no store to pause it.
TEST(NativeSessions, APauseAndAShutdownAreTold) {
  Table game(lawn());
  Native& nat = game.native('a');
  game.input(Paused{"The disk is full."});
  EXPECT_TRUE(nat.latest(Told::kPause).pause().is_paused());
  nat.ask()->mutable_walk();
  EXPECT_EQ(nat.last_notice(), "The disk is full.");
  EXPECT_TRUE(nat.model().has(Told::kWalkCancelled));
  game.input(Resumed{});
  EXPECT_FALSE(nat.latest(Told::kPause).pause().is_paused());
  game.input(Stopping{});
  EXPECT_EQ(reason_of(nat), v1::Left::SHUTDOWN);
  EXPECT_FALSE(is_online(nat));
}

// Players of 7.60, 8.60, 10.98 and the native protocol, each next to all the others.
class Dialects : public ::testing::Test {
 protected:
  static constexpr std::size_t seats = 4, native_seat = 3;

  Dialects() {
    for (const auto& [mark, number] : {std::pair('a', 760), std::pair('b', 860), std::pair('c', 1098)}) {
      const CharacterEntry character{number, names.at(links.size()), Group::player, game.at(mark).position};
      links.push_back(classic_login(game, static_cast<std::uint16_t>(number), character));
      players.push_back(game.world().find(Character{number}));
    }
    players.push_back(nat);
    for (const Entity player : players) {
      game.run({Set{player, Level{30, experience_for(30)}}, Set{player, Vocation{"knight"}},
                Set{player, Health{1000, 1000}}, Set{player, Skills{.fist = {100}}}});
    }
  }
  ~Dialects() override {
    for (const auto& link : links) EXPECT_THAT(link->model.faults(), IsEmpty());
  }

  // Through its version's own codec.
  void send(std::size_t seat, const classic::ClientMessage& message) {
    const classic::Version& version =
        classic::nearest_version(std::array<std::uint16_t, 3>{760, 860, 1098}.at(seat));
    const classic::Bytes bytes = net::encoded(version, message);
    classic::ByteView rest(bytes);
    game.input(net::Payload{links.at(seat), decode_client_message(rest, version).value()});
  }
  template <class Visit>
  void for_pairs(Visit visit) {
    for (std::size_t one = 0; one < seats; ++one) {
      for (std::size_t other = 0; other < seats; ++other) {
        SCOPED_TRACE(names.at(one) + " and " + names.at(other));
        if (one != other) visit(one, other);
      }
    }
  }
  // -1 if it does not see the other.
  int health_seen(std::size_t viewer, std::size_t other) const {
    if (viewer == native_seat)
      return nat.sees(players[other]) != nullptr
                 ? static_cast<int>(nat.sees(players[other])->health_percent())
                 : -1;
    const std::uint32_t id = links[viewer]->id_of(names.at(other));
    return id != 0 ? links[viewer]->model.view().creatures().at(id).body.health_percent : -1;
  }
  void attack(std::size_t seat, std::optional<std::size_t> victim) {
    if (seat == native_seat)
      return nat.ask()->mutable_pursue()->set_creature(victim ? native::id_of(players[*victim]) : 0);
    send(seat, classic::client::Attack{victim ? links[seat]->id_of(names.at(*victim)) : 0});
  }
  // What it wears on its head.
  void offer(std::size_t seat, std::size_t partner) {
    const View item = game.world().slot(players[seat], 1);
    if (seat != native_seat) {
      return send(seat,
                  classic::client::TradeOffer{{classic::client::in_slot(1), item.get<Item>()->shown_as()},
                                              links[seat]->id_of(names.at(partner))});
    }
    auto request = nat.ask();
    request->mutable_offer_trade()->mutable_item()->set_id(nat.model().worn(v1::SLOT_HEAD)->id());
    request->mutable_offer_trade()->set_partner(native::id_of(players[partner]));
  }
  void accept(std::size_t seat) {
    if (seat != native_seat) return send(seat, classic::client::TradeAccept{});
    nat.ask()->mutable_accept_trade();
  }
  std::string partner_shown(std::size_t seat) const {
    if (seat != native_seat) return links[seat]->model.society().counter_trade.value().name;
    EXPECT_EQ(nat.latest(Told::kTrade).trade().theirs().items_size(), 1);
    return nat.latest(Told::kTrade).trade().partner_name();
  }

  const Lines names{"Old", "Middle", "New", "Nat"};
  Table game{lawn({"pvp.calm_after_login=0s"})};
  Native& nat = game.native('d');
  std::vector<std::shared_ptr<ClassicLink>> links;
  std::vector<Entity> players;
};

TEST_F(Dialects, SeeAndHearEachOther) {
  for (std::size_t seat = 0; seat < native_seat; ++seat)
    send(seat, classic::client::Say{.mode = classic::SpeechMode::say, .text = "Grüße, " + names[seat]});
  nat.say("Grüße, Nat");
  for_pairs([&](std::size_t one, std::size_t other) {
    EXPECT_EQ(health_seen(one, other), 100);
    const std::string line = "Grüße, " + names[other];
    EXPECT_TRUE(one == native_seat ? nat.model().heard(names[other], line)
                                   : links[one]->model.heard(names[other], line));
  });
}

TEST_F(Dialects, FightEachOther) {
  for_pairs([&](std::size_t one, std::size_t other) {
    game.run(Set{players[other], Health{1000, 1000}});
    const auto health = [&] { return game.world()[players[other]].get_or<Health>(); };
    attack(one, other);
    for (int round = 0; round < 30 && health().percent() == 100; ++round) game.wait(2s);
    attack(one, std::nullopt);
    EXPECT_LT(health().percent(), 100);
    for (std::size_t viewer = 0; viewer < seats; ++viewer)
      EXPECT_EQ(health_seen(viewer, other), health().percent());
  });
  EXPECT_TRUE(nat.model().has(Told::kThreatened));
  EXPECT_TRUE(nat.model().has(Told::kTally));
}

TEST_F(Dialects, TradeWithEachOther) {
  for_pairs([&](std::size_t one, std::size_t other) {
    const Entity first = game.spawn("cap", in_slot(players[one], 1));
    const Entity second = game.spawn("cap", in_slot(players[other], 1));
    offer(one, other);
    offer(other, one);
    EXPECT_EQ(partner_shown(one), names[other]);
    EXPECT_EQ(partner_shown(other), names[one]);
    accept(one);
    accept(other);
    EXPECT_EQ(game.world().outermost(first).handle(), players[other]);
    EXPECT_EQ(game.world().outermost(second).handle(), players[one]);
    game.run({Destroy{first}, Destroy{second}});
  });
  EXPECT_EQ(nat.latest(Told::kTrade).trade().partner(), 0U);
}

}  // namespace
}  // namespace tessera::test::native_sessions
