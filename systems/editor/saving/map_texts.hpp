// A pack's own YAML maps, as they are changed to give the wanted tiles.
#pragma once

#include "systems/editor/saving/order.hpp"

namespace tessera::editor {

class MapTexts {
 public:
  explicit MapTexts(const SaveOrder& order);

  // Changes the rows and the `place` entries that state the tile's things. `is_elsewhere` is for new things
  // that another format will take. What that cannot bring about is left for `correct`.
  void restate(Position at, const TileOrder& tile, const std::function<bool(const Sketch&)>& is_elsewhere);
  // Whether one of the maps states that thing of the base.
  bool states(Key key) const { return stated_.contains(key); }
  // Adds a `change` entry.
  void correct(Position at, Value entry);

  // Of the files that differ from what they were.
  Result<std::map<Path, std::string>> texts() const;

 private:
  struct File {
    std::string text;
    Value old;
    Value now;
    Position origin;
    bool is_dressed = false;
  };
  using Files = std::map<Path, File>;

  struct Statement {
    Files::iterator file;
    std::optional<std::size_t> placed;  // its index in `place`; none for one of the legend
    Value blueprint;                    // null, once it is dropped
    const Sketch* base = nullptr;
    bool is_changed = false;
  };

  void read(Files::iterator file);
  bool may_lose_labels(const Sketch& thing) const;
  Files::iterator home_of(Position at);
  void follow(Statement& statement, const Sketch* wanted, bool is_covered);
  void add(Position at, const Sketch& thing, std::vector<Statement>& statements);
  static void write_cell(File& file, Position at, Value things);

  const SaveOrder& order_;
  Files files_;
  std::map<Position, std::vector<Statement>> statements_;  // in the order of laying
  std::set<Key> stated_;
};

}  // namespace tessera::editor
