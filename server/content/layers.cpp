#include "server/content/layers.hpp"

#include "server/base/text.hpp"
#include "server/content/yaml.hpp"
#include "server/reflect/codec.hpp"

namespace tessera {
namespace {

namespace fs = std::filesystem;

enum class Subfolder : std::uint8_t { prefabs, maps, pieces, systems, art };
TESSERA_ENUM(Subfolder, prefabs, maps, pieces, systems, art)

struct Base {
  std::string pack;
  std::vector<Subfolder> without;
};
TESSERA_STRUCT(Base, pack, without)

// One name at a time, so that each but "..", which no folder lists, may be in any letter case.
std::optional<Path> find_base(const Path& from, std::string name) {
  if (lower_case(name) == "default") return default_pack();
  std::ranges::replace(name, '\\', '/');
  std::optional<Path> path = name.starts_with('/') ? "/" : from;
  for (const std::string_view step : split(name, '/')) {
    if (path && !step.empty()) path = step == ".." || step == "." ? *path / step : find_path(*path, step);
  }
  std::error_code error;
  if (!path || name.empty() || !fs::is_directory(*path, error)) return std::nullopt;
  return fs::equivalent(*path, path->lexically_normal(), error) ? path->lexically_normal() : *path;
}

class LayerReader {
 public:
  explicit LayerReader(Faults& faults) : faults_(faults) {}

  std::vector<PackLayer> layers;

  // Returns its index.
  std::size_t read(const Path& folder, const std::vector<std::string>& without) {
    PackLayer layer{.folder = folder, .without = without};
    auto path = find_path(folder, "pack.yaml");
    if (!path) path = find_path(folder, "pack.yml");
    if (path) {
      layer.manifest_file = path->string();
      layer.manifest = read_yaml(*path, faults_).value_or(Value());
    }
    chain_.push_back(folder);
    if (const Value* extends = layer.manifest.find("extends")) {
      for (const Value& entry : Reading::items(*extends)) read_base(entry, layer);
    }
    chain_.pop_back();
    layers.push_back(std::move(layer));
    return layers.size() - 1;
  }

 private:
  void read_base(const Value& entry, PackLayer& layer) {
    Reading reading(faults_, layer.manifest_file);
    const Reading::Inside inside(reading, "extends");
    Base base;
    read_value(entry, base, reading);
    const auto folder = find_base(layer.folder, base.pack);
    if (!folder) {
      return reading.error(entry,
                           fmt::format("it extends \"{}\", and there is no such folder. Give its path from "
                                       "this one, or \"default\" for the pack that comes with Tessera.",
                                       base.pack));
    }
    const auto is_same = [&](const Path& other) {
      std::error_code error;
      return fs::equivalent(other, *folder, error);
    };
    if (const auto again = std::ranges::find_if(chain_, is_same); again != chain_.end()) {
      std::vector<std::string> names(again, chain_.end());
      return reading.error(entry, fmt::format("it extends itself: {} -> {}.", join(names, " -> "), names[0]));
    }
    if (layers.size() + chain_.size() >= layers_max)
      return reading.error(entry, fmt::format("a pack extends at most {} others in all.", layers_max - 1));

    std::vector<std::string> without = layer.without;
    for (const Subfolder subfolder : base.without) without.push_back(write_value(subfolder).text);
    auto index =
        static_cast<std::size_t>(std::ranges::find_if(layers, is_same, &PackLayer::folder) - layers.begin());
    if (index == layers.size()) index = read(*folder, without);
    const PackLayer again{.folder = *folder, .without = without};
    const auto differs = [&](const std::string& name) {
      return again.subfolder(name) != layers[index].subfolder(name);
    };
    if (std::ranges::any_of(without, differs) || std::ranges::any_of(layers[index].without, differs))
      reading.error(entry, fmt::format("\"{}\" is extended twice, with different `without`.", base.pack));
    layer.bases.push_back(index);
    std::ranges::copy(layers[index].bases, std::back_inserter(layer.bases));
    std::ranges::sort(layer.bases);
    layer.bases.erase(std::unique(layer.bases.begin(), layer.bases.end()), layer.bases.end());
  }

  Faults& faults_;
  std::vector<Path> chain_;
};

}  // namespace

std::optional<Path> PackLayer::subfolder(std::string_view name) const {
  return std::ranges::count(without, name) > 0 ? std::nullopt : find_path(folder, name);
}

std::vector<PackLayer> read_layers(const Path& folder, Faults& faults) {
  LayerReader reader(faults);
  reader.read(folder, {});
  return std::move(reader.layers);
}

std::string stamp_of(std::span<const PackLayer> layers) {
  std::string stamp;
  const auto add = [&](const Path& file) {
    std::error_code error;
    stamp +=
        fmt::format("{} {} {}\n", file.string(), fs::last_write_time(file, error).time_since_epoch().count(),
                    fs::file_size(file, error));
  };
  for (const PackLayer& layer : layers) {
    add(layer.manifest_file);
    for (const std::string_view name : {"systems", "lib", "prefabs", "pieces"}) {
      const auto folder = layer.subfolder(name);
      if (folder) std::ranges::for_each(find_files(*folder, {".lua", ".yaml", ".yml"}), add);
    }
  }
  return stamp;
}

Path default_pack() {
  std::error_code error;
  const Path program = fs::read_symlink("/proc/self/exe", error);
  const Path beside = program.parent_path().parent_path().parent_path() / "data";
  return fs::exists(beside / "pack.yaml", error) ? fs::proximate(beside, error) : "data";
}

}  // namespace tessera
