// Money that is sent by name stays with the payer until the receiver is in memory, and then moves at once.
#include "systems/accounts/account_store.hpp"
#include "systems/accounts/names.hpp"
#include "systems/npcs/bank.hpp"
#include "systems/npcs/service.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"

namespace {

// What the accounts know of the name.
struct PayeeLookedUp {
  static constexpr Traits traits{.saved = false, .sealed = true};
  SendMoney order;
  Result<std::optional<CharacterEntry>> payee;
};
TESSERA_EVENT(PayeeLookedUp, order)

struct PayeeFetched {
  static constexpr Traits traits{.saved = false, .sealed = true};
  SendMoney order;
  CharacterEntry payee;
};
TESSERA_EVENT(PayeeFetched, order)

constexpr const char* books_closed = "The books cannot be read at present. Nothing was sent.";

Commands tell(const SendMoney& order, std::string text) {
  if (order.target) return {Reply{order.target, order.actor, std::move(text)}};
  return {Send{Notice{order.actor, std::move(text), NoticeKind::event}}};
}

struct Remit {
  static constexpr Traits traits{.sealed = true};
  SendMoney order;
  CharacterEntry payee;

  Result<> run(Transaction& transaction) const {
    const Entity receiver = character_handle(transaction.context(), payee.id);
    Commands commands;
    // One that has never logged in is made now.
    if (!transaction.world()[receiver])
      commands.append(LoadCharacter{receiver, payee.id, payee.name, payee.group, payee.start});
    commands.append(Request{TransferMoney{order.actor, order.target, order.amount, receiver}});
    const Result<> outcome = transaction.run(std::move(commands));
    return transaction.run(
        tell(order, outcome ? fmt::format("I have sent {} to {}.", wording::gold(order.amount), payee.name)
                            : outcome.error().message));
  }
};
TESSERA_COMMAND(Remit, order)

Result<std::optional<CharacterEntry>> character_named(const Settings& settings, const std::string& name) {
  if (!account_store_exists(settings)) return std::nullopt;
  const auto store = open_account_store_to_read(settings);
  if (!store) return tl::unexpected(store.error());
  const auto owner = (*store)->owner_of(name);
  if (!owner) return tl::unexpected(owner.error());
  const auto found = (*store)->find(owner->value_or(""));
  if (!found) return tl::unexpected(found.error());
  for (const CharacterEntry& character : found->value_or(StoredAccount()).account.characters) {
    if (lower_case(character.name) == lower_case(name)) return character;
  }
  return std::nullopt;
}

Task look_up(std::shared_ptr<const Settings> settings, SendMoney order) {
  auto work = [settings = std::move(settings), name = order.to] { return character_named(*settings, name); };
  auto payee = co_await offload(work);
  PayeeLookedUp outcome{std::move(order), std::move(payee)};
  co_yield outcome;
}

std::string unknown(const SendMoney& order) { return fmt::format("I know nobody called {}.", order.to); }

}  // namespace

TESSERA_SYSTEM(remittance) {
  const auto settings = std::make_shared<const Settings>(system.all_settings());

  system.fallback<SendMoney>([settings](const SendMoney& asked, const Context& ctx) -> Commands {
    const auto name = parse_character_name(asked.to);
    if (!name) return refuse(unknown(asked));
    const SendMoney order{asked.actor, asked.target, asked.amount, *name};
    const std::string wanted = lower_case(*name);
    for (const Entity character : ctx.world.all<Character>()) {
      const std::string own = ctx.world[character].get_or<Name>().text;
      if (lower_case(own) != wanted) continue;
      const std::int64_t id = ctx.world[character].get_or<Character>().id;
      return {Emit{Fetch{character_shelf(id).key, PayeeFetched{order, {id, own}}}}};
    }
    return {Launch{look_up(settings, order), order.actor}};
  });

  system.on<PayeeLookedUp>([](const PayeeLookedUp& found, const Context&) -> Commands {
    if (!found.payee) {
      log::error("a transfer to {} was not made: {}", found.order.to, found.payee.error().message);
      return tell(found.order, books_closed);
    }
    const std::optional<CharacterEntry>& payee = *found.payee;
    if (!payee) return tell(found.order, unknown(found.order));
    return {Emit{Fetch{character_shelf(payee->id).key, PayeeFetched{found.order, *payee}}}};
  });

  system.on<PayeeFetched>([](const PayeeFetched& fetched, const Context&) {
    return Commands{Remit{fetched.order, fetched.payee}};
  });
  system.on<Refused>([](const Refused& refused, const Context&) {
    const auto* fetched = refused.cause.get<PayeeFetched>();
    return fetched != nullptr ? tell(fetched->order, books_closed) : Commands();
  });
}
