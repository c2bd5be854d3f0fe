#include "server/store/lock.hpp"

#include <sys/file.h>

#include <cerrno>

#include "server/store/sqlite.hpp"

namespace tessera::store {

// On the store itself, since a file beside it would be taken for stale and deleted. SQLite's locks are of
// another kind, and do not meet this one.
Result<Lock> Lock::take(const Path& store) {
  if (auto usable = sqlite::prepare_file(store, sqlite::IfMissing::create); !usable)
    return tl::unexpected(usable.error());
  Lock lock;
  lock.file_.reset(std::fopen(store.c_str(), "re"));
  if (lock.file_ && flock(fileno(lock.file_.get()), LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno != EWOULDBLOCK) return fail("{}: {}", store.string(), std::generic_category().message(errno));
  return fail("{}: another server is running on this store. Stop it, or name another file with --store.",
              store.string());
}

bool Lock::is_held(const Path& store) {
  const std::unique_ptr<std::FILE, Close> file(std::fopen(store.c_str(), "re"));
  return file && flock(fileno(file.get()), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

}  // namespace tessera::store
