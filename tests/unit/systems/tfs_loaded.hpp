// A loaded pack, with its things written out as text for tests to compare.
#pragma once

#include <gmock/gmock.h>

#include "server/base/text.hpp"
#include "server/content/pack.hpp"
#include "tests/support/tfs_files.hpp"

namespace tessera::test::tfs {

using Lines = std::vector<std::string>;

struct Loaded {
  explicit Loaded(const Path& folder, std::string_view assignment = {}) : pack(load(folder, assignment)) {}

  // Each as "file:line: message", from the pack's folder on.
  Lines faults(bool errors) const {
    Lines lines;
    for (const Fault& fault : pack.faults.all()) {
      if (fault.is_error == errors) lines.push_back(fault.text().substr(pack.folder.string().size() + 1));
    }
    return lines;
  }
  Lines errors() const { return faults(true); }
  Lines warnings() const { return faults(false); }

  View prefab(std::string_view name) const {
    return {{}, pack.prefabs().find(name).value_or(PrefabId{}), pack.prefabs()};
  }
  View type(int id) const { return prefab(fmt::format("item {}", id)); }
  Tile at(int x, int y, int z) const { return pack.world->at({x, y, z}); }

  // An attribute's fields by its name, or "none".
  std::string fields(const View& thing, std::string_view attribute) const {
    const Type* wanted = find_type(Role::attribute, attribute);
    const Attribute* found = wanted != nullptr ? thing.find(*wanted) : nullptr;
    return found != nullptr ? found->write(&pack.prefabs()).to_string() : "none";
  }

  // The prefab of each thing, with a star if it has overrides.
  Lines stack(int x, int y, int z) const {
    Lines names;
    for (const View thing : at(x, y, z))
      names.push_back(pack.prefabs()[thing.prefab()].name + (thing.is_plain() ? "" : "*"));
    return names;
  }

  Pack pack;

 private:
  static Pack load(const Path& folder, std::string_view assignment) {
    if (assignment.empty()) return load_pack(folder);
    return load_pack(folder, std::array{parse_assignment(assignment, "--set").value()});
  }
};

}  // namespace tessera::test::tfs
