// The calls that only look: what the pack has, what is in view, and where things are.
#include "server/prelude.hpp"
#include "server/reference/prose.hpp"
#include "server/world/groups.hpp"
#include "server/world/storage.hpp"
#include "systems/editor/calls/describing.hpp"
#include "systems/items/item.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::editor {
namespace {

constexpr std::size_t listed_max = 200;
constexpr std::size_t outlined_of_a_prefab_max = 30;
constexpr int outline_side_max = 256;

Value shape_of(const Shape& shape) {
  static constexpr std::array kinds{"boolean", "integer",  "real",   "text",     "choice", "duration",
                                    "time",    "entity",   "prefab", "position", "place",  "blueprint",
                                    "event",   "optional", "list",   "map",      "record"};
  Value parts = Value::list();
  for (const Shape& part : shape.parts) parts.push(shape_of(part));
  return object({{"kind", Value::of_text(kinds.at(static_cast<std::size_t>(shape.kind)))},
                 {"name", write_value(shape.name)},
                 {"least", write_value(shape.least)},
                 {"most", write_value(shape.most)},
                 {"choices", write_value(shape.choices)},
                 {"parts", std::move(parts)}});
}

Result<Value> greet(Job& job) {
  const Types& types = job.world.prefabs().types();
  Value attributes = Value::list();
  for (const std::string& name : types.names(Role::attribute)) {
    const Type& type = *types.find(Role::attribute, name);
    // A script's comments are in its file, which this thread must not wait for.
    const reference::Prose prose = type.is_declared ? reference::Prose() : reference::prose_of(type);
    Value help = Value::map();
    for (const auto& [field, words] : prose.fields) put_item(help, field, write_value(words.text));
    attributes.push(object({{"name", write_value(name)},
                            {"shape", shape_of(types.shape(type))},
                            {"is_sealed", write_value(type.traits.sealed)},
                            {"help", write_value(prose.text)},
                            {"field_help", std::move(help)}}));
  }
  return object({{"caller", write_value(job.seat.caller)},
                 {"pack", write_value(job.shared.latest->name)},
                 {"is_otbm", write_value(job.shared.latest->otbm.has_value())},
                 {"attributes", std::move(attributes)},
                 {"status", job.workshop.status(job)}});
}

// "lamp" is in a prefab's name, a thing's name or an attribute's. "light: 207" is in that attribute's fields.
class Query {
 public:
  Query(std::string_view text, const Prefabs& prefabs) : prefabs_(prefabs), words_(lower_case(trim(text))) {
    const std::size_t colon = words_.find(':');
    attribute_ = prefabs.types().find(Role::attribute, trim(std::string_view(words_).substr(0, colon)));
    has_value_ = attribute_ != nullptr && colon != std::string::npos;
    if (has_value_) words_ = trim(words_.substr(colon + 1));
  }

  bool matches(const View& thing) const {
    const Attribute* own = attribute_ != nullptr ? thing.find(*attribute_) : nullptr;
    if (has_value_) return own != nullptr && (words_.empty() || is_in(own->write(&prefabs_)));
    return own != nullptr || is_in(prefabs_[thing.prefab()].name) ||
           (thing.has<Name>() && is_in(thing.get<Name>()->text));
  }
  // The lower, the better.
  int rank(const View& kind) const {
    const std::string prefab = lower_case(prefabs_[kind.prefab()].name),
                      name = lower_case(kind.get_or<Name>().text);
    return words_.empty() || prefab == words_ ? 0 : name == words_ ? 1 : is_in(prefab) || is_in(name) ? 2 : 3;
  }

 private:
  bool is_in(const std::string& text) const { return lower_case(text).find(words_) != std::string::npos; }
  bool is_in(const Value& value) const {
    if (value.kind == Value::Kind::text) return is_in(value.text);
    if (value.items.empty()) return value.to_string() == words_;
    return std::ranges::any_of(value.items, [&](const Value& item) { return is_in(item); });
  }

