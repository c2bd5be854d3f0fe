// A trade ends when an offered item, anything in it or a container around it changes, and when a trader goes
// out of range, leaves or dies.
#include <boost/unordered/unordered_flat_map.hpp>
#include <map>
#include <set>

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/death/death.hpp"
#include "systems/items/reach.hpp"
#include "systems/sessions/session.hpp"
#include "systems/trade/trades.hpp"

namespace {

struct OfferSpoiled {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity actor;
};
TESSERA_EVENT(OfferSpoiled, actor)

// No effect can hear of every attribute, scripts' own included, so this reads the commits.
class OfferWatch {
 public:
  OfferWatch(const World& world, std::function<void(Event)> post) : world_(world), post_(std::move(post)) {}

  bool is_spoiled(Entity trader) const { return spoiled_.contains(trader); }

  void read(const Commit& commit) {
    for (const Change& change : commit.changes) {
      if (change.attribute == &type_of<Trading>()) {
        follow(change);
      } else if (!by_trader_.empty() && (change.attribute == nullptr || change.attribute->traits.saved)) {
        if (change.kind == Change::Kind::destroy) forget(change.entity);
        spoil(change.entity, false);
        spoil(change.from.parent, true);
        spoil(change.to.parent, true);
      }
    }
  }

 private:
  struct Concern {
    Entity trader;
    bool is_offered = false;  // or else it is around the offer, and what else it holds may change
  };

  static Entity offer_in(const Attribute& trading) {
    return trading.has_value() ? trading.get<Trading>()->offer : Entity();
  }

  void follow(const Change& change) {
    const Entity trader = change.entity, offer = offer_in(change.after);
    if (offer == offer_in(change.before)) return;
    forget(trader);
    if (!offer) return;
    std::vector<Entity>& things = by_trader_[trader] = things_offered(world_, offer);
    for (const Entity thing : things) by_thing_[thing].push_back({trader, true});
    for (View around = world_[world_[offer].place().parent]; around && !around.has<Creature>();
         around = world_[around.place().parent]) {
      things.push_back(around);
      by_thing_[around].push_back({trader, false});
    }
  }

  void forget(Entity trader) {
    const auto things = by_trader_.extract(trader);
    if (!things) return;
    spoiled_.erase(trader);
    for (const Entity thing : things.mapped()) {
      std::vector<Concern>& concerns = by_thing_[thing];
      std::erase_if(concerns, [&](const Concern& concern) { return concern.trader == trader; });
      if (concerns.empty()) by_thing_.erase(thing);
    }
  }

  void spoil(Entity thing, bool only_if_offered) {
    const auto found = thing ? by_thing_.find(thing) : by_thing_.end();
    if (found == by_thing_.end()) return;
    for (const auto [trader, is_offered] : found->second) {
      if ((is_offered || !only_if_offered) && spoiled_.insert(trader).second) post_(OfferSpoiled{trader});
    }
  }

  const World& world_;
  std::function<void(Event)> post_;
  std::map<Entity, std::vector<Entity>> by_trader_;
  boost::unordered_flat_map<Entity, std::vector<Concern>> by_thing_;
  std::set<Entity> spoiled_;
};

}  // namespace

TESSERA_SYSTEM(trade_endings) {
  OfferWatch& watch = system.service<OfferWatch>(system.world(), system.inbox());
  system.on_commit([&watch](const Commit& commit) { watch.read(commit); });

  system.on<OfferSpoiled>([&watch](const OfferSpoiled& spoiled, const Context& ctx) {
    return watch.is_spoiled(spoiled.actor) ? end_trade(ctx.world, spoiled.actor) : Commands();
  });
  // An acceptance may be ahead of that news.
  system.before<AcceptTrade, Trading>(
      [&watch](const AcceptTrade& accept, const Trading& own, const Context&) -> Verdict {
        return watch.is_spoiled(accept.actor) || watch.is_spoiled(own.partner) ? refuse() : allow;
      });

  system.on<Moved, Trading>([](const Moved& moved, const Trading& own, const Context& ctx) {
    const bool is_at_hand =
        ctx.world[own.offer].place() == parked || check_reach(ctx.world, moved.target, own.offer).has_value();
    const bool goes_on = is_at_hand && check_trading_range(ctx, moved.target, own.partner).has_value();
    return goes_on ? Commands() : end_trade(ctx.world, moved.target);
  });
  system.on<Died, Trading>(
      [](const Died& died, const Context& ctx) { return end_trade(ctx.world, died.target); });
  system.after<LogIn, Trading>([](const LogIn& login, const Outcome& outcome, const Context& ctx) {
    return outcome ? end_trade(ctx.world, login.actor) : Commands();
  });
  system.after<LogOut, Trading>([](const LogOut& logout, const Outcome&, const Context& ctx) {
    return logout.was_dropped ? end_trade(ctx.world, logout.actor) : Commands();
  });
  system.on<Destroyed, Trading>([](const Destroyed& gone, const Trading& own, const Context& ctx) {
    const bool has_partner = ctx.world[own.partner].get_or<Trading>().partner == gone.target;
    Commands commands = has_partner ? end_trade(ctx.world, own.partner) : Commands();
    end_side_of_trade(ctx.world, gone.target, own, false, {}, commands);
    return commands;
  });
}
