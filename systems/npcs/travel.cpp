// A ferry takes a customer along one of its routes for the fare, but not under a PZ block.
#include "systems/npcs/travel.hpp"

#include "systems/creatures/player.hpp"
#include "systems/movement/placing.hpp"
#include "systems/movement/walking.hpp"
#include "systems/npcs/service.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/things/messages.hpp"

TESSERA_SYSTEM(travel) {
  const std::uint8_t flash = system.settings<EffectsSettings>().teleport;

  on_line<Ferry>(system, [](const Address& said, const Ferry& ferry, const Context& ctx) -> Commands {
    const wording::Line line(said.text);
    std::vector<std::string> names;
    names.reserve(ferry.routes.size());
    for (const Route& route : ferry.routes) names.push_back(route.name);
    if (const auto picked = line.pick(names)) {
      const auto question = [](const BuyPassage& deal) {
        return fmt::format("{}, {}. Shall we go?", deal.route.name, wording::for_price(deal.route.fare));
      };
      return propose(said, ctx, BuyPassage{said.actor, said.target, ferry.routes[*picked]}, question,
                     "Off we go.");
    }
    if (names.empty() || !line.has_any(ferry.words)) return pass;
    return answer(said, fmt::format("Where to? {}?", wording::links(names)));
  });

  system.before<BuyPassage>([](const BuyPassage& deal, const Context& ctx) -> Verdict {
    if (auto served = check_served(ctx, deal.actor, deal.target); !served) return served;
    const View customer = ctx.world[deal.actor];
    if (customer.get_or<InFight>().bars_zones)
      return refuse("You cannot travel so soon after attacking a player.");
    if (customer.get_or<Level>().number < deal.route.level)
      return fail("You must be level {} to go there.", deal.route.level.value);
    if (deal.route.premium && !customer.has<Premium>()) return refuse("You need premium to go there.");
    return ctx.world.at(deal.route.to).empty() ? refuse("There is no way there at present.") : allow;
  });

  system.fallback<BuyPassage>([flash](const BuyPassage& deal, const Context& ctx) -> Commands {
    return {Bill{deal.actor, deal.route.fare}, EndTalk{deal.actor},
            Emit{StopWalking{deal.actor}},     Send{Flash{ctx.world[deal.actor].place().position, flash}},
            Appear{deal.actor, deal.route.to}, Send{Flash{deal.route.to, flash}}};
  });
}
