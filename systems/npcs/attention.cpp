// An NPC that talks stands still, and faces whoever spoke to it last.
#include "server/prelude.hpp"
#include "systems/monsters/brain.hpp"
#include "systems/movement/step.hpp"
#include "systems/npcs/talk.hpp"

namespace {

Commands face_speaker(const World& world, Entity npc) {
  const auto* customers = world[npc].get<Customers>();
  if (customers == nullptr || customers->all.empty()) return {};
  const auto from = world.position_of(npc), to = world.position_of(customers->all.back());
  if (!from || !to || *from == *to) return {};
  return {Emit{Turn{npc, facing_towards(*from, *to)}}};
}

}  // namespace

TESSERA_SYSTEM(attention) {
  system.on<Think, Customers>([](const Think&, const Context&) { return Commands(); });
  system.on<Prowl, Customers>([](const Prowl&, const Context&) { return Commands(); });

  system.on<Changed<Customers>>([](const Changed<Customers>& change, const Context& ctx) {
    return face_speaker(ctx.world, change.target);
  });
  system.on<Moved, Customers>(
      [](const Moved& moved, const Context& ctx) { return face_speaker(ctx.world, moved.target); });
  system.on<Moved, Talk>(
      [](const Moved&, const Talk& talk, const Context& ctx) { return face_speaker(ctx.world, talk.with); });
}
