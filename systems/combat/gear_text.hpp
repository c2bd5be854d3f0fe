// What a look tells of gear.
#pragma once

#include "server/world/view.hpp"

namespace tessera {

// Such as " (Atk:14, Def:12)", or nothing.
std::string figures_of(const View& item);
// Two parts of that, such as "sword +2, speed +10" and "protection fire +5%", or nothing.
std::string bonuses_of(const View& item);
std::string protections_of(const View& item);
// A line on its Requirements, with its line break; or nothing.
std::string demands_of(const View& item);

}  // namespace tessera
