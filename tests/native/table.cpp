#include "tests/native/table.hpp"

#include "systems/movement/step.hpp"
#include "systems/net/native/afresh.hpp"

namespace tessera::test {

v1::Position on_wire(Position at) {
  v1::Position position;
  position.set_x(at.x);
  position.set_y(at.y);
  position.set_z(at.z);
  return position;
}

v1::Target by_id(Entity thing) {
  v1::Target target;
  target.set_id(native::id_of(thing));
  return target;
}

v1::Target top_of(Position at) {
  v1::Target target;
  *target.mutable_tile() = on_wire(at);
  return target;
}

void NativeLink::deliver(classic::ByteView message) {
  if (!is_open) model->add_fault("a message follows the hang-up");
  if (is_deaf) return;
  everything.append(message.begin(), message.end());
  model->apply(message);
}

View Native::view() const { return table_.world().find(Character{character.id}); }

std::vector<int> Native::looks_at(Position at) const {
  const std::vector<v1::Item> stack = model().map().stack({at.x, at.y, at.z});
  std::vector<int> looks;
  looks.reserve(stack.size());
  for (const v1::Item& item : stack)
    looks.push_back(static_cast<int>(model().map().type(item.type())->look()));
  return looks;
}

void Native::log_in() {
  if (link) {
    EXPECT_THAT(model().faults(), testing::IsEmpty());
  }
  link = std::make_shared<NativeLink>(std::make_shared<bot::NativeModel>());
  table_.input(net::NativeAdmitted{link, character});
}

void Native::disconnect() const { table_.input(net::Disconnected{link}); }

void Native::resume(std::optional<std::string> token, std::optional<std::uint64_t> received) {
  link = std::make_shared<NativeLink>(link->model);
  table_.input(net::NativeResuming{link, token.value_or(model().resume_token()),
                                   received.value_or(model().received())});
}

void Native::send(const v1::Request& request) {
  table_.input(net::NativePayload{link, std::make_shared<const v1::Request>(request)});
}

void Native::walk(Direction direction, int steps) {
  for (int taken = 0; taken < steps; ++taken) {
    ask()->mutable_walk()->add_steps(static_cast<v1::Direction>(direction));
    table_.wait(std::max(view().get_or<NextStep>().at, table_.now()) - table_.now());
  }
}

void Native::use(const v1::Target& item, const std::optional<v1::Target>& on) {
  Draft request = ask();
  *request->mutable_use()->mutable_item() = item;
  if (on) *request->mutable_use()->mutable_on() = *on;
}

void Native::move(Entity thing, const Place& to, int count) {
  Draft request = ask();
  v1::Move* move = request->mutable_move();
  *move->mutable_thing() = by_id(thing);
  move->set_count(count);
  if (to.is_tile()) *move->mutable_tile() = on_wire(to.position);
  if (to.kind == Place::Kind::slot) move->set_slot(static_cast<v1::Slot>(to.slot));
  if (to.kind == Place::Kind::list) move->set_container(native::id_of(to.parent));
}

void Native::say(const std::string& text, v1::Voice voice) {
  Draft request = ask();
  request->mutable_say()->set_text(text);
  request->mutable_say()->set_voice(voice);
}

Entity Native::wear(std::string_view prefab, Gear gear, int count) const {
  return table_.spawn(prefab, in_slot(view(), slot_for(gear)), count);
}

SceneSetup SettingsInForce::watch(SceneSetup setup) {
  setup.systems.push_back({"table", [this](System& system) { settings = &system.all_settings(); }});
  return setup;
}

Table::~Table() {
  wait(1s);
  expect_all_exact();
}

Native& Table::native(Position position, Group group) {
  constexpr std::int64_t first_id = 101;  // after the scene's own
  const Lines names{"Nat", "Ned", "Nia"};
  const std::size_t index = natives_.size();
  const std::string name = index < names.size() ? names[index] : fmt::format("Native {}", index + 1);
  Native& player = natives_.emplace_back(
      *this, CharacterEntry{first_id + static_cast<std::int64_t>(index), name, group, position});
  player.log_in();
  return player;
}

void Table::input(Event event) {
  post(std::move(event));
  wait(0ms);
}

void Table::expect_exact(const Native& player) const {
  SCOPED_TRACE(player.character.name);
  EXPECT_THAT(player.model().faults(), testing::IsEmpty());
  if (!player.link->is_open || player.link->is_deaf) return;
  ASSERT_TRUE(player.view().place().is_tile());
  bot::NativeModel fresh;
  fresh.apply(native::describe_afresh(world(), *settings, player));
  EXPECT_THAT(fresh.faults(), testing::IsEmpty());
  EXPECT_EQ(player.model().picture(), fresh.picture());
}

void Table::expect_all_exact() const {
  for (const Native& player : natives_) expect_exact(player);
}

}  // namespace tessera::test
