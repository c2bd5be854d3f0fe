// The keys of an items.xml entry that say how an item is worn, read and turned, and how it ages.
#pragma once

#include "server/world/prefabs.hpp"
#include "systems/houses/beds.hpp"
#include "systems/items/wearing.hpp"
#include "systems/maps/tfs/xml_file.hpp"

namespace tessera::tfs {

class UseKeys {
 public:
  UseKeys(const XmlFile& file, const Prefabs& prefabs) : file_(file), prefabs_(prefabs) {}

  // `key` is in lower case. Returns whether it is one of these.
  bool read(const std::string& key, Tag attribute);
  // Once all are read, since several keys make one attribute.
  void add_to(Attributes& changes) const;

 private:
  bool read_word(const std::string& key, const std::string& word, Tag attribute);
  bool read_bed(const std::string& key, Tag attribute);
  // The blank prefab for the id 0. Nothing, with a warning, for an id that items.otb lacks.
  std::optional<PrefabId> item_named_by(Tag attribute) const;

  const XmlFile& file_;
  const Prefabs& prefabs_;
  Attributes simple_;
  std::optional<Gear> slot_;
  std::optional<Gear> weapon_;
  std::optional<PrefabId> successor_;
  int seconds_ = 0;
  bool is_writable_ = false;
  std::optional<int> length_max_;
  PrefabId written_;
  bool is_bed_ = false;
  Bed bed_;
  bool is_trash_ = false;
  std::uint8_t effect_ = 0;
};

}  // namespace tessera::tfs
