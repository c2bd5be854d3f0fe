// Houses: who may do what in them, how they change hands, and that nobody loses anything by it.
#include "systems/creatures/creature.hpp"
#include "systems/guilds/guild_acts.hpp"
#include "systems/houses/beds.hpp"
#include "systems/houses/dealings.hpp"
#include "systems/houses/estate.hpp"
#include "systems/houses/lists.hpp"
#include "systems/houses/rights.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/holders.hpp"
#include "systems/items/item.hpp"
#include "systems/items/money.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/use.hpp"
#include "systems/items/windows.hpp"
#include "systems/items/writing.hpp"
#include "systems/looks/outfits.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/movement/step.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/sessions/session.hpp"
#include "systems/time/own_time.hpp"
#include "systems/trade/trade.hpp"
#include "tests/integration/scene.hpp"

namespace tessera::test::housing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::UnorderedElementsAre;
using Lines = std::vector<std::string>;
using enum Direction;
namespace client = classic::client;

constexpr const char* house_prefabs = R"(
home: {layer: 9, protection_zone: true}
bed head: {item: 700, name: bed, layer: 2, blocks_walking: true,
           bed: {other_half: south, occupied: his bed head, occupied_female: her bed head}}
his bed head: {extends: bed head, item: 701}
her bed head: {extends: bed head, item: 702}
bed foot: {item: 703, name: bed, layer: 2, blocks_walking: true, bed: {other_half: north, occupied: full bed foot}}
full bed foot: {extends: bed foot, item: 704}
dresser: {item: 705, layer: 2, blocks_walking: true, container: 20000}
house deed: {extends: handy, item: 706}
stamped letter: {extends: handy, item: 707, readable: true}
bundle: {extends: handy, item: 708}
armchair: {item: 709, name: armchair, movable: true, blocks_walking: true, wrappable: bundle}
)";

// House 1 has 13 tiles and a rent of 100; house 2 is a guildhall.
const Rows street{"###########",  //
                  "#C11H#2222#",  //
                  "#11kF#2222#",  //
                  "#hij1#2m22#",  //
                  "##D####E###",  //
                  ".axb...y.c.",  //
                  "...p......."};
constexpr const char* not_invited = "You are not invited.";
constexpr std::int64_t price = 13'000;

std::string in_house(int house, std::string_view more = {}) {
  return fmt::format("[grass, {{prefab: home, house_zone: {}}}{}{}]", house, more.empty() ? "" : ", ", more);
}

class Housing : public ::testing::Test {
 protected:
  SceneSetup setup(Lines settings = {}, Rows rows = street) {
    Legend legend{{'C', in_house(1, "dresser")},
                  {'H', in_house(1, "bed head")},
                  {'F', in_house(1, "bed foot")},
                  {'D', in_house(1, "{prefab: door, house_door: 1}")},
                  {'E', in_house(2, "{prefab: locked door, house_door: 1}")},
                  {'2', in_house(2)},
                  {'m', in_house(2)},
                  {'x', "{layer: 9, house_entry: {house: 1, name: Nook, town: 99, rent: 100}}"},
                  {'y', "{layer: 9, house_entry: {house: 2, name: Hall, is_guildhall: true}}"}};
    for (const char mark : std::string("1hijk")) legend[mark] = in_house(1);
    settings.insert(settings.begin(), {"houses.needs_premium=false", "beds.needs_premium=false"});
    return {.floors = {{7, std::move(rows)}},
            .legend = std::move(legend),
            .settings = std::move(settings),
            .prefabs = house_prefabs};
  }
  // The next run of a saved world, that long after the last began.
  SceneSetup saved(Duration gap = 1h, Lines settings = {}, Rows rows = street) {
    SceneSetup made = setup(std::move(settings), std::move(rows));
    made.store = folder_ / "world.db";
    made.later = later_ += gap;
    return made;
  }

  static void put(Scene& game, const Player& player, char mark) {
    game.run({Move{player, game.at(mark).position}});
  }
  static void own(Scene& game, const Player& player) { game.run({Request{SetHouseOwner{{}, 1, player}}}); }
  static void enlist(Scene& game, std::string text, HouseListName list = {}) {
    game.run({Request{SetHouseList{{}, 1, list, std::move(text)}}});
  }
  static Entity door_of(const Scene& game) { return game.at('D').tile().find<Door>(); }
  static void open_door(Scene& game) { game.run({Transform{door_of(game), game.prefab("open door")}}); }
  static std::string owner_of(const Scene& game, HouseId house = 1) {
    return estate_of(game.world(), house).get_or<Tenancy>().owner;
  }
  static std::string refusal(Scene& game, Commands commands) {
    const Result<> outcome = game.attempt(std::move(commands));
    return outcome ? "allowed" : outcome.error().message;
  }
  static Lines held_in(const Scene& game, const Player& player, std::uint8_t slot = inbox_slot) {
    const View box = game.world().slot(player, slot);
    return box ? game.list(inside(box)) : Lines();
  }
  static std::string last_letter(const Scene& game, const Player& player) {
    for (const Entity held : game.world().slot(player, inbox_slot).children()) {
      if (const auto* written = game.world()[held].get<Inscription>()) return written->text;
    }
    return {};
  }
  static bool lets_in(Scene& game, const Player& player) {
    const Position from = player.position();
    const bool is_in = game.attempt({Request{Arrive{player, game.at('i').position}}}).has_value();
    game.run({Move{player, from}});
    return is_in;
  }
  static void submit(const Player& player, const std::string& text) {
    player.send(client::WriteHouseList{0, player.model().society().house_lists.back().window, text});
  }

 private:
  TempFolder folder_;
  Duration later_{};
};

