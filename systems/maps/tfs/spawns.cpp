// Where a TFS map's monsters and NPCs belong, as the world's spawn points.
#include <set>

#include "server/base/text.hpp"
#include "systems/maps/places.hpp"
#include "systems/maps/tfs/map.hpp"
#include "systems/maps/tfs/map_source.hpp"
#include "systems/maps/tfs/xml_file.hpp"

namespace tessera::tfs {
namespace {

constexpr Bounds signed_span{-Position::xy_max, Position::xy_max};

class SpawnLoader {
 public:
  SpawnLoader(Pack& pack, const LoadedMap& map) : pack_(pack), map_(map) {}

  void read_areas(const Path& path, std::string_view root, std::string_view area_name) {
    const auto file = XmlFile::read(pack_.faults, path, root);
    if (!file) return;
    for (const Tag area : file->root()) {
      if (is_named(area, area_name)) {
        read_area(*file, area);
      } else if (area.type() == pugi::node_element) {
        file->warn(area, fmt::format("<{}> is no <{}>, and is ignored.", area.name(), area_name));
      }
    }
  }

  // Servers older than TFS list NPCs by their own positions.
  void read_npc_list(const Path& path) {
    const auto file = XmlFile::read(pack_.faults, path, "npclist");
    if (!file) return;
    for (const Tag npc : children_named(file->root(), "npc")) {
      const auto position = read_position(*file, npc, "");
      if (position) add(*file, npc, {.position = *position, .centre = *position});
    }
  }

  void finish() {
    set_fact(pack_, "spawns.areas", areas_);
    set_fact(pack_, "spawns.monsters", monsters_);
    set_fact(pack_, "spawns.npcs", npcs_);
    set_fact(pack_, "spawns.distinct_monsters", monster_names_.size());
    set_unless_given(pack_, std::move(points_));
  }

 private:
  static std::optional<Position> read_position(const XmlFile& file, Tag element, const std::string& prefix) {
    const auto x = file.number(element, prefix + "x", signed_span);
    const auto y = file.number(element, prefix + "y", signed_span);
    const auto z = file.number(element, prefix + "z", signed_span);
    if (x && y && z) return Position{*x, *y, *z};
    file.warn(element,
              fmt::format("<{0}> needs {1}x, {1}y and {1}z, and is left out.", element.name(), prefix));
    return std::nullopt;
  }

  void read_area(const XmlFile& file, Tag area) {
    ++areas_;
    const auto centre = read_position(file, area, "center");
    const int radius = file.number(area, "radius", {-1, Position::xy_max}).value_or(-1);
    for (const Tag entry : area) {
      if (entry.type() != pugi::node_element) continue;
      if (is_named(entry, "npc")) {
        ++npcs_;
      } else if (is_named(entry, "monster") || is_named(entry, "monsters")) {
        ++monsters_;
        if (is_named(entry, "monster"))
          monster_names_.insert(lower_case(text_of(entry, "name").value_or("")));
      } else {
        file.warn(entry, fmt::format("<{}> is no monster or NPC, and is ignored.", entry.name()));
        continue;
      }
      if (centre) read_entry(file, entry, *centre, radius);
    }
  }

  void read_entry(const XmlFile& file, Tag entry, Position centre, int radius) {
    const Position offset{file.number(entry, "x", signed_span).value_or(0),
                          file.number(entry, "y", signed_span).value_or(0)};
    // A radius of -1 is no bound, so it becomes one that holds the creature.
    SpawnPoint point{
        .position = centre + offset, .centre = centre, .radius = radius >= 0 ? radius : distance(offset, {})};
    if (const auto z = file.number(entry, "z", signed_span); z && *z != centre.z) {
      file.warn(entry, fmt::format("z is {}, but the floor of its area counts, which is {}.", *z, centre.z));
    }
    const auto seconds = file.number(entry, text_of(entry, "spawntime") ? "spawntime" : "interval");
    if (seconds > 0) point.interval = std::chrono::seconds(*seconds);
    add(file, entry, std::move(point));
  }

  void add(const XmlFile& file, Tag entry, SpawnPoint point) {
    const auto options = is_named(entry, "monsters") ? children_named(entry, "monster") : std::vector{entry};
    if (options.empty()) file.warn(entry, "<monsters> names no monster, and is left out.");
    for (const Tag option : options) {
      const std::string_view kind = is_named(option, "npc") ? "npc" : "monster";
      const std::string_view name = text_of(option, "name").value_or("");
      const int share = std::max(1, 100 / static_cast<int>(options.size()));
      if (const auto prefab = pack_.prefabs().find(fmt::format("{} {}", kind, name))) {
        point.choices.push_back({*prefab, file.number(option, "chance", {0, 100}).value_or(share)});
      } else {
        file.warn(option, fmt::format("there is no {} \"{}\", so it is left out.", kind, name));
      }
    }
    if (point.choices.empty()) return;
    if (!map_.tiles.contains(point.position)) {
      return file.warn(entry, fmt::format("there is no tile at {}, so this is left out.", point.position));
    }
    points_.all.push_back(std::move(point));
  }

  Pack& pack_;
  const LoadedMap& map_;
  SpawnPoints points_;
  int areas_ = 0;
  int monsters_ = 0;
  int npcs_ = 0;
  std::set<std::string> monster_names_;
};

}  // namespace

void load_spawns(Pack& pack, const LoadedMap& map) {
  SpawnLoader loader(pack, map);
  const auto spawns = find_side_file(pack, map, map.header.spawn_file, "-spawn.xml");
  pack.services.get<MapSource>().spawns =
      spawns.value_or(side_file_to_be(map, map.header.spawn_file, "-spawn.xml"));
  if (spawns) loader.read_areas(pack.to_read(*spawns), "spawns", "spawn");
  if (map.header.npc_file) {
    if (const auto npcs = find_side_file(pack, map, map.header.npc_file, "-npc.xml")) {
      loader.read_areas(*npcs, "npcs", "npc");
    }
  } else if (const auto list = locate(pack.faults, map.file.parent_path(), "npc.xml");
             list && list != spawns) {
    loader.read_npc_list(*list);
  }
  loader.finish();
}

}  // namespace tessera::tfs
