#include "server/world/renewal.hpp"

#include <map>
#include <numeric>

#include "server/world/keeping.hpp"
#include "server/world/storage.hpp"

namespace tessera {
namespace {

bool is_same_shape(const Shape& a, const Shape& b) {
  return a.kind == b.kind && a.name == b.name && a.least == b.least && a.most == b.most &&
         a.choices == b.choices && a.initial == b.initial &&
         std::ranges::equal(a.parts, b.parts, is_same_shape);
}

bool is_same(const Declaration* a, const Declaration* b) {
  if (a == nullptr || b == nullptr) return a == b;
  return a->traits.findable == b->traits.findable && a->traits.saved == b->traits.saved &&
         is_same_shape(a->shape, b->shape);
}

std::map<std::string, Value> contents_of(PrefabId id, const Prefabs& prefabs) {
  std::map<std::string, Value> contents;
  for (const Attribute& attribute : prefabs[id].attributes)
    contents[attribute.type()->name] = attribute.write(&prefabs);
  Blueprint held;
  held.children = prefabs[id].children;
  held.parts = prefabs[id].parts;
  contents[prefabs[id].is_missing ? "?" : ""] = to_value(held, &prefabs);
  return contents;
}

bool is_findable(const Prefab& prefab, const Types& types) {
  return std::ranges::any_of(prefab.attributes, [&](const Attribute& attribute) {
    const Declaration* declared = types.declaration(*attribute.type());
    return declared != nullptr ? declared->traits.findable : attribute.type()->traits.findable;
  });
}

template <class... A>
bool differ_in(const View& a, const View& b) {
  return ((a.has<A>() != b.has<A>()) || ...);
}

}  // namespace

Renewal::Renewal(const Prefabs& live, Prefabs next)
    : next_(std::move(next)),
      changed_(next_.size()),
      unsettles_(next_.size()),
      needs_restart_(next_.size()),
      redeclared_(next_.types().size()) {
  for (const Type* type : next_.types().all())
    redeclared_[type->id] = !is_same(live.types().declaration(*type), next_.types().declaration(*type));
  for (PrefabId id; next_.contains(id); ++id.index) {
    const View before({}, id, live), after({}, id, next_);
    changed_[id.index] = !live.contains(id) || contents_of(id, live) != contents_of(id, next_);
    needs_restart_[id.index] =
        (next_[id].is_missing && !live[id].is_missing) || differ_in<Transient, Shelf, Watcher>(before, after);
    unsettles_[id.index] = before.flags() != after.flags() || stack_rank(before) != stack_rank(after) ||
                           (is_findable(next_[id], next_.types()) && !is_findable(live[id], live.types()));
  }
}

std::vector<PrefabId> Renewal::changes() const {
  std::vector<PrefabId> all;
  for (PrefabId id; id.index < changed_.size(); ++id.index) {
    if (changed_[id.index]) all.push_back(id);
  }
  return all;
}

// What a changed declaration would lose, once for each attribute.
std::vector<std::string> Renewal::misfits(const World& world) const {
  std::map<std::string, std::string> sentences;
  const bool is_any = std::ranges::count(redeclared_, true) > 0;
  for (const Record& record : is_any ? Storage::of(world).records() : std::span<const Record>()) {
    if (!record.alive) continue;
    for (const Attribute& own : record.overrides) {
      const Declaration* next = next_.types().declaration(*own.type());
      if (next == nullptr || !redeclared_[own.type()->id] || !own.has_value()) continue;
      Value kept = own.write_own(&world.prefabs());
      std::erase_if(kept.items, [&](const Value& field) { return !next->shape.index_of(field.key); });
      Faults faults;
      Reading reading(faults, {}, &next_);
      const Reading::Inside inside(reading, own.type()->name);
      Value ignored;
      read_shaped(next->shape, kept, ignored, reading);
      if (next->traits.saved != own.type()->traits.saved)
        faults.error({}, 0, fmt::format("{} changes in whether it is saved.", own.type()->name));
      if (faults.all().empty()) continue;
      const auto position = world.position_of(record.self);
      sentences.try_emplace(own.type()->name, fmt::format("{}:{}: of \"{}\"{}, {} That needs a restart.",
                                                          next->file, next->line, next_[record.prefab].name,
                                                          position ? fmt::format(" at {}", *position) : "",
                                                          faults.all().front().message));
    }
  }
  std::vector<std::string> all;
  all.reserve(sentences.size());
  for (auto& [name, sentence] : sentences) all.push_back(std::move(sentence));
  return all;
}

std::vector<std::string> Renewal::obstacles(const World& world) const {
  const Storage& storage = Storage::of(world);
  std::vector<Entity> things = storage.untouched(needs_restart_);
  for (const Record& record : storage.records()) {
    if (record.alive && needs_restart_[record.prefab.index]) things.push_back(record.self);
  }
  std::map<PrefabId, std::vector<Entity>> by_prefab;
  for (const Entity thing : things) by_prefab[world[thing].prefab()].push_back(thing);
  std::vector<std::string> sentences = misfits(world);
  for (const auto& [id, instances] : by_prefab) {
    const auto position = world.position_of(instances.front());
    sentences.push_back(
        fmt::format("the prefab \"{}\" {}, and the world has {} of it{}. That needs a restart.",
                    next_[id].name, next_[id].is_missing ? "is gone" : "changes in whether it is saved",
                    instances.size(), position ? fmt::format(", as at {}", *position) : ""));
  }
  return sentences;
}

void Renewal::renew(Attributes& overrides, PrefabId prefab, const Prefabs& prefabs) const {
  for (Attribute& own : overrides) {
    const Attribute* base = prefabs[prefab].attributes.find(*own.type());
    if (redeclared_[own.type()->id] && own.has_value()) {
      Faults ignored;  // of fields that are no longer declared, which are kept
      Reading reading(ignored, {}, &prefabs);
      own = lay_over(base, *own.type(), own.write_own(&prefabs), reading);
    } else if (changed_[prefab.index]) {
      rebase(own, base, prefabs);
    }
  }
}

void Renewal::renew(Event& event, const Prefabs& prefabs) const {
  if (!redeclared_[event.type()->id] || prefabs.types().declaration(*event.type()) == nullptr) return;
  Faults ignored;  // a value that no longer fits its field gives way to the default
  Reading reading(ignored, {}, &prefabs);
  Event renewed(*event.type());
  renewed.read(event.write(&prefabs), reading);
  event = std::move(renewed);
}

void Renewal::apply(World& world) {
  Storage& storage = *world.storage_;
  Prefabs& prefabs = storage.prefabs_;
  std::swap(prefabs, next_);
  prefabs.types().settle();
  if (changes().empty() && std::ranges::count(redeclared_, true) == 0) return;

  std::set<Position> tiles;
  for (const Entity thing : storage.untouched(unsettles_)) {
    tiles.insert(thing.origin());
    if (is_findable(prefabs[world[thing].prefab()], prefabs.types())) storage.touch(thing);
  }
  for (auto& [handle, original] : storage.originals_) renew(original.overrides, original.prefab, prefabs);
  storage.findables_ = {};
  for (Record& record : storage.records_) {
    if (!record.alive) continue;
    renew(record.overrides, record.prefab, prefabs);
    storage.refresh_flags(record);
    storage.findables_.insert({record, prefabs}, prefabs);
    if (record.place.is_tile() && unsettles_[record.prefab.index]) tiles.insert(record.place.position);
  }
  for (const Position position : tiles) {
    const Tile tile = world.at(position);
    std::vector<std::size_t> order(tile.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return stack_rank(tile[index]); });
    if (!std::ranges::is_sorted(order)) storage.map_.reorder(position, order);
    storage.refresh_tile(position);
  }
}

}  // namespace tessera
