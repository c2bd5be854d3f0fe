// Reads an XML file and remembers what was asked for, so that all the rest can be reported as not honoured.
#pragma once

#include "systems/maps/tfs/data_folder.hpp"
#include "systems/maps/tfs/omissions.hpp"

namespace tessera::tfs {

// Names and keys are given in lower case. An empty tag has no attributes and no children.
class Sheet {
 public:
  Sheet(Pack& pack, const XmlFile& file)
      : prefabs(pack.prefabs()), file(file), omissions_(pack.services.get<Omissions>()) {}

  Prefabs& prefabs;
  const XmlFile& file;

  Tag root() const { return file.root(); }
  Tag child(Tag parent, std::string_view name);
  // With no name, all of them.
  std::vector<Tag> children(Tag parent, std::string_view name = {});

  std::optional<std::string_view> text(Tag tag, std::string_view key);
  // In lower case, or empty.
  std::string word(Tag tag, std::string_view key);
  std::optional<int> number(Tag tag, std::string_view key, Bounds bounds = {});
  // Without its sign, and no more than `most`: files write damage both ways, and go past what has any effect.
  std::optional<int> size(Tag tag, std::string_view key, int most);
  std::optional<double> real(Tag tag, std::string_view key, double least, double most);
  std::optional<bool> flag(Tag tag, std::string_view key);
  // The item type of that id. The blank prefab if it is absent or 0, or with an omission if it is unknown.
  PrefabId item(Tag tag, std::string_view key);
  PrefabId item_numbered(Tag at, std::int64_t id);
  // Likewise, by its name.
  PrefabId monster(Tag tag, std::string_view key);

  // Takes an attribute for read if it has the value that changes nothing.
  void accept(Tag tag, std::string_view key, double neutral);
  // Takes it for read, with all that it holds.
  void skip(Tag tag);
  void omit(Tag at, const std::string& what) { omissions_.add(file, at, what); }
  // Both of those.
  void drop(Tag tag, const std::string& what);
  // Call it last.
  void omit_unread();

 private:
  void omit_unread(Tag tag);

  Omissions& omissions_;
  std::vector<const void*> read_;
  std::vector<const void*> skipped_;
};

// The first of these keys that the tag has, or else the first.
std::string_view spelling(Tag tag, std::initializer_list<std::string_view> keys);

}  // namespace tessera::tfs
