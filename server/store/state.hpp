// What the journal folds into: a row for each saved entity, and marks.
#pragma once

#include <map>

#include "server/store/journal.hpp"

namespace tessera::store {

struct Row {
  Id id = 0;
  std::string prefab;
  Place place;
  std::int64_t arrival = 0;
  Id owner = 0;  // whoever last moved it, or added to it
  Value attributes = Value::map();
  Value timers;

  // The key of its Shelf, or nothing.
  std::string_view shelf() const;
  // Whether it is in memory from boot on, and so is all that it holds.
  bool is_resident() const { return place.is_tile() || (place == parked && shelf().empty()); }
};

Value to_value(const Row& row);

// Small facts about the store as a whole, by key. Each boot reads all of them.
//
//   "map X,Y,Z N PREFAB"  the map's Nth such thing on that tile is touched: its id, or 0 once it has left
//   "prefab NAME"         the store uses that prefab: its identifying attributes
//   "renamed NAME"        what that prefab is called now
//   "attribute NAME", "event NAME"  the store uses those
using Marks = std::map<std::string, std::string>;

// Rows and marks that differ from those of the tables. An empty entry is one that is not there.
struct Overlay {
  std::map<Id, std::optional<Row>> rows;
  std::map<std::string, std::optional<std::string>> marks;

  // A row that `rows` lacks counts as not there. Returns false if an op needed one.
  bool apply(const Group& group);
};

}  // namespace tessera::store
