// The names in a customer's line. A word inside one is no yes, no or bye.
#pragma once

#include "server/world/world.hpp"

namespace tessera {

// The topic after a banker's "To whom?" ends so.
inline constexpr std::string_view receiver_gap = "to #";

// Where the "to" of "transfer 10 to Ann" stands.
std::optional<std::size_t> receiver_mark(std::string_view text);

// The line without a receiver of money, and without what that NPC's shop and services have names for.
std::string without_names(const World& world, const View& npc, std::string_view text);

}  // namespace tessera
