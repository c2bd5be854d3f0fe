// A hand from above takes players to one another, the mailbox, the market and the houses, with what they
// need.
#include "systems/houses/dealings.hpp"
#include "systems/houses/estate.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/item.hpp"
#include "systems/mail/mail.hpp"
#include "systems/market/market.hpp"
#include "systems/movement/placing.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/trade/trade.hpp"
#include "tests/sim/player.hpp"

namespace tessera::sim {
namespace {

// One player, for one step.
struct Errand {
  Game& game;
  std::shared_ptr<Session> session;
  Entity character;

  View view() const { return game.world()[character]; }
  Player player() const { return {game, session->model()}; }
  const Lore& lore() const { return game.memory.get<Lore>(game.world()); }
  void send(Message message) const { game.send(session, std::move(message)); }
  void go_to(Position position) const { game.execute(Appear{character, position}); }
  void fund(int most) const {
    game.execute(Set{character, BankBalance{balance_of(view()) + game.dice.between(0, most)}});
  }
};

std::optional<Errand> any_errand(Game& game) {
  const auto session = game.any_player();
  return session ? std::optional(Errand{game, session, game.character_of(*session)}) : std::nullopt;
}

auto as_errand(void (*run)(const Errand&)) {
  return [run](Game& game) {
    if (const auto errand = any_errand(game)) run(*errand);
  };
}

Spot spot_of(Position at) {
  return {static_cast<std::uint16_t>(at.x), static_cast<std::uint16_t>(at.y),
          static_cast<std::uint8_t>(at.z)};
}

// Half of these trades are left open, for whatever happens next to disturb them.
void meet_to_trade(const Errand& first) {
  Game& game = first.game;
  const auto second = any_errand(game);
  if (!second || second->character == first.character) return;
  second->go_to(first.view().place().position);
  const auto offer = [](const Errand& giver, const Errand& taker) {
    giver.send(client::TradeOffer{giver.player().find(movable, 10),
                                  taker.session->model().told().accepted->player_id});
  };
  if (estate_owned_by(game.world(), first.view()) && game.dice.chance(40)) {
    first.send(client::Say{.text = "!sellhouse " + Game::name_of(second->session->character)});
  } else {
    offer(first, *second);
  }
  offer(*second, first);
  if (game.dice.chance(50)) return;
  first.send(client::TradeAccept{});
  second->send(client::TradeAccept{});
}

// A letter, or a parcel with something of its own in it.
struct MakeMail {
  static constexpr Traits traits{.sealed = true};
  Entity sender;
  std::string address;
  Entity contents;

  Result<> run(Transaction& transaction) const {
    const World& world = transaction.world();
    const auto named = [&](const char* name) { return world.prefabs().find(name).value_or(PrefabId{}); };
    const Position feet = world[sender].place().position;
    if (!named("letter") || !named("parcel") || !named("label")) return refuse();
    if (!contents) return transaction.run(Spawn{entity(named("letter"), Inscription{address}), feet});
    const Entity parcel = transaction.context().new_entity();
    return transaction.run({Spawn{named("parcel"), feet, parcel},
                            Spawn{entity(named("label"), Inscription{address}), inside(parcel)},
                            Move{contents, inside(parcel)}});
  }
};
TESSERA_COMMAND(MakeMail, sender, address, contents)

void go_posting(const Errand& errand) {
  Game& game = errand.game;
  if (errand.lore().mailboxes.empty()) return;
  const Position mailbox = game.one_of(errand.lore().mailboxes);
  errand.go_to(mailbox);
  const std::vector<Entity> carried = carried_by(game.world(), errand.character);
  const Entity contents = carried.size() > 4 && game.dice.chance(50) ? carried.back() : Entity();
  game.execute(MakeMail{errand.character, errand.player().name(), contents});
  const Position feet = errand.view().place().position;
  const auto shown =
      static_cast<std::uint16_t>(game.world().at(feet).find<Mailable>().get_or<Item>().shown_as());
  errand.send(client::Move{{spot_of(feet), shown, 2}, spot_of(mailbox)});
}

struct StockDepot {
  static constexpr Traits traits{.sealed = true};
  Entity character;
  Blueprint goods;

