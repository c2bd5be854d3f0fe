// A small world with all the real systems, on a virtual clock.
//
//   auto game = Scene{{"#L#", ".a."}, {{'L', "lever"}}};
//   auto ann = game.player('a');
//   ann.use(game.at('L'));
//   EXPECT_THAT(game.at('L'), IsPrefab("pulled lever"));
//
// Players act through the classic codec, and each keeps a strict model of what it was told. When the
// scene ends, every model must equal a fresh description, and the world's caches their recomputation.
#pragma once

#include <gmock/gmock.h>

#include <map>

#include "protocol/classic/client_messages.hpp"
#include "server/engine/engine.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/wearing.hpp"
#include "systems/movement/direction.hpp"
#include "tests/support/log_capture.hpp"
#include "tests/support/temp_folder.hpp"
#include "tools/bot/model.hpp"

namespace tessera::net {
class Screens;
}

namespace tessera::test {

using Rows = std::vector<std::string>;

// '.' and the small letters are grass, '#' is a wall, and a space is no tile. A legend's entry is YAML:
// a blueprint that is put on grass, or a whole tile as a list. The prefabs are in prefabs*.yaml.
using Legend = std::map<char, std::string>;

struct SceneSetup {
  std::map<int, Rows> floors;  // each starts at x 100, y 100
  Legend legend;
  std::vector<std::string> settings;      // KEY=VALUE; here the delays between uses start at 0
  std::vector<SystemDefinition> systems;  // beside the real ones
  std::uint16_t version = 1098;           // of the clients
  // With a file, the world is saved there, and a later scene on that file is a restart.
  std::string store;
  Duration later{};                          // than other scenes start
  std::string prefabs;                       // more of them, as YAML
  std::map<std::string, std::string> files;  // of the pack, by path, such as "systems/bell.lua"
  bool otclient = false;                     // the clients pass for it
};

// A place of the scene, which shows what is there whenever it is asked.
struct Spot {
  const World* world = nullptr;
  Position position;

  operator Position() const { return position; }
  Tile tile() const { return world->at(position); }
  // The item that a look would pick, were no creature there.
  View item() const;
};
std::ostream& operator<<(std::ostream& out, const Spot& spot);

MATCHER_P(IsPrefab, name, "") { return arg.world->prefabs()[arg.item().prefab()].name == name; }

class Scene;
class ModelLink;

class Player {
 public:
  Player(Scene& scene, std::size_t index) : scene_(&scene), index_(index) {}

  operator Entity() const { return view(); }
  View view() const;
  Position position() const { return view().place().position; }
  const bot::Model& model() const;
  const bot::Told& told() const { return model().told(); }
  const bot::Society& society() const { return model().society(); }
  // As clients name this player.
  std::uint32_t wire_id() const { return told().accepted.value().player_id; }
  bool is_connected() const;

  // Each lets no time pass, but for `walk`, which waits until the player has rested from each step.
  void send(const classic::ClientMessage& message) const;
  void step(Direction direction) const;
  void walk(Direction direction, int steps = 1) const;
  void use(const Spot& spot) const;
  void look(Position position) const;
  void say(const std::string& text, classic::SpeechMode mode = classic::SpeechMode::say) const;
  void disconnect() const;
  // With a new connection; it takes over if the old one is still there.
  void log_in() const;

  // These name things as a client does: on the map, in a slot, or in a window that is open.
  classic::client::Pick pick(Entity thing) const;
  void use(Entity item) const;
  void use_with(Entity tool, Entity on) const;
  void rotate(Entity item) const;
  // Drags an item, or pushes a creature.
  void move(Entity thing, const Place& to, std::optional<int> count = {}) const;
  void drop_on(Entity item, Entity under, std::optional<int> count = {}) const;
  std::optional<std::uint8_t> window_on(Entity container) const;

  Place slot(Gear gear) const;
  // Makes an item there, with no questions asked.
  Entity wear(std::string_view prefab, Gear gear, int count = 1) const;
  Result<> give(std::string_view prefab, int count = 1) const;

  std::string last_message() const;
  // As "Ann: hello", oldest first.
  std::vector<std::string> heard() const;

 private:
  void drag(Entity thing, classic::Position to, std::optional<int> count) const;

  Scene* scene_;
  std::size_t index_;
};

class Scene {
 public:
  Scene(Rows rows, Legend legend = {}) : Scene(SceneSetup{{{7, std::move(rows)}}, std::move(legend)}) {}
  explicit Scene(SceneSetup setup);
  ~Scene();

  // Where that character stands in the rows.
  Spot at(char mark) const;
  Spot at(Position position) const { return {&world(), position}; }

  // Logs in a new character there. The first is Ann, then Bob, Cid, and from there on Player 4 and so on.
  Player player(char mark, Group group = Group::player) { return player(at(mark).position, group); }
  Player player(Position position, Group group = Group::player);

  // For the players who come from now on.
  void use_version(const classic::Version& version) { version_ = &version; }

  const World& world() const { return engine_->world(); }
  const Timers& timers() const { return engine_->timers(); }
  Time now() const { return engine_->now(); }
  PrefabId prefab(std::string_view name) const { return world().prefabs().find(name).value(); }
  void post(Event input) { engine_->post(std::move(input)); }
  void wait(Duration length) { engine_->advance(length); }
  // Writes these files of the pack, removes those that are empty, and reloads it.
  void reload(const std::map<std::string, std::string>& files = {});
  // They must not be refused.
  void run(Commands commands);
  Result<> attempt(Commands commands);
  Entity spawn(Blueprint what, Place place);
  Entity spawn(std::string_view prefab, Place place, int count = 1);
  // The prefabs of the loose items there, the newest first: "bag", "5 coin".
  std::vector<std::string> list(const Place& place) const;

  // Logs everybody in again, and expects the same pictures.
  void expect_exact_pictures();
  // Has each open window described again, and expects no difference.
  void expect_exact_windows();
  // The warnings and errors logged since this was last called. The scene expects none to be left.
  std::vector<std::string> take_warnings() { return std::exchange(log_.lines, {}); }

 private:
  friend class Player;
  struct Seat;

  void connect(Seat& seat);
  void input(Event event);

  LogCapture log_;
  TempFolder folder_;
  std::map<int, Rows> floors_;
  const classic::Version* version_;
  bool is_otclient_ = false;
  Settings settings_;
  std::shared_ptr<Keeper> keeper_;
  std::unique_ptr<Engine> engine_;
  std::unique_ptr<net::Screens> screens_;  // of its own, to point with
  std::vector<Seat> seats_;
};

}  // namespace tessera::test

namespace tessera {
inline std::ostream& operator<<(std::ostream& out, Position at) { return out << fmt::format("{}", at); }
}  // namespace tessera
