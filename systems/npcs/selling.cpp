// A sale takes what lies deepest in the bags first and what is worn last, and is paid in coins.
#include "systems/items/belongings.hpp"
#include "systems/items/money.hpp"
#include "systems/items/weight.hpp"
#include "systems/npcs/deals.hpp"
#include "systems/npcs/scripted_talk.hpp"
#include "systems/npcs/service.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"

namespace {

// Nothing, if the customer has too few.
std::optional<std::vector<Consume>> goods_for(const World& world, const Sell& sell) {
  const std::vector<Entity> carried = carried_by(world, sell.actor);
  std::vector<Consume> goods;
  int left = sell.count;
  for (auto next = carried.rbegin(); next != carried.rend() && left > 0; ++next) {
    const View item = world[*next];
    if (!fits_offer(world.prefabs(), item, sell.offer)) continue;
    if (sell.skips_worn && item.place().kind == Place::Kind::slot) continue;
    goods.push_back({item, std::min(left, count_of(item))});
    left -= goods.back().count;
  }
  return left == 0 ? std::optional(std::move(goods)) : std::nullopt;
}

constexpr const char* too_few = "You do not have that many to sell.";

}  // namespace

TESSERA_SYSTEM(selling) {
  system.before<Sell>([](const Sell& sell, const Context& ctx) -> Verdict {
    if (auto served = check_served(ctx, sell.actor, sell.target); !served) return served;
    if (!sell.offer.sell) return refuse("That is not wanted here.");
    if (sell.count < 1 || sell.count > deal_units_max)
      return fail("You can sell 1 to {} at a time.", deal_units_max);
    return ctx.world[sell.target].has<ScriptedTalk>() || goods_for(ctx.world, sell) ? allow : refuse(too_few);
  });

  system.fallback<Sell>([](const Sell& sell, const Context& ctx) -> Commands {
    const auto goods = goods_for(ctx.world, sell);
    if (!goods) return refuse(too_few);
    Sold sold{sell.actor, ctx.world[sell.target].get_or<Name>().text, sell.offer.item, sell.count,
              std::int64_t{sell.offer.sell.value_or(0).value} * sell.count};
    Commands commands{ProlongTalk{sell.actor}};
    for (const Consume& part : *goods) commands.append(part);
    commands.append(GiveMoney{sell.actor, sold.price});
    commands.append(
        Send{Notice{sell.actor,
                    fmt::format("You sell {}x {} {}.", sold.count, name_of(ctx.world.prefabs(), sell.offer),
                                wording::for_price(sold.price)),
                    NoticeKind::look}});
    commands.append(Send{std::move(sold)});
    return commands;
  });
}
