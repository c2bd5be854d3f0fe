// The natives for config.lua and for `io`, and the files of a TFS pack that `serve --watch` looks at.
#include "server/base/text.hpp"
#include "server/content/watched_files.hpp"
#include "systems/maps/tfs/finding.hpp"
#include "systems/tfs/natives.hpp"
#include "systems/tfs/text_files.hpp"

namespace tessera::tfs {
namespace {

std::optional<Path> config_beside(const Path& folder) {
  const auto own = find_path(folder / "..", "config.lua");
  return own ? own : find_path(folder / "..", "config.lua.dist");
}

std::string_view bytes_at(lua_State* state, int index) {
  std::size_t size = 0;
  const char* start = luaL_checklstring(state, index, &size);
  return {start, size};
}

int config_text(lua::Machine& machine, lua_State* state) {
  ScriptFolder& scripts = folder_of(machine);
  if (const auto file = scripts.loading != nullptr ? config_beside(scripts.folder) : std::nullopt) {
    const auto text = read_text(*file);
    scripts.config = {file->lexically_normal().string(), text.value_or("")};
    if (!text) scripts.loading->faults.error(scripts.config.path, 0, text.error().message);
  }
  if (scripts.config.path.empty()) return 0;
  lua::push_string(state, scripts.config.text);
  lua::push_string(state, scripts.config.path);
  return 2;
}

TextFiles& text_files(lua::Machine& machine, lua_State* state) {
  ScriptFolder& scripts = folder_of(machine);
  if (!scripts.files && scripts.loading == nullptr) lua::raise_error(state, "no file was read at the load.");
  if (!scripts.files) scripts.files = std::make_shared<TextFiles>(scripts.folder);
  return *scripts.files;
}

// (path, with_bytes)
int file_state(lua::Machine& machine, lua_State* state) {
  const TextFile* file = text_files(machine, state).find(key_of(bytes_at(state, 1)).value_or(""));
  if (file == nullptr) return 0;
  const bool gives_bytes = lua_toboolean(state, 2) != 0 && file->bytes;
  lua_pushnumber(state, static_cast<double>(file->size));
  if (!gives_bytes) return 1;
  machine.sandbox().charge(state, std::ssize(*file->bytes) / 16);
  lua::push_string(state, *file->bytes);
  return 2;
}

// (path, size)
int file_place(lua::Machine& machine, lua_State* state) {
  const auto size = static_cast<std::uintmax_t>(std::max<lua_Integer>(luaL_checkinteger(state, 2), 0));
  const auto place = text_files(machine, state).place_for(bytes_at(state, 1), size);
  place ? lua::push_string(state, *place) : lua_pushnil(state);
  if (!place) lua::push_string(state, place.error().message);
  return place ? 1 : 2;
}

// (path, act, bytes)
int change_file(lua::Machine& machine, lua_State* state) {
  constexpr std::array<const char*, 4> acts{"append", "replace", "remove", nullptr};
  const auto act = static_cast<FileAct>(luaL_checkoption(state, 2, nullptr, acts.data()));
  const std::string_view bytes = bytes_at(state, 3);
  TextFiles& files = text_files(machine, state);
  const auto place = files.place_for(bytes_at(state, 1), 0);
  if (!place) return 0;
  const TfsFileChanged change{folder_of(machine).folder, *place, act, std::string(bytes)};
  machine.perform(state, Send{change});
  files.apply(change);
  return 0;
}

[[maybe_unused]] const bool has_file_natives = register_natives([](lua_State* state) {
  lua::define<config_text>(state, "config_text");
  lua::define<file_state>(state, "file_state");
  lua::define<file_place>(state, "file_place");
  lua::define<change_file>(state, "change_file");
});

[[maybe_unused]] const bool is_watched = register_watched_files([](const Path& layer) {
  const auto folder = find_data_folder(layer);
  if (!folder) return std::vector<Path>();
  std::vector<Path> files = find_files(*folder, {".lua", ".xml"});
  if (const auto config = config_beside(*folder)) files.push_back(*config);
  return files;
});

}  // namespace
}  // namespace tessera::tfs
