// Trade between two players: pitfalls 1, 2 and 6.
#include "systems/trade/trade.hpp"

#include "systems/death/death.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/weight.hpp"
#include "systems/net/picture.hpp"
#include "tests/integration/lockers.hpp"
#include "tests/integration/scripted.hpp"

namespace tessera::test::trading {
namespace {

namespace client = classic::client;

constexpr const char* cancelled = "The trade is cancelled.";

std::uint32_t seen_as(const Player& viewer, const std::string& name) {
  for (const auto& [id, creature] : viewer.model().view().creatures()) {
    if (creature.name == name) return id;
  }
  return 0;
}

struct Fair {
  explicit Fair(SceneSetup setup = {}) : game(with_map(std::move(setup))) {}

  static SceneSetup with_map(SceneSetup setup) {
    setup.floors = {{7, {"Lab...", ".c....", "......"}}};
    setup.legend = {{'L', "strongbox"}};
    return setup;
  }

  static void offer(const Player& trader, Entity item, const std::string& partner) {
    trader.send(client::TradeOffer{trader.pick(item), seen_as(trader, partner)});
  }
  void offer_both(Entity anns, Entity bobs) const {
    offer(ann, anns, "Bob");
    offer(bob, bobs, "Ann");
  }
  void accept_both() const {
    ann.send(client::TradeAccept{});
    bob.send(client::TradeAccept{});
  }
  bool is_over() const {
    return !ann.model().society().own_trade && !bob.model().society().own_trade &&
           game.world().all<Trading>().empty();
  }
  Lines carried(const Player& player) const {
    Lines names;
    for (const Entity entity : carried_by(game.world(), player)) {
      const View item = game.world()[entity];
      const std::string& name = game.world().prefabs()[item.prefab()].name;
      names.push_back(count_of(item) > 1 ? fmt::format("{} {}", count_of(item), name) : name);
    }
    return names;
  }

