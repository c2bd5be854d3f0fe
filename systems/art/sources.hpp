// The Lua modules and PNG files under art/, as they were when the pack was loaded.
#pragma once

#include <map>
#include <memory>

#include "server/content/layers.hpp"

namespace tessera::art {

struct SourceFile {
  std::string path;
  std::string bytes;
};

struct Module {
  std::string name;  // "lib.canvas"
  std::size_t layer = 0;
  SourceFile file;
};

class Sources {
 public:
  Sources() = default;
  // Reads the modules.
  Sources(std::span<const PackLayer> layers, Faults& faults);

  // That layer's own, or else that of the last of its bases that has one. `passed_over` is never found.
  Result<std::shared_ptr<const Module>> module(std::string_view name, std::size_t layer,
                                               const Module* passed_over = nullptr) const;
  // `relative` is a path from the art file `from`, and stays within that layer.
  Result<std::shared_ptr<const SourceFile>> read_png(const std::string& relative, const Path& from,
                                                     std::size_t layer);

  // The contents of all, in an order that does not depend on where the pack is.
  std::vector<std::string_view> contents() const;

 private:
  struct Layer {
    std::vector<Path> roots;            // with links resolved
    std::vector<std::size_t> searched;  // itself, then its bases
    std::map<std::string, std::shared_ptr<const Module>> modules;
  };

  Result<> count(const std::string& bytes);

  std::vector<Layer> layers_;
  std::map<Path, std::size_t> png_indexes_;
  std::vector<std::shared_ptr<const SourceFile>> pngs_;
  std::size_t bytes_ = 0;
};

// Both paths have their links resolved.
bool lies_within(const Path& path, const Path& folder);

}  // namespace tessera::art
