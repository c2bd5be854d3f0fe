// Lets scripts read and clear one quest value, whatever the number of others.
#include "server/prelude.hpp"
#include "systems/quests/quests.hpp"

namespace {

struct ClearQuestValue {
  Entity character;
  int quest = 0;

  Result<> run(Transaction& transaction) const {
    if (!quest_value(transaction.world()[character], quest)) return {};
    return transaction.run(SetQuestValue{character, quest, std::nullopt});
  }
};
TESSERA_COMMAND(ClearQuestValue, character, quest)

// Only asked. It costs a script less than going through many values does.
struct ReadQuestValue {
  Entity character;
  int quest = 0;
  std::optional<std::int64_t> value;
};
TESSERA_REQUEST(ReadQuestValue, character, quest, value)

}  // namespace

TESSERA_SYSTEM(quest_values) {
  system.before<ReadQuestValue>([](ReadQuestValue& read, const Context& ctx) {
    read.value = quest_value(ctx.world[read.character], read.quest);
    return allow;
  });
}
