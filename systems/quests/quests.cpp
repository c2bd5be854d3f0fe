#include "systems/quests/quests.hpp"

namespace tessera {

std::optional<std::int64_t> quest_value(const View& character, int quest) {
  const auto* values = character.get<QuestValues>();
  if (values == nullptr) return std::nullopt;
  const auto found = std::ranges::find(values->all, quest, &QuestValue::quest);
  return found != values->all.end() ? std::optional(found->value) : std::nullopt;
}

Result<> SetQuestValue::run(Transaction& transaction) const {
  auto values = transaction.world()[character].get_or<QuestValues>();
  std::erase_if(values.all, [this](const QuestValue& old) { return old.quest == quest; });
  if (value) values.all.push_back({quest, *value});
  return transaction.run({Set{character, std::move(values)}});
}

}  // namespace tessera
