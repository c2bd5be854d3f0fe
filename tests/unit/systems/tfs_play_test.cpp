// Real TFS packs in play: each monster fights and dies, and a shop sells.
#include "server/engine/engine.hpp"
#include "server/world/verify.hpp"
#include "systems/conditions/fields.hpp"
#include "systems/death/death.hpp"
#include "systems/death/loot.hpp"
#include "systems/items/item.hpp"
#include "systems/items/money.hpp"
#include "systems/monsters/abilities.hpp"
#include "systems/monsters/brain.hpp"
#include "systems/monsters/spawns.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/npcs/deals.hpp"
#include "systems/sessions/session.hpp"
#include "systems/social/speech.hpp"
#include "tests/support/log_capture.hpp"
#include "tests/support/program.hpp"
#include "tests/unit/systems/tfs_loaded.hpp"

namespace tessera::test::tfs {
namespace {

using testing::IsEmpty;

struct EnterArena {
  static constexpr Traits traits{.sealed = true};
  std::int64_t id = 0;
  Position at;

  Result<> run(Transaction& transaction) const {
    const Entity player = transaction.context().new_entity();
    return transaction.run(
        {LoadCharacter{player, id, fmt::format("Player {}", id), Group::player, at}, Request{LogIn{player}}});
  }
};
TESSERA_COMMAND(EnterArena)

// A cell of two tiles, in which nobody can run, and far from it a hall.
constexpr Position cell_player{100, 100, 7};
constexpr Position cell_monster{101, 100, 7};
constexpr Position hall_corner{200, 200, 7};
constexpr int hall_size = 7;
constexpr Position hall_player{203, 203, 7};
constexpr Position hall_monster{204, 203, 7};
constexpr Health plenty{2'000'000'000, 2'000'000'000};

class TfsPlay : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    const auto corpus = corpus_folder();
    if (!corpus) GTEST_SKIP() << "TESSERA_CORPUS does not name a folder of real packs";
    // At that rate of loot, all that can drop does.
    folder_.write("pack.yaml", fmt::format(R"(
extends: [{{pack: "{}", without: [maps]}}]
settings:
  tfs: {{test_character: true}}
  rates: {{loot: 100000, experience: 0}}
  stamina: {{is_on: false}}
)",
                                           (*corpus / GetParam()).string()));
    folder_.write("maps/cell.yaml", "{origin: [100, 100], legend: {'.': [item 405]}, floors: {7: ['..']}}");
    folder_.write("maps/hall.yaml",
                  fmt::format("{{origin: [200, 200], legend: {{'.': [item 405]}}, floors: {{7: [{}]}}}}",
                              join(Lines(hall_size, "'" + std::string(hall_size, '.') + "'"), ", ")));
    Pack pack = load_pack(folder_.path());
    for (const Fault& fault : pack.faults.all()) ASSERT_FALSE(fault.is_error) << fault.text();
    Engine::Options options = options_of(std::move(pack));
    options.virtual_start = Time(24h * 365 * 50);
    options.systems.push_back({"witness", [this](System& system) { witness(system); }, __FILE__});
    auto booted = Engine::boot(std::move(options));
    ASSERT_TRUE(booted) << booted.error().message;
    engine_ = std::move(*booted);
    run({EnterArena{1, cell_player}, EnterArena{2, hall_player}});
  }

  void TearDown() override {
    if (engine_) {
      EXPECT_THAT(verify(world()), IsEmpty());
    }
    EXPECT_THAT(log_.lines, IsEmpty());
  }

  const World& world() const { return engine_->world(); }
  View player(int id) const { return world().find(Character{id}); }
  PrefabId prefab(std::string_view name) const { return world().prefabs().find(name).value(); }
  void wait(Duration length) { engine_->advance(length); }
  void run(Commands commands) {
    const Result<> done = engine_->execute(std::move(commands));
    EXPECT_TRUE(done) << done.error().message;
    wait(0ms);
  }
  Entity populate(PrefabId what, Position at) {
    newcomers_.clear();
    run({Populate{what, at}});
    return newcomers_.at(0);
  }

  // Leaves only the ground and the players, who are as good as new.
  void sweep() {
    std::vector<Position> tiles{cell_player, cell_monster};
    for (int index = 0; index < hall_size * hall_size; ++index)
      tiles.push_back(hall_corner + Position{index % hall_size, index / hall_size});
    for (const Position at : tiles) {
      for (std::size_t index = world().at(at).size(); index-- > 0;) {
        const View thing = world().at(at)[index];
        if (thing && !thing.has<Ground>() && !is_player(thing)) run({Destroy{thing}});
      }
    }
    for (const int id : {1, 2})
      run({Request{Cure{player(id)}}, Set{player(id), plenty}, Set{player(id), Mana{500, 500}}});
    attackers.clear();
    strikers.clear();
    corpse.reset();
  }

  std::vector<Entity> attackers;  // who have done something to another
  std::vector<Entity> strikers;   // of those, in melee
  std::optional<Entity> corpse;   // of the last to die
  LogCapture log_;

 private:
  void witness(System& system) {
    system.after<Damage>([this](const Damage& damage, const Outcome& outcome, const Context&) {
      if (outcome && damage.actor != damage.target) attackers.push_back(damage.actor);
      if (outcome && damage.blow == Blow::melee) strikers.push_back(damage.actor);
      return Commands();
    });
    system.after<Afflict>([this](const Afflict& afflict, const Outcome& outcome, const Context&) {
      if (outcome && afflict.actor != afflict.target) attackers.push_back(afflict.actor);
      return Commands();
    });
    system.after<LayField>([this](const LayField& lay, const Outcome& outcome, const Context&) {
      if (outcome) attackers.push_back(lay.actor);
      return Commands();
    });
    system.on<Spawned, Creature>([this](const Spawned& spawned, const Context&) {
      newcomers_.push_back(spawned.target);
      return Commands();
    });
    system.on<Died>([this](const Died& died, const Context&) {
      corpse = died.corpse;
      return Commands();
    });
  }

  TempFolder folder_;
  std::vector<Entity> newcomers_;
  std::unique_ptr<Engine> engine_;
};

