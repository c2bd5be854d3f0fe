// tessera new: a small pack to start from, with what editors need to help with it.
#include <iostream>

#include "server/app/subcommand.hpp"
#include "server/base/text.hpp"
#include "server/reference/catalogue.hpp"
#include "server/store/json.hpp"

namespace tessera {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view manifest = R"(name: {}
# The pack that comes with Tessera, but for its island and the people and quests there.
extends: {{pack: default, without: [maps, pieces, prefabs/story, systems/story]}}

world:
  # New characters start at the temple of the first town.
  towns:
    - {{id: 1, name: Home, temple: [100, 100, 7]}}
  waypoints: []
)";

constexpr std::string_view map = R"(origin: [95, 97]
legend:
  ".": grass
  "_": marble floor
  "T": [grass, oak]
  "W": [grass, wishing well]
floors:
  7: |
    TTTTTTTTTTT
    T....W....T
    T...___...T
    T...___...T
    T...___...T
    T.........T
    TTTTT.TTTTT
)";

constexpr std::string_view prefabs = R"(# yaml-language-server: $schema=../reference/prefabs.schema.json
wishing well:
  extends: well
  name: {article: a, text: wishing well}
  wish: {price: 5}
)";

constexpr std::string_view script = R"(-- Using it costs some coins, and gives a thing.
attribute("wish", {
  price = 1, -- in coins
  gift = prefab("apple"),
})

on("use", "wish", function(use, wish)
  use.actor:pay(wish.price) -- if that is refused, the player is told why, and nothing else happens
  use.actor:give(wish.gift)
  use.actor:notice("Your wish comes true.")
end)
)";

constexpr std::string_view scenario = R"(name: A wish is granted for as long as it is paid for
marks: {well: [100, 98, 7]}
players:
  Ann: {money: 7}
steps:
  - use: well
  - {expect: Ann, told: Your wish comes true., holds: 1 apple, money: 2}
  - use: well
  - {expect: Ann, holds: 1 apple, money: 2}
)";

// The two diagnostics object to setting only some fields of an attribute, or its first by a lone value.
constexpr std::string_view luarc = R"({
  "runtime.version": "LuaJIT",
  "runtime.path": ["lib/?.lua", "systems/?.lua", "art/?.lua"],
  "runtime.builtin": {"coroutine": "disable", "debug": "disable", "ffi": "disable", "io": "disable", "jit": "disable"},
  "runtime.special": {"refuse": "error"},
  "workspace.library": ["reference"],
  "diagnostics.disable": ["missing-fields", "assign-type-mismatch"]
}
)";

constexpr std::string_view editor_settings = R"({
  "yaml.schemas": {"reference/prefabs.schema.json": "prefabs/**/*.yaml"}
}
)";

Result<> write_files(const Path& folder) {
  const Path whole = fs::weakly_canonical(fs::absolute(folder));
  const std::string name = (whole.has_filename() ? whole : whole.parent_path()).filename().string();
  const std::string named = fmt::format(manifest, store::to_json(Value::of_text(name)));
  const std::vector<std::pair<Path, std::string_view>> files{{"pack.yaml", named},
                                                             {"maps/home.yaml", map},
                                                             {"prefabs/well.yaml", prefabs},
                                                             {"systems/wishes.lua", script},
                                                             {"scenarios/wishes.yaml", scenario},
                                                             {".luarc.json", luarc},
                                                             {".vscode/settings.json", editor_settings}};
  for (const auto& [path, text] : files) {
    std::error_code error;
    fs::create_directories((folder / path).parent_path(), error);
    const Result<> written = error ? fail("{}", error.message()) : write_file(folder / path, text);
    if (!written) return fail("{}: {}", (folder / path).string(), written.error().message);
  }
  return {};
}

// Hidden files, such as .git, may be there, unless they would be overwritten.
bool is_free(const Path& folder) {
  std::error_code error;
  if (!fs::exists(folder, error)) return true;
  if (fs::exists(folder / ".luarc.json", error) || fs::exists(folder / ".vscode/settings.json", error))
    return false;
  const fs::directory_iterator entries(folder, error);
  return !error && std::all_of(begin(entries), end(entries), [](const fs::directory_entry& entry) {
    return entry.path().filename().string().starts_with('.');
  });
}

Result<> start_pack(const Invocation& invocation) {
  const std::string folder = invocation.value("DIR").value_or("");
  if (folder.empty()) return fail("name the folder for the new pack");
  if (invocation.has("--pack"))
    return fail("a new pack extends the default one: change that in its pack.yaml");
  if (!is_free(folder)) return fail("{} is there already. Name a folder that is new or empty.", folder);

  Result<> started = write_files(folder)
                         .and_then([&] {
                           return Invocation({{"--pack", {folder}}}).load_pack();
                         })
                         .and_then([&](const Pack& pack) {
                           return reference::write_reference(pack, Path(folder) / "reference");
                         });
  if (!started) return started;
  std::cout << fmt::format(R"(Started a pack in {0}. Next:
  tessera test --pack {0}
  tessera account add NAME --character NAME
  tessera serve --pack {0} --watch
)",
                           printable(folder));
  return {};
}

TESSERA_SUBCOMMAND(start_pack, .name = "new", .help = "Start a pack",
                   .options = {{"DIR", "A folder that is new or empty", Option::Kind::required}},
                   .run = start_pack);

}  // namespace
}  // namespace tessera
