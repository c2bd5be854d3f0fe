// What ties an Interpreter to a server in the same process. Only a header, since the bot links no systems.
#pragma once

#include "systems/net/native/afresh.hpp"
#include "systems/net/native/ids.hpp"
#include "systems/net/screens.hpp"
#include "tools/bot/interpreter.hpp"

namespace tessera::bot {

// They are used only between inputs.
inline CreatureNumbers creature_numbers_of(net::Screens& screens) {
  return {[&screens](std::uint64_t id) {
            const tessera::View creature = screens.world[native::entity_of(id)];
            return creature.has<Creature>() ? screens.picture.id_of(creature) : 0;
          },
          [&screens](std::uint32_t number) { return native::id_of(screens.picture.creature_with(number)); }};
}

inline std::string fresh_native_picture(const World& world, const Settings& settings, Entity player) {
  NativeModel fresh;
  fresh.apply(native::describe_afresh(world, settings, player));
  return fresh.faults().empty() ? fresh.picture() : "in a fresh description, " + fresh.faults().front();
}

}  // namespace tessera::bot
