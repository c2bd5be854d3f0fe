// Keeps a second server off a store. The system lets go of it when its process ends, however that happens.
// It must outlive the process's connections to that store, since closing the file drops SQLite's locks.
#pragma once

#include <cstdio>
#include <memory>

#include "server/base/files.hpp"

namespace tessera::store {

class Lock {
 public:
  static Result<Lock> take(const Path& store);
  // For a process that has no connection to that store. False, too, if it cannot be read.
  static bool is_held(const Path& store);

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::unique_ptr<std::FILE, Close> file_;
};

}  // namespace tessera::store
