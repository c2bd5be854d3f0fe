// Our settings, from those of a config.lua.
#pragma once

#include "server/content/settings.hpp"
#include "systems/migration/report.hpp"

namespace tessera::migration {

struct NewSettings {
  std::string yaml;  // a file for --config
  Settings in_force;
  Duration kill_lasts = 24h;
};

// `config` is as `read_old_config` gives it, and `base` has the pack's settings and the operator's.
NewSettings convert_settings(const Value& config, const Settings& base, Report& report);

}  // namespace tessera::migration
