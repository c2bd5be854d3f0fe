// The rules against worked cases: ours in mechanics.json, and those of the file that MECHANICS_VECTORS names.
#include <set>

#include "server/base/text.hpp"
#include "server/content/yaml.hpp"
#include "systems/combat/formulas.hpp"
#include "systems/death/loot.hpp"
#include "systems/death/losses.hpp"
#include "systems/items/item.hpp"
#include "systems/market/market.hpp"
#include "systems/monsters/abilities.hpp"
#include "systems/movement/speed.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/parties/sharing.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/things/layers.hpp"
#include "systems/things/sight.hpp"
#include "systems/things/sight_line.hpp"
#include "systems/time/daylight.hpp"
#include "systems/time/own_time.hpp"
#include "tests/integration/hunt.hpp"

namespace tessera::test {
namespace {

template <class T>
T as(const Value* value) {
  Faults faults;
  Reading reading(faults, "the case");
  T object{};
  if (value != nullptr) read_value(*value, object, reading);
  if (value == nullptr || faults.error_count() > 0)
    throw std::runtime_error("the case lacks a field, or it is faulty");
  return object;
}

struct Case {
  const Value& input;
  const Value& expected;

  template <class T = int>
  T get(std::string_view key) const {
    return as<T>(input.find(key));
  }
  template <class T>
  void is(const T& found) const {
    EXPECT_EQ(found, as<T>(&expected));
  }
  void is(std::pair<int, int> found) const { is(std::vector{found.first, found.second}); }
  void has(std::string_view key, int found) const { EXPECT_EQ(found, as<int>(expected.find(key))) << key; }
};

// A character of level 1, as the rule book has it.
Player newcomer(Scene& game, const std::string& vocation = "none") {
  const Player ann = game.player('a');
  game.run({Set{ann, Level{}}, Set{ann, Mana{55, 55}}, Request{ChooseVocation{ann, vocation}}});
  return ann;
}

void stack_order(const Case& given) {
  const std::map<std::string_view, Layer> layers{{"ground", layers::ground},
                                                 {"border", layers::border},
                                                 {"bottom", layers::bottom},
                                                 {"top", layers::top}};
  const auto arrivals = given.get<std::vector<std::string>>("arrivals");
  SceneSetup setup{.floors = {{7, {"a "}}}, .version = given.get<std::uint16_t>("version")};
  for (std::size_t index = 0; index < arrivals.size(); ++index) {
    const std::string_view kind = split(arrivals[index], ':').front();
    setup.prefabs +=
        kind == "creature"
            ? fmt::format("thing {}: {{extends: rat, outfit: {}}}\n", index, 800 + index)
            : fmt::format("thing {}: {{item: {}{}}}\n", index, 800 + index,
                          layers.contains(kind) ? fmt::format(", layer: {}", layers.at(kind).order) : "");
  }
  Scene game(setup);
  const Position tile = game.at('a').position + Position{1, 0, 0};
  for (std::size_t index = 0; index < arrivals.size(); ++index)
    game.spawn(fmt::format("thing {}", index), tile);
  const bot::View& view = game.player('a').model().view();
  std::vector<std::string> seen;
  for (const bot::StackedThing& thing :
       view.stack({static_cast<std::uint16_t>(tile.x), static_cast<std::uint16_t>(tile.y), 7})) {
    const auto* creature = std::get_if<bot::CreatureId>(&thing);
    seen.push_back(arrivals.at((creature != nullptr ? view.creature(creature->value)->body.outfit.look
                                                    : std::get<classic::Item>(thing).id) -
                               800));
  }
  auto expected = as<std::vector<std::string>>(&given.expected);
  expected.resize(std::min(expected.size(), classic::things_per_tile_max));
  EXPECT_EQ(seen, expected);
}

FloorChange ways_in(const Case& given, std::string_view key) {
  FloorChange change;
  for (const std::string& flag : given.get<std::vector<std::string>>(key)) {
    const Value name =
        Value::of_text(flag.ends_with("-alt") ? "far_" + flag.substr(0, flag.size() - 4) : flag);
    change.ways.push_back(as<FloorWay>(&name));
  }
  return change;
}

// Where a thing that arrives on a floor change ends up, with ground all around.
Position landing(Position from, const FloorChange& there, const FloorChange& below) {
  auto game = Scene{{"."}};
  for (int index = 0; index < 50; ++index)
    game.spawn("grass", from + Position{index % 5 - 2, index / 5 % 5 - 2, index < 25 ? -1 : 1});
  game.spawn(entity(there), from);
  if (!below.ways.empty()) game.spawn(entity(below), from + Position{0, 0, 1});
  const Entity coin = game.spawn("coin", parked);
  game.run(Request{Arrive{coin, from}});
  return where(game, coin);
}

void line_of_sight(const Case& given) {
  const auto point = [&](std::string_view key) {
    const auto xy = given.get<std::vector<int>>(key);
    return Position{xy.at(0), xy.at(1), 7};
  };
  std::vector<std::vector<int>> tiles;
  for (const Position tile : sight_line(point("from"), point("to"))) tiles.push_back({tile.x, tile.y});
  given.is(tiles);
}

void step_ms(const Case& given, SpeedLaw law) {
  given.is(step_time(given.get("speed"), given.get("ground"), given.get<bool>("diagonal"), {law}).count());
}

void hasted_speed(const Case& given) {
  auto game = Scene{{"a"}};
  const Player ann = game.player('a');
  Condition haste{ConditionKind::haste};
  if (given.get<std::string>("spell") != "haste") haste.speed = SpeedShift{700, -56};
  game.run({Set{ann, Speed{given.get("base")}}, Request{Afflict{ann, haste}}});
  given.is(speed_of(ann.view(), {.fastest = 65535}));
}

void mute_seconds(const Case& given) {
  Scene game(SceneSetup{.floors = {{7, {"a"}}}, .settings = {"flood.lines=4"}});
  const Player ann = game.player('a');
  Duration length{};
  for (int offence = 0; offence < given.get("offence"); ++offence) {
    game.wait(length);
    for (int line = 0; line < 5; ++line) ann.say("la");
    length = ann.view().get_or<Conditions>().all.at(0).due - own_time(ann.view(), game.now());
  }
  given.is(length / 1s);
}

void max_stats(const Case& given) {
  auto game = Scene{{"a"}};
  const Player ann = newcomer(game, given.get<std::string>("vocation"));
  game.run(Request{GainExperience{ann, experience_for(given.get("level"))}});
  given.has("health", ann.view().get_or<Health>().max);
  given.has("mana", ann.view().get_or<Mana>().max);
  given.has("capacity", ann.view().get_or<Capacity>().ounces);
}

void tries(const Case& given) {
  auto game = Scene{{"a"}};
  const std::string name = given.get<std::string>("skill");
  const Skill skill = name == "shield"  ? Skill::shielding
                      : name == "melee" ? Skill::sword
                                        : given.get<Skill>("skill");
  given.is(tries_to_advance(aptitudes_of(game.world().prefabs(), given.get<std::string>("vocation")), skill,
                            given.get("level")));
}

void regeneration(const Case& given) {
  auto game = Scene{{"a"}};
  const Player ann = newcomer(game, given.get<std::string>("vocation"));
  const Duration length = given.get("seconds") * 1s;
  if (given.get<bool>("promoted")) game.run({Set{ann, Promoted{}}, Set{ann, Premium{}}});
  game.run({Set{ann, Health{1, damage_max}}, Set{ann, Mana{0, damage_max}},
            Set{ann, Fed{own_time(ann.view(), game.now()) + length}}});
  game.wait(length + 1min);
  given.has("health", health_of(game, ann) - 1);
  given.has("mana", ann.view().get_or<Mana>().now);
}

void stamina_exp(const Case& given) {
  auto game = Scene{{"am"}};
  const Player ann = newcomer(game);
  if (given.get<bool>("premium")) game.run(Set{ann, Premium{}});
  game.run({Set{ann, Stamina{given.get("stamina")}},
            Request{GainExperience{ann, given.get("exp"), game.spawn("rat", game.at('m').position)}}});
  given.is(ann.view().get_or<Level>().experience);
}

void stamina_after_rest(const Case& given) {
  Scene game(SceneSetup{.floors = {{7, {"a"}}}, .settings = {"tick.interval=1h"}});
  const Player ann = newcomer(game);
  game.run(Set{ann, Stamina{given.get("stamina")}});
  ann.disconnect();
  game.wait(given.get("offline_minutes") * 1min);
  ann.log_in();
  given.is(ann.view().get_or<Stamina>().minutes.value);
}

void weapon_max(const Case& given, DamageFormula formula) {
  const WeaponKind kind = formula == DamageFormula::tfs ? WeaponKind::melee : given.get<WeaponKind>("kind");
  given.is(with_span({.kind = kind,
                      .level = given.get("level"),
                      .skill = given.get("skill"),
                      .attack = given.get("attack"),
                      .stance = given.get<Stance>("mode")},
                     false, {formula})
               .max);
}

void protect(const Case& given) {
  auto game = Scene{{"a"}};
  const Player ann = game.player('a');
  game.run(Set{ann, Health{damage_max, damage_max}});
  for (int slot = 1; const int percent : given.get<std::vector<int>>("percents")) {
    const auto gear = static_cast<Gear>(slot++);
    game.spawn(entity(Wearable{gear}, Protection{.fire = percent}), ann.slot(gear));
  }
  given.is(dealt(game, {ann, given.get("damage"), Element::fire}));
}

void poison_ticks(const Case& given) {
  auto game = Scene{{"a"}};
  const Player ann = game.player('a');
  game.run(Request{Afflict{ann,
                           {.total = given.get("total"),
                            .start = given.input.find("start") != nullptr ? given.get("start") : 0}}});
  std::vector<std::vector<int>> hits;
  for (const Hits& run : ann.view().get<Conditions>()->all.at(0).what.hits)
    hits.push_back({run.damage, run.times});
  given.is(hits);
}

void spell_range(const Case& given) {
  const auto figure = [&](const char* factor, const char* constant) {
    return figure_of(given.get("level"), given.get("magic"), given.get<double>(factor),
                     given.get<double>(constant));
  };
  given.is(std::pair(figure("a", "b"), figure("c", "d")));
}

void death_loss(const Case& given) {
  auto game = Scene{{"ab"}};
  const Player ann = newcomer(game), bob = game.player('b');
  const auto experience = given.get<std::int64_t>("exp");
  game.run({SetExperience{ann, experience}, Set{ann, HasAggressed{}},
            Set{ann, Blessings{Lines(given.get<std::size_t>("blessings"), "one")}}});
  if (given.get<bool>("promoted")) game.run({Set{ann, Promoted{}}, Set{ann, Premium{}}});
  const int levels = given.get("killer_levels");
  game.run({Set{bob, Level{std::max(levels, 1)}},
            Request{Damage{ann, damage_max, Element::death, levels > 0 ? bob : Entity(), Blow::lingering}}});
  given.is(experience - ann.view().get_or<Level>().experience);
}

const std::map<std::string, std::function<void(const Case&)>> rules{
    {"stack_order", stack_order},
    {"can_see", [](const Case& c) { c.is(can_see(c.get<Position>("viewer"), c.get<Position>("target"))); }},
    {"health_percent",
     [](const Case& c) {
       c.is(Health{c.get("health"), c.get("max")}.percent());
     }},
    {"base_speed",
     [](const Case& c) {
       const Blueprint player = entity(Creature{CreatureKind::player}, Level{c.get("level")});
       c.is(base_speed_of(World().view(player), {}));
     }},
    {"hasted_speed", hasted_speed},
    {"step_ms", [](const Case& c) { step_ms(c, SpeedLaw::logarithmic); }},
    {"step_ms_linear", [](const Case& c) { step_ms(c, SpeedLaw::linear); }},
    {"floor_up", [](const Case& c) { c.is(landing(c.get<Position>("position"), ways_in(c, "flags"), {})); }},
    {"floor_down",
     [](const Case& c) {
       c.is(landing(c.get<Position>("position"), {{FloorWay::down}}, ways_in(c, "flags_below")));
     }},
    {"sight_line", line_of_sight},
    {"mute_seconds", mute_seconds},
    {"exp_for_level", [](const Case& c) { c.is(experience_for(c.get("level"))); }},
    {"level_for_exp",
     [](const Case& c) {
       c.has("level", level_for(c.get<std::int64_t>("exp")));
       c.has("percent", percent_for(c.get<std::int64_t>("exp")));
     }},
    {"max_stats", max_stats},
    {"tries_to_advance", tries},
    {"regeneration", regeneration},
    {"stamina_exp", stamina_exp},
    {"stamina_after_rest", stamina_after_rest},
    {"weapon_max", [](const Case& c) { weapon_max(c, DamageFormula::original); }},
    {"weapon_max_tfs", [](const Case& c) { weapon_max(c, DamageFormula::tfs); }},
    {"hit_chance",
     [](const Case& c) { c.is(hit_chance(c.get("class"), c.get("skill"), c.get("distance"), {})); }},
    {"defence_max",
     [](const Case& c) { c.is(defence_max(c.get("skill"), c.get("defence"), c.get<Stance>("mode"), {})); }},
    {"armour_range", [](const Case& c) { c.is(armour_range(c.get("total"))); }},
    {"protect", protect},
    {"poison_ticks", poison_ticks},
    {"spell_range", spell_range},
    {"monster_melee_max", [](const Case& c) { c.is(melee_max(c.get("skill"), c.get("attack"))); }},
    {"death_loss", death_loss},
    {"party_min_level", [](const Case& c) { c.is(party_min_level(c.get("highest"), {})); }},
    {"party_share",
     [](const Case& c) {
       c.is(party_share({c.get("exp"), c.get("exp"), c.get("members"), c.get("vocations")}, {}));
     }},
    {"market_fee", [](const Case& c) { c.is(market_fee(c.get("price"), c.get("amount"))); }},
    {"light_level", [](const Case& c) { c.is(light_level(c.get("minute"))); }},
    {"blessing_price", [](const Case& c) { c.is(blessing_price(c.get("level"), false, {})); }},
    {"market_fee", [](const Case& c) { c.is(market_fee(c.get("price"), c.get("amount"))); }},
    {"skull_for", [](const Case& c) {
       c.is(skull_for({c.get("day"), c.get("week"), c.get("month")}, {}));
     }}};

// Returns the rules that had a case.
std::set<std::string> run_cases(const Path& file) {
  Faults faults;
  const Value all = read_yaml(file, faults).value_or(Value());
  std::set<std::string> covered;
  int run = 0;
  for (const Value& one : all.find("cases") != nullptr ? all.find("cases")->items : std::vector<Value>()) {
    SCOPED_TRACE(one.to_string());
    const auto rule = rules.find(as<std::string>(one.find("rule")));
    if (rule == rules.end() || one.find("input") == nullptr || one.find("expected") == nullptr) {
      ADD_FAILURE() << "no such rule, or the case has no input or no expected value";
    } else {
      rule->second({*one.find("input"), *one.find("expected")});
      covered.insert(rule->first);
      ++run;
    }
  }
  EXPECT_GT(run, 0) << file << " has no cases";
  fmt::print("{} cases were run.\n", run);
  return covered;
}

TEST(Mechanics, OurCases) { EXPECT_EQ(run_cases("tests/integration/mechanics.json").size(), rules.size()); }

TEST(Mechanics, TheRuleBooksVectors) {
  const char* file = std::getenv("MECHANICS_VECTORS");
  if (file == nullptr || *file == '\0') GTEST_SKIP() << "MECHANICS_VECTORS is not set";
  run_cases(file);
}

TEST(Mechanics, RollsOfDamageLieOnABellCurve) {
  constexpr int rolls = 200'000;
  Dice dice(1);
  std::map<int, double> shares;
  for (int count = 0; count < rolls; ++count) shares[roll_bell(dice, 100, 500)] += 1.0 / rolls;
  const auto within = [&](int least, int most) {
    double share = 0;
    for (int value = least; value <= most; ++value) share += shares[value];
    return share;
  };
  EXPECT_NEAR(within(100, 500), 1, 1e-9);
  EXPECT_NEAR(within(300, 300), 0.0455 + 0.004, 0.002);  // what fell outside, and its own
  EXPECT_NEAR(within(200, 400), 0.6851 + 0.0455, 0.004);
  EXPECT_NEAR(within(100, 199), 0.1347, 0.003);
  EXPECT_NEAR(within(401, 500), 0.1347, 0.003);
}

TEST(Mechanics, RollsOfArmourAndDefenceAreUniform) {
  Scene game(hunt());
  const Entity armoured = game.spawn(entity(game.prefab("dummy"), Armour{9}), game.at('a').position);
  const Entity shielded = game.spawn(entity(game.prefab("dummy"), Defence{6}), game.at('b').position);
  std::map<int, int> by_armour, by_defence;
  for (int count = 0; count < 2000; ++count) {
    game.wait(1s);
    ++by_armour[10 -
                dealt(game,
                      {.target = armoured, .amount = 10, .element = Element::fire, .meets_armour = true})];
    ++by_defence[10 -
                 dealt(game,
                       {.target = shielded, .amount = 10, .element = Element::fire, .meets_defence = true})];
  }
  const auto quarter = [](int stopped) { return ::testing::Pair(stopped, AllOf(Ge(430), Le(570))); };
  EXPECT_THAT(by_armour, ElementsAre(quarter(4), quarter(5), quarter(6), quarter(7)));
  EXPECT_THAT(by_defence, ElementsAre(quarter(3), quarter(4), quarter(5), quarter(6)));
}

TEST(Mechanics, RollsOfLootFollowTheirChancesAndTheRate) {
  SceneSetup setup =
      hunt("hen: {extends: rat, corpse: remains, loot: [{what: coin, chance: 10000, count_max: 4}]}");
  setup.settings = {"rates.loot=2.5"};
  Scene game(setup);
  std::map<Lines, int> drops;
  for (int count = 0; count < 3200; ++count) {
    game.run(Request{Die{game.spawn("hen", game.at('m').position)}});
    ++drops[game.list(inside(game.at('m').item()))];
    game.run(Destroy{game.at('m').item()});
  }
  EXPECT_NEAR(drops[{}], 2400, 80);
  for (const char* pile : {"coin", "2 coin", "3 coin", "4 coin"}) EXPECT_NEAR(drops[{pile}], 200, 45);
}

TEST(Mechanics, RollsOfDropsFollowTheBlessings) {
  Scene game(hunt());
  const Player ann = game.player('a');
  game.run({Set{ann, Level{9}}, Set{ann, Blessings{{"one", "two"}}}});
  int bags = 0, caps = 0;
  for (int count = 0; count < 2000; ++count) {
    const Entity bag = ann.wear("pouch", Gear::back), cap = ann.wear("cap", Gear::head);
    game.run(Request{LoseBelongings{ann}});
    bags += game.world()[bag].place().is_tile() ? 1 : 0;
    caps += game.world()[cap].place().is_tile() ? 1 : 0;
    game.run({Destroy{bag}, Destroy{cap}});
    if (const View spare = game.world().slot(ann, slot_for(Gear::back))) game.run(Destroy{spare});
  }
  EXPECT_NEAR(bags, 900, 70);
  EXPECT_NEAR(caps, 90, 30);
}

}  // namespace
}  // namespace tessera::test
