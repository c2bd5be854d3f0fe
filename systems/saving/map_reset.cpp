// Outside houses, the map can go back to what the pack made it: each day, or at each boot.
// It goes a tile at a time while play goes on. A tile with a player on it waits until they have left.
#include "server/base/calendar.hpp"
#include "server/prelude.hpp"
#include "systems/maps/zones.hpp"
#include "systems/saving/tile_reset.hpp"

namespace {

enum class Occasion : std::uint8_t { never, boot, daily };
TESSERA_ENUM(Occasion, never, boot, daily)

struct MapSettings {
  Occasion reset = Occasion::never;
  std::string reset_at = "06:00";
};
TESSERA_SETTINGS(MapSettings, reset, reset_at)

// On the world. It is set when a reset ends, so one that a crash or a stop has missed is made up for.
struct LastReset {
  Time at;
};
TESSERA_ATTRIBUTE(LastReset, at)

struct Sweep {
  static constexpr Traits traits{.saved = false};
  std::shared_ptr<const std::vector<Position>> tiles;  // none: it is to begin
  std::size_t next = 0;
};
TESSERA_EVENT(Sweep)

struct SweepTile {
  static constexpr Traits traits{.saved = false};
  Position position;
};
TESSERA_EVENT(SweepTile, position)

// A reset has gone through all tiles, but for those that wait for a player to leave.
struct MapWasReset {};
TESSERA_EVENT(MapWasReset)

std::optional<Duration> parse_time_of_day(std::string_view text) {
  const auto parts = split(text, ':');
  const auto hours = parse_integer(parts.front()), minutes = parse_integer(parts.back());
  if (parts.size() != 2 || !hours || !minutes || *hours < 0 || *hours > 23 || *minutes < 0 || *minutes > 59)
    return std::nullopt;
  return *hours * 1h + *minutes * 1min;
}

bool needs_reset(const World& world, Position position) {
  return !world.at(position).has<HouseZone>() && !world.find(EditedTile{position}) &&
         differs_from_map(world, position);
}

}  // namespace

TESSERA_SYSTEM(map_reset) {
  const auto& rules = system.settings<MapSettings>();
  const auto time_of_day = parse_time_of_day(rules.reset_at);
  if (!time_of_day) {
    return system.reject(
        fmt::format("{}: map.reset_at is \"{}\", which is no time of day. Write one like 06:00.",
                    system.all_settings().origin("map.reset_at"), rules.reset_at));
  }
  if (rules.reset == Occasion::never) return;
  const auto plan = [at = *time_of_day](Time last, const Context& ctx) -> Commands {
    return {Set{ctx.world.root(), LastReset{last}}, Schedule{{}, next_local(at, last) - ctx.now, Sweep{}}};
  };

  system.on<Booted>([&rules, plan](const Booted&, const Context& ctx) -> Commands {
    if (rules.reset == Occasion::boot) return {Emit{Sweep{}}};
    return plan(ctx.world.root().get_or(LastReset{ctx.now}).at, ctx);
  });

  system.on<Sweep>([&rules, plan](Sweep sweep, const Context& ctx) -> Commands {
    // Just after a boot few are playing, and scripts may be waiting for the end.
    const bool is_boot = rules.reset == Occasion::boot;
    const std::size_t looks_max = is_boot ? 2000 : 200;
    int resets_left = is_boot ? 50 : 1;
    if (!sweep.tiles) sweep.tiles = std::make_shared<const std::vector<Position>>(ctx.world.touched_tiles());
    if (sweep.next == sweep.tiles->size()) {
      log::info("the map is reset");
      Commands commands = is_boot ? Commands() : plan(ctx.now, ctx);
      commands.append(Emit{MapWasReset{}});
      return commands;
    }
    Commands commands;
    for (const std::size_t end = std::min(sweep.next + looks_max, sweep.tiles->size()); sweep.next < end;) {
      const Position position = (*sweep.tiles)[sweep.next++];
      if (!needs_reset(ctx.world, position)) continue;
      commands.append(Emit{SweepTile{position}});
      if (--resets_left == 0) break;
    }
    const bool ends_now = is_boot && sweep.next == sweep.tiles->size();
    ends_now ? commands.append(Emit{std::move(sweep)}) : commands.append(Schedule{{}, 1ms, std::move(sweep)});
    return commands;
  });

  system.on<SweepTile>([](const SweepTile& tile, const Context& ctx) -> Commands {
    if (!needs_reset(ctx.world, tile.position)) return {};
    if (ctx.world.at(tile.position).has<Watcher>()) return {Schedule{{}, 1s, tile}};
    return {ResetTile{tile.position}};
  });
}
