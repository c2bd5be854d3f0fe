// A thing that is destroyed leaves others where it was, unless what held it has gone with it.
#include "server/prelude.hpp"
#include "systems/components/lots.hpp"
#include "systems/items/item.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/traceless.hpp"

namespace {

struct Debris {
  std::vector<Lot> leaves;
  std::uint8_t flash = 0;
};
TESSERA_ATTRIBUTE(Debris, leaves, flash)

// A piece that finds no room is not made.
struct LeavePiece {
  static constexpr Traits traits{.sealed = true};
  Blueprint what;
  Place place;

  Result<> run(Transaction& transaction) const {
    std::ignore = transaction.attempt([&] {
      const Entity piece = transaction.context().new_entity();
      return transaction.run(Spawn{what, parked, piece}).and_then([&] {
        return leave_at(transaction, piece, place);
      });
    });
    return {};
  }
};
TESSERA_COMMAND(LeavePiece, what, place)

}  // namespace

TESSERA_SYSTEM(debris) {
  system.on<Destroyed, Debris>(
      [](const Destroyed& gone, const Debris& debris, const Context& ctx) -> Commands {
        const auto tile = gone.from.is_tile() ? gone.from.position : ctx.world.position_of(gone.from.parent);
        // A container that has decayed into something else has lost its contents too.
        const bool has_no_holder =
            gone.from.kind == Place::Kind::list && !ctx.world[gone.from.parent].has<Container>();
        if (!tile || has_no_holder || ctx.world.view(gone.last).has<Traceless>()) return {};
        Commands commands;
        for (Blueprint& piece : draw(debris.leaves, ctx))
          commands.append(LeavePiece{std::move(piece), gone.from});
        if (debris.flash != 0) commands.append(Send{Flash{*tile, debris.flash}});
        return commands;
      });
}
