// Reads sprites out of a Tibia.spr one by one, since it may have hundreds of megabytes.
#pragma once

#include <istream>
#include <memory>
#include <optional>

#include "protocol/classic/types.hpp"
#include "server/base/result.hpp"
#include "systems/art/dat_layouts.hpp"
#include "systems/art/sprite.hpp"

namespace tessera::net {

// For one thread at a time.
class Spr {
 public:
  // Checks that the file is whole, as far as its last sprite tells.
  static Result<Spr> open(std::unique_ptr<std::istream> file, const art::DatLayout& layout);

  // 0 is the clear one.
  Result<art::Sprite> sprite(std::uint32_t id);

 private:
  Spr(std::unique_ptr<std::istream> file, const art::DatLayout& layout);

  // Nothing, if the file ends before them.
  std::optional<classic::Bytes> bytes_at(std::uint64_t offset, std::size_t size);
  std::optional<std::uint32_t> number_at(std::uint64_t offset, std::size_t size);

  std::unique_ptr<std::istream> file_;
  std::size_t count_bytes_;
  bool has_alpha_;
  std::uint32_t count_ = 0;
};

}  // namespace tessera::net
