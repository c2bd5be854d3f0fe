// Fuzzes the reader of OTBM maps. An input is [how to wrap it][version and chunk size][bytes].
//
// Random bytes seldom make a header, so most inputs are put inside a sound map, area, tile or item.
#include "systems/maps/formats/otbm.hpp"

#include <array>

#include "tests/fuzz/node_file.hpp"

namespace {

using namespace std::string_literals;
using namespace tessera;

std::string wrapped(std::size_t depth, char version, const std::string& bytes) {
  const std::array starts{"OTBM\xFE\0"s + version + std::string(15, '\0'), "\xFE\2"s, "\xFE\4\0\1\0\1\7"s,
                          "\xFE\5\1\1"s, "\xFE\6\x65\0"s};
  depth %= starts.size() + 1;
  std::string file;
  for (std::size_t level = 0; level < depth; ++level) file += starts.at(level);
  return file + bytes + std::string(depth, '\xFF');
}

std::string outcome(formats::ByteSource source) {
  static const formats::CountedTypes counted(0x5555'5555'5555'5555);
  std::string seen;
  const auto map = formats::read_otbm(std::move(source), counted, [&](const formats::OtbmTile& tile) {
    seen += fmt::format("{} {}:", tile.position, tile.flags);
    std::size_t depth_max = 0;
    for (const auto& item : tile.items) {
      fuzz::require(item.depth <= std::min(depth_max, formats::otbm_nesting_max));
      depth_max = item.depth + 1U;
      seen += fmt::format("{},", item.id);
    }
  });
  return seen + (map ? std::to_string(map->towns.size()) : map.error().message);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  const std::string file = wrapped(data[0], static_cast<char>(data[1] % 4), {data + 2, data + size});
  fuzz::require(outcome(formats::source_of(file)) == outcome(fuzz::in_chunks(file, 1 + data[1] / 4)));
  return 0;
}
