// The settings in force. Each section is a struct that a system describes with TESSERA_SETTINGS.
#pragma once

#include <string>
#include <vector>

#include "server/reflect/box.hpp"

namespace tessera {

class Settings {
 public:
  // Every section with its defaults.
  Settings();

  template <HasRole<Role::settings> T>
  const T& get() const {
    return sections_[type_of<T>().id].template as<T>();
  }

  // Of a type that is a section.
  const Box& section(const Type& type) const { return sections_.at(type.id); }

  // The bundle chosen with `profile`, or nothing.
  const std::string& profile() const { return profile_; }

  // Lays a map of sections over what there is. `source` names it in faults: a file, or a flag.
  void apply(const Value& sections, const std::string& source, Faults& faults);

  // Where a setting such as "server.port" was last given, as "file:line"; "default" if it never was.
  std::string origin(std::string_view key) const;

 private:
  std::vector<Box> sections_;  // by Type::id
  std::string profile_;
  std::vector<std::pair<std::string, std::string>> origins_;
};

// One source of settings.
struct SettingsLayer {
  Value sections;
  std::string source;
};

// From `KEY=VALUE`, as after --set. A VALUE that starts with [ or { is YAML; any other is plain text.
Result<SettingsLayer> parse_assignment(std::string_view assignment, std::string source);

// Later layers win. The profile that any of them names goes between the pack's and the operator's.
Settings combine_settings(const SettingsLayer& pack, std::span<const SettingsLayer> operators,
                          Faults& faults);

// The same, with the settings of what a pack extends before its own. Their `systems.off` add up.
Settings combine_settings_of_layers(std::span<const SettingsLayer> packs,
                                    std::span<const SettingsLayer> operators, Faults& faults);

// Makes `profile: name` stand for these assignments.
bool register_profile(std::string name, std::vector<std::string> assignments);

}  // namespace tessera

#define TESSERA_PROFILE(name, ...)                            \
  [[maybe_unused]] static const bool tessera_profile_##name = \
      ::tessera::register_profile(#name, {__VA_ARGS__})
