#include "systems/admin/backup_folder.hpp"

#include <unistd.h>
#include <zlib.h>

#include "server/base/calendar.hpp"
#include "server/store/copies.hpp"

namespace tessera::admin {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view scheduled_ending = ".db", requested_ending = "-requested.db";
constexpr std::size_t stamp_size = std::string_view("2031-04-09T17-05-00.250Z").size();
constexpr std::array<std::size_t, 2> colons{13, 16};  // which some file systems and scp take amiss

}  // namespace

BackupFolder::BackupFolder(Path store, const Path& folder, const std::string& world)
    : store_(std::move(store)),
      folder_(folder.empty() ? Path(store_.string() + ".backups") : folder),
      prefix_(store_.stem().string() + "-") {
  if (folder.empty()) return;
  std::error_code error;
  const std::string identity = fs::absolute(store_, error).lexically_normal().string() + world;
  const std::vector<Bytef> bytes(identity.begin(), identity.end());
  prefix_ += fmt::format("{:08x}-", crc32_z(0, bytes.data(), bytes.size()));
}

std::vector<Path> BackupFolder::files() const {
  std::vector<Path> all;
  std::error_code error;
  for (fs::directory_iterator next(folder_, error); !error && next != fs::directory_iterator();
       next.increment(error))
    all.push_back(next->path());
  return all;
}

std::optional<BackupFolder::Backup> BackupFolder::read_name(const Path& file) const {
  const std::string name = file.filename().string();
  if (!name.starts_with(prefix_) || name.size() < prefix_.size() + stamp_size) return std::nullopt;
  std::string stamp = name.substr(prefix_.size(), stamp_size);
  for (const std::size_t index : colons) stamp.at(index) = ':';
  const std::string ending = name.substr(prefix_.size() + stamp_size);
  const auto time = parse_time(stamp, {});
  if (!time || (ending != scheduled_ending && ending != requested_ending)) return std::nullopt;
  return Backup{file, *time, ending == requested_ending};
}

Result<> BackupFolder::prepare() const {
  std::error_code error;
  // A backup has the hashes of all passwords.
  if (fs::create_directories(folder_, error)) fs::permissions(folder_, fs::perms::owner_all, error);
  if (!error && access(folder_.c_str(), W_OK | X_OK) != 0) error = {errno, std::generic_category()};
  if (error) return fail("backups cannot be written to {}: {}", folder_.string(), error.message());
  for (const Path& file : files()) {
    // As NAME.PID.partial, or one of SQLite's files beside that.
    if (file.extension().string().starts_with(".partial") && read_name(file.stem().stem()))
      fs::remove(file, error);
  }
  return {};
}

std::vector<BackupFolder::Backup> BackupFolder::list() const {
  std::vector<Backup> all;
  for (const Path& file : files()) {
    if (auto backup = read_name(file)) all.push_back(std::move(*backup));
  }
  std::ranges::sort(all, std::greater(), &Backup::time);
  return all;
}

Result<BackupFolder::Backup> BackupFolder::add(Time now, bool is_requested) const {
  std::string stamp = format_time(now);
  std::ranges::replace(stamp, ':', '-');
  const Path file =
      folder_ / fmt::format("{}{}{}", prefix_, stamp, is_requested ? requested_ending : scheduled_ending);
  return prepare().and_then([&] { return store::back_up(store_, file); }).map([&](Time) {
    return Backup{file, now, is_requested};
  });
}

Result<> BackupFolder::keep_only(std::size_t count, Time now) const {
  std::size_t seen = 0;
  for (const Backup& backup : list()) {
    std::error_code error;
    if (backup.is_requested || backup.time > now || ++seen <= count) continue;
    for (const char* ending : {"-wal", "-shm", ""}) fs::remove(backup.file.string() + ending, error);
    if (error) return fail("the old backup {} cannot be removed: {}", backup.file.string(), error.message());
  }
  return {};
}

}  // namespace tessera::admin
