#include "tests/unit/core/sandbox.hpp"

namespace tessera::test {

std::unique_ptr<World> small_world() {
  auto world = std::make_unique<World>();
  WorldBuilder builder(*world);
  const auto define = [&](std::string_view name, const Blueprint& like) {
    builder.prefabs().define(builder.prefabs().declare(name), like.overrides, like.children);
  };
  define("grass", entity(Layer{0}));
  define("wall", entity(Layer{2}, Solid{}));
  define("ghost", entity(Layer{4}, Watcher{}));
  define("stone", {});
  define("coin", entity(Mark{1}));
  Blueprint filled;
  filled.children = {coin, stone};
  filled.children.back().slot = 3;
  define("purse", filled);
  for (const PrefabId thing : {stone, wall, coin, grass}) builder.add(here, thing);
  builder.add(there, grass);
  EXPECT_THAT(builder.finish(), IsEmpty());
  return world;
}

Settings settings_with(const Lines& assignments) {
  std::vector<SettingsLayer> layers;
  layers.reserve(assignments.size());
  for (const std::string& text : assignments) layers.push_back(parse_assignment(text, "--set").value());
  Faults faults;
  Settings settings = combine_settings({}, layers, faults);
  EXPECT_EQ(faults.error_count(), 0);
  return settings;
}

void Sandbox::define(std::string name, std::function<void(System&)> body) {
  systems.push_back({std::move(name), std::move(body), fmt::format("file{}.cpp", systems.size())});
}

Result<> Sandbox::try_boot(const Lines& settings, std::optional<Time> virtual_start) {
  return Engine::boot({small_world(), settings_with(settings), systems, virtual_start})
      .map([this](std::unique_ptr<Engine> booted) { engine = std::move(booted); });
}

void Sandbox::boot(const Lines& settings) {
  if (const auto booted = try_boot(settings); !booted) throw std::runtime_error(booted.error().message);
}

void Sandbox::TearDown() {
  if (engine) {
    EXPECT_THAT(verify(world()), IsEmpty());
  }
  engine.reset();
  EXPECT_THAT(log.lines, IsEmpty());
}

std::string Sandbox::attempt(Commands commands) {
  const Result<> outcome = engine->execute(std::move(commands));
  return outcome ? "done" : outcome.error().message;
}

void Sandbox::must(Commands commands) { EXPECT_EQ(attempt(std::move(commands)), "done"); }

Entity Sandbox::spawn(const Blueprint& what, Place place) {
  Entity made;
  must(Script{[&](Transaction& transaction) {
    made = transaction.context().new_entity();
    return transaction.run(Spawn{what, place, made});
  }});
  return made;
}

Lines Sandbox::names_at(Position position) const {
  Lines names;
  for (const View thing : world().at(position)) names.push_back(world().prefabs()[thing.prefab()].name);
  return names;
}

}  // namespace tessera::test
