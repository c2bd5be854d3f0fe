// Reads the layout from what the pack's map has put on the tiles.
#include "server/world/groups.hpp"
#include "server/world/map_links.hpp"
#include "systems/editor/layout.hpp"
#include "systems/maps/pieces.hpp"

namespace tessera::editor {
namespace {

bool involves_others(const Blueprint& mapped, const Prefabs& prefabs) {
  return mapped.overrides.get<AsListed>() != nullptr || !prefabs[mapped.prefab].children.empty();
}

}  // namespace

// A part does not know its group, nor a thing who names it, so all of those are read at once.
Layout::Layout(const World& world) : world_(world) {
  learn_prefabs();
  std::vector<Position> tiles = world.touched_tiles();
  std::erase_if(tiles, [&](Position at) {
    return std::ranges::none_of(world.as_mapped(at),
                                [&](const Blueprint& mapped) { return involves_others(mapped, prefabs()); });
  });
  for (const Position at : tiles) load(at);
  link_groups(tiles);
  std::vector<Key> roots;
  for (const auto& [key, thing] : things_) {
    const Prefab& prefab = prefabs()[thing.own.prefab];
    if (prefab.has_labels || !prefab.parts.empty() || !prefab.children.empty()) roots.push_back(key);
  }
  std::ranges::stable_sort(roots, {}, [&](Key key) {
    std::size_t groups = 0;
    for (const Thing* each = find(key); each->group; each = find(each->group)) ++groups;
    return std::pair(groups, depth_of(*find(key)));
  });
  for (const Key root : roots) find_given(root);
  for (const Position position : tiles) {
    for (Thing& thing : base_.at(position)) thing = things_.at(thing.key);
  }
}

void Layout::load(Position position) {
  if (!base_.try_emplace(position).second) return;
  const std::vector<Blueprint> mapped = world_.as_mapped(position);
  for (std::size_t ordinal = 0; ordinal < mapped.size(); ++ordinal) {
    const Blueprint& each = mapped[ordinal];
    const auto place = static_cast<std::int64_t>(ordinal);
    // Loose things lie the newest first.
    const std::int64_t order = world_.view(each).has<Layer>() ? place : std::int64_t{stack_max} - place;
    const auto* named = each.overrides.get<MapKey>();
    const std::string path = fmt::format("{} {}", position, ordinal);
    origins_[Entity::label(named != nullptr ? named->key : path)] =
        Entity::mapped(position, static_cast<std::uint16_t>(ordinal));
    load_thing(each, {.at = position, .order = order}, path);
  }
  for (const Thing* thing : at(position)) base_.at(position).push_back(*thing);
}

void Layout::load_thing(const Blueprint& mapped, Thing thing, const std::string& path) {
  const View view = world_.view(mapped);
  thing.key = Entity::label(view.get_or(MapKey{path}).key);
  thing.slot = mapped.slot;
  thing.own = form_of(view, prefabs());
  thing.given = {mapped.prefab};
  thing.beneath = view.get_or<Flooring>().beneath;
  const MapLinks links = view.get_or<MapLinks>();
  remap(thing.own.overrides, [&](Entity handle) {
    const auto link = std::ranges::find(links.all, handle, &MapLink::to);
    return link != links.all.end() ? Entity::label(link->key) : Key();
  });
  put(thing);
  const auto contents = contents_of(mapped, prefabs());
  for (std::int64_t index = 0; const Blueprint* content : contents) {
    load_thing(*content, {.at = thing.at, .holder = thing.key, .order = std::ssize(contents) - index},
               fmt::format("{} {}", path, index));
    ++index;
  }
}

void Layout::link_groups(const std::vector<Position>& tiles) {
  std::map<Entity, Key> keys;
  for (const auto& [key, origin] : origins_) keys[origin] = key;
  for (const Position position : tiles) {
    for (std::uint16_t ordinal = 0; const Blueprint& mapped : world_.as_mapped(position)) {
      const Key group = keys.at(Entity::mapped(position, ordinal++));
      for (const Member& member : world_.view(mapped).get_or<Assembly>().parts) {
        if (!keys.contains(member.thing)) continue;
        Thing part = things_.at(keys.at(member.thing));
        part.group = group;
        put(std::move(part));
      }
    }
  }
}

// Tells what its prefab gave it and its members from what the map states.
void Layout::find_given(Key root) {
  if (find(root)->maker) return;
  auto fresh = instantiate(find(root)->own.prefab, find(root)->at);
  if (!fresh) return;
  const std::vector<const Thing*> old = match(*find(root), *fresh);
  std::map<Key, Key> keys;
  for (std::size_t index = 0; index < old.size(); ++index)
    keys[(*fresh)[index].key] = old[index] != nullptr ? old[index]->key : Key();
  for (Thing& made : *fresh) {
    rekey(made, keys);
    if (!made.key) continue;
    Thing thing = things_.at(made.key);
    thing.given.overrides = made.given.overrides;
    if (head_of(made.given.prefab) != head_of(thing.own.prefab)) thing.given.prefab = made.given.prefab;
    thing.maker = made.maker;
    thing.listed = made.listed;
    if (thing.holder && made.maker) thing.group = made.group;
    put(std::move(thing));
  }
}

}  // namespace tessera::editor
