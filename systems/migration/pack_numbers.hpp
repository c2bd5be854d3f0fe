// What the numbers of a TFS database mean, by the files of its data/ folder.
#pragma once

#include "systems/creatures/player.hpp"
#include "systems/maps/tfs/vocations.hpp"

namespace tessera::migration {

inline constexpr std::int64_t god_account_type = 6;

struct PackNumbers {
  PackNumbers(const Pack& pack, const Path& data_folder);

  // The blank one if the pack has none.
  PrefabId item(std::int64_t id) const;
  // Groups with `access` are staff. A god is of the highest, on an account of a god's type.
  Group group(std::int64_t id, std::int64_t account_type) const;

  std::vector<PrefabId> items;
  tfs::VocationNames vocations;
  std::map<std::int64_t, bool> has_access;       // by group
  std::map<std::int64_t, std::uint16_t> mounts;  // the look of each
};

}  // namespace tessera::migration
