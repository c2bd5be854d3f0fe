// Clients of different versions, and with different art, in one world.
#include "systems/items/item.hpp"
#include "systems/looks/outfits.hpp"
#include "systems/movement/speed.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"
#include "tests/integration/scene.hpp"
#include "tests/support/tfs_files.hpp"

namespace tessera::test::dialects {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
namespace ask = classic::client;

constexpr std::uint32_t blocks = 1, portable = 1 << 5, movable = 1 << 6, stackable = 1 << 7, on_top = 1 << 13,
                        charged = 1 << 22, animated = 1 << 24, handy = portable | movable;
constexpr int ground = 1, container = 2, vessel = 12;

// Client ids are 1000 more than server ids. It has no road, arch, dart or pouch, and no border or top layer.
std::string old_items() {
  using tfs::otb_type;
  return tfs::otb_file({otb_type(100, ground), otb_type(102, 0, on_top | blocks), otb_type(106, 0, on_top),
                        otb_type(115, 0, handy | stackable | animated), otb_type(116, vessel, handy),
                        otb_type(117, container, handy), otb_type(905, 0, handy),
                        otb_type(902, 0, handy | charged), otb_type(917, 0, handy), otb_type(909, 0, movable),
                        otb_type(1209, 0, on_top | blocks)});
}

SceneSetup with_old_art(Rows rows, std::uint16_t version, const std::string& ids = "effects: {last: 25}") {
  return {.floors = {{7, std::move(rows)}},
          .legend = {{'R', "[road]"}, {'A', "arch"}},
          .version = version,
          .files = {{"clients/7.4-8.6/Items.OTB", old_items()}, {"clients/7.4-8.6/ids.yaml", ids}}};
}

Player joins(Scene& game, Position at, std::uint32_t version) {
  game.use_version(classic::nearest_version(version));
  return game.player(at);
}

std::vector<int> item_ids(const Player& player, const Spot& spot) {
  std::vector<int> ids;
  const auto [x, y, z] = spot.position;
  const classic::Position at{static_cast<std::uint16_t>(x), static_cast<std::uint16_t>(y),
                             static_cast<std::uint8_t>(z)};
  for (const bot::StackedThing& thing : player.model().view().stack(at)) {
    if (const auto* item = std::get_if<classic::Item>(&thing)) ids.push_back(item->id);
  }
  return ids;
}

classic::Item in_slot(const Player& player, Gear gear) { return player.told().inventory.at(slot_for(gear)); }

TEST(Dialects, EachClientIsToldItsOwnIdsAndStandInsOfTheSameKind) {
  Scene game(with_old_art({"abRA#"}, 760));
  const Player ann = game.player('a'), bob = joins(game, game.at('b'), 1098);
  for (const char* prefab : {"pouch", "dart", "pike", "cupboard"}) game.spawn(prefab, game.at('R').position);

  EXPECT_THAT(item_ids(bob, game.at('R')), ElementsAre(101, 909, 903, 906, 900));
  // The table's cupboard does not block, which costs a bump at most. A weapon stands for a weapon.
  EXPECT_THAT(item_ids(ann, game.at('R')), ElementsAre(1100, 1909, 1902, 1115, 1117));
  EXPECT_THAT(item_ids(ann, game.at('A')), ElementsAre(1100, 1106));
  EXPECT_THAT(item_ids(ann, game.at('#')), ElementsAre(1100, 1102));
}

TEST(Dialects, TheOperatorChoosesAStandIn) {
  Scene game(with_old_art({"a."}, 760, "items: {replace: {903: 905}}"));
  const Player ann = game.player('a');
  game.spawn("pike", game.at('.').position);
  EXPECT_THAT(item_ids(ann, game.at('.')), ElementsAre(1100, 1905));
}

TEST(Dialects, ADoorKeepsItsLookThoughTheClientHasItAsAWall) {
  SceneSetup setup = with_old_art({"aG"}, 760);
  setup.prefabs = "shut door: {item: 1209, blocks_walking: true}";
  setup.legend['G'] = "shut door";
  Scene game(setup);
  const Player ann = game.player('a');
  EXPECT_THAT(item_ids(ann, game.at('G')), ElementsAre(1100, 2209));
  const Entity cap = game.spawn("cap", game.at('G').position);
  EXPECT_THAT(item_ids(ann, game.at('G')), ElementsAre(1100, 1905, ::testing::Not(2209)));
  ann.move(cap, ann.slot(Gear::head));
  EXPECT_THAT(item_ids(ann, game.at('G')), ElementsAre(1100, 2209));
  const Entity rat = game.spawn("rat", game.at('a').position);
  for (const char mark : {'G', 'a'}) game.run(Move{rat, game.at(mark).position});
  EXPECT_THAT(item_ids(ann, game.at('G')), ElementsAre(1100, 2209));
}

TEST(Dialects, AHotkeyPrefersTheItemThatItShows) {
  Scene game(with_old_art({"a."}, 860));
  const Player ann = game.player('a');
  const Entity bag = ann.wear("bag", Gear::back);
  game.spawn("coin", inside(bag), 5);
  game.spawn("dart", inside(bag), 7);
  ann.send(ask::Use{ask::by_hotkey, 1115});
  EXPECT_THAT(ann.told().texts,
              ::testing::Contains(::testing::Field(&classic::server::Text::text, HasSubstr("5 coins"))));
}

TEST(Dialects, AShopListsTheWareThatALookBelongsToAndReadsOutTheRest) {
  SceneSetup setup = with_old_art({"aK"}, 860);
  setup.prefabs = R"(
keeper: {extends: rat, creature: npc, name: Kay, conversation: true,
         shop: {offers: [{item: pike, buy: 9, sell: 4}, {item: dagger, buy: 2, sell: 1}]}})";
  setup.legend['K'] = "keeper";
  Scene game(setup);
  const Player ann = game.player('a');
  const Entity bag = ann.wear("bag", Gear::back);
  for (const char* prefab : {"pike", "dagger"}) game.spawn(prefab, inside(bag));
  for (const char* line : {"hi", "trade"}) ann.say(line);
  game.wait(3s);
  EXPECT_THAT(ann.told().shop.value().offers,
              ElementsAre(::testing::Field(&classic::server::ShopOffer::name, "dagger")));
  EXPECT_EQ(ann.told().goods.value().goods.at(0).count, 1);
  EXPECT_THAT(ann.heard(), ::testing::Contains(HasSubstr("You can buy pike for 9")));
}

