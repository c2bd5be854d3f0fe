// A pack's art as PNG files, with an art.yaml that reads them back.
#pragma once

#include "systems/art/art.hpp"

namespace tessera::art {

// Of the entries whose name or art file has the text `only`. Returns how many those were.
Result<std::size_t> export_pngs(const Art& art, std::span<const PackLayer> layers, const Path& folder,
                                const std::string& only);

}  // namespace tessera::art
