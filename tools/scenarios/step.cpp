#include "tools/scenarios/step.hpp"

#include "server/base/text.hpp"
#include "server/content/prefab_files.hpp"
#include "server/reflect/shape.hpp"
#include "systems/authoring/scenario_label.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/weight.hpp"
#include "systems/maps/places.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::scenarios {
namespace {

using Kind = Subject::Kind;

constexpr int count_max = 1'000'000;
constexpr int made_max = 1000;  // piles or single things, from one entry
// How far from a player or a mark a thing is found by its prefab alone.
constexpr int search_range = 16;

// What a click on the tile would pick, were no creature there.
View top_item(const Tile& tile) {
  View found;
  for (const View thing : tile) {
    if (!thing.has<Item>()) continue;
    found = thing;
    if (!thing.has<Layer>()) break;
  }
  return found ? found : tile[0];
}

bool is_position(const Value& name) { return name.is_list() || parse_position(name.text).has_value(); }

void name_entities(Value& value, const Step& step) {
  if (value.kind == Value::Kind::entity) {
    value.kind = Value::Kind::text;
    value.text = step.describe(step.world()[value.entity]);
  }
  for (Value& item : value.items) name_entities(item, step);
}

void resolve(Value& value, const Shape& shape, Step& step) {
  if (value.is_null()) return;
  const auto replace = [](Value& name, Value meaning) {
    meaning.key = name.key;
    meaning.line = name.line;
    name = std::move(meaning);
  };
  switch (shape.kind) {
    case Shape::Kind::entity: return replace(value, Value::of_entity(step.thing(value)));
    case Shape::Kind::place:
      if (const auto in = std::ranges::find(value.items, "in", &Value::key);
          in != value.items.end() && value.find("prefab") == nullptr) {
        return replace(*in, Value::of_entity(step.thing(*in)));
      }
      [[fallthrough]];
    case Shape::Kind::position: return replace(value, to_value(step.tile(value), nullptr));
    case Shape::Kind::event: {
      // A name alone, or a map of it to the fields.
      const bool has_fields = value.is_map() && value.items.size() == 1;
      const Type* type =
          step.world().prefabs().types().find_event(has_fields ? value.items[0].key : value.text);
      if (type != nullptr) step.refuse_if_sealed(value, *type);
      if (type != nullptr && has_fields) value.items[0] = step.resolved(value.items[0], *type);
      return;
    }
    case Shape::Kind::optional: return resolve(value, shape.parts.at(0), step);
    case Shape::Kind::list:
      if (!value.is_list()) return resolve(value, shape.parts.at(0), step);
      [[fallthrough]];
    case Shape::Kind::map:
      for (Value& item : value.items) resolve(item, shape.parts.back(), step);
      return;
    case Shape::Kind::record:
      if (!value.is_map() && !shape.parts.empty()) return resolve(value, shape.parts.front(), step);
      for (Value& field : value.items) {
        if (const auto index = shape.index_of(field.key)) resolve(field, shape.parts.at(*index), step);
      }
      return;
    default: return;
  }
}

}  // namespace

std::vector<Entity> contents_of(const World& world, Entity holder) {
  if (world[holder].has<Character>()) return carried_by(world, holder);
  std::vector<Entity> found{holder};
  for (std::size_t next = 0; next < found.size(); ++next) {
    const auto children = world[found[next]].children();
    found.insert(found.end(), children.begin(), children.end());
  }
  found.erase(found.begin());
  return found;
}

Step::Step(const Value& written, const Stage& stage, const World& world, Game* game, Faults& faults)
    : written(written),
      stage(stage),
      reading(faults, stage.scenario.file, &world.prefabs()),
      world_(world),
      game_(game),
      faults_(faults),
      errors_before_(faults.error_count()) {}

const Value* Step::required(std::string_view key, std::string_view example) {
  const Value* found = option(key);
  if (found == nullptr) reading.error(written, fmt::format("\"{}\" is missing, as in {}.", key, example));
  return found;
}

