#include "server/lua/adapters.hpp"

#include "server/base/text.hpp"

namespace tessera::lua {
namespace {

std::vector<void (*)(Pack&, Program&)>& offers() {
  static std::vector<void (*)(Pack&, Program&)> all;
  return all;
}

// By their paths under the folder.
std::map<std::string, std::string> texts_of(Pack& pack, std::string_view folder, const Path& on_disk) {
  std::map<std::string, std::string> texts;
  if (on_disk.empty()) {
    for (const auto& [path, source] : libraries()) {
      if (path.starts_with(folder)) texts.emplace(path.substr(folder.size() + 1), source);
    }
    return texts;
  }
  for (const Path& file : find_files(on_disk, {".lua"})) {
    auto text = read_text(file);
    if (!text) pack.faults.error(file.string(), 0, text.error().message);
    texts.emplace(file.lexically_relative(on_disk).generic_string(), text.value_or(""));
  }
  if (texts.empty()) pack.faults.error(on_disk.string(), 0, "there is no .lua file here.");
  return texts;
}

}  // namespace

bool register_adapter(void (*offer)(Pack&, Program&)) {
  offers().push_back(offer);
  return true;
}

void offer_to_adapters(Pack& pack, Program& program) {
  for (const auto offer : offers()) offer(pack, program);
}

void add_adapter(Pack& pack, Program& program, const std::string& name, std::string_view folder,
                 const Path& on_disk) {
  const std::size_t layer = program.bases.size();
  program.bases.emplace_back();
  for (auto& [relative, text] : texts_of(pack, folder, on_disk)) {
    const bool is_system = relative.starts_with("systems/");
    if ((!is_system && !relative.starts_with("lib/")) || relative.ends_with(".d.lua")) continue;
    const std::string path =
        fmt::format("{}{}/{}", is_system ? "" : "lib/", name, relative.substr(relative.find('/') + 1));
    const std::string file = fmt::format("{}{}/{}", library_mark.substr(1), name, relative);
    // The pack's own file of that name takes its place.
    program.sources.try_emplace(path, Source{path, path, file, std::move(text), is_system, layer, true});
  }
}

}  // namespace tessera::lua
