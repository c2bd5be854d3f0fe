// An update that is encoded already, so that it can be compared, kept, and copied to many clients.
// The headers of this folder are free of Protobuf's, but for encoding.hpp and telling.hpp.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "protocol/native/framing.hpp"

namespace tessera::native {

// Of an ItemType. 0 is none: the thing is not shown.
using TypeNumber = std::uint32_t;
using TypeNumbers = std::vector<TypeNumber>;

struct Piece {
  Bytes bytes;        // a Batch with just that update. Joined, several are a Batch with all of theirs
  TypeNumbers types;  // that it names
};
using SharedPiece = std::shared_ptr<const Piece>;

}  // namespace tessera::native
