// Writes an OTBM map again, with other tiles, towns or waypoints. All else comes out as it went in, with the
// attributes that Tessera has no use for. otbm.hpp draws the format.
#pragma once

#include <map>

#include "systems/maps/formats/otbm.hpp"

namespace tessera::formats {

// One item with its attributes and contents, as the file has it.
struct StoredItem {
  std::uint16_t id = 0;
  std::string data;  // what follows the id
  std::vector<StoredItem> contents;
  bool is_inline = false;  // among its tile's attributes
};

struct StoredTile {
  std::uint32_t flags = 0;
  std::optional<std::uint32_t> house;
  std::vector<StoredItem> items;
};

// Texts are cut at 65,535 bytes, and a number that does not fit its field is left out.
StoredItem stored_item(std::uint16_t id, const OtbmDetails& details, bool is_counted, std::uint32_t version);

struct OtbmChanges {
  // Each is called for every time that the file has that tile, or once with an empty one. An empty tile is
  // left out.
  std::map<Position, std::function<void(StoredTile&, std::uint32_t version)>> tiles;
  std::optional<std::vector<OtbmPlace>> towns;
  std::optional<std::vector<OtbmPlace>> waypoints;
};

Result<std::string> rewrite_otbm(std::string_view bytes, const CountedTypes& counted,
                                 const OtbmChanges& changes);

}  // namespace tessera::formats
