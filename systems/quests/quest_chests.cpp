// A quest chest gives each character one copy of what it holds. Neither it nor the originals ever move.
#include "server/prelude.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/piles.hpp"
#include "systems/items/use.hpp"
#include "systems/quests/quests.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/naming.hpp"

namespace {

Blueprint copy_of(const World& world, const View& item) {
  const Prefab& prefab = world.prefabs()[item.prefab()];
  Blueprint copy = part_of(world, item, count_of(item));
  if (!item.has<Stackable>()) copy.overrides.erase(type_of<Count>());
  copy.overrides.erase(type_of<Unique>());
  // The prefab's own contents come first, and it will make them again.
  const auto contents = item.children();
  for (const Entity content : contents.subspan(std::min(prefab.children.size(), contents.size()))) {
    copy.children.push_back(copy_of(world, world[content]));
  }
  return copy;
}

bool is_in_a_quest_chest(const World& world, Entity thing) {
  for (; thing; thing = world[thing].place().parent) {
    if (world[thing].has<QuestChest>()) return true;
  }
  return false;
}

struct TakeReward {
  Entity actor;
  Entity chest;

  Result<> run(Transaction& transaction) const {
    const World& world = transaction.world();
    Commands gifts;
    std::vector<std::string> names;
    for (const Entity original : world[chest].children()) {
      gifts.append(Give{actor, copy_of(world, world[original])});
      names.push_back(name_of(world[original]));
    }
    const std::string found = "You have found " + join(names, ", ");
    if (!transaction.run(std::move(gifts))) return refuse(found + ", but that is more than you can carry.");
    return transaction.run({Send{Notice{actor, found + ".", NoticeKind::event}}});
  }
};
TESSERA_COMMAND(TakeReward, actor, chest)

}  // namespace

TESSERA_SYSTEM(quest_chests) {
  system.on<Use, QuestChest>([](const Use& use, const QuestChest& chest, const Context& ctx) -> Commands {
    if (quest_value(ctx.world[use.actor], chest.quest) || ctx.world[use.target].children().empty()) {
      return {Send{Notice{use.actor, "It is empty.", NoticeKind::event}}};
    }
    return {TakeReward{use.actor, use.target}, SetQuestValue{use.actor, chest.quest}};
  });

  system.before<PutItem>([](const PutItem& put, const Context& ctx) -> Verdict {
    if (is_in_a_quest_chest(ctx.world, put.target)) return refuse("You cannot move this object.");
    if (is_in_a_quest_chest(ctx.world, put.to.parent)) return refuse("You cannot put anything in there.");
    return allow;
  });
}
