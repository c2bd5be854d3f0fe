// The market takes goods from a depot and gold from a purse, and gives them to an inbox and a bank account.
#include "systems/market/custody.hpp"

#include "server/prelude.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/money.hpp"
#include "systems/items/piles.hpp"
#include "systems/mail/inbox.hpp"
#include "systems/market/wares.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/traceless.hpp"

namespace {

constexpr Duration between_slices = 50ms;
constexpr Duration wait_for_room = 2s;

// On the entity that holds a character's dues.
struct MarketDues {
  static constexpr Traits traits{.sealed = true};
};
TESSERA_ATTRIBUTE(MarketDues)

struct NextSlice {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity target;
  bool was_warned = false;  // of a full inbox
};
TESSERA_EVENT(NextSlice, target, was_warned)

// Goods are destroyed when they are taken and made anew when they are given, which would repeat those rules.
bool has_a_life_of_its_own(const Context& ctx, const View& item) {
  return ctx.is_heard(Init{item}) || ctx.is_heard(Deinit{item, item.place(), item.prefab()});
}

// The prefab may state a count of its own.
Blueprint pile_of_ware(const World& world, PrefabId ware, int count) {
  return count == count_of(world.view(ware)) ? entity(ware) : entity(ware, Count{count});
}

Commands take_gold(const World& world, Entity buyer, std::int64_t gold) {
  const std::int64_t balance = balance_of(world[buyer]), coins = std::min(gold, money_of(world, buyer));
  if (gold - coins > balance) return refuse("You do not have enough money.");
  Commands commands{Pay{buyer, coins}, Send{MarketTook{.target = buyer, .gold = gold}}};
  if (gold > coins) commands.append(Set{buyer, BankBalance{balance - (gold - coins)}});
  return commands;
}

Commands take_goods(const Context& ctx, Entity seller, PrefabId ware, int amount) {
  std::vector<std::pair<int, Entity>> piles;
  std::int64_t stock = 0;
  for (const Entity stored : stored_by(ctx.world, seller)) {
    const View item = ctx.world[stored];
    if (item.prefab() != ware || !is_as_new(ctx.world, item)) continue;
    piles.emplace_back(count_of(item), stored);
    stock += count_of(item);
  }
  if (stock < amount) return refuse("You do not have that many in your depot. Used ones do not count.");
  if (!piles.empty() && has_a_life_of_its_own(ctx, ctx.world[piles.front().second]))
    return refuse("The market does not deal in that.");
  std::ranges::stable_sort(piles, std::greater(), &std::pair<int, Entity>::first);

  const int piles_max = ctx.settings<MarketSettings>().piles_taken_max;
  Commands commands{Send{MarketTook{seller, ware, amount}}};
  int left = amount, used = 0;
  for (const auto& [count, pile] : piles) {
    if (left <= 0) break;
    if (++used > piles_max) return fail("You can sell at most {} of these at once.", amount - left);
    if (count <= left) commands.append(Set{pile, Traceless{}});
    commands.append(Consume{pile, std::min(count, left)});
    left -= count;
  }
  return commands;
}

// As much of a character's dues as one slice and the room in its inbox allow.
struct DeliverSlice {
  static constexpr Traits traits{.sealed = true};
  Entity dues;
  bool was_warned = false;

  Result<> run(Transaction& transaction) const {
    const Context& ctx = transaction.context();
    const Entity character = ctx.world[dues].place().parent;
    const int room = inbox_room(ctx, character);
    const int slice = std::min<int>(room, ctx.settings<MarketSettings>().piles_delivered_max);
    int piles_left = slice;
    Commands commands{Unschedule<NextSlice>{dues}};
    const Entity inbox = depot_part(ctx, character, inbox_slot, commands);
    const auto all = ctx.world[dues].children();
    std::size_t settled = 0;
    for (auto next = all.rbegin(); next != all.rend() && piles_left > 0; ++next) {
      MarketDue due = ctx.world[*next].get_or<MarketDue>();
      // It waits for a pack that has it again.
      if (!due.ware || ctx.world.prefabs()[due.ware].is_missing) continue;
      const std::int64_t owed = due.amount;
      const int pile_size = ctx.world.view(due.ware).has<Stackable>() ? pile_max : 1;
      for (; due.amount > 0 && piles_left > 0; --piles_left) {
        const int count = static_cast<int>(std::min<std::int64_t>(due.amount, pile_size));
        commands.append(Spawn{pile_of_ware(ctx.world, due.ware, count), inside(inbox)});
        due.amount -= count;
      }
      commands.append(Send{MarketGave{character, due.ware, owed - due.amount}});
      due.amount > 0 ? commands.append(Set{*next, due}) : commands.append(Destroy{*next});
      if (due.amount <= 0) ++settled;
    }
    const Duration pause = piles_left < slice ? between_slices : wait_for_room;
    settled == all.size() ? commands.append(Destroy{dues})
                          : commands.append(Schedule{dues, pause, NextSlice{dues, was_warned}});
    return transaction.run(std::move(commands));
  }
};
TESSERA_COMMAND(DeliverSlice, dues, was_warned)

Commands give_gold(const View& character, std::int64_t gold) {
  if (gold > BankBalance::most - balance_of(character)) return refuse("No account can hold that much.");
  return {Set{character, BankBalance{balance_of(character) + gold}},
          Send{MarketGave{.target = character, .gold = gold}}};
}

Commands give_goods(const Context& ctx, Entity character, PrefabId ware, int amount) {
  Commands commands;
  Entity dues = ctx.world.slot(character, market_dues_slot);
  const auto all = ctx.world[dues].children();
  const auto same =
      std::ranges::find(all, ware, [&](Entity due) { return ctx.world[due].get_or<MarketDue>().ware; });
  if (!dues) {
    dues = ctx.new_entity();
    commands.append(Spawn{entity(MarketDues{}), in_slot(character, market_dues_slot), dues});
  }
  if (same != all.end()) {
    commands.append(Set{*same, MarketDue{ware, ctx.world[*same].get_or<MarketDue>().amount + amount}});
  } else {
    commands.append(Spawn{entity(MarketDue{ware, amount}), inside(dues)});
  }
  commands.append(DeliverSlice{dues});
  return commands;
}

}  // namespace

Result<> TakeStake::run(Transaction& transaction) const {
  const Context& ctx = transaction.context();
  return transaction.run(side == MarketSide::buy
                             ? take_gold(ctx.world, character, std::int64_t{price} * amount)
                             : take_goods(ctx, character, ware, amount));
}

Result<> GiveStake::run(Transaction& transaction) const {
  const Context& ctx = transaction.context();
  return transaction.run(side == MarketSide::buy
                             ? give_gold(ctx.world[character], std::int64_t{price} * amount)
                             : give_goods(ctx, character, ware, amount));
}

TESSERA_SYSTEM(market_deliveries) {
  system.on<NextSlice, MarketDues>([](const NextSlice& next, const Context& ctx) -> Commands {
    const Entity character = ctx.world[next.target].place().parent;
    if (next.was_warned || inbox_room(ctx, character) > 0)
      return {DeliverSlice{next.target, next.was_warned}};
    const char* warning = "Your inbox is full. Goods from the market follow as you make room.";
    return {Send{Notice{character, warning, NoticeKind::warning}}, DeliverSlice{next.target, true}};
  });
  system.on<Start, MarketDues>([](const Start& start, const Context&) -> Commands {
    return {Unschedule<NextSlice>{start.target},
            Schedule{start.target, between_slices, NextSlice{start.target}}};
  });
}
