// How far a character has come in each quest, as numbers under numbers: what TFS calls storage values.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

struct QuestValue {
  int quest = 0;
  std::int64_t value = 1;
};
TESSERA_STRUCT(QuestValue, quest, value)

struct QuestValues {
  std::vector<QuestValue> all;
};
TESSERA_ATTRIBUTE(QuestValues, all)

// Nothing if it is not set.
std::optional<std::int64_t> quest_value(const View& character, int quest);

struct SetQuestValue {
  Entity character;
  int quest = 0;
  std::optional<std::int64_t> value = 1;  // without one, it is no longer set

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(SetQuestValue, character, quest, value)

// Using it gives a copy of what it holds to a character who lacks this quest value, and sets that.
struct QuestChest {
  int quest = 0;
};
TESSERA_ATTRIBUTE(QuestChest, quest)

}  // namespace tessera
