// Finds and opens the files of a TFS data/ folder.
#include "systems/maps/tfs/data_folder.hpp"

#include <fstream>

#include "server/base/text.hpp"

namespace tessera::tfs {

std::string item_prefab_name(std::int64_t id) { return fmt::format("item {}", id); }

std::optional<Path> locate(Faults& faults, const Path& folder, std::string_view relative) {
  auto found = find_path(folder, relative);
  if (std::error_code error; found && !std::filesystem::exists(folder / relative, error)) {
    faults.warning(found->string(), 0,
                   fmt::format("taken for \"{}\", which is spelled otherwise.", relative));
  }
  return found;
}

std::optional<formats::ByteSource> open_binary(Faults& faults, const Path& path) {
  struct Open {
    std::ifstream file;
    std::array<char, 1 << 16> chunk{};
  };
  const auto open = std::make_shared<Open>();
  std::error_code error;
  const bool is_file = std::filesystem::is_regular_file(path, error);
  if (is_file) open->file.open(path, std::ios::binary);
  if (!open->file.is_open()) {
    faults.error(path.string(), 0, is_file ? std::generic_category().message(errno) : "this is no file.");
    return std::nullopt;
  }
  return [open] {
    open->file.read(open->chunk.data(), static_cast<std::streamsize>(open->chunk.size()));
    return std::string_view(open->chunk.data(), static_cast<std::size_t>(open->file.gcount()));
  };
}

std::string decode_stored(std::string_view bytes) {
  return is_utf8(bytes) ? std::string(bytes) : from_latin1(bytes);
}

Value position_fact(Position position) {
  return write_value(std::vector{position.x, position.y, position.z});
}

}  // namespace tessera::tfs
