// The files that a TFS pack's scripts may open, as they were at the load and as scripts have changed them.
#pragma once

#include <map>
#include <set>

#include "server/base/files.hpp"
#include "server/reflect/type.hpp"

namespace tessera::tfs {

enum class FileAct : std::uint8_t { append, replace, remove };

// For the disk, which only a world that is being served writes to.
struct TfsFileChanged {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Path folder;
  std::string path;  // under it
  FileAct act = FileAct::append;
  std::string bytes;
};
TESSERA_EVENT(TfsFileChanged, path)

struct TextFile {
  std::string path;  // under the folder, as it is spelled there
  std::uintmax_t size = 0;
  std::optional<std::string> bytes;  // none if it is too large to be read
};

// Keys are those of `key_of`. Links and hidden files are not among them.
class TextFiles {
 public:
  explicit TextFiles(const Path& folder);

  const TextFile* find(const std::string& key) const;
  // Its path as it is or will be spelled; or why it cannot be written, and have that size.
  Result<std::string> place_for(std::string_view path, std::uintmax_t size) const;
  // `change.path` is from `place_for`.
  void apply(const TfsFileChanged& change);

 private:
  void put(const std::string& key, TextFile file);
  TextFile take(const std::string& key);

  std::map<std::string, TextFile> files_;
  std::map<std::string, std::string> folders_;  // their spelling, with a slash at the end
  std::uintmax_t bytes_held_ = 0;
  std::uintmax_t bytes_in_all_ = 0;
};

}  // namespace tessera::tfs
