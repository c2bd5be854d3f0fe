// The world's figures as Prometheus reads them. docs/operating.md lists them.
#pragma once

#include "server/engine/system.hpp"

namespace tessera::admin {

inline constexpr std::string_view metrics_type = "text/plain; version=0.0.4; charset=utf-8";

// What it gives is for any thread.
std::function<std::string()> metrics_of(System& system);

}  // namespace tessera::admin
