// XTEA over many blocks at once. One block is a chain of 64 dependent steps, which leaves most of a
// processor idle; blocks do not depend on each other, so up to sixteen go through side by side.
#include "protocol/classic/xtea.hpp"

#include <algorithm>
#include <cstring>

namespace tessera::classic {
namespace {

using RoundKeys = std::array<std::uint32_t, 64>;
// The same half of four blocks.
using Lanes = std::uint32_t __attribute__((vector_size(16)));
constexpr std::size_t group_size = 4 * Xtea::block_size;

enum class Way { encrypt, decrypt };

inline Lanes mix(Lanes half) { return (half << 4 ^ half >> 5) + half; }

// `bytes` is at most `Groups` groups. At -O2 only the pragmas keep the groups in registers.
template <Way way, std::size_t Groups>
void run_groups(const RoundKeys& keys, std::span<std::uint8_t> bytes) {
  std::array<Lanes, 2 * Groups> words{};
  std::memcpy(words.data(), bytes.data(), bytes.size());
  std::array<Lanes, Groups> left{};
  std::array<Lanes, Groups> right{};
#pragma GCC unroll 4
  for (std::size_t group = 0; group < Groups; ++group) {
    left[group] = __builtin_shufflevector(words[2 * group], words[2 * group + 1], 0, 2, 4, 6);
    right[group] = __builtin_shufflevector(words[2 * group], words[2 * group + 1], 1, 3, 5, 7);
  }
  for (std::size_t step = 0; step < keys.size(); step += 2) {
#pragma GCC unroll 4
    for (std::size_t group = 0; group < Groups; ++group) {
      if constexpr (way == Way::encrypt) {
        left[group] += mix(right[group]) ^ keys[step];
        right[group] += mix(left[group]) ^ keys[step + 1];
      } else {
        right[group] -= mix(left[group]) ^ keys[63 - step];
        left[group] -= mix(right[group]) ^ keys[62 - step];
      }
    }
  }
#pragma GCC unroll 4
  for (std::size_t group = 0; group < Groups; ++group) {
    words[2 * group] = __builtin_shufflevector(left[group], right[group], 0, 4, 1, 5);
    words[2 * group + 1] = __builtin_shufflevector(left[group], right[group], 2, 6, 3, 7);
  }
  std::memcpy(bytes.data(), words.data(), bytes.size());
}

template <Way way>
void run(const RoundKeys& keys, std::span<std::uint8_t> bytes) {
  bytes = bytes.first(bytes.size() - bytes.size() % Xtea::block_size);
  while (!bytes.empty()) {
    const auto part = bytes.first(std::min(bytes.size(), 4 * group_size));
    if (part.size() <= group_size) {
      run_groups<way, 1>(keys, part);
    } else if (part.size() <= 2 * group_size) {
      run_groups<way, 2>(keys, part);
    } else {
      run_groups<way, 4>(keys, part);
    }
    bytes = bytes.subspan(part.size());
  }
}

}  // namespace

Xtea::Xtea(const XteaKey& key) {
  std::uint32_t sum = 0;
  for (std::size_t step = 0; step < round_keys_.size(); step += 2) {
    round_keys_[step] = sum + key[sum % 4];
    sum += 0x9E3779B9;
    round_keys_[step + 1] = sum + key[(sum >> 11) % 4];
  }
}

void Xtea::encrypt(std::span<std::uint8_t> bytes) const { run<Way::encrypt>(round_keys_, bytes); }
void Xtea::decrypt(std::span<std::uint8_t> bytes) const { run<Way::decrypt>(round_keys_, bytes); }

}  // namespace tessera::classic
