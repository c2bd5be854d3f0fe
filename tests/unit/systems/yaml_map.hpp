// A pack of a few prefabs, for tests that write its maps.
#pragma once

#include <gmock/gmock.h>

#include "server/content/pack.hpp"
#include "tests/support/temp_folder.hpp"

namespace tessera::test {

class YamlMap : public testing::Test {
 protected:
  YamlMap() {
    folder_.write("pack.yaml", "name: test\n");
    folder_.write("prefabs/all.yaml",
                  "grass: {item: 100, layer: 0, ground: 150}\n"
                  "sand: {item: 101, layer: 0, ground: 150}\n"
                  "wall: {item: 102, layer: 2}\n"
                  "coin: {item: 103, stackable: true}\n"
                  "zone: {layer: 9}\n");
  }

  // Its faults, as "file:line: message".
  std::vector<std::string> load(std::string_view map) {
    folder_.write("maps/a.yaml", map);
    pack_.emplace(load_pack(folder_.path()));
    std::vector<std::string> faults;
    for (const Fault& fault : pack_->faults.all()) {
      faults.push_back((fault.is_error ? "" : "warning ") +
                       fault.text().substr(folder_.path().string().size() + 1));
    }
    return faults;
  }

  std::vector<std::string> at(int x, int y, int z = 7) const {
    std::vector<std::string> names;
    for (const View thing : pack_->world->at({x, y, z}))
      names.push_back(pack_->prefabs()[thing.prefab()].name);
    return names;
  }

  TempFolder folder_;
  std::optional<Pack> pack_;
};

}  // namespace tessera::test
