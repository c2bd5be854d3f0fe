// The fields of a Reader that are more than a copy.
#include "protocol/classic/reader.hpp"

#include <cmath>

namespace tessera::classic {

void Reader::position(Position& at) {
  u16(at.x);
  u16(at.y);
  u8(at.z);
}

void Reader::decimal(double& value) {
  const auto digits = get<std::uint8_t>();
  const std::int64_t scaled = std::int64_t{get<std::uint32_t>()} - std::numeric_limits<std::int32_t>::max();
  value = static_cast<double>(scaled) / std::pow(10.0, digits);
}

void Reader::text(std::string& utf8) {
  const ByteView latin1 = take(get<std::uint16_t>());
  utf8.clear();
  utf8.reserve(latin1.size());
  for (const std::uint8_t byte : latin1) {
    if (byte < 0x80) {
      utf8 += static_cast<char>(byte);
    } else {
      utf8 += static_cast<char>(0xC0 | byte >> 6);
      utf8 += static_cast<char>(0x80 | (byte & 0x3F));
    }
  }
}

}  // namespace tessera::classic
