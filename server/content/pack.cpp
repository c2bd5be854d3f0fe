#include "server/content/pack.hpp"

#include <map>

#include "server/base/progress.hpp"
#include "server/base/text.hpp"
#include "server/content/layer_files.hpp"
#include "server/content/prefab_files.hpp"
#include "server/content/prefab_sources.hpp"
#include "server/content/yaml.hpp"
#include "server/lua/scripts.hpp"

namespace tessera {
namespace {

std::multimap<std::pair<LoadStage, std::string>, void (*)(Pack&)>& loaders() {
  static std::multimap<std::pair<LoadStage, std::string>, void (*)(Pack&)> all;
  return all;
}

void run_stage(Pack& pack, LoadStage stage) {
  for (const auto& [key, load] : loaders()) {
    if (key.first != stage) continue;
    progress::begin(fmt::format("loading the pack ({})", key.second));
    load(pack);
  }
}

void read_manifests(Pack& pack, std::span<const SettingsLayer> operators) {
  std::error_code error;
  pack.name = std::filesystem::weakly_canonical(pack.folder, error).filename().string();
  pack.layers = read_layers(pack.folder, pack.faults);
  pack.is_recognised = !pack.layers.back().manifest_file.empty();
  std::vector<SettingsLayer> own;
  for (const PackLayer& layer : pack.layers) {
    Reading reading(pack.faults, layer.manifest_file);
    reading.check_keys(layer.manifest, std::array{"name", "extends", "settings", "world"});
    if (const Value* settings = layer.manifest.find("settings"))
      own.push_back({*settings, layer.manifest_file});
    const Reading::Inside inside(reading, "name");
    if (const Value* name = layer.manifest.find("name"); name != nullptr && &layer == &pack.layers.back())
      reading.read(*name, pack.name);
  }
  pack.settings = combine_settings_of_layers(own, operators, pack.faults);
}

void lay_drafts_over(Pack& pack, std::vector<Document>& documents) {
  Document drafts{.file = "an unsaved prefab", .value = Value::map(), .layer = pack.layers.size() - 1};
  for (const auto& [name, text] : pack.source->options.drafts) {
    for (Document& document : documents) {
      if (document.layer != drafts.layer) continue;
      std::erase_if(document.value.items,
                    [key = lower_case(name)](const Value& entry) { return lower_case(entry.key) == key; });
    }
    if (auto entry = text.empty() ? std::nullopt : parse_yaml(text, drafts.file, pack.faults)) {
      entry->key = name;
      drafts.value.push(std::move(*entry));
    }
  }
  documents.push_back(std::move(drafts));
}

// With those that only a stand-in gives, which are the pack's own.
std::vector<Path> yaml_files(const Pack& pack, std::size_t layer, std::string_view subfolder) {
  std::vector<Path> files = files_of(pack.layers[layer], subfolder, {".yaml", ".yml"});
  if (!pack.source || layer + 1 < pack.layers.size()) return files;
  const Path folder = pack.layers[layer].subfolder(subfolder).value_or(pack.layers[layer].folder / subfolder);
  for (const auto& [file, stand_in] : pack.source->options.stand_ins) {
    if (file.string().starts_with((folder / "").string()) && std::ranges::count(files, file) == 0)
      files.insert(std::ranges::upper_bound(files, file), file);
  }
  return files;
}

void read_prefabs(Pack& pack) {
  ForeignPrefabs foreign = std::exchange(pack.services.get<ForeignPrefabs>(), {});
  std::vector<Document> documents = pack.documents("prefabs", pack.faults);
  lay_drafts_over(pack, documents);
  std::ranges::move(foreign.documents, std::back_inserter(documents));
  std::ranges::stable_sort(documents, {}, &Document::layer);
  load_prefabs(documents, pack.prefabs(), pack.faults, foreign.layer);
  for (const Document& document : documents) {
    for (const Value& entry : document.value.items) {
      const auto id = pack.prefabs().find(entry.key);
      if (!id) continue;
      auto& source = pack.services.get<PrefabSources>().all[*id] = {document.file, entry.line};
      std::ranges::transform(entry.items, std::back_inserter(source.keys), &Value::key);
    }
  }
}

// Once the loaders of foreign formats have claimed theirs.
void check_bases(Pack& pack) {
  for (std::size_t index = 0; index + 1 < pack.layers.size(); ++index) {
    const PackLayer& base = pack.layers[index];
    const auto has = [&](std::string_view name) { return find_path(base.folder, name).has_value(); };
    if (!base.manifest_file.empty() || pack.services.get<ForeignPrefabs>().layer == index ||
        std::ranges::any_of(std::array{"prefabs", "maps", "pieces", "systems", "art"}, has))
      continue;
    const PackLayer& heir = *std::ranges::find_if(
        pack.layers, [&](const PackLayer& layer) { return std::ranges::binary_search(layer.bases, index); });
    pack.faults.error(
        heir.manifest_file, heir.manifest.find("extends")->line,
        fmt::format("it extends {}, which is no pack: it has no pack.yaml, and is in no other known format.",
                    base.folder.string()));
  }
}

void read_world_attributes(Pack& pack) {
  Attributes attributes;
  for (const PackLayer& layer : pack.layers) {
    const Value* world = layer.manifest.find("world");
    if (world == nullptr) continue;
    Reading reading(pack.faults, layer.manifest_file, &pack.prefabs());
    const Reading::Inside inside(reading, "world");
    for (const Value& entry : reading.entries(*world)) {
      if (auto attribute = read_attribute(entry, attributes, reading)) attributes.set(std::move(*attribute));
    }
  }
  for (Attribute& attribute : attributes) {
    attribute.inherit(0);
    pack.builder->set(attribute);
  }
}

}  // namespace

Path Pack::to_read(const Path& file) const {
  return source && source->options.stand_ins.contains(file) ? source->options.stand_ins.at(file) : file;
}

std::vector<Path> Pack::files(std::string_view subfolder,
                              std::initializer_list<std::string_view> extensions) const {
  std::vector<Path> all;
  for (const PackLayer& layer : layers)
    std::ranges::move(files_of(layer, subfolder, extensions), std::back_inserter(all));
  return all;
}

std::vector<Document> Pack::documents(std::string_view subfolder, Faults& report_to) const {
  std::vector<Document> all;
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    for (const Path& path : yaml_files(*this, layer, subfolder)) {
      auto text = read_text(to_read(path));
      if (!text) report_to.error(path.string(), 0, text.error().message);
      if (auto value = text ? parse_yaml(*text, path.string(), report_to) : std::nullopt)
        all.push_back({path.string(), std::move(*text), std::move(*value), layer});
    }
  }
  if (!source) return all;
  for (const auto& [within, document] : source->options.documents) {
    if (within == subfolder) all.emplace_back(document).layer = layers.size();
  }
  return all;
}

