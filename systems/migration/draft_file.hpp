// A file that gets its name only once it is whole.
#pragma once

#include "server/base/files.hpp"

namespace tessera::migration {

// Unless it is published, it goes with this object, and so do SQLite's side files.
class DraftFile {
 public:
  explicit DraftFile(Path name);
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  ~DraftFile();

  const Path& path() const { return path_; }
  // Fails if the name is taken, or its folder cannot be written.
  Result<> check() const;
  // It is on the disk when this returns, and has replaced nothing.
  Result<> publish() const;

 private:
  Path name_;
  Path path_;
};

}  // namespace tessera::migration
