// The stock components, as a pack's author writes them and as players see them.
#include "server/world/copying.hpp"
#include "server/world/groups.hpp"
#include "systems/components/actor.hpp"
#include "systems/components/animation.hpp"
#include "systems/components/fader.hpp"
#include "systems/components/physics.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/carried_light.hpp"
#include "systems/items/item.hpp"
#include "systems/items/moving.hpp"
#include "systems/maps/pieces.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/net/picture.hpp"
#include "systems/saving/tile_reset.hpp"
#include "systems/staff/ghost.hpp"
#include "systems/things/copy.hpp"
#include "tests/integration/scene.hpp"
#include "tests/support/temp_folder.hpp"

namespace tessera::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;
using ::testing::UnorderedElementsAre;
using enum Direction;
using Lines = std::vector<std::string>;

constexpr int grass_id = 100, lever_id = 109, pulled_id = 110, crate_id = 113, coin_id = 115, bag_id = 117;

const std::string prefabs = R"(
box: {actor: crate, name: box, physics: {pushable: true, weight: 5000}}
plate: {extends: sign, physics: {blocks: false}}
sink: {extends: ground, item: 990, trash: 2}
blinker:
  lever: blinker
  animation:
    frames: [{like: lever, time: 300ms}, {item: 110, time: 200ms}]
    clips:
      - {name: burst, frames: [{like: coin, signal: bang}, {like: bag, time: 10s, signal: hiss}], end_signal: over}
      - {name: hum, frames: [crate, bag], loop: true}
ticker: {extends: blinker, animation: {frames: [{like: lever, signal: tick}, {like: pulled lever, signal: tock}]}}
fuse: {animation: {frames: [{like: lever, time: 10s}, pulled lever], loop: false, end_signal: boom}}
pot: {extends: handy, item: 991, stackable: true, debris: {leaves: [dagger, {what: cap, chance: 0}], flash: 7}}
till:
  extends: handy
  actor: bag
  inventory: {capacity: 3, accepts: [pouch], accepts_with: [stackable], weight_max: 500, spills: true}
flare: {extends: cap, item: 992, light: 10, fader: {time: 10s, looks: [crate, {item: 117}]}, debris: [dart]}
)";

class Components : public ::testing::Test {
 protected:
  SceneSetup on(Rows rows, Legend legend, const std::string& more = {}) {
    const auto listen = [this](System& system) {
      const auto name = [&world = system.world()](Entity thing) {
        return world[thing] ? world.prefabs()[world[thing].prefab()].name : "gone";
      };
      system.on<Signal>([this](const Signal& signal, const Context&) {
        heard.push_back(signal.name);
        return Commands();
      });
      system.observe<Collided>([this, name](const Collided& met, const Sight&) {
        heard.push_back(name(met.target) + " meets " + name(met.other));
      });
      system.observe<Separated>([this, name](const Separated& left, const Sight&) {
        heard.push_back(name(left.target) + " leaves " + name(left.other));
      });
      system.on_commit([this](const Commit& commit) {
        for (const Change& change : commit.changes) {
          if (change.attribute == nullptr || change.attribute->traits.saved) ++saved_changes;
        }
      });
    };
    return {.floors = {{7, std::move(rows)}},
            .legend = std::move(legend),
            .systems = {{"listener", listen, "test"}},
            .store = store,
            .later = std::exchange(later, later + 1h),
            .prefabs = prefabs + more};
  }

  // The last item that the player's client has there.
  static int seen(const Player& player, Position at) {
    return std::get<classic::Item>(player.model().view().stack(net::to_wire(at)).back()).id;
  }
  Lines take() { return std::exchange(heard, {}); }

  TempFolder folder;
  std::string store;
  Duration later{};
  Lines heard;
  int saved_changes = 0;
};