TEST_F(Housing, AFreeHouseIsBoughtAtItsDoorAndTheFirstRentFollows) {
  Scene game(setup());
  const Player ann = game.player('x'), bob = game.player('c');
  ann.look(game.at('D'));
  EXPECT_THAT(
      ann.last_message(),
      HasSubstr("Nook is a house of 13 tiles. It is free, and costs 13,000 gold. The rent is 100 gold "
                "every 30 days."));
  game.run({Set{ann, BankBalance{price - 1}}});
  ann.say("!buyhouse");
  EXPECT_EQ(ann.last_message(), "You do not have enough money.");
  EXPECT_EQ(balance_of(ann.view()), price - 1);
  ann.wear("crown", Gear::ammunition);
  ann.say("!BuyHouse");
  EXPECT_EQ(owner_of(game), "Ann");
  EXPECT_EQ(money_of(game.world(), ann), 0);
  EXPECT_EQ(balance_of(ann.view()), 10'000 - 1 - 100);
  EXPECT_THAT(bob.heard(), IsEmpty());

  bob.say("!buyhouse");
  EXPECT_EQ(bob.last_message(), "Stand in the house, or in front of its door.");
  put(game, bob, 'b');
  bob.say("!buyhouse");
  EXPECT_EQ(bob.last_message(), "This house has an owner.");
  bob.say("!leavehouse");
  EXPECT_EQ(bob.last_message(), "This is not your house.");
  bob.say("!house");
  EXPECT_THAT(bob.last_message(), AllOf(HasSubstr("Ann owns it."), Not(HasSubstr("paid until"))));
  ann.say("!house");
  EXPECT_THAT(ann.last_message(), HasSubstr("paid until"));
  EXPECT_EQ(refusal(game, {Request{BuyHouse{ann, 2}}}), "Ann owns a house already.");
  EXPECT_EQ(refusal(game, {Request{BuyHouse{bob, 3}}}), "There is no house 3.");
  EXPECT_EQ(refusal(game, {Request{SetHouseOwner{{}, 2, door_of(game)}}}),
            "Only a character can own a house.");
}

TEST_F(Housing, OwningAndSleepingNeedPremium) {
  Scene game(setup({"houses.needs_premium=true", "beds.needs_premium=true", "houses.price_per_tile=0"}));
  const Player ann = game.player('x');
  game.run({Unset<Premium>{ann}});
  ann.say("!buyhouse");
  EXPECT_EQ(ann.last_message(), "Owning a house needs a premium account.");
  game.run({Set{ann, Premium{}}});
  ann.say("!buyhouse");
  EXPECT_EQ(owner_of(game), "Ann");
  game.run({Unset<Premium>{ann}});
  put(game, ann, 'k');
  ann.use(game.at('H'));
  EXPECT_EQ(ann.last_message(), "You need a premium account.");
}

TEST_F(Housing, NoWayLeadsTheUninvitedIn) {
  SceneSetup made = setup({}, {"#####T.", "#hij1.S", "##D##..", ".axb.R."});
  made.floors[6] = {"      1", " ", " ", "     1", "     1"};
  made.legend['T'] = "{prefab: portal, teleport: {destination: [102, 101, 7]}}";
  made.legend['S'] = "stairs";
  made.legend['R'] = "[rope spot]";
  Scene game(made);
  const Player ann = game.player('a'), bob = game.player('x');
  own(game, ann);
  open_door(game);
  bob.walk(north);
  EXPECT_EQ(bob.last_message(), not_invited);
  ann.move(bob, game.at('D').position);
  game.wait(2s);
  EXPECT_EQ(bob.position(), game.at('x').position);
  for (const char way : {'T', 'S'})
    EXPECT_EQ(refusal(game, {Request{Enter{bob, game.at(way).position}}}), not_invited) << way;
  put(game, bob, 'R');
  bob.use_with(bob.wear("rope", Gear::ammunition), game.at('R').item());
  EXPECT_EQ(bob.position(), game.at('R').position);

  // A script's move asks nobody.
  put(game, bob, 'i');
  EXPECT_EQ(bob.position(), game.at('x').position);
  const Entity rat = game.spawn("rat", game.at('b').position);
  EXPECT_FALSE(game.attempt({Request{Arrive{rat, game.at('i').position}}}));

  enlist(game, "Bob");
  bob.walk(north, 2);
  EXPECT_EQ(bob.position(), game.at('i').position);
  EXPECT_TRUE(lets_in(game, game.player('a', Group::gamemaster)));
}

TEST_F(Housing, AStrangerCannotTouchWhatLiesInTheOpenDoor) {
  Scene game(setup());
  const Player ann = game.player('a'), bob = game.player('x'), cid = game.player('b');
  own(game, ann);
  open_door(game);
  const Position doorway = game.at('D');
  const Entity bag = game.spawn("bag", doorway), dagger = game.spawn("dagger", inside(bag));
  const Entity flask = game.spawn("flask", doorway), chair = game.spawn("chair", doorway);
  const Entity tool = bob.wear("prod", Gear::ammunition);
  std::vector<Event> acts{Use{bob, bag},
                          ToggleWindow{bob, bag},
                          MoveItem{bob, bag, bob.slot(Gear::back)},
                          MoveItem{bob, dagger, bob.slot(Gear::weapon)},
                          MoveItem{bob, chair, game.at('p').position},
                          MoveItem{bob, tool, inside(bag)},
                          MoveItem{bob, tool, game.at('i').position},
                          UseWith{bob, flask, bob},
                          UseWith{bob, tool, chair},
                          Rotate{bob, chair},
                          Browse{bob, doorway},
                          OfferTrade{bob, bag, cid}};
  for (Event& act : acts) {
    const std::string name = act.type()->name;
    EXPECT_EQ(refusal(game, {Request{std::move(act)}}), not_invited) << name;
  }
  bob.move(chair, game.at('p').position);
  EXPECT_EQ(bob.last_message(), not_invited);

  // Nor can the door be made to shove it out.
  enlist(game, "Bob", {HouseListKind::door, 1});
  EXPECT_EQ(refusal(game, {Request{Use{bob, door_of(game)}}}), not_invited);
  EXPECT_THAT(game.list(doorway), ElementsAre("chair", "flask", "bag"));
  EXPECT_THAT(game.list(inside(bag)), ElementsAre("dagger"));
}

TEST_F(Housing, AShutDoorShovesNothingOutOfAHouseOrIntoOne) {
  SceneSetup made = setup({}, {"#hij#.#", "##D##G1", ".axb.c#"});
  made.legend['G'] = "open door";
  Scene game(made);
  const Player ann = game.player('a'), cid = game.player('c');
  own(game, ann);
  open_door(game);
  put(game, ann, 'h');
  game.spawn("dagger", game.at('D').position);
  game.run({Request{Use{ann, door_of(game)}}});
  EXPECT_THAT(game.list(game.at('i').position), ElementsAre("dagger"));
  game.spawn("cap", game.at('G').position);
  game.run({Request{Use{cid, game.at('G').tile().find<Door>()}}});
  EXPECT_THAT(game.list(cid.position()), ElementsAre("cap"));
}

TEST_F(Housing, NothingIsRopedOutOrThrownInByAnotherWay) {
  SceneSetup made = setup({}, {"axOT"});
  made.floors[8] = {"  i1"};
  made.legend['O'] = "[hole]";
  made.legend['T'] = "{prefab: portal, teleport: {destination: [103, 100, 8]}}";
  Scene game(made);
  const Player ann = game.player('a'), bob = game.player('x');
  own(game, ann);
  game.spawn("dagger", game.at('i').position);
  const Entity rope = bob.wear("rope", Gear::ammunition);
  bob.use_with(rope, game.at('O').item());
  EXPECT_EQ(bob.last_message(), not_invited);
  for (const char way : {'O', 'T'}) {
    bob.move(rope, game.at(way).position);
    EXPECT_EQ(game.world()[rope].place(), bob.slot(Gear::ammunition)) << way;
  }
  enlist(game, "bob");
  bob.use_with(rope, game.at('O').item());
  EXPECT_THAT(game.list(game.at('i').position), IsEmpty());
}

TEST_F(Housing, AGuestWhoIsStruckOffIsPutOutAndCanNeitherTakeNorAddNorWrite) {
  Scene game(setup());
  const Player ann = game.player('a'), bob = game.player('b');
  own(game, ann);
  enlist(game, "Bob");
  open_door(game);
  put(game, bob, 'i');
  const Entity bag = game.spawn("bag", game.at('D').position), slate = game.spawn("slate", inside(bag));
  const Entity coin = bob.wear("coin", Gear::ammunition);
  bob.use(bag);
  bob.use(slate);
  ASSERT_TRUE(bob.window_on(bag));

  enlist(game, "");
  EXPECT_EQ(bob.position(), game.at('x').position);
  EXPECT_FALSE(bob.window_on(bag));
  game.run({Set{bob, Windows{{{0, inside(bag)}}}}});
  bob.move(slate, bob.slot(Gear::shield));
  bob.move(coin, inside(bag));
  EXPECT_EQ(refusal(game, {Request{Write{bob, slate, "mine"}}}), not_invited);
  EXPECT_THAT(game.list(inside(bag)), ElementsAre("slate"));
}

TEST_F(Housing, AStrangersWindowClosesWhenTheBagIsDraggedIn) {
  Scene game(setup());
  const Player ann = game.player('a'), bob = game.player('b');
  own(game, ann);
  open_door(game);
  const Entity bag = game.spawn("bag", game.at('x').position);
  bob.use(bag);
  ASSERT_TRUE(bob.window_on(bag));
  ann.move(bag, game.at('D').position);
  EXPECT_FALSE(bob.window_on(bag));
}

TEST_F(Housing, WhoLogsInWithoutTheRightIsAtTheExit) {
  Scene game(setup());
  const Player ann = game.player('a'), bob = game.player('b');
  own(game, ann);
  enlist(game, "Bob");
  put(game, bob, 'k');
  game.run({Request{LogOut{bob}}});
  bob.log_in();
  EXPECT_EQ(bob.position(), game.at('k').position);
  game.run({Request{LogOut{bob}}});
  enlist(game, "");
  bob.log_in();
  EXPECT_EQ(bob.position(), game.at('x').position);
}

TEST_F(Housing, ADoorOpensForTheOwnerSubownersAndItsList) {
  Scene game(setup());
  const Player ann = game.player('x'), bob = game.player('b');
  const auto opens = [&](const Player& player) {
    player.use(game.at('D'));
    const bool is_open = game.world()[door_of(game)].get_or<Door>().state == DoorState::open;
    game.run({Transform{door_of(game), game.prefab("door")}});
    return is_open;
  };
  EXPECT_FALSE(opens(ann));
  own(game, ann);
  EXPECT_TRUE(opens(ann));
  enlist(game, "Bob");
  enlist(game, "Bob", {HouseListKind::door, 2});
  EXPECT_FALSE(opens(bob));
  EXPECT_EQ(bob.last_message(), "This door does not open for you.");
  game.run({Set{door_of(game), Action{5}}});
  const Entity key = game.spawn(entity(game.prefab("key"), Action{5}), bob.slot(Gear::ammunition));
  EXPECT_EQ(refusal(game, {Request{UseWith{bob, key, door_of(game)}}}), "This door does not open for you.");

  game.run({Set{ann, Facing{north}}});
  ann.say("!door");
  submit(ann, "b?b");
  EXPECT_TRUE(opens(bob));
  enlist(game, "", {HouseListKind::door, 1});
  enlist(game, "Bob", {HouseListKind::subowners});
  EXPECT_TRUE(opens(bob));
}

TEST_F(Housing, AListCountsOnlyFromTheLastWindowAndWhileTheRightHolds) {
  Scene game(setup());
  const Player ann = game.player('x'), bob = game.player('b'), cid = game.player('a');
  own(game, ann);
  bob.send(client::WriteHouseList{0, 0, "Bob"});
  EXPECT_EQ(bob.last_message(), "That list is not open.");
  bob.say("!guests");
  EXPECT_EQ(bob.last_message(), "You may not edit this list.");

  ann.say("!guests");
  const std::uint32_t stale = ann.model().society().house_lists.back().window;
  ann.say("!subowners");
  ann.send(client::WriteHouseList{0, stale, "Cid"});
  submit(ann, "Bob\r\n# ação");
  submit(ann, "Cid");
  EXPECT_EQ(ann.last_message(), "That list is not open.");
  EXPECT_FALSE(lets_in(game, cid));
  ann.say("!subowners");
  EXPECT_EQ(ann.model().society().house_lists.back().text, "Bob\r\n# ação");

  bob.say("!subowners");
  EXPECT_EQ(bob.last_message(), "You may not edit this list.");
  bob.say("!guests");
  submit(bob, "Cid");
  EXPECT_TRUE(lets_in(game, cid));
  bob.say("!guests");
  submit(ann, "");
  submit(bob, "*");
  EXPECT_EQ(bob.last_message(), "You may not edit this list.");

  // The same owner again is another ownership.
  ann.say("!guests");
  ann.say("!leavehouse");
  game.wait(1s);
  own(game, ann);
  submit(ann, "*");
  EXPECT_EQ(ann.last_message(), "That list is not open.");
  EXPECT_FALSE(lets_in(game, cid));
}

TEST_F(Housing, AListIsBounded) {
  Scene game(setup());
  const Player ann = game.player('x'), bob = game.player('b');
  own(game, ann);
  ann.say("!guests");
  submit(ann, join(Lines(101, "Bob"), "\n"));
  EXPECT_EQ(ann.last_message(), "A list has at most 100 lines.");
  submit(ann, "Bob\n" + std::string(101, '*'));
  EXPECT_EQ(ann.last_message(), "Line 2 is longer than 100 characters.");
  submit(ann, join(Lines(100, std::string(100, '*')), "\n"));
  EXPECT_EQ(ann.last_message(), "A list has at most 8000 characters.");
  EXPECT_FALSE(lets_in(game, bob));
  submit(ann, join(Lines(99, std::string(78, '*') + "x"), "\n") + "\nBob");
  EXPECT_TRUE(lets_in(game, bob));
}

TEST_F(Housing, TheFirstLineThatMatchesDecides) {
  Scene game(setup());
  const Player ann = game.player('x'), bob = game.player('b');
  own(game, ann);
  const std::vector<std::pair<std::string, bool>> lists{
      {" BOB ", true},   {"Bo", false},      {"*", true},     {"b*", true},
      {"??", false},     {"!bob\n*", false}, {"#Bob", false}, {"*\n! Bob", true},
      {"!cid\n*", true}, {"*@*", false},     {"@", false},    {"b.b", false}};
  for (const auto& [text, admits] : lists) {
    enlist(game, text);
    EXPECT_EQ(lets_in(game, bob), admits) << text;
  }
}

TEST_F(Housing, WithoutWildcardsOnlyALoneStarIsOne) {
  Scene game(setup({"houses.has_wildcards=false"}));
  const Player ann = game.player('x'), bob = game.player('b');
  own(game, ann);
  enlist(game, "b*");
  EXPECT_FALSE(lets_in(game, bob));
  enlist(game, "!bob\n*");
  EXPECT_TRUE(lets_in(game, bob));
}

TEST_F(Housing, AGuildsMembersAreGuestsForAsLongAsTheyAreMembers) {
  Scene game(setup());
  const Player ann = game.player('x'), bob = game.player('b'), cid = game.player('a');
  own(game, ann);
  game.run({Request{FoundGuild{cid, "Red Rose"}}, Request{InviteToGuild{cid, "Bob"}}});
  game.run({Request{JoinGuild{bob, "Red Rose"}}});
  const std::vector<std::pair<std::string, bool>> lists{
      {"leader@red rose", false}, {"Member @ Red Rose", true}, {"*@blue*", false},
      {"@red rose", true},        {"!member@*\n*", false},     {"*@Red*", true}};
  for (const auto& [text, admits] : lists) {
    enlist(game, text);
    EXPECT_EQ(lets_in(game, bob), admits) << text;
  }
  put(game, bob, 'i');
  game.run({Request{ExcludeFromGuild{cid, "Bob"}}});
  game.wait(1s);
  EXPECT_EQ(bob.position(), game.at('x').position);
}

TEST_F(Housing, AGuildhallIsALeadersOnly) {
  Scene game(setup({"houses.price_per_tile=0", "houses.rent_period=10s", "houses.grace=5s"}));
  const Player ann = game.player('y');
  ann.say("!buyhouse");
  EXPECT_EQ(ann.last_message(), "Only the leader of a guild can own a guildhall.");
  game.run({Request{FoundGuild{ann, "Red Rose"}}});
  ann.say("!buyhouse");
  ann.use(game.at('E'));
  EXPECT_THAT(game.at('E'), IsPrefab("open door"));
  game.run({Request{DisbandGuild{ann, "Red Rose"}}});
  game.wait(11s);
  EXPECT_THAT(last_letter(game, ann), HasSubstr("lead no guild"));
  EXPECT_EQ(owner_of(game, 2), "Ann");
  game.wait(5s);
  EXPECT_EQ(owner_of(game, 2), "");
}

TEST_F(Housing, LeadingAGuildAgainLiftsAGuildhallsEvictionAtOnce) {
  Scene game(setup({"houses.rent_period=100s"}));
  const Player ann = game.player('y');
  game.run({Request{SetHouseOwner{{}, 2, ann}}});
  game.wait(101s);
  ASSERT_TRUE(estate_of(game.world(), 2).get_or<Tenancy>().eviction);
  game.run({Request{FoundGuild{ann, "Red Rose"}}});
  game.wait(1s);
  EXPECT_EQ(owner_of(game, 2), "Ann");
  EXPECT_FALSE(estate_of(game.world(), 2).get_or<Tenancy>().eviction);
}

TEST_F(Housing, ThrowingOutGoesByRank) {
  Scene game(setup());
  const Player ann = game.player('a'), bob = game.player('b'), cid = game.player('c');
  own(game, ann);
  enlist(game, "Cid");
  enlist(game, "Bob", {HouseListKind::subowners});
  put(game, ann, 'h');
  put(game, bob, 'i');
  put(game, cid, 'j');
  cid.say("!throwout Bob");
  bob.say("!throwout Ann");
  bob.say("!throwout Nobody");
  EXPECT_EQ(bob.position(), game.at('i').position);
  EXPECT_EQ(ann.position(), game.at('h').position);
  bob.say("!throwout \"cid\"");
  EXPECT_EQ(cid.position(), game.at('x').position);
  put(game, cid, 'j');
  cid.say("!throwout");
  EXPECT_EQ(cid.position(), game.at('x').position);
  ann.say("!throwout bob");
  EXPECT_EQ(bob.position(), game.at('x').position);
}

TEST_F(Housing, ACrowdIsPutOutAndEverythingGoesToTheInboxWhenTheOwnerMovesOut) {
  Scene game(setup());
  const Player ann = game.player('a');
  own(game, ann);
  enlist(game, "*");
  std::vector<Player> crowd;
  crowd.reserve(20);
  for (int count = 0; count < 20; ++count) crowd.push_back(game.player('k'));
  open_door(game);
  game.spawn("dagger", inside(game.at('C').item()));
  game.spawn("coin", inside(game.spawn("bag", game.at('D').position)), 7);
  game.spawn("chair", game.at('h').position);
  const Entity pouch = game.spawn("pouch", game.at('j').position);
  game.spawn(entity(game.prefab("key"), Unique{4}), inside(pouch));
  game.spawn("cap", inside(pouch));
  game.spawn("pike", game.at('m').position);
  put(game, ann, 'i');

  ann.say("!leavehouse");
  EXPECT_EQ(refusal(game, {Request{BuyHouse{crowd[0], 1, 0}}}), house_is_shut);
  game.wait(1s);
  EXPECT_THAT(held_in(game, ann), UnorderedElementsAre("dagger", "bag", "chair", "cap"));
  EXPECT_THAT(game.list(inside(pouch)), ElementsAre("key"));
  EXPECT_THAT(game.list(game.at('m').position), ElementsAre("pike"));
  EXPECT_THAT(game.at('D'), IsPrefab("door"));
  EXPECT_EQ(ann.position(), game.at('x').position);
  for (const Player& guest : crowd) EXPECT_EQ(guest.position(), game.at('x').position);
  game.run({Request{BuyHouse{crowd[0], 1, 0}}});
  EXPECT_FALSE(lets_in(game, crowd[1]));
}

TEST_F(Housing, AFullHouseIsEmptiedInSlicesAcrossRestartsAndIsShutMeanwhile) {
  constexpr int items = 10'000;
  const Lines settings{"houses.slice_items=4", "houses.rent_period=0s"};
  {
    Scene game(saved(1h, settings));
    const Player ann = game.player('a'), bob = game.player('b');
    own(game, ann);
    Commands furnishing;
    for (int count = 0; count < items - 1000; ++count)
      furnishing.append(Spawn{game.prefab("dagger"), inside(game.at('C').item())});
    for (int count = 0; count < 1000; ++count)
      furnishing.append(Spawn{game.prefab("dagger"), game.at("hijk"[count % 4]).position});
    game.run(std::move(furnishing));
    game.run({Request{LogOut{ann}}});
    own(game, bob);
    EXPECT_EQ(refusal(game, {Request{Use{bob, door_of(game)}}}), house_is_shut);
    EXPECT_FALSE(lets_in(game, bob));
  }
  std::size_t most = 0;
  int restarts = 0;
  for (bool is_done = false; !is_done; ++restarts) {
    ASSERT_LT(restarts, 100);
    SceneSetup next = saved(1h, settings);
    next.systems.push_back({"slice_meter",
                            [&most](System& system) {
                              system.on_commit([&most](const Commit& commit) {
                                const auto moves =
                                    std::ranges::count(commit.changes, Change::Kind::move, &Change::kind);
                                most = std::max(most, static_cast<std::size_t>(moves));
                              });
                            },
                            __FILE__});
    Scene game(next);
    const Player ann = game.player('a'), bob = game.player('b');
    int left = count_items(game.world(), game.at('C').item(), items) - 1;
    for (const char mark : std::string("hijk"))
      left += static_cast<int>(game.list(game.at(mark).position).size());
    const Lines inbox = held_in(game, ann);
    EXPECT_EQ(std::ranges::count(inbox, "dagger") + left, items);
    is_done = !is_shut(game.world(), 1);
    EXPECT_EQ(lets_in(game, bob), is_done);
    EXPECT_TRUE(!is_done || left == 0);
    EXPECT_THAT(held_in(game, bob), IsEmpty());
    game.run({Request{LogOut{ann}}});
  }
  EXPECT_GT(restarts, 2);
  EXPECT_EQ(most, 4U);
}

TEST_F(Housing, WhatWouldSwellAnInboxWaitsForRoomAndHoldsUpNoHouse) {
  const Lines settings{"inbox.items_max=5", "houses.inbox_excess_max=5", "houses.slice_items=2"};
  {
    Scene game(saved(1h, settings));
    const Player ann = game.player('a'), bob = game.player('b');
    own(game, ann);
    for (int count = 0; count < 25; ++count) game.spawn("dagger", game.at('i').position);
    own(game, bob);
    game.wait(1min);
    EXPECT_EQ(std::ranges::count(held_in(game, ann), "dagger"), 10);
    EXPECT_EQ(std::ranges::count(held_in(game, ann), "stamped letter"), 2);
    EXPECT_THAT(game.list(game.at('i').position), IsEmpty());
    EXPECT_TRUE(lets_in(game, bob));
    game.spawn("cap", game.at('i').position);
  }
  Scene game(saved(1h, settings));
  game.wait(1min);
  const Player ann = game.player('a');
  for (const std::size_t next : {10U, 5U, 0U}) {
    Commands emptying;
    for (const Entity held : game.world().slot(ann, inbox_slot).children()) emptying.append(Destroy{held});
    game.run(std::move(emptying));
    game.wait(10s);
    EXPECT_EQ(held_in(game, ann), Lines(next, "dagger"));
  }
  EXPECT_THAT(game.list(game.at('i').position), ElementsAre("cap"));
  EXPECT_THAT(game.world().all_with(type_of<HouseRemoval>()), IsEmpty());
}

TEST_F(Housing, AHouseThatChangesHandsTwiceAtOnceGivesItsThingsToTheFirstOwner) {
  Scene game(setup());
  const Player ann = game.player('a'), bob = game.player('b'), cid = game.player('c');
  own(game, ann);
  game.spawn("dagger", game.at('i').position);
  own(game, bob);
  own(game, cid);
  game.wait(1s);
  EXPECT_THAT(held_in(game, ann), Contains("dagger"));
  EXPECT_THAT(held_in(game, bob), Not(Contains("dagger")));
  EXPECT_TRUE(lets_in(game, cid));
}

TEST_F(Housing, RentIsTakenThenWarnedOfAndAPaymentStopsTheEviction) {
  Scene game(setup({"houses.rent_period=100s", "houses.grace=50s"}));
  const Player ann = game.player('a');
  game.run({Set{ann, BankBalance{150}}});
  own(game, ann);
  game.spawn("dagger", game.at('i').position);
  game.wait(101s);
  EXPECT_EQ(balance_of(ann.view()), 50);
  game.wait(100s);
  EXPECT_THAT(last_letter(game, ann), HasSubstr("You owe 100 gold in rent"));
  game.run({Set{ann, BankBalance{60}}});
  EXPECT_THAT(held_in(game, ann), ElementsAre("stamped letter"));
  game.run({Set{ann, BankBalance{110}}});
  EXPECT_EQ(balance_of(ann.view()), 10);
  game.reload();
  game.wait(148s);
  EXPECT_EQ(owner_of(game), "Ann");
  game.wait(2s);
  EXPECT_EQ(owner_of(game), "");
  EXPECT_THAT(last_letter(game, ann), HasSubstr("evicted from Nook."));
  EXPECT_THAT(held_in(game, ann), Contains("dagger"));
  EXPECT_EQ(balance_of(ann.view()), 10);
}

TEST_F(Housing, RentAndGraceGoByTheCalendarWhileTheOwnerIsOfflineAndTheServerDown) {
  {
    Scene game(saved());
    const Player ann = game.player('a');
    game.run({Set{ann, BankBalance{350}}});
    own(game, ann);
    enlist(game, "Bob");
    game.spawn("dagger", game.at('i').position);
  }
  {
    Scene game(saved(24h * 95));
    game.wait(1s);
    EXPECT_EQ(balance_of(game.player('a').view()), 50);
    EXPECT_TRUE(lets_in(game, game.player('b')));
  }
  for (const Duration gap : {24h * 300, 24h * 6}) {
    Scene game(saved(gap));
    game.wait(1s);
    EXPECT_EQ(owner_of(game), "Ann");
  }
  Scene game(saved(25h));
  game.wait(1min);
  EXPECT_EQ(owner_of(game), "");
  const Player ann = game.player('a');
  EXPECT_THAT(held_in(game, ann), ElementsAre("stamped letter", "dagger", "stamped letter"));
  EXPECT_EQ(balance_of(ann.view()), 50);
}

TEST_F(Housing, NothingIsOwedForATimeWithoutRent) {
  {
    Scene game(saved(1h, {"houses.rent_period=0s"}));
    const Player ann = game.player('a');
    game.run({Set{ann, BankBalance{1000}}});
    own(game, ann);
  }
  Scene game(saved(24h * 300));
  game.wait(1s);
  EXPECT_EQ(balance_of(game.player('a').view()), 900);
}

int deeds_in(const Scene& game) {
  return static_cast<int>(game.world().all_with(*find_type(Role::attribute, "house_deed")).size());
}

TEST_F(Housing, AHouseIsSoldThroughTheTradeWindow) {
  Scene game(setup());
  const Player ann = game.player('a'), bob = game.player('b');
  own(game, ann);
  enlist(game, "*");
  game.spawn("dagger", game.at('i').position);
  ann.wear("bag", Gear::back);
  const Entity crown = bob.wear("crown", Gear::ammunition);
  bob.say("!sellhouse Ann");
  EXPECT_EQ(bob.last_message(), "You own no house.");
  ann.say("!sellhouse Ann");
  ann.say("!sellhouse bob");
  ann.say("!sellhouse bob");
  EXPECT_EQ(deeds_in(game), 1);
  EXPECT_TRUE(ann.model().society().own_trade);
  game.run({Request{RejectTrade{bob}}});
  EXPECT_EQ(deeds_in(game), 0);

  ann.say("!sellhouse bob");
  game.run({Request{OfferTrade{bob, crown, ann}}, Request{AcceptTrade{ann}}});
  game.run({Request{AcceptTrade{bob}}});
  game.wait(1s);
  EXPECT_EQ(owner_of(game), "Bob");
  EXPECT_EQ(deeds_in(game), 0);
  EXPECT_EQ(money_of(game.world(), ann), 10'000);
  EXPECT_THAT(held_in(game, ann), ElementsAre("dagger"));
  EXPECT_FALSE(lets_in(game, ann));
}

TEST_F(Housing, AStaleDeedBuysNothingAndCostsNothing) {
  Scene game(setup({"houses.rent_period=100s"}));
  const Player ann = game.player('a'), bob = game.player('b');
  const Entity crown = bob.wear("crown", Gear::ammunition);
  ann.wear("bag", Gear::back);
  const std::vector<std::function<void()>> meanwhile{[&] {
                                                       ann.say("!leavehouse");
                                                       game.wait(1s);
                                                       own(game, ann);
                                                     },
                                                     [&] {
                                                       game.run({Request{SetHouseOwner{{}, 2, bob}}});
                                                     },
                                                     [&] { game.wait(101s); }};
  own(game, ann);
  for (const auto& happen : meanwhile) {
    if (estate_of(game.world(), 2)) game.run({Request{SetHouseOwner{{}, 2}}});
    ann.say("!sellhouse Bob");
    game.run({Request{OfferTrade{bob, crown, ann}}, Request{AcceptTrade{bob}}});
    happen();
    std::ignore = game.attempt({Request{AcceptTrade{ann}}});
    EXPECT_EQ(owner_of(game), "Ann");
    EXPECT_EQ(money_of(game.world(), bob), 10'000);
    EXPECT_EQ(deeds_in(game), 0);
  }
}

TEST_F(Housing, ADeedOutlastsNoLogoutAndNoRestart) {
  {
    Scene game(saved());
    const Player ann = game.player('a'), bob = game.player('b');
    own(game, ann);
    ann.say("!sellhouse Bob");
    game.run({Request{LogOut{ann}}});
    EXPECT_EQ(deeds_in(game), 0);
    ann.log_in();
    ann.say("!sellhouse Bob");
    ASSERT_EQ(deeds_in(game), 1);
    const Entity deed = ann.view().get_or<Trading>().offer;
    EXPECT_TRUE(game.world()[deed].has<Transient>());
    EXPECT_FALSE(game.attempt({Request{PutItem{bob, deed, bob.slot(Gear::shield)}}}));
  }
  const Scene game(saved());
  EXPECT_EQ(deeds_in(game), 0);
  EXPECT_EQ(owner_of(game), "Ann");
}

TEST_F(Housing, AGuestCannotTradeAwayWhatIsInTheHouseAfterLosingTheRight) {
  Scene game(setup());
  const Player ann = game.player('a'), bob = game.player('x'), cid = game.player('b');
  own(game, ann);
  enlist(game, "Bob");
  open_door(game);
  const Entity dagger = game.spawn("dagger", game.at('D').position);
  const Entity cap = cid.wear("cap", Gear::head);
  game.run(
      {Request{OfferTrade{bob, dagger, cid}}, Request{OfferTrade{cid, cap, bob}}, Request{AcceptTrade{bob}}});
  enlist(game, "");
  std::ignore = game.attempt({Request{AcceptTrade{cid}}});
  EXPECT_THAT(game.list(game.at('D').position), ElementsAre("dagger"));
}

TEST_F(Housing, SleepShowsInBothHalvesAndPaysAtTheNextLogin) {
  {
    Scene game(saved());
    const Player ann = game.player('a'), bob = game.player('b');
    own(game, ann);
    put(game, ann, 'k');
    game.run({Set{ann, Health{1, 150}}, Set{ann, Soul{10}}, Set{ann, Sex{SexKind::female}},
              Set{ann, Fed{own_time(ann.view(), game.now()) + 610s}}});
    ann.use(game.at('F'));
    EXPECT_FALSE(ann.is_connected());
    EXPECT_THAT(game.at('H'), IsPrefab("her bed head"));
    EXPECT_THAT(game.at('F'), IsPrefab("full bed foot"));
    bob.look(game.at('H'));
    EXPECT_THAT(bob.last_message(), HasSubstr("Ann is sleeping there."));
  }
  Scene game(saved(61min));
  EXPECT_THAT(game.at('H'), IsPrefab("her bed head"));
  const Player ann = game.player('a');
  EXPECT_EQ(ann.position(), game.at('k').position);
  EXPECT_EQ(ann.view().get_or<Health>().now, 21);
  EXPECT_EQ(ann.view().get_or<Soul>().points, 14);
  EXPECT_LT(ann.view().get_or<Fed>().until - own_time(ann.view(), game.now()), 30s);
  EXPECT_THAT(game.at('H'), IsPrefab("bed head"));
  EXPECT_THAT(game.at('F'), IsPrefab("bed foot"));
}

TEST_F(Housing, ASleeperIsWokenByEqualOrHigherRankAndGainsNothingAfterwards) {
  Scene game(saved(1h, {"beds.soul_every=1min"}));
  const Player ann = game.player('a'), bob = game.player('b');
  own(game, ann);
  enlist(game, "Bob");
  put(game, ann, 'k');
  put(game, bob, 'k');
  game.run({Set{bob, Soul{0}}});
  ann.use(game.at('H'));
  game.wait(30s);
  bob.use(game.at('F'));
  game.wait(1s);
  EXPECT_EQ(bob.last_message(), "You may not wake Ann.");
  ann.log_in();
  game.wait(1s);
  bob.use(game.at('H'));
  game.wait(130s);
  ann.use(game.at('F'));
  game.wait(1s);
  EXPECT_EQ(ann.last_message(), "You have woken Bob.");
  EXPECT_THAT(game.at('H'), IsPrefab("bed head"));
  ann.use(game.at('F'));
  game.wait(5min);
  bob.log_in();
  game.wait(1s);
  EXPECT_EQ(bob.view().get_or<Soul>().points, 2);
  EXPECT_THAT(game.at('H'), IsPrefab("his bed head"));
}

TEST_F(Housing, AnEvictionEndsASleepAndABedIsNoWayRoundARefusedLogout) {
  Scene game(saved());
  const Player ann = game.player('a');
  own(game, ann);
  put(game, ann, 'k');
  const Entity trap = game.spawn("trap", game.at('k').position);
  ann.use(game.at('H'));
  EXPECT_EQ(ann.last_message(), "You cannot log out here.");
  EXPECT_THAT(game.at('H'), IsPrefab("bed head"));
  game.run({Destroy{trap}});
  ann.use(game.at('H'));
  game.wait(1min);
  game.run({Request{SetHouseOwner{{}, 1}}});
  game.wait(1s);
  EXPECT_THAT(game.at('F'), IsPrefab("bed foot"));
  ann.log_in();
  game.wait(1s);
  EXPECT_EQ(ann.position(), game.at('x').position);
}

TEST_F(Housing, AMapThatShrinksAHouseAndTakesItsFurnitureLosesTheOwnerNothing) {
  {
    Scene game(saved());
    const Player ann = game.player('a'), bob = game.player('b');
    own(game, ann);
    enlist(game, "Bob");
    put(game, bob, 'i');
    bob.move(bob.wear("cap", Gear::head), game.at('j').position);
    game.spawn("dagger", inside(game.at('C').item()));
    game.spawn("pike", game.at('h').position);
    game.spawn("coin", game.at('i').position);
    put(game, ann, 'k');
    game.run({Set{ann, Soul{0}}});
    ann.use(game.at('H'));
  }
  Rows smaller = street;
  smaller[1] = "#1111#2222#";
  smaller[3] = "#.iW1#2m22#";
  SceneSetup next = saved(61min, {"map.reset=boot"}, smaller);
  next.legend['W'] = in_house(1, "wall");
  Scene game(next);
  game.wait(1s);
  const Player ann = game.player('a'), bob = game.player('b');
  EXPECT_EQ(owner_of(game), "Ann");
  EXPECT_THAT(held_in(game, ann), ElementsAre("stamped letter", "pike"));
  EXPECT_THAT(held_in(game, ann, depot_slot), UnorderedElementsAre("cap", "dagger"));
  EXPECT_THAT(held_in(game, bob, depot_slot), IsEmpty());
  EXPECT_THAT(game.list(game.at('i').position), ElementsAre("coin"));
  EXPECT_EQ(ann.view().get_or<Soul>().points, 4);
  EXPECT_THAT(game.at('F'), IsPrefab("bed foot"));
  EXPECT_THAT(game.take_warnings(), Contains(HasSubstr("is now in the depot of Ann")));
}

TEST_F(Housing, AMapThatRemovesAHouseGivesBackItsThingsAndItsPrice) {
  {
    Scene game(saved());
    const Player ann = game.player('x');
    game.run({Set{ann, BankBalance{price + 100}}});
    ann.say("!buyhouse");
    game.spawn("dagger", inside(game.at('C').item()));
    game.spawn("pike", game.at('h').position);
  }
  const auto razed = [&](Duration gap) {
    SceneSetup next = saved(gap, {"map.reset=boot"});
    for (const char mark : std::string("1hijkxDHF")) next.legend[mark] = "[grass]";
    next.legend['C'] = "dresser";
    next.legend['j'] = "cap";
    return next;
  };
  {
    Scene game(razed(24h * 15));
    EXPECT_THAT(game.take_warnings(), Contains(HasSubstr("the map no longer has house 1")));
  }
  Scene game(razed(1h));
  const Player ann = game.player('a');
  EXPECT_THAT(held_in(game, ann), UnorderedElementsAre("stamped letter", "dagger", "pike"));
  EXPECT_EQ(balance_of(ann.view()), price + 50);
  EXPECT_FALSE(estate_owned_by(game.world(), ann.view()));
  EXPECT_THAT(game.list(game.at('j').position), ElementsAre("cap"));
}

TEST_F(Housing, AHatThatPassesThroughAHouseIsStillOneHatAfterARestart) {
  {
    Scene game(saved());
    const Player ann = game.player('a'), bob = game.player('b');
    own(game, ann);
    enlist(game, "Bob");
    put(game, ann, 'i');
    put(game, bob, 'k');
    const Entity cap = ann.wear("cap", Gear::head);
    ann.move(cap, game.at('j').position);
    game.run({Request{LogOut{ann}}});
    bob.move(cap, bob.slot(Gear::head));
    bob.move(cap, game.at('h').position);
  }
  Scene game(saved(1h, {"map.reset=boot"}));
  game.wait(1s);
  const Player ann = game.player('a'), bob = game.player('b');
  EXPECT_THAT(game.list(game.at('h').position), ElementsAre("cap"));
  EXPECT_THAT(game.list(game.at('j').position), IsEmpty());
  EXPECT_THAT(ann.view().children(), IsEmpty());
  EXPECT_THAT(bob.view().children(), IsEmpty());
}

TEST_F(Housing, FurnitureIsWrappedOnlyAtHomeByTheOwnerOrASubowner) {
  Scene game(setup());
  const Player ann = game.player('a'), bob = game.player('b');
  own(game, ann);
  enlist(game, "Bob");
  const Entity outside = game.spawn("armchair", game.at('x').position);
  ann.send(client::Wrap{ann.pick(outside)});
  EXPECT_THAT(game.at('x'), IsPrefab("armchair"));
  put(game, ann, 'i');
  put(game, bob, 'k');
  const Entity chair = game.spawn("armchair", game.at('j').position);
  bob.send(client::Wrap{bob.pick(chair)});
  EXPECT_THAT(game.at('j'), IsPrefab("armchair"));
  ann.send(client::Wrap{ann.pick(chair)});
  EXPECT_THAT(game.at('j'), IsPrefab("bundle"));
  ann.move(chair, game.at('k').position);
  ann.send(client::Wrap{ann.pick(chair)});
  EXPECT_EQ(ann.last_message(), "There is not enough room.");
  ann.move(chair, game.at('h').position);
  ann.send(client::Wrap{ann.pick(chair)});
  EXPECT_THAT(game.at('h'), IsPrefab("armchair"));
}

TEST_F(Housing, AScriptReadsHousesAndAmendsTheirRules) {
  SceneSetup made = setup();
  made.files["systems/landlord.lua"] = R"(
before("rank_in_house", function(asked)
  if asked.actor.name.text == "Bob" then asked.rank = "guest" end
end)
before("buy_house", function(buy) buy.price = 0 end)
chat_command("!mine", function(player)
  local id = player:owned_house()
  local info = house_info(id)
  player:tell(("%s %s %s %s %s"):format(info.name, info.owner, player:house_rank(id),
    tostring(house_at(player)), tostring(house_info(9))))
end))";
  Scene game(made);
  const Player ann = game.player('x'), bob = game.player('b');
  EXPECT_TRUE(lets_in(game, bob));
  ann.say("!buyhouse");
  put(game, ann, 'i');
  ann.say("!mine");
  EXPECT_EQ(ann.last_message(), "Nook Ann owner 1 nil");
}

}  // namespace
}  // namespace tessera::test::housing
