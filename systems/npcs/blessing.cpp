// Each blessing is bought once between deaths, at a price that rises with the level.
#include "systems/creatures/player.hpp"
#include "systems/death/death.hpp"
#include "systems/npcs/service.hpp"
#include "systems/npcs/services.hpp"

namespace {

// More would not lessen a death's loss.
constexpr std::size_t blessings_max = 5;

std::int64_t price_of(const Context& ctx, const BuyBlessing& deal) {
  if (deal.price) return deal.price->value;
  return blessing_price(ctx.world[deal.actor].get_or<Level>().number, deal.is_twist_of_fate,
                        ctx.settings<BlessingPricesSettings>());
}

Verdict check_lacks(const View& customer, const BuyBlessing& deal) {
  const auto own = customer.get_or<Blessings>();
  const std::string wanted = lower_case(deal.name);
  const auto is_it = [&](const std::string& name) { return lower_case(name) == wanted; };
  if (deal.is_twist_of_fate ? own.twist_of_fate : std::ranges::any_of(own.names, is_it))
    return refuse("You have that blessing already.");
  if (deal.is_twist_of_fate || own.names.size() < blessings_max) return allow;
  return refuse("You have all the blessings that one can bear.");
}

}  // namespace

TESSERA_SYSTEM(blessing) {
  on_line<Blesser>(system, [](const Address& said, const Blesser& blesser, const Context& ctx) -> Commands {
    const wording::Line line(said.text);
    std::vector<std::string> names = blesser.blessings;
    if (!blesser.twist_of_fate.empty()) names.push_back(blesser.twist_of_fate);
    const auto deal_for = [&](std::size_t index) {
      BuyBlessing deal{said.actor, said.target, names[index], index == blesser.blessings.size()};
      deal.price = static_cast<int>(std::min<std::int64_t>(price_of(ctx, deal), Price::most));
      return deal;
    };
    if (const auto picked = line.pick(names)) {
      const auto question = [&](const BuyBlessing& deal) {
        return fmt::format("Do you want the blessing of {} {}?", deal.name,
                           wording::for_price(price_of(ctx, deal)));
      };
      return propose(said, ctx, deal_for(*picked), question, "May it keep you, $name.");
    }
    if (!line.has_any(blesser.words)) return pass;
    std::vector<std::string> lacking;
    for (std::size_t index = 0; index < names.size(); ++index) {
      if (check_lacks(ctx.world[said.actor], deal_for(index))) lacking.push_back(names[index]);
    }
    if (lacking.empty()) return answer(said, "I have no further blessing for you.");
    return answer(said, fmt::format("I can give you the blessing of {}.", wording::links(lacking)));
  });

  system.before<BuyBlessing>([](const BuyBlessing& deal, const Context& ctx) -> Verdict {
    if (auto served = check_served(ctx, deal.actor, deal.target); !served) return served;
    if (deal.name.empty() && !deal.is_twist_of_fate) return refuse("That is no blessing.");
    return check_lacks(ctx.world[deal.actor], deal);
  });

  system.fallback<BuyBlessing>([](const BuyBlessing& deal, const Context& ctx) -> Commands {
    auto own = ctx.world[deal.actor].get_or<Blessings>();
    own.twist_of_fate = own.twist_of_fate || deal.is_twist_of_fate;
    if (!deal.is_twist_of_fate) own.names.push_back(lower_case(deal.name));
    return {Bill{deal.actor, price_of(ctx, deal)}, Set{deal.actor, std::move(own)}};
  });
}
