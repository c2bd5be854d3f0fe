// One change of the layout, as it is being made. Unless it is kept, it is taken back when it ends.
#pragma once

#include "systems/editor/layout.hpp"

namespace tessera::editor {

struct Step {
  std::optional<Thing> before;
  std::optional<Thing> after;
  bool is_incidental = false;  // a border or a wall's variant, which follows from the others

  const Thing& thing() const { return after ? *after : before.value(); }
};
using Steps = std::vector<Step>;

class Edit {
 public:
  explicit Edit(Layout& layout) : layout_(layout) {}
  ~Edit();
  Edit(const Edit&) = delete;
  Edit& operator=(const Edit&) = delete;

  Layout& layout() const { return layout_; }
  Steps steps() const;
  void keep() { before_.clear(); }

  // Of that one thing.
  void put(Thing thing);
  void erase(Key key);

  // Each after its holder. A ground takes the place of the one that is there.
  void insert(const Things& things);
  Result<Key> lay(const Blueprint& blueprint, Position at);
  // With its members. The grounds that its parts covered come back.
  void remove(Key key);
  Result<> move(Key key, Position to);
  // Brings the members of a placed thing in line with its prefab as that is now.
  Result<> follow(Key maker);

  // Borders and joins, around all that has changed so far.
  void dress();
  // Turns them round. False if the layout is no longer as they left it.
  bool reverse(const Steps& steps);

 private:
  void note(Key key);
  void shift_parts(const Thing& maker, const Things& fresh);
  void lay_borders(Position at, bool is_painted);
  void join_walls(Position at);

  Layout& layout_;
  std::map<Key, Step> before_;
  bool is_dressing_ = false;
};

}  // namespace tessera::editor