bool would_strike(const View& type) {
  const auto brain = type.get_or<Brain>();
  return brain.is_hostile && type.has<Melee>() && type.get<Melee>()->chance > 0 &&
         brain.flees_at < type.get_or<Health>().now;
}

bool would_attack(const View& type) {
  const auto is_used = [](const Ability& ability) {
    return ability.chance > 0 && is_aggressive(ability.magic);
  };
  return would_strike(type) ||
         (type.get_or<Brain>().is_hostile && std::ranges::any_of(type.get_or<Abilities>().all, is_used));
}

// All that it can do, at each thought.
Commands hurry(const View& monster) {
  auto abilities = monster.get_or<Abilities>();
  for (Ability& ability : abilities.all) ability = {ability.spell, ability.magic, 100ms, 100};
  auto summoner = monster.get_or<Summoner>();
  for (Calling& call : summoner.calls) call = {call.what, call.most, 100ms, 100};
  auto voices = monster.get_or<Voices>();
  voices = {voices.says, voices.yells, 100ms, 100};
  return {Set{monster, abilities}, Set{monster, summoner}, Set{monster, voices}};
}

TEST_P(TfsPlay, EveryMonsterFightsAndDies) {
  const Prefabs& prefabs = world().prefabs();
  const auto is_among = [](const std::vector<Entity>& all, Entity one) {
    return std::ranges::count(all, one) > 0;
  };
  int types = 0;
  int fighters = 0;
  int looted = 0;
  for (PrefabId id; prefabs.contains(id); ++id.index) {
    if (!prefabs[id].name.starts_with("monster ")) continue;
    SCOPED_TRACE(prefabs[id].name);
    const View type({}, id, prefabs);
    ++types;

    sweep();
    run(hurry(world()[populate(id, hall_monster)]));
    wait(3s);

    // Then with its own figures.
    sweep();
    const Entity monster = populate(id, cell_monster);
    ASSERT_TRUE(world()[monster]);
    const auto has_fought = [&] { return is_among(would_strike(type) ? strikers : attackers, monster); };
    for (int second = 0; second < (would_attack(type) ? 600 : 5) && !has_fought(); ++second) wait(1s);
    EXPECT_EQ(has_fought(), would_attack(type));
    fighters += has_fought() ? 1 : 0;

    // Some are immune to all that there is, and some cannot be attacked.
    run({Unset<Protection>{monster}, Unset<Unattackable>{monster}, Request{Cure{monster}}});
    run({Request{Damage{.target = monster, .amount = damage_max, .actor = player(1)}}});
    ASSERT_FALSE(world()[monster]);
    ASSERT_TRUE(corpse);
    const View remains = world()[*corpse];
    EXPECT_EQ(remains.prefab(), type.get_or<Corpse>().prefab);
    const auto can_drop = [](const LootEntry& entry) { return entry.chance > 0; };
    const bool has_loot =
        remains.get_or(Container{0}).capacity > 0 && std::ranges::any_of(type.get_or<Loot>().all, can_drop);
    EXPECT_EQ(!remains.children().empty(), has_loot);
    looted += has_loot ? 1 : 0;
    ASSERT_THAT(log_.lines, IsEmpty());
  }
  EXPECT_GT(types, 100);
  EXPECT_GT(fighters, types * 8 / 10);
  EXPECT_GT(looted, types * 7 / 10);
  std::cout << fmt::format("{} types: {} attacked, {} left loot\n", types, fighters, looted);
}

TEST_P(TfsPlay, AShopListSellsAndBuys) {
  const Entity keeper = populate(prefab("npc Tyoric"), cell_monster);
  const Entity customer = player(1);
  const auto offer_of = [&](std::string_view item) {
    const auto offers = world()[customer].get_or<Shopping>().offers;
    const auto found = std::ranges::find(offers, prefab(item), &Offer::item);
    return found != offers.end() ? *found : Offer{};
  };
  const auto carried = [&](std::string_view item) {
    int count = 0;
    const auto add = [&](Entity thing) { count += world()[thing].prefab() == prefab(item) ? 1 : 0; };
    for (const Entity worn : world()[customer].children()) {
      add(worn);
      std::ranges::for_each(world()[worn].children(), add);
    }
    return count;
  };
  for (const auto* line : {"hi", "trade"}) {
    run({Request{Say{customer, line}}});
    wait(2s);
  }
  run({Request{Buy{customer, keeper, offer_of("item 2456")}}});
  EXPECT_EQ(carried("item 2456"), 1);
  EXPECT_EQ(money_of(world(), customer), 2000 - 200);
  run({Request{Sell{customer, keeper, offer_of("item 2456")}}});
  EXPECT_EQ(carried("item 2456"), 0);
  EXPECT_EQ(money_of(world(), customer), 2000 - 200 + 130);
}

INSTANTIATE_TEST_SUITE_P(Corpus, TfsPlay, testing::Values("tfs-1.4.2", "tfs-0.4-8.60", "tfs-7.4"));

}  // namespace
}  // namespace tessera::test::tfs
