// What a native client is shown of the world: that it is exact, and holds nothing hidden.
#include <random>

#include "systems/combat/damage.hpp"
#include "systems/components/animation.hpp"
#include "systems/conditions/conditions.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/guilds/guild_acts.hpp"
#include "systems/guilds/war.hpp"
#include "systems/items/item.hpp"
#include "systems/movement/step.hpp"
#include "systems/staff/ghost.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"
#include "tests/native/table.hpp"

namespace tessera::test::native_pictures {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

constexpr int grass = 100, wall = 102, arch = 103, lever = 109, pulled_lever = 110, crate = 113, coin = 115,
              bag = 117, puddle = 919;

constexpr const char* props = R"(
blinker:
  animation:
    frames: [{like: lever, time: 300ms}, {item: 110, time: 200ms}]
    clips: [{name: burst, frames: [{like: coin, signal: bang}, {like: bag, time: 2s}]}]
flare: {extends: cap, item: 992, light: 10, fader: {time: 10s, looks: [crate, {item: 117}]}}
secret lever: {actor: {like: wall}, lever: secret lever}
cache: {extends: handy, name: treasure, actor: {item: 777, hidden: true}}
remains: {item: 951, container: 3, movable: true, decays: 5s}
wolf: {extends: rat, name: wolf, health: {now: 20, max: 20}, speed: 220, brain: true, melee: {max: 5},
       bounty: 100, corpse: remains, loot: [{what: dagger}]}
)";

SceneSetup plain(Rows rows, Legend legend = {}, Lines settings = {}) {
  return {.floors = {{7, std::move(rows)}},
          .legend = std::move(legend),
          .settings = std::move(settings),
          .prefabs = props};
}

std::uint32_t top_type(const Native& viewer, Position at) {
  return viewer.model().map().stack({at.x, at.y, at.z}).back().type();
}

TEST(NativePicture, SceneryIsToldOnceAndChangesApartFromIt) {
  Table game(plain({"aL#"}, {{'L', "lever"}}));
  Native& nat = game.native('a');
  const Position at = game.at('L');
  EXPECT_THAT(nat.looks_at(at), ElementsAre(grass, lever));
  EXPECT_THAT(nat.model().map().tiles(), IsEmpty());
  const v1::ItemType& type = *nat.model().map().type(top_type(nat, game.at('#')));
  EXPECT_EQ(type.name(), "wall");
  EXPECT_EQ(type.layer(), v1::LAYER_WALL);
  EXPECT_TRUE(type.blocks_walking());

  const bot::NativePosition there{at.x, at.y, at.z};
  nat.use(bot::NativeMap::target(there, nat.model().map().stack(there).back()));
  EXPECT_THAT(nat.looks_at(at), ElementsAre(grass, pulled_lever));
  nat.use(bot::NativeMap::target(there, nat.model().map().stack(there).back()));
  EXPECT_THAT(nat.looks_at(at), ElementsAre(grass, lever));
  EXPECT_THAT(nat.model().map().tiles(), IsEmpty());
  EXPECT_EQ(nat.model().count(Told::kChunk), 1U);
}

TEST(NativePicture, AStackIsInDrawingOrderAndNotCutAtTen) {
  Table game(plain({"aA"}, {{'A', "[grass, arch, crate]"}}, {"native.tile_items_max=20"}));
  Native& nat = game.native('a');
  const Position at = game.at('A');
  for (const char* prefab : {"coin", "puddle", "bag"}) game.spawn(prefab, at);
  EXPECT_THAT(nat.looks_at(at), ElementsAre(grass, puddle, crate, coin, bag, arch));
  EXPECT_FALSE(nat.latest(Told::kTile).tile().hides_scenery());
  for (int more = 0; more < 18; ++more) game.spawn("bag", at);
  EXPECT_EQ(nat.looks_at(at).size(), 24U);
  EXPECT_EQ(nat.looks_at(at).at(3), coin);
  game.spawn("bag", at);
  EXPECT_EQ(nat.looks_at(at).size(), 24U);
  EXPECT_EQ(nat.looks_at(at).at(3), bag);
}

