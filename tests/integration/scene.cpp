#include "tests/integration/scene.hpp"

#include "server/base/files.hpp"
#include "server/content/pack.hpp"
#include "server/engine/transaction.hpp"
#include "server/store/keeper.hpp"
#include "server/world/verify.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/weight.hpp"
#include "systems/items/windows.hpp"
#include "systems/movement/step.hpp"
#include "systems/net/pages.hpp"
#include "systems/net/screens.hpp"
#include "tools/bot/item_types.hpp"

namespace tessera::test {

using ::testing::IsEmpty;
namespace client = classic::client;

class ModelLink final : public net::Link {
 public:
  ModelLink(const classic::Version& version, const bot::ItemTypes& item_types) : model(version, item_types) {}

  std::size_t lane() const override { return 0; }
  std::string peer() const override { return "a test"; }
  void hang_up() override { is_open = false; }
  void deliver(classic::ByteView payload) override {
    if (payload.size() > classic::payload_size_max) model.add_fault("a frame is too long");
    model.apply(payload);
  }

  bot::Model model;
  bool is_open = true;
};

struct Scene::Seat {
  CharacterEntry character;
  const classic::Version* version;
  std::shared_ptr<ModelLink> link;
};

namespace {

constexpr Position origin{100, 100, 0};

std::string map_file(const SceneSetup& setup) {
  Legend legend = setup.legend;
  legend.try_emplace('#', "wall");
  legend.try_emplace('.', "[grass]");
  for (char letter = 'a'; letter <= 'z'; ++letter) legend.try_emplace(letter, "[grass]");
  std::string yaml = fmt::format("origin: [{}, {}]\nlegend:\n", origin.x, origin.y);
  for (const auto& [mark, entry] : legend) {
    yaml += fmt::format("  '{}': {}\n", mark, entry.starts_with('[') ? entry : "[grass, " + entry + "]");
  }
  yaml += "floors:\n";
  for (const auto& [z, rows] : setup.floors) {
    yaml += fmt::format("  {}:\n", z);
    for (const std::string& row : rows) yaml += fmt::format("    - '{}'\n", row);
  }
  return yaml;
}

}  // namespace

View Spot::item() const {
  View found;
  for (const View thing : tile()) {
    if (thing.has<Item>()) found = thing;
    if (thing.has<Item>() && !thing.has<Layer>()) break;
  }
  return found;
}

std::ostream& operator<<(std::ostream& out, const Spot& spot) {
  return out << spot.world->prefabs()[spot.item().prefab()].name << " at " << spot.position;
}

Scene::Scene(SceneSetup setup)
    : floors_(setup.floors),
      version_(&classic::nearest_version(setup.version)),
      is_otclient_(setup.otclient) {
  folder_.write("pack.yaml", "name: scene");
  for (const Path& file : find_files("tests/integration", {".yaml"})) {
    const std::string name = file.filename().string();
    if (name.starts_with("prefabs")) folder_.write("prefabs/" + name, contents(file.string()));
  }
  folder_.write("prefabs/more.yaml", setup.prefabs);
  if (!setup.store.empty()) setup.settings.push_back("server.store=" + setup.store);
  folder_.write("maps/scene.yaml", map_file(setup));
  for (const auto& [path, text] : setup.files) folder_.write(path, text);
  // Nothing is gathered, and no use or line has to wait, so that a story needs no time to pass.
  // Nor is anyone logged out if it does.
  std::vector layers{parse_assignment("net.gather=0", "scene").value(),
                     parse_assignment("flood.lines=0", "scene").value(),
                     parse_assignment("idling.warning=0s", "scene").value(),
                     parse_assignment("use.delay=0", "scene").value(),
                     parse_assignment("use.tool_delay=0", "scene").value()};
  for (const std::string& setting : setup.settings)
    layers.push_back(parse_assignment(setting, setting).value());
  Pack pack = load_pack(folder_.path(), layers);
  for (const Fault& fault : pack.faults.all()) {
    if (fault.is_error) throw std::runtime_error(fault.text());
  }

  settings_ = pack.settings;
  Engine::Options options = options_of(std::move(pack));
  options.systems.insert(options.systems.end(), setup.systems.begin(), setup.systems.end());
  options.virtual_start = Time(24h * 365 * 50) + setup.later;
  if (!setup.store.empty()) {
    auto opened = Keeper::open(*options.world, options.settings);
    if (!opened) throw std::runtime_error(opened.error().message);
    options.keeper = keeper_ = std::move(*opened);
  }
  auto booted = Engine::boot(std::move(options));
  if (!booted) throw std::runtime_error(booted.error().message);
  engine_ = std::move(*booted);
  screens_ = std::make_unique<net::Screens>(world(), settings_);
  wait(0ms);
}

Scene::~Scene() {
  expect_exact_pictures();
  EXPECT_THAT(verify(world()), IsEmpty());
  EXPECT_TRUE(!keeper_ || keeper_->close(now()));
  EXPECT_THAT(log_.lines, IsEmpty());
}

void Scene::reload(const std::map<std::string, std::string>& files) {
  for (const auto& [path, text] : files) {
    folder_.write(path, text);
    if (text.empty()) std::filesystem::remove(Path(folder_.path()) / path);
  }
  input(Reload{});
  screens_->picture.learn_prefabs();
  screens_->dialects.learn_prefabs();
}

void Scene::expect_exact_pictures() {
  wait(1s);
  expect_exact_windows();
  for (Seat& seat : seats_) {
    SCOPED_TRACE(seat.character.name);
    const auto old = seat.link;
    EXPECT_THAT(old->model.faults(), IsEmpty());
    if (!old->is_open || old->model.told().death) continue;
    connect(seat);
    EXPECT_THAT(seat.link->model.faults(), IsEmpty());
    EXPECT_EQ(old->model.picture(), seat.link->model.picture());
    EXPECT_TRUE(old->model.told().stats == seat.link->model.told().stats);
  }
}

void Scene::expect_exact_windows() {
  for (std::size_t index = 0; index < seats_.size(); ++index) {
    const Player player(*this, index);
    if (!player.is_connected() || player.model().told().death) continue;
    SCOPED_TRACE(seats_[index].character.name);
    const auto open = player.view().get_or<Windows>().open;
    EXPECT_EQ(player.model().windows().size(), open.size());
    if (open.empty()) continue;
    const std::string before = player.model().picture({.windows = true});
    const std::size_t described = player.model().told().whole_containers;
    for (const Window& window : open) player.send(client::ResendContainer{window.number});
    EXPECT_EQ(player.model().told().whole_containers, described + open.size());
    EXPECT_EQ(player.model().picture({.windows = true}), before);
  }
}

std::vector<std::string> Scene::list(const Place& place) const {
  std::vector<std::string> names;
  const auto add = [&](const View& item) {
    if (item.place() != place || item.has<Layer>()) return;
    const std::string& name = world().prefabs()[item.prefab()].name;
    names.push_back(count_of(item) > 1 ? fmt::format("{} {}", count_of(item), name) : name);
  };
  for (const View thing : world().at(place.position)) add(thing);
  for (const Entity held : world()[place.parent].children()) add(world()[held]);
  return names;
}

Entity Scene::spawn(std::string_view name, Place place, int count) {
  return spawn(count > 1 ? entity(prefab(name), Count{count}) : entity(prefab(name)), place);
}

Spot Scene::at(char mark) const {
  for (const auto& [z, rows] : floors_) {
    for (std::size_t y = 0; y < rows.size(); ++y) {
      const auto x = rows[y].find(mark);
      if (x != std::string::npos) return at(origin + Position{static_cast<int>(x), static_cast<int>(y), z});
    }
  }
  throw std::runtime_error(fmt::format("the scene has no '{}'", mark));
}

Player Scene::player(Position position, Group group) {
  const std::vector<std::string> names{"Ann", "Bob", "Cid"};
  const std::size_t index = seats_.size();
  const std::string name = index < names.size() ? names[index] : fmt::format("Player {}", index + 1);
  connect(seats_.emplace_back(Seat{{static_cast<std::int64_t>(index) + 1, name, group, position}, version_}));
  return {*this, index};
}

void Scene::connect(Seat& seat) {
  seat.link = std::make_shared<ModelLink>(*seat.version, bot::item_types_of(world(), *seat.version));
  seat.link->is_otclient = is_otclient_;
  input(net::Admitted{seat.link, seat.version, seat.character});
}

void Scene::input(Event event) {
  post(std::move(event));
  wait(0ms);
}

Result<> Scene::attempt(Commands commands) {
  Result<> outcome = engine_->execute(std::move(commands));
  wait(0ms);
  return outcome;
}

void Scene::run(Commands commands) {
  const Result<> outcome = attempt(std::move(commands));
  if (!outcome) ADD_FAILURE() << "refused: " << outcome.error().message;
}

namespace {

// A handle for a new entity can only be had inside a transaction.
struct SceneSpawn {
  static constexpr Traits traits{.sealed = true};
  Blueprint what;
  Place place;
  Entity* made = nullptr;

