// They are held in memory, so that what is drawn later is of one edition whatever happens to the files.
#include "systems/art/sources.hpp"

#include <algorithm>

#include "server/base/text.hpp"

namespace tessera::art {
namespace {

constexpr std::size_t source_bytes_max = 16 << 20;
constexpr std::size_t all_source_bytes_max = 256 << 20;

std::string module_name(std::string_view written) {
  std::string name = lower_case(decode_text(written));
  std::ranges::replace(name, '/', '.');
  std::ranges::replace(name, '\\', '.');
  return name;
}

Result<std::string> read_source(const Path& path) {
  if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return fail("It is no file");
  return read_file(path, source_bytes_max);
}

}  // namespace

bool lies_within(const Path& path, const Path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

Sources::Sources(std::span<const PackLayer> layers, Faults& faults) {
  for (const PackLayer& layer : layers) {
    const std::size_t index = layers_.size();
    Layer& own = layers_.emplace_back(Layer{.searched = {index}});
    own.searched.insert(own.searched.end(), layer.bases.rbegin(), layer.bases.rend());
    const auto folder = layer.subfolder("art");
    if (!folder) continue;
    for (const Path& root : {layer.folder, *folder}) {
      std::error_code error;
      if (Path real = std::filesystem::canonical(root, error); !error) own.roots.push_back(std::move(real));
    }
    for (const Path& path : find_files(*folder, {".lua"})) {
      auto text = read_source(path).map(decode_text);
      if (const auto counted = text.and_then([&](const std::string& bytes) { return count(bytes); });
          !counted) {
        faults.error(path.string(), 0, counted.error().message);
        continue;
      }
      const std::string name = module_name(path.lexically_relative(*folder).replace_extension().string());
      const auto [first, is_new] = own.modules.try_emplace(
          name, std::make_shared<Module>(Module{name, index, {path.string(), std::move(*text)}}));
      if (!is_new)
        faults.error(path.string(), 0,
                     fmt::format("{} is the module {} too.", first->second->file.path, name));
    }
  }
}

Result<> Sources::count(const std::string& bytes) {
  if (bytes_ + bytes.size() > all_source_bytes_max)
    return fail("The art's files are over the limit of {} MiB in all", all_source_bytes_max >> 20);
  bytes_ += bytes.size();
  return {};
}

Result<std::shared_ptr<const Module>> Sources::module(std::string_view name, std::size_t layer,
                                                      const Module* passed_over) const {
  std::string wanted = module_name(name);
  const auto& searched = layers_.at(std::min(layer, layers_.size() - 1)).searched;
  for (const std::size_t index : searched) {
    const auto found = layers_[index].modules.find(wanted);
    if (found != layers_[index].modules.end() && found->second.get() != passed_over) return found->second;
  }
  std::vector<std::string> known;
  for (const std::size_t index : searched) {
    for (const auto& [other, module] : layers_[index].modules) {
      if (module.get() != passed_over) known.push_back(other);
    }
  }
  const std::string near = did_you_mean(wanted, known);
  std::ranges::replace(wanted, '.', '/');
  return fail("there is no {}art/{}.lua.{}",
              passed_over != nullptr && passed_over->name == name ? "other " : "", printable(wanted), near);
}

Result<std::shared_ptr<const SourceFile>> Sources::read_png(const std::string& relative, const Path& from,
                                                            std::size_t layer) {
  if (relative.starts_with('/') || relative.starts_with('\\') || relative.find('\0') != std::string::npos)
    return fail("\"{}\" is no path from this file.", printable(relative));
  const auto path = find_path(from.parent_path(), relative);
  std::error_code error;
  const Path real = path ? std::filesystem::canonical(*path, error) : Path();
  if (!path || error) return fail("there is no {}.", printable((from.parent_path() / relative).string()));
  const auto holds = [&](const Path& root) { return lies_within(real, root); };
  if (std::ranges::none_of(layers_.at(std::min(layer, layers_.size() - 1)).roots, holds))
    return fail("{} is outside the pack. Copy it into art/.", printable(relative));
  if (const auto known = png_indexes_.find(real); known != png_indexes_.end()) return pngs_[known->second];

  auto bytes = read_source(real);
  if (const auto counted = bytes.and_then([&](const std::string& read) { return count(read); }); !counted)
    return fail("{}: {}.", printable(relative), counted.error().message);
  png_indexes_[real] = pngs_.size();
  return pngs_.emplace_back(std::make_shared<SourceFile>(SourceFile{path->string(), std::move(*bytes)}));
}

std::vector<std::string_view> Sources::contents() const {
  std::vector<std::string_view> all;
  for (const Layer& layer : layers_) {
    for (const auto& [name, module] : layer.modules) all.insert(all.end(), {name, module->file.bytes});
    all.emplace_back();
  }
  for (const auto& png : pngs_) all.emplace_back(png->bytes);
  return all;
}

}  // namespace tessera::art
