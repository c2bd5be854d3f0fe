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

  // Worlds may share a folder that is given, so the names there tell their stores apart.
  BackupFolder(Path store, const Path& folder, const std::string& world);

  // Makes the folder, and removes what a crash has left half written.
  Result<> prepare() const;
  // The newest first.
  std::vector<Backup> list() const;
  Result<Backup> add(Time now, bool is_requested) const;
  // Of the scheduled ones. Those that a wrong clock has dated after `now` do not count, and stay.
  Result<> keep_only(std::size_t count, Time now) const;

 private:
  std::optional<Backup> read_name(const Path& file) const;
  std::vector<Path> files() const;

  Path store_;
  Path folder_;
  std::string prefix_;
};

}  // namespace tessera::admin
