#include "server/world/builder.hpp"

#include <map>

#include "server/world/map_links.hpp"
#include "server/world/plan.hpp"
#include "server/world/references.hpp"
#include "server/world/storage.hpp"

namespace tessera {
namespace {

static_assert(stack_max * TileMap::sector_tiles < 1 << 24, "a slot's start has 24 bits");

struct Entry {
  Cell cell;  // a record's index here is that of a blueprint
  std::uint16_t tile;
  std::int16_t rank;
};

bool needs_record(const Prefab& prefab) {
  const auto is_findable = [](const Attribute& attribute) { return attribute.type()->traits.findable; };
  return !prefab.children.empty() || (prefab.flags & type_of<Watcher>().flag) != 0 ||
         std::ranges::any_of(prefab.attributes, is_findable);
}

// Gives a MapKey to each thing that another names, and MapLinks to that other.
void link(std::vector<Plan::Thing>& things, const Prefabs& prefabs) {
  std::map<Entity, std::pair<Plan::Thing*, std::string>> keys;
  std::map<std::string, int> counts;
  Position tile;
  for (Plan::Thing& thing : things) {
    if (!thing.holder) tile = thing.place.position;
    if (!thing.handle) continue;
    const std::string kind = fmt::format("{} {}", tile, prefabs[thing.own.prefab].name);
    keys[thing.handle] = {&thing, fmt::format("{} {}", kind, counts[kind]++)};
  }
  for (Plan::Thing& thing : things) {
    std::set<Entity> named;
    for (const Attribute& own : thing.own.overrides)
      for_each_handle(own, prefabs, [&](Entity handle) { named.insert(handle); });
    MapLinks links;
    for (const Entity handle : named) {
      const auto found = keys.find(handle);
      if (found == keys.end()) continue;
      const auto& [target, key] = found->second;
      target->own.overrides.set(MapKey{key});
      links.all.push_back({handle, key});
    }
    if (!links.all.empty()) thing.own.overrides.set(std::move(links));
  }
}

}  // namespace

struct WorldBuilder::Pending {
  explicit Pending(const Prefabs& prefabs) : plan(prefabs) {}

  Plan plan;                                            // of the things with labels or parts
  std::map<std::uint32_t, std::size_t> planned;         // from the index of a blueprint to that in the plan
  std::map<std::uint32_t, std::vector<Entry>> sectors;  // ordered, so that handles do not depend on a hash
  std::vector<Blueprint> blueprints;
  std::vector<std::int16_t> prefab_ranks;
  std::vector<bool> prefab_needs_record;
  std::vector<std::string> left_out;

  // Maps list their tiles area by area, so the last sector is usually the next.
  std::uint32_t last_key = 0;
  std::vector<Entry>* last = nullptr;

  std::vector<Entry>& entries(Position position) {
    const std::uint32_t key = TileMap::sector_key(position);
    if (last == nullptr || key != last_key) last = &sectors[last_key = key];
    return *last;
  }

  void add(Position position, Cell cell) {
    entries(position).push_back({cell, static_cast<std::uint16_t>(TileMap::tile_index(position)), 0});
  }

  void add(Position position, Blueprint thing) {
    add(position, Cell::of_record(static_cast<std::uint32_t>(blueprints.size())));
    blueprints.push_back(std::move(thing));
  }

  View view(Cell cell, const Prefabs& prefabs) const {
    return cell.is_record() ? View(blueprints[cell.record()], prefabs) : View({}, cell.prefab(), prefabs);
  }

  Entry* find(const Spot& spot, const Prefabs& prefabs) {
    if (!spot.at.is_valid()) return nullptr;
    for (std::size_t seen = 0; Entry & entry : entries(spot.at)) {
      if (entry.tile == TileMap::tile_index(spot.at) && view(entry.cell, prefabs).prefab() == spot.prefab &&
          seen++ == spot.nth)
        return &entry;
    }
    return nullptr;
  }

