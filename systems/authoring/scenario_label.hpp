// How a scenario's steps find a thing again.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// `tessera test` gives it to each thing that a scenario labels.
struct ScenarioLabel {
  static constexpr Traits traits{.findable = true};
  std::string text;  // in lower case
};
TESSERA_ATTRIBUTE(ScenarioLabel, text)

}  // namespace tessera