std::optional<std::size_t> Step::find_player(std::string_view name) const {
  const std::vector<Value>& all = stage.scenario.players.items;
  const auto found = std::ranges::find(all, lower_case(name), [](auto& one) { return lower_case(one.key); });
  return found != all.end() ? std::optional<std::size_t>(found - all.begin()) : std::nullopt;
}

std::size_t Step::player(const Value& name) {
  if (const auto found = find_player(name.text)) return *found;
  std::vector<std::string> known;
  known.reserve(stage.scenario.players.items.size());
  for (const Value& one : stage.scenario.players.items) known.push_back(one.key);
  reading.error(name, fmt::format("{} is no player.{}", show(name), did_you_mean(name.text, known)));
  return 0;
}

std::size_t Step::actor() {
  if (const Value* by = option("by")) return player(*by);
  if (stage.scenario.players.items.empty()) reading.error(written, "the scenario has no player to do this.");
  return 0;
}

std::optional<Position> Step::mark(const Value& name) {
  const auto found = stage.marks.find(name.text);
  if (found == stage.marks.end()) {
    if (!is_position(name)) return std::nullopt;
    Position position;
    reading.read(name, position);
    return position;
  }
  if (found->second.size() > 1) {
    reading.error(name, fmt::format("\"{}\" is on the map {} times. Mark the tile with a letter of its own.",
                                    name.text, found->second.size()));
  }
  return found->second.front();
}

Subject Step::subject(const Value& name) {
  // A mark is tried first, since its letter case counts and a player's does not.
  if (const auto position = mark(name)) return {Kind::tile, top_item(world_.at(*position)), position};
  if (const auto index = find_player(name.text)) {
    const Entity character = game_ != nullptr ? game_->character_of(game_->players.at(*index)) : Entity();
    return {Kind::player, character, world_.position_of(character), *index};
  }
  if (name.text == "world") return {Kind::world, world_.root()};
  if (stage.labels.contains(lower_case(name.text))) {
    const Entity labelled = game_ != nullptr ? world_.find(ScenarioLabel{lower_case(name.text)}) : Entity();
    return {Kind::thing, labelled, world_.position_of(labelled)};
  }
  const std::vector<Waypoint> waypoints = world_.root().get_or<Waypoints>().all;
  for (const auto& [known, position] : waypoints) {
    if (!known.empty() && lower_case(known) == lower_case(name.text))
      return {Kind::tile, top_item(world_.at(position)), position};
  }
  if (name.is_map() || (!name.text.empty() && world_.prefabs().find(name.text))) return search(name);

  std::vector<std::string> known{"world"};
  for (const Value& one : stage.scenario.players.items) known.push_back(one.key);
  for (const auto& [mark, positions] : stage.marks) known.push_back(mark);
  for (const Waypoint& waypoint : waypoints) known.push_back(waypoint.name);
  known.insert(known.end(), stage.labels.begin(), stage.labels.end());
  const std::string near = did_you_mean(name.text, known);
  reading.error(name, fmt::format("{} is no player, mark or prefab.{}", show(name),
                                  near.empty() ? world_.prefabs().suggest(name.text) : near));
  return {};
}

