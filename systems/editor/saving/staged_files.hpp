// Files that are written whole beside their places first, and then all renamed into them.
#pragma once

#include <map>

#include "server/base/files.hpp"

namespace tessera::editor {

class StagedFiles {
 public:
  StagedFiles() = default;
  // Leaves nothing behind of what was not put in place.
  ~StagedFiles();
  StagedFiles(const StagedFiles&) = delete;
  StagedFiles& operator=(const StagedFiles&) = delete;

  // The same file may be staged again. Empty bytes stand for its removal.
  Result<> stage(const Path& file, std::string_view bytes);
  // From each file to the hidden one that has its next bytes.
  const std::map<Path, Path>& stand_ins() const { return stand_ins_; }
  Result<> put_in_place();

 private:
  std::map<Path, Path> stand_ins_;
  std::vector<Path> new_folders_;
};

}  // namespace tessera::editor
