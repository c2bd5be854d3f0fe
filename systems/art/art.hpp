// A pack's art, as the files under art/ describe it. Generators and PNG files are left for a Painter.
#pragma once

#include <variant>

#include "server/content/pack.hpp"
#include "systems/art/sheet.hpp"
#include "systems/art/sources.hpp"

namespace tessera::art {

// `draw:`
struct Generator {
  std::shared_ptr<const Module> module;
  std::string function;
  Value with;
};

// `png:`
struct PngSheet {
  std::shared_ptr<const SourceFile> picture;
  std::shared_ptr<const SourceFile> tints;  // or null
};

struct Entry {
  Kind kind = Kind::item;
  std::string name;  // of the prefab, or the number
  std::string file;
  int line = 0;
  std::size_t layer = 0;

  std::variant<std::monostate, Generator, PngSheet>
      source;              // nothing for pixel maps, which are drawn already
  Sheet sheet;             // with a source, it has no sprites
  std::size_t frames = 1;  // that the source is to give

  // As messages name it: "sword" in quotes, or outfit 128.
  std::string subject() const;
  Fault fault(std::string_view message) const;
};

struct Art {
  std::map<PrefabId, Entry> items;
  std::map<int, Entry> outfits;
  std::map<int, Entry> effects;
  std::map<int, Entry> missiles;
  Sources sources;
  std::string digest;  // of all its files

  // Not for items.
  std::map<int, Entry>& numbered(Kind kind);
  const std::map<int, Entry>& numbered(Kind kind) const;
  std::vector<const Entry*> entries() const;
};

// Among a loaded pack's services.
struct LoadedArt {
  std::shared_ptr<const Art> art = std::make_shared<Art>();
};

// Of the pack in that folder, and of those that it extends. What has a fault is left out. A later layer's
// entry replaces an earlier one's.
Art read_art(const Path& pack_folder, const Prefabs& prefabs, Faults& faults);

}  // namespace tessera::art
