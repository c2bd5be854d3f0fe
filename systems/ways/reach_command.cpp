// tessera reach: what of a map nobody can get to from the first temple, or back from.
#include <iostream>
#include <set>

#include "server/app/subcommand.hpp"
#include "server/base/text.hpp"
#include "server/world/storage.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/maps/places.hpp"
#include "systems/npcs/talk.hpp"
#include "systems/ways/flood.hpp"
#include "systems/ways/marks.hpp"

namespace tessera {
namespace {

// By name, since some are private to their rules.
constexpr std::array handled_attributes{"container", "depot_locker", "lever",   "mailbox",
                                        "portable",  "quest_chest",  "writable"};

class Findings {
 public:
  Findings(const World& world, Ways& ways, const Flood& flood) : world_(world), ways_(ways), flood_(flood) {}

  void check_tiles() {
    std::set<Position> unreached, trapping;
    Storage::of(world_).map().for_each_position([&](Position at) {
      const Tile tile = world_.at(at);
      if (ways_.is_floor(at) && !flood_.reaches(at) && !tile.has<Scenery>()) unreached.insert(at);
      check_things(tile);
    });
    for (const Position at : flood_.tiles()) {
      if (!ways_.is_floor(at)) {
        add(at, "a way leads here, where nobody can stand");
      } else if (!flood_.returns_from(at)) {
        trapping.insert(at);
      }
    }
    add_regions(std::move(unreached), "no way to");
    add_regions(std::move(trapping), "no way back from");
  }

  void check_dwellers(int hearing) {
    for (const auto& [at, kind, source] : dwellers_of(world_)) {
      const bool is_npc = kind.get_or<Creature>().kind == CreatureKind::npc;
      if (kind.has<Scenery>() || source.has<Scenery>() || flood_.reaches(at, is_npc ? hearing : 1)) continue;
      add(at, fmt::format("nobody gets to the {} {}", is_npc ? "NPC" : "monster", name_of(kind)));
    }
  }

  void check_places() {
    const auto check = [&](Position at, std::string_view what, const std::string& name) {
      if (!flood_.reaches(at, 1)) add(at, fmt::format("nobody gets to the {} \"{}\"", what, name));
    };
    const View root = world_.root();
    for (const Town& town : root.get_or<Towns>().all) check(town.temple, "temple of", town.name);
    for (const House& house : root.get_or<Houses>().all) check(house.entry, "entry of", house.name);
    for (const Waypoint& point : root.get_or<Waypoints>().all) check(point.position, "waypoint", point.name);
  }

  const std::set<std::pair<Position, std::string>>& all() const { return all_; }

 private:
  void add(Position at, std::string text) { all_.emplace(at, std::move(text)); }
  std::string name_of(const View& thing) const { return '"' + world_.prefabs()[thing.prefab()].name + '"'; }

  // A thing with an attribute of the pack's own scripts is taken to be for players too.
  static bool is_for_players(const View& thing) {
    bool is_handled = false;
    thing.for_each_attribute([&](const Attribute& attribute) {
      const std::string& name = attribute.type()->name;
      is_handled = is_handled || std::ranges::count(handled_attributes, name) > 0 ||
                   find_type(Role::attribute, name) == nullptr;
    });
    return is_handled && !thing.has<Creature>() && !thing.has<Scenery>();
  }

  void check_things(const Tile& tile) {
    if (tile.empty()) return;
    const Position at = tile.position();
    if (flood_.reaches(at, 1)) {
      const View dead_end = world_[ways_.dead_end(at)];
      if (dead_end && !dead_end.has<Scenery>()) add(at, name_of(dead_end) + " leads nowhere");
      return;
    }
    for (const View thing : tile) {
      if (is_for_players(thing)) add(at, "nobody gets to " + name_of(thing));
    }
  }

  // One finding for each set of tiles that touch.
  void add_regions(std::set<Position> tiles, std::string_view fault) {
    while (!tiles.empty()) {
      std::vector<Position> region{tiles.extract(tiles.begin()).value()};
      Position low = region.front(), high = low;
      for (std::size_t next = 0; next < region.size(); ++next) {
        const Position at = region[next];
        low = {std::min(low.x, at.x), std::min(low.y, at.y), at.z};
        high = {std::max(high.x, at.x), std::max(high.y, at.y), at.z};
        for (const Position near : square_around(at, 1)) {
          if (tiles.erase(near) > 0) region.push_back(near);
        }
      }
      add(region.front(),
          region.size() == 1 ? fmt::format("{} this tile", fault)
                             : fmt::format("{} {} tiles between {} and {}", fault, region.size(), low, high));
    }
  }

  const World& world_;
  Ways& ways_;
  const Flood& flood_;
  std::set<std::pair<Position, std::string>> all_;
};

Result<> report_reach(const Invocation& invocation) {
  const auto pack = invocation.load_pack();
  if (!pack) return tl::unexpected(pack.error());
  const World& world = *pack->world;
  const std::vector<Town> towns = world.root().get_or<Towns>().all;
  if (towns.empty()) return fail("the pack has no temple to start from: give it `world: towns` in pack.yaml");
  Ways ways(world);
  const Position temple = towns.front().temple;
  if (!ways.is_floor(temple)) return fail("nobody can stand at the first temple, {}", temple);
  const int hearing = pack->settings.get<NpcsSettings>().range;
  const auto flood = Flood::from(temple, world, ways, hearing);
  if (!flood) return tl::unexpected(flood.error());

  Findings findings(world, ways, *flood);
  findings.check_tiles();
  findings.check_dwellers(hearing);
  findings.check_places();
  for (const auto& [at, text] : findings.all()) std::cout << fmt::format("{}: {}\n", at, printable(text));
  const std::size_t count = findings.all().size();
  std::cout << fmt::format("{}: {} tiles within reach of the temple, {} finding{}\n", printable(pack->name),
                           flood->tiles().size(), count, count == 1 ? "" : "s");
  if (count == 0) return {};
  return fail("mend the map, or mark what is meant to be so with `scenery` or `scripted_way`");
}

TESSERA_SUBCOMMAND(reach, .name = "reach",
                   .help = "Report what players cannot get to, or back from; exit 1 if there is any",
                   .run = report_reach);

}  // namespace
}  // namespace tessera
