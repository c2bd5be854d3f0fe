#include "tests/sim/disk.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace tessera::sim {
namespace {

constexpr std::size_t sector_bytes = 512;
constexpr int path_bytes_max = 64;

void copy_range(const std::string& source, std::string& copy, std::size_t from, std::size_t to) {
  to = std::min({to, source.size(), copy.size()});
  if (from < to) source.copy(&copy[from], to - from, from);
}

}  // namespace

void Disk::File::sync() {
  synced.resize(bytes.size());
  for (const auto& [from, to] : unsynced) copy_range(bytes, synced, from, to);
  unsynced.clear();
}

// What SQLite calls.
struct Disk::Calls {
  struct Open {
    Disk& disk;
    std::shared_ptr<File> file;
  };

  static std::map<sqlite3_file*, Open>& open_files() {
    static std::map<sqlite3_file*, Open> all;
    return all;
  }
  static Disk& disk_of(sqlite3_vfs* vfs) { return *static_cast<Disk*>(vfs->pAppData); }

  static int close(sqlite3_file* handle) {
    open_files().erase(handle);
    return SQLITE_OK;
  }

  static int read(sqlite3_file* handle, void* into, int amount, sqlite3_int64 offset) {
    const auto& [disk, file] = open_files().at(handle);
    if (disk.refuses(false)) return SQLITE_IOERR_READ;
    const auto wanted = static_cast<std::size_t>(amount);
    const std::size_t from = std::min(static_cast<std::size_t>(offset), file->bytes.size());
    auto* bytes = static_cast<char*>(into);
    const std::size_t given = file->bytes.copy(bytes, wanted, from);
    std::fill(bytes + given, bytes + wanted, '\0');
    return given == wanted ? SQLITE_OK : SQLITE_IOERR_SHORT_READ;
  }

  static int write(sqlite3_file* handle, const void* bytes, int amount, sqlite3_int64 offset) {
    const auto& [disk, file] = open_files().at(handle);
    if (disk.refuses(true)) return SQLITE_IOERR_WRITE;
    const auto from = static_cast<std::size_t>(offset), to = from + static_cast<std::size_t>(amount);
    if (to > file->bytes.size() && disk.faults.is_full) {
      ++disk.refusals_;
      return SQLITE_FULL;
    }
    if (to > file->bytes.size()) file->bytes.resize(to);
    std::memcpy(&file->bytes[from], bytes, to - from);
    file->unsynced.emplace_back(from, to);
    return SQLITE_OK;
  }

  static int truncate(sqlite3_file* handle, sqlite3_int64 size) {
    const auto& [disk, file] = open_files().at(handle);
    if (disk.refuses(true)) return SQLITE_IOERR_TRUNCATE;
    file->unsynced.emplace_back(static_cast<std::size_t>(size), file->bytes.size());
    file->bytes.resize(static_cast<std::size_t>(size));
    return SQLITE_OK;
  }

  static int sync(sqlite3_file* handle, int) {
    const auto& [disk, file] = open_files().at(handle);
    if (disk.refuses(true)) return SQLITE_IOERR_FSYNC;
    if (!disk.faults.skips_syncs) file->sync();
    return SQLITE_OK;
  }

  static int size(sqlite3_file* handle, sqlite3_int64* size) {
    *size = std::ssize(open_files().at(handle).file->bytes);
    return SQLITE_OK;
  }

