#include "systems/editor/saving/staged_files.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace tessera::editor {
namespace {

namespace fs = std::filesystem;

bool make_durable(const Path& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const bool is_durable = file >= 0 && fsync(file) == 0;
  return file >= 0 && close(file) == 0 && is_durable;
}

// A link stays one, and what it leads to is replaced.
Path target_of(const Path& file) {
  std::error_code error;
  return fs::is_symlink(file, error) ? fs::weakly_canonical(file, error) : file;
}

}  // namespace

StagedFiles::~StagedFiles() {
  std::error_code error;
  for (const auto& [file, stand_in] : stand_ins_) fs::remove(stand_in, error);
  // Only an empty one can be removed.
  for (const Path& folder : new_folders_) fs::remove(folder, error);
}

Result<> StagedFiles::stage(const Path& file, std::string_view bytes) {
  const Path target = target_of(file);
  const auto cannot = [&](const std::string& cause) {
    return fail("Cannot write {}: {}.", file.string(), cause);
  };
  std::error_code error;
  for (Path folder = target.parent_path(); !folder.empty() && !fs::exists(folder, error);
       folder = folder.parent_path())
    new_folders_.push_back(folder);
  if (fs::create_directories(target.parent_path(), error); error) return cannot(error.message());
  const fs::file_status old = fs::status(target, error);
  if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
    return cannot("It is read-only");
  const Path& stand_in = stand_ins_[file] =
      target.parent_path() / ("." + target.filename().string() + ".saving");
  if (const auto written = write_file(stand_in, bytes); !written) return cannot(written.error().message);
  if (fs::exists(old)) fs::permissions(stand_in, old.permissions(), error);
  if (!make_durable(stand_in)) return cannot(std::generic_category().message(errno));
  return {};
}

Result<> StagedFiles::put_in_place() {
  for (const auto& [file, stand_in] : stand_ins_) {
    std::error_code error;
    if (fs::is_empty(stand_in, error)) {
      fs::remove(file, error);
      new_folders_.insert(new_folders_.begin(), file.parent_path());
    } else {
      fs::rename(stand_in, target_of(file), error);
    }
    if (error) return fail("Cannot replace {}: {}.", file.string(), error.message());
    make_durable(stand_in.parent_path());
  }
  return {};
}

}  // namespace tessera::editor