TEST(Dialects, ARequestNamesAnItemByTheClientsId) {
  Scene game(with_old_art({"a."}, 760));
  const Player ann = game.player('a');
  const Entity pouch = game.spawn("pouch", game.at('.').position);
  ask::Pick by_packs_id = ann.pick(pouch);
  by_packs_id.item_id = 900;
  ann.send(ask::Move{by_packs_id, ask::in_slot(slot_for(Gear::back)), 1});
  EXPECT_TRUE(game.world()[pouch].place().is_tile());

  ann.move(pouch, ann.slot(Gear::back));
  ann.use(pouch);
  game.spawn("coin", inside(pouch), 7);
  EXPECT_EQ(ann.model().windows().at(0).item.id, 1117);
  const classic::Item coins = ann.model().windows().at(0).items.at(0);
  EXPECT_EQ(coins.id, 1115);
  EXPECT_EQ(coins.count, 7);
}

TEST(Dialects, APileThatTheClientCannotCountMovesWhole) {
  Scene game(with_old_art({"a."}, 760));
  const Player ann = game.player('a');
  const Entity prods = ann.wear("prod", Gear::weapon, 30);
  EXPECT_EQ(in_slot(ann, Gear::weapon), (classic::Item{1917}));
  ann.move(prods, game.at('.').position, 1);
  EXPECT_THAT(game.list(game.at('.').position), ElementsAre("30 prod"));
}

