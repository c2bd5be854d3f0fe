// Mail stays on the mailbox until its receiver is in memory. Then it is checked again, stamped and delivered.
#include "systems/mail/mail.hpp"

#include "server/prelude.hpp"
#include "server/store/events.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/holders.hpp"
#include "systems/items/item.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/receiving.hpp"
#include "systems/mail/inbox.hpp"
#include "systems/sessions/lookup.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"

namespace {

// Whoever has that name is in memory.
struct AddresseeSought {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity actor;
  Entity target;
  std::string name;
};
TESSERA_EVENT(AddresseeSought, actor, target, name)

bool lies_on_a_mailbox(const World& world, const View& item) {
  return item.has<Mailable>() && item.place().is_tile() && world.at(item.place().position).has<Mailbox>();
}

std::string first_line_of(const View& item) {
  const auto* written = item.get<Inscription>();
  if (written == nullptr) return {};
  return std::string(trim(std::string_view(written->text).substr(0, written->text.find_first_of("\r\n"))));
}

std::string address_of(const World& world, const View& item) {
  if (!item.has<Container>()) return first_line_of(item);
  for (const Entity held : item.children()) {
    if (!world[held].has<AddressLabel>()) continue;
    if (std::string name = first_line_of(world[held]); !name.empty()) return name;
  }
  return {};
}

Commands tell_sender(Entity sender, std::string failure) {
  return {Send{Notice{sender, std::move(failure), NoticeKind::failure}}};
}

Commands post_mail(const World& world, Entity sender, Entity item) {
  if (!lies_on_a_mailbox(world, world[item])) return {};
  const std::string name = address_of(world, world[item]);
  if (name.empty()) return tell_sender(sender, "It has no address.");
  return {Emit{LookUp{sender, name, AddresseeSought{sender, item, name}}}};
}

struct SendOrReturn {
  static constexpr Traits traits{.sealed = true};
  SendMail mail;

  Result<> run(Transaction& transaction) const {
    const Result<> sent = transaction.run(Request{mail});
    if (sent || !transaction.world()[mail.actor].place().is_tile()) return {};
    std::ignore = transaction.run(Receive{mail.actor, mail.target});
    return transaction.run(tell_sender(mail.actor, sent.error().message));
  }
};
TESSERA_COMMAND(SendOrReturn, mail)

}  // namespace

TESSERA_SYSTEM(mail) {
  system.after<PutItem, Mailable>([](const PutItem& put, const Outcome& outcome, const Context& ctx) {
    return outcome ? post_mail(ctx.world, put.actor, put.target) : Commands();
  });
  // The server may have stopped while the receiver was being looked for.
  system.on<Restored, Mailable>(
      [](const Restored& restored, const Context& ctx) { return post_mail(ctx.world, {}, restored.target); });

  system.on<AddresseeSought>([](const AddresseeSought& sought, const Context& ctx) -> Commands {
    const View item = ctx.world[sought.target];
    if (!lies_on_a_mailbox(ctx.world, item)) return {};
    if (address_of(ctx.world, item) != sought.name) return post_mail(ctx.world, sought.actor, item);
    const View receiver = character_named(ctx.world, sought.name);
    if (!receiver) return tell_sender(sought.actor, "Nobody has the name that it is addressed to.");
    return {SendOrReturn{{sought.actor, item, receiver}}};
  });

  system.before<SendMail>([](const SendMail& mail, const Context& ctx) -> Verdict {
    const View receiver = ctx.world[mail.receiver];
    if (!lies_on_a_mailbox(ctx.world, ctx.world[mail.target]) || !receiver.has<Character>())
      return refuse("Sorry, not possible.");
    const int room = inbox_room(ctx, receiver);
    if (count_items(ctx.world, mail.target, room) <= room) return allow;
    return fail("The inbox of {} has no room for it.", receiver.get_or<Name>().text);
  });

  system.fallback<SendMail>([](const SendMail& mail, const Context& ctx) -> Commands {
    const World& world = ctx.world;
    Commands commands{Deliver{mail.receiver, mail.target},
                      Send{Mailed{mail.target, world[mail.actor].get_or<Name>().text,
                                  world[mail.receiver].get_or<Name>().text}},
                      Send{Notice{mail.receiver, "New mail has arrived.", NoticeKind::event}}};
    if (const PrefabId stamped = world[mail.target].get_or<Mailable>().stamped)
      commands.append(Transform{mail.target, stamped});
    return commands;
  });
}
