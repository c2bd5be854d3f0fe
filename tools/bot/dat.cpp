// A Tibia.dat is [signature: u32][last item, outfit, effect and missile id: u16 each], then for each
// thing [flags, some with values][FF][frames].
#include "tools/bot/dat.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iterator>

namespace tessera::bot {
namespace {

using classic::Layer;
using classic::Reader;

constexpr std::size_t first_item_id = 100;

enum class Flag : std::uint8_t {
  ground = 0,
  border = 1,
  bottom = 2,
  top = 3,
  stackable = 5,
  writable = 8,
  writable_once = 9,
  fluid_container = 10,
  splash = 11,
  light = 22,
  displacement = 25,
  elevation = 26,
  minimap_colour = 29,
  lens_help = 30,
  clothing = 33,
  market = 34,
  default_action = 35,
  end = 255,
};

void skip_value(Reader& in, Flag flag) {
  switch (flag) {
    case Flag::ground:
    case Flag::writable:
    case Flag::writable_once:
    case Flag::elevation:
    case Flag::minimap_colour:
    case Flag::lens_help:
    case Flag::clothing:
    case Flag::default_action: in.take(2); break;
    case Flag::light:
    case Flag::displacement: in.take(4); break;
    case Flag::market:
      in.take(6);
      in.take(in.get<std::uint16_t>());
      in.take(4);
      break;
    default: break;
  }
}

// Returns the number of animation phases.
std::size_t skip_frames(Reader& in) {
  std::size_t sprites = in.get<std::uint8_t>();
  sprites *= in.get<std::uint8_t>();
  if (sprites > 1) in.take(1);  // the size in pixels
  for (const std::uint8_t layers_or_patterns : in.take(4)) sprites *= layers_or_patterns;
  const std::size_t phases = in.get<std::uint8_t>();
  if (phases > 1) in.take(6 + 8 * phases);  // how it loops, and how long each phase lasts
  in.take(4 * sprites * phases);
  return phases;
}

classic::ItemType read_item(Reader& in) {
  classic::ItemType type{.exists = true};
  while (!in.error()) {
    const Flag flag{in.get<std::uint8_t>()};
    if (flag == Flag::end) break;
    skip_value(in, flag);
    // The first four flags are numbered as their layers, and the lowest wins.
    if (flag <= Flag::top) type.layer = std::min(type.layer, static_cast<Layer>(flag));
    if (flag == Flag::stackable || flag == Flag::fluid_container || flag == Flag::splash)
      type.has_count = true;
  }
  type.animated = skip_frames(in) > 1;
  return type;
}

}  // namespace

tl::expected<ItemTypes, std::string> parse_dat(classic::ByteView bytes) {
  Reader in{bytes};
  in.take(4);
  const std::size_t last_id = in.get<std::uint16_t>();
  in.take(6);
  if (in.error()) return tl::make_unexpected("it ends inside its header");
  ItemTypes types(last_id + 1);
  for (std::size_t id = first_item_id; id <= last_id; ++id) {
    types[id] = read_item(in);
    if (in.error()) return tl::make_unexpected(fmt::format("it ends inside item {}", id));
  }
  return types;
}

tl::expected<ItemTypes, std::string> read_dat(const std::filesystem::path& path) {
  std::ifstream file{path, std::ios::binary};
  if (!file) return tl::make_unexpected(fmt::format("{}: cannot be opened", path.string()));
  const classic::Bytes bytes(std::istreambuf_iterator<char>{file}, {});
  return parse_dat(bytes).map_error(
      [&](const std::string& cause) { return fmt::format("{}: {}", path.string(), cause); });
}

}  // namespace tessera::bot
