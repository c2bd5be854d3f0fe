// A hash map by position. Its order means nothing, so sort what is taken from it.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "server/world/position.hpp"

namespace tessera {

struct PositionHash {
  std::size_t operator()(Position at) const { return boost::hash_value(std::tuple(at.x, at.y, at.z)); }
};

template <class T>
using PositionMap = boost::unordered_flat_map<Position, T, PositionHash>;

}  // namespace tessera
