// A short name for some bytes, which changes when any of them does.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace tessera::art {

// Hexadecimal. Where one part ends and the next begins counts too.
std::string digest_of(std::span<const std::string_view> parts);

}  // namespace tessera::art
