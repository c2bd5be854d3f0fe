// What a TFS pack offers to characters: the prefabs "outfit LOOK", "mount LOOK" and "quest NAME".
#pragma once

#include "systems/maps/tfs/data_folder.hpp"

namespace tessera::tfs {

void load_character_lists(Pack& pack, const Path& folder);

}  // namespace tessera::tfs
