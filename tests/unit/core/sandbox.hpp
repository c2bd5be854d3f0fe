// A small world with made-up attributes and events, and an engine that runs a test's own systems on it.
#pragma once

#include <gmock/gmock.h>

#include "server/content/core_settings.hpp"
#include "server/engine/engine.hpp"
#include "server/engine/transaction.hpp"
#include "server/world/builder.hpp"
#include "server/world/verify.hpp"
#include "tests/support/log_capture.hpp"

namespace tessera::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Lines = std::vector<std::string>;

struct Solid {
  static constexpr Traits traits{.indexed = true};
};
TESSERA_ATTRIBUTE(Solid)

struct Mark {
  int value = 0;
};
TESSERA_ATTRIBUTE(Mark, value)

struct Serial {
  static constexpr Traits traits{.findable = true};
  int number = 0;
};
TESSERA_ATTRIBUTE(Serial, number)

struct Ping {
  Entity target;
  int number = 0;
};
TESSERA_EVENT(Ping, target, number)

struct Note {
  std::string text;
};
TESSERA_EVENT(Note, text)

struct Poke {
  Entity actor;
  Entity target;
  int force = 0;
};
TESSERA_REQUEST(Poke, actor, target, force)

// A command that is whatever its test says.
struct Script {
  std::function<Result<>(Transaction&)> body;
  Result<> run(Transaction& transaction) const { return body(transaction); }
};
TESSERA_COMMAND(Script)

// grass: layer 0. wall: layer 2, solid. ghost: layer 4, a watcher. The others are loose.
// A coin has Mark{1}; a purse comes with a coin in its list and a stone in slot 3.
inline constexpr PrefabId grass{1}, wall{2}, ghost{3}, stone{4}, coin{5}, purse{6};

// `here` has grass, a wall, a coin and a stone, in that order. `there` has grass. `beyond` has no tile.
inline constexpr Position here{15, 10, 7}, there{16, 10, 7}, beyond{500, 500, 3};

inline constexpr Time dawn{1'000'000s};

std::unique_ptr<World> small_world();
// From assignments such as "server.seed=5".
Settings settings_with(const Lines& assignments);

class Sandbox : public testing::Test {
 protected:
  void define(std::string name, std::function<void(System&)> body);
  Result<> try_boot(const Lines& settings = {}, std::optional<Time> virtual_start = dawn);
  void boot(const Lines& settings = {});
  // Every test leaves a sound world, and has taken the errors that it expected.
  void TearDown() override;

  const World& world() const { return engine->world(); }
  // The reason for a refusal, or "done".
  std::string attempt(Commands commands);
  void must(Commands commands);
  Entity spawn(const Blueprint& what, Place place);
  Lines names_at(Position position) const;
  Lines take_errors() { return std::exchange(log.lines, {}); }

  LogCapture log;
  Lines heard;  // what the test's systems have to tell
  std::vector<SystemDefinition> systems;
  std::unique_ptr<Engine> engine;
};

}  // namespace tessera::test
