// A shop's word opens its window, until the talk ends or the wares change. "buy 3 rope" and "sell rope" need
// none.
#include "systems/creatures/player.hpp"
#include "systems/npcs/deals.hpp"
#include "systems/npcs/service.hpp"
#include "systems/sessions/session.hpp"

namespace {

Commands haggle(const Address& said, const Shop& shop, const Context& ctx, bool buys) {
  auto wares = ctx.ask(ShowWares{said.actor, said.target, shop.offers});
  if (!wares) return refuse(wares.error().message);
  std::vector<std::string> names;
  names.reserve(wares->offers.size());
  // Of two with one name, the first is picked.
  std::ranges::stable_partition(
      wares->offers, [buys](const Offer& offer) { return (buys ? offer.buy : offer.sell).has_value(); });
  for (const Offer& offer : wares->offers) names.push_back(name_of(ctx.world.prefabs(), offer));
  const auto picked = wording::Line(said.text).pick(names);
  if (!picked) return pass;

  // The name itself may have a digit.
  const std::string text = lower_case(said.text);
  const auto number = wording::Line(text.substr(0, text.find(lower_case(names[*picked])))).number();
  if (!number) return refuse(number.error().message);
  const int count = static_cast<int>(std::min<std::int64_t>(number->value_or(1), deal_units_max + 1));
  const auto question = [&](const auto& deal) {
    const std::int64_t price = (buys ? deal.offer.buy : deal.offer.sell).value_or(0).value;
    return fmt::format("Do you want to {} {}x {} {}?", buys ? "buy" : "sell", deal.count, names[*picked],
                       wording::for_price(price * deal.count));
  };
  const Offer& offer = wares->offers[*picked];
  if (buys) return propose(ctx, Buy{said.actor, said.target, offer, count}, question, "Here you are.");
  return propose(ctx, Sell{said.actor, said.target, offer, count}, question, "Here is your money.");
}

Commands close_windows(const World& world, std::span<const Entity> customers) {
  Commands commands;
  for (const Entity customer : customers) {
    if (world[customer].has<Shopping>()) commands.append(Unset<Shopping>{customer});
  }
  return commands;
}

}  // namespace

TESSERA_SYSTEM(shops) {
  on_line<Shop>(system, [](const Address& said, const Shop& shop, const Context& ctx) -> Commands {
    const wording::Line line(said.text);
    if (line.has("buy") || line.has("sell")) {
      if (Commands deal = haggle(said, shop, ctx, line.has("buy")); !deal.passes()) return deal;
    }
    if (!line.has_any(shop.words)) return pass;
    return {Reply{said.target, said.actor, shop.opening},
            Request{ShowWares{said.actor, said.target, shop.offers}}};
  });

  system.before<ShowWares>(
      [](const ShowWares& show, const Context& ctx) { return check_served(ctx, show.actor, show.target); });
  system.fallback<ShowWares>([](const ShowWares& show, const Context&) {
    return Commands{Set{show.actor, Shopping{show.target, show.offers}}};
  });

  system.on<TalkEnded>([](const TalkEnded& ended, const Context& ctx) -> Commands {
    const auto* shopping = ctx.world[ended.actor].get<Shopping>();
    // A second hello starts the talk afresh.
    const bool goes_on = ctx.world[ended.actor].get_or<Talk>().with == ended.target;
    if (shopping == nullptr || shopping->keeper != ended.target || goes_on) return {};
    return {Unset<Shopping>{ended.actor}};
  });
  // A client that takes over has no window.
  system.after<LogIn, Shopping>([](const LogIn& login, const Outcome& outcome, const Context&) {
    return outcome ? Commands{Unset<Shopping>{login.actor}} : Commands();
  });
  system.on<Changed<Shop>>([](const Changed<Shop>& change, const Context& ctx) {
    return close_windows(ctx.world, ctx.world[change.target].get_or<Customers>().all);
  });
  system.on<Reloaded>([](const Reloaded&, const Context& ctx) {
    return close_windows(ctx.world, ctx.world.all<Character>());
  });
}
