#include "server/content/settings.hpp"

#include <map>

#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"
#include "server/content/rule_bundles.hpp"
#include "server/content/yaml.hpp"

namespace tessera {
namespace {

constexpr std::string_view profile_key = "profile";
constexpr std::string_view rules_key = "rules";

using Bundles = std::map<std::string, std::vector<std::string>>;

Bundles& profiles() {
  static Bundles all;
  return all;
}

Bundles& rule_bundles() {
  static Bundles all{{RulesSettings().bundle, {}}};
  return all;
}

std::optional<std::string> read_bundle_name(const Value& given, const Bundles& bundles, Reading& reading) {
  std::vector<const char*> names;
  for (const auto& [name, assignments] : bundles) names.push_back(name.c_str());
  const auto index = reading.choice(given, names);
  return index ? std::optional<std::string>(names[*index]) : std::nullopt;
}

const Value* bundle_named_in(const Value& section) {
  return section.is_map() ? section.find("bundle") : &section;
}

// Of the bundles under that key, the one that the last layer to name one chooses.
void apply_bundle(Settings& settings, std::string_view key, const Bundles& bundles,
                  std::initializer_list<std::span<const SettingsLayer>> groups, Faults& faults) {
  const Value* chosen = nullptr;
  for (const auto layers : groups) {
    for (const SettingsLayer& layer : layers) {
      const Value* section = layer.sections.find(key);
      if (section != nullptr && bundle_named_in(*section) != nullptr) chosen = bundle_named_in(*section);
    }
  }
  const auto bundle = bundles.find(chosen != nullptr ? lower_case(trim(chosen->text)) : "");
  if (bundle == bundles.end()) return;
  const std::string source = fmt::format("{} {}", key, bundle->first);
  for (const std::string& assignment : bundle->second) {
    const auto layer = parse_assignment(assignment, source);
    if (layer) settings.apply(layer->sections, source, faults);
    if (!layer) faults.error(source, 0, layer.error().message);
  }
}

void forget_lines(Value& value) {
  value.line = 0;
  for (Value& item : value.items) forget_lines(item);
}

}  // namespace

Settings::Settings() : sections_(all_types().size()) {
  Faults none;
  Reading reading(none, {});
  for (const Type* type : all_types()) {
    if (type->role != Role::settings) continue;
    sections_[type->id] = Box(*type);
    sections_[type->id].read({}, reading);
  }
}

void Settings::apply(const Value& sections, const std::string& source, Faults& faults) {
  Reading reading(faults, source);
  for (const Value& section : reading.entries(sections)) {
    const Reading::Inside inside(reading, section.key);
    if (section.key == profile_key) {
      profile_ = read_bundle_name(section, profiles(), reading).value_or(profile_);
    } else if (section.key == rules_key && bundle_named_in(section) != nullptr) {
      Box& rules = sections_[type_of<RulesSettings>().id];
      if (section.is_map()) rules.read(section, reading);
      if (const auto name = read_bundle_name(*bundle_named_in(section), rule_bundles(), reading))
        rules.as<RulesSettings>().bundle = *name;
      origins_.emplace_back("rules.bundle",
                            section.line > 0 ? fmt::format("{}:{}", source, section.line) : source);
    } else if (const Type* type = find_type(Role::settings, section.key)) {
      for (const Value& field : reading.entries(section)) {
        const std::string line = field.line > 0 ? fmt::format(":{}", field.line) : "";
        origins_.emplace_back(section.key + "." + field.key, source + line);
      }
      if (section.is_map()) sections_[type->id].read(section, reading);
    } else {
      std::vector<std::string> known = type_names(Role::settings);
      known.emplace_back(profile_key);
      const std::string near = did_you_mean(section.key, known);
      reading.error(section, fmt::format("{} is an unknown key.{}", section.key,
                                         near.empty() ? " Known here: " + join(known, ", ") + "." : near));
    }
  }
}

std::string Settings::origin(std::string_view key) const {
  const auto last =
      std::find_if(origins_.rbegin(), origins_.rend(), [&](auto& entry) { return entry.first == key; });
  return last != origins_.rend() ? last->second : "default";
}

Result<SettingsLayer> parse_assignment(std::string_view assignment, std::string source) {
  constexpr std::size_t key_max = 200;
  const auto equals = assignment.find('=');
  const std::string_view key = trim(assignment.substr(0, equals));
  if (equals == std::string_view::npos || key.empty() || key.size() > key_max) {
    return fail("{}: expected KEY=VALUE, as in server.port=7171", source);
  }
  const std::string_view text = assignment.substr(equals + 1);
  Value value = Value::of_text(text);
  if (text.starts_with('[') || text.starts_with('{')) {
    Faults faults;
    auto parsed = parse_yaml(text, source, faults);
    if (!parsed) return fail("{}: {}", source, faults.all().front().message);
    forget_lines(value = std::move(*parsed));
  }
  SettingsLayer layer{.source = std::move(source)};
  layer.sections.set(key, std::move(value));
  return layer;
}

Settings combine_settings(const SettingsLayer& pack, std::span<const SettingsLayer> operators,
                          Faults& faults) {
  return combine_settings_of_layers({&pack, 1}, operators, faults);
}

Settings combine_settings_of_layers(std::span<const SettingsLayer> packs,
                                    std::span<const SettingsLayer> operators, Faults& faults) {
  Settings settings;
  apply_bundle(settings, rules_key, rule_bundles(), {packs, operators}, faults);
  for (const SettingsLayer& pack : packs) {
    std::vector<std::string> off = settings.get<SystemsSettings>().off;
    settings.apply(pack.sections, pack.source, faults);
    if (off.empty() || off == settings.get<SystemsSettings>().off) continue;
    std::ranges::copy(settings.get<SystemsSettings>().off, std::back_inserter(off));
    Value both;
    both.set("systems.off", write_value(off));
    settings.apply(both, pack.source, faults);
  }
  apply_bundle(settings, profile_key, profiles(), {packs, operators}, faults);
  for (const SettingsLayer& layer : operators) settings.apply(layer.sections, layer.source, faults);
  return settings;
}

bool register_rules(std::string name, std::vector<std::string> assignments) {
  std::ranges::move(assignments, std::back_inserter(rule_bundles()[std::move(name)]));
  return true;
}

bool register_profile(std::string name, std::vector<std::string> assignments) {
  std::ranges::move(assignments, std::back_inserter(profiles()[std::move(name)]));
  return true;
}

}  // namespace tessera
