// A shop's word opens its window, until the talk ends or the wares change. "buy 3 rope" and "sell rope" need
// none.
#include "systems/creatures/player.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/weight.hpp"
#include "systems/npcs/deals.hpp"
#include "systems/npcs/scripted_talk.hpp"
#include "systems/npcs/service.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/look.hpp"
#include "systems/things/messages.hpp"

namespace {

// At least one, so that a customer with none is told so.
int most_to_sell(const World& world, Entity customer, const Offer& offer) {
  std::int64_t count = 0;
  for (const Entity item : carried_by(world, customer)) {
    if (fits_offer(world.prefabs(), world[item], offer)) count += count_of(world[item]);
  }
  return static_cast<int>(std::clamp<std::int64_t>(count, 1, deal_units_max));
}

Commands haggle(const Address& said, const Shop& shop, const Context& ctx, bool buys) {
  auto wares = ctx.ask(ShowWares{said.actor, said.target, shop.offers});
  if (!wares) return refuse(wares.error().message);
  // Of two with one name, the first is picked.
  std::ranges::stable_partition(
      wares->offers, [buys](const Offer& offer) { return (buys ? offer.buy : offer.sell).has_value(); });
  std::vector<std::string> names;
  std::vector<const Offer*> named;
  for (const Offer& offer : wares->offers) {
    names.push_back(name_of(ctx.world.prefabs(), offer));
    names.insert(names.end(), offer.words.begin(), offer.words.end());
    named.resize(names.size(), &offer);
  }
  const wording::Line line(said.text);
  const auto picked = line.pick(names);
  if (!picked) return pass;
  const Offer& offer = *named[*picked];

  // The name itself may have a digit.
  const wording::Line rest(line.without(names[*picked]));
  const auto number = rest.number();
  if (!number) return refuse(number.error().message);
  const bool wants_all = !*number && rest.has("all");
  if (wants_all && buys) return refuse("Tell me how many.");
  const int count = wants_all
                        ? most_to_sell(ctx.world, said.actor, offer)
                        : static_cast<int>(std::min<std::int64_t>(number->value_or(1), deal_units_max + 1));
  const auto question = [&](const auto& deal) {
    const std::int64_t price = (buys ? deal.offer.buy : deal.offer.sell).value_or(0).value;
    return fmt::format("Do you want to {} {}x {} {}?", buys ? "buy" : "sell", deal.count,
                       name_of(ctx.world.prefabs(), offer), wording::for_price(price * deal.count));
  };
  if (buys) return propose(said, ctx, Buy{said.actor, said.target, offer, count}, question, "Here you are.");
  return propose(said, ctx, Sell{said.actor, said.target, offer, count}, question, "Here is your money.");
}

Commands close_windows(const World& world, std::span<const Entity> customers) {
  Commands commands;
  for (const Entity customer : customers) {
    if (world[customer].has<Shopping>()) commands.append(Unset<Shopping>{customer});
  }
  return commands;
}

}  // namespace

Result<> CloseShopWindow::run(Transaction& transaction) const {
  return transaction.run(close_windows(transaction.world(), {&target, 1}));
}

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

  system.fallback<Address, Shop>([](const Address& said, const Shop& shop, const Context&) -> Commands {
    const wording::Line line(said.text);
    if (!line.has("buy") && !line.has("sell")) return pass;
    const std::string hint =
        shop.words.empty() ? "" : fmt::format(" Say {{{}}} to see what I deal in.", shop.words.front());
    return answer(said, "I know no such ware." + hint);
  });

  system.before<ShowWares>(
      [](const ShowWares& show, const Context& ctx) { return check_served(ctx, show.actor, show.target); });
  system.fallback<ShowWares>([](const ShowWares& show, const Context&) {
    return Commands{Set{show.actor, Shopping{show.target, show.offers}}};
  });

  system.fallback<InspectOffer>([](const InspectOffer& look, const Context& ctx) -> Commands {
    const Blueprint ware = ware_of(ctx.world.prefabs(), look.offer);
    return {
        Send{Notice{look.actor, "You see " + describe_closely(ctx, ctx.world.view(ware)), NoticeKind::look}}};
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
