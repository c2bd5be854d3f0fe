#include "systems/migration/draft_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

namespace tessera::migration {
namespace {

Path folder_holding(const Path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

tl::unexpected<Error> system_fault(const Path& file) {
  const std::string cause = std::generic_category().message(errno);
  return fail("{}: {}", file.string(), cause);
}

Result<> flush_to_disk(const Path& path) {
  const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return system_fault(path);
  Result<> flushed = ::fsync(file) == 0 ? Result<>() : system_fault(path);
  ::close(file);
  return flushed;
}

}  // namespace

DraftFile::DraftFile(Path name)
    : name_(std::move(name)), path_(fmt::format("{}.{}.partial", name_.string(), getpid())) {}

DraftFile::~DraftFile() {
  std::error_code ignored;
  for (const char* ending : {"", "-wal", "-shm", "-journal"})
    std::filesystem::remove(path_.string() + ending, ignored);
}

Result<> DraftFile::check() const {
  // SQLite would lay a log that is left from an earlier file of that name over this one.
  for (const std::string& path : {name_.string(), name_.string() + "-wal"}) {
    if (std::error_code error; std::filesystem::exists(std::filesystem::symlink_status(path, error)))
      return fail("{} exists already, and an import makes only new files. Move it away, or name another",
                  path);
  }
  if (::access(folder_holding(name_).c_str(), W_OK | X_OK) != 0) return system_fault(folder_holding(name_));
  return {};
}

Result<> DraftFile::publish() const {
  return flush_to_disk(path_).and_then([&] { return check(); }).and_then([&]() -> Result<> {
    if (std::rename(path_.c_str(), name_.c_str()) != 0) return system_fault(name_);
    // Some file systems cannot flush a folder, and the file is whole either way.
    std::ignore = flush_to_disk(folder_holding(name_));
    return {};
  });
}

}  // namespace tessera::migration
