// Turns raids/raids.xml and its files into the prefabs "raid NAME".
#include "systems/maps/tfs/creature_types.hpp"
#include "systems/maps/tfs/scripted_parts.hpp"
#include "systems/maps/tfs/sheet.hpp"
#include "systems/monsters/spawns.hpp"

namespace tessera::tfs {
namespace {

std::optional<Position> read_position(Sheet& sheet, Tag tag, const std::string& prefix) {
  const auto x = sheet.number(tag, prefix + "x", {0, Position::xy_max});
  const auto y = sheet.number(tag, prefix + "y", {0, Position::xy_max});
  const auto z = sheet.number(tag, prefix + "z", {0, Position::z_max});
  if (x && y && z) return Position{*x, *y, *z};
  sheet.file.warn(tag, fmt::format("<{0}> needs {1}x, {1}y and {1}z, and is left out.", tag.name(), prefix));
  sheet.skip(tag);
  return std::nullopt;
}

std::optional<std::pair<Position, Position>> read_corners(Sheet& sheet, Tag area) {
  if (const auto radius = sheet.number(area, "radius", {0, Position::xy_max})) {
    const auto centre = read_position(sheet, area, "center");
    if (!centre) return std::nullopt;
    const auto corner = [&](int by) {
      return Position{std::clamp(centre->x + by, 0, Position::xy_max),
                      std::clamp(centre->y + by, 0, Position::xy_max), centre->z};
    };
    return std::pair(corner(-*radius), corner(*radius));
  }
  const auto from = read_position(sheet, area, "from");
  const auto to = from ? read_position(sheet, area, "to") : std::nullopt;
  return to ? std::optional(std::pair(*from, *to)) : std::nullopt;
}

std::vector<RaidStep> read_steps(Sheet& sheet, bool runs_scripts) {
  constexpr int count_max = decltype(RaidStep::count)::most;
  const auto delay = [&](Tag tag) { return Duration(sheet.number(tag, "delay").value_or(0)); };
  std::vector<RaidStep> steps;
  for (const Tag tag : sheet.children(sheet.root(), "announce")) {
    sheet.text(tag, "type");
    steps.push_back(
        {.after = delay(tag), .announcement = std::string(sheet.text(tag, "message").value_or(""))});
  }
  for (const Tag tag : sheet.children(sheet.root(), "singlespawn")) {
    const Duration after = delay(tag);
    const PrefabId creature = sheet.monster(tag, "name");
    const auto at = read_position(sheet, tag, "");
    if (creature && at) steps.push_back({.after = after, .creature = creature, .at = *at});
  }
  for (const Tag area : sheet.children(sheet.root(), "areaspawn")) {
    const Duration after = delay(area);
    const auto corners = read_corners(sheet, area);
    if (!corners) continue;
    for (const Tag tag : sheet.children(area, "monster")) {
      const RaidStep step{
          .after = after,
          .creature = sheet.monster(tag, "name"),
          .count = sheet.number(tag, spelling(tag, {"minamount", "amount"}), {0, count_max}).value_or(1),
          .count_most = sheet.number(tag, "maxamount", {0, count_max}).value_or(0),
          .at = corners->first,
          .to = corners->second};
      if (step.creature) steps.push_back(step);
    }
  }
  // The adapter runs these. The empty step keeps the raid going until then.
  for (const Tag tag : runs_scripts ? sheet.children(sheet.root(), "script") : std::vector<Tag>()) {
    sheet.text(tag, "script");
    steps.push_back({.after = delay(tag)});
  }
  std::ranges::stable_sort(steps, {}, &RaidStep::after);
  return steps;
}

void load_raid(Pack& pack, Sheet& list, Tag entry, const Path& folder) {
  const auto minutes = [&](std::string_view key) {
    return std::chrono::minutes(list.number(entry, key).value_or(0));
  };
  Raid raid{.every = minutes(spelling(entry, {"interval2", "interval"})),
            .margin = minutes("margin"),
            .repeats = list.flag(entry, "repeat").value_or(false)};
  if (!list.flag(entry, "enabled").value_or(true)) raid.every = {};
  const std::string name = list.word(entry, "name");
  const std::string relative(list.text(entry, "file").value_or(name + ".xml"));
  if (name.empty() || pack.prefabs().find("raid " + name))
    return list.file.warn(entry, "a raid needs a name of its own; this one is left out.");
  const auto path = relative.empty() ? std::nullopt : locate(pack.faults, folder, relative);
  if (!path)
    return list.file.warn(entry,
                          fmt::format("there is no file \"{}\", so \"{}\" is left out.", relative, name));
  const auto file = XmlFile::read(pack.faults, *path, "raid");
  if (!file) return;
  Sheet sheet(pack, *file);
  raid.steps = read_steps(sheet, pack.services.get<ScriptedParts>().are_run);
  sheet.omit_unread();
  pack.prefabs().define(pack.prefabs().declare("raid " + name), entity(std::move(raid)).overrides);
}

}  // namespace

void load_raids(Pack& pack, const Path& folder) {
  const auto file = XmlFile::find(pack.faults, folder, "raids/raids.xml", "raids");
  if (!file) return;
  Sheet list(pack, *file);
  for (const Tag entry : list.children(list.root(), "raid"))
    load_raid(pack, list, entry, Path(file->name()).parent_path());
  list.omit_unread();
}

}  // namespace tessera::tfs
