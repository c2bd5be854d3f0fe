// PNG files of any colour type and depth.
#pragma once

#include "server/base/result.hpp"
#include "systems/art/sprite.hpp"

namespace tessera::art {

// What is all but clear is read as clear, so no pixel comes out tinted.
Result<Sprite> decode_png(std::string_view bytes);
// The picture has no tints.
Result<std::string> encode_png(const Sprite& picture);

}  // namespace tessera::art
