// Reading one entity or one tile. Like a reference, a view is good until the next command runs.
#pragma once

#include <span>

#include "server/world/prefabs.hpp"

namespace tessera {

// What an entity has beyond its prefab. An item of the map has none until a command touches it.
struct Record {
  Entity self;
  bool alive = false;
  PrefabId prefab;
  Flags flags = 0;
  Place place;
  Attributes overrides;
  std::vector<Entity> children;
};

// An entity, or nothing. Nothing has no attributes, so `world[handle].get<Lock>()` is always safe.
class View {
 public:
  View() = default;
  View(const Record& record, const Prefabs& prefabs)
      : handle_(record.self),
        id_(record.prefab),
        flags_(record.flags),
        prefab_(&prefabs[id_]),
        overrides_(&record.overrides),
        record_(&record) {}
  View(Entity untouched, PrefabId id, const Prefabs& prefabs)
      : handle_(untouched), id_(id), flags_(prefabs[id].flags), prefab_(&prefabs[id]) {}
  // Of an entity that is not in the world: it has attributes, but no handle and no place.
  View(const Blueprint& blueprint, const Prefabs& prefabs)
      : id_(blueprint.prefab),
        flags_(blueprint.overrides.flags_over(prefabs[id_].flags)),
        prefab_(&prefabs[id_]),
        overrides_(&blueprint.overrides) {}

  explicit operator bool() const { return prefab_ != nullptr; }
  operator Entity() const { return handle_; }
  Entity handle() const { return handle_; }
  PrefabId prefab() const { return id_; }
  Flags flags() const { return flags_; }

  // Null if it has none.
  template <IsAttribute A>
  const A* get() const {
    const Attribute* found = find(type_of<A>());
    return found != nullptr ? found->get<A>() : nullptr;
  }

  template <IsAttribute A>
  A get_or(A otherwise = {}) const {
    const A* found = get<A>();
    return found != nullptr ? *found : otherwise;
  }

  template <IsAttribute A>
  bool has() const {
    if constexpr (traits_of<A>().indexed) return (flags_ & type_of<A>().flag) != 0;
    return find(type_of<A>()) != nullptr;
  }

  const Attribute* find(const Type& type) const;

  // In no particular order.
  template <class Visit>
  void for_each_attribute(Visit visit) const {
    if (prefab_ == nullptr) return;
    for (const Attribute& inherited : prefab_->attributes) {
      if (is_plain() || overrides_->find(*inherited.type()) == nullptr) visit(inherited);
    }
    if (is_plain()) return;
    for (const Attribute& own : *overrides_) {
      if (own.has_value()) visit(own);
    }
  }

  // What it has beyond its prefab.
  const Attributes& overrides() const;
  // Whether all its attributes are its prefab's.
  bool is_plain() const { return overrides_ == nullptr || overrides_->empty(); }

  Place place() const {
    return record_ != nullptr ? record_->place : handle_ ? Place(handle_.origin()) : parked;
  }

  // What is in its list, the newest first, and in its slots.
  std::span<const Entity> children() const {
    return record_ != nullptr ? record_->children : std::span<const Entity>();
  }

 private:
  Entity handle_;
  PrefabId id_;
  Flags flags_ = 0;
  const Prefab* prefab_ = nullptr;
  const Attributes* overrides_ = nullptr;
  const Record* record_ = nullptr;
};

// One place in a tile's stack: a prefab's id, or the index of a record.
class Cell {
 public:
  static Cell of(PrefabId prefab) { return Cell(prefab.index); }
  static Cell of_record(std::uint32_t index) { return Cell(index | record_bit); }

  bool is_record() const { return (bits_ & record_bit) != 0; }
  std::uint32_t record() const { return bits_ & ~record_bit; }
  PrefabId prefab() const { return {bits_}; }
  bool operator==(const Cell&) const = default;

 private:
  static constexpr std::uint32_t record_bit = 1U << 31;
  explicit Cell(std::uint32_t bits) : bits_(bits) {}

  std::uint32_t bits_;
};

// A tile as it is stored.
struct Stack {
  std::span<const Cell> cells;
  std::span<const std::uint16_t> ordinals;  // of each cell in the map; empty while those are 0, 1, 2...
  Flags flags = 0;

  std::uint16_t ordinal(std::size_t index) const {
    return ordinals.empty() ? static_cast<std::uint16_t>(index) : ordinals[index];
  }
};

// The entities at a position, in stack order: see Layer. Where there is no tile, it is empty.
class Tile {
 public:
  Tile(Position position, Stack stack, const std::vector<Record>& records, const Prefabs& prefabs)
      : position_(position), stack_(stack), records_(&records), prefabs_(&prefabs) {}

  Position position() const { return position_; }
  bool empty() const { return stack_.cells.empty(); }
  std::size_t size() const { return stack_.cells.size(); }
  Flags flags() const { return stack_.flags; }

  // Nothing, past the end.
  View operator[](std::size_t index) const {
    if (index >= size()) return {};
    const Cell cell = stack_.cells[index];
    if (cell.is_record()) return {(*records_)[cell.record()], *prefabs_};
    return {Entity::mapped(position_, stack_.ordinal(index)), cell.prefab(), *prefabs_};
  }

  template <IsAttribute A>
  bool has() const {
    if constexpr (traits_of<A>().indexed) return (stack_.flags & type_of<A>().flag) != 0;
    return static_cast<bool>(find<A>());
  }

  // The first entity that has an A, or nothing.
  template <IsAttribute A>
  View find() const {
    if (traits_of<A>().indexed && (stack_.flags & type_of<A>().flag) == 0) return {};
    for (const View thing : *this) {
      if (thing.has<A>()) return thing;
    }
    return {};
  }

  // The first A on the tile, or null.
  template <IsAttribute A>
  const A* get() const {
    return find<A>().template get<A>();
  }

  std::optional<std::size_t> index_of(Entity entity) const;

  struct Iterator {
    const Tile* tile;
    std::size_t index;

    View operator*() const { return (*tile)[index]; }
    void operator++() { ++index; }
    bool operator==(const Iterator&) const = default;
  };
  Iterator begin() const { return {this, 0}; }
  Iterator end() const { return {this, size()}; }

 private:
  Position position_;
  Stack stack_;
  const std::vector<Record>* records_;
  const Prefabs* prefabs_;
};

}  // namespace tessera