TEST(NativePicture, ChunksComeAndGoWithDistance) {
  Table game(plain({"a" + std::string(99, '.')}));
  Native& nat = game.native('a');
  nat.walk(Direction::east, 3);
  const std::size_t told = nat.model().count(Told::kChunk);
  nat.walk(Direction::west, 3);
  nat.walk(Direction::east, 3);
  EXPECT_EQ(nat.model().count(Told::kChunk), told);
  nat.walk(Direction::east, 90);
  EXPECT_THAT(nat.looks_at(game.at('a')), IsEmpty());
  EXPECT_LE(nat.model().map().chunk_count(), 3U);
  game.run(Move{nat, game.at('a').position});
  EXPECT_EQ(nat.latest(Told::kCreatureMoved).creature_moved().duration_ms(), 0U);
  EXPECT_THAT(nat.looks_at(game.at('a')), ElementsAre(grass));
}

TEST(NativePicture, AStepTakesTheTimeThatTheProtocolStates) {
  Table game(plain({"a.", ".."}));
  Native& nat = game.native('a');
  const int halved = static_cast<int>(nat.model().player()->speed() / 2);
  const auto pace = static_cast<std::uint32_t>(std::lround(857.36 * std::log(halved + 261.29) - 4795.01));
  const std::uint32_t slowness = nat.model().map().type(top_type(nat, nat.position()))->slowness();
  const std::uint32_t straight = (1000 * slowness / pace + 49) / 50 * 50;
  nat.ask()->mutable_walk()->add_steps(v1::DIRECTION_SOUTH_EAST);
  const v1::CreatureMoved moved = nat.latest(Told::kCreatureMoved).creature_moved();
  EXPECT_EQ(moved.duration_ms(), straight * nat.latest(Told::kEntered).entered().diagonal_factor());
  EXPECT_EQ(Duration(moved.duration_ms()), nat.view().get_or<NextStep>().at - game.now());
  EXPECT_EQ(moved.facing(), v1::DIRECTION_EAST);
}

TEST(NativePicture, HiddenThingsStayHidden) {
  Table game(plain({"a.C#S.....fg", "bm.........."}, {{'C', "cache"}, {'S', "secret lever"}, {'f', "coin"}}));
  Native &nat = game.native('a'), &staff = game.native('b', Group::gamemaster);
  game.run({Set{staff, Ghost{}}});
  nat.log_in();
  const Entity lurker =
      game.spawn(entity(game.prefab("rat"), Name{"lurker"}, Invisible{}), game.at('m').position);
  const Entity far = game.spawn(entity(game.prefab("rat"), Name{"faraway"}), game.at('g').position);
  game.spawn("dagger", inside(game.spawn("bag", game.at('a').position)));
  game.run({Request{Step{lurker, Direction::east}}, Request{Damage{lurker, 5}}, Request{Damage{far, 5}},
            Request{Damage{nat, 5, Element::fire, lurker}}});
  staff.walk(Direction::east);

  const std::string& token = nat.model().resume_token();  // which might spell anything
  nat.link->everything.erase(nat.link->everything.find(token), token.size());
  EXPECT_EQ(nat.model().map().creatures().size(), 1U);
  EXPECT_EQ(nat.model().count(Told::kTally), 1U);
  EXPECT_EQ(nat.latest(Told::kTally).tally().by(), 0U);
  EXPECT_EQ(nat.latest(Told::kTally).tally().by_name(), "lurker");  // as a classic client is told
  for (const char* word : {"faraway", "Ned", "treasure", "coin", "dagger"})
    EXPECT_THAT(nat.link->everything, Not(HasSubstr(word)));
  EXPECT_THAT(nat.link->everything, HasSubstr("bag"));
  EXPECT_THAT(nat.looks_at(game.at('C')), ElementsAre(grass));
  EXPECT_THAT(nat.looks_at(game.at('S')), ElementsAre(grass, wall));
  EXPECT_EQ(top_type(nat, game.at('S')), top_type(nat, game.at('#')));
  EXPECT_NE(staff.sees(lurker), nullptr);

  game.run(Set{nat, SeesInvisible{}});
  EXPECT_NE(nat.sees(lurker), nullptr);
  nat.walk(Direction::east);
  EXPECT_THAT(nat.looks_at(game.at('f')), ElementsAre(grass, coin));
  nat.walk(Direction::west);
  EXPECT_THAT(nat.looks_at(game.at('f')), ElementsAre(grass));
}

