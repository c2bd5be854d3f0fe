// Windows, depots, tools, hotkeys and writing; and random play with items.
#include <random>

#include "server/prelude.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/decay.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/use.hpp"
#include "systems/items/weight.hpp"
#include "systems/items/windows.hpp"
#include "systems/items/writing.hpp"
#include "systems/net/picture.hpp"
#include "tests/integration/lockers.hpp"

namespace tessera::test {
namespace {

using enum Direction;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;
namespace client = classic::client;

// As the client has them: "115x5", "905".
std::vector<std::string> shown_in(const Player& player, std::uint8_t window) {
  std::vector<std::string> items;
  for (const classic::Item& item : player.model().windows().at(window).items) {
    items.push_back(item.has_count ? fmt::format("{}x{}", item.id, item.count) : fmt::format("{}", item.id));
  }
  return items;
}

TEST(Windows, UseTogglesAndUpShowsTheParent) {
  auto game = Scene{{"a"}};
  auto ann = game.player('a');
  const auto& windows = ann.model().windows();
  const Entity bag = ann.wear("bag", Gear::back);
  const client::Pick pouch{client::in_window(0, 0), 900};
  game.spawn("pouch", inside(bag));
  ann.use(bag);
  ann.send(client::Use{pouch.position, pouch.item_id, 0, 0});
  EXPECT_EQ(windows.at(0).name, "pouch");
  EXPECT_TRUE(windows.at(0).has_parent);
  for (int times = 0; times < 2; ++times) ann.send(client::UpContainer{0});
  EXPECT_EQ(windows.at(0).name, "bag");
  EXPECT_FALSE(windows.at(0).has_parent);
  ann.use(bag);
  EXPECT_THAT(windows, IsEmpty());
  ann.use(bag);
  for (int times = 0; times < 2; ++times) ann.send(client::CloseContainer{0});
  EXPECT_THAT(windows, IsEmpty());
}

TEST(Windows, AreSixteenAtMost) {
  auto game = Scene{{"a"}};
  auto ann = game.player('a');
  for (int count = 0; count < 17; ++count) ann.use(game.spawn("bag", ann.position()));
  EXPECT_THAT(ann.model().windows(), SizeIs(16));
  EXPECT_EQ(ann.last_message(), "You cannot open more containers.");
}

TEST(Windows, FollowAnyRulesChangesForAllWhoLookInEveryEra) {
  for (const std::uint16_t version : std::initializer_list<std::uint16_t>{860, 983, 984, 1098}) {
    auto game = Scene{{.floors = {{7, {"aBb"}}}, .legend = {{'B', "bag"}}, .version = version}};
    auto ann = game.player('a'), bob = game.player('b');
    const Entity bag = game.at('B').item();
    ann.use(bag);
    bob.use(bag);
    const Entity coins = game.spawn("coin", inside(bag), 5), cap = game.spawn("cap", inside(bag));
    const Entity dart = game.spawn("dart", inside(bag));
    game.run({Set{coins, Count{7}}, Transform{cap, game.prefab("dagger")}, Destroy{dart},
              Spawn{game.prefab("pike"), inside(bag)}});
    EXPECT_EQ(bob.model().told().whole_containers, 1);
    EXPECT_THAT(shown_in(bob, 0), ElementsAre("903", "902", "115x7"));
    game.run({Move{coins, inside(bag)}, Transform{bag, game.prefab("trunk")}});
    EXPECT_THAT(shown_in(ann, 0), ElementsAre("115x7", "903", "902"));
    EXPECT_EQ(ann.model().windows().at(0).name, "trunk");
  }
}

TEST(Windows, CloseWhenTheContainerIsOutOfReachOrGone) {
  using Story = std::function<void(Scene&, Player&, Entity)>;
  const std::vector<Story> stories{
      [](Scene&, Player& ann, Entity) { ann.walk(west); },
      [](Scene& game, Player& ann, Entity bag) { ann.move(bag, game.at('f').position); },
      [](Scene& game, Player&, Entity bag) {
        auto bob = game.player('b');
        bob.move(bag, bob.slot(Gear::back));
      },
      [](Scene& game, Player&, Entity bag) { game.run({Destroy{bag}}); },
      [](Scene& game, Player&, Entity bag) {
        game.run({Move{bag, game.at('f').position}, Destroy{bag}});
      },
      [](Scene&, Player& ann, Entity) { ann.log_in(); },
      [](Scene&, Player& ann, Entity) {
        ann.send(client::Logout{});
        EXPECT_THAT(ann.view().get_or<Windows>().open, IsEmpty());
        ann.log_in();
      }};
  for (const Story& story : stories) {
    auto game = Scene{{".aBbf"}, {{'B', "bag"}}};
    auto ann = game.player('a');
    const Entity bag = game.at('B').item();
    ann.use(bag);
    ann.use(game.spawn("pouch", inside(bag)));
    ASSERT_THAT(ann.model().windows(), SizeIs(2));
    story(game, ann, bag);
    EXPECT_THAT(ann.model().windows(), IsEmpty());
  }
}

TEST(Windows, StayOpenOnWhatIsCarriedAndCloseOnWhatIsAContainerNoMore) {
  auto game = Scene{{"Ba..."}, {{'B', "bag"}}};
  auto ann = game.player('a');
  const Entity bag = game.at('B').item();
  ann.use(bag);
  ann.move(bag, ann.slot(Gear::back));
  ann.walk(east, 3);
  EXPECT_THAT(ann.model().windows(), SizeIs(1));
  game.run({Transform{bag, game.prefab("cap")}});
  EXPECT_THAT(ann.model().windows(), IsEmpty());
}

TEST(Windows, ABigContainerHasPages) {
  auto game = Scene{{"aT"}, {{'T', "trunk"}}};
  auto ann = game.player('a');
  const Entity trunk = game.at('T').item();
  for (int count = 1; count <= 38; ++count) game.spawn("coin", inside(trunk), count);
  ann.use(trunk);
  EXPECT_THAT(shown_in(ann, 0), SizeIs(36));
  ann.send(client::SeekInContainer{0, 60'000});
  EXPECT_THAT(shown_in(ann, 0), ElementsAre("115x2", "115x1"));
  const client::Move take{{client::in_window(0, 0), 115}, net::to_wire(ann.position()), 100};
  ann.send(take);
  EXPECT_THAT(game.list(ann.position()), ElementsAre("2 coin"));
  ann.send(take);
  EXPECT_EQ(ann.model().windows().at(0).first, 0);
  EXPECT_EQ(ann.model().windows().at(0).size, 36);
}

TEST(Windows, BrowsingAFieldReachesWhatLiesUnderneath) {
  auto game = Scene{{"a..x"}};
  auto ann = game.player('a');
  const Position field = game.at('x');
  const Entity cap = game.spawn("cap", field);
  game.spawn("dagger", field);
  ann.send(client::BrowseField{net::to_wire(field)});
  game.wait(3s);
  EXPECT_THAT(shown_in(ann, 15), ElementsAre("902", "905"));
  ann.move(cap, ann.slot(Gear::head));
  ann.send(client::Move{ann.pick(ann.wear("dart", Gear::ammunition, 3)), client::in_window(15, 9), 3});
  EXPECT_THAT(shown_in(ann, 15), ElementsAre("906x3", "902"));
  ann.walk(west);
  EXPECT_THAT(ann.model().windows(), IsEmpty());
}

Entity chest_of(const Scene& game, Entity character) { return game.world().slot(character, depot_slot); }

TEST(Depot, AnyLockerShowsOnesOwnChestWhichWeighsNothing) {
  auto game = Scene{{"L...M", "ab..."}, {{'L', "strongbox"}, {'M', "{prefab: strongbox, depot_locker: 2}"}}};
  auto ann = game.player('a'), bob = game.player('b');
  open_chest(game, ann, 'L');
  open_chest(game, bob, 'L');
  ann.move(ann.wear("pike", Gear::weapon), inside(chest_of(game, ann)));
  ann.move(game.spawn("anvil", ann.position()), inside(chest_of(game, ann)));
  EXPECT_EQ(ann.model().told().stats->free_capacity, 40'000);
  EXPECT_THAT(shown_in(bob, 0), IsEmpty());

  bob.send(client::Logout{});
  ann.use(game.at('M'));
  game.wait(5s);
  show_chest(game, ann);
  EXPECT_THAT(shown_in(ann, 0), ElementsAre("907", "903"));
  ann.wear("bag", Gear::back);
  ann.move(game.world()[chest_of(game, ann)].children()[0], ann.slot(Gear::back));
  EXPECT_EQ(ann.last_message(), "This object is too heavy for you to carry.");
}

TEST(Depot, IsReachedOnlyByItsOwnerAndBesideALocker) {
  auto game = Scene{{"La.", "b.."}, {{'L', "strongbox"}}};
  auto ann = game.player('a'), bob = game.player('b');
  const Entity bag = game.spawn("bag", parked);
  game.run({Deposit{ann, bag}});
  open_chest(game, ann, 'L');
  ann.use(bag);
  EXPECT_FALSE(game.attempt({Request{MoveItem{bob, bag, bob.position()}}}));
  EXPECT_FALSE(game.attempt({Request{Use{bob, bag}}}));
  EXPECT_FALSE(game.attempt({Request{MoveItem{ann, chest_of(game, ann), ann.position()}}}));
  EXPECT_THAT(carried_by(game.world(), ann), IsEmpty());

  ann.walk(east);
  EXPECT_THAT(ann.model().windows(), IsEmpty());
  EXPECT_EQ(game.attempt({Request{MoveItem{ann, bag, ann.position()}}}).error().message,
            "You are too far away.");
  ann.walk(west);
  open_chest(game, ann, 'L');
  game.run({Destroy{game.at('L').item()}});
  EXPECT_THAT(ann.model().windows(), IsEmpty());
}

TEST(Depot, HasALimitThatADepositForAnOfflineCharacterPasses) {
  auto game = Scene{{{{7, {"La"}}}, {{'L', "strongbox"}}, {"depot.items_max=2"}}};
  auto ann = game.player('a');
  open_chest(game, ann, 'L');
  const Place chest = inside(chest_of(game, ann));
  const Entity bag = ann.wear("bag", Gear::back);
  game.spawn("cap", inside(bag));
  ann.move(bag, chest);
  ann.move(ann.wear("dagger", Gear::weapon), chest);
  EXPECT_EQ(ann.last_message(), "Your depot is full.");

  ann.send(client::Logout{});
  game.run({Deposit{ann, game.spawn("pike", parked)}});
  ann.log_in();
  open_chest(game, ann, 'L');
  EXPECT_THAT(shown_in(ann, 0), ElementsAre("903", "117"));
}

// Any tool, used on anything, is used up and leaves its mark.
SceneSetup workshop(Rows rows, std::vector<std::string> settings = {}) {
  const auto marking = [](System& system) {
    system.on<UseWith, Tool>([](const UseWith& use, const Context& ctx) -> Commands {
      return {Consume{use.target}, Set{use.on, Action{ctx.world[use.on].get_or<Action>().id + 1}}};
    });
  };
  return {{{7, std::move(rows)}},
          {{'C', "crate"}, {'R', "rampart"}, {'L', "lever"}},
          std::move(settings),
          {{"marking", marking}}};
}

int marks_on(const View& thing) { return thing.get_or<Action>().id; }

TEST(UseWith, WalksToTheToolAndThenToItsTarget) {
  auto game = Scene{workshop({"a...C", "....."})};
  auto ann = game.player('a');
  ann.use_with(ann.wear("prod", Gear::weapon), game.at('C').item());
  EXPECT_EQ(marks_on(game.at('C').item()), 0);
  game.wait(5s);
  EXPECT_EQ(marks_on(game.at('C').item()), 1);

  ann.use_with(game.spawn("sling", game.at('a').position), game.at('C').item());
  game.wait(5s);
  EXPECT_EQ(marks_on(game.at('C').item()), 2);
  EXPECT_EQ(ann.position().x, 101);
  ann.use_with(ann.wear("cap", Gear::head), ann);
  EXPECT_EQ(ann.last_message(), "You cannot use this object.");
}

TEST(UseWith, AFarToolReachesSevenTilesAlongAClearLine) {
  auto game = Scene{workshop({"a      bc", "R", "C"})};
  auto ann = game.player('a'), bob = game.player('b'), cid = game.player('c');
  const Entity slings = ann.wear("sling", Gear::weapon, 5);
  ann.send(client::UseOnCreature{ann.pick(slings), bob.model().told().accepted->player_id});
  EXPECT_EQ(marks_on(bob.view()), 1);
  ann.use_with(slings, cid);
  EXPECT_EQ(ann.last_message(), "There is no way.");
  ann.use_with(slings, game.at('C').item());
  EXPECT_EQ(ann.last_message(), "You cannot throw there.");
  EXPECT_FALSE(game.attempt({Request{UseWith{ann, slings, bob.wear("cap", Gear::head)}}}));
  EXPECT_EQ(count_of(game.world()[slings]), 4);
}

TEST(UseDelays, AnEarlyRequestWaitsAndReplacesOneThatWasWaiting) {
  auto game = Scene{workshop({"LaC"}, {"use.delay=200ms", "use.tool_delay=1s"})};
  auto ann = game.player('a');
  for (int times = 0; times < 3; ++times) ann.use(game.at('L'));
  game.wait(199ms);
  EXPECT_THAT(game.at('L'), IsPrefab("pulled lever"));
  game.wait(1ms);
  EXPECT_THAT(game.at('L'), IsPrefab("lever"));
  game.wait(1s);
  EXPECT_THAT(game.at('L'), IsPrefab("lever"));

  const Entity prods = ann.wear("prod", Gear::weapon, 5);
  for (int times = 0; times < 2; ++times) ann.use_with(prods, game.at('C').item());
  game.wait(999ms);
  EXPECT_EQ(marks_on(game.at('C').item()), 1);
  game.wait(1ms);
  EXPECT_EQ(marks_on(game.at('C').item()), 2);

  ann.use_with(prods, game.at('C').item());
  ann.log_in();
  game.wait(5s);
  EXPECT_EQ(marks_on(game.at('C').item()), 2);
}

TEST(Hotkeys, UseTheFirstCarriedOfATypeAndCountWhatIsLeft) {
  auto game = Scene{workshop({"aC"}, {"use.tool_delay=1s"})};
  auto ann = game.player('a');
  const Entity bag = ann.wear("bag", Gear::back);
  for (int times = 0; times < 2; ++times) game.spawn("prod", inside(bag));
  const client::UseWith hotkey{{client::by_hotkey, 917}, ann.pick(game.at('C').item())};
  ann.send(hotkey);
  ann.send(hotkey);
  EXPECT_EQ(ann.last_message(), "Using one of 2 prods...");
  game.wait(1s);
  EXPECT_EQ(ann.last_message(), "Using the last prod...");
  EXPECT_EQ(marks_on(game.at('C').item()), 2);
  ann.send(hotkey);
  EXPECT_EQ(ann.last_message(), "You do not have this object.");

  game.wait(1s);
  ann.send(client::Use{client::by_hotkey, 117});
  EXPECT_THAT(ann.model().windows(), SizeIs(1));
}

TEST(Hotkeys, EquipTogglesBetweenBagAndSlot) {
  auto game = Scene{{"a"}};
  auto ann = game.player('a');
  const Entity bag = ann.wear("bag", Gear::back);
  ann.wear("dagger", Gear::weapon);
  game.spawn("pike", inside(bag));
  ann.send(client::Equip{903});
  EXPECT_THAT(game.list(inside(bag)), ElementsAre("dagger"));
  ann.send(client::Equip{903});
  EXPECT_THAT(game.list(inside(bag)), ElementsAre("pike", "dagger"));

  game.spawn(entity(game.prefab("cap"), WhenRemoved{game.prefab("banner")}), ann.slot(Gear::head));
  ann.send(client::Equip{912});
  EXPECT_THAT(game.list(ann.slot(Gear::head)), IsEmpty());
}

void write(const Player& player, const std::string& text) {
  player.send(client::WriteText{player.model().told().text_windows.back().window, text});
}

TEST(Writing, KeepsTheTextWithItsWriterAndDate) {
  auto game = Scene{{"aSb"}, {{'S', "slate"}}};
  auto ann = game.player('a'), bob = game.player('b');
  ann.use(game.at('S'));
  write(ann, "eleven long");
  EXPECT_EQ(ann.last_message(), "There is room for only 10 characters.");
  write(ann, "ação ação!");
  EXPECT_EQ(game.at('S').item().get_or<Inscription>().text, "ação ação!");

  bob.send(client::Logout{});
  bob.log_in();
  bob.use(game.at('S'));
  write(bob, "ação ação!");
  bob.use(game.at('S'));
  const auto& window = bob.model().told().text_windows.back();
  EXPECT_EQ(std::tie(window.text, window.writer, window.date), std::tuple("ação ação!", "Ann", "2019-12-20"));
  EXPECT_EQ(window.length_max, 10);
}

TEST(Writing, CountsOnlyForTheLatestWindowAndWithinReach) {
  auto game = Scene{{"Sa.", "D.."}, {{'S', "slate"}, {'D', "deed"}}};
  auto ann = game.player('a');
  ann.use(game.at('S'));
  ann.use(game.at('D'));
  ann.send(client::WriteText{ann.model().told().text_windows.front().window, "old"});
  EXPECT_FALSE(game.attempt({Request{Write{ann, game.at('S').item(), "old"}}}));
  ann.walk(east);
  write(ann, "far");
  EXPECT_EQ(ann.last_message(), "You are too far away.");
  for (const char mark : {'S', 'D'}) EXPECT_FALSE(game.at(mark).item().has<Inscription>());
}

TEST(Writing, SomeItemsTakeOneTextOnly) {
  auto game = Scene{{"aD"}, {{'D', "deed"}}};
  auto ann = game.player('a');
  for (const char* text : {"mine", "ours"}) {
    ann.use(game.at('D'));
    write(ann, text);
  }
  EXPECT_EQ(ann.last_message(), "You cannot write on this.");
  EXPECT_THAT(game.at('D'), IsPrefab("signed deed"));
  EXPECT_EQ(ann.model().told().text_windows.back().text, "mine");
}

// Three players in a small room drag, open and close whatever their clients show them.
class Bazaar {
 public:
  explicit Bazaar(unsigned seed)
      : dice_(seed),
        game_({{{7, {"La.O", "b.c.", ".T.."}}, {8, {"...."}}},
               {{'L', "strongbox"}, {'T', "trunk"}, {'O', "[hole]"}},
               {seed % 2 == 0 ? "slots.classic=true" : "slots.classic=false", "containers.nesting_max=3",
                "containers.items_max=12", "depot.items_max=10", "landing.items_max=8"}}) {
    for (const char mark : {'a', 'b', 'c'}) {
      const Player player = players_.emplace_back(game_.player(mark));
      player.use(player.wear("bag", Gear::back));
      player.wear("dart", Gear::ammunition, 90);
      for (const char* name : {"pouch", "bag", "dagger", "pike", "buckler"}) EXPECT_TRUE(player.give(name));
      // Piles that are nearly full, with no place beside them, so that merges leave a rest.
      const Entity purse = game_.spawn("pouch", player.position());
      for (const char* name : {"coin", "dart"}) {
        game_.spawn(name, inside(purse), 80);
        game_.spawn(name, inside(game_.world().slot(player, slot_for(Gear::back))), 60);
      }
      player.use(purse);
    }
  }

  void act() {
    const Player& player = players_[below(players_.size())];
    const std::vector<client::Pick> picks = in_sight(player);
    const client::Pick pick = picks[below(picks.size())];
    const std::uint8_t window = below(4);
    switch (below(16)) {
      case 0: return player.walk(directions.at(below(4)));
      case 1: return player.send(client::UpContainer{window});
      case 2: return player.send(client::Equip{pick.item_id});
      case 3: return player.send(client::BrowseField{net::to_wire(player.position())});
      case 4: return below(8) == 0 ? player.log_in() : game_.wait(300ms);
      case 5:
      case 6:
      case 7: return player.send(client::Use{pick.position, pick.item_id, pick.stack_position, window});
      default:
        return player.send(client::Move{pick, goal(picks), below(2) == 0 ? below(101) : std::uint8_t{100}});
    }
  }

  // Of each type that can be carried, wherever it is.
  std::map<std::uint32_t, int> census() const {
    std::map<std::uint32_t, int> counts;
    for (const int z : {7, 8}) {
      for (int index = 0; index < 12; ++index) {
        for (const View thing : game_.world().at({100 + index % 4, 100 + index / 4, z})) count(thing, counts);
      }
    }
    return counts;
  }

  Scene& game() { return game_; }

 private:
  std::uint8_t below(std::size_t bound) { return static_cast<std::uint8_t>(dice_() % bound); }

  void count(const View& thing, std::map<std::uint32_t, int>& counts) const {
    if (thing.has<Portable>()) counts[thing.prefab().index] += count_of(thing);
    EXPECT_LE(count_of(thing), 100);
    EXPECT_TRUE(thing.place().slot <= last_slot || is_depot_slot(thing.place()));
    if (thing.has<Container>()) {
      EXPECT_LE(std::ssize(thing.children()), thing.get<Container>()->capacity);
    } else if (thing.has<Character>()) {
      EXPECT_LE(total_weight(game_.world(), thing), 40'000);
    }
    for (const Entity held : thing.children()) count(game_.world()[held], counts);
  }

  // Piles come up most often: it is there that items can be made or lost.
  static std::vector<client::Pick> in_sight(const Player& player) {
    std::vector<client::Pick> picks{{client::by_hotkey, 117}};
    const auto add = [&](classic::Position at, const classic::Item& item, std::size_t index = 0) {
      picks.insert(picks.end(), item.has_count ? 3 : 1, {at, item.id, static_cast<std::uint8_t>(index)});
    };
    for (const auto& [slot, item] : player.model().told().inventory) add(client::in_slot(slot), item);
    for (const auto& [number, window] : player.model().windows()) {
      std::uint8_t index = 0;
      for (const classic::Item& item : window.items) add(client::in_window(number, index++), item);
    }
    for (const auto& [position, things] : player.model().view().tiles()) {
      for (std::size_t index = 1; index < things.size(); ++index) {
        if (const auto* item = std::get_if<classic::Item>(&things[index])) add(position, *item, index);
      }
    }
    return picks;
  }

  classic::Position goal(const std::vector<client::Pick>& picks) {
    switch (below(6)) {
      case 0: return net::to_wire(Position{100 + below(4), 100 + below(3), 7});
      case 1: return client::in_slot(below(12));
      case 2: return client::in_window(below(4), 30);
      default: return picks[below(picks.size())].position;
    }
  }

  std::mt19937 dice_;
  Scene game_;
  std::vector<Player> players_;
};

TEST(RandomItemPlay, ConservesItemsAndKeepsWindowsExact) {
  for (unsigned seed = 1; seed <= 16; ++seed) {
    Bazaar bazaar(seed);
    const auto at_first = bazaar.census();
    for (int turn = 0; turn < 200; ++turn) {
      SCOPED_TRACE(fmt::format("seed {}, turn {}", seed, turn));
      bazaar.act();
      ASSERT_EQ(bazaar.census(), at_first);
      bazaar.game().expect_exact_windows();
      if (HasFailure()) return;
    }
  }
}

}  // namespace
}  // namespace tessera::test
