// Reads how a Tibia.dat lays out each look. systems/art/dat_layouts.hpp draws the format.
#pragma once

#include "protocol/classic/types.hpp"
#include "server/base/result.hpp"
#include "systems/art/dat_layouts.hpp"
#include "systems/art/sheet.hpp"

namespace tessera::net {

struct DatGrid {
  std::size_t width = 0;  // these two: in tiles
  std::size_t height = 0;
  std::size_t layers = 0;
  std::size_t columns = 0;
  std::size_t rows = 0;
  std::size_t depth = 1;
  std::size_t frames = 0;
  std::vector<Duration> frame_times;  // or none
  bool swings = false;                // its frames run forth and back
  std::vector<std::uint32_t> ids;     // as many as the seven sizes multiply to
};

struct DatLook {
  std::vector<DatGrid> grids;  // none is empty; of two, the first stands and the second walks
  bool is_stackable = false;
  bool is_hangable = false;
  bool holds_liquid = false;
  bool always_moves = false;
  int west = 0;
  int north = 0;
  std::optional<int> elevation;
  int minimap_colour = 0;  // 36 x red + 6 x green + blue
};

class Dat {
 public:
  static Result<Dat> read(classic::ByteView bytes, const art::DatLayout& layout);

  // Null where it has no such number, or no picture for it.
  const DatLook* find(art::Kind kind, int number) const;

 private:
  std::array<std::vector<DatLook>, art::kinds.size()> looks_;
};

}  // namespace tessera::net
