// Settings from the environment: TESSERA_SERVER_PORT is server.port.
#pragma once

#include "server/base/result.hpp"
#include "server/content/settings.hpp"

namespace tessera {

// TESSERA_ and that name, unless it is empty.
std::optional<std::string> from_environment(std::string_view name);

// One that starts with a section's name but is none of its settings gets a warning, and no error, since other
// programs set variables too.
Result<std::vector<SettingsLayer>> settings_from_environment();

}  // namespace tessera
