// A disk in memory, which SQLite uses as a VFS. It can fail, fill up, and die at any write or sync.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/engine/dice.hpp"

struct sqlite3_vfs;

namespace tessera::sim {

class Disk {
 public:
  struct Faults {
    int failing_percent = 0;  // of its reads, writes and syncs
    bool is_full = false;     // no file can grow
    bool skips_syncs = false;
    std::optional<int> fuse;  // how many more writes and syncs it does before it dies
  };

  Disk(std::string name, std::uint64_t seed);
  // With what `other` holds now.
  Disk(std::string name, const Disk& other);
  ~Disk();

  // SQLite's name for it.
  const std::string& name() const { return name_; }
  // How many calls have failed.
  std::int64_t refusals() const { return refusals_; }

  // From then on every call fails and changes nothing, as if its process were gone.
  void die() { is_dead_ = true; }
  bool is_dead() const { return is_dead_; }
  // With no faults, and all that was written.
  void revive();
  // Loses some or all of what was not synced, by sectors and in any order.
  void lose_power();

  Faults faults;

 private:
  struct Calls;
  struct File {
    std::string bytes;
    std::string synced;
    std::vector<std::pair<std::size_t, std::size_t>> unsynced;  // from, to

    void sync();
  };

  bool refuses(bool changes);

  std::string name_;
  Dice dice_;
  std::unique_ptr<sqlite3_vfs> vfs_;
  std::map<std::string, std::shared_ptr<File>> files_;
  std::int64_t refusals_ = 0;
  bool is_dead_ = false;
};

}  // namespace tessera::sim