// What the actor carries comes first, then the rest by its distance, and then its depot.
std::vector<Entity> Step::all_things() {
  std::vector<Position> tiles = world_.touched_tiles(), centres;
  for (const auto& [mark, positions] : stage.marks) {
    std::vector<Position>& list = stage.scenario.map.is_null() ? centres : tiles;
    list.insert(list.end(), positions.begin(), positions.end());
  }
  for (const Player& one : game_->players) {
    if (const auto at = world_.position_of(game_->character_of(one))) centres.push_back(*at);
  }
  for (const Position centre : centres) {
    for (int z = 0; z <= Position::z_max; ++z) {
      for (int y = centre.y - search_range; y <= centre.y + search_range; ++y) {
        for (int x = centre.x - search_range; x <= centre.x + search_range; ++x) {
          if (!world_.at({x, y, z}).empty()) tiles.push_back({x, y, z});
        }
      }
    }
  }

  const View seeker = game_->players.empty() ? View() : game_->character_of(game_->players.at(actor()));
  const Position from = seeker.place().position;
  std::ranges::sort(tiles, {},
                    [&](Position at) { return std::tuple(std::abs(at.z - from.z), distance(at, from), at); });
  tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
  std::vector<Entity> things = contents_of(world_, seeker);
  for (const Position at : tiles) {
    for (const View thing : world_.at(at)) {
      things.push_back(thing);
      std::ranges::copy(contents_of(world_, thing), std::back_inserter(things));
    }
  }
  for (const Entity part : seeker.children()) {
    if (world_[part].place().slot <= last_slot) continue;
    things.push_back(part);
    std::ranges::copy(contents_of(world_, part), std::back_inserter(things));
  }
  return things;
}

Subject Step::search(const Value& name) {
  static constexpr std::array<std::string_view, 2> where{"at", "in"};
  const Pattern wanted = pattern(name, where);
  const Value *at = name.find("at"), *in = name.find("in");
  const auto position = at != nullptr ? std::optional(tile(*at)) : std::nullopt;
  const Entity holder = in != nullptr ? thing(*in) : Entity();
  if (!can_act()) return {};

  std::vector<Entity> candidates;
  if (holder) {
    candidates = contents_of(world_, holder);
  } else if (position) {
    for (const View there : world_.at(*position)) candidates.push_back(there);
  } else {
    candidates = all_things();
  }
  for (const Entity candidate : candidates) {
    const View found = world_[candidate];
    if (matches(found, wanted) && wanted.count.value_or(count_of(found)) == count_of(found))
      return {Kind::thing, candidate, world_.position_of(candidate)};
  }
  reading.error(name,
                fmt::format("there is no {}{}.", show(name), holder || position ? "" : " anywhere near"));
  return {};
}

Entity Step::thing(const Value& name) {
  const Subject found = subject(name);
  if (!can_act() || found.entity) return found.entity;
  if (found.kind == Kind::player) {
    reading.error(name, name.text + " is logged out, and no longer in memory.");
  } else if (found.kind == Kind::thing) {
    reading.error(name, fmt::format("{} is gone, or not made yet.", show(name)));
  } else {
    reading.error(name, fmt::format("there is nothing at {}.", show(name)));
  }
  return {};
}

Entity Step::creature(const Value& name) {
  const Subject found = subject(name);
  if (!can_act()) return {};
  const bool is_tile = found.kind == Kind::tile;
  const View creature = is_tile ? world_.at(found.position.value()).find<Creature>() : world_[thing(name)];
  if (can_act() && !creature.has<Creature>()) {
    reading.error(name, is_tile ? fmt::format("there is no creature at {}.", show(name))
                                : fmt::format("{} is no creature.", show(name)));
  }
  return creature;
}

Position Step::tile(const Value& name) {
  const Subject found = subject(name);
  if (!found.position && (can_act() || found.kind == Kind::world))
    reading.error(name, fmt::format("{} is on no tile.", show(name)));
  return found.position.value_or(Position{});
}

Pattern Step::pattern(const Value& value, std::span<const std::string_view> skipped) {
  Pattern found;
  const auto read_count = [&](const Value& number) {
    found.count = static_cast<int>(reading.integer(number, 0, count_max).value_or(0));
  };
  if (!value.is_map() || value.items.empty()) {
    Value name = value, number = value;
    const std::size_t space = value.text.find(' ');
    number.text = value.text.substr(0, space);
    if (space != std::string::npos && parse_integer(number.text) && !world_.prefabs().find(value.text)) {
      read_count(number);
      name.text = trim(value.text.substr(space));
    }
    if (name.is_null()) reading.wrong(name, "no prefab.");
    reading.read(name, found.prefab);
    return found;
  }
  for (const Value& entry : value.items) {
    if (entry.key == "prefab") {
      reading.read(entry, found.prefab);
    } else if (entry.key == "count") {
      read_count(entry);
    } else if (std::ranges::count(skipped, entry.key) == 0 && attribute(entry, {})) {
      found.attributes.push_back(entry);
    }
  }
  return found;
}

