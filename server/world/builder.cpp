#include "server/world/builder.hpp"

#include <map>

#include "server/world/storage.hpp"

namespace tessera {
namespace {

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

}  // namespace

struct WorldBuilder::Pending {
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
};

WorldBuilder::WorldBuilder(World& world)
    : world_(world), storage_(*world.storage_), pending_(std::make_unique<Pending>()) {}

WorldBuilder::~WorldBuilder() = default;

Prefabs& WorldBuilder::prefabs() { return storage_.prefabs_; }

void WorldBuilder::set(Attribute attribute) {
  storage_.set_override(storage_.root().record(), *attribute.type(), attribute);
}

bool WorldBuilder::add(Position position, PrefabId prefab) {
  if (!position.is_valid()) return false;
  pending_->add(position, Cell::of(prefabs().contains(prefab) ? prefab : PrefabId{}));
  return true;
}

bool WorldBuilder::add(Position position, Blueprint thing) {
  if (thing.overrides.empty() && thing.children.empty()) return add(position, thing.prefab);
  if (!position.is_valid()) return false;
  if (!prefabs().contains(thing.prefab)) thing.prefab = {};
  pending_->add(position, Cell::of_record(static_cast<std::uint32_t>(pending_->blueprints.size())));
  pending_->blueprints.push_back(std::move(thing));
  return true;
}

std::size_t WorldBuilder::erase_layer(Position position, Layer layer) {
  if (!position.is_valid()) return 0;
  return std::erase_if(pending_->entries(position), [&](const Entry& entry) {
    if (entry.tile != TileMap::tile_index(position)) return false;
    const View thing = entry.cell.is_record() ? world_.view(pending_->blueprints[entry.cell.record()])
                                              : View({}, entry.cell.prefab(), prefabs());
    return stack_rank(thing) == layer.order;
  });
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
  return std::exchange(pending_, std::make_unique<Pending>())->left_out;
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
  std::ranges::stable_sort(entries, {}, [](const Entry& entry) { return entry.tile << 16 | entry.rank; });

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
    for (std::uint16_t ordinal = 0; next != end && ordinal < stack_max; ++next, ++ordinal) {
      const PrefabId prefab = next->cell.is_record() ? blueprint_of(next->cell).prefab : next->cell.prefab();
      sector.cells.push_back(Cell::of(prefab));
      sector.flags[tile] |= prefabs()[prefab].flags;
      if (next->cell.is_record() || pending_->prefab_needs_record[prefab.index]) {
        with_records.emplace_back(Entity::mapped(position, ordinal), next->cell);
      }
    }
    next = end;
    sector.starts[tile + 1] = static_cast<std::uint32_t>(sector.cells.size());
  }
  for (const auto& [handle, cell] : with_records) {
    give_record(handle, cell.is_record() ? blueprint_of(cell) : Blueprint(cell.prefab()));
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
  add_children(handle, thing, 1);
}

void WorldBuilder::add_children(Entity parent, const Blueprint& thing, std::size_t depth) {
  for (const auto* children : {&thing.children, &prefabs()[thing.prefab].children}) {
    for (auto child = children->rbegin(); child != children->rend(); ++child) {
      const bool slot_is_taken = child->slot && world_.slot(parent, *child->slot);
      if (depth > nesting_max || slot_is_taken) {
        pending_->left_out.push_back(
            fmt::format("{} has {}", world_.position_of(parent).value_or(Position{}),
                        slot_is_taken ? "two things in one slot"
                                      : fmt::format("things nested over {} deep", nesting_max)));
        continue;
      }
      Change birth{.kind = Change::Kind::spawn,
                   .entity = storage_.reserve(),
                   .to = child->slot ? in_slot(parent, *child->slot) : inside(parent),
                   .prefab = child->prefab,
                   .overrides = child->overrides};
      storage_.apply(birth);
      add_children(birth.entity, *child, depth + 1);
    }
  }
}

}  // namespace tessera
