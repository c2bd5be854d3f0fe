#include "systems/trade/trades.hpp"

#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/wearing.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/sight_line.hpp"

namespace tessera {

std::vector<Entity> things_offered(const World& world, Entity offer) {
  if (!world[offer]) return {};
  std::vector<Entity> things{offer};
  for (std::size_t next = 0; next < things.size(); ++next) {
    const auto contents = world[things[next]].children();
    things.insert(things.end(), contents.begin(), contents.end());
  }
  return things;
}

Verdict check_trading_range(const Context& ctx, Entity trader, Entity partner) {
  const Place here = ctx.world[trader].place(), there = ctx.world[partner].place();
  if (!here.is_tile() || !there.is_tile()) return refuse("Sorry, not possible.");
  if (here.position.z != there.position.z ||
      distance(here.position, there.position) > ctx.settings<TradeSettings>().range)
    return refuse("You are too far away to trade.");
  return is_line_clear(ctx.world, here.position, there.position) ? allow : refuse("Something is in the way.");
}

Verdict check_right_to_offer(const Context& ctx, Entity trader, Entity item) {
  const View offer = ctx.world[item];
  if (!offer) return refuse("It is no longer there.");
  if (!offer.has<Item>() || offer.has<Creature>()) return refuse("You cannot trade that.");
  if (offer.place() == parked) return allow;
  // Room and weight are for the PutItem that would follow, so any slot will do.
  return ctx.ask(MoveItem{trader, item, in_slot(trader, slot_for(Gear::back))}).map([](const MoveItem&) {});
}

void end_side_of_trade(const World& world, Entity trader, const Trading& side, bool was_swapped,
                       const std::string& why, Commands& commands) {
  if (world[trader]) commands.append(Unset<Trading>{trader});
  if (!side.offer) return;
  if (!was_swapped) commands.append(Send{Notice{trader, why, NoticeKind::failure}});
  commands.append(Emit{TradeEnded{trader, side.offer, side.partner, was_swapped}});
}

Commands end_trade(const World& world, Entity trader, bool was_swapped, const std::string& why) {
  const auto* own = world[trader].get<Trading>();
  Commands commands;
  if (own == nullptr) return commands;
  end_side_of_trade(world, trader, *own, was_swapped, why, commands);
  if (const auto* other = world[own->partner].get<Trading>(); other != nullptr && other->partner == trader)
    end_side_of_trade(world, own->partner, *other, was_swapped, why, commands);
  return commands;
}

}  // namespace tessera
