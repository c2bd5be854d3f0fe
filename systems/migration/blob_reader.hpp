// Reads TFS's blobs: little-endian numbers, and texts as [length: u16][bytes].
#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>

namespace tessera::migration {

// Past the end, or once it is spoilt, it gives zeros and is no longer sound.
class BlobReader {
 public:
  explicit BlobReader(std::string_view bytes) : rest_(bytes) {}

  bool is_sound() const { return is_sound_; }
  std::string_view rest() const { return rest_; }

  void spoil() {
    is_sound_ = false;
    rest_ = {};
  }

  std::string_view bytes(std::size_t count) {
    if (count > rest_.size()) spoil();
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  template <std::integral T>
  T number() {
    std::uint64_t bits = 0;
    for (int shift = 0; const char byte : bytes(sizeof(T))) {
      bits |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
      shift += 8;
    }
    return static_cast<T>(bits);
  }

  std::string_view text() { return bytes(number<std::uint16_t>()); }

 private:
  std::string_view rest_;
  bool is_sound_ = true;
};

}  // namespace tessera::migration
