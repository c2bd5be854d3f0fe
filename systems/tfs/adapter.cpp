// Gives a TFS 1.x pack the adapter that runs its Lua, and tells an older one that its Lua is not run.
#include "server/lua/adapters.hpp"
#include "systems/maps/tfs/finding.hpp"
#include "systems/maps/tfs/scripted_monsters.hpp"
#include "systems/maps/tfs/scripted_parts.hpp"
#include "systems/tfs/natives.hpp"
#include "systems/tfs/settings.hpp"

namespace tessera::tfs {
namespace {

// TFS has no budget, and its quests go through areas of thousands of tiles, one by one.
constexpr int tfs_instructions = 20'000'000;

struct AdaptedFolder {
  std::shared_ptr<ScriptFolder> scripts;
};

std::vector<void (*)(lua_State*)>& native_parts() {
  static std::vector<void (*)(lua_State*)> all;
  return all;
}

void push_natives(lua_State* state) {
  lua_newtable(state);
  for (const auto add : native_parts()) add(state);
}

// TFS 0.2 has a global.lua too, but neither events nor a layer for its old functions.
bool is_of_tfs_1(const Path& folder) {
  const auto has = [&](std::string_view name) { return find_path(folder, name).has_value(); };
  return has("global.lua") &&
         std::ranges::any_of(std::array{"events", "compat.lua", "lib/core", "scripts"}, has);
}

bool has_scripts(const Path& folder) {
  return std::ranges::any_of(std::array{"actions", "talkactions", "movements", "spells"},
                             [&](const char* name) {
                               const auto part = find_path(folder, name);
                               return part && !find_files(*part, {".lua"}).empty();
                             });
}

void offer(Pack& pack, lua::Program& program) {
  const auto& settings = pack.settings.get<TfsScriptsSettings>();
  std::optional<Path> folder;
  for (const PackLayer& layer : pack.layers) folder = folder ? folder : find_data_folder(layer.folder);
  if (!folder || !settings.is_on) return;
  if (!is_of_tfs_1(*folder)) {
    if (!has_scripts(*folder)) return;
    return pack.faults.warning(
        folder->string(), 0,
        "its scripts use an older API than that of TFS 1.0, and are not run. Its data is "
        "loaded, and the stock rules apply.");
  }
  program.adapter = pack.services.get<AdaptedFolder>().scripts = ScriptFolder::read(pack, *folder);
  pack.services.get<ScriptedParts>().are_run = true;
  program.push_natives = push_natives;
  if (pack.settings.origin("lua.instructions") == "default") program.limits.instructions = tfs_instructions;
  auto& monsters = pack.services.get<ScriptedMonsters>();
  for (const auto& [key, file] : pack.services.get<AdaptedFolder>().scripts->lua) {
    if (key.find('#') == std::string::npos) monsters.note_script(file.text);
  }
  lua::add_adapter(pack, program, "tfs", "systems/tfs/adapter", settings.adapter);
}

[[maybe_unused]] const bool is_offered = lua::register_adapter(offer);

TESSERA_PACK_LOADER(tfs_scripts, map) {
  if (const auto& scripts = pack.services.get<AdaptedFolder>().scripts) scripts->loading = nullptr;
}

}  // namespace

bool register_natives(void (*add)(lua_State*)) {
  native_parts().push_back(add);
  return true;
}

}  // namespace tessera::tfs
