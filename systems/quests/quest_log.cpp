// Shows a player the quests that it has begun, and says so when a quest value changes what that would show.
#include "systems/quests/quest_log.hpp"

#include "server/content/pack.hpp"
#include "server/content/prefab_sources.hpp"
#include "server/prelude.hpp"
#include "systems/quests/quests.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/prefab_list.hpp"

namespace {

// A character may have thousands of values, and the log asks for hundreds.
class SortedValues {
 public:
  explicit SortedValues(const QuestValues* values) {
    if (values != nullptr) all_ = values->all;
    std::ranges::stable_sort(all_, {}, &QuestValue::quest);
  }

  std::optional<std::int64_t> operator[](int quest) const {
    const auto found = std::ranges::lower_bound(all_, quest, {}, &QuestValue::quest);
    return found != all_.end() && found->quest == quest ? std::optional(found->value) : std::nullopt;
  }

 private:
  std::vector<QuestValue> all_;
};

bool is_begun(const QuestEntry& quest, const SortedValues& values) {
  return values[quest.quest] >= quest.from;
}

bool is_complete(const Mission& mission, const SortedValues& values) {
  return mission.stays ? values[mission.quest] >= mission.to : values[mission.quest] == mission.to;
}

std::string text_at(const Mission& mission, std::int64_t value) {
  constexpr std::string_view mark = "$value";
  const MissionStage* reached = nullptr;
  for (const MissionStage& stage : mission.stages) {
    if (stage.value <= value && (reached == nullptr || stage.value > reached->value)) reached = &stage;
  }
  std::string text = reached != nullptr ? reached->text : mission.text;
  for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at))
    text.replace(at, mark.size(), std::to_string(value));
  return text;
}

std::vector<QuestLogLine> missions_of(const QuestEntry& quest, const SortedValues& values) {
  std::vector<QuestLogLine> lines;
  for (const Mission& mission : quest.missions) {
    const auto value = values[mission.quest];
    if (!value || *value < mission.from || (*value > mission.to && !mission.stays)) continue;
    lines.push_back({.name = mission.name,
                     .is_complete = is_complete(mission, values),
                     .text = text_at(mission, *value)});
  }
  return lines;
}

bool reads_otherwise(const QuestEntry& quest, const SortedValues& before, const SortedValues& after) {
  if (is_begun(quest, before) != is_begun(quest, after)) return true;
  const auto is_touched = [&](const Mission& mission) {
    return before[mission.quest] != after[mission.quest];
  };
  return is_begun(quest, after) && std::ranges::any_of(quest.missions, is_touched) &&
         !codec::is_same(missions_of(quest, before), missions_of(quest, after));
}

}  // namespace

TESSERA_PACK_LOADER(quest_log_checks, verify) {
  for (const auto& [id, source] : pack.services.get<PrefabSources>().all) {
    const Prefab& prefab = pack.prefabs()[id];
    const auto* quest = prefab.attributes.get<QuestEntry>();
    if (quest == nullptr) continue;
    if (quest->name.empty())
      pack.faults.error(source.file, source.line,
                        fmt::format("\"{}\": a quest_entry needs a `name`.", prefab.name));
    for (const Mission& mission : quest->missions) {
      if (mission.from <= mission.to) continue;
      pack.faults.error(
          source.file, source.line,
          fmt::format("\"{}\": the mission \"{}\" runs from {} to {}. Give it a `to` that is no lower.",
                      prefab.name, mission.name, mission.from, mission.to));
    }
  }
}

TESSERA_SYSTEM(quest_log) {
  const auto& quests = PrefabList<QuestEntry>::of(system).all();

  system.fallback<ShowQuestLog>([&quests](const ShowQuestLog& show, const Context& ctx) -> Commands {
    const SortedValues values(ctx.world[show.actor].get<QuestValues>());
    QuestLogShown shown{show.actor};
    int number = 0;
    for (const QuestEntry& quest : quests) {
      ++number;
      if (!is_begun(quest, values)) continue;
      const auto is_done = [&](const Mission& mission) { return is_complete(mission, values); };
      shown.quests.push_back({number, quest.name, std::ranges::all_of(quest.missions, is_done)});
    }
    return {Send{std::move(shown)}};
  });

  system.fallback<ShowMissions>([&quests](const ShowMissions& show, const Context& ctx) -> Commands {
    const SortedValues values(ctx.world[show.actor].get<QuestValues>());
    const bool exists = show.number >= 1 && show.number <= std::ssize(quests);
    const QuestEntry* quest = exists ? &quests[static_cast<std::size_t>(show.number - 1)] : nullptr;
    if (quest == nullptr || !is_begun(*quest, values)) return refuse("That quest is not in your log.");
    return {Send{MissionsShown{show.actor, show.number, missions_of(*quest, values)}}};
  });

  system.on<Changed<QuestValues>>(
      [&quests](const Changed<QuestValues>& change, const Context& ctx) -> Commands {
        if (quests.empty()) return {};
        const SortedValues before(change.before), after(change.after);
        const auto differs = [&](const QuestEntry& quest) { return reads_otherwise(quest, before, after); };
        if (std::ranges::none_of(quests, differs)) return {};
        return {Send{Notice{change.target, ctx.settings<QuestLogSettings>().updated, NoticeKind::event}}};
      });
}
