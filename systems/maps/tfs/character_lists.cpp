// Reads XML/outfits.xml, XML/mounts.xml and XML/quests.xml.
#include "systems/maps/tfs/character_lists.hpp"

#include "server/base/text.hpp"
#include "systems/looks/mounts.hpp"
#include "systems/looks/outfits.hpp"
#include "systems/maps/tfs/sheet.hpp"
#include "systems/quests/quest_log.hpp"

namespace tessera::tfs {
namespace {

constexpr Bounds any_number{std::numeric_limits<int>::min()};

std::uint16_t read_look_number(Sheet& sheet, Tag tag, std::string_view key) {
  const int look = sheet.number(tag, key, {0, UINT16_MAX}).value_or(0);
  if (look == 0) sheet.file.warn(tag, fmt::format("<{}> needs a {}, and is left out.", tag.name(), key));
  return static_cast<std::uint16_t>(look);
}

void define_listed(Sheet& sheet, Tag tag, const std::string& name, Blueprint listed) {
  if (sheet.prefabs.find(name))
    return sheet.file.warn(tag, fmt::format("\"{}\" is listed twice; the first counts.", name));
  sheet.prefabs.define(sheet.prefabs.declare(name), std::move(listed.overrides));
}

// TFS 1 has one element for each sex. TFS 0.4 has a <list> for each, inside one that says what they share.
void read_costume(Sheet& sheet, Tag tag, Costume costume, bool is_defined) {
  costume.name = sheet.text(tag, "name").value_or(costume.name);
  costume.premium = sheet.flag(tag, "premium").value_or(costume.premium);
  costume.locked = !sheet.flag(tag, spelling(tag, {"unlocked", "default"})).value_or(!costume.locked);
  if (const int access = sheet.number(tag, "access").value_or(0); access > 0)
    costume.group = access < 5 ? Group::gamemaster : Group::god;
  const std::string sex = sheet.word(tag, spelling(tag, {"type", "gender"}));
  if (sex == "0" || sex == "female") costume.sex = SexKind::female;
  if (sex == "1" || sex == "male") costume.sex = SexKind::male;
  sheet.text(tag, "id");
  if (!sheet.flag(tag, "enabled").value_or(true)) return sheet.skip(tag);
  if (!is_defined) {
    for (const Tag list : sheet.children(tag, "list")) read_costume(sheet, list, costume, true);
    return;
  }
  costume.look = read_look_number(sheet, tag, "looktype");
  if (costume.look == 0) return sheet.skip(tag);
  const std::string name = fmt::format("outfit {}", costume.look);
  if (costume.name.empty()) costume.name = name;
  // A look that is listed for each sex is for both.
  if (const auto earlier = sheet.prefabs.find(name)) {
    auto first = View({}, *earlier, sheet.prefabs).get_or<Costume>();
    if (std::exchange(first.sex, std::nullopt) != costume.sex) return sheet.prefabs.amend(*earlier, first);
  }
  define_listed(sheet, tag, name, entity(std::move(costume)));
}

void read_outfit_entry(Sheet& sheet, Tag tag) { read_costume(sheet, tag, {}, !child_named(tag, "list")); }

void read_mount_entry(Sheet& sheet, Tag tag) {
  const std::uint16_t look = read_look_number(sheet, tag, "clientid");
  if (look == 0) return sheet.skip(tag);
  const std::string name = fmt::format("mount {}", look);
  sheet.text(tag, "id");
  define_listed(sheet, tag, name,
                entity(Steed{.look = look,
                             .name = std::string(sheet.text(tag, "name").value_or(name)),
                             .speed = sheet.number(tag, "speed", {-65535, 65535}).value_or(0),
                             .premium = sheet.flag(tag, "premium").value_or(false)}));
}

std::string read_mission_text(Sheet& sheet, Tag tag) {
  std::string text(sheet.text(tag, "description").value_or(""));
  for (const auto& [mark, meaning] :
       {std::pair<std::string_view, std::string_view>("|STATE|", "$value"), {"\\n", "\n"}}) {
    for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at))
      text.replace(at, mark.size(), meaning);
  }
  return text;
}

Mission read_mission(Sheet& sheet, Tag tag) {
  Mission mission{.name = std::string(sheet.text(tag, "name").value_or("")),
                  .quest = sheet.number(tag, "storageid").value_or(0),
                  .from = sheet.number(tag, "startvalue", any_number).value_or(0),
                  .to = sheet.number(tag, "endvalue", any_number).value_or(0),
                  .stays = sheet.flag(tag, "ignoreendvalue").value_or(false),
                  .text = read_mission_text(sheet, tag)};
  const std::vector<Tag> states = sheet.children(tag, "missionstate");
  mission.stages.reserve(states.size());
  for (const Tag state : states)
    mission.stages.push_back(
        {sheet.number(state, "id", any_number).value_or(0), read_mission_text(sheet, state)});
  return mission;
}

void read_quest_entry(Sheet& sheet, Tag tag) {
  QuestEntry quest{.name = std::string(sheet.text(tag, "name").value_or("")),
                   .quest = sheet.number(tag, "startstorageid").value_or(0),
                   .from = sheet.number(tag, "startstoragevalue", any_number).value_or(0)};
  if (quest.name.empty()) {
    sheet.file.warn(tag, "<quest> needs a name, and is left out.");
    return sheet.skip(tag);
  }
  const std::vector<Tag> missions = sheet.children(tag, "mission");
  quest.missions.reserve(missions.size());
  for (const Tag mission : missions) quest.missions.push_back(read_mission(sheet, mission));
  const std::string name = "quest " + lower_case(quest.name);
  define_listed(sheet, tag, name, entity(std::move(quest)));
}

void load_character_list(Pack& pack, const Path& folder, const std::string& kind, void (*read)(Sheet&, Tag)) {
  const auto file = XmlFile::find(pack.faults, folder, "XML/" + kind + "s.xml", kind + "s");
  if (!file) return;
  Sheet sheet(pack, *file);
  for (const Tag tag : sheet.children(sheet.root(), kind)) read(sheet, tag);
  sheet.omit_unread();
}

}  // namespace

void load_character_lists(Pack& pack, const Path& folder) {
  load_character_list(pack, folder, "outfit", read_outfit_entry);
  load_character_list(pack, folder, "mount", read_mount_entry);
  load_character_list(pack, folder, "quest", read_quest_entry);
}

}  // namespace tessera::tfs