  Result<> run(Transaction& transaction) const {
    const Entity made = transaction.context().new_entity();
    return transaction.run({Spawn{goods, parked, made}, Deposit{character, made}});
  }
};
TESSERA_COMMAND(StockDepot, character, goods)

void go_to_market(const Errand& errand) {
  Game& game = errand.game;
  if (errand.lore().lockers.empty() || errand.lore().wares.empty()) return;
  errand.go_to(game.one_of(errand.lore().lockers));
  errand.fund(200);
  Blueprint goods(game.one_of(errand.lore().wares));
  const auto shown = static_cast<std::uint16_t>(game.world().view(goods).get_or<Item>().shown_as());
  const bool stacks = game.world().view(goods).has<Stackable>();
  if (stacks) goods.overrides.set(Count{100});
  game.execute(StockDepot{errand.character, goods});
  game.execute(Emit{OpenMarket{errand.character}});
  Player me = errand.player();
  const auto side = game.dice.chance(50) ? classic::MarketSide::buy : classic::MarketSide::sell;
  errand.send(
      client::MarketCreate{side, shown, me.byte(1, stacks ? 150 : 2), me.byte(1, 3), game.dice.chance(20)});
  errand.send(client::MarketBrowse{game.dice.chance(80) ? shown : classic::market_own_offers});
  game.wait(0ms);
  if (errand.session->is_playing() && game.dice.chance(60))
    errand.send(client::MarketAccept{me.listed_offer().key, me.byte(1, 3)});
}

// It buys a free house, and leaves things in one that it may enter.
void go_home(const Errand& errand) {
  Game& game = errand.game;
  const auto* plans = game.world().root().get<HousePlans>();
  if (plans == nullptr || plans->all.empty()) return;
  const View own = estate_owned_by(game.world(), errand.view());
  const HousePlan* found = own ? plan_of(game.world(), own.get_or<Estate>().house) : nullptr;
  const HousePlan plan = found != nullptr ? *found : game.one_of(plans->all);
  errand.fund(500);
  errand.send(client::Stop{});
  game.execute(Emit{BuyHouse{errand.character, plan.id}});
  errand.go_to(game.one_of(plan.tiles));
  const Pick thing = errand.player().find(movable, 0);
  errand.send(client::Move{thing, spot_of(errand.view().place().position), 100});
}

class Dealings final : public Invariant {
 public:
  using Invariant::Invariant;

  void join(System& system) override {
    system.observe<Traded>([this](const Traded&, const Sight&) { game.count("halves of trades"); });
    system.observe<Mailed>([this](const Mailed&, const Sight&) { game.count("mailings"); });
    system.observe<MarketNoted>([this](const MarketNoted& note, const Sight&) {
      game.count("offers " + write_value(note.fate).text);
    });
    system.observe<Changed<Tenancy>>([this](const Changed<Tenancy>& change, const Sight&) {
      if (change.before != nullptr && change.after != nullptr &&
          change.after->paid_until > change.before->paid_until)
        game.count("rents");
    });
    system.after<ChargeRent>([this](const ChargeRent& charge, const Outcome& outcome, const Context& ctx) {
      if (outcome && !ctx.world[charge.target]) game.count("evictions");
      return Commands();
    });
    system.on<HouseEmptied>([this](const HouseEmptied& emptied, const Context&) {
      check_empty(emptied.house);
      return Commands();
    });
    system.observe<Moved>([this](const Moved& moved, const Sight& sight) {
      const auto house = house_at(sight.world, moved.to);
      if (house && sight.world[moved.target].has<Movable>() && !sight.world[moved.target].has<Character>())
        game.count("things left in houses");
    });
  }

 private:
  void check_empty(HouseId house) {
    game.count("houses emptied");
    const HousePlan* plan = plan_of(game.world(), house);
    if (plan == nullptr || is_shut(game.world(), house)) return;
    for (const Position tile : plan->tiles) {
      if (const View left = game.world().at(tile).find<Portable>())
        game.breach(fmt::format("{} stayed in the emptied house {}",
                                game.world().prefabs()[left.prefab()].name, house));
    }
  }
};

const bool added =
    add_invariant<Dealings>("dealings") && add_actions({{"meet to trade", 100, as_errand(meet_to_trade)},
                                                        {"go posting", 50, as_errand(go_posting)},
                                                        {"go to market", 80, as_errand(go_to_market)},
                                                        {"go home", 80, as_errand(go_home)}});

}  // namespace
}  // namespace tessera::sim
