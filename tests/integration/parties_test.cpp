// Parties: who is in them, what each sees, and what they share.
#include "systems/death/death.hpp"
#include "systems/parties/party.hpp"
#include "systems/parties/sharing.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/social/channels.hpp"
#include "systems/staff/ghost.hpp"
#include "tests/integration/hunt.hpp"

namespace tessera::test::parties {
namespace {

namespace client = classic::client;
using ::testing::SizeIs;

enum Shield : std::uint8_t {
  none,
  invites,
  invited,
  blue,
  yellow,
  blue_sharing,
  yellow_sharing,
  blue_lacking,
  yellow_lacking,
  blue_waiting,
  yellow_waiting,
  grey
};

SceneSetup moor(Lines settings = {}) {
  Rows rows(5, std::string(40, '.'));
  rows[1].replace(1, 4, "abcd");
  rows[2][2] = 'm';
  SceneSetup setup = hunt(R"(
boar: {extends: rat, name: boar, health: {now: 100, max: 100}, bounty: 1000, corpse: remains, loot: [{what: dagger}]}
blast: {spell: blast, magic: {damage: {min: 10, max: 10}, element: fire, area: ["xxxxx", "xxoxx", "xxxxx"]}})",
                          rows);
  setup.floors[6] = setup.floors[5] = Rows(5, std::string(10, '.'));
  setup.settings = std::move(settings);
  setup.settings.emplace_back("login.temple=[100, 100, 7]");
  setup.settings.emplace_back("pvp.calm_after_login=0s");
  return setup;
}

// Four of level 30: two knights, Ann and Cid, and two druids.
struct Hunters {
  explicit Hunters(SceneSetup setup = moor()) : game(std::move(setup)) {
    bool is_knight = true;
    for (const Player& player : {ann, bob, cid, dan}) {
      game.run({Set{player, Level{30, experience_for(30)}}, Set{player, Health{500, 1000}},
                Set{player, Vocation{is_knight ? "knight" : "druid"}}});
      is_knight = !is_knight;
    }
  }

  void form(const Player& leader, std::initializer_list<Player> members) const {
    for (const Player& member : members) {
      leader.send(client::PartyInvite{member.wire_id()});
      member.send(client::PartyJoin{leader.wire_id()});
    }
  }
  void hit(Entity actor, Entity target, int amount = 1) {
    game.run(Request{Damage{target, amount, Element::fire, actor}});
  }
  Entity boar() { return game.spawn("boar", game.at('m').position); }
  // Ann and Bob share, and have both just been active.
  void share() {
    form(ann, {bob});
    ann.send(client::PartyShare{true});
    hit(ann, dummy);
    hit(bob, dummy);
  }
  // What Ann and Bob gain when Ann alone kills a boar.
  std::vector<std::int64_t> kill() {
    const std::int64_t anns = experience_of(ann.view()), bobs = experience_of(bob.view());
    hit(ann, boar(), 100);
    return {experience_of(ann.view()) - anns, experience_of(bob.view()) - bobs};
  }

