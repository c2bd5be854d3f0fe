// `rules: NAME` in the settings stands for a bundle of ordinary settings, which all others override.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// `rules: tfs` is short for `rules: {bundle: tfs}`.
struct RulesSettings {
  std::string bundle = "tessera";  // which has no settings
};
TESSERA_SETTINGS(RulesSettings, bundle)

// Adds these assignments to the bundle of that name.
bool register_rules(std::string name, std::vector<std::string> assignments);

}  // namespace tessera

#define TESSERA_RULES(name, ...) \
  [[maybe_unused]] static const bool tessera_rules_##name = ::tessera::register_rules(#name, {__VA_ARGS__})
