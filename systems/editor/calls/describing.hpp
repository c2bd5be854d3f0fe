// How the editor's page is told of things and prefabs.
#pragma once

#include "systems/editor/workshop.hpp"
#include "systems/net/native/looks.hpp"

namespace tessera::editor {

using admin::object;

class Describer {
 public:
  static Describer& of(System& system);
  explicit Describer(System& system);

  // What it takes to list it: its handle, prefab, name, place and picture.
  Value summary(const View& thing);
  // The summaries of all that `value` names, and null for those that are gone.
  Value names_in(const Value& value);
  // Each attribute that it has or hides, with its fields, and which of them are `own`.
  Value attributes(const View& thing, const Value& own) const;
  // Its frames and clips, with their looks and signals. Null, if it has no animation.
  Value clips(const View& thing);

 private:
  const native::Likenesses& likenesses();
  void add_picture(Value& to, const View& thing);

  const World& world_;
  std::optional<native::Likenesses> likenesses_;
};

// The word under which a palette or a tree files it.
std::string_view kind_of(const View& thing);

}  // namespace tessera::editor