  Scene game;
  Player ann = game.player('a'), bob = game.player('b'), cid = game.player('c'), dan = game.player('d');
  Entity dummy = game.spawn("dummy", game.at('m').position + Position{3, 1, 0});
};

classic::CreatureBody body_seen(const Player& viewer, const Player& other) {
  const auto* known = viewer.model().view().creature(other.wire_id());
  if (known == nullptr || !known->position) throw std::runtime_error("that player is not in view");
  return known->body;
}
int shield(const Player& viewer, const Player& other) { return body_seen(viewer, other).shield; }
Entity leader_of(const Player& player) { return player.view().get_or<PartyMember>().leader; }
bool is_led_by(const Player& player, const Player& leader) {
  return leader_of(player) == leader.view().handle();
}

TEST(Parties, EachViewerSeesItsOwnShields) {
  Hunters h;
  h.ann.send(client::PartyInvite{h.bob.wire_id()});
  EXPECT_EQ(h.bob.last_message(), "Ann invites you to a party.");
  EXPECT_EQ(shield(h.ann, h.ann), yellow);
  EXPECT_EQ(shield(h.ann, h.bob), invited);
  EXPECT_EQ(shield(h.bob, h.ann), invites);
  EXPECT_EQ(shield(h.bob, h.bob), none);
  EXPECT_EQ(shield(h.cid, h.ann), grey);
  EXPECT_EQ(shield(h.cid, h.bob), none);
  h.game.expect_exact_pictures();
  h.bob.send(client::PartyJoin{h.ann.wire_id()});
  EXPECT_EQ(shield(h.ann, h.bob), blue);
  EXPECT_EQ(shield(h.bob, h.ann), yellow);
  EXPECT_EQ(shield(h.cid, h.bob), grey);
  EXPECT_EQ(body_seen(h.ann, h.bob).skull, 2);
  EXPECT_EQ(body_seen(h.cid, h.bob).skull, 0);
  h.game.expect_exact_pictures();

  const Position home = h.bob.position();
  h.game.run(Move{h.bob, east_of(h.bob, 25)});
  h.ann.send(client::PartyPassLead{h.bob.wire_id()});
  h.game.run(Move{h.bob, home});
  EXPECT_EQ(shield(h.ann, h.bob), yellow);
  EXPECT_EQ(shield(h.bob, h.ann), blue);
  h.ann.send(client::PartyLeave{});
  EXPECT_EQ(h.bob.last_message(), "Your party has ended.");
  EXPECT_EQ(shield(h.cid, h.bob), none);
  EXPECT_EQ(body_seen(h.ann, h.bob).skull, 0);
}

TEST(Parties, OldClientsGetOnlyShieldsThatTheyHave) {
  SceneSetup setup = moor();
  setup.version = 760;
  Hunters h(setup);
  h.share();
  EXPECT_EQ(shield(h.ann, h.bob), blue);
  EXPECT_EQ(shield(h.cid, h.bob), none);
}

TEST(Parties, JoiningOrFoundingDropsOtherInvitations) {
  Hunters h;
  h.ann.send(client::PartyInvite{h.cid.wire_id()});
  h.bob.send(client::PartyInvite{h.cid.wire_id()});
  h.cid.send(client::PartyJoin{h.bob.wire_id()});
  EXPECT_FALSE(leader_of(h.ann));
  h.bob.send(client::PartyInvite{h.ann.wire_id()});
  h.ann.send(client::PartyInvite{h.dan.wire_id()});
  EXPECT_EQ(shield(h.ann, h.bob), grey);
  h.ann.send(client::PartyRevoke{h.dan.wire_id()});
  h.dan.send(client::PartyJoin{h.ann.wire_id()});
  h.ann.send(client::PartyJoin{h.bob.wire_id()});
  EXPECT_FALSE(leader_of(h.ann));
  EXPECT_FALSE(leader_of(h.dan));
  h.ann.send(client::PartyInvite{h.dan.wire_id()});
  h.dan.send(client::Logout{});
  EXPECT_FALSE(leader_of(h.ann));
}

TEST(Parties, TheLongestStandingMemberSucceeds) {
  const std::vector<std::function<void(Hunters&)>> departures{
      [](Hunters& h) { h.ann.send(client::PartyLeave{}); }, [](Hunters& h) { h.ann.send(client::Logout{}); },
      [](Hunters& h) { h.ann.disconnect(); }, [](Hunters& h) { h.game.run(Request{Die{h.ann}}); }};
  for (const auto& depart : departures) {
    Hunters h;
    h.form(h.ann, {h.cid, h.bob});
    h.ann.send(client::PartyInvite{h.dan.wire_id()});
    depart(h);
    EXPECT_TRUE(is_led_by(h.bob, h.cid));
    EXPECT_EQ(shield(h.dan, h.cid), invites);
    h.dan.send(client::PartyJoin{h.cid.wire_id()});
    EXPECT_THAT(h.cid.view().get_or<Party>().members, SizeIs(3));
    h.ann.log_in();
    EXPECT_FALSE(h.ann.view().has<PartyMember>() || h.ann.view().has<Party>());
  }
}

TEST(Parties, LastThroughAReloadButNotARestart) {
  const TempFolder folder;
  SceneSetup setup = moor();
  setup.store = (folder.path() / "world.db").string();
  {
    Hunters h(setup);
    h.share();
    h.game.reload();
    EXPECT_THAT(h.kill(), ElementsAre(650, 650));
  }
  Hunters h(setup);
  EXPECT_EQ(shield(h.ann, h.ann), none);
  EXPECT_THAT(h.kill(), ElementsAre(1000, 0));
}

TEST(Parties, WrongRequestsAreRefusedAndChangeNothing) {
  Hunters h(moor({"parties.members_max=3"}));
  const Player ghost = h.game.player(east_of(h.dan, 1), Group::gamemaster);
  const Player far = h.game.player(east_of(h.ann, 30));
  h.game.run(Set{ghost, Ghost{}});
  const std::uint32_t dummy = h.ann.model().view().visible("dummy")->id;
  h.form(h.ann, {h.bob});
  const auto refuses = [&](const Player& player, const classic::ClientMessage& message) {
    const auto before = h.ann.view().get_or<Party>();
    const std::size_t told = player.told().texts.size();
    player.send(message);
    EXPECT_TRUE(codec::is_same(before, h.ann.view().get_or<Party>()));
    EXPECT_THAT(h.game.world().all<Party>(), SizeIs(1));
    ASSERT_THAT(player.told().texts, SizeIs(told + 1));
    EXPECT_EQ(player.told().texts.back().mode, classic::TextMode::failure);
  };
  for (const std::uint32_t id : {0U, 0xFFFFFFFFU, dummy, ghost.wire_id(), far.wire_id(), h.ann.wire_id()}) {
    refuses(h.ann, client::PartyInvite{id});
    refuses(h.ann, client::PartyRevoke{id});
    refuses(h.ann, client::PartyPassLead{id});
    refuses(h.cid, client::PartyJoin{id});
  }
  refuses(h.cid, client::PartyInvite{h.bob.wire_id()});
  refuses(ghost, client::PartyInvite{h.cid.wire_id()});
  refuses(h.cid, client::PartyLeave{});
  refuses(h.bob, client::PartyInvite{h.cid.wire_id()});
  h.ann.send(client::PartyInvite{h.cid.wire_id()});
  refuses(h.ann, client::PartyInvite{h.cid.wire_id()});
  refuses(h.ann, client::PartyInvite{h.dan.wire_id()});
  refuses(h.ann, client::PartyPassLead{h.cid.wire_id()});
  refuses(h.ann, client::PartyRevoke{h.bob.wire_id()});
  refuses(h.cid, client::PartyJoin{h.bob.wire_id()});
  refuses(h.bob, client::PartyJoin{h.ann.wire_id()});
  for (const Player& player : {h.bob, h.cid}) {
    refuses(player, client::PartyRevoke{h.cid.wire_id()});
    refuses(player, client::PartyPassLead{h.bob.wire_id()});
    refuses(player, client::PartyShare{true});
  }
  h.hit(h.ann, h.dummy);
  refuses(h.ann, client::PartyShare{true});
  refuses(h.ann, client::PartyLeave{});
}

TEST(Parties, EachHasItsOwnChannel) {
  Hunters h;
  h.form(h.ann, {h.bob});
  h.form(h.cid, {h.dan});
  for (const Player& player : {h.ann, h.bob, h.cid, h.dan}) player.send(client::OpenChannel{party_channel});
  h.ann.send(client::PartyPassLead{h.bob.wire_id()});
  h.ann.send(client::Say{.mode = classic::SpeechMode::channel, .channel = party_channel, .text = "north"});
  EXPECT_THAT(h.bob.model().lines_in(party_channel), ElementsAre("Ann: north"));
  EXPECT_THAT(h.dan.heard(), IsEmpty());
  h.bob.send(client::PartyLeave{});
  EXPECT_THAT(h.ann.society().closed_channels, ElementsAre(party_channel));
  EXPECT_THAT(h.bob.society().closed_channels, ElementsAre(party_channel));
  EXPECT_THAT(h.cid.society().closed_channels, IsEmpty());
}

TEST(Parties, AllAreToldTheLootAndMayOpenTheCorpse) {
  Hunters h;
  h.form(h.ann, {h.bob});
  h.hit(h.ann, h.boar(), 100);
  EXPECT_THAT(messages(h.bob), Contains(AllOf(HasSubstr("Loot of"), HasSubstr("dagger"))));
  EXPECT_FALSE(h.cid.model().read("Loot of"));
  const Entity corpse = h.game.at('m').item();
  h.cid.use(corpse);
  h.bob.use(corpse);
  EXPECT_EQ(h.cid.last_message(), "You are not the owner.");
  EXPECT_TRUE(h.bob.window_on(corpse).has_value());
}

TEST(Parties, MatesAndTheirSummonsDoNotHurtOneAnother) {
  Hunters h;
  h.ann.send(client::PartyInvite{h.bob.wire_id()});
  h.game.run(Set{h.ann, Quarry{h.bob}});
  h.bob.send(client::PartyJoin{h.ann.wire_id()});
  EXPECT_FALSE(h.ann.view().has<Quarry>());
  h.ann.send(client::Attack{h.bob.wire_id()});
  EXPECT_EQ(h.ann.last_message(), "You may not attack a member of your party.");
  h.game.run(Set{h.dummy, Master{h.bob}});
  EXPECT_FALSE(h.game.attempt(Request{Damage{h.dummy, 5, Element::fire, h.ann}}));
  EXPECT_FALSE(h.game.attempt(Request{Damage{h.ann, 5, Element::fire, h.dummy}}));
  const int before = health_of(h.game, h.bob);
  h.ann.say("blast");
  EXPECT_EQ(health_of(h.game, h.bob), before);
  EXPECT_EQ(health_of(h.game, h.cid), 495);
}

TEST(Parties, FriendlyFireGivesNoSkullAndNoBar) {
  Hunters h(moor({"parties.friendly_fire=true"}));
  h.form(h.ann, {h.bob});
  h.game.run(Set{h.ann, FightModes{.is_secure = true}});
  h.hit(h.ann, h.bob, 100);
  EXPECT_EQ(health_of(h.game, h.bob), 450);
  h.hit(h.ann, h.bob, 10'000);
  EXPECT_TRUE(h.bob.told().death.has_value());
  EXPECT_FALSE(h.ann.view().has<Skull>());
  EXPECT_THAT(h.ann.view().get_or<Kills>().all, IsEmpty());
  EXPECT_FALSE(h.ann.view().get_or<InFight>().bars_zones);
}

TEST(SharedExperience, NeedsEveryMemberActive) {
  Hunters h;
  h.form(h.ann, {h.bob});
  h.ann.send(client::PartyShare{true});
  EXPECT_EQ(shield(h.bob, h.ann), yellow_lacking);
  EXPECT_THAT(h.kill(), ElementsAre(1000, 0));
  EXPECT_EQ(shield(h.bob, h.ann), yellow_waiting);
  EXPECT_EQ(shield(h.ann, h.bob), blue_lacking);
  for (const Player& patient : {h.bob, h.cid}) h.game.run(Request{Heal{patient, 5, 0, h.bob}});
  h.hit(h.bob, h.cid);
  EXPECT_EQ(shield(h.ann, h.bob), blue_lacking);
  h.game.run(Request{Heal{h.ann, 5, 0, h.bob}});
  EXPECT_EQ(shield(h.ann, h.bob), blue_sharing);
  EXPECT_EQ(shield(h.ann, h.ann), yellow_sharing);
  EXPECT_EQ(shield(h.cid, h.ann), grey);
  h.game.expect_exact_pictures();
  h.game.wait(58s);
  EXPECT_THAT(h.kill(), ElementsAre(650, 650));
  h.game.wait(1100ms);
  EXPECT_EQ(shield(h.ann, h.bob), blue_lacking);
  EXPECT_THAT(h.kill(), ElementsAre(1000, 0));
  h.game.wait(61s);
  EXPECT_EQ(shield(h.bob, h.ann), yellow_lacking);
  h.ann.send(client::PartyShare{false});
  EXPECT_EQ(shield(h.ann, h.bob), blue);
}

TEST(SharedExperience, NeedsEveryMemberNearAndCloseInLevel) {
  Hunters h;
  h.share();
  const auto shares_with_bob_at = [&](Position by) {
    h.game.run(Move{h.bob, h.ann.position() + by});
    const bool is_shared = h.kill().back() > 0;
    EXPECT_EQ(shield(h.ann, h.ann), is_shared ? yellow_sharing : yellow_waiting);
    return is_shared;
  };
  EXPECT_TRUE(shares_with_bob_at({30, 0, 0}));
  EXPECT_FALSE(shares_with_bob_at({31, 0, 0}));
  EXPECT_FALSE(shares_with_bob_at({0, 0, -2}));
  EXPECT_TRUE(shares_with_bob_at({0, 0, -1}));
  h.game.run(Set{h.bob, Level{19, experience_for(19)}});
  EXPECT_EQ(shield(h.bob, h.bob), blue_lacking);
  EXPECT_FALSE(shares_with_bob_at({1, 0, 0}));
  h.game.run(Set{h.bob, Level{20, experience_for(20)}});
  EXPECT_TRUE(shares_with_bob_at({1, 1, -1}));
}

TEST(SharedExperience, PoolsOnlyThePartysDamageAndAppliesStaminaToEach) {
  Hunters h;
  h.share();
  h.game.run({Set{h.bob, Stamina{600}}, Set{h.bob, Vocation{"knight"}}});
  const Entity boar = h.boar();
  h.hit(h.cid, boar, 50);
  h.hit(h.bob, boar, 10);
  h.hit(h.ann, boar, 40);
  const auto gained = [](const Player& player) { return experience_of(player.view()) - experience_for(30); };
  EXPECT_EQ(gained(h.cid), 500);
  EXPECT_EQ(gained(h.ann), 300);
  EXPECT_EQ(gained(h.bob), 150);
  EXPECT_EQ(h.bob.view().get_or<Stamina>().minutes, 598);
}

TEST(SharedExperience, GivesNoBonusToOneAloneOrForANewcomersOldDeeds) {
  Hunters h;
  h.share();
  h.hit(h.cid, h.dummy);
  h.form(h.ann, {h.cid});
  EXPECT_THAT(h.kill(), ElementsAre(1000, 0));
  h.game.run(Request{Die{h.cid}});
  EXPECT_THAT(h.kill(), ElementsAre(650, 650));
  h.ann.send(client::PartyInvite{h.dan.wire_id()});
  h.game.run(Unset<InFight>{h.bob});
  h.bob.send(client::PartyLeave{});
  EXPECT_FALSE(h.bob.view().has<PartySharing>());
  EXPECT_THAT(h.kill(), ElementsAre(1000, 0));
}

TEST(Parties, ScriptsReadRefuseAndAmend) {
  SceneSetup setup = moor();
  setup.files["systems/rule.lua"] = R"(
runs_after("shared_experience")
chat_command("!rally", function(player)
  for _, member in ipairs(player:party_members()) do member:tell("Rally!") end
end)
before("invite_to_party", function(invite)
  if invite.target.name.text == "Cid" then refuse("Not Cid.") end
end)
before("split_bounty", function(split)
  local shares = split.shares
  for _, share in ipairs(shares) do share.amount = share.amount + 1 end
  split.shares = shares
end))";
  Hunters h(setup);
  h.share();
  h.ann.send(client::PartyInvite{h.cid.wire_id()});
  EXPECT_EQ(h.ann.last_message(), "Not Cid.");
  h.bob.say("!rally");
  h.cid.say("!rally");
  EXPECT_EQ(h.ann.last_message(), "Rally!");
  EXPECT_THAT(messages(h.cid), Contains("Rally!").Times(1));
  EXPECT_THAT(h.kill(), ElementsAre(651, 651));
}

TEST(Parties, StayWholeAndExactUnderRandomRequests) {
  Hunters h(moor({"flood.invitations=0", "pvp.block=1s", "shared_experience.active_for=3s"}));
  const std::vector<Player> players{h.ann, h.bob, h.cid, h.dan};
  Dice dice(7);
  std::size_t largest = 0;
  for (int round = 1; round <= 1500; ++round) {
    const Player &one = players[dice.below(4)], &other = players[dice.below(4)];
    switch (dice.below(12)) {
      case 0: one.send(client::PartyRevoke{other.wire_id()}); break;
      case 1: one.send(client::PartyPassLead{other.wire_id()}); break;
      case 2: one.send(client::PartyLeave{}); break;
      case 3: one.send(client::PartyShare{dice.chance(70)}); break;
      case 4: h.hit(one, h.dummy); break;
      case 5: std::ignore = h.game.attempt(Move{one, Position{100 + dice.between(0, 16), 104, 7}}); break;
      case 6:
        if (dice.chance(20)) one.send(client::Logout{});
        one.log_in();
        break;
      case 7: one.send(client::PartyJoin{other.wire_id()}); break;
      case 8: one.send(client::PartyInvite{other.wire_id()}); break;
      default: h.form(one, {other});
    }
    for (const Player& player : players) {
      const Party* party = party_of(h.game.world(), player.view());
      ASSERT_EQ(party != nullptr, player.view().has<PartyMember>());
      ASSERT_EQ(player.view().has<PartySharing>(), party != nullptr && party->shares_experience);
      if (party == nullptr) continue;
      largest = std::max(largest, party->members.size());
      ASSERT_THAT(party->members, Contains(player.view().handle()).Times(1));
      ASSERT_GE(party->members.size() + party->invited.size(), 2U);
      for (const Entity guest : party->invited) ASSERT_FALSE(h.game.world()[guest].has<PartyMember>());
    }
    if (round % 10 == 0) h.game.expect_exact_pictures();
  }
  EXPECT_EQ(largest, 4U);
}

}  // namespace
}  // namespace tessera::test::parties
