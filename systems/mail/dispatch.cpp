// A rule can send an item to a character by name. It is parked until that character is in memory, over a
// restart too.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/mail/inbox.hpp"
#include "systems/mail/mail.hpp"
#include "systems/sessions/lookup.hpp"
#include "systems/things/appearance.hpp"

namespace {

struct InTheMail {
  static constexpr Traits traits{.findable = true, .sealed = true};
  std::string to;
};
TESSERA_ATTRIBUTE(InTheMail, to)

struct ReceiverSought {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity target;
};
TESSERA_EVENT(ReceiverSought, target)

Emit seek_receiver(Entity item, const std::string& name) { return {LookUp{{}, name, ReceiverSought{item}}}; }

// Moves an item to the inbox of the character of that name, online or not, and past its limit. If there is no
// such character, the item is kept out of play, and tried again at each boot.
struct MailTo {
  Entity target;
  std::string name;

  Result<> run(Transaction& transaction) const {
    const View item = transaction.world()[target];
    if (!item.has<Item>() || item.has<Creature>()) return refuse("Only an item can be mailed.");
    return transaction.run({Move{target, parked}, Set{target, InTheMail{name}}, seek_receiver(target, name)});
  }
};
TESSERA_COMMAND(MailTo, target, name)

}  // namespace

TESSERA_SYSTEM(mail_dispatch) {
  system.on<Booted>([](const Booted&, const Context& ctx) {
    Commands commands;
    for (const Entity item : ctx.world.all<InTheMail>())
      commands.append(seek_receiver(item, ctx.world[item].get_or<InTheMail>().to));
    return commands;
  });

  system.on<ReceiverSought, InTheMail>(
      [](const ReceiverSought& sought, const InTheMail& mail, const Context& ctx) -> Commands {
        const View item = ctx.world[sought.target], receiver = character_named(ctx.world, mail.to);
        if (item.place() != parked) return {Unset<InTheMail>{item}};
        if (!receiver) {
          log::warning("\"{}\" is mailed to \"{}\", who is no character; it is kept out of play",
                       ctx.world.prefabs()[item.prefab()].name, printable(mail.to));
          return {};
        }
        return {Unset<InTheMail>{item}, Deliver{receiver, item},
                Send{Mailed{item, {}, receiver.get_or<Name>().text}}};
      });
}
