// A Sandbox whose world is saved in a real file, and can be stopped, crashed and started again.
#pragma once

#include <sqlite3.h>

#include "server/store/keeper.hpp"
#include "server/store/portrait.hpp"
#include "server/store/verify.hpp"
#include "tests/support/temp_folder.hpp"
#include "tests/unit/core/sandbox.hpp"

namespace tessera::test {

struct Everything {
  bool flag = false;
  double real = 0;
  std::string text;
  Duration length{};
  Position offset;
  PrefabId kind;
  std::optional<Time> time;
  std::vector<Entity> friends;
};
TESSERA_ATTRIBUTE(Everything, flag, real, text, length, offset, kind, time, friends)

struct Mood {
  static constexpr Traits traits{.saved = false};
};
TESSERA_ATTRIBUTE(Mood)

struct Pulse {
  static constexpr Traits traits{.coalesced = true};
  int rate = 0;
};
TESSERA_ATTRIBUTE(Pulse, rate)

struct Catalogue {
  static constexpr Traits traits{.identifies = true};
  int number = 0;
};
TESSERA_ATTRIBUTE(Catalogue, number)

struct Tock {};
TESSERA_EVENT(Tock)

struct Poured {
  static constexpr Traits traits{.audited = true};
  Entity source;
  Entity target;
};
TESSERA_EVENT(Poured, source, target)

inline constexpr Position corner{17, 10, 7};

// small_world, with a purse and a marked stone at `corner`.
inline std::unique_ptr<World> furnished_world(const std::function<void(WorldBuilder&)>& edit) {
  auto world = std::make_unique<World>();
  const auto plain = small_world();
  WorldBuilder builder(*world);
  for (PrefabId id{1}; plain->prefabs().contains(id); ++id.index) {
    const Prefab& prefab = plain->prefabs()[id];
    builder.prefabs().define(builder.prefabs().declare(prefab.name), prefab.attributes, prefab.children);
  }
  for (const PrefabId thing : {stone, wall, coin, grass}) builder.add(here, thing);
  builder.add(there, grass);
  builder.add(corner, grass);
  edit(builder);
  builder.finish();
  return world;
}

inline void furnish(WorldBuilder& builder) {
  builder.add(corner, purse);
  builder.add(corner, entity(stone, Mark{7}));
}

class Store : public Sandbox {
 protected:
  Store() {
    define("ear", [this](System& system) {
      system.observe<Ping>(
          [this](const Ping& ping, const Sight&) { heard.push_back(std::to_string(ping.number)); });
      system.observe<Note>([this](const Note& note, const Sight&) { heard.push_back(note.text); });
      system.observe<Refused>([this](const Refused& no, const Sight&) { heard.push_back(no.reason); });
      system.observe<Paused>([this](const Paused&, const Sight&) { heard.emplace_back("paused"); });
      system.observe<Resumed>([this](const Resumed&, const Sight&) { heard.emplace_back("resumed"); });
    });
  }

  Result<> try_start() {
    const Time now = engine ? engine->now() + 1h : dawn;
    engine.reset();
    keeper.reset();
    Lines all = settings;
    all.push_back("server.store=" + file);
    Engine::Options options{furnished_world(map), settings_with(all), systems, now};
    auto opened = Keeper::open(*options.world, options.settings);
    if (!opened) return tl::unexpected(opened.error());
    options.keeper = keeper = *opened;
    engine = Engine::boot(std::move(options)).value();
    return {};
  }
  // With no stop before it, this is a crash.
  void start() {
    if (const auto started = try_start(); !started) throw std::runtime_error(started.error().message);
  }
  void stop() { EXPECT_TRUE(keeper->close(engine->now())); }
  void restart() {
    stop();
    start();
  }

  Entity fetch(const std::string& key) {
    engine->dispatch(Fetch{key, Tock{}});
    engine->advance(0ms);
    return world().find(Shelf{key});
  }
  Portrait portrait() const { return portray(world(), engine->timers(), engine->now()); }
  Entity top(Position position) const { return world().at(position)[1]; }
  std::string verdict(const std::string& path) const {
    const auto census = store::Ledger::open_to_read(path).and_then(
        [](store::Ledger ledger) { return store::verify(ledger, store::Depth::history); });
    return census ? "sound" : census.error().message;
  }
  void run_sql(const std::string& sql) const {
    sqlite3* connection = nullptr;
    sqlite3_open(file.c_str(), &connection);
    EXPECT_EQ(sqlite3_exec(connection, sql.c_str(), nullptr, nullptr, nullptr), SQLITE_OK)
        << sqlite3_errmsg(connection);
    sqlite3_close(connection);
  }
  std::int64_t count(const std::string& what) const {
    return store::Ledger::open_to_read(file)
        ->tables()
        .database.integer("SELECT count(*) FROM " + what)
        .value();
  }
  void TearDown() override {
    Sandbox::TearDown();
    keeper.reset();
  }

  TempFolder folder;
  std::string file = folder / "world.db";
  Lines settings;
  std::function<void(WorldBuilder&)> map = furnish;
  std::shared_ptr<Keeper> keeper;
};

}  // namespace tessera::test
