// systems/art/dat_layouts.hpp draws the format.
#include "systems/net/web/art_spr.hpp"

#include <bit>

#include "protocol/classic/reader.hpp"

namespace tessera::net {
namespace {

constexpr std::size_t spr_signature_bytes = 4;
constexpr std::size_t colour_key_bytes = 3;

std::optional<art::Sprite> decode_runs(classic::ByteView runs, bool has_alpha) {
  art::Sprite sprite;
  classic::Reader in(runs);
  for (std::size_t next = 0; !in.done();) {
    next += in.get<std::uint16_t>();
    const std::size_t end = next + in.get<std::uint16_t>();
    if (end > sprite.pixels.size()) return std::nullopt;
    for (; next < end; ++next) {
      const art::Pixel pixel{in.get<std::uint8_t>(), in.get<std::uint8_t>(), in.get<std::uint8_t>(),
                             has_alpha ? art::Ink{in.get<std::uint8_t>()} : art::Ink::plain};
      if (pixel.ink > art::Ink::feet) sprite.pixels[next] = pixel;
    }
  }
  return in.error() ? std::nullopt : std::optional(std::move(sprite));
}

}  // namespace

Spr::Spr(std::unique_ptr<std::istream> file, const art::DatLayout& layout)
    : file_(std::move(file)),
      count_bytes_(layout.has_wide_sprite_ids ? 4 : 2),
      has_alpha_(layout.has_alpha) {}

Result<Spr> Spr::open(std::unique_ptr<std::istream> file, const art::DatLayout& layout) {
  Spr spr(std::move(file), layout);
  const auto count = spr.number_at(spr_signature_bytes, spr.count_bytes_);
  if (!count) return fail("its header is cut short");
  spr.count_ = *count;
  if (const auto last = spr.sprite(*count); !last) return tl::unexpected(last.error());
  return spr;
}

std::optional<classic::Bytes> Spr::bytes_at(std::uint64_t offset, std::size_t size) {
  classic::Bytes bytes(size);
  file_->clear();
  file_->seekg(static_cast<std::streamoff>(offset));
  file_->read(std::bit_cast<char*>(bytes.data()), static_cast<std::streamsize>(size));
  return file_->fail() ? std::nullopt : std::optional(std::move(bytes));
}

std::optional<std::uint32_t> Spr::number_at(std::uint64_t offset, std::size_t size) {
  auto bytes = bytes_at(offset, size);
  if (!bytes) return std::nullopt;
  bytes->resize(sizeof(std::uint32_t));
  return classic::Reader(*bytes).get<std::uint32_t>();
}

Result<art::Sprite> Spr::sprite(std::uint32_t id) {
  if (id == 0) return art::Sprite();
  if (id > count_) return fail("it has no sprite {}, but only {}", id, count_);
  const auto offset = number_at(spr_signature_bytes + count_bytes_ + std::uint64_t{id - 1} * 4, 4);
  if (offset == 0U) return art::Sprite();
  const auto size = offset ? number_at(*offset + colour_key_bytes, 2) : std::nullopt;
  const auto runs = offset && size ? bytes_at(*offset + colour_key_bytes + 2, *size) : std::nullopt;
  if (!runs) return fail("it ends before sprite {} does", id);
  auto sprite = decode_runs(*runs, has_alpha_);
  if (!sprite) return fail("sprite {} is damaged", id);
  return std::move(*sprite);
}

}  // namespace tessera::net
