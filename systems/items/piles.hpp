// Which piles merge, and what a part of one is made of.
#pragma once

#include "server/world/world.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/weight.hpp"

namespace tessera {

inline constexpr int pile_max = decltype(Count::number)::most;

// Whether `pile` is another one, has room, and differs from `item` in nothing but its count.
bool can_top_up(const World& world, const View& pile, const View& item);

// The pile at the goal that takes the first of what is put. Nothing, if all of it needs a place of its own.
View pile_to_top_up(const World& world, const PutItem& put);

inline int count_put(const World& world, const PutItem& put) {
  return put.count.value_or(count_of(world[put.target]));
}
inline bool is_whole(const World& world, const PutItem& put) {
  return count_put(world, put) == count_of(world[put.target]);
}

Blueprint part_of(const World& world, const View& pile, int count);

}  // namespace tessera
