#include "systems/maps/dressing.hpp"

#include "systems/components/borrowing.hpp"
#include "systems/things/layers.hpp"

namespace tessera {
namespace {

constexpr std::size_t ways = 4;

struct Border {
  PrefabId prefab;
  bool is_corner = false;
};

// Grounds with the same `borders`, such as two kinds of grass, count as one.
void add_borders_of(const Borders& giver, const Neighbourhood& around, std::vector<Border>& found) {
  const auto is_at = [&](std::size_t index) {
    const Borders* there = around[index % around.size()];
    return there != nullptr && *there == giver;
  };
  const auto bends_at = [&](std::size_t way) {
    return giver.bends.size() == ways && is_at(2 * way) && is_at(2 * way + 2);
  };
  for (std::size_t way = 0; way < ways; ++way) {
    const bool before = is_at(2 * way), after = is_at(2 * way + 2);
    if (bends_at(way)) {
      found.push_back({giver.bends[way]});
    } else if (before && !bends_at(way + ways - 1) && giver.sides.size() == ways) {
      found.push_back({giver.sides[way]});
    } else if (!before && !after && is_at(2 * way + 1) && giver.corners.size() == ways) {
      found.push_back({giver.corners[way], true});
    }
  }
}

bool is_in(Layer layer, const View& thing) { return thing.get_or(layers::zone).order == layer.order; }

void check_borders(const Borders& borders, const Prefabs& prefabs, std::vector<std::string>& faults) {
  const auto check = [&](std::string_view field, const std::vector<PrefabId>& list, std::string_view order) {
    if (!list.empty() && list.size() != ways)
      faults.push_back(fmt::format("borders.{} needs four prefabs ({}), not {}.", field, order, list.size()));
    for (const PrefabId border : list) {
      if (is_in(layers::border, {{}, border, prefabs})) continue;
      faults.push_back(fmt::format("borders.{} has \"{}\", which is no border. Give it `layer: 1`.", field,
                                   prefabs[border].name));
    }
  };
  constexpr std::string_view diagonals = "north-east, south-east, south-west, north-west";
  check("sides", borders.sides, "north, east, south, west");
  check("corners", borders.corners, diagonals);
  check("bends", borders.bends, diagonals);
}

}  // namespace

std::vector<PrefabId> borders_for(const Borders& ground, const Neighbourhood& around) {
  std::vector<const Borders*> givers;
  for (const Borders* other : around) {
    if (other == nullptr || other->rank <= ground.rank) continue;
    if (std::ranges::none_of(givers, [&](const Borders* known) { return *known == *other; }))
      givers.push_back(other);
  }
  std::ranges::stable_sort(givers, {}, &Borders::rank);
  std::vector<Border> found;
  for (const Borders* giver : givers) add_borders_of(*giver, around, found);

  // Sides and bends are never more than four.
  std::size_t excess = found.size() - std::min(found.size(), borders_max);
  std::vector<PrefabId> kept;
  for (const auto& [prefab, is_corner] : found) {
    if (is_corner && excess > 0) {
      --excess;
    } else {
      kept.push_back(prefab);
    }
  }
  return kept;
}

PrefabId variant_for(const Joins& joins, Joined joined) {
  if (joined.west) return joined.north ? joins.both : joins.west;
  return joined.north ? joins.north : joins.alone;
}

std::vector<std::string> dressing_faults(const View& thing, const Prefabs& prefabs) {
  std::vector<std::string> faults;
  if (const auto* borders = thing.get<Borders>()) {
    if (!is_in(layers::ground, thing)) faults.emplace_back("only a ground, in `layer: 0`, can have borders.");
    check_borders(*borders, prefabs, faults);
  }
  const Joins joins = thing.get_or<Joins>();
  for (const auto& [field, variant] : {std::pair{"west", joins.west}, std::pair{"north", joins.north},
                                       std::pair{"both", joins.both}, std::pair{"alone", joins.alone}}) {
    if (!variant || have_same_layer(thing, {{}, variant, prefabs})) continue;
    faults.push_back(fmt::format("joins.{} is \"{}\", which is in another layer. Give both the same `layer`.",
                                 field, prefabs[variant].name));
  }
  return faults;
}

}  // namespace tessera
