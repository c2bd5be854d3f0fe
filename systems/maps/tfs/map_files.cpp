// Decides which files of world/ are the map and its companions.
#include "server/base/text.hpp"
#include "systems/maps/tfs/map.hpp"

namespace tessera::tfs {
namespace {

std::string_view base_name(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

std::optional<std::string> configured_map(const Path& folder) {
  std::optional<std::string> name;
  for (const auto& [key, value] : configuration_of(folder)) {
    if (key != "mapname" && key != "mapfile" && key != "map") continue;
    if (!value.starts_with('"') && !value.starts_with('\'')) continue;
    name = value.substr(1, value.find(value.front(), 1) - 1);
  }
  return name;
}

// By its path within `world`, or else by its last part alone; with or without the extension.
std::optional<Path> find_map(std::span<const Path> maps, const Path& world, std::string_view name) {
  std::string file(name);
  if (!lower_case(file).ends_with(".otbm")) file += ".otbm";
  if (auto path = find_path(world, file)) return path;
  for (const Path& map : maps) {
    if (lower_case(map.filename().string()) == lower_case(base_name(file))) return map;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Path> choose_map(Pack& pack, const Path& folder, const Path& world) {
  const std::vector<Path> maps = find_files(world, {".otbm"});
  const auto refuse = [&](std::string message) {
    pack.faults.error(world.string(), 0, std::move(message));
    return std::nullopt;
  };
  if (maps.empty()) return refuse("it holds no .otbm map. If the map came in an archive, unpack it.");
  std::vector<std::string> names;
  std::vector<Path> outermost;
  for (const Path& map : maps) {
    names.push_back(map.lexically_relative(world).replace_extension().string());
    if (map.parent_path() == world) outermost.push_back(map);
  }

  if (const std::string& wanted = pack.settings.get<TfsSettings>().map; !wanted.empty()) {
    if (auto map = find_map(maps, world, wanted)) return map;
    return refuse(fmt::format("tfs.map is \"{}\", but the maps here are: {}.", wanted, join(names, ", ")));
  }
  if (maps.size() == 1) return maps.front();
  if (const auto wanted = configured_map(folder)) {
    if (auto map = find_map(maps, world, *wanted)) return map;
  }
  // Folders within world/ hold backups, and parts that scripts load.
  if (outermost.size() == 1) return outermost.front();
  return refuse(
      fmt::format("it holds several maps: {}. Choose one with --set tfs.map=NAME.", join(names, ", ")));
}

Path side_file_to_be(const LoadedMap& map, const std::optional<std::string>& stated,
                     std::string_view suffix) {
  const std::string name(base_name(decode_stored(stated.value_or(""))));
  return map.file.parent_path() / (name.empty() ? map.file.stem().string().append(suffix) : name);
}

std::optional<Path> find_side_file(Pack& pack, const LoadedMap& map, const std::optional<std::string>& stated,
                                   std::string_view suffix) {
  // An empty stand-in is for a file that a save is about to remove.
  const auto find = [&](std::string_view relative) {
    const auto path = locate(pack.faults, map.file.parent_path(), relative);
    std::error_code error;
    const bool goes =
        path && pack.to_read(*path) != *path && std::filesystem::is_empty(pack.to_read(*path), error);
    return goes ? std::nullopt : path;
  };
  if (!stated || stated->empty()) return find(map.file.stem().string().append(suffix));
  const std::string name = decode_stored(*stated);
  // Some editors store the whole path that the file had on the author's machine.
  for (const std::string_view relative : {std::string_view(name), base_name(name)}) {
    if (relative.empty()) continue;
    if (auto path = find(relative)) return path;
  }
  pack.faults.warning(map.file.string(), 0,
                      fmt::format("it names the file \"{}\", which is not beside it.", name));
  return std::nullopt;
}

}  // namespace tessera::tfs
