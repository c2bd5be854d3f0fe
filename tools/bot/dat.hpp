// Reads from a Tibia.dat what a client needs to follow the protocol.
#pragma once

#include <filesystem>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "protocol/classic/server_decoder.hpp"

namespace tessera::bot {

// Indexed by client id.
using ItemTypes = std::vector<classic::ItemType>;

// The layout of 10.98 only. Outfits, effects and missiles follow the items, and are not read.
tl::expected<ItemTypes, std::string> parse_dat(classic::ByteView bytes);
tl::expected<ItemTypes, std::string> read_dat(const std::filesystem::path& path);

}  // namespace tessera::bot