TEST(Dialects, ChargesAreShownOnlyByVersionsThatDrawThem) {
  Scene game(with_old_art({"ab"}, 800));
  const Player ann = game.player('a'), bob = joins(game, game.at('b'), 772);
  for (const Player& player : {ann, bob}) game.run(Set{player.wear("dagger", Gear::weapon), Charges{4}});
  EXPECT_EQ(in_slot(ann, Gear::weapon), (classic::Item{1902, true, 4}));
  EXPECT_EQ(in_slot(bob, Gear::weapon), (classic::Item{1902}));
}

TEST(Dialects, ALiquidIsAColourBefore780) {
  Scene game({"ab"});
  const Player ann = joins(game, game.at('a'), 772), bob = joins(game, game.at('b'), 780);
  for (const Player& player : {ann, bob})
    game.run(Set{player.wear("vial", Gear::weapon), Liquid{Fluid::mana}});
  EXPECT_EQ(in_slot(ann, Gear::weapon).count, 7);
  EXPECT_EQ(in_slot(bob, Gear::weapon).count, 2);
}

TEST(Dialects, LooksEffectsAndMissilesAreReplacedOrStoodInFor) {
  SceneSetup setup = with_old_art(
      {"a.R"}, 800,
      "outfits: {last: 200, replace: {300: 9}}\neffects: {last: 25, replace: {40: 8}}\nmissiles: {last: 15}");
  setup.prefabs =
      "yeti: {extends: rat, name: yeti, outfit: 400}\nimp: {extends: rat, name: imp, outfit: 300}";
  Scene game(setup);
  const Player ann = game.player('a');
  game.spawn("yeti", game.at('.').position);
  game.spawn("imp", game.at('R').position);
  EXPECT_EQ(ann.model().view().visible("yeti")->body.outfit.look, 21);
  EXPECT_EQ(ann.model().view().visible("imp")->body.outfit.look, 9);

  const std::size_t before = ann.told().effects.size();
  const Position at = ann.position();
  game.run({Send{Flash{at, 25}}, Send{Flash{at, 40}}, Send{Flash{at, 41}}, Send{Flight{at, at, 16}}});
  std::vector<int> effects;
  for (const auto& one : std::span(ann.told().effects).subspan(before)) effects.push_back(one.effect);
  EXPECT_THAT(effects, ElementsAre(25, 8, 3));
  EXPECT_EQ(ann.told().missiles.at(0).missile, 3);
}

TEST(Dialects, ALookThatOneByteCannotHoldGetsAStandInAndIsNotOffered) {
  Scene game({.floors = {{7, {"ab"}}},
              .prefabs = "a: {costume: {look: 128, name: A}}\nb: {costume: {look: 300, name: B}}"});
  const Player ann = joins(game, game.at('a'), 760), bob = joins(game, game.at('b'), 1098);
  bob.send(ask::SetOutfit{{.look = 300}});
  EXPECT_EQ(bob.model().player()->body.outfit.look, 300);
  EXPECT_EQ(ann.model().view().visible("Bob")->body.outfit.look, 128);
  ann.send(ask::AskOutfits{});
  EXPECT_EQ(ann.society().outfit_window.value().outfits.size(), 1U);
}

TEST(Dialects, EachClientIsToldTheSpeedAtWhichItsStepsTakeTheServersTime) {
  for (const SpeedLaw law : {SpeedLaw::logarithmic, SpeedLaw::linear}) {
    Scene game({.floors = {{7, {"ab"}}}, .settings = {"movement.speed_law=" + write_value(law).text}});
    const Player ann = joins(game, game.at('a'), 860), bob = joins(game, game.at('b'), 1098);
    for (const int speed : {150, 220, 480, 1200}) {
      game.run(Set{ann, Speed{speed}});
      const auto time_by = [](const Player& viewer, SpeedLaw own) {
        const auto told = static_cast<int>(viewer.model().view().visible("Ann")->body.speed);
        return step_time(told, 150, false, {.speed_law = own});
      };
      const Duration real = step_time(speed, 150, false, {.speed_law = law});
      EXPECT_EQ(time_by(ann, SpeedLaw::linear), real) << speed;
      EXPECT_EQ(time_by(bob, SpeedLaw::logarithmic), real) << speed;
    }
  }
}

