// Builds small TFS packs: the bytes of items.otb and of maps, and a folder that has both.
#pragma once

#include <cstdint>
#include <vector>

#include "tests/support/temp_folder.hpp"

namespace tessera::test::tfs {

using Bytes = std::string;
using Nodes = std::vector<Bytes>;

Bytes u8(unsigned number);
Bytes u16(unsigned number);
Bytes u32(std::uint32_t number);
Bytes text(std::string_view bytes);
Bytes position(int x, int y, int z);

// It escapes `data`.
Bytes node(int type, const Bytes& data, const Nodes& children = {});

// Its client id is 1000 more than `id`. Each of `more` is [key][text].
Bytes otb_type(int id, int group, std::uint32_t flags = 0, const Bytes& more = {});
Bytes otb_file(const Nodes& types);

Bytes item(int id, const Bytes& attributes = {}, const Nodes& contents = {});
// Each is an area with that one tile. `data` is the tile's own attributes.
Bytes tile(int x, int y, int z, const Nodes& items, const Bytes& data = {});
Bytes house_tile(int x, int y, int z, std::uint32_t house, const Nodes& items, const Bytes& data = {});
Bytes town(std::uint32_t id, std::string_view name, const Bytes& temple);
Bytes otbm_file(const Nodes& parts, int version = 2, const Bytes& attributes = {});

// The ids of SmallPack's item types.
enum Id : int {
  grass = 100,
  stone_floor,
  border,
  wall,
  arch,
  coin,
  vial,
  pool,
  bag,
  portal,
  sign,
  rune,
  locker,
  retired,
  marks = 0xFEFD  // both of its bytes need an escape
};

// Has those item types, and a map with grass and a temple at 10,10,7.
class SmallPack : public TempFolder {
 public:
  SmallPack();

  // Each writes the file anew, with these after the usual content.
  std::string write_types(const Nodes& more) const;
  std::string write_items_xml(std::string_view more) const;
  std::string write_map(const Nodes& more, int version = 2, const Bytes& attributes = {}) const;
};

}  // namespace tessera::test::tfs
