// Rules deliver to an inbox. Nothing can be put into it, nor into a bag that lies in it.
#include "systems/mail/inbox.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/holders.hpp"
#include "systems/items/item.hpp"
#include "systems/items/moving.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"

int tessera::inbox_room(const Context& ctx, Entity character) {
  const int items_max = ctx.settings<InboxSettings>().items_max;
  const int held = count_items(ctx.world, ctx.world.slot(character, inbox_slot), items_max) - 1;
  return std::max(items_max - held, 0);
}

Result<> Deliver::run(Transaction& transaction) const {
  if (!transaction.world()[character].has<Character>()) return refuse("Only a character has an inbox.");
  Commands commands;
  const Entity inbox = depot_part(transaction.context(), character, inbox_slot, commands);
  commands.append(Move{target, inside(inbox)});
  return transaction.run(std::move(commands));
}

Result<> SendLetter::run(Transaction& transaction) const {
  const Context& ctx = transaction.context();
  const auto prefab = ctx.world.prefabs().find("stamped letter");
  if (!prefab) return transaction.run(Send{Notice{character, text, NoticeKind::event}});
  const Entity letter = ctx.new_entity();
  return transaction.run({Spawn{entity(*prefab, Inscription{text, from, ctx.now}), parked, letter},
                          Deliver{character, letter},
                          Send{LetterWritten{letter, ctx.world[character].get_or<Name>().text}}});
}

TESSERA_SYSTEM(inbox) {
  system.runs_after("mobility");
  system.runs_before("containers");

  system.before<PutItem>([](const PutItem& put, const Context& ctx) -> Verdict {
    const Place outer = outermost_item(ctx.world, put.to.parent).place();
    if (outer != in_slot(outer.parent, inbox_slot)) return allow;
    return refuse("You cannot put anything into your inbox.");
  });
}
