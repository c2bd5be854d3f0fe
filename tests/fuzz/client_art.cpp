// Fuzzes the readers of Tibia.dat and Tibia.spr. An input is [version][kind, and what differs][size of a
// look][that look][sprites].
//
// Random bytes seldom make a whole file, so most inputs are put inside sound ones.
#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "systems/net/web/art_dat_sheets.hpp"

namespace {

using namespace std::string_literals;
using namespace tessera;

void require(bool holds) {
  if (!holds) std::abort();
}

// It has that one look.
std::string dat_around(const std::string& look, art::Kind kind) {
  std::string file = "SIGN";
  for (const art::Kind each : art::kinds) {
    const int last = (each == art::Kind::item ? 99 : 0) + (each == kind ? 1 : 0);
    file += {static_cast<char>(last), '\0'};
  }
  return file + look;
}

// It has those runs as its sprite 1.
std::string spr_around(const std::string& runs, const art::DatLayout& layout) {
  const std::string header = layout.has_wide_sprite_ids ? "SIGN\1\0\0\0\14\0\0\0"s : "SIGN\1\0\12\0\0\0"s;
  return header + "key" + static_cast<char>(runs.size()) + static_cast<char>(runs.size() >> 8) + runs;
}

// What a browser relies on.
void check(const art::Sheet& sheet) {
  require(sheet.cells() > 0 && sheet.frames() > 0);
  require(sheet.sprites.size() == sheet.cells() * sheet.seats() * sheet.frames());
  require(sheet.frame_times.size() == sheet.frames() && sheet.idle_frames <= sheet.frames());
  require(std::ranges::all_of(sheet.frame_times, [](Duration time) { return time > Duration(); }));
  for (const art::Sprite& sprite : sheet.sprites)
    require(sprite.width == sheet.sprites[0].width && sprite.height == sheet.sprites[0].height);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::array versions{740, 755, 780, 860, 940, 960, 1000, 1050, 1098};
  if (size < 3) return 0;
  art::DatLayout layout = art::dat_layout(versions.at(data[0] % versions.size()));
  const art::Kind kind = art::kinds.at(data[1] % art::kinds.size());
  layout.has_alpha = (data[1] & 4) != 0;
  const std::string rest(data + 3, data + size);
  const std::string look = rest.substr(0, data[2]);
  const std::string sprites = rest.substr(look.size());

  const std::string dat_file = (data[1] & 8) != 0 ? look : dat_around(look, kind);
  const auto dat = net::Dat::read(classic::Bytes(dat_file.begin(), dat_file.end()), layout);
  auto spr = net::Spr::open(
      std::make_unique<std::istringstream>((data[1] & 16) != 0 ? sprites : spr_around(sprites, layout)),
      layout);
  const net::DatLook* found = dat ? dat->find(kind, kind == art::Kind::item ? 100 : 1) : nullptr;
  if (found == nullptr || !spr) return 0;
  if (const auto sheet = net::sheet_of(*found, kind, *spr)) check(*sheet);
  return 0;
}