bool Step::matches(const View& thing, const Pattern& pattern) {
  return thing && (!pattern.prefab || thing.prefab() == pattern.prefab) &&
         std::ranges::all_of(pattern.attributes, [&](const Value& entry) { return has(thing, entry); });
}

std::vector<Blueprint> Step::blueprints(const Value& value) {
  std::vector<Blueprint> all;
  for (Value item : Reading::items(value)) {
    if (item.is_map()) {
      for (Value& entry : item.items) {
        const Type* type = world_.prefabs().types().find(Role::attribute, entry.key);
        if (type != nullptr) entry = resolved(entry, *type);
      }
      keep_labels(item);
      all.push_back(read_blueprint(item, reading));
      continue;
    }
    const Pattern wanted = pattern(item);
    const int pile =
        View({}, wanted.prefab, world_.prefabs()).has<Stackable>() ? decltype(Count::number)::most : 1;
    if (wanted.count.value_or(1) > made_max * pile) {
      reading.wrong(item, fmt::format("over the limit of {} piles or single things.", made_max));
      continue;
    }
    for (int left = wanted.count.value_or(1); left > 0; left -= pile) {
      const bool is_pile = wanted.count && pile > 1;
      all.push_back(is_pile ? entity(wanted.prefab, Count{std::min(left, pile)}) : entity(wanted.prefab));
    }
  }
  return all;
}

std::optional<Attribute> Step::attribute(const Value& entry, const View& thing) {
  const Type* type = world_.prefabs().types().find(Role::attribute, entry.key);
  Attributes present;
  if (type == nullptr) return read_attribute(entry, present, reading);
  if (const Attribute* own = thing.find(*type)) present.set(*own);
  const std::string word = lower_case(entry.text);
  return read_attribute(word == "true" || word == "false" ? entry : resolved(entry, *type), present, reading);
}

// Reading what is wanted over what is there changes nothing if the fields that it names agree.
bool Step::has(const View& thing, const Value& entry) {
  const auto wanted = attribute(entry, thing);
  if (!wanted) return false;
  const Attribute* found = thing.find(*wanted->type());
  if (found == nullptr || !wanted->has_value()) return (found != nullptr) == wanted->has_value();
  return found->write(&world_.prefabs()) == wanted->write(&world_.prefabs());
}

void Step::refuse_if_sealed(const Value& name, const Type& type) {
  if (type.traits.sealed) reading.error(name, fmt::format("only the server itself makes \"{}\".", type.name));
}

Value Step::resolved(Value fields, const Type& type) {
  resolve(fields, world_.prefabs().types().shape(type), *this);
  return fields;
}

std::string Step::describe(const View& thing) const {
  if (!thing) return "nothing";
  if (thing.has<Character>()) return thing.get_or<Name>().text;
  if (thing.handle() == world_.root().handle()) return "world";
  const std::string name = thing.prefab() ? world_.prefabs()[thing.prefab()].name : "a thing with no prefab";
  return count_of(thing) > 1 ? fmt::format("{} {}", count_of(thing), name) : name;
}

std::string Step::describe(Position position) const {
  std::string numbers = show(to_value(position, nullptr));
  for (const auto& [mark, positions] : stage.marks) {
    if (positions == std::vector{position}) return fmt::format("{} {}", mark, numbers);
  }
  return numbers;
}

std::string Step::describe(const Attribute& attribute) const {
  Value fields = attribute.write(&world_.prefabs());
  name_entities(fields, *this);
  return fmt::format("{}: {}", attribute.type()->name, fields.items.empty() ? "true" : show(fields));
}

}  // namespace tessera::scenarios
