#include "systems/art/png.hpp"

#include <spng.h>

#include <cstdlib>
#include <memory>
#include <span>

namespace tessera::art {
namespace {

// Twice what the largest sheet has.
constexpr std::uint64_t png_pixels_max = 2048ULL * 2048;
constexpr std::size_t png_chunk_bytes_max = 16 << 20;

using PngContext = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;
static_assert(sizeof(Pixel) == 4, "its bytes are red, green, blue and alpha");

}  // namespace

Result<Sprite> decode_png(std::string_view bytes) {
  if (!bytes.starts_with("\x89PNG")) return fail("it is no PNG file, whatever its name. Save it as one.");
  const PngContext context(spng_ctx_new(0), spng_ctx_free);
  const auto damaged = [](int code) { return fail("it is damaged: {}.", spng_strerror(code)); };
  spng_set_chunk_limits(context.get(), png_chunk_bytes_max, png_chunk_bytes_max);
  spng_set_png_buffer(context.get(), bytes.data(), bytes.size());
  spng_ihdr header{};
  if (const int code = spng_get_ihdr(context.get(), &header); code != 0) return damaged(code);
  if (std::uint64_t{header.width} * header.height > png_pixels_max)
    return fail("it is {} x {}, which is over the limit of {} pixels.", header.width, header.height,
                png_pixels_max);

  Sprite picture{static_cast<int>(header.width), static_cast<int>(header.height)};
  const std::span pixels(picture.pixels);
  if (const int code = spng_decode_image(context.get(), pixels.data(), pixels.size_bytes(), SPNG_FMT_RGBA8,
                                         SPNG_DECODE_TRNS);
      code != 0)
    return damaged(code);
  for (Pixel& pixel : pixels) {
    if (pixel.ink <= Ink::feet) pixel = {};
  }
  return picture;
}

Result<std::string> encode_png(const Sprite& picture) {
  const PngContext context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
  spng_ihdr header{.width = static_cast<std::uint32_t>(picture.width),
                   .height = static_cast<std::uint32_t>(picture.height),
                   .bit_depth = 8,
                   .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
  spng_set_option(context.get(), SPNG_ENCODE_TO_BUFFER, 1);
  spng_set_ihdr(context.get(), &header);
  const std::span pixels(picture.pixels);
  int code = spng_encode_image(context.get(), pixels.data(), pixels.size_bytes(), SPNG_FMT_PNG,
                               SPNG_ENCODE_FINALIZE);
  std::size_t size = 0;
  const std::unique_ptr<void, decltype(&std::free)> bytes(
      code == 0 ? spng_get_png_buffer(context.get(), &size, &code) : nullptr, std::free);
  if (code != 0) return fail("{}", spng_strerror(code));
  return std::string(static_cast<const char*>(bytes.get()), size);
}

}  // namespace tessera::art
