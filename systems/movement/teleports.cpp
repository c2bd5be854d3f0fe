// A teleport moves whatever arrives on it to its destination, with a flash at both ends.
#include "server/prelude.hpp"
#include "systems/movement/landings.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/staff/ghost.hpp"
#include "systems/things/messages.hpp"

std::optional<Position> tessera::teleport_landing(const World& world, Position teleport) {
  const auto* found = world.at(teleport).get<Teleport>();
  if (found == nullptr || !found->destination) return std::nullopt;
  return world.at(*found->destination).empty() ? std::nullopt : found->destination;
}

namespace {

std::optional<Position> destination_of(const World& world, const Arrive& arrive) {
  return arrive.is_final ? std::nullopt : teleport_landing(world, arrive.to);
}

}  // namespace

TESSERA_SYSTEM(teleports) {
  const std::uint8_t flash = system.settings<EffectsSettings>().teleport;

  system.on<Arrive>([](const Arrive& arrive, const Context& ctx) -> Commands {
    const auto destination = destination_of(ctx.world, arrive);
    if (!destination) return pass;
    return {Request{arrive.led_to(*destination)}};
  });

  system.after<Arrive>([flash](const Arrive& arrive, const Outcome& outcome, const Context& ctx) -> Commands {
    const auto destination = destination_of(ctx.world, arrive);
    const Position start = arrive.trail.empty() ? arrive.to : arrive.trail.front();
    if (!outcome || !destination || ctx.world.position_of(arrive.target) == start) return {};
    if (ctx.world[arrive.target].has<Ghost>()) return {};
    return {Send{Flash{arrive.to, flash}}, Send{Flash{*destination, flash}}};
  });
}
