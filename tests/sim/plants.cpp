// Each plant of plants.hpp. They check nothing, but use the hooks of an invariant.
#include "systems/items/moving.hpp"
#include "systems/maps/zones.hpp"
#include "systems/movement/terrain.hpp"
#include "tests/sim/game.hpp"

namespace tessera::sim {
namespace {

class Plants final : public Invariant {
 public:
  using Invariant::Invariant;

  void join(System& system) override {
    if (game.setup.plant != "doubling") return;
    system.after<MoveItem>([](const MoveItem& move, const Outcome& outcome, const Context& ctx) -> Commands {
      const View item = ctx.world[move.target];
      return outcome && item ? Commands{Spawn{item.prefab(), parked}} : Commands();
    });
  }

  void stepped() override {
    if (game.setup.plant == "lost-sync") game.disk.faults.skips_syncs = true;
    if (game.setup.plant == "stale-cache") change_ground();
    if (game.setup.plant != "missed-update") return;
    constexpr std::uint8_t empty_slot = 0x79;
    for (const auto& session : game.sessions)
      session->loses = [](classic::ByteView frame) { return frame.front() == empty_slot; };
  }

 private:
  // Behind the back of the tiles that have it.
  void change_ground() {
    for (PrefabId id; game.prefabs->contains(id); ++id.index) {
      if (View({}, id, *game.prefabs).has<Ground>()) game.prefabs->amend(id, NoLogoutZone{});
    }
  }
};

const bool added = add_invariant<Plants>("plants");

}  // namespace
}  // namespace tessera::sim