TEST(Dialects, AnOldClientPointsAtTheNewestCreatureFirst) {
  Scene game({"a.b"});
  const Player ann = joins(game, game.at('a'), 772);
  const Position shared = game.at('.');
  const Entity first = game.spawn("rat", shared), second = game.spawn("rat", shared);
  EXPECT_EQ(ann.pick(second).stack_position, 1);
  EXPECT_EQ(ann.pick(first).stack_position, 2);
  game.run(Set{first, Name{"first"}});
  game.run(Move{first, game.at('b').position});
  EXPECT_EQ(ann.model().view().visible("first")->position.value().x, 102);
}

TEST(Dialects, AReloadMapsNewPrefabs) {
  Scene game(with_old_art({"a."}, 760));
  const Player ann = game.player('a');
  game.reload({{"prefabs/new.yaml", "sack: {extends: bag, item: 2000}"}});
  game.spawn("sack", game.at('.').position);
  EXPECT_THAT(item_ids(ann, game.at('.')), ElementsAre(1100, 1117));
}

TEST(Dialects, FaultsInAVersionsFolderNameTheirCause) {
  const auto fault_with = [](std::map<std::string, std::string> files) -> std::string {
    try {
      const Scene game({.floors = {{7, {"a"}}}, .files = std::move(files)});
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return {};
  };
  const std::string items = old_items();
  EXPECT_THAT(fault_with({{"clients/860/items.otb", items}}), IsEmpty());
  EXPECT_THAT(fault_with({{"clients/859/items.otb", items}}), HasSubstr("there is no client 8.59"));
  EXPECT_THAT(fault_with({{"clients/old/items.otb", items}}), HasSubstr("\"old\" is no client version"));
  EXPECT_THAT(fault_with({{"clients/items.otb", items}}), HasSubstr("named for its version"));
  EXPECT_THAT(fault_with({{"clients/860/ids.yaml", "effects: 1"}}), HasSubstr("it has no items.otb"));
  EXPECT_THAT(fault_with({{"clients/860/items.otb", items.substr(0, 40)}}), HasSubstr("items.otb: "));
  EXPECT_THAT(fault_with({{"clients/860/items.otb", tfs::otb_file({tfs::otb_type(100, ground)})}}),
              HasSubstr("has no wall"));
  EXPECT_THAT(fault_with({{"clients/860/items.otb", items}, {"clients/854-862/items.otb", items}}),
              HasSubstr("\"854-862\" is for 8.60 too"));
  EXPECT_THAT(fault_with({{"clients/860/items.otb", items}, {"clients/860/Tibia.dat", "SSET"}}),
              HasSubstr("does not start as a Tibia.dat"));
  for (const auto& [pair, words] :
       std::map<std::string, std::string>{{"5: 905", "the pack has no item 5"},
                                          {"903: 5", "items.otb has no item 5"},
                                          {"903: 102", "903 cannot show as 102"}}) {
    EXPECT_THAT(fault_with({{"clients/860/items.otb", items},
                            {"clients/860/ids.yaml", "items: {replace: {" + pair + "}}"}}),
                HasSubstr(words));
  }
  EXPECT_THAT(fault_with({{"clients/860/items.otb", items},
                          {"clients/860/ids.yaml", "effects: {last: 5, replace: {9: 6}}"}}),
              HasSubstr("ids.yaml:1: effects.9"));
}

}  // namespace
}  // namespace tessera::test::dialects