Pack load_pack_settings(const Path& folder, std::span<const SettingsLayer> operators) {
  Pack pack{.folder = folder};
  read_manifests(pack, operators);
  return pack;
}

Pack load_pack(const Path& folder, std::span<const SettingsLayer> operators) {
  return load_pack(folder, operators, {});
}

Pack load_pack(const Path& folder, std::span<const SettingsLayer> operators, const LoadOptions& options,
               const Prefabs* earlier) {
  Pack pack = load_pack_settings(folder, operators);
  if (std::error_code error; !std::filesystem::is_directory(folder, error)) {
    pack.faults.error(folder.string(), 0, "there is no such folder. Name a pack with --pack.");
    return pack;
  }
  for (PackLayer& layer : pack.layers) std::ranges::copy(options.without, std::back_inserter(layer.without));
  pack.source = std::make_shared<PackSource>(
      PackSource{folder, {operators.begin(), operators.end()}, options, stamp_of(pack.layers)});
  if (earlier != nullptr) pack.prefabs().succeed(*earlier);

  progress::begin("loading the pack's scripts");
  const auto scripts = lua::load_scripts(pack);
  run_stage(pack, LoadStage::types);
  check_bases(pack);
  progress::begin("loading the pack's prefabs");
  read_prefabs(pack);
  scripts.with_prefabs();
  read_world_attributes(pack);
  run_stage(pack, LoadStage::map);
  progress::begin("laying out the map");
  scripts.link();
  for (const std::string& left_out : pack.builder->finish()) {
    pack.faults.error(folder.string(), 0, "the tile at " + left_out);
  }
  if (!pack.is_recognised) {
    pack.faults.error(folder.string(), 0,
                      "this is no pack: it has no pack.yaml, and is in no other known format.");
    return pack;
  }
  run_stage(pack, LoadStage::verify);
  return pack;
}

bool register_loader(const char* name, LoadStage stage, void (*load)(Pack&)) {
  loaders().emplace(std::pair(stage, name), load);
  return true;
}

}  // namespace tessera