TEST(NativePicture, AnAnimationIsToldOnceAndFadingAsItGoes) {
  Table game(plain({"aB."}, {{'B', "blinker"}}));
  Native& nat = game.native('a');
  const Position at = game.at('B');
  const auto animation = [&] { return nat.model().map().type(top_type(nat, at))->animation(); };
  ASSERT_EQ(animation().frames_size(), 2);
  EXPECT_EQ(animation().frames(1).look(), pulled_lever);
  EXPECT_EQ(animation().frames(1).duration_ms(), 200U);
  game.wait(2s);
  EXPECT_EQ(nat.model().count(Told::kTile), 0U);

  game.run(Play{game.at('B').item(), "burst"});
  EXPECT_EQ(animation().frames(0).signal(), "bang");
  EXPECT_FALSE(animation().loops());
  EXPECT_EQ(nat.model().map().stack({at.x, at.y, at.z}).back().playback().began_at_ms(),
            game.now().time_since_epoch().count());
  game.wait(3s);
  EXPECT_TRUE(animation().loops());

  game.spawn("flare", nat.position());
  EXPECT_THAT(nat.looks_at(nat.position()), ElementsAre(grass, crate));
  game.wait(6s);
  EXPECT_THAT(nat.looks_at(nat.position()), ElementsAre(grass, bag));
  EXPECT_GE(nat.latest(Told::kTile).tile().items(0).faded_percent(), 50U);
  EXPECT_LT(nat.model().map().type(top_type(nat, nat.position()))->light().level(), 10U);
}

TEST(NativePicture, AReloadIsToldWithNewTypes) {
  SceneSetup setup = plain({"aT"}, {{'T', "tree"}});
  setup.files["prefabs/trees.yaml"] = "tree: {item: 500, name: oak}\nhat: {extends: cap, item: 501}";
  Table game(std::move(setup));
  Native& nat = game.native('a');
  nat.wear("hat", Gear::head);
  game.reload({{"prefabs/trees.yaml", "tree: {item: 502, name: elm}\nhat: {extends: cap, item: 503}"}});
  EXPECT_EQ(nat.model().map().type(top_type(nat, game.at('T')))->name(), "elm");
  EXPECT_THAT(nat.model().map().tiles(), IsEmpty());
  EXPECT_EQ(nat.model().map().type(nat.model().worn(v1::SLOT_HEAD)->type())->look(), 503U);
}

