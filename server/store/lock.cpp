#include "server/store/lock.hpp"

#include <sys/file.h>

#include <cerrno>

#include "server/store/sqlite.hpp"

namespace tessera::store {

// It is a file of its own, since closing any descriptor of the store would drop SQLite's locks.
Result<Lock> Lock::take(const Path& store) {
  if (auto usable = sqlite::prepare_file(store, sqlite::IfMissing::create); !usable)
    return tl::unexpected(usable.error());
  std::error_code error;
  const std::string path = std::filesystem::canonical(store, error).string() + "-lock";
  if (error) return fail("{}: {}", store.string(), error.message());
  Lock lock;
  lock.file_.reset(std::fopen(path.c_str(), "ae"));
  if (lock.file_ && flock(fileno(lock.file_.get()), LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno != EWOULDBLOCK) return fail("{}: {}", path, std::generic_category().message(errno));
  return fail("{}: another server is running on this store. Stop it, or name another file with --store.",
              store.string());
}

}  // namespace tessera::store
