// A set of positions at about a bit each, for the tiles of a map.
#pragma once

#include <bitset>
#include <boost/unordered/unordered_flat_map.hpp>

#include "server/world/position.hpp"

namespace tessera::tfs {

class PositionSet {
 public:
  // Of a valid position. Returns whether it is new.
  bool insert(Position at) {
    auto bit = squares_[square_of(at)][bit_of(at)];
    const bool is_new = !bit;
    bit = true;
    return is_new;
  }

  bool contains(Position at) const {
    if (!at.is_valid()) return false;
    const auto square = squares_.find(square_of(at));
    return square != squares_.end() && square->second[bit_of(at)];
  }

 private:
  static int square_of(Position at) { return at.z << 24 | at.y >> 4 << 12 | at.x >> 4; }
  static std::size_t bit_of(Position at) { return static_cast<std::size_t>((at.y & 15) << 4 | (at.x & 15)); }

  boost::unordered_flat_map<int, std::bitset<256>> squares_;
};

}  // namespace tessera::tfs
