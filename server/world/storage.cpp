#include "server/world/storage.hpp"

namespace tessera {

using Kind = Change::Kind;

int stack_rank(const View& entity) {
  const auto* layer = entity.get<Layer>();
  return layer != nullptr ? layer->order : loose_rank;
}

Storage::Storage() {
  root_ = reserve();
  Change birth{.kind = Kind::spawn, .entity = root_};
  apply(birth);
}

View Storage::view(Entity entity) const {
  std::uint32_t index = entity.record();
  if (entity.is_mapped()) {
    const auto cell = map_.original(entity.origin(), entity.ordinal());
    if (!cell || entity != Entity::mapped(entity.origin(), entity.ordinal())) return {};
    if (!cell->is_record()) return {entity, cell->prefab(), prefabs_};
    index = cell->record();
  }
  if (index >= records_.size() || !records_[index].alive || records_[index].self != entity) return {};
  return {records_[index], prefabs_};
}

std::vector<Blueprint> Storage::as_mapped(Position position) const {
  std::vector<Blueprint> things;
  for (std::uint16_t ordinal = 0; const auto cell = map_.original(position, ordinal); ++ordinal) {
    things.push_back(cell->is_record() ? originals_.at(Entity::mapped(position, ordinal)) : cell->prefab());
  }
  return things;
}

std::vector<Position> Storage::touched_tiles() const {
  std::vector<Position> positions = map_.restacked();
  for (const auto& [entity, original] : originals_) positions.push_back(entity.origin());
  std::ranges::sort(positions);
  positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
  return positions;
}

std::vector<Entity> Storage::untouched(const std::vector<bool>& wanted) const {
  std::vector<Entity> found;
  if (std::ranges::count(wanted, true) == 0) return found;
  if (sectors_by_prefab_.empty()) {
    sectors_by_prefab_.resize(prefabs_.size());
    map_.for_each_sector([&](std::uint32_t key, const TileMap::Sector& sector) {
      for (const Cell cell : sector.cells) {
        if (cell.is_record()) continue;
        std::vector<std::uint32_t>& keys = sectors_by_prefab_[cell.prefab().index];
        if (keys.empty() || keys.back() != key) keys.push_back(key);
      }
    });
  }
  std::set<std::uint32_t> keys;
  for (std::size_t index = 0; index < std::min(wanted.size(), sectors_by_prefab_.size()); ++index) {
    if (wanted[index]) keys.insert(sectors_by_prefab_[index].begin(), sectors_by_prefab_[index].end());
  }
  for (const std::uint32_t key : keys) {
    const TileMap::Sector& sector = map_.sector(key);
    for (std::size_t tile = 0; tile < TileMap::sector_tiles; ++tile) {
      for (std::uint16_t ordinal = 0; const Cell cell : sector.originals(tile)) {
        if (!cell.is_record() && wanted[cell.prefab().index])
          found.push_back(Entity::mapped(TileMap::position_of(key, tile), ordinal));
        ++ordinal;
      }
    }
  }
  return found;
}

std::vector<Entity> Storage::search(std::span<const Type* const> attributes) const {
  const auto has_any = [&](const View& thing) {
    return std::ranges::any_of(attributes, [&](const Type* type) { return thing.find(*type) != nullptr; });
  };
  std::vector<bool> wanted(prefabs_.size());
  for (PrefabId id; prefabs_.contains(id); ++id.index) wanted[id.index] = has_any({{}, id, prefabs_});
  std::vector<Entity> found = untouched(wanted);
  for (const Record& record : records_) {
    if (record.alive &&
        (record.overrides.empty() ? wanted[record.prefab.index] : has_any({record, prefabs_})))
      found.push_back(record.self);
  }
  std::ranges::sort(found);
  return found;
}

std::vector<Entity> Storage::instances(PrefabId prefab) const {
  std::vector<bool> wanted(prefabs_.size());
  wanted.at(prefab.index) = true;
  std::vector<Entity> found = untouched(wanted);
  for (const Record& record : records_) {
    if (record.alive && record.prefab == prefab) found.push_back(record.self);
  }
  std::ranges::sort(found);
  return found;
}

Entity Storage::reserve() {
  if (free_.empty()) {
    free_.push_back(static_cast<std::uint32_t>(generations_.size()));
    generations_.push_back(1);
  }
  const std::uint32_t index = free_.back();
  free_.pop_back();
  return Entity::made(index, generations_[index]);
}

void Storage::release(Entity entity) {
  if (view(entity)) return;
  const std::uint32_t index = index_of(entity);
  Record& record = record_at(index);
  const bool owns_record =
      entity.is_mapped() ? record.self == entity : entity == Entity::made(index, generations_[index]);
  if (!owns_record) return;
  record = {};
  // A record whose generations are used up is retired, so that no handle ever comes round again.
  if (++generations_[index] < Entity::generation_max) free_.push_back(index);
}

Record& Storage::record_at(std::uint32_t index) {
  if (index >= records_.size()) records_.resize(index + 1);
  return records_[index];
}

std::uint32_t Storage::index_of(Entity entity) {
  if (!entity.is_mapped()) return entity.record();
  const Cell cell = map_.original(entity.origin(), entity.ordinal()).value();
  if (cell.is_record()) return cell.record();
  const std::uint32_t index = reserve().record();
  record_at(index) = {.self = entity,
                      .alive = true,
                      .prefab = cell.prefab(),
                      .flags = prefabs_[cell.prefab()].flags,
                      .place = entity.origin()};
  originals_.try_emplace(entity, cell.prefab());
  map_.forward(entity.origin(), entity.ordinal(), Cell::of_record(index));
  return index;
}

void Storage::apply(Change& change) {
  const bool leaves =
      change.kind != Kind::spawn && (change.kind != Kind::attribute || change.attribute == &type_of<Layer>());
  if (leaves) {
    const Record& record = touch(change.entity);
    change.from = record.place;
    change.from_index = order_of(record);
    if (change.kind == Kind::transform || change.kind == Kind::attribute) change.to = change.from;
  }
  change.to_index = perform(change, Way::first);
}

void Storage::undo(const Change& change) { perform(change, Way::back); }
void Storage::redo(const Change& change) { perform(change, Way::again); }

// Returns the entity's index in its new place.
std::size_t Storage::perform(const Change& change, Way way) {
  const bool back = way == Way::back;
  const std::uint32_t index = index_of(change.entity);
  Record& record = record_at(index);
  const Place& place = back ? change.from : change.to;
  std::optional<std::size_t> order;
  if (way != Way::first) order = back ? change.from_index : change.to_index;

  if (change.kind == Kind::move) {
    detach(index);
    return attach(index, place, order);
  }
  if (change.kind == Kind::attribute && change.attribute != &type_of<Layer>()) {
    set_override(index, *change.attribute, back ? change.before : change.after);
    return 0;
  }

  const int old_rank = stack_rank(view(change.entity));
  if (record.alive) {
    findables_.erase({record, prefabs_}, prefabs_);
    detach(index);
  }
  if (change.kind == Kind::transform) {
    record.prefab = back ? change.old_prefab : change.prefab;
  } else if (change.kind == Kind::attribute) {
    set_override(index, *change.attribute, back ? change.before : change.after);
  } else if (record.alive) {
    record.alive = false;
    return 0;
  } else {
    record = {.self = change.entity, .alive = true, .prefab = change.prefab, .overrides = change.overrides};
  }
  for (Attribute& own : record.overrides) {
    if (own.inherited() != 0) rebase(own, prefabs_[record.prefab].attributes.find(*own.type()), prefabs_);
  }
  refresh_flags(record);
  findables_.insert({record, prefabs_}, prefabs_);
  const bool stays =
      change.kind != Kind::spawn && (!place.is_tile() || stack_rank({record, prefabs_}) == old_rank);
  if (!order && stays) order = change.from_index;
  return attach(index, place, order);
}

void Storage::set_override(std::uint32_t index, const Type& type, const Attribute& value) {
  Record& record = records_[index];
  if (type.traits.findable) findables_.erase({record, prefabs_}, prefabs_);
  if (value.type() != nullptr) {
    record.overrides.set(value);
  } else {
    record.overrides.erase(type);
  }
  if (type.traits.findable) findables_.insert({record, prefabs_}, prefabs_);
  if (!type.traits.indexed) return;

  const Flags old_flags = record.flags;
  refresh_flags(record);
  if (!record.place.is_tile() || record.flags == old_flags) return;
  refresh_tile(record.place.position);
  if (&type != &type_of<Watcher>()) return;
  if ((record.flags & type.flag) != 0) {
    watchers_.insert({record.self, record.place.position});
  } else {
    watchers_.erase({record.self, record.place.position});
  }
}

std::size_t Storage::order_of(const Record& record) const {
  if (record.place.is_tile()) return tile(record.place.position).index_of(record.self).value();
  const auto siblings = view(record.place.parent).children();
  return static_cast<std::size_t>(std::ranges::find(siblings, record.self) - siblings.begin());
}

void Storage::detach(std::uint32_t index) {
  Record& record = records_[index];
  const std::size_t order = order_of(record);
  const Place place = std::exchange(record.place, parked);
  if (place.is_tile()) {
    map_.erase(place.position, order);
    refresh_tile(place.position);
    if ((record.flags & type_of<Watcher>().flag) != 0) watchers_.erase({record.self, place.position});
  } else if (place.parent) {
    std::vector<Entity>& siblings = records_[index_of(place.parent)].children;
    siblings.erase(siblings.begin() + static_cast<std::ptrdiff_t>(order));
  }
}

// With no `order`, puts it where a newcomer belongs.
std::size_t Storage::attach(std::uint32_t index, const Place& place, std::optional<std::size_t> order) {
  if (place.parent) {
    const std::uint32_t parent = index_of(place.parent);
    std::vector<Entity>& siblings = records_[parent].children;
    siblings.insert(siblings.begin() + static_cast<std::ptrdiff_t>(order.value_or(0)), records_[index].self);
  }
  Record& record = records_[index];
  record.place = place;
  if (!place.is_tile()) return order.value_or(0);

  const Tile there = tile(place.position);
  if (!order) {
    const int last_rank_before = std::min(stack_rank({record, prefabs_}), loose_rank - 1);
    order = 0;
    while (*order < there.size() && stack_rank(there[*order]) <= last_rank_before) ++*order;
  }
  const Flags flags = there.flags() | record.flags;
  map_.insert(place.position, *order, Cell::of_record(index));
  map_.set_flags(place.position, flags);
  if ((record.flags & type_of<Watcher>().flag) != 0) watchers_.insert({record.self, place.position});
  return *order;
}

void Storage::refresh_tile(Position position) {
  Flags flags = 0;
  for (const View thing : tile(position)) flags |= thing.flags();
  map_.set_flags(position, flags);
}

void Storage::refresh_flags(Record& record) const {
  record.flags = record.overrides.flags_over(prefabs_[record.prefab].flags);
}

}  // namespace tessera
