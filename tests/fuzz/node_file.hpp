// What the fuzzers of node files share.
#pragma once

#include <cstdlib>

#include "systems/maps/formats/node_reader.hpp"

namespace tessera::fuzz {

inline void require(bool holds) {
  if (!holds) std::abort();
}

// In chunks of `size` bytes, so that values and escapes straddle them.
inline formats::ByteSource in_chunks(std::string_view bytes, std::size_t size) {
  return [bytes, size]() mutable {
    const std::string_view chunk = bytes.substr(0, size);
    bytes.remove_prefix(chunk.size());
    return chunk;
  };
}

}  // namespace tessera::fuzz
