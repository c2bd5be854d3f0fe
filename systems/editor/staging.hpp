// The entities that stand for the layout's things, and the commands that make them follow an edit.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/editor/edit.hpp"

namespace tessera::editor {

class Staging {
 public:
  explicit Staging(Layout& layout) : layout_(layout), world_(layout.world()) {}

  // Wherever play has taken it. Nothing, if it is gone.
  Entity entity_of(const Thing& thing);
  // Nothing, unless it is still where the layout has it. What a player has taken is theirs.
  Entity in_place(const Thing& thing);
  // Null for what play has made or moved.
  const Thing* thing_of(Entity entity);

  // With handles for keys.
  Form live_form(Form form);

  // The layout has had these steps already.
  Result<> enact(const Steps& steps, Transaction& transaction);
  // Has all who name these things, or have them as parts, name their present entities.
  Result<> relink(const std::set<Key>& renewed, Transaction& transaction);
  // What play has put into it falls onto its tile.
  Result<> destroy(Entity entity, const std::set<Entity>& own_contents, Transaction& transaction) const;
  // What it holds beside those, and beside what its attributes have supplied.
  std::vector<Entity> foreign_contents(Entity holder, const std::set<Entity>& own_contents) const;

  void bind(Key key, Entity entity);
  // It is the editor's work, so no thing of the map is to be recognised in it.
  void reserve(Entity entity) { bound_.insert(entity); }

 private:
  const Thing* holder_of(const Thing& thing) const;
  Entity recognise(const Thing& thing);
  Result<> perform(const Steps& steps, Transaction& transaction);
  Result<> make(const Thing& thing, Entity old, Transaction& transaction);
  Result<> amend(const Step& step, Entity entity, Transaction& transaction);
  Result<> restack(Position at, Transaction& transaction);
  Place place_of(const Thing& thing);

  Layout& layout_;
  const World& world_;
  std::map<Key, Entity> entities_;
  std::set<Entity> bound_;
  std::map<Key, const Thing*> earlier_;         // the holders before the steps in hand
  std::set<Key> unborn_;                        // that those steps are about to make
  std::vector<std::pair<Key, Entity>> undone_;  // the bindings that those steps replace
};

}  // namespace tessera::editor
