// A yell is in capitals and carries far: across all floors of the surface, or along one underground.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/social/speech.hpp"
#include "systems/things/sight.hpp"

namespace {

struct YellSettings {
  Ranged<0, 100> range_x = 30;
  Ranged<0, 100> range_y = 30;
  Ranged<0, 7> underground_floors = 0;  // above and below its own
  Duration interval = 30s;
  int level = 2;
};
TESSERA_SETTINGS(YellSettings, range_x, range_y, underground_floors, interval, level)

struct NextYell {
  Time at;
};
TESSERA_ATTRIBUTE(NextYell, at)

}  // namespace

TESSERA_SYSTEM(yelling) {
  const auto& rules = system.settings<YellSettings>();

  system.before<Say>([&rules](const Say& say, const Context& ctx) -> Verdict {
    const View speaker = ctx.world[say.actor];
    if (say.voice != Voice::yell || !is_player(speaker) || is_staff(speaker)) return allow;
    if (speaker.get_or<Level>().number < rules.level)
      return fail("You cannot yell before level {}.", rules.level);
    if (speaker.get_or<NextYell>().at > ctx.now) return refuse("You are exhausted.");
    return allow;
  });

  system.fallback<Say>([&rules](const Say& say, const Context& ctx) -> Commands {
    const auto from = ctx.world.position_of(say.actor);
    if (say.voice != Voice::yell || !from) return pass;
    const bool is_outside = from->z <= surface_floor;
    const Position low{from->x - rules.range_x, from->y - rules.range_y,
                       is_outside ? 0 : std::max(from->z - rules.underground_floors, surface_floor + 1)};
    const Position high{
        from->x + rules.range_x, from->y + rules.range_y,
        is_outside ? surface_floor : std::min(from->z + rules.underground_floors, Position::z_max)};
    const Heard line{say.actor, upper_case(say.text), say.voice, listeners_within(ctx.world, low, high)};
    return {Set{say.actor, NextYell{ctx.now + rules.interval}}, Send{line},
            Emit{Spoke{say.actor, say.text, say.voice, is_overheard(ctx.world, line)}}};
  });
}