  static int open(sqlite3_vfs* vfs, const char* name, sqlite3_file* handle, int flags, int* granted) {
    static constexpr sqlite3_io_methods methods{
        .iVersion = 1,
        .xClose = close,
        .xRead = read,
        .xWrite = write,
        .xTruncate = truncate,
        .xSync = sync,
        .xFileSize = size,
        .xLock = [](sqlite3_file*, int) { return SQLITE_OK; },
        .xUnlock = [](sqlite3_file*, int) { return SQLITE_OK; },
        .xCheckReservedLock = [](sqlite3_file*, int* is_held) { return *is_held = 0; },
        .xFileControl = [](sqlite3_file*, int, void*) { return SQLITE_NOTFOUND; },
        .xSectorSize = [](sqlite3_file*) { return static_cast<int>(sector_bytes); },
        .xDeviceCharacteristics = [](sqlite3_file*) { return SQLITE_IOCAP_POWERSAFE_OVERWRITE; }};
    Disk& disk = disk_of(vfs);
    handle->pMethods = nullptr;
    if (disk.is_dead_) return SQLITE_CANTOPEN;
    auto file = std::make_shared<File>();
    if (name != nullptr) file = disk.files_.try_emplace(name, file).first->second;
    open_files().try_emplace(handle, Open{disk, std::move(file)});
    handle->pMethods = &methods;
    if (granted != nullptr) *granted = flags;
    return SQLITE_OK;
  }

  static int remove(sqlite3_vfs* vfs, const char* name, int) {
    if (disk_of(vfs).refuses(true)) return SQLITE_IOERR_DELETE;
    disk_of(vfs).files_.erase(name);
    return SQLITE_OK;
  }

  static int access(sqlite3_vfs* vfs, const char* name, int, int* exists) {
    const auto& files = disk_of(vfs).files_;
    *exists = files.contains(name) && !files.at(name)->bytes.empty() ? 1 : 0;
    return SQLITE_OK;
  }

  static int full_path(sqlite3_vfs*, const char* name, int size, char* path) {
    sqlite3_snprintf(size, path, "%s", name);
    return SQLITE_OK;
  }
};

Disk::Disk(std::string name, std::uint64_t seed)
    : name_(std::move(name)), dice_(seed), vfs_(std::make_unique<sqlite3_vfs>()) {
  *vfs_ = {.iVersion = 1,
           .szOsFile = sizeof(sqlite3_file),
           .mxPathname = path_bytes_max,
           .zName = name_.c_str(),
           .pAppData = this,
           .xOpen = Calls::open,
           .xDelete = Calls::remove,
           .xAccess = Calls::access,
           .xFullPathname = Calls::full_path,
           .xRandomness = [](sqlite3_vfs*, int, char*) { return 0; },
           .xSleep = [](sqlite3_vfs*, int microseconds) { return microseconds; },
           .xCurrentTime = [](sqlite3_vfs*, double*) { return SQLITE_ERROR; }};
  sqlite3_vfs_register(vfs_.get(), 0);
}

Disk::Disk(std::string name, const Disk& other) : Disk(std::move(name), 0) {
  faults.skips_syncs = true;
  for (const auto& [path, file] : other.files_) files_[path] = std::make_shared<File>(File{file->bytes});
}

Disk::~Disk() { sqlite3_vfs_unregister(vfs_.get()); }

bool Disk::refuses(bool changes) {
  if (changes && faults.fuse && --*faults.fuse < 0) die();
  const bool fails = is_dead_ || (faults.failing_percent > 0 && dice_.chance(faults.failing_percent));
  if (fails) ++refusals_;
  return fails;
}

void Disk::revive() {
  for (const auto& [path, file] : files_) file->sync();
  faults = {};
  is_dead_ = false;
}

void Disk::lose_power() {
  constexpr std::array kept_percents{0, 50, 95};
  for (const auto& [path, file] : files_) {
    const int kept = kept_percents.at(dice_.below(kept_percents.size()));
    if (dice_.chance(kept)) file->synced.resize(file->bytes.size());
    for (const auto& [from, to] : file->unsynced) {
      for (std::size_t sector = from / sector_bytes * sector_bytes; sector < to; sector += sector_bytes) {
        if (dice_.chance(kept)) copy_range(file->bytes, file->synced, sector, sector + sector_bytes);
      }
    }
    file->unsynced.clear();
    file->bytes = file->synced;
  }
}

}  // namespace tessera::sim
