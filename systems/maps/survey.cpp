#include "systems/maps/survey.hpp"

#include "server/world/plan.hpp"
#include "systems/things/layers.hpp"

namespace tessera {

void Survey::note(Position at, const Blueprint& thing, bool is_dressed, std::size_t depth) {
  ++things_noted_;
  const View view(thing, prefabs_);
  const auto layer = view.get_or(layers::zone).order;
  if (layer == layers::ground.order) {
    Spot& here = spots_[at];
    here.ground = view.get<Borders>();
    here.is_dressed = is_dressed;
  }
  if (layer == layers::border.order) spots_[at].borders.push_back(thing.prefab);
  if (view.has<Joins>()) spots_[at].has_joins = true;
  if (depth >= Plan::depth_max) return;
  for (const Blueprint* part : parts_of(thing, prefabs_))
    note(at + part->offset, *part, is_dressed, depth + 1);
}

const Survey::Spot& Survey::spot(Position at) const {
  static const Spot empty;
  const auto found = spots_.find(at);
  return found != spots_.end() ? found->second : empty;
}

std::vector<Survey::Border> Survey::borders() const {
  std::vector<Border> all;
  for (const auto& [at, here] : spots_) {
    if (!here.is_dressed || here.ground == nullptr) continue;
    Neighbourhood around;
    for (std::size_t index = 0; index < around.size(); ++index)
      around[index] = spot(at + neighbour_offsets[index]).ground;
    for (const PrefabId border : borders_for(*here.ground, around)) {
      if (std::ranges::count(here.borders, border) == 0) all.push_back({at, border});
    }
  }
  std::ranges::stable_sort(all, {}, &Border::at);
  return all;
}

void Survey::join(Position at, Blueprint& thing) const {
  const auto* joins = View(thing, prefabs_).get<Joins>();
  if (joins == nullptr) return;
  const PrefabId variant = variant_for(
      *joins, {.west = spot(at + Position{-1, 0}).has_joins, .north = spot(at + Position{0, -1}).has_joins});
  if (!variant) return;
  thing.prefab = variant;
  for (Attribute& own : thing.overrides) {
    if (own.has_value()) rebase(own, prefabs_[variant].attributes.find(*own.type()), prefabs_);
  }
}

}  // namespace tessera
