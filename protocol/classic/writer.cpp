// The fields of a Writer that are more than a copy.
#include "protocol/classic/writer.hpp"

#include <algorithm>
#include <cmath>

namespace tessera::classic {
namespace {

// Takes one character off the front. A broken sequence counts as one that Latin-1 lacks.
std::uint8_t take_latin1(std::string_view& utf8) {
  const auto byte_at = [&](std::size_t index) { return std::bit_cast<std::uint8_t>(utf8[index]); };
  const std::uint8_t lead = byte_at(0);
  const auto announced = static_cast<std::size_t>(std::countl_one(lead));
  std::size_t size = 1;
  while (size < announced && size < utf8.size() && (byte_at(size) & 0xC0) == 0x80) ++size;

  std::uint8_t latin1 = lead < 0x80 ? lead : '?';
  if (size == 2 && (lead == 0xC2 || lead == 0xC3)) {
    latin1 = static_cast<std::uint8_t>((lead & 0x03) << 6 | (byte_at(1) & 0x3F));
  }
  utf8.remove_prefix(size);
  return latin1;
}

}  // namespace

void Writer::decimal(double value) {
  constexpr std::uint8_t digits = 3;
  constexpr double zero = std::numeric_limits<std::int32_t>::max();
  const double scaled = std::isnan(value) ? 0 : std::clamp(std::round(value * 1000), -zero, zero);
  put(digits, static_cast<std::uint32_t>(scaled + zero));
}

void Writer::text(std::string_view utf8, std::size_t length_max) {
  length_max = saturate<std::uint16_t>(length_max);
  put(std::uint16_t{0});
  flush();
  const std::size_t start = out_.size();
  out_.resize(start + std::min(utf8.size(), length_max));
  std::uint16_t length = 0;
  while (!utf8.empty() && length < length_max) out_[start + length++] = take_latin1(utf8);
  out_.resize(start + length);
  std::memcpy(&out_[start - sizeof length], &length, sizeof length);
}

void Writer::bytes(ByteView more) {
  flush();
  out_.insert(out_.end(), more.begin(), more.end());
}

void Writer::append_staged() {
  out_.insert(out_.end(), staged_.data(), staged_.data() + staged_size_);
  staged_size_ = 0;
}

}  // namespace tessera::classic
