// A promotion is bought once, with the level, premium and a vocation that has one.
#include "systems/creatures/player.hpp"
#include "systems/npcs/service.hpp"
#include "systems/npcs/services.hpp"
#include "systems/progress/vocations.hpp"

TESSERA_SYSTEM(promotion) {
  on_line<Promoter>(
      system, [](const Address& said, const Promoter& promoter, const Context& ctx) -> Commands {
        if (!wording::Line(said.text).has_any(promoter.words)) return pass;
        const auto question = [](const BuyPromotion& deal) {
          return fmt::format("Do you want to be promoted {}?", wording::for_price(deal.price));
        };
        return propose(said, ctx, BuyPromotion{said.actor, said.target, promoter.price, promoter.level},
                       question, "You have earned it, $name.");
      });

  system.before<BuyPromotion>([](const BuyPromotion& deal, const Context& ctx) -> Verdict {
    if (auto served = check_served(ctx, deal.actor, deal.target); !served) return served;
    const View customer = ctx.world[deal.actor];
    if (customer.has<Promoted>()) return refuse("You are promoted already.");
    if (!aptitudes_of(ctx.world, customer).promotion)
      return refuse("You have no vocation to be promoted in.");
    if (customer.get_or<Level>().number < deal.level)
      return fail("You must be level {} to be promoted.", deal.level.value);
    return customer.has<Premium>() ? allow : refuse("You need premium to be promoted.");
  });

  system.fallback<BuyPromotion>([](const BuyPromotion& deal, const Context&) {
    return Commands{Bill{deal.actor, deal.price}, Set{deal.actor, Promoted{}}};
  });
}
