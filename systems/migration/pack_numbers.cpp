#include "systems/migration/pack_numbers.hpp"

#include "systems/maps/tfs/data_folder.hpp"
#include "systems/maps/tfs/xml_file.hpp"

namespace tessera::migration {

// The pack has reported what is odd in these files.
PackNumbers::PackNumbers(const Pack& pack, const Path& data_folder) {
  for (int id = 0; id <= UINT16_MAX; ++id)
    items.push_back(pack.world->prefabs().find(tfs::item_prefab_name(id)).value_or(PrefabId{}));
  Pack scratch;
  vocations = tfs::load_vocations(scratch, data_folder);
  if (const auto file = tfs::XmlFile::find(scratch.faults, data_folder, "XML/groups.xml", "groups")) {
    for (const tfs::Tag tag : tfs::children_named(file->root(), "group"))
      has_access.emplace(file->number(tag, "id").value_or(0), file->flag(tag, "access").value_or(false));
  }
  if (const auto file = tfs::XmlFile::find(scratch.faults, data_folder, "XML/mounts.xml", "mounts")) {
    for (const tfs::Tag tag : tfs::children_named(file->root(), "mount")) {
      if (const auto look = file->number(tag, "clientid", {1, UINT16_MAX}))
        mounts.emplace(file->number(tag, "id").value_or(0), *look);
    }
  }
}

PrefabId PackNumbers::item(std::int64_t id) const {
  return id >= 0 && id < std::ssize(items) ? items[static_cast<std::size_t>(id)] : PrefabId{};
}

Group PackNumbers::group(std::int64_t id, std::int64_t account_type) const {
  const auto own = has_access.find(id);
  if (own == has_access.end() || !own->second) return Group::player;
  const bool is_highest =
      std::none_of(std::next(own), has_access.end(), [](auto other) { return other.second; });
  return is_highest && account_type >= god_account_type ? Group::god : Group::gamemaster;
}

}  // namespace tessera::migration
