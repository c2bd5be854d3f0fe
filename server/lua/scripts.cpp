#include "server/lua/scripts.hpp"

#include "server/base/text.hpp"
#include "server/content/layer_files.hpp"
#include "server/lua/adapters.hpp"
#include "server/lua/runtime.hpp"

namespace tessera::lua {
namespace {

constexpr std::uintmax_t script_bytes_max = std::uintmax_t{4} << 20;

std::vector<Library>& registry() {
  static std::vector<Library> all;
  return all;
}

// A system takes the place of one with the same path in a pack that its own extends. Each pack keeps its
// lib/.
void read_sources(Pack& pack, std::string_view subfolder, std::map<std::string, Source>& sources) {
  const bool is_system = subfolder == "systems";
  std::map<std::string, Fault> clashes;
  for (std::size_t index = 0; index < pack.layers.size(); ++index) {
    const PackLayer& layer = pack.layers[index];
    const auto folder = layer.subfolder(subfolder);
    // A foreign pack's lib/ is for other scripts than these.
    if (!folder || (layer.manifest_file.empty() && !layer.subfolder("systems"))) continue;
    for (const Path& path : files_of(layer, subfolder, {".lua"})) {
      const std::string relative =
          (is_system ? "" : "lib/") + lower_case(path.lexically_relative(*folder).generic_string());
      if (relative.ends_with(".d.lua")) continue;
      const auto bytes = read_file(path, script_bytes_max);
      if (!bytes) pack.faults.error(path.string(), 0, bytes.error().message);
      std::string name = relative;
      if (!is_system && sources.contains(name) && sources.at(name).layer != index)
        name += " of " + layer.folder.string();
      if (sources.contains(name) && !std::ranges::binary_search(layer.bases, sources.at(name).layer)) {
        clashes[name] = {
            .file = path.string(),
            .message = fmt::format("it has the same name as {}. Rename one of them.", sources.at(name).file)};
      } else {
        clashes.erase(name);
      }
      sources[name] = {name, relative, path.string(), bytes ? decode_text(*bytes) : "", is_system, index};
    }
  }
  for (const auto& [name, clash] : clashes) pack.faults.error(clash.file, 0, clash.message);
}

}  // namespace

std::span<const Library> libraries() { return registry(); }

bool register_library(Library library) {
  registry().insert(std::ranges::lower_bound(registry(), library.path, {}, &Library::path), library);
  return true;
}

LaterStages load_scripts(Pack& pack) {
  auto program = std::make_shared<Program>(
      Program{.limits = pack.settings.get<LuaSettings>(), .settings = pack.settings});
  read_sources(pack, "systems", program->sources);
  if (!program->sources.empty()) read_sources(pack, "lib", program->sources);
  std::ranges::transform(pack.layers, std::back_inserter(program->bases), &PackLayer::bases);
  offer_to_adapters(pack, *program);
  if (program->sources.empty()) return {[] {}, [] {}};

  const auto runtime = std::make_shared<Runtime>();
  // Weak, since the runtime holds the program.
  program->command_runner = [weak = std::weak_ptr(runtime)](const std::string& name) {
    return [held = weak.lock(), name](const Value& fields, Transaction& transaction) {
      return held->run_command(name, fields, transaction);
    };
  };
  runtime->machine = Machine::start(program, pack.prefabs(), &pack.prefabs().types(), pack.faults);
  return {
      [&pack, runtime] { runtime->machine->run_second_stage(pack.prefabs(), &pack.prefabs(), pack.faults); },
      [&pack, runtime] {
        pack.scripts = link(runtime, pack.prefabs(), pack.faults);
        lint(*runtime->machine, pack.prefabs(), pack.faults);
      }};
}

}  // namespace tessera::lua