  Scene game;
  Player ann = game.player('a');
  Player bob = game.player('b');
};

std::vector<int> ids_in(const std::optional<classic::server::TradeOffer>& side) {
  std::vector<int> ids;
  for (const classic::Item& item : side.value_or(classic::server::TradeOffer{}).items) ids.push_back(item.id);
  return ids;
}

TEST(Trade, BothSeeEverythingAndTheItemsChangeHandsOnceBothAccept) {
  for (const std::uint16_t version : std::array<std::uint16_t, 3>{760, 860, 1098}) {
    Fair fair({.version = version});
    auto& [game, ann, bob] = fair;
    const Entity bag = ann.wear("bag", Gear::back);
    game.spawn("dagger", inside(game.spawn("pouch", inside(bag))));
    Fair::offer(ann, bag, "Bob");
    EXPECT_THAT(ids_in(ann.model().society().own_trade), ElementsAre(117, 900, 902));
    EXPECT_EQ(bob.last_message(), "Ann wants to trade with you.");
    EXPECT_FALSE(bob.model().society().counter_trade);

    Fair::offer(bob, bob.wear("cap", Gear::head), "Ann");
    EXPECT_THAT(ids_in(bob.model().society().counter_trade), ElementsAre(117, 900, 902));
    EXPECT_THAT(ids_in(ann.model().society().counter_trade), ElementsAre(905));
    EXPECT_EQ(ann.model().society().counter_trade.value().name, "Bob");
    bob.send(client::TradeLook{true, 2});
    EXPECT_THAT(bob.last_message(), HasSubstr("You see a dagger"));

    ann.send(client::TradeAccept{});
    ann.send(client::TradeAccept{});
    EXPECT_THAT(fair.carried(bob), ElementsAre("cap"));
    bob.send(client::TradeAccept{});
    EXPECT_THAT(fair.carried(ann), ElementsAre("cap"));
    EXPECT_THAT(fair.carried(bob), ElementsAre("bag", "pouch", "dagger"));
    EXPECT_TRUE(fair.is_over());
    EXPECT_NE(ann.last_message(), cancelled);
  }
}

TEST(Trade, TwoBackpacksThatAreAllTheyOwnSwapWithTheirContents) {
  Fair fair({.prefabs = "rucksack: {extends: bag, item: 1700, container: 20}"});
  auto& [game, ann, bob] = fair;
  const Entity full = ann.wear("rucksack", Gear::back), empty = bob.wear("rucksack", Gear::back);
  for (int count = 0; count < 19; ++count) game.spawn("cap", inside(full));
  fair.offer_both(full, empty);
  fair.accept_both();
  EXPECT_EQ(game.world()[full].place(), bob.slot(Gear::back));
  EXPECT_EQ(game.world()[empty].place(), ann.slot(Gear::back));
  EXPECT_EQ(game.world()[full].children().size(), 19);
}

TEST(Trade, APileTopsUpAnotherAndTheRestNeedsRoomOrNothingMoves) {
  Fair fair({.settings = {"slots.classic=true"}});
  auto& [game, ann, bob] = fair;
  ann.wear("dart", Gear::ammunition, 44);
  fair.offer_both(ann.wear("dagger", Gear::weapon), bob.wear("dart", Gear::ammunition, 100));
  fair.accept_both();
  EXPECT_THAT(fair.carried(ann), ElementsAre("100 dart", "44 dart"));
  EXPECT_THAT(fair.carried(bob), ElementsAre("dagger"));

  Fair tight;
  tight.ann.wear("dart", Gear::ammunition, 44);
  tight.offer_both(tight.ann.wear("dagger", Gear::weapon), tight.bob.wear("dart", Gear::ammunition, 100));
  tight.accept_both();
  EXPECT_THAT(tight.carried(tight.ann), ElementsAre("dagger", "44 dart"));
  EXPECT_THAT(tight.carried(tight.bob), ElementsAre("100 dart"));
  EXPECT_THAT(tight.bob.last_message(), HasSubstr("Ann cannot take 100 darts."));
  EXPECT_TRUE(tight.is_over());
}

TEST(Trade, WeightAndRoomAreJudgedAfterTheSwap) {
  Fair fair;
  auto& [game, ann, bob] = fair;
  const Entity anns_pouch = ann.wear("pouch", Gear::back), bobs_pouch = bob.wear("pouch", Gear::back);
  const Entity anns = game.spawn("anvil", inside(anns_pouch)), bobs = game.spawn("anvil", inside(bobs_pouch));
  game.spawn("coin", inside(anns_pouch));
  ann.use(anns_pouch);
  bob.use(bobs_pouch);
  fair.offer_both(anns, bobs);
  fair.accept_both();
  EXPECT_EQ(game.world()[anns].place(), inside(bobs_pouch));
  EXPECT_EQ(game.world()[bobs].place(), inside(anns_pouch));

  // What lies on the floor frees no capacity.
  fair.offer_both(bobs, game.spawn("anvil", bob.position()));
  fair.accept_both();
  EXPECT_THAT(ann.last_message(), HasSubstr("Bob cannot take an anvil. This object is too heavy"));
  EXPECT_EQ(game.world()[bobs].place(), inside(anns_pouch));
  EXPECT_THAT(game.list(bob.position()), ElementsAre("anvil"));
}

TEST(Trade, AnyChangeToTheOfferWhatItHoldsOrWhatHoldsItCancels) {
  struct Things {
    Entity around, offer, inner, coins;
  };
  const std::vector<std::function<Commands(const Fair&, const Things&)>> changes{
      [](const Fair& f, const Things& t) {
        return Commands{Move{t.offer, f.ann.position()}};
      },
      [](const Fair& f, const Things& t) {
        return Commands{Move{t.around, f.ann.position()}};
      },
      [](const Fair&, const Things& t) {
        return Commands{Move{t.coins, inside(t.offer)}};
      },
      [](const Fair&, const Things& t) {
        return Commands{Move{t.coins, inside(t.around)}};
      },
      [](const Fair&, const Things& t) {
        return Commands{Consume{t.coins, 1}};
      },
      [](const Fair&, const Things& t) { return Commands{Destroy{t.coins}}; },
      [](const Fair&, const Things& t) { return Commands{Destroy{t.around}}; },
      [](const Fair&, const Things& t) {
        return Commands{Set{t.coins, Action{7}}};
      },
      [](const Fair&, const Things& t) {
        return Commands{Set{t.around, Action{7}}};
      },
      [](const Fair& f, const Things& t) {
        return Commands{Transform{t.coins, f.game.prefab("dart")}};
      },
      [](const Fair& f, const Things& t) {
        return Commands{Spawn{f.game.prefab("cap"), inside(t.inner)}};
      }};
  Fair fair;
  auto& [game, ann, bob] = fair;
  const Entity cap = bob.wear("cap", Gear::head);
  for (std::size_t index = 0; index < 2 * changes.size(); ++index) {
    SCOPED_TRACE(index);
    Things things{ann.wear("bag", Gear::back)};
    things.offer = game.spawn("bag", inside(things.around));
    things.inner = game.spawn("pouch", inside(things.offer));
    things.coins = game.spawn("coin", inside(things.inner), 50);
    game.run({Request{OfferTrade{ann, things.offer, bob}}, Request{OfferTrade{bob, cap, ann}},
              Request{AcceptTrade{bob}}});
    game.spawn("dagger", inside(things.around));
    ASSERT_FALSE(fair.is_over());

    Commands change = changes[index / 2](fair, things);
    // An acceptance that is right behind the change comes too late as well.
    if (index % 2 == 1) change.append(Emit{AcceptTrade{ann}});
    game.run(std::move(change));
    EXPECT_TRUE(fair.is_over());
    EXPECT_EQ(bob.last_message(), cancelled);
    EXPECT_THAT(fair.carried(bob), ElementsAre("cap"));
    std::ignore = game.attempt({Destroy{things.around}});
  }
}

TEST(Trade, EndsWithARejectionDistanceALogoutATakeOverOrADeath) {
  const std::vector<std::function<void(Fair&)>> endings{[](Fair& f) { f.bob.send(client::TradeReject{}); },
                                                        [](Fair& f) { f.bob.walk(Direction::east, 2); },
                                                        [](Fair& f) { f.bob.send(client::Logout{}); },
                                                        [](Fair& f) { f.bob.disconnect(); },
                                                        [](Fair& f) { f.bob.log_in(); },
                                                        [](Fair& f) { f.game.run({Request{Die{f.bob}}}); }};
  for (const auto& end : endings) {
    Fair fair;
    fair.offer_both(fair.ann.wear("dagger", Gear::weapon), fair.bob.wear("cap", Gear::head));
    fair.bob.send(client::TradeAccept{});
    end(fair);
    EXPECT_FALSE(fair.ann.model().society().own_trade);
    fair.ann.send(client::TradeAccept{});
    EXPECT_EQ(fair.ann.last_message(), "You are not trading.");
    EXPECT_THAT(fair.carried(fair.ann), ElementsAre("dagger"));
    EXPECT_THAT(fair.game.world().all<Trading>(), IsEmpty());
  }
}

TEST(Trade, GoesOnWithinRangeButNotAwayFromAnOfferOnTheFloorOrInTheDepot) {
  Fair fair;
  auto& [game, ann, bob] = fair;
  const Entity cap = bob.wear("cap", Gear::head), stored = game.spawn("dagger", parked);
  game.run(Deposit{ann, stored});
  open_chest(game, ann, 'L');
  fair.offer_both(stored, cap);
  bob.walk(Direction::east);
  EXPECT_FALSE(fair.is_over());
  ann.walk(Direction::east);
  EXPECT_TRUE(fair.is_over());

  fair.offer_both(game.spawn("dagger", game.at('c').position), cap);
  EXPECT_FALSE(fair.is_over());
  ann.walk(Direction::south_east);
  EXPECT_TRUE(fair.is_over());
}

TEST(Trade, EachHasOneTradeAndNoItemIsInTwo) {
  Fair fair;
  auto& [game, ann, bob] = fair;
  const Player cid = game.player('c'), dan = game.player(Position{102, 101, 7});
  const Entity outer = game.spawn("bag", cid.position()), middle = game.spawn("bag", inside(outer));
  const Entity inner = game.spawn("cap", inside(middle)), beside = game.spawn("cap", inside(outer));
  const auto refusal = [&](OfferTrade offer) {
    const Result<> outcome = game.attempt({Request{offer}});
    return outcome ? "" : outcome.error().message;
  };
  EXPECT_EQ(refusal({ann, middle, bob}), "");
  for (const Entity item : {outer, middle, inner}) {
    EXPECT_EQ(refusal({bob, item, ann}), "That is part of a trade already.");
    EXPECT_EQ(refusal({cid, item, dan}), "That is part of a trade already.");
  }
  EXPECT_EQ(refusal({ann, beside, cid}), "You are trading already.");
  EXPECT_EQ(refusal({cid, beside, ann}), "Ann is trading already.");
  EXPECT_EQ(refusal({cid, beside, bob}), "Bob is trading already.");

  // An offer that Bob has not answered cannot keep him from others.
  EXPECT_EQ(refusal({bob, beside, cid}), "");
  EXPECT_EQ(ann.last_message(), cancelled);
  EXPECT_FALSE(ann.view().has<Trading>());
}

TEST(Trade, WrongOffersAreRefusedAndNothingChanges) {
  Fair fair({.settings = {"trade.items_max=2"}});
  auto& [game, ann, bob] = fair;
  const Entity dagger = ann.wear("dagger", Gear::weapon), bag = ann.wear("bag", Gear::back);
  game.spawn("cap", inside(game.spawn("pouch", inside(bag))));
  const Entity rat = game.spawn("rat", Position{100, 101, 7});
  ann.use(game.at('L'));
  const client::Pick right = ann.pick(dagger);
  const std::uint32_t partner = seen_as(ann, "Bob");
  const std::vector<classic::ClientMessage> wrong{
      client::TradeAccept{},
      client::TradeLook{false, 0},
      client::TradeOffer{right, 12345},
      client::TradeOffer{right, seen_as(ann, "Ann")},
      client::TradeOffer{right, seen_as(ann, "rat")},
      client::TradeOffer{{right.position, 905}, partner},
      client::TradeOffer{{client::in_window(9, 0), 902}, partner},
      client::TradeOffer{ann.pick(bob), partner},
      client::TradeOffer{ann.pick(bag), partner},
      client::TradeOffer{ann.pick(game.at('L').item()), partner},
      client::TradeOffer{ann.pick(game.world().slot(ann, depot_slot)), partner},
      client::TradeOffer{ann.pick(game.spawn("trunk", ann.position())), partner},
      client::TradeOffer{ann.pick(game.spawn(entity(game.prefab("cap"), Unique{5}), bob.position())),
                         partner}};
  for (const auto& message : wrong) {
    const std::size_t told = messages(ann).size();
    ann.send(message);
    EXPECT_EQ(messages(ann).size(), told + 1) << message.index();
    EXPECT_TRUE(fair.is_over()) << ann.last_message();
  }
  game.run(Destroy{rat});
  EXPECT_FALSE(game.attempt({Request{OfferTrade{ann, bob.wear("cap", Gear::head), bob}}}));

  Fair::offer(ann, dagger, "Bob");
  ann.send(client::TradeAccept{});
  EXPECT_EQ(ann.last_message(), "You have had no answer yet.");
  bob.send(client::TradeLook{true, 0});
  EXPECT_EQ(bob.last_message(), "You are not trading.");
  ann.send(client::TradeLook{false, 1});
  EXPECT_EQ(ann.last_message(), "Sorry, not possible.");
  ann.send(client::TradeReject{});

  bob.walk(Direction::east);
  const Entity wall = game.spawn("rampart", game.at('b').position);
  Fair::offer(ann, dagger, "Bob");
  EXPECT_EQ(ann.last_message(), "Something is in the way.");
  game.run(Destroy{wall});
  bob.walk(Direction::east);
  Fair::offer(ann, dagger, "Bob");
  EXPECT_EQ(ann.last_message(), "You are too far away to trade.");
  EXPECT_TRUE(fair.is_over());
}

TEST(Trade, TheRightToTakeAnItemIsCheckedAtTheOfferAndAgainAtTheSwap) {
  Fair fair({.files = {{"systems/guard.lua", R"(
    attribute("guarded")
    event("guard")
    on("guard", function(guard) guard.target.guarded = not guard.target.guarded end)
    on("say", function(say) if say.text == "guard" then say.actor:guard() else return pass end end)
    before("move_item", function(move) if move.actor.guarded then refuse("Hands off.") end end))"}}});
  auto& [game, ann, bob] = fair;
  const Entity dagger = game.spawn("dagger", ann.position()), cap = bob.wear("cap", Gear::head);
  ann.say("guard");
  Fair::offer(ann, dagger, "Bob");
  EXPECT_EQ(ann.last_message(), "Hands off.");
  ann.say("guard");
  fair.offer_both(dagger, cap);
  ann.say("guard");
  fair.accept_both();
  EXPECT_EQ(bob.last_message(), "The trade is cancelled. Ann can no longer give a dagger.");
  EXPECT_THAT(game.list(ann.position()), ElementsAre("dagger"));
  EXPECT_THAT(fair.carried(bob), ElementsAre("cap"));
}

TEST(Trade, ARuleCanRefuseAHalfOrActInItsPlaceButNotLoseTheItem) {
  Lines ended;
  const auto voucher = [&ended](System& system) {
    system.before<HandOver>(Action{1},
                            [](const HandOver&, const Context&) -> Verdict { return refuse("Void."); });
    system.on<HandOver>(Action{2}, [](const HandOver& half, const Context&) -> Commands {
      return {Destroy{half.target}, Set{half.receiver, Action{9}}};
    });
    system.on<HandOver>(Action{3}, [](const HandOver&, const Context&) -> Commands { return {}; });
    system.observe<TradeEnded>([&ended](const TradeEnded& end, const Sight&) {
      ended.emplace_back(end.was_swapped ? "swapped" : "not");
    });
  };
  Fair fair({.systems = {{"voucher", voucher, __FILE__}}});
  auto& [game, ann, bob] = fair;
  const Entity cap = bob.wear("cap", Gear::head);
  const auto sell = [&](int action, Place place) {
    const Entity deed = game.spawn(entity(game.prefab("deed"), Action{action}), place);
    game.run({Request{OfferTrade{ann, deed, bob}}});
    Fair::offer(bob, cap, "Ann");
    fair.accept_both();
    return game.world()[deed].place();
  };
  sell(1, parked);
  EXPECT_THAT(ann.last_message(), HasSubstr("Void."));
  EXPECT_EQ(sell(3, ann.position()), Place(ann.position()));
  EXPECT_THAT(fair.carried(bob), ElementsAre("cap"));
  sell(2, parked);
  EXPECT_EQ(bob.view().get_or<Action>().id, 9);
  EXPECT_THAT(fair.carried(ann), ElementsAre("cap"));
  EXPECT_THAT(ended, ElementsAre("not", "not", "not", "not", "swapped", "swapped"));
}

TEST(Trade, WhatLeavesPlayWhileAPlayerWalksToItCannotBeOffered) {
  for (const bool is_taken_away : {true, false}) {
    Fair fair;
    auto& [game, ann, bob] = fair;
    const Entity dagger = game.spawn("dagger", Position{105, 101, 7});
    Fair::offer(ann, dagger, "Bob");
    if (is_taken_away) game.run(Move{dagger, parked});
    game.wait(10s);
    EXPECT_EQ(fair.is_over(), is_taken_away);
    EXPECT_EQ(ann.last_message() == "It is no longer there.", is_taken_away);
  }
}

TEST(Trade, ASwapOutlastsARestartAndAnOpenTradeDoesNot) {
  const TempFolder folder;
  {
    Fair fair({.store = folder / "world.db"});
    const Entity dagger = fair.ann.wear("dagger", Gear::weapon), cap = fair.bob.wear("cap", Gear::head);
    fair.offer_both(dagger, cap);
    fair.game.reload();
    fair.accept_both();
    fair.offer_both(cap, dagger);
    fair.ann.send(client::TradeAccept{});
  }
  Fair fair({.store = folder / "world.db"});
  fair.bob.send(client::TradeAccept{});
  EXPECT_THAT(fair.carried(fair.ann), ElementsAre("cap"));
  EXPECT_THAT(fair.carried(fair.bob), ElementsAre("dagger"));
}

}  // namespace
}  // namespace tessera::test::trading