TEST_F(Components, StandForPlainAttributesAndTheNearestWordWins) {
  Scene game(on(
      {"BCD"},
      {{'B', "box"}, {'C', "{prefab: box, physics: {blocks: false}}"}, {'D', "{prefab: bag, physics: true}"}},
      R"(
fixed: {extends: box, movable: false, weight: 1}
heavier: {extends: fixed, physics: {weight: 9}}
both: {physics: {blocks: true}, blocks_walking: false}
ghostly: {physics: {blocks: false}}
mirage: {extends: [wall, ghostly], item: 993}
plain: {extends: box, physics: false}
)"));
  const auto traits = [](const View& thing) {
    return fmt::format("{}{}{}", thing.has<BlocksWalking>() ? "blocks " : "",
                       thing.has<Movable>() ? "moves " : "", thing.get_or<Weight>().hundredths);
  };
  Lines all;
  for (const char* name : {"box", "fixed", "heavier", "both", "mirage", "plain"})
    all.push_back(traits({{}, game.prefab(name), game.world().prefabs()}));
  EXPECT_THAT(all, ElementsAre("blocks moves 5000", "blocks 1", "blocks 9", "0", "0", "0"));
  EXPECT_EQ(traits(game.at('C').item()), "moves 5000");
  EXPECT_EQ(traits(game.at('D').item()), "moves 800");
  EXPECT_TRUE(game.at('B').item().is_plain());

  const Entity box = game.at('B').item();
  game.run(Set{box, Physics{false, true, 7}});
  EXPECT_EQ(traits(game.world()[box]), "moves 7");
  game.run(Revert{box, &type_of<Physics>()});
  EXPECT_TRUE(game.world()[box].is_plain());
  const Entity bag = game.spawn(entity(game.prefab("bag"), Physics{true, false, 3}, Weight{4}), parked);
  EXPECT_EQ(traits(game.world()[bag]), "blocks 4");
  game.run(Unset<Physics>{bag});
  EXPECT_EQ(traits(game.world()[bag]), "moves 4");
}

TEST_F(Components, MistakesAreReportedWithTheirLine) {
  const auto expect_fault = [&](const std::string& yaml, const std::string& text) {
    EXPECT_THAT([&] { Scene(on({"."}, {}, yaml)); },
                ThrowsMessage<std::runtime_error>(AllOf(HasSubstr("more.yaml:"), HasSubstr(text))));
  };
  expect_fault("x: {extends: blinker, animation: {clip: burts}}", "Did you mean \"burst\"?");
  expect_fault("x: {inventory: {accepts_with: [stackabel]}}", "Did you mean \"stackable\"?");
  expect_fault("x: {animation: {frames: [{time: 0}]}}", "not from 10ms");
  expect_fault("x: {actor: crat}", "Did you mean \"crate\"?");
  expect_fault("x: {actor: wall, layer: 3}",
               R"("x": it has layer 3, but borrows the look of "wall", which has layer 2.)");
  expect_fault("x: {animation: {frames: [wall, coin]}}", "of \"coin\", which has no layer");
  expect_fault("x: {extends: blinker, animation: {clips: [{name: a, frames: [{item: 102}]}]}}",
               "of \"wall\"");
  expect_fault("x: {parts: [{prefab: cap, fader: {looks: [arch]}}]}", "a changed \"cap\" has no layer");
  expect_fault("x: {inventory: {starts_with: [x, x]}}", "starts with itself: x -> x.");
  expect_fault("x: {inventory: {starts_with: [{what: {prefab: bag, contains: [y]}}]}}\ny: {contains: [x]}",
               "starts with itself: x -> y -> x.");
  EXPECT_NO_THROW(Scene(on({"."}, {},
                           "x: {inventory: {starts_with: [{what: x, chance: 50}, {what: {prefab: x, "
                           "inventory: {starts_with: []}}}]}}")));
}

TEST_F(Components, ABorrowedLookBringsItsLayer) {
  Scene game(on({"aFMGP", "bcd.."},
                {{'F', "fake"}, {'M', "{prefab: dagger, actor: fake}"}, {'G', "fake coin"}, {'P', "pile"}},
                R"(
fake: {actor: late wall}
late wall: {animation: {frames: [{item: 102}, sign]}}
fake coin: {extends: wall, actor: coin}
pile: {layer: 9, parts: [{prefab: dagger, actor: arch}]}
)"));
  const Player ann = game.player('a');
  const auto layer = [&](Entity thing) { return int{game.world()[thing].get_or(Layer{99}).order}; };
  for (const auto& [mark, order] : {std::pair('F', 2), {'M', 2}, {'G', 99}, {'P', 3}}) {
    EXPECT_EQ(layer(game.at(mark).item()), order) << mark;
    game.spawn("bag", game.at(mark).position);
  }
  const Position b = game.at('b'), c = game.at('c');
  const Entity dagger = game.spawn("dagger", b);
  game.run(Set{dagger, Actor{game.prefab("wall")}});
  game.spawn("bag", b);
  EXPECT_EQ(layer(dagger), 2);
  game.run(Set{dagger, Layer{3}});
  EXPECT_EQ(layer(dagger), 2);
  game.run(Unset<Actor>{dagger});
  EXPECT_TRUE(game.world()[dagger].is_plain());

  const Entity masked = game.spawn(entity(game.prefab("cap"), Actor{game.prefab("coin")}), c);
  game.run({Transform{masked, game.prefab("wall")}, Transform{masked, game.prefab("cap")}});
  game.run(Transform{masked, game.prefab("wall")});
  EXPECT_EQ(layer(masked), 99);
  game.run(
      {Set{masked, Animation{{{game.prefab("arch")}}}}, Set{dagger, Fader{9s, {{game.prefab("wall")}}}}});
  game.wait(1s);
  EXPECT_EQ(seen(ann, c), coin_id);
  game.expect_exact_pictures();
}

TEST_F(Components, AnActorLendsALookToAThingOrACreature) {
  Scene game(on({"aCHL", "bc.."},
                {{'C', "{prefab: dagger, actor: coin}"},
                 {'H', "{prefab: crate, actor: {hidden: true}}"},
                 {'L', "loop"}},
                "loop: {actor: loop}\nmimic: {extends: rat, actor: {like: box, light: 4}}"));
  const Player ann = game.player('a');
  EXPECT_EQ(seen(ann, game.at('C')), coin_id);
  EXPECT_EQ(seen(ann, game.at('H')), grass_id);
  EXPECT_EQ(seen(ann, game.at('L')), grass_id);
  ann.look(game.at('H'));
  EXPECT_EQ(ann.last_message(), "You see grass.");
  game.run(
      {Set{game.at('H').item(), Actor{.hidden = false}}, Set{game.at('C').item(), Actor{.item = bag_id}}});
  EXPECT_EQ(seen(ann, game.at('H')), crate_id);
  EXPECT_EQ(seen(ann, game.at('C')), bag_id);

  const Entity mimic = game.spawn("mimic", game.at('b').position);
  EXPECT_EQ(ann.model().view().visible("rat")->body.outfit.item_id, crate_id);
  EXPECT_EQ(ann.model().view().visible("rat")->body.light.level, 4);
  game.run(Set{ann, Actor{.like = game.prefab("rat")}});
  EXPECT_EQ(ann.model().player()->body.outfit.look, 21);
  game.run(Set{mimic, Animation{{{.outfit = Outfit{30}}, {.outfit = Outfit{31}}}}});
  for (const int look : {30, 31, 30}) {
    EXPECT_EQ(ann.model().view().visible("rat")->body.outfit.look, look);
    game.wait(250ms);
  }
}

TEST_F(Components, ClientsSeeFramesWhichChangeNothingInTheWorld) {
  Scene game(on({"aB"}, {{'B', "blinker"}}));
  const Player ann = game.player('a');
  const Spot spot = game.at('B');
  const Entity blinker = spot.item();
  saved_changes = 0;
  for (const auto& [id, time] : {std::pair(lever_id, 300ms), {pulled_id, 200ms}, {lever_id, 300ms}}) {
    EXPECT_EQ(seen(ann, spot), id);
    game.wait(time - 1ms);
    EXPECT_EQ(seen(ann, spot), id);
    game.wait(1ms);
  }
  EXPECT_EQ(saved_changes, 0);
  EXPECT_TRUE(spot.item().is_plain());
  ann.send(classic::client::Use{net::to_wire(spot), lever_id, 1});  // by the id of an earlier frame
  EXPECT_EQ(saved_changes, 1);

  Animation paused = *spot.item().get<Animation>();
  paused.playing = false;
  game.run(Set{blinker, paused});
  game.wait(10300ms);
  EXPECT_EQ(seen(ann, spot), pulled_id);

  game.run(Play{blinker, "burst"});
  EXPECT_EQ(seen(ann, spot), coin_id);
  game.wait(10249ms);
  EXPECT_EQ(seen(ann, spot), bag_id);
  EXPECT_THAT(take(), ElementsAre("bang", "hiss"));
  game.wait(1ms);
  EXPECT_EQ(seen(ann, spot), lever_id);
  EXPECT_THAT(take(), ElementsAre("over"));
  EXPECT_THAT(game.attempt(Play{blinker, "hun"}).error().message, HasSubstr("Did you mean \"hum\"?"));
  game.run(Play{blinker, "hum"});
  game.wait(1250ms);
  EXPECT_EQ(seen(ann, spot), bag_id);
}

TEST_F(Components, SignalsComeWithNobodyNearAndGoOnAfterARestart) {
  store = folder / "world.db";
  const auto setup = [&] { return on({"aTF"}, {{'T', "ticker"}, {'F', "fuse"}}); };
  const auto booms = [&] { return std::ranges::count(heard, "boom"); };
  {
    Scene game(setup());
    game.wait(800ms);
    EXPECT_THAT(take(), ElementsAre("tick", "tock", "tick", "tock"));
    game.wait(2200ms);  // and a scene ends with one second more
    EXPECT_EQ(saved_changes, 0);
  }
  {
    Scene game(setup());
    take();
    game.wait(6200ms);
    EXPECT_EQ(heard.size(), 25);
    EXPECT_EQ(booms(), 0);
    game.wait(100ms);
    EXPECT_EQ(booms(), 1);
  }
  Scene game(setup());
  EXPECT_EQ(seen(game.player('a'), game.at('F')), pulled_id);
  game.wait(1min);
  EXPECT_EQ(booms(), 1);
}

TEST_F(Components, BoxesArePushedOneAtATimeOntoFreeTiles) {
  Scene game(on({"aB.G#", "bCD..", "cH...", "dE~.."}, {{'B', "box"},
                                                       {'C', "box"},
                                                       {'D', "box"},
                                                       {'E', "box"},
                                                       {'G', "plate"},
                                                       {'~', "[sink]"},
                                                       {'H', "{prefab: box, physics: {weight: 100001}}"}}));
  const Player ann = game.player('a'), bob = game.player('b'), cid = game.player('c');
  ann.walk(east);
  EXPECT_THAT(take(), ElementsAre("box meets player", "player meets box"));
  ann.walk(east);
  EXPECT_THAT(take(), UnorderedElementsAre("box meets player", "player meets box", "plate meets box",
                                           "box meets plate"));
  ann.walk(east);
  EXPECT_THAT(take(), ElementsAre("box meets player", "player meets box"));
  EXPECT_EQ(ann.position(), game.at('G').position + offset(west));
  EXPECT_THAT(game.at('G'), IsPrefab("box"));
  ann.move(game.at('G').item(), game.at('G').position + offset(south));
  EXPECT_THAT(take(), ElementsAre("plate leaves box", "box leaves plate"));
  ann.walk(east);
  ann.disconnect();
  game.wait(2min);
  EXPECT_THAT(take(), ElementsAre("plate meets player", "player meets plate", "plate leaves player",
                                  "player leaves plate"));

  bob.walk(east);
  EXPECT_EQ(bob.last_message(), "There is not enough room.");
  cid.walk(east);
  EXPECT_EQ(cid.last_message(), "It is too heavy.");
  cid.move(game.at('H').item(), game.at('H').position + offset(east));
  EXPECT_THAT(game.at('H'), IsPrefab("box"));
  cid.walk(south_east);
  EXPECT_EQ(cid.position(), game.at('c').position);
  cid.walk(south);
  cid.walk(east);
  EXPECT_EQ(cid.position(), game.at('E').position);
  EXPECT_THAT(game.at('~'), IsPrefab("sink"));
}

TEST_F(Components, AGhostMeetsNothingAndIsInNoBoxsWay) {
  Scene game(on({"aBbG#"}, {{'B', "box"}, {'G', "plate"}}));
  const Player ann = game.player('a'), bob = game.player('b', Group::gamemaster);
  game.run(Set{bob, Ghost{}});
  ann.walk(east);
  EXPECT_THAT(game.at('b'), IsPrefab("box"));
  EXPECT_THAT(take(), ElementsAre("box meets player", "player meets box"));
  bob.walk(east);
  bob.walk(west);
  EXPECT_THAT(take(), IsEmpty());
  game.run(Unset<Ghost>{bob});
  game.run(Set{bob, Ghost{}});
  game.run(Set{bob, Ghost{}});
  EXPECT_THAT(take(), ElementsAre("plate meets player", "player meets plate", "plate leaves player",
                                  "player leaves plate"));
}

TEST_F(Components, WhatAThingStartsWithIsDrawnOnce) {
  store = folder / "world.db";
  const auto setup = [&] {
    return on({"abc"}, {},
              "kitty: {extends: bag, inventory: {starts_with: [{what: {prefab: coin, count: 9}}]}}");
  };
  {
    Scene game(setup());
    game.run(Transform{game.spawn("kitty", game.at('a').position), game.prefab("bag")});
  }
  Scene game(setup());
  const Entity kitty = game.at('a').item();
  game.run(Revert{kitty});
  game.run(Transform{kitty, game.prefab("kitty")});
  game.run(Copy{kitty, game.at('b').position});
  game.spawn(blueprint_of(game.world(), game.at('b').item()), game.at('c').position);
  for (const char mark : {'a', 'b', 'c'})
    EXPECT_THAT(game.list(inside(game.at(mark).item())), ElementsAre("9 coin")) << mark;
}

TEST_F(Components, APieceLeavesNothingButWhatWasPutInIt) {
  store = folder / "world.db";
  const auto setup = [&] {
    return on({"abcd"}, {}, R"(
kitty: {extends: bag, inventory: {starts_with: [coin]}}
chest: {extends: trunk, inventory: {spills: true, starts_with: [kitty, {what: {prefab: bag, contains: [dart]}}]}}
cart: {layer: 9, parts: [pot, chest]}
shop: {extends: cart, piece: true}
)");
  };
  {
    Scene game(setup());
    for (const auto& [mark, name] : {std::pair('a', "shop"), {'b', "shop"}, {'c', "cart"}, {'d', "cart"}})
      game.run(PlacePiece{game.prefab(name), game.at(mark).position});
  }
  Scene game(setup());
  const auto group = [&](char mark) { return game.at(mark).tile().find<Assembly>().handle(); };
  game.spawn("cap", inside(game.at('a').item().children().front()));
  game.run({RemovePiece{group('a')}, Destroy{group('b')}, RemovePiece{group('c')}, Destroy{group('d')}});
  EXPECT_THAT(game.list(game.at('a').position), ElementsAre("cap"));
  EXPECT_THAT(game.list(game.at('b').position), IsEmpty());
  EXPECT_THAT(game.list(game.at('c').position), IsEmpty());
  EXPECT_THAT(game.list(game.at('d').position), ElementsAre("dagger"));
}

TEST_F(Components, AnInventoryTakesWhatFitsAndSpillsTheSameThings) {
  Scene game(on({"aTb~"}, {{'T', "till"}, {'~', "[sink]"}},
                "hoarder: {extends: rat, inventory: {capacity: 3, spills: true, starts_with: [{what: coin, "
                "count_max: 50}, "
                "{what: pike, chance: 0}, cap]}}"));
  const Player ann = game.player('a');
  const Entity till = game.at('T').item();
  const auto put = [&](std::string_view name, Entity holder, int count = 1) {
    const Result<> outcome =
        game.attempt(Request{PutItem{.target = game.spawn(name, parked, count), .to = inside(holder)}});
    return outcome ? "done" : outcome.error().message;
  };
  EXPECT_EQ(put("vial", till), "That does not belong in there.");
  EXPECT_EQ(put("coin", till, 30), "done");
  EXPECT_EQ(put("pouch", till), "done");
  const Entity pouch = game.world()[till].children().front();
  EXPECT_EQ(put("vial", pouch), "That is too heavy to go in there.");
  EXPECT_EQ(put("dart", pouch), "done");
  ann.use(till);
  EXPECT_TRUE(ann.window_on(till));
  game.run(Destroy{till});
  EXPECT_THAT(game.list(game.at('T').position), ElementsAre("pouch", "30 coin"));
  EXPECT_THAT(game.list(inside(pouch)), ElementsAre("dart"));

  const Entity sunk = game.spawn("till", game.at('b').position);
  put("coin", sunk);
  game.run(Request{PutItem{.target = sunk, .to = game.at('~').position}});
  EXPECT_THAT(game.list(game.at('b').position), IsEmpty());

  const Entity hoarder = game.spawn("hoarder", game.at('b').position);
  game.run(Give{hoarder, game.prefab("dagger")});
  EXPECT_FALSE(game.attempt(Give{hoarder, game.prefab("vial")}));
  EXPECT_EQ(carried_by(game.world(), hoarder).size(), 3);
  game.run(Destroy{hoarder});
  EXPECT_THAT(game.list(game.at('b').position), ElementsAre("dagger", HasSubstr("coin"), "cap"));
}

TEST_F(Components, DebrisIsLeftOnlyByWhatBreaks) {
  Scene game(on({"abc~"}, {{'~', "[sink]"}}, "rotten: {extends: pot, decays: 1s}"));
  const Player ann = game.player('a');
  const Position b = game.at('b'), c = game.at('c');
  const Entity pots = game.spawn("pot", b, 2), bag = game.spawn("bag", c);
  game.run(Request{PutItem{.target = game.spawn("pot", c), .to = b}});
  game.run(Request{PutItem{.target = game.spawn("pot", c), .to = game.at('~').position}});
  game.spawn("pot", inside(bag));
  game.run({Destroy{bag}, Consume{pots, 2}});
  game.spawn("pot", c);
  game.run(ResetTile{c});
  EXPECT_THAT(game.list(b), ElementsAre("pot"));
  EXPECT_THAT(game.list(c), IsEmpty());

  game.run(Consume{pots});
  EXPECT_THAT(game.list(b), ElementsAre("dagger"));
  EXPECT_EQ(ann.model().told().effects.back().effect, 7);
  const Entity worn = ann.wear("bag", Gear::back);
  game.spawn("rotten", inside(worn));
  game.wait(1s);
  EXPECT_THAT(game.list(inside(worn)), ElementsAre("dagger"));
}

TEST_F(Components, AFaderDimsStepsThroughItsLooksAndGoesEvenAcrossARestart) {
  store = folder / "world.db";
  {
    Scene game(on({"abc"}, {}));
    const Player ann = game.player('a');
    const Entity worn = ann.wear("flare", Gear::head), flare = game.spawn("flare", game.at('b').position);
    EXPECT_EQ(seen(ann, game.at('b')), crate_id);
    game.wait(5s);
    EXPECT_EQ(seen(ann, game.at('b')), bag_id);
    EXPECT_EQ(game.world()[flare].get_or<Faded>().percent, 50);
    EXPECT_EQ(ann.model().player()->body.light.level, 5);
    game.run(Unset<Fader>{worn});
    EXPECT_EQ(ann.model().player()->body.light.level, 10);

    const Entity rat = game.spawn("rat", game.at('c').position);
    game.run({Set{rat, Fader{500ms}}, Set{ann, Fader{500ms}}});
    game.wait(1s);
    EXPECT_FALSE(game.world()[rat] || ann.view().has<Fader>());
    EXPECT_TRUE(ann.is_connected());
  }
  Scene game(on({"abc"}, {}));
  EXPECT_EQ(shine_of(game.at('b').item()).level, 3);
  game.wait(2999ms);
  EXPECT_THAT(game.list(game.at('b').position), ElementsAre("flare"));
  game.wait(1ms);
  EXPECT_THAT(game.list(game.at('b').position), ElementsAre("dart"));
}

TEST_F(Components, AFaderLeavesTheLightAsItIs) {
  Scene game(on({"abcd"}, {}, "ember: {extends: cap, light: 3}"));
  const Player ann = game.player('a');
  const Entity flare = game.spawn("flare", game.at('b').position);
  const Entity red = game.spawn(entity(game.prefab("flare"), Light{10, 9}), game.at('c').position);
  game.run({Set{ann, Light{10}}, Set{ann, Fader{10s}}});
  game.wait(8s);
  EXPECT_EQ(ann.model().player()->body.light.level, 2);
  game.run({Copy{flare, game.at('d').position}, Transform{flare, game.prefab("ember")}, Unset<Fader>{red},
            Unset<Fader>{ann}});
  EXPECT_TRUE(game.world()[flare].is_plain());
  EXPECT_EQ(shine_of(game.world()[red]).level, 10);
  EXPECT_EQ(shine_of(game.world()[red]).colour, 9);
  EXPECT_EQ(shine_of(game.at('d').item()).level, 10);
  EXPECT_EQ(ann.model().player()->body.light.level, 10);
}

TEST_F(Components, AReloadReachesThemAndStartsNothingAnew) {
  Scene game(
      on({"aTFXb"}, {{'T', "ticker"}, {'F', "fuse"}, {'X', "prop"}}, "prop: {actor: crate, physics: true}"));
  const Player ann = game.player('a');
  game.spawn("flare", game.at('b').position);
  game.wait(5100ms);
  game.reload({{"prefabs/more.yaml", prefabs + "prop: {actor: bag, physics: {blocks: false}}"}});
  EXPECT_EQ(seen(ann, game.at('X')), bag_id);
  EXPECT_FALSE(game.at('X').tile().has<BlocksWalking>());
  game.wait(5200ms);
  EXPECT_EQ(heard.size(), 42 + 1);
  EXPECT_THAT(heard, ::testing::Contains("boom"));
  EXPECT_THAT(game.list(game.at('b').position), ElementsAre("dart"));
}

}  // namespace
}  // namespace tessera::test
