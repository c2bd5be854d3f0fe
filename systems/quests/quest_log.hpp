// The quest log: what a character's quest values mean to its player.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct MissionStage {
  std::int64_t value = 1;
  std::string text;
};
TESSERA_STRUCT(MissionStage, value, text)

// It shows while its quest value is between `from` and `to`, and is complete at `to`.
struct Mission {
  std::string name;
  int quest = 0;
  std::int64_t from = 1;
  std::int64_t to = 1;
  bool stays = false;  // it shows, and is complete, above `to` too
  std::string text;    // where no stage has been reached. In all texts, $value is the quest value
  std::vector<MissionStage> stages;  // the highest that is reached gives the text
};
TESSERA_STRUCT(Mission, name, quest, from, to, stays, text, stages)

// A prefab with this is listed once the quest value `quest` has reached `from`.
struct QuestEntry {
  std::string name;
  int quest = 0;
  std::int64_t from = 1;
  std::vector<Mission> missions;
};
TESSERA_ATTRIBUTE(QuestEntry, name, quest, from, missions)

struct ShowQuestLog {
  Entity actor;
};
TESSERA_REQUEST(ShowQuestLog, actor)

struct ShowMissions {
  Entity actor;
  int number = 0;  // as the log gave it
};
TESSERA_REQUEST(ShowMissions, actor, number)

struct QuestLogLine {
  int number = 0;  // of a quest
  std::string name;
  bool is_complete = false;
  std::string text;  // of a mission
};
TESSERA_STRUCT(QuestLogLine, number, name, is_complete, text)

struct QuestLogShown {
  Entity target;
  std::vector<QuestLogLine> quests;
};
TESSERA_EVENT(QuestLogShown, target, quests)

struct MissionsShown {
  Entity target;
  int number = 0;
  std::vector<QuestLogLine> missions;
};
TESSERA_EVENT(MissionsShown, target, number, missions)

struct QuestLogSettings {
  std::string updated = "Your quest log has been updated.";
};
TESSERA_SETTINGS(QuestLogSettings, updated)

}  // namespace tessera
