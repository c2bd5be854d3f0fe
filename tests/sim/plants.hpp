// Faults that the simulation can inject, to show that its checks can fail.
#pragma once

#include <array>
#include <string_view>

namespace tessera::sim {

inline constexpr std::array<std::string_view, 4> plants{"doubling", "stale-cache", "missed-update",
                                                        "lost-sync"};

}  // namespace tessera::sim