  const Prefabs& prefabs_;
  std::string words_;
  const Type* attribute_ = nullptr;
  bool has_value_ = false;
};

Result<Value> list_prefabs(Describer& describer, Job& job) {
  const Prefabs& prefabs = job.world.prefabs();
  const Query query(job.call.get_or<std::string>("query", {}), prefabs);
  const auto kind = job.call.get_or<std::string>("kind", {});
  std::vector<std::pair<int, PrefabId>> found;
  for (PrefabId id{1}; prefabs.contains(id); ++id.index) {
    const View each = job.world.view(id);
    const std::string_view own_kind = prefabs[id].parts.empty() ? kind_of(each) : "group";
    if (prefabs[id].is_missing || (!kind.empty() && own_kind != kind) || !query.matches(each)) continue;
    // What an author seldom places by hand comes last.
    const bool is_minor = own_kind == "other" || own_kind == "border" ||
                          (each.has<Item>() && !each.has<Name>()) || job.workshop.layout.head_of(id) != id;
    found.emplace_back(query.rank(each) + (is_minor && query.rank(each) > 0 ? 4 : int{is_minor}), id);
  }
  std::ranges::sort(found);
  const std::size_t from = std::min(job.call.get_or<std::size_t>("from", 0), found.size());
  Value list = Value::list();
  for (const auto& [rank, id] : std::span(found).subspan(from, std::min(listed_max, found.size() - from)))
    list.push(describer.summary(job.world.view(id)));
  return object({{"prefabs", std::move(list)}, {"count", write_value(found.size())}});
}

int remoteness(Position one, Position other) { return distance(one, other) + 8 * std::abs(one.z - other.z); }

// From the nearest sector on, so a common thing costs little to find.
Result<Value> search(Describer& describer, Job& job) {
  const Storage& storage = Storage::of(job.world);
  const Query query(job.call.get<std::string>("query"), job.world.prefabs());
  const Position near = job.call.position("near");
  std::vector<bool> is_wanted(job.world.prefabs().size());
  for (PrefabId id; job.world.prefabs().contains(id); ++id.index)
    is_wanted[id.index] = query.matches(job.world.view(id));
  std::vector<std::pair<int, Entity>> found;
  for (const Record& record : storage.records()) {
    const auto at = record.alive ? job.world.position_of(record.self) : std::nullopt;
    if (at &&
        (record.overrides.empty() ? is_wanted[record.prefab.index] : query.matches(job.world[record.self])))
      found.emplace_back(remoteness(*at, near), record.self);
  }
  std::vector<std::pair<int, std::uint32_t>> sectors;
  storage.map().for_each_sector([&](std::uint32_t key, const TileMap::Sector&) {
    sectors.emplace_back(
        remoteness(TileMap::position_of(key, TileMap::sector_tiles / 2 + TileMap::sector_side / 2), near),
        key);
  });
  std::ranges::sort(sectors);
  const std::size_t enough = found.size() + 4 * listed_max;
  for (auto next = sectors.begin(); next != sectors.end() && found.size() < enough; ++next) {
    const TileMap::Sector& sector = storage.map().sector(next->second);
    const auto is_it = [&](Cell cell) { return !cell.is_record() && is_wanted[cell.prefab().index]; };
    for (std::size_t tile = std::ranges::any_of(sector.cells, is_it) ? 0 : TileMap::sector_tiles;
         tile < TileMap::sector_tiles; ++tile) {
      const Position at = TileMap::position_of(next->second, tile);
      for (std::uint16_t ordinal = 0; const Cell cell : sector.originals(tile)) {
        if (is_it(cell)) found.emplace_back(remoteness(at, near), Entity::mapped(at, ordinal));
        ++ordinal;
      }
    }
  }
  std::ranges::sort(found);
  Value things = Value::list();
  for (const auto& [remote, thing] : std::span(found).first(std::min(found.size(), listed_max)))
    things.push(describer.summary(job.world[thing]));
  return object({{"things", std::move(things)}, {"has_more", write_value(found.size() > listed_max)}});
}

// By prefab. The parts of a group that is in view are under that.
Result<Value> outline(Describer& describer, Job& job) {
  const Position from = job.call.position("from"), to = job.call.position("to");
  if (distance(from, to) > outline_side_max)
    return fail("An outline has at most {} tiles a side.", outline_side_max);
  std::map<PrefabId, std::vector<Entity>> things;
  std::set<Entity> parts;
  for (Position at = from; at.y <= to.y; ++at.y) {
    for (at.x = from.x; at.x <= to.x; ++at.x) {
      for (const View thing : job.world.at(at)) {
        things[thing.prefab()].push_back(thing);
        for (const Member& part :
             thing.has<Assembly>() ? thing.get<Assembly>()->parts : std::span<const Member>())
          parts.insert(part.thing);
      }
    }
  }
  Value groups = Value::list();
  for (auto& [prefab, all] : things) {
    std::erase_if(all, [&](Entity thing) { return parts.contains(thing); });
    Value first = Value::list();
    for (const Entity thing : std::span(all).first(std::min(all.size(), outlined_of_a_prefab_max)))
      first.push(describer.summary(job.world[thing]));
    if (!all.empty()) groups.push(object({{"count", write_value(all.size())}, {"things", std::move(first)}}));
  }
  return groups;
}

// From the top, as a click would find them.
Result<Value> list_tile(Describer& describer, Job& job) {
  std::vector<View> things;
  for (const View thing : job.world.at(job.call.position("at"))) things.push_back(thing);
  const auto loose = std::ranges::find_if_not(things, [](const View& thing) { return thing.has<Layer>(); });
  std::reverse(things.begin(), loose);
  std::rotate(things.begin(), loose, things.end());
  std::ranges::stable_sort(things, {}, [](const View& thing) {
    const std::string_view kind = kind_of(thing);
    return kind == "creature" ? 0 : kind == "zone" || kind == "other" ? 2 : 1;
  });
  Value list = Value::list();
  for (const View& thing : std::span(things).first(std::min(things.size(), listed_max)))
    list.push(describer.summary(thing));
  return list;
}

}  // namespace
}  // namespace tessera::editor

TESSERA_SYSTEM(editor_browsing) {
  using namespace editor;
  const auto describer = std::ref(Describer::of(system));
  add_call(system, "hello", greet);
  add_call(system, "prefabs", std::bind_front(list_prefabs, describer));
  add_call(system, "search", std::bind_front(search, describer));
  add_call(system, "outline", std::bind_front(outline, describer));
  add_call(system, "tile", std::bind_front(list_tile, describer));
}
