// A Scene with native players. Each keeps a strict model of what it was told; when the table ends, every
// model must have no fault, and equal a fresh description.
//
//   Table game({.floors = {{7, {"aL"}}}, .legend = {{'L', "lever"}}});
//   Native& ann = game.native('a');
//   *ann.ask()->mutable_use()->mutable_item() = top_of(game.at('L'));
#pragma once

#include <deque>

#include "server/prelude.hpp"
#include "systems/net/native/ids.hpp"
#include "systems/net/native/link.hpp"
#include "tests/integration/scene.hpp"
#include "tools/bot/native/model.hpp"

namespace tessera::test {

namespace v1 = native::v1;
using Lines = std::vector<std::string>;
using Told = v1::Update;

v1::Position on_wire(Position at);
v1::Target by_id(Entity thing);
v1::Target top_of(Position at);

class NativeLink final : public net::Link {
 public:
  explicit NativeLink(std::shared_ptr<bot::NativeModel> model) : model(std::move(model)) {}

  std::size_t lane() const override { return 0; }
  std::string peer() const override { return "a test"; }
  void hang_up() override { is_open = false; }
  void deliver(classic::ByteView message) override;

  std::shared_ptr<bot::NativeModel> model;
  std::string everything;  // that has been delivered
  bool is_open = true;
  bool is_deaf = false;  // what is delivered is lost
};

class Table;

class Native {
 public:
  // A request that is sent when this goes out of scope. No time passes.
  class Draft {
   public:
    explicit Draft(Native& sender) : sender_(sender) {}
    Draft(const Draft&) = delete;
    ~Draft() { sender_.send(request_); }
    v1::Request* operator->() { return &request_; }

   private:
    Native& sender_;
    v1::Request request_;
  };

  Native(Table& table, CharacterEntry character) : character(std::move(character)), table_(table) {}

  const CharacterEntry character;
  std::shared_ptr<NativeLink> link;

  View view() const;
  operator Entity() const { return view(); }
  Position position() const { return view().place().position; }
  std::uint64_t id() const { return native::id_of(view().handle()); }
  const bot::NativeModel& model() const { return *link->model; }
  const Told& latest(Told::KindCase kind) const { return model().latest(kind); }
  std::string last_notice() const { return latest(Told::kNotice).notice().text(); }
  // Null if it is not known.
  const v1::Creature* sees(Entity creature) const { return model().map().creature(native::id_of(creature)); }
  // The looks that it has been told of there, from the bottom.
  std::vector<int> looks_at(Position at) const;

  // With a new connection and a new model.
  void log_in();
  void disconnect() const;
  // With a new connection, and the same model.
  void resume(std::optional<std::string> token = {}, std::optional<std::uint64_t> received = {});

  void send(const v1::Request& request);
  Draft ask() { return Draft(*this); }
  // It waits until the player has rested from each step.
  void walk(Direction direction, int steps = 1);
  void use(const v1::Target& item, const std::optional<v1::Target>& on = {});
  void move(Entity thing, const Place& to, int count = 0);
  void say(const std::string& text, v1::Voice voice = v1::VOICE_SAY);
  Entity wear(std::string_view prefab, Gear gear, int count = 1) const;

 private:
  Table& table_;
};

// Made before the scene, which shows it its settings.
struct SettingsInForce {
  const Settings* settings = nullptr;
  SceneSetup watch(SceneSetup setup);
};

class Table : private SettingsInForce, public Scene {
 public:
  explicit Table(SceneSetup setup) : Scene(watch(std::move(setup))) {}
  ~Table();

  // Logs in a new character there. The first is Nat, then Ned, Nia, and from there on Native 4 and so on.
  Native& native(char mark, Group group = Group::player) { return native(at(mark).position, group); }
  Native& native(Position position, Group group = Group::player);

  void input(Event event);
  void expect_exact(const Native& player) const;
  void expect_all_exact() const;

 private:
  std::deque<Native> natives_;
};

}  // namespace tessera::test
