#include "server/app/subcommand.hpp"

#include "server/app/daemon.hpp"
#include "server/app/environment.hpp"
#include "server/content/core_settings.hpp"
#include "server/content/yaml.hpp"
#include "server/store/saved_drafts.hpp"
#include "server/store/settings.hpp"

namespace tessera {
namespace {

constexpr std::size_t warnings_per_file = 5;

Result<Pack> reported(Pack pack) {
  pack.faults.log(warnings_per_file);
  const std::size_t errors = pack.faults.error_count();
  if (errors > 0) return fail("stopped by {} error{}", errors, errors == 1 ? "" : "s");
  return pack;
}

Pack load_with_drafts(const Path& folder, std::span<const SettingsLayer> operators) {
  const Settings settings = load_pack_settings(folder, operators).settings;
  if (const auto directed = direct_log(settings); !directed) {
    Pack refused = load_pack_settings(folder, operators);
    refused.faults.error(settings.origin("log.file"), 0, directed.error().message);
    return refused;
  }
  LoadOptions options;
  if (!settings.get<StoreSettings>().drop_drafts) {
    for (const PrefabDraft& draft : store::saved_drafts(settings.get<ServerSettings>().store))
      options.drafts[draft.name] = draft.entry;
  }
  Pack pack = load_pack(folder, operators, options);
  if (pack.faults.error_count() > 0 && !options.drafts.empty()) {
    pack.faults.warning(settings.get<ServerSettings>().store, 0,
                        "it has unsaved prefabs from the editor. To boot without them, use --set "
                        "store.drop_drafts=true.");
  }
  return pack;
}

}  // namespace

std::span<const std::string> Invocation::values(const std::string& option) const {
  const auto found = given_.find(option);
  return found != given_.end() ? found->second : std::span<const std::string>();
}

std::optional<std::string> Invocation::value(const std::string& option) const {
  return has(option) ? std::optional(values(option).back()) : std::nullopt;
}

std::optional<std::string> Invocation::pack_folder() const {
  return has("--pack") ? value("--pack") : from_environment("PACK");
}

Result<Pack> Invocation::open(Pack (*load)(const Path&, std::span<const SettingsLayer>)) const {
  std::vector<SettingsLayer> layers;
  if (const auto config = has("--config") ? value("--config") : from_environment("CONFIG")) {
    Faults faults;
    auto sections = read_yaml(*config, faults);
    if (!sections) return fail("{}", faults.all().front().text());
    layers.push_back({std::move(*sections), *config});
  }
  const auto environment = settings_from_environment();
  if (!environment) return tl::unexpected(environment.error());
  layers.insert(layers.end(), environment->begin(), environment->end());
  for (const std::string& assignment : values("--set")) {
    auto layer = parse_assignment(assignment, "--set " + assignment);
    if (!layer) return tl::unexpected(layer.error());
    layers.push_back(std::move(*layer));
  }
  for (const std::string key : {"bind", "port", "store"}) {
    const auto given = value("--" + key);
    if (!given) continue;
    layers.push_back({.source = "--" + key});
    layers.back().sections.set("server." + key, Value::of_text(*given));
  }
  if (has("--watch")) layers.push_back(parse_assignment("server.watch=true", "--watch").value());
  Pack pack = load(pack_folder().value_or(default_pack()), layers);
  log::set_level(pack.settings.get<LogSettings>().level);
  return pack;
}

Result<Pack> Invocation::inspect_pack() const { return open(&tessera::load_pack); }
Result<Pack> Invocation::load_pack() const { return inspect_pack().and_then(reported); }
Result<Pack> Invocation::load_pack_to_serve() const { return open(load_with_drafts).and_then(reported); }

Result<Settings> Invocation::load_settings() const {
  const auto folder = pack_folder();
  if (std::error_code error; folder && !std::filesystem::is_directory(*folder, error))
    return fail("{}: there is no such folder. Name a pack with --pack.", *folder);
  return open(load_pack_settings).and_then(reported).map([](Pack pack) { return std::move(pack.settings); });
}

std::vector<Subcommand>& registered_subcommands() {
  static std::vector<Subcommand> all;
  return all;
}

bool register_subcommand(Subcommand subcommand) {
  registered_subcommands().push_back(std::move(subcommand));
  return true;
}

}  // namespace tessera