TEST(NativePicture, TextIsValidAndNumbersAreWhole) {
  Table game(plain({"a"}));
  Native& nat = game.native('a');
  game.run(Send{Notice{nat, "a\xFF\xE2\x82 b €"}});
  EXPECT_EQ(nat.last_notice(), "a\uFFFD\uFFFD\uFFFD b €");
  std::string euros;
  for (int more = 0; more < 12'000; ++more) euros += "€";
  game.run(Send{Notice{nat, euros}});
  EXPECT_EQ(nat.last_notice(), euros.substr(0, 32'766));

  game.run({Set{nat, Health{1'000'000'000, 2'000'000'000}}, Set{nat, Level{5000, 3'000'000'000'000}}});
  EXPECT_EQ(nat.latest(Told::kVitals).vitals().health_max(), 2'000'000'000);
  EXPECT_EQ(nat.latest(Told::kStats).stats().experience(), 3'000'000'000'000);
}

TEST(NativePicture, ConditionsLightAndEmblemsFollowTheWorld) {
  Table game(plain({"abZ"}, {{'Z', "[grass, safe]"}}));
  Native &nat = game.native('a'), &ned = game.native('b');
  game.run(
      {Request{Afflict{ned, {.kind = ConditionKind::invisible}}}, Set{game.world().root(), Light{77, 5}}});
  EXPECT_THAT(ned.latest(Told::kConditions).conditions().kinds(), ElementsAre(v1::Conditions::INVISIBLE));
  EXPECT_EQ(nat.sees(ned)->outfit().look(), 0U);
  EXPECT_EQ(nat.latest(Told::kDaylight).daylight().light().level(), 77U);
  ned.walk(Direction::east);
  EXPECT_TRUE(ned.latest(Told::kConditions).conditions().is_sheltered());
  EXPECT_FALSE(nat.sees(ned)->blocks());

  game.run({Request{FoundGuild{nat, "Reds"}}, Request{FoundGuild{ned, "Blues"}}});
  game.wait(1s);
  EXPECT_EQ(nat.sees(nat)->emblem(), v1::Creature::FELLOW);
  EXPECT_EQ(nat.sees(ned)->emblem(), v1::Creature::STRANGER);
  game.run({Request{DeclareWar{nat, "Blues"}}, Request{AcceptWar{ned, "Reds"}}});
  EXPECT_EQ(nat.sees(ned)->emblem(), v1::Creature::ENEMY);
}

// Players who do whatever their models offer, in a world that changes under them. Several inputs often come
// between two batches.
class Rabble {
 public:
  explicit Rabble(unsigned seed) : dice_(seed), game_(town(seed % 2 == 0 ? 0 : 40)) {
    for (int count = 0; count < 3; ++count) players_.push_back(&game_.native(Position{102 + count, 102, 7}));
  }

  void play(int rounds) {
    for (int round = 0; round < rounds && !testing::Test::HasFailure(); ++round) {
      SCOPED_TRACE(round);
      for (int acts = 1 + below(5); acts > 0; --acts) {
        Native& player = *players_.at(below(3));
        below(4) == 0 ? befall(player) : act(player);
      }
      game_.wait(Duration(below(600)));
      for (Native* player : players_) {
        if (!player->link->is_open && player->model().playing()) player->resume();
        if (!player->link->is_open) player->log_in();
      }
      if (round % 4 != 0) continue;
      for (Native* player : players_) player->ask()->mutable_ping();
      game_.expect_all_exact();
    }
  }

  // The kinds of update that have come, to any of them.
  std::set<int> kinds;

 private:
  static SceneSetup town(int gather) {
    SceneSetup setup = plain(Rows(9, std::string(26, '.')),
                             {{'L', "lever"},
                              {'D', "door"},
                              {'O', "[hole]"},
                              {'U', "stairs"},
                              {'B', "blinker"},
                              {'Z', "[grass, safe]"}},
                             {"login.temple=[102, 102, 7]", fmt::format("net.gather={}ms", gather),
                              "pvp.needs_vocation=false", "pvp.calm_after_login=0s"});
    setup.floors[8] = setup.floors[6] = setup.floors[7];
    setup.floors[7][0].replace(0, 7, "ZZLDB#L");
    setup.floors[7][4][5] = 'O';
    setup.floors[8][4][5] = 'U';
    return setup;
  }

  int below(int bound) { return static_cast<int>(dice_() % static_cast<unsigned>(bound)); }
  Position near(Position centre, int reach) {
    return centre + Position{below(2 * reach + 1) - reach, below(2 * reach + 1) - reach, 0};
  }
  Position anywhere() {
    return {100 + below(below(3) == 0 ? 26 : 7), 101 + below(3), below(4) == 0 ? 6 + below(3) : 7};
  }

  std::uint64_t any_creature(const Native& player) {
    std::set<Entity> all;
    for (const auto& [id, creature] : player.model().map().creatures()) all.insert(native::entity_of(id));
    return all.empty() ? 0 : native::id_of(*std::next(all.begin(), below(static_cast<int>(all.size()))));
  }

  v1::Target any_item(const Native& player) {
    std::vector<std::uint64_t> ids;
    const auto add = [&](const auto& items) {
      std::ranges::transform(items, std::back_inserter(ids), &v1::Item::id);
    };
    for (const auto& [number, window] : player.model().windows()) add(window.items());
    for (const auto& [at, tile] : player.model().map().tiles()) {
      if (distance({at.x, at.y, at.z}, player.position()) <= 1) add(tile.items());
    }
    for (const auto& worn : player.latest(Told::kEquipment).equipment().worn())
      ids.push_back(worn.item().id());
    if (ids.empty() || below(5) == 0) return top_of(near(player.position(), 2));
    return by_id(native::entity_of(ids.at(below(static_cast<int>(ids.size())))));
  }

  void act(Native& player) {
    for (int kind = 0; kind < 80; ++kind) {
      if (player.model().has(static_cast<Told::KindCase>(kind))) kinds.insert(kind);
    }
    v1::Request request;
    switch (below(14)) {
      case 0:
      case 1: request.mutable_walk()->add_steps(static_cast<v1::Direction>(below(8))); break;
      case 2: *request.mutable_walk_to()->mutable_to() = on_wire(near(player.position(), 5)); break;
      case 3: request.mutable_turn()->set_facing(static_cast<v1::Direction>(below(4))); break;
      case 4:
      case 5: *request.mutable_use()->mutable_item() = any_item(player); break;
      case 6:
        *request.mutable_move()->mutable_thing() = any_item(player);
        *request.mutable_move()->mutable_tile() = on_wire(near(player.position(), 2));
        request.mutable_move()->set_count(below(4));
        break;
      case 7:
        *request.mutable_move()->mutable_thing() = any_item(player);
        request.mutable_move()->set_container(any_item(player).id());
        break;
      case 8: *request.mutable_equip()->mutable_item() = any_item(player); break;
      case 9: *request.mutable_browse()->mutable_tile() = on_wire(near(player.position(), 1)); break;
      case 10: request.mutable_pursue()->set_creature(any_creature(player)); break;
      case 11:
        request.mutable_party()->set_kind(
            static_cast<v1::PartyAction::Kind>(below(2) == 0 ? below(2) : below(7)));
        request.mutable_party()->set_player(any_creature(player));
        break;
      case 12:
        *request.mutable_offer_trade()->mutable_item() = any_item(player);
        request.mutable_offer_trade()->set_partner(any_creature(player));
        break;
      default: below(3) == 0 ? void(request.mutable_reject_trade()) : void(request.mutable_accept_trade());
    }
    game_.post(net::NativePayload{player.link, std::make_shared<v1::Request>(request)});
  }

  void befall(Native& player) {
    if (!player.view().place().is_tile()) return;
    const Entity someone = native::entity_of(any_creature(player));
    const Lines things{"bag",    "coin",  "cap",  "flare", "puddle", "ice",
                       "dagger", "crate", "safe", "trunk", "cache"};
    const PrefabId thing = game_.prefab(things.at(below(static_cast<int>(things.size()))));
    Commands commands;
    switch (below(12)) {
      case 0: commands = {Move{player, anywhere()}}; break;
      case 1:
        commands = {Move{player, anywhere()}, Spawn{thing, player.position()},
                    Move{player, player.position()}};
        break;
      case 2: commands = {Spawn{game_.prefab("wolf"), anywhere()}}; break;
      case 3: commands = {Request{Damage{someone, below(below(3) == 0 ? 400 : 60)}}}; break;
      case 4:
        commands = {Request{
            Afflict{someone, {.kind = static_cast<ConditionKind>(below(16)), .lasts = 3s, .total = 5}}}};
        break;
      case 5:
        commands =
            below(2) == 0 ? Commands{Set{player, SeesInvisible{}}} : Commands{Unset<SeesInvisible>{player}};
        break;
      case 6: commands = {Set{someone, Name{fmt::format("Name {}", below(100))}}}; break;
      case 7:
        player.link->is_deaf = true;
        game_.wait(Duration(below(100)));
        return player.disconnect();
      default: commands = {Spawn{thing, player.position()}};
    }
    std::ignore = game_.attempt(std::move(commands));
  }

  std::mt19937 dice_;
  Table game_;
  std::vector<Native*> players_;
};

TEST(NativePicture, StaysExactUnderRandomPlay) {
  std::set<int> kinds;
  const char* more = std::getenv("TESSERA_SEEDS");
  for (unsigned seed = 1; seed <= (more != nullptr ? parse_integer(more).value() : 4) && !HasFailure();
       ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    Rabble rabble(seed);
    rabble.play(200);
    kinds.merge(rabble.kinds);
  }
  EXPECT_THAT(kinds, testing::IsSupersetOf<int>({Told::kTile, Told::kCreatureTurned, Told::kCreatureHealth,
                                                 Told::kCreatureGone, Told::kWindowClosed, Told::kResumed,
                                                 Told::kTally, Told::kLeft}));
}

}  // namespace
}  // namespace tessera::test::native_pictures
