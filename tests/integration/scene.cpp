#include "tests/integration/scene.hpp"

#include "server/content/pack.hpp"
#include "server/engine/transaction.hpp"
#include "server/world/verify.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/movement/step.hpp"
#include "systems/net/picture.hpp"
#include "tests/support/temp_folder.hpp"

namespace tessera::test {

using ::testing::IsEmpty;
namespace client = classic::client;

class ModelLink final : public net::Link {
 public:
  explicit ModelLink(const bot::ItemTypes& item_types) : model(*classic::find_version(1098), item_types) {}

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

// What a client's own files would say.
bot::ItemTypes item_types_of(const Prefabs& prefabs) {
  bot::ItemTypes types(1000);
  for (PrefabId id; prefabs.contains(id); ++id.index) {
    const View type({}, id, prefabs);
    if (!type.has<Item>()) continue;
    const auto* layer = type.get<Layer>();
    types.at(type.get<Item>()->shown_as()) = {
        .exists = true,
        .layer = layer != nullptr ? static_cast<classic::Layer>(layer->order) : classic::Layer::loose,
        .has_count = type.has<Stackable>() || type.has<Vessel>(),
        .animated = type.has<Animated>()};
  }
  return types;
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

Scene::Scene(SceneSetup setup) : floors_(setup.floors) {
  const TempFolder folder;
  folder.write("pack.yaml", "name: scene");
  folder.write("prefabs/all.yaml", contents("tests/integration/prefabs.yaml"));
  folder.write("maps/scene.yaml", map_file(setup));
  // Nothing is gathered, so that what players watch arrives with no time passing.
  std::vector layers{parse_assignment("net.gather=0", "scene").value()};
  for (const std::string& setting : setup.settings)
    layers.push_back(parse_assignment(setting, setting).value());
  Pack pack = load_pack(folder.path(), layers);
  for (const Fault& fault : pack.faults.all()) {
    if (fault.is_error) throw std::runtime_error(fault.text());
  }

  Engine::Options options{std::move(pack.world), std::move(pack.settings)};
  options.systems.insert(options.systems.end(), setup.systems.begin(), setup.systems.end());
  options.virtual_start = Time(24h * 365 * 50);
  auto booted = Engine::boot(std::move(options));
  if (!booted) throw std::runtime_error(booted.error().message);
  engine_ = std::move(*booted);
  item_types_ = item_types_of(world().prefabs());
  wait(0ms);
}

Scene::~Scene() {
  expect_exact_pictures();
  EXPECT_THAT(verify(world()), IsEmpty());
  EXPECT_THAT(log_.lines, IsEmpty());
}

void Scene::expect_exact_pictures() {
  wait(1s);
  for (Seat& seat : seats_) {
    SCOPED_TRACE(seat.character.name);
    const auto old = seat.link;
    EXPECT_THAT(old->model.faults(), IsEmpty());
    if (!old->is_open) continue;
    connect(seat);
    EXPECT_THAT(seat.link->model.faults(), IsEmpty());
    EXPECT_EQ(old->model.picture(), seat.link->model.picture());
    EXPECT_TRUE(old->model.told().stats == seat.link->model.told().stats);
  }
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
  connect(seats_.emplace_back(Seat{{static_cast<std::int64_t>(index) + 1, name, group, position}}));
  return {*this, index};
}

void Scene::connect(Seat& seat) {
  seat.link = std::make_shared<ModelLink>(item_types_);
  input(net::Admitted{seat.link, classic::find_version(1098), seat.character});
}

void Scene::input(Event event) {
  engine_->dispatch(std::move(event));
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
