#include "server/base/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <deque>
#include <fstream>
#include <set>

#include "server/base/text.hpp"

namespace tessera {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Error> last_system_error() { return fail("{}", std::generic_category().message(errno)); }

std::optional<Path> find_entry(const Path& folder, std::string_view name) {
  std::error_code error;
  if (fs::exists(folder / name, error)) return folder / name;
  const std::string wanted = lower_case(name);
  std::optional<Path> found;
  for (fs::directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error)) {
    const bool matches = lower_case(decode_text(entry->path().filename().string())) == wanted;
    if (matches && (!found || entry->path() < *found)) found = entry->path();
  }
  return found;
}

}  // namespace

Result<std::string> read_file(const Path& path, std::uintmax_t bytes_max) {
  const auto too_large = [&] { return fail("It is larger than the limit of {} MiB", bytes_max >> 20); };
  std::ifstream file(path, std::ios::binary);
  if (!file) return last_system_error();
  std::string bytes;
  std::error_code no_size;  // a pipe has none
  if (const auto size = fs::file_size(path, no_size); !no_size) {
    if (size > bytes_max) return too_large();
    bytes.reserve(size);
  }
  std::array<char, 1 << 16> chunk{};
  while (file.read(chunk.data(), chunk.size()).gcount() > 0) {
    bytes.append(chunk.data(), static_cast<std::size_t>(file.gcount()));
    if (bytes.size() > bytes_max) return too_large();
  }
  if (file.bad()) return last_system_error();
  return bytes;
}

Result<std::string> read_text(const Path& path) { return read_file(path, text_bytes_max).map(decode_text); }

Result<> write_file(const Path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  if (!file) return last_system_error();
  return {};
}

std::optional<Path> find_path(const Path& folder, std::string_view relative) {
  std::string slashed(relative);
  std::ranges::replace(slashed, '\\', '/');
  std::optional<Path> found = folder;
  for (const std::string_view name : split(slashed, '/')) {
    if (found && !name.empty()) found = find_entry(*found, name);
  }
  return found;
}

std::vector<Path> find_files(const Path& folder, std::initializer_list<std::string_view> extensions) {
  std::vector<Path> files;
  std::set<Path> visited;  // since links can lead in a circle
  for (std::deque<Path> folders{folder}; !folders.empty(); folders.pop_front()) {
    std::error_code error;
    const Path real = fs::canonical(folders.front(), error);
    if (error || !visited.insert(real).second) continue;
    std::set<Path> entries;
    for (fs::directory_iterator entry(folders.front(), error); !error && entry != end(entry);
         entry.increment(error)) {
      if (!entry->path().filename().string().starts_with('.')) entries.insert(entry->path());
    }
    // Listed as if it were a file, so that the caller's attempt to read it reports the cause.
    if (error == std::errc::permission_denied) files.push_back(folders.front());
    for (const Path& entry : entries) {
      if (fs::is_directory(entry, error)) {
        folders.push_back(entry);
      } else if (std::ranges::count(extensions, lower_case(entry.extension().string())) > 0) {
        files.push_back(entry);
      }
    }
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace tessera
