#include "systems/tfs/text_files.hpp"

#include "server/base/text.hpp"
#include "systems/tfs/script_folder.hpp"

namespace tessera::tfs {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t readable_bytes_max = std::uintmax_t{1} << 20;  // of one file: the longest Lua string
constexpr std::uintmax_t held_bytes_max = std::uintmax_t{64} << 20;
constexpr std::uintmax_t written_bytes_max = std::uintmax_t{256} << 20;  // of one file
constexpr std::uintmax_t bytes_in_all_max = std::uintmax_t{1} << 30;
constexpr std::size_t text_files_max = 50'000;
constexpr std::size_t file_name_bytes_max = 200;

// Neither code, nor what the server loads, nor a store.
bool is_writable_kind(const Path& file) {
  constexpr std::array kinds{"", ".txt", ".log", ".json", ".csv", ".tsv", ".ini", ".html", ".md"};
  return std::ranges::count(kinds, lower_case(file.extension().string())) > 0;
}

}  // namespace

TextFiles::TextFiles(const Path& folder) {
  folders_[""] = "";
  std::set<std::pair<bool, Path>> found;  // XML comes last, for what room is left
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error),
       end;
       !error && entry != end; entry.increment(error)) {
    std::error_code unknown;
    const Path& file = entry->path();
    const bool is_xml = lower_case(file.extension().string()) == ".xml";
    if (file.filename().string().starts_with('.') || entry->is_symlink(unknown)) {
      entry.disable_recursion_pending();
    } else if (entry->is_directory(unknown)) {
      const std::string path = file.lexically_relative(folder).generic_string();
      folders_.emplace(lower_case(path), path + "/");
    } else if (entry->is_regular_file(unknown) && (is_xml || is_writable_kind(file))) {
      found.emplace(is_xml, file);
    }
  }
  for (const auto& [is_xml, file] : found) {
    TextFile text{.path = file.lexically_relative(folder).generic_string(),
                  .size = fs::file_size(file, error)};
    const auto key = key_of(text.path);
    if (error || !key || files_.contains(*key)) continue;
    if (bytes_held_ + text.size <= held_bytes_max) {
      if (auto bytes = read_file(file, readable_bytes_max)) text.bytes = std::move(*bytes);
    }
    put(*key, std::move(text));
  }
}

const TextFile* TextFiles::find(const std::string& key) const {
  const auto found = files_.find(key);
  return found != files_.end() ? &found->second : nullptr;
}

Result<std::string> TextFiles::place_for(std::string_view path, std::uintmax_t size) const {
  const Path key = key_of(path).value_or("");
  const std::string name(path.substr(path.find_last_of("/\\") + 1));
  const auto folder = folders_.find(key.parent_path().generic_string());
  if (key.empty() || folder == folders_.end()) return fail("No such file or directory");
  if (name.empty() || name.starts_with('.') || name.size() > file_name_bytes_max || printable(name) != name)
    return fail("Invalid argument");
  if (folders_.contains(key.generic_string())) return fail("Is a directory");
  if (!is_writable_kind(name)) return fail("scripts write only text files, such as .txt, .log and .json");
  const TextFile* file = find(key.generic_string());
  const std::uintmax_t old_size = file != nullptr ? file->size : 0;
  if (size > old_size && size > written_bytes_max) return fail("File too large");
  if ((size > old_size && bytes_in_all_ + size - old_size > bytes_in_all_max) ||
      (file == nullptr && files_.size() >= text_files_max))
    return fail("No space left on device");
  return file != nullptr ? file->path : folder->second + name;
}

void TextFiles::apply(const TfsFileChanged& change) {
  const std::string key = key_of(change.path).value_or("");
  TextFile file = take(key);
  if (change.act == FileAct::remove) return;
  if (change.act == FileAct::replace || file.path.empty()) file = {change.path, 0, ""};
  file.size += change.bytes.size();
  if (file.bytes) *file.bytes += change.bytes;
  put(key, std::move(file));
}

void TextFiles::put(const std::string& key, TextFile file) {
  if (file.size > readable_bytes_max || bytes_held_ + file.size > held_bytes_max) file.bytes.reset();
  bytes_held_ += file.bytes ? file.size : 0;
  bytes_in_all_ += file.size;
  files_[key] = std::move(file);
}

TextFile TextFiles::take(const std::string& key) {
  auto node = files_.extract(key);
  if (node.empty()) return {};
  bytes_held_ -= node.mapped().bytes ? node.mapped().size : 0;
  bytes_in_all_ -= node.mapped().size;
  return std::move(node.mapped());
}

}  // namespace tessera::tfs
