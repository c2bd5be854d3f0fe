// What a world does to a character in each stage of a transfer. Each act leaves a Passage in the same
// transaction, by which it is never done twice.
#include "systems/worlds/turns.hpp"

#include "server/prelude.hpp"
#include "systems/sessions/away.hpp"
#include "systems/sessions/session.hpp"
#include "systems/worlds/leaving.hpp"

namespace {

// What has the character's Shelf is in memory, if anything has.
struct TransferFetched {
  static constexpr Traits traits{.saved = false, .sealed = true};
  TransferDue due;
};
TESSERA_EVENT(TransferFetched)

// It follows all that the making of the character has set off.
struct ParcelUnpacked {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Unpacked unpacked;
  int waits = 0;
};
TESSERA_EVENT(ParcelUnpacked, waits)

// Sent when a character has come from another world.
struct ChangedWorlds {
  static constexpr Traits traits{.audited = true, .sealed = true};
  Entity target;
  std::string from;
  std::string to;
};
TESSERA_EVENT(ChangedWorlds, target, from, to)

Passage passage_of(const Transfer& transfer, std::string refusal = {}) {
  return {transfer.id, transfer.stage, std::move(refusal)};
}

// It keeps the Shelf, so that a login which is under way cannot make the character anew.
Spawn place_holder(const Transfer& transfer, std::string refusal = {}) {
  return {entity(character_shelf(transfer.character), Away{}, passage_of(transfer, std::move(refusal))),
          parked};
}

Commands freeze_leaver(const Transfer& transfer, const View& character, const Context& ctx) {
  // One that has never played is made, and goes at the next turn.
  if (!character) return {LoadCharacter{ctx.new_entity(), transfer.character, transfer.name}};
  const auto say_no = [&](std::string reason) {
    return Set{character, passage_of(transfer, reason.empty() ? "A rule of its world forbids it." : reason)};
  };
  if (character.has<Away>())
    return {say_no("Its world's store does not have it. Was that restored from a backup?")};
  if (character.place() != parked) return {say_no("It is online, and must log out.")};
  if (const auto allowed = ctx.ask(LeaveWorld{character, transfer.to}); !allowed)
    return {say_no(allowed.error().message)};
  return {Set{character, Away{}}, Set{character, passage_of(transfer)}};
}

struct TakeInCharacter {
  static constexpr Traits traits{.sealed = true};
  TransferDue due;

  Result<> run(Transaction& transaction) const {
    const Transfer& transfer = due.transfer;
    // A place holder; or a stale copy, in a store that was restored to before the character left.
    const Entity earlier = transaction.world().find(character_shelf(transfer.character));
    const auto taken = transaction.attempt([&]() -> Result<> {
      if (!due.parcel) return tl::unexpected(due.parcel.error());
      return transaction.run(earlier ? destroy_without_trace(transaction.world(), earlier) : Commands())
          .and_then([&] { return unpack_parcel(transaction, *due.parcel); })
          .and_then([&](const Unpacked& unpacked) {
            return transaction.run({Set{unpacked.character(), passage_of(transfer)},
                                    Send{ChangedWorlds{unpacked.character(), transfer.from, transfer.to}},
                                    Emit{ParcelUnpacked{unpacked}}});
          });
    });
    if (taken) return {};
    const std::string refusal = fmt::format("{} cannot take it: {}", transfer.to, taken.error().message);
    if (due.is_repeated)
      log::error("{} cannot play until this is mended, and the world restarted: {}", transfer.name, refusal);
    if (earlier) return transaction.run({Set{earlier, Away{}}, Set{earlier, passage_of(transfer, refusal)}});
    return transaction.run(place_holder(transfer, refusal));
  }
};
TESSERA_COMMAND(TakeInCharacter)

struct RestoreUnpacked {
  static constexpr Traits traits{.sealed = true};
  Unpacked unpacked;

  Result<> run(Transaction& transaction) const {
    return restore_unpacked(transaction, unpacked, type_of<Passage>());
  }
};
TESSERA_COMMAND(RestoreUnpacked)

Commands take_turn(const TransferFetched& fetched, const Context& ctx) {
  const Transfer& transfer = fetched.due.transfer;
  const View holder = ctx.world.find(character_shelf(transfer.character));
  const auto passage = holder.get_or<Passage>();
  if (passage.answers(transfer) && (passage.refusal.empty() || !fetched.due.is_repeated)) return {};
  switch (transfer.stage) {
    case TransferStage::asked: return freeze_leaver(transfer, holder, ctx);
    case TransferStage::sent: return {TakeInCharacter{fetched.due}};
    case TransferStage::arrived: {
      Commands commands = holder ? destroy_without_trace(ctx.world, holder) : Commands();
      commands.append(place_holder(transfer));
      return commands;
    }
    case TransferStage::declined:
      if (!holder) return {LoadCharacter{ctx.new_entity(), transfer.character, transfer.name}};
      return {Unset<Away>{holder}, Set{holder, passage_of(transfer)}};
    default: return {};
  }
}

}  // namespace

TESSERA_SYSTEM(transfer_turns) {
  system.on<TransferDue>([](const TransferDue& due, const Context&) -> Commands {
    return {Emit{Fetch{character_shelf(due.transfer.character).key, TransferFetched{due}}}};
  });
  system.on<TransferFetched>(take_turn);

  // Events take turns, so each wait lets the rules' events go one step further. It is all one input.
  system.on<ParcelUnpacked>([](const ParcelUnpacked& made, const Context&) -> Commands {
    constexpr int waits_max = 8;
    if (made.waits < waits_max) return {Emit{ParcelUnpacked{made.unpacked, made.waits + 1}}};
    return {RestoreUnpacked{made.unpacked}};
  });
}
