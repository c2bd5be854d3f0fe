// Gives edited tiles the borders and the walls' variants that a dressed map would.
#include "systems/editor/edit.hpp"
#include "systems/maps/dressing.hpp"

namespace tessera::editor {

void Edit::dress() {
  std::set<Position> painted, bordered, joined;
  for (const Step& step : steps()) {
    if (step.before && step.after && step.before->at == step.after->at &&
        step.before->own.prefab == step.after->own.prefab)
      continue;
    for (const auto& thing : {step.before, step.after}) {
      if (!thing) continue;
      if (layout_.is_ground(*thing)) painted.insert(thing->at);
      if (has<Joins>(thing->own, layout_.prefabs()))
        joined.insert({thing->at, thing->at + Position{1, 0}, thing->at + Position{0, 1}});
    }
  }
  for (const Position at : painted) {
    bordered.insert(at);
    for (const Position offset : neighbour_offsets) bordered.insert(at + offset);
  }
  is_dressing_ = true;
  for (const Position at : bordered) lay_borders(at, painted.contains(at));
  for (const Position at : joined) join_walls(at);
  is_dressing_ = false;
}

void Edit::lay_borders(Position at, bool is_painted) {
  const auto borders_at = [&](Position position) {
    const Thing* ground = layout_.ground_at(position);
    return ground != nullptr ? get<Borders>(ground->own, layout_.prefabs()) : std::nullopt;
  };
  const auto own = borders_at(at);
  if (!own && !is_painted) return;
  std::array<std::optional<Borders>, neighbour_offsets.size()> grounds;
  Neighbourhood around{};
  for (std::size_t index = 0; own && index < around.size(); ++index) {
    if (auto& there = grounds.at(index) = borders_at(at + neighbour_offsets.at(index)))
      around.at(index) = &*there;
  }
  std::vector<PrefabId> wanted = own ? borders_for(*own, around) : std::vector<PrefabId>(), lying;
  std::vector<Key> keys;
  for (const Thing* thing : layout_.at(at)) {
    if (!layout_.is_automatic(*thing)) {
      std::erase(wanted, thing->own.prefab);
      continue;
    }
    lying.push_back(thing->own.prefab);
    keys.push_back(thing->key);
  }
  if (lying == wanted) return;
  for (const Key key : keys) erase(key);
  for (std::int64_t order = -std::ssize(wanted); const PrefabId border : wanted)
    put({.key = layout_.new_key(), .at = at, .order = order++, .own = {border}, .given = {border}});
}

void Edit::join_walls(Position at) {
  const auto joins = [&](const Thing* thing) {
    return !thing->holder && has<Joins>(thing->own, layout_.prefabs());
  };
  const Joined joined{.west = std::ranges::any_of(layout_.at(at - Position{1, 0}), joins),
                      .north = std::ranges::any_of(layout_.at(at - Position{0, 1}), joins)};
  for (const Thing* old : layout_.at(at)) {
    if (!joins(old)) continue;
    const PrefabId head = layout_.head_of(old->own.prefab);
    const PrefabId variant = variant_for(layout_.world().view(head).get_or<Joins>(), joined);
    Thing wall = *old;
    wall.own.prefab = variant ? variant : head;
    if (old->given.prefab == old->own.prefab) wall.given.prefab = wall.own.prefab;
    if (wall != *old) put(std::move(wall));
  }
}

}  // namespace tessera::editor