  // Its index in the plan, which it joins if need be.
  Result<std::size_t> plan_of(Entry& entry, Position at) {
    if (!entry.cell.is_record()) {
      blueprints.emplace_back(entry.cell.prefab());
      entry.cell = Cell::of_record(static_cast<std::uint32_t>(blueprints.size() - 1));
    }
    const auto [index, is_new] = planned.try_emplace(entry.cell.record(), plan.things().size());
    const Result<> added = is_new ? plan.add(blueprints[entry.cell.record()], at) : Result<>();
    return added.map([index = index->second] { return index; });
  }
};

WorldBuilder::WorldBuilder(World& world)
    : world_(world), storage_(*world.storage_), pending_(std::make_unique<Pending>(world.prefabs())) {}

WorldBuilder::~WorldBuilder() = default;

Prefabs& WorldBuilder::prefabs() { return storage_.prefabs_; }

void WorldBuilder::set(Attribute attribute) {
  storage_.set_override(storage_.root().record(), *attribute.type(), attribute);
}

bool WorldBuilder::add(Position position, PrefabId prefab) {
  if (!position.is_valid()) return false;
  if (const Prefab& kind = prefabs()[prefab];
      kind.has_labels || !kind.parts.empty() || !kind.children.empty())
    return add(position, Blueprint(prefab));
  pending_->add(position, Cell::of(prefabs().contains(prefab) ? prefab : PrefabId{}));
  return true;
}

bool WorldBuilder::add(Position position, Blueprint thing) {
  return add(position, std::move(thing), {}).has_value();
}

Result<> WorldBuilder::add(Position position, Blueprint thing, const Prepare& prepare) {
  if (!position.is_valid()) return fail("That is off the map.");
  if (!prefabs().contains(thing.prefab)) thing.prefab = {};
  if (!Plan::is_needed(thing, prefabs())) {
    if (prepare) prepare(position, thing, false);
    if (thing.overrides.empty() && thing.children.empty()) {
      pending_->add(position, Cell::of(thing.prefab));
    } else {
      pending_->add(position, std::move(thing));
    }
    return {};
  }
  std::vector<Plan::Thing>& things = pending_->plan.things();
  const std::size_t first = things.size();
  if (auto added = pending_->plan.add(thing, position); !added) return added;
  for (std::size_t index = first; index < things.size(); ++index) {
    Plan::Thing& each = things[index];
    if (each.holder) continue;
    if (prepare) prepare(each.place.position, each.own, index != first);
    pending_->planned[static_cast<std::uint32_t>(pending_->blueprints.size())] = index;
    pending_->add(each.place.position, each.own);
  }
  return {};
}

PrefabId WorldBuilder::prefab_in(Position position, Layer layer) {
  PrefabId found;
  if (!position.is_valid()) return found;
  for (const Entry& entry : pending_->entries(position)) {
    if (entry.tile != TileMap::tile_index(position)) continue;
    if (const View thing = pending_->view(entry.cell, prefabs()); stack_rank(thing) == layer.order)
      found = thing.prefab();
  }
  return found;
}

std::size_t WorldBuilder::erase_layer(Position position, Layer layer) {
  if (!position.is_valid()) return 0;
  return std::erase_if(pending_->entries(position), [&](const Entry& entry) {
    return entry.tile == TileMap::tile_index(position) &&
           stack_rank(pending_->view(entry.cell, prefabs())) == layer.order;
  });
}

bool WorldBuilder::erase(const Spot& spot) {
  const Entry* entry = pending_->find(spot, prefabs());
  return entry != nullptr &&
         std::erase_if(pending_->entries(spot.at), [&](const Entry& each) { return &each == entry; }) > 0;
}

Result<bool> WorldBuilder::amend(const Spot& spot, const std::function<void(Blueprint&)>& change) {
  Entry* entry = pending_->find(spot, prefabs());
  if (entry == nullptr) return false;
  return pending_->plan_of(*entry, spot.at).and_then([&](std::size_t index) {
    Blueprint& thing = pending_->blueprints[entry->cell.record()] = pending_->plan.things()[index].own;
    change(thing);
    return pending_->plan.amend(index, thing).map([] { return true; });
  });
}

bool WorldBuilder::label(const Spot& spot, Entity label, std::optional<Spot> content) {
  Entry* entry = pending_->find(spot, prefabs());
  const auto top = entry != nullptr ? pending_->plan_of(*entry, spot.at) : fail("It is not there.");
  if (!top) return false;
  const std::vector<Plan::Thing>& things = pending_->plan.things();
  std::size_t index = *top, seen = 0;
  for (std::set<std::size_t> holders{index}; content && seen <= content->nth;) {
    if (++index == things.size()) return false;
    if (!holders.contains(things[index].holder.value_or(index)) || things[index].is_dropped) continue;
    holders.insert(index);
    if (things[index].own.prefab == content->prefab) ++seen;
  }
  pending_->plan.label(index, label);
  return true;
}

std::vector<std::string> WorldBuilder::finish() {
  for (PrefabId id; prefabs().contains(id); ++id.index) {
    pending_->prefab_ranks.push_back(static_cast<std::int16_t>(stack_rank({{}, id, prefabs()})));
    pending_->prefab_needs_record.push_back(needs_record(prefabs()[id]));
  }
  while (!pending_->sectors.empty()) {
    build_sector(pending_->sectors.begin()->first);
    pending_->sectors.erase(pending_->sectors.begin());
  }
  build_planned();
  return std::exchange(pending_, std::make_unique<Pending>(prefabs()))->left_out;
}

void WorldBuilder::build_sector(std::uint32_t key) {
  std::vector<Entry>& entries = pending_->sectors[key];
  const auto blueprint_of = [&](Cell cell) -> const Blueprint& {
    return pending_->blueprints[cell.record()];
  };
  for (Entry& entry : entries) {
    entry.rank = entry.cell.is_record()
                     ? static_cast<std::int16_t>(stack_rank(world_.view(blueprint_of(entry.cell))))
                     : pending_->prefab_ranks[entry.cell.prefab().index];
  }
  const auto order = [](const Entry& entry) { return entry.tile << 16 | entry.rank; };
  if (!std::ranges::is_sorted(entries, {}, order)) std::ranges::stable_sort(entries, {}, order);

  TileMap::Sector& sector = storage_.map_.sector(key);
  sector.cells.reserve(entries.size());
  std::vector<std::pair<Entity, Cell>> with_records;
  auto next = entries.begin();
  for (std::size_t tile = 0; tile < TileMap::sector_tiles; ++tile) {
    const Position position = TileMap::position_of(key, tile);
    const auto end =
        std::find_if(next, entries.end(), [&](const Entry& entry) { return entry.tile != tile; });
    std::reverse(std::find_if(next, end, [](const Entry& entry) { return entry.rank == loose_rank; }), end);
    if (std::cmp_greater(end - next, stack_max)) {
      pending_->left_out.push_back(fmt::format("{} has more than {} things", position, stack_max));
    }
    Flags flags = 0;
    for (std::uint16_t ordinal = 0; next != end && ordinal < stack_max; ++next, ++ordinal) {
      const PrefabId prefab = next->cell.is_record() ? blueprint_of(next->cell).prefab : next->cell.prefab();
      sector.cells.push_back(Cell::of(prefab));
      flags |= prefabs()[prefab].flags;
      if (next->cell.is_record() || pending_->prefab_needs_record[prefab.index]) {
        with_records.emplace_back(Entity::mapped(position, ordinal), next->cell);
      }
    }
    next = end;
    sector.set_flags(tile, flags);
    sector.slots[tile + 1].start = static_cast<std::uint32_t>(sector.cells.size());
  }
  for (const auto& [handle, cell] : with_records) {
    if (cell.is_record() && pending_->planned.contains(cell.record())) {
      pending_->plan.things()[pending_->planned.at(cell.record())].handle = handle;
      continue;
    }
    const Blueprint bare(cell.is_record() ? PrefabId{} : cell.prefab());
    const Blueprint& thing = cell.is_record() ? blueprint_of(cell) : bare;
    give_record(handle, thing);
    add_children(handle, thing, 1);
  }
}

// Last of all, since only now is each handle known.
void WorldBuilder::build_planned() {
  std::vector<Plan::Thing>& things = pending_->plan.things();
  for (Plan::Thing& thing : things) {
    if (thing.holder && things[*thing.holder].handle && !thing.is_dropped) thing.handle = storage_.reserve();
  }
  pending_->plan.bind();
  link(things, prefabs());
  for (const Plan::Thing& thing : things) {
    if (thing.handle && !thing.holder) give_record(thing.handle, thing.own);
    if (thing.holder && thing.handle && world_[thing.place.parent])
      add_child(thing.handle, thing.own, thing.place.parent, 1);
  }
  // World::as_mapped gives each with its contents and its handles, and without its parts.
  for (auto thing = things.rbegin(); thing != things.rend(); ++thing) {
    if (!thing->handle) continue;
    thing->own.overrides.set(AsListed{});
    if (thing->holder) {
      things[*thing->holder].own.children.push_back(std::move(thing->own));
    } else {
      storage_.originals_[thing->handle] = std::move(thing->own);
    }
  }
}

void WorldBuilder::give_record(Entity handle, const Blueprint& thing) {
  const std::uint32_t index = storage_.index_of(handle);
  Record& record = storage_.records_[index];
  record.overrides = thing.overrides;
  storage_.originals_[handle] = thing;
  storage_.refresh_flags(record);
  storage_.refresh_tile(handle.origin());
  storage_.findables_.insert(world_[handle], prefabs());
  if (world_[handle].has<Watcher>()) storage_.watchers_.insert({handle, handle.origin()});
}

void WorldBuilder::add_children(Entity parent, const Blueprint& thing, std::size_t depth) {
  const auto contents = contents_of(thing, prefabs());
  for (auto child = contents.rbegin(); child != contents.rend(); ++child) {
    const Entity handle = storage_.reserve();
    if (add_child(handle, **child, parent, depth)) add_children(handle, **child, depth + 1);
  }
}

bool WorldBuilder::add_child(Entity handle, const Blueprint& child, Entity parent, std::size_t depth) {
  const bool slot_is_taken = child.slot && world_.slot(parent, *child.slot);
  if (depth > nesting_max || slot_is_taken) {
    pending_->left_out.push_back(fmt::format(
        "{} has {}", world_.position_of(parent).value_or(Position{}),
        slot_is_taken ? "two things in one slot" : fmt::format("things nested over {} deep", nesting_max)));
    storage_.release(handle);
    return false;
  }
  Change birth{.kind = Change::Kind::spawn,
               .entity = handle,
               .to = child.slot ? in_slot(parent, *child.slot) : inside(parent),
               .prefab = child.prefab,
               .overrides = child.overrides};
  storage_.apply(birth);
  return true;
}

}  // namespace tessera
