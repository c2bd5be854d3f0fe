// Finds scenario files, and splits each into its scenarios.
#include "tools/scenarios/scenario.hpp"

#include <set>

#include "server/base/text.hpp"
#include "server/content/yaml.hpp"

namespace tessera::scenarios {
namespace {

constexpr std::size_t scenarios_per_file_max = 1000;

// What it leaves out, it takes from `shared`.
Scenario read_scenario(const Value& written, const Value& shared, const Path& path) {
  Scenario scenario{.name = path.stem().string(), .file = path.string(), .line = written.line};
  Reading reading(scenario.faults, scenario.file);
  reading.check_keys(written, std::array{"name", "map", "marks", "prefabs", "settings", "players", "steps"});
  const auto part = [&](std::string_view key) {
    const Value* found = written.find(key) != nullptr ? written.find(key) : shared.find(key);
    return found != nullptr ? *found : Value();
  };
  scenario.map = part("map");
  scenario.marks = part("marks");
  scenario.prefabs = part("prefabs");
  scenario.settings = part("settings");
  scenario.players = part("players");
  scenario.steps = part("steps");
  const Reading::Inside inside(reading, "name");
  if (const Value* name = written.find("name")) reading.read(*name, scenario.name);
  return scenario;
}

std::vector<Scenario> read_scenarios(const Path& path) {
  Scenario whole{.name = path.stem().string(), .file = path.string()};
  const auto text =
      read_text(path).map([](std::string all) { return std::make_shared<std::string>(std::move(all)); });
  if (!text) whole.faults.error(whole.file, 0, text.error().message);
  const auto file = text ? parse_yaml(**text, whole.file, whole.faults) : std::nullopt;
  if (!file) return {whole};
  const Value* listed = file->find("scenarios");
  if (listed != nullptr) {
    Reading(whole.faults, whole.file)
        .check_keys(*file, std::array{"scenarios", "map", "marks", "prefabs", "settings", "players"});
  }
  const auto entries = Reading::items(listed != nullptr ? *listed : *file);
  if (entries.empty()) whole.faults.error(whole.file, 1, "the file holds no scenario.");
  if (entries.size() > scenarios_per_file_max)
    whole.faults.error(whole.file, 1, fmt::format("over the limit of {} scenarios.", scenarios_per_file_max));
  if (whole.faults.error_count() > 0) return {whole};

  std::vector<Scenario> scenarios;
  std::set<std::string> names;
  const Value none;
  for (const Value& entry : entries) {
    Scenario& added = scenarios.emplace_back(read_scenario(entry, listed != nullptr ? *file : none, path));
    added.text = *text;
    if (names.insert(lower_case(added.name)).second) continue;
    added.faults.error(added.file, added.line, "give this scenario a name that no other in the file has.");
  }
  return scenarios;
}

std::vector<Scenario> read_all(const Path& place) {
  if (std::error_code error; !std::filesystem::is_directory(place, error)) return read_scenarios(place);
  std::vector<Scenario> all;
  for (const Path& path : find_files(place, {".yaml", ".yml"}))
    std::ranges::move(read_scenarios(path), std::back_inserter(all));
  return all;
}

// What is in the pack comes first, so that a folder of the same name here does not hide it.
Result<std::vector<Scenario>> choose(const Path& pack, const std::vector<Scenario>& all,
                                     const std::string& argument) {
  std::vector<Scenario> chosen;
  std::vector<std::string> known;
  for (const Scenario& scenario : all) {
    const std::array names{scenario.name, Path(scenario.file).stem().string()};
    if (std::ranges::count(names, lower_case(argument), lower_case) > 0) chosen.push_back(scenario);
    known.insert(known.end(), names.begin(), names.end());
  }
  if (!chosen.empty()) return chosen;

  const bool is_bare = Path(argument).is_relative() && !argument.starts_with('.');
  auto place = is_bare ? find_path(pack, "scenarios/" + argument) : std::nullopt;
  if (std::error_code error; !place && std::filesystem::exists(argument, error)) place = argument;
  if (!place)
    return fail("\"{}\" is no scenario, file or folder.{}", argument, did_you_mean(argument, known));
  chosen = read_all(*place);
  if (chosen.empty()) return fail("{} holds no scenario.", place->string());
  return chosen;
}

std::string spell(const Value& value) {
  if (value.kind == Value::Kind::text && !value.text.empty() &&
      value.text.find_first_of(",.:#[]{}\"'!?\n") == std::string::npos) {
    return value.text;
  }
  if (!value.is_list() && !value.is_map()) return value.to_string();
  std::vector<std::string> parts;
  parts.reserve(value.items.size());
  for (const Value& item : value.items)
    parts.push_back((value.is_map() ? item.key + ": " : "") + spell(item));
  return value.is_map() ? "{" + join(parts, ", ") + "}" : "[" + join(parts, ", ") + "]";
}

}  // namespace

std::vector<Scenario> scenarios_of(const Path& pack) {
  const auto folder = find_path(pack, "scenarios");
  return folder ? read_all(*folder) : std::vector<Scenario>();
}

Result<std::vector<Scenario>> choose_scenarios(const Path& pack, std::span<const std::string> arguments) {
  std::vector<Scenario> all = scenarios_of(pack);
  if (arguments.empty()) {
    if (all.empty()) return fail("there is no scenario in {}.", (pack / "scenarios").string());
    return all;
  }
  std::vector<Scenario> chosen;
  std::set<std::tuple<Path, int, std::string>> seen;
  for (const std::string& argument : arguments) {
    auto some = choose(pack, all, argument);
    if (!some) return some;
    for (Scenario& scenario : *some) {
      std::error_code error;
      const Path file = std::filesystem::weakly_canonical(scenario.file, error);
      if (seen.emplace(file, scenario.line, scenario.name).second) chosen.push_back(std::move(scenario));
    }
  }
  return chosen;
}

std::string show(const Value& value) {
  constexpr std::size_t shown_max = 300;
  std::string text = spell(value);
  if (text.size() > shown_max) text = fmt::format("{}...", std::string_view(text).substr(0, shown_max));
  return text;
}

}  // namespace tessera::scenarios
