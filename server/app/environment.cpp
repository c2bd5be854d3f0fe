#include "server/app/environment.hpp"

#include <unistd.h>

#include <map>

#include "server/base/log.hpp"
#include "server/base/text.hpp"

namespace tessera {
namespace {

constexpr std::string_view prefix = "TESSERA_";

std::map<std::string, std::string> our_variables() {
  std::map<std::string, std::string> all;
  for (char** entry = environ; *entry != nullptr; entry = std::next(entry)) {
    const std::string_view text = *entry;
    const std::size_t equals = text.find('=');
    if (text.starts_with(prefix) && equals != std::string_view::npos)
      all.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  return all;
}

// Kubernetes sets these for each Service, such as one named tessera-admin.
bool is_service_link(const std::string& name, const std::string& value) {
  return value.starts_with("tcp://") || name.find("_SERVICE_") != std::string::npos ||
         (name.find("_PORT_") != std::string::npos && name.find("_TCP") != std::string::npos);
}

std::map<std::string, std::string> keys_by_variable() {
  std::map<std::string, std::string> keys{{"TESSERA_PROFILE", "profile"}, {"TESSERA_RULES", "rules"}};
  const Settings defaults;
  for (const std::string& section : type_names(Role::settings)) {
    const Value fields = defaults.section(*find_type(Role::settings, section)).write(nullptr);
    for (const Value& field : fields.items)
      keys[upper_case(fmt::format("{}{}_{}", prefix, section, field.key))] = section + "." + field.key;
  }
  return keys;
}

void warn_if_mistyped(const std::string& name, const std::map<std::string, std::string>& keys) {
  const auto is_in = [&](const std::string& section) {
    return name.starts_with(upper_case(fmt::format("{}{}_", prefix, section)));
  };
  if (std::ranges::none_of(type_names(Role::settings), is_in)) return;
  std::vector<std::string> known;
  known.reserve(keys.size());
  for (const auto& [variable, key] : keys) known.push_back(variable);
  log::warning("the environment has {}, which is no setting.{}", name, did_you_mean(name, known));
}

}  // namespace

std::optional<std::string> from_environment(std::string_view name) {
  std::string value = our_variables()[fmt::format("{}{}", prefix, name)];
  return value.empty() ? std::nullopt : std::optional(std::move(value));
}

Result<std::vector<SettingsLayer>> settings_from_environment() {
  std::vector<SettingsLayer> layers;
  const auto variables = our_variables();
  const auto keys = variables.empty() ? variables : keys_by_variable();
  for (const auto& [name, value] : variables) {
    if (value.empty() || is_service_link(name, value)) continue;
    if (!keys.contains(name)) {
      warn_if_mistyped(name, keys);
      continue;
    }
    auto layer = parse_assignment(keys.at(name) + "=" + value, "$" + name);
    if (!layer) return tl::unexpected(layer.error());
    layers.push_back(std::move(*layer));
  }
  return layers;
}

}  // namespace tessera
