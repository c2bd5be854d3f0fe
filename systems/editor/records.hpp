// What the store keeps of the editor's work, so that a restart loses none of it, saved to the pack or not.
#pragma once

#include "systems/editor/workshop.hpp"

namespace tessera::editor {

// Beside an EditedTile.
struct TileRecord {
  static constexpr Traits traits{.sealed = true};
  std::string things;            // JSON
  std::vector<Entity> entities;  // of those of them that the editor has handled
  std::vector<std::string> gone;
};
TESSERA_ATTRIBUTE(TileRecord, things, entities, gone)

// On the world: the unsaved steps of its lists, as JSON.
struct ListRecords {
  static constexpr Traits traits{.sealed = true};
  std::vector<std::string> all;
};
TESSERA_ATTRIBUTE(ListRecords, all)

struct Recorded {
  Thing thing;
  bool is_unsaved = false;
  bool is_handled = false;
  Entity entity;
  std::optional<Value> was;  // of one that is unsaved: its overrides in the pack, which had it just there
};

// Of the tiles as they are now. One that is not drafted loses its record.
Commands record(Workshop& workshop, const std::set<Position>& tiles);
ListRecords record_of(std::span<const ListStep> steps);

// Without the things whose prefab is gone.
std::vector<Recorded> read_record(const TileRecord& record, Position at, const Prefabs& prefabs);
std::vector<ListStep> read_record(const ListRecords& records);

}  // namespace tessera::editor
