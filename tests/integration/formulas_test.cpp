// The rules against the worked cases of formulas.yaml.
#include "server/base/text.hpp"
#include "server/content/yaml.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/movement/speed.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/layers.hpp"
#include "systems/things/sight.hpp"
#include "systems/things/sight_line.hpp"
#include "tests/integration/scene.hpp"

namespace tessera::test {
namespace {

struct Case {
  Value fields;

  template <class T>
  T get(std::string_view key) const {
    Faults faults;
    Reading reading(faults, "formulas.yaml");
    T field{};
    if (const Value* value = fields.find(key)) {
      read_value(*value, field, reading);
    } else {
      ADD_FAILURE() << "no " << key << " in " << fields.to_string();
    }
    EXPECT_EQ(faults.error_count(), 0) << fields.to_string();
    return field;
  }
};

void for_cases(std::string_view formula, const std::function<void(const Case&)>& check) {
  Faults faults;
  const Value all = read_yaml("tests/integration/formulas.yaml", faults).value();
  const Value* cases = all.find(formula);
  ASSERT_TRUE(cases != nullptr && !cases->items.empty());
  for (const Value& fields : cases->items) {
    SCOPED_TRACE(fields.to_string());
    check({fields});
  }
}

TEST(Formulas, StackOrder) {
  for_cases("stack_order", [](const Case& given) {
    const std::map<std::string_view, Layer> by_name{{"ground", layers::ground},
                                                    {"border", layers::border},
                                                    {"bottom", layers::bottom},
                                                    {"top", layers::top},
                                                    {"creature", layers::creature}};
    auto game = Scene{{"."}};
    constexpr Position empty{5, 5, 7};
    for (const std::string& name : given.get<std::vector<std::string>>("arrivals")) {
      const auto layer = by_name.find(split(name, ' ').front());
      game.spawn(layer == by_name.end() ? entity(Name{name}) : entity(Name{name}, layer->second), empty);
    }
    std::vector<std::string> names;
    for (const View thing : game.world().at(empty)) names.push_back(thing.get_or<Name>().text);
    EXPECT_EQ(names, given.get<std::vector<std::string>>("expected"));
  });
}

TEST(Formulas, CanSee) {
  for_cases("can_see", [](const Case& given) {
    EXPECT_EQ(can_see(given.get<Position>("viewer"), given.get<Position>("target")),
              given.get<bool>("expected"));
  });
}

TEST(Formulas, SightLine) {
  for_cases("sight_line", [](const Case& given) {
    EXPECT_EQ(sight_line(given.get<Position>("from"), given.get<Position>("to")),
              given.get<std::vector<Position>>("expected"));
  });
}

TEST(Formulas, HealthPercent) {
  for_cases("health_percent", [](const Case& given) {
    EXPECT_EQ((Health{given.get<int>("health"), given.get<int>("max")}.percent()),
              given.get<int>("expected"));
  });
}

TEST(Formulas, BaseSpeed) {
  for_cases("base_speed", [](const Case& given) {
    const Blueprint player = entity(Creature{CreatureKind::player}, Level{given.get<int>("level")});
    EXPECT_EQ(speed_of(World().view(player), {}), given.get<int>("expected"));
  });
}

TEST(Formulas, StepTime) {
  for (const SpeedLaw law : {SpeedLaw::logarithmic, SpeedLaw::linear}) {
    for_cases(law == SpeedLaw::linear ? "step_ms_linear" : "step_ms", [law](const Case& given) {
      const Duration time =
          step_time(given.get<int>("speed"), given.get<int>("ground"), given.get<bool>("diagonal"), {law});
      EXPECT_EQ(time.count(), given.get<int>("expected"));
    });
  }
}

// Where a thing that arrives on a floor change ends up, with ground all around.
Position landing(Position from, const FloorChange& there, const FloorChange& below) {
  const Rows field(5, ".....");
  auto game = Scene{SceneSetup{{{from.z - 1, field}, {from.z + 1, field}}}};
  for (const int z : {from.z - 1, from.z + 1})
    game.spawn(game.prefab("grass"), Position{from.x, from.y - 1, z});
  game.spawn(entity(there), from);
  if (!below.ways.empty()) game.spawn(entity(below), from + Position{0, 0, 1});
  const Entity coin = game.spawn(game.prefab("coin"), parked);
  game.run({Request{Arrive{coin, from}}});
  return game.world()[coin].place().position;
}

TEST(Formulas, FloorChanges) {
  using Ways = std::vector<FloorWay>;
  for_cases("floor_up", [](const Case& given) {
    EXPECT_EQ(landing(given.get<Position>("position"), {given.get<Ways>("flags")}, {}),
              given.get<Position>("expected"));
  });
  for_cases("floor_down", [](const Case& given) {
    EXPECT_EQ(landing(given.get<Position>("position"), {{FloorWay::down}}, {given.get<Ways>("flags_below")}),
              given.get<Position>("expected"));
  });
}

}  // namespace
}  // namespace tessera::test