  Result<> run(Transaction& transaction) const {
    *made = transaction.context().new_entity();
    return transaction.run({Spawn{what, place, *made}});
  }
};
TESSERA_COMMAND(SceneSpawn)

}  // namespace

Entity Scene::spawn(Blueprint what, Place place) {
  Entity made;
  run({SceneSpawn{std::move(what), place, &made}});
  return made;
}

View Player::view() const { return scene_->world().find(Character{scene_->seats_.at(index_).character.id}); }
const bot::Model& Player::model() const { return scene_->seats_.at(index_).link->model; }
bool Player::is_connected() const { return scene_->seats_.at(index_).link->is_open; }
void Player::log_in() const { scene_->connect(scene_->seats_.at(index_)); }
void Player::disconnect() const { scene_->input(net::Disconnected{scene_->seats_.at(index_).link}); }

void Player::send(const classic::ClientMessage& message) const {
  scene_->input(net::Payload{scene_->seats_.at(index_).link, message});
}

void Player::step(Direction direction) const { send(client::Step{net::to_wire(direction)}); }

void Player::walk(Direction direction, int steps) const {
  for (int taken = 0; taken < steps; ++taken) {
    step(direction);
    scene_->wait(std::max(view().get_or<NextStep>().at, scene_->now()) - scene_->now());
  }
}

void Player::use(const Spot& spot) const {
  const std::uint16_t id = spot.item().get<Item>()->shown_as();
  const classic::Position at = net::to_wire(spot.position);
  send(client::Use{at, id, model().view().find_item(at, id).value()});
}

client::Pick Player::pick(Entity thing) const {
  const World& world = scene_->world();
  const net::Picture& picture = scene_->screens_->picture;
  const classic::Version& version = *scene_->seats_.at(index_).version;
  const net::Dialect& dialect = scene_->screens_->dialects.of(version);
  const View shown = world[thing];
  const std::uint16_t id =
      shown.has<Creature>() ? client::any_creature : dialect.item(picture.item(shown), shown).id;
  const Place place = shown.place();
  for (const Window& window : view().get_or<Windows>().open) {
    const std::vector<Entity> items = net::page_of(world, picture, window).value().items;
    const auto found = std::ranges::find(items, thing);
    const auto index = static_cast<std::uint8_t>(found - items.begin());
    if (found != items.end()) return {client::in_window(window.number, index), id, index};
  }
  if (place.parent == view().handle()) return {client::in_slot(place.slot), id};
  if (!place.is_tile()) throw std::runtime_error("that is in no window of this player's: open its container");
  const Tile tile = world.at(place.position);
  const std::size_t position = picture.stack_position(version, view(), tile, tile.index_of(thing).value());
  return {net::to_wire(place.position), id, static_cast<std::uint8_t>(position)};
}

void Player::use(Entity item) const {
  const client::Pick picked = pick(item);
  std::uint8_t window = 0;
  while (model().windows().contains(window)) ++window;
  send(client::Use{picked.position, picked.item_id, picked.stack_position, window});
}

void Player::use_with(Entity tool, Entity on) const { send(client::UseWith{pick(tool), pick(on)}); }
void Player::rotate(Entity item) const { send(client::Rotate{pick(item)}); }

void Player::move(Entity thing, const Place& to, std::optional<int> count) const {
  if (to.is_tile()) return drag(thing, net::to_wire(to.position), count);
  if (to.kind == Place::Kind::slot) return drag(thing, client::in_slot(to.slot), count);
  constexpr std::uint8_t empty_place = 200;
  drag(thing, client::in_window(window_on(to.parent).value(), empty_place), count);
}

void Player::drop_on(Entity item, Entity under, std::optional<int> count) const {
  drag(item, pick(under).position, count);
}

void Player::drag(Entity thing, classic::Position to, std::optional<int> count) const {
  send(client::Move{pick(thing), to,
                    static_cast<std::uint8_t>(count.value_or(count_of(scene_->world()[thing])))});
}

std::optional<std::uint8_t> Player::window_on(Entity container) const {
  for (const Window& window : view().get_or<Windows>().open) {
    if (window.shows == inside(container)) return window.number;
  }
  return std::nullopt;
}

Entity Player::wear(std::string_view name, Gear gear, int count) const {
  return scene_->spawn(name, slot(gear), count);
}
Place Player::slot(Gear gear) const { return in_slot(view(), slot_for(gear)); }

Result<> Player::give(std::string_view name, int count) const {
  const PrefabId prefab = scene_->prefab(name);
  return scene_->attempt({Give{view(), count > 1 ? entity(prefab, Count{count}) : entity(prefab)}});
}

void Player::look(Position position) const { send(client::Look{net::to_wire(position)}); }

void Player::say(const std::string& text, classic::SpeechMode mode) const {
  send(client::Say{.mode = mode, .text = text});
}

std::string Player::last_message() const {
  return model().told().texts.empty() ? "" : model().told().texts.back().text;
}

std::vector<std::string> Player::heard() const {
  std::vector<std::string> lines;
  for (const auto& line : model().told().speech) lines.push_back(line.speaker + ": " + line.text);
  return lines;
}

}  // namespace tessera::test
