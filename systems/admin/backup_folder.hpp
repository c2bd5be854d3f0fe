// The folder of backups. Their names say when each was made, and whether by request. Files with other names
// are never touched.
#pragma once

#include "server/base/files.hpp"
#include "server/base/time.hpp"

namespace tessera::admin {

class BackupFolder {
 public:
  struct Backup {
    Path file;
    Time time;
    bool is_requested = false;
  };

  BackupFolder(Path store, const Path& folder);

  // Makes the folder, and removes what a crash has left half written.
  Result<> prepare() const;
  // The newest first.
  std::vector<Backup> list() const;
  Result<Backup> add(Time now, bool is_requested) const;
  // Of the scheduled ones.
  Result<> keep_only(std::size_t count) const;

 private:
  std::string prefix() const { return store_.stem().string() + "-"; }
  std::optional<Backup> read_name(const Path& file) const;
  std::vector<Path> files() const;

  Path store_;
  Path folder_;
};

}  // namespace tessera::admin
