#include "systems/net/native/ids.hpp"

#include <sodium/randombytes.h>

#include <bit>

#include "protocol/classic/xtea.hpp"

namespace tessera::native {
namespace {

class IdCipher {
 public:
  static const IdCipher& get() {
    static const IdCipher cipher;
    return cipher;
  }

  std::uint64_t hide(std::uint64_t bits) const { return through(&classic::Xtea::encrypt, bits) ^ of_zero_; }
  std::uint64_t show(std::uint64_t id) const { return through(&classic::Xtea::decrypt, id ^ of_zero_); }

 private:
  std::uint64_t through(void (classic::Xtea::*way)(std::span<std::uint8_t>) const,
                        std::uint64_t number) const {
    auto block = std::bit_cast<std::array<std::uint8_t, classic::Xtea::block_size>>(number);
    (xtea_.*way)(block);
    return std::bit_cast<std::uint64_t>(block);
  }

  classic::Xtea xtea_{
      {randombytes_random(), randombytes_random(), randombytes_random(), randombytes_random()}};
  std::uint64_t of_zero_ = through(&classic::Xtea::encrypt, 0);
};

}  // namespace

std::uint64_t id_of(Entity thing) { return IdCipher::get().hide(thing.bits()); }
Entity entity_of(std::uint64_t id) { return Entity::from_bits(IdCipher::get().show(id)); }

}  // namespace tessera::native
