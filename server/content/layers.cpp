#include "server/content/layers.hpp"

#include <map>
#include <set>

#include "server/base/text.hpp"
#include "server/content/layer_files.hpp"
#include "server/content/watched_files.hpp"
#include "server/content/yaml.hpp"
#include "server/reflect/reading.hpp"

namespace tessera {
namespace {

namespace fs = std::filesystem;

using Subfolders = std::set<std::string>;

// An entry of `extends`.
struct Base {
  std::string pack;
  Subfolders without;
};

Base read_entry(const Value& entry, Reading& reading) {
  static constexpr std::array keys{"pack", "without"};
  static constexpr std::array subfolders{"prefabs", "maps", "pieces", "systems", "art"};
  Base base;
  if (const Value* pack = reading.field(entry, keys, 0)) {
    const Reading::Inside inside(reading, keys[0]);
    reading.read(*pack, base.pack);
  }
  if (const Value* without = reading.field(entry, keys, 1)) {
    const Reading::Inside inside(reading, keys[1]);
    for (const Value& item : Reading::items(*without)) {
      // One of those, or a folder or file under it.
      std::string path = lower_case(item.text);
      std::ranges::replace(path, '\\', '/');
      while (path.ends_with('/')) path.pop_back();
      Value first = item;
      first.text = path.substr(0, path.find('/'));
      if (const auto index = reading.choice(first, subfolders))
        base.without.insert(subfolders.at(*index) + path.substr(first.text.size()));
    }
  }
  return base;
}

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
  std::size_t read(const Path& folder) {
    PackLayer layer{.folder = folder};
    Mentions mentions;
    auto path = find_path(folder, "pack.yaml");
    if (!path) path = find_path(folder, "pack.yml");
    if (path) {
      layer.manifest_file = path->string();
      layer.manifest = read_yaml(*path, faults_).value_or(Value());
    }
    chain_.push_back(folder);
    if (const Value* extends = layer.manifest.find("extends")) {
      for (const Value& entry : Reading::items(*extends)) read_base(entry, layer, mentions);
    }
    chain_.pop_back();
    layers.push_back(std::move(layer));
    mentions_.push_back(std::move(mentions));
    return layers.size() - 1;
  }

  // Of the packs that name a base, one is overruled by another that extends it. The base does without all
  // that the rest leave out of it, or do without themselves.
  void settle_without() {
    for (std::size_t base = layers.size(); base-- > 0;) {
      std::vector<std::size_t> heirs;
      for (std::size_t heir = base + 1; heir < layers.size(); ++heir) {
        if (mentions_[heir].contains(base)) heirs.push_back(heir);
      }
      Subfolders without;
      for (const std::size_t heir : heirs) {
        const auto overrules = [&](std::size_t other) {
          return std::ranges::binary_search(layers[other].bases, heir);
        };
        if (std::ranges::any_of(heirs, overrules)) continue;
        without.insert(mentions_[heir].at(base).begin(), mentions_[heir].at(base).end());
        without.insert(layers[heir].without.begin(), layers[heir].without.end());
      }
      layers[base].without.assign(without.begin(), without.end());
    }
  }

 private:
  using Mentions = std::map<std::size_t, Subfolders>;  // a pack's own `extends`, by the bases' layers

  // Itself, or in one of its bases.
  bool holds(const PackLayer& layer, const std::string& path) const {
    const auto base_holds = [&](std::size_t base) {
      return find_path(layers[base].folder, path).has_value();
    };
    return find_path(layer.folder, path) || std::ranges::any_of(layer.bases, base_holds);
  }

  void read_base(const Value& entry, PackLayer& layer, Mentions& mentions) {
    Reading reading(faults_, layer.manifest_file);
    const Reading::Inside inside(reading, "extends");
    const Base base = read_entry(entry, reading);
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

    auto index =
        static_cast<std::size_t>(std::ranges::find_if(layers, is_same, &PackLayer::folder) - layers.begin());
    if (index == layers.size()) index = read(*folder);
    for (const std::string& path : base.without) {
      if (path.find('/') != std::string::npos && !holds(layers[index], path))
        reading.error(entry, fmt::format("\"{}\" has no {} to do without.", base.pack, path));
    }
    if (mentions.try_emplace(index, base.without).first->second != base.without)
      reading.error(entry, fmt::format("\"{}\" is extended twice, with different `without`.", base.pack));
    layer.bases.push_back(index);
    std::ranges::copy(layers[index].bases, std::back_inserter(layer.bases));
    std::ranges::sort(layer.bases);
    layer.bases.erase(std::unique(layer.bases.begin(), layer.bases.end()), layer.bases.end());
  }

  Faults& faults_;
  std::vector<Path> chain_;
  std::vector<Mentions> mentions_;  // by layer
};

std::vector<std::vector<Path> (*)(const Path&)>& watched_lists() {
  static std::vector<std::vector<Path> (*)(const Path&)> all;
  return all;
}

}  // namespace

std::optional<Path> PackLayer::subfolder(std::string_view name) const {
  return std::ranges::count(without, name) > 0 ? std::nullopt : find_path(folder, name);
}

std::vector<PackLayer> read_layers(const Path& folder, Faults& faults) {
  LayerReader reader(faults);
  reader.read(folder);
  reader.settle_without();
  return std::move(reader.layers);
}

bool register_watched_files(std::vector<Path> (*list)(const Path& folder)) {
  watched_lists().push_back(list);
  return true;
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
    for (const std::string_view name : {"systems", "lib", "prefabs", "pieces", "art"})
      std::ranges::for_each(files_of(layer, name, {".lua", ".yaml", ".yml", ".png"}), add);
    for (const auto list : watched_lists()) std::ranges::for_each(list(layer.folder), add);
  }
  return stamp;
}

Path default_pack() {
  std::error_code error;
  const Path program = fs::read_symlink("/proc/self/exe", error);
  Path installed = program.parent_path().parent_path() / "share" / "tessera" / "data";
  if (fs::exists(installed / "pack.yaml", error)) return installed;
  const Path beside = program.parent_path().parent_path().parent_path() / "data";
  return fs::exists(beside / "pack.yaml", error) ? fs::proximate(beside, error) : "data";
}

}  // namespace tessera
