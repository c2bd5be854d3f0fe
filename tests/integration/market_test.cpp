// The market: what it shows, and that goods and gold are only ever where its audited facts say.
#include "systems/market/market.hpp"

#include <random>

#include "server/world/storage.hpp"
#include "systems/items/decay.hpp"
#include "systems/items/weight.hpp"
#include "systems/mail/inbox.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/messages.hpp"
#include "tests/integration/lockers.hpp"
#include "tests/integration/scripted.hpp"

namespace tessera::test::marketing {
namespace {

namespace client = classic::client;
using Listed = classic::server::MarketOffer;

constexpr auto buy = classic::MarketSide::buy, sell = classic::MarketSide::sell;
constexpr std::uint16_t cap = 905, dart = 906, bag = 117, vial = 116;

SceneSetup hall(std::vector<std::string> settings = {}, std::string store = {}, Duration later = {}) {
  return {.floors = {{7, {"aLc.", "b..."}}},
          .legend = {{'L', "strongbox"}},
          .settings = std::move(settings),
          .store = std::move(store),
          .later = later,
          .prefabs = R"(
market: {item: 1707, market_stall: true}
heirloom: {extends: cap, item: 1708, unmarketable: true}
helmet: {extends: cap, item: 1709, armour: 4, description: Dented., requirements: {level: 12}})"};
}

void enter(Scene& game, const Player& player) {
  game.run(Set{player, Premium{}});
  if (!player.model().windows().contains(0)) player.use(game.at('L'));
  player.use(game.world().slot(player, locker_slot).children().front());
}

Player visitor(Scene& game, char mark, std::optional<std::int64_t> gold = {}) {
  const Player player = game.player(mark);
  if (gold) game.run(Set{player, BankBalance{*gold}});
  enter(game, player);
  return player;
}

void stock(Scene& game, const Player& owner, const char* prefab, int piles, int count = 1) {
  Commands commands;
  const Blueprint pile = count > 1 ? entity(game.prefab(prefab), Count{count}) : entity(game.prefab(prefab));
  for (int made = 0; made < piles; ++made)
    commands.append(Spawn{pile, inside(game.world().slot(owner, depot_slot))});
  game.run(std::move(commands));
}

std::int64_t units_in(const Scene& game, const View& holder, const char* prefab) {
  std::int64_t units = holder && holder.prefab() == game.prefab(prefab) ? count_of(holder) : 0;
  for (const Entity held : holder.children()) units += units_in(game, game.world()[held], prefab);
  return units;
}
std::int64_t in_chest(const Scene& game, const Player& owner, const char* prefab) {
  return units_in(game, game.world().slot(owner, depot_slot), prefab);
}
std::int64_t in_inbox(const Scene& game, const Player& owner, const char* prefab) {
  return units_in(game, game.world().slot(owner, inbox_slot), prefab);
}

classic::server::MarketBrowse browse(const Player& player, std::uint16_t what) {
  player.send(client::MarketBrowse{what});
  return player.model().society().market_lists.back();
}

// As "3 at 50 by Ann".
Lines terms(const std::vector<Listed>& offers) {
  Lines lines;
  for (const Listed& offer : offers) {
    const std::array fates{"", " cancelled", " expired", " accepted"};
    lines.push_back(fmt::format("{} at {}{}{}", offer.amount, offer.price,
                                offer.maker.empty() ? "" : " by " + offer.maker,
                                fates.at(static_cast<std::size_t>(offer.state))));
  }
  return lines;
}

std::size_t offers_in(const Scene& game) { return game.world().all_with(type_of<MarketOffer>()).size(); }

TEST(MarketFee, IsAHundredthWithinItsBoundsAndNeverOverflows) {
  EXPECT_EQ(market_fee(100, 5), 20);
  EXPECT_EQ(market_fee(1250, 30), 375);
  EXPECT_EQ(market_fee(2099, 1), 20);
  EXPECT_EQ(market_fee(2'000'000'000, 64'000), 1000);
  EXPECT_EQ(market_fee(1299, 3, {.fee_percent = 2}), 77);
}

TEST(PlayersMarket, GoodsAreHeldFromTheStartAndSoldInPart) {
  Scene game(hall());
  const Player ann = visitor(game, 'a', 1000), bob = visitor(game, 'b', 5000);
  stock(game, ann, "dart", 3, 60);
  enter(game, ann);
  EXPECT_THAT(ann.model().society().market.value().stock,
              ElementsAre(classic::server::MarketStock{dart, 180}));

  ann.send(client::MarketCreate{sell, dart, 150, 20});
  EXPECT_EQ(in_chest(game, ann, "dart"), 30);
  EXPECT_EQ(ann.model().society().market, (classic::server::MarketEnter{970, 0, 1, {{dart, 30}}}));
  const auto list = browse(bob, dart);
  EXPECT_THAT(terms(list.sell), ElementsAre("150 at 20 by Ann"));
  EXPECT_EQ(Time(std::chrono::seconds(list.sell.at(0).key.ends)), game.now() + 720h);

  bob.send(client::MarketAccept{list.sell.at(0).key, 120});
  EXPECT_THAT(game.list(inside(game.world().slot(bob, inbox_slot))), ElementsAre("20 dart", "100 dart"));
  EXPECT_EQ(bob.model().society().market.value().balance, 2600);
  EXPECT_EQ(balance_of(ann.view()), 3370);
  EXPECT_EQ(ann.last_message(), "You have sold 120 x dart for 2400 gold on the market.");
  EXPECT_THAT(terms(browse(ann, classic::market_own_offers).sell), ElementsAre("30 at 20"));

  ann.send(client::MarketCancel{list.sell.at(0).key});
  EXPECT_THAT(terms(ann.model().society().market_lists.back().sell), ElementsAre("0 at 20"));
  EXPECT_EQ(in_inbox(game, ann, "dart"), 30);
  EXPECT_EQ(balance_of(ann.view()), 3370);
  EXPECT_EQ(offers_in(game), 0);
  EXPECT_THAT(terms(browse(ann, classic::market_own_history).sell),
              ElementsAre("30 at 20 cancelled", "120 at 20 accepted"));
  EXPECT_THAT(terms(browse(bob, classic::market_own_history).buy), ElementsAre("120 at 20 accepted"));
}

TEST(PlayersMarket, GoldIsHeldFromCoinsAndThenTheBankAndAnOfferMayBeAnonymous) {
  Scene game(hall());
  const Player ann = visitor(game, 'a', 1000), bob = visitor(game, 'b');
  game.spawn("penny", inside(ann.wear("bag", Gear::back)), 70);
  ann.send(client::MarketCreate{buy, cap, 3, 100, true});
  EXPECT_EQ(money_of(game.world(), ann), 0);
  EXPECT_EQ(balance_of(ann.view()), 750);
  const auto list = browse(bob, cap);
  EXPECT_THAT(terms(list.buy), ElementsAre("3 at 100 by Anonymous"));

  stock(game, bob, "cap", 1);
  game.run({Deliver{bob, game.spawn("cap", parked)}, Unset<Premium>{bob}});
  bob.send(client::MarketAccept{list.buy.at(0).key, 2});
  EXPECT_EQ(balance_of(bob.view()), 200);
  EXPECT_EQ(units_in(game, bob.view(), "cap"), 0);
  EXPECT_EQ(in_inbox(game, ann, "cap"), 2);
  ann.send(client::MarketCancel{list.buy.at(0).key});
  EXPECT_EQ(balance_of(ann.view()), 850);
}

TEST(PlayersMarket, ShowsTheBestOffersFirstAndTheDealsOfThirtyDays) {
  const TempFolder folder;
  const auto setup = [&](Duration later) {
    return hall({"market.shown_max=3", "market.history_max=2", "market.lasts=90d"}, folder / "world.db",
                later);
  };
  {
    Scene game(setup({}));
    const Player ann = visitor(game, 'a', 10'000), bob = visitor(game, 'b', 10'000);
    stock(game, ann, "helmet", 20);
    for (std::uint16_t amount = 1; const std::uint32_t price : {30U, 10U, 40U, 10U, 20U}) {
      ann.send(client::MarketCreate{sell, 1709, amount, price});
      ann.send(client::MarketCreate{buy, 1709, amount++, price});
    }
    const auto list = browse(bob, 1709);
    EXPECT_THAT(terms(list.sell), ElementsAre("2 at 10 by Ann", "4 at 10 by Ann", "5 at 20 by Ann"));
    EXPECT_THAT(terms(list.buy), ElementsAre("3 at 40 by Ann", "1 at 30 by Ann", "5 at 20 by Ann"));
    for (const Listed& offer : list.sell) bob.send(client::MarketAccept{offer.key, 1});
    EXPECT_THAT(terms(browse(bob, classic::market_own_history).buy),
                ElementsAre("1 at 20 accepted", "1 at 10 accepted"));
  }
  using Detail = classic::server::MarketDetail;
  using Statistics = classic::server::MarketStatistics;
  for (const auto& [later, sold] :
       {std::pair(240h, Statistics{4, 50, 20, 10}), {744h, Statistics{2, 20, 10, 10}}}) {
    Scene game(setup(later));
    game.player('a');
    const Player bob = visitor(game, 'b');
    bob.send(client::MarketAccept{browse(bob, 1709).sell.at(0).key, 1});
    const Detail details = bob.model().society().market_detail.value();
    EXPECT_THAT(details.sold, ElementsAre(sold));
    EXPECT_THAT(details.bought, IsEmpty());
    EXPECT_THAT((Lines{details.lines[Detail::armour], details.lines[Detail::description],
                       details.lines[Detail::level], details.lines[Detail::weight]}),
                ElementsAre("4", "Dented.", "12", "5.00 oz"));
  }
}

TEST(PlayersMarket, UsedInscribedOrFilledItemsAreNotSold) {
  Scene game(hall());
  const Player ann = visitor(game, 'a', 1000);
  const Place chest = inside(game.world().slot(ann, depot_slot));
  for (const Attribute& mark :
       std::vector<Attribute>{Inscription{"mine"}, Action{4}, Charges{2}, TimeKept{1s}})
    game.run(Set{game.spawn("cap", chest), mark});
  game.spawn(entity(game.prefab("vial"), Liquid{Fluid::wine}), chest);
  game.spawn("dart", inside(game.spawn("bag", chest)));
  ann.wear("cap", Gear::head);
  for (const std::uint16_t ware : {cap, vial, bag}) ann.send(client::MarketCreate{sell, ware, 1, 5});
  EXPECT_EQ(offers_in(game), 0);
  EXPECT_EQ(balance_of(ann.view()), 1000);

  game.spawn(entity(game.prefab("vial"), Liquid{}), chest);
  for (const std::uint16_t ware : {vial, dart, bag}) ann.send(client::MarketCreate{sell, ware, 1, 5});
  EXPECT_EQ(offers_in(game), 3);
  EXPECT_EQ(game.list(chest).size(), 5);
}

TEST(PlayersMarket, WrongRequestsAreRefusedAndNothingChanges) {
  std::size_t changes = 0;
  SceneSetup setup = hall({"market.offers_max=2"});
  const auto count = [&changes](System& system) {
    system.on_commit([&changes](const Commit& commit) { changes += commit.changes.size(); });
  };
  setup.systems = {{"witness", count, __FILE__}};
  Scene game(setup);
  const Player ann = visitor(game, 'a', 1000), bob = visitor(game, 'b', 119), cid = visitor(game, 'c', 1000);
  stock(game, ann, "cap", 5);
  for (const char* other : {"cap", "heirloom", "purse", "penny", "live amulet"}) stock(game, bob, other, 1);
  ann.send(client::MarketCreate{sell, cap, 2, 60});
  ann.send(client::MarketCreate{buy, cap, 2, 60});
  const auto list = browse(bob, cap);
  const classic::MarketKey sale = list.sell.at(0).key, purchase = list.buy.at(0).key;
  const auto refused = [&](const Player& player, const classic::ClientMessage& message) {
    const std::size_t before = changes, told = messages(player).size();
    player.send(message);
    EXPECT_EQ(changes, before) << player.last_message();
    return messages(player).size() == told + 1 ? player.last_message() : "";
  };

  for (const std::uint16_t ware : std::array<std::uint16_t, 8>{0, 100, 306, 310, 339, 901, 1708, 60'000}) {
    EXPECT_EQ(refused(bob, client::MarketCreate{sell, ware, 1, 1}), "The market does not deal in that.");
    EXPECT_EQ(refused(bob, client::MarketBrowse{ware}), "The market does not deal in that.");
  }
  EXPECT_EQ(refused(bob, client::MarketCreate{buy, cap, 0, 1}), "An offer is for 1 to 64000 units.");
  EXPECT_EQ(refused(bob, client::MarketCreate{buy, cap, 64'001, 1}), "An offer is for 1 to 64000 units.");
  EXPECT_EQ(refused(bob, client::MarketCreate{buy, cap, 1, 0}), "A price is 1 to 999999999 gold.");
  EXPECT_EQ(refused(bob, client::MarketCreate{buy, cap, 1, 0xFFFF'FFFF}), "A price is 1 to 999999999 gold.");
  EXPECT_EQ(refused(bob, client::MarketCreate{buy, cap, 1, 100}), "You do not have enough money.");
  EXPECT_THAT(refused(bob, client::MarketCreate{sell, cap, 2, 1}), HasSubstr("You do not have that many"));
  EXPECT_EQ(refused(ann, client::MarketCreate{sell, cap, 1, 1}), "You cannot have more than 2 offers.");
  EXPECT_EQ(refused(ann, client::MarketAccept{sale, 1}), "That is your own offer.");
  EXPECT_EQ(refused(bob, client::MarketAccept{sale, 0}), "You can take 1 to 2 units of that offer.");
  EXPECT_EQ(refused(bob, client::MarketAccept{sale, 3}), "You can take 1 to 2 units of that offer.");
  EXPECT_EQ(refused(bob, client::MarketAccept{sale, 2}), "You do not have enough money.");
  EXPECT_THAT(refused(bob, client::MarketAccept{purchase, 2}), HasSubstr("You do not have that many"));
  EXPECT_EQ(refused(bob, client::MarketAccept{{sale.ends, 77}, 1}), "That offer is gone.");
  EXPECT_EQ(refused(bob, client::MarketAccept{{sale.ends + 1, sale.counter}, 1}), "That offer is gone.");
  EXPECT_EQ(refused(bob, client::MarketCancel{sale}), "That is not your offer.");
  EXPECT_EQ(refused(ann, client::MarketCancel{{0, 0}}), "That offer is gone.");

  game.run({Set{ann, BankBalance{BankBalance::most - 59}}, Unset<Premium>{bob}});
  EXPECT_EQ(refused(bob, client::MarketAccept{sale, 1}), "No account can hold that much.");
  EXPECT_EQ(refused(ann, client::MarketCancel{purchase}), "No account can hold that much.");
  EXPECT_EQ(refused(bob, client::MarketCreate{buy, cap, 1, 1}), "You need premium to make an offer.");

  bob.send(client::MarketLeave{});
  cid.walk(Direction::east);
  EXPECT_FALSE(cid.model().society().market);
  EXPECT_FALSE(game.attempt({Request{OpenMarket{cid}}}));
  ann.log_in();
  for (const Player& player : {ann, bob, cid}) {
    for (const classic::ClientMessage& message : std::vector<classic::ClientMessage>{
             client::MarketBrowse{cap}, client::MarketBrowse{classic::market_own_offers},
             client::MarketBrowse{classic::market_own_history}, client::MarketCreate{buy, cap, 1, 1},
             client::MarketAccept{sale, 1}, client::MarketCancel{sale}})
      EXPECT_EQ(refused(player, message), "You are not at the market.");
  }
}

TEST(PlayersMarket, AClientWithNoMarketIsToldSo) {
  SceneSetup setup = hall();
  setup.version = 860;
  Scene game(setup);
  EXPECT_EQ(visitor(game, 'a').last_message(), "Your client cannot show the market.");
}

TEST(PlayersMarket, TheLargestOfferIsExactAndItsGoodsComeInSlicesAsThereIsRoom) {
  const TempFolder folder;
  SceneSetup setup = hall({"inbox.items_max=250"}, folder / "world.db");
  constexpr std::int64_t worth = std::int64_t{64'000} * 999'999'999;
  {
    Scene game(setup);
    const Player ann = visitor(game, 'a', worth + 1000), bob = visitor(game, 'b');
    ann.send(client::MarketCreate{buy, cap, 64'000, 999'999'999});
    EXPECT_EQ(balance_of(ann.view()), 0);
    stock(game, bob, "cap", 700);
    const classic::MarketKey key = browse(bob, cap).buy.at(0).key;
    bob.send(client::MarketAccept{key, 700});
    EXPECT_EQ(bob.last_message(), "You can sell at most 640 of these at once.");
    bob.send(client::MarketAccept{key, 640});
    EXPECT_EQ(balance_of(bob.view()), worth / 100);
    EXPECT_EQ(in_inbox(game, ann, "cap"), 100);
    game.wait(1min);
    EXPECT_EQ(in_inbox(game, ann, "cap"), 250);
  }
  setup.later = 1h;
  Scene game(setup);
  const Player ann = game.player('a');
  for (const int next : {250, 140, 0}) {
    Commands emptying;
    for (const Entity held : game.world().slot(ann, inbox_slot).children()) emptying.append(Destroy{held});
    game.run(std::move(emptying));
    game.wait(5s);
    EXPECT_EQ(in_inbox(game, ann, "cap"), next);
  }
  EXPECT_THAT(game.world().all_with(type_of<MarketDue>()), IsEmpty());
}

TEST(PlayersMarket, DealsWithAMakerWhoIsAwayAndChecksAgainOnceItIsRead) {
  const TempFolder folder;
  SceneSetup setup = hall({}, folder / "world.db");
  {
    Scene game(setup);
    const Player ann = visitor(game, 'a', 1000), bob = visitor(game, 'b', 1000),
                 cid = visitor(game, 'c', 1000);
    stock(game, ann, "cap", 3);
    stock(game, cid, "dart", 1, 9);
    ann.send(client::MarketCreate{sell, cap, 3, 100});
    const Entity offer = game.world().all_with(type_of<MarketOffer>()).at(0);
    ann.send(client::MarketCreate{buy, dart, 9, 10});
    ann.send(client::Logout{});
    game.wait(30s);
    ASSERT_FALSE(ann.view());

    game.run({Request{AcceptOffer{bob, offer, 2}}, Request{AcceptOffer{cid, offer, 2}}});
    game.wait(30s);
    EXPECT_EQ(in_inbox(game, bob, "cap"), 2);
    EXPECT_EQ(cid.last_message(), "You can take 1 to 1 units of that offer.");
    ASSERT_FALSE(ann.view());
    game.run({Request{AcceptOffer{bob, offer, 1}}, Set{bob, BankBalance{99}}});
    cid.send(client::MarketAccept{browse(cid, dart).buy.at(0).key, 9});
    game.wait(1s);
    EXPECT_EQ(bob.last_message(), "You do not have enough money.");
    EXPECT_EQ(balance_of(cid.view()), 1090);
  }
  setup.later = 1h;
  Scene game(setup);
  const Player ann = visitor(game, 'a');
  EXPECT_EQ(balance_of(ann.view()), 1000 - 40 - 90 + 200);
  EXPECT_EQ(in_inbox(game, ann, "dart"), 9);
  EXPECT_THAT(terms(browse(ann, classic::market_own_offers).sell), ElementsAre("1 at 100"));
}

TEST(PlayersMarket, OffersEndByTheCalendarWhileTheServerRunsOrIsDown) {
  const TempFolder folder;
  const auto setup = [&](Duration later) { return hall({"market.lasts=10m"}, folder / "world.db", later); };
  {
    Scene game(setup({}));
    const Player ann = visitor(game, 'a', 1000);
    stock(game, ann, "cap", 9);
    ann.send(client::MarketCreate{sell, cap, 2, 5});
    game.wait(5min);
    game.reload();
    for (int count = 0; count < 7; ++count) ann.send(client::MarketCreate{sell, cap, 1, 5});
    ann.send(client::MarketCreate{buy, cap, 4, 50});
    game.wait(5min - 1s);
    EXPECT_EQ(offers_in(game), 9);
    game.wait(2s);
    EXPECT_EQ(in_inbox(game, ann, "cap"), 2);
    EXPECT_THAT(terms(browse(ann, classic::market_own_history).sell), ElementsAre("2 at 5 expired"));
  }
  {
    Scene game(setup(1h));
    game.wait(1s);
    EXPECT_EQ(offers_in(game), 0);
  }
  Scene game(setup(2h));
  const Player ann = game.player('a');
  EXPECT_EQ(in_inbox(game, ann, "cap"), 9);
  EXPECT_EQ(balance_of(ann.view()), 1000 - 9 * 20);
}

TEST(PlayersMarket, AnOfferThatCannotBeGivenBackHoldsUpNoOtherAndIsTriedAgain) {
  Scene game(hall({"market.lasts=1m", "tick.interval=1m"}));
  const Player ann = visitor(game, 'a', 1000), bob = visitor(game, 'b', 1000);
  for (const Player& maker : {ann, ann, ann, bob}) maker.send(client::MarketCreate{buy, cap, 1, 50});
  const classic::MarketKey stuck = browse(bob, cap).buy.at(0).key;
  game.run(Set{ann, BankBalance{BankBalance::most}});
  game.wait(2min);
  EXPECT_EQ(balance_of(bob.view()), 980);
  EXPECT_THAT(browse(bob, cap).buy, IsEmpty());
  bob.send(client::MarketAccept{stuck, 1});
  EXPECT_EQ(bob.last_message(), "That offer is gone.");
  game.run(Set{ann, BankBalance{0}});
  game.wait(1h);
  EXPECT_EQ(balance_of(ann.view()), 150);
}

TEST(PlayersMarket, GoodsOfAPrefabThatThePackLacksWaitForItsReturn) {
  const TempFolder folder;
  SceneSetup with = hall({}, folder / "world.db"), without = with;
  with.prefabs += "\nrelic: {extends: cap, item: 1710}";
  {
    Scene game(with);
    const Player ann = visitor(game, 'a', 1000);
    stock(game, ann, "relic", 2);
    ann.send(client::MarketCreate{sell, 1710, 2, 5});
  }
  {
    Scene game(without);
    EXPECT_THAT(game.take_warnings(), ElementsAre(HasSubstr("\"relic\", which the pack lacks")));
    const Player ann = visitor(game, 'a');
    game.run(Request{CancelOffer{ann, game.world().all_with(type_of<MarketOffer>()).at(0)}});
  }
  Scene game(with);
  const Player ann = game.player('a');
  game.wait(1s);
  EXPECT_EQ(in_inbox(game, ann, "relic"), 2);
}

TEST(PlayersMarket, AScriptSetsTheFee) {
  SceneSetup setup = hall();
  setup.files["systems/fee.lua"] = R"(before("create_offer", function(offer) offer.fee = 7 end))";
  Scene game(setup);
  const Player ann = visitor(game, 'a', 100);
  ann.send(client::MarketCreate{buy, cap, 1, 1});
  EXPECT_EQ(balance_of(ann.view()), 92);
}

TEST(PlayersMarket, GivesBackJustAsManyOfAWareWhosePrefabHasACount) {
  SceneSetup setup = hall();
  setup.prefabs += "\nquiverful: {extends: dart, item: 1710, count: 10}";
  for (const int amount : {1, 10, 101}) {
    Scene game(setup);
    const Player ann = visitor(game, 'a', 100);
    stock(game, ann, "quiverful", 2, 60);
    game.run(Request{CreateOffer{ann, MarketSide::sell, game.prefab("quiverful"), amount}});
    ann.send(client::MarketCancel{browse(ann, 1710).sell.at(0).key});
    EXPECT_EQ(in_inbox(game, ann, "quiverful"), amount);
    EXPECT_EQ(in_chest(game, ann, "quiverful"), 120 - amount);
  }
}

TEST(PlayersMarket, DoesNotMakeAnewWhatARuleFillsOrSeesOff) {
  SceneSetup setup = hall();
  setup.prefabs += R"(
gift: {extends: bag, item: 1710, surprise: true}
seed: {extends: cap, item: 1711, sprouts: true}
kit: {extends: handy, item: 1712, name: kit, inventory: {capacity: 2, starts_with: [{what: dagger}]}})";
  setup.files["systems/lives.lua"] = R"(
    attribute("surprise", {})
    attribute("sprouts", {})
    on("init", "surprise", function(init) spawn("dagger", init.target) end)
    on("deinit", "sprouts", function() end))";
  Scene game(setup);
  const Player ann = visitor(game, 'a', 100);
  stock(game, ann, "gift", 1);
  const Entity gift = game.world().slot(ann, depot_slot).children().front();
  ASSERT_EQ(in_chest(game, ann, "dagger"), 1);
  game.run(Destroy{game.world()[gift].children().front()});
  stock(game, ann, "seed", 1);
  for (const auto& create : {client::MarketCreate{sell, 1710, 1, 5}, client::MarketCreate{sell, 1711, 1, 5},
                             client::MarketCreate{buy, 1712, 1, 5}}) {
    game.run(Send{Notice{ann, "Next."}});
    ann.send(create);
    EXPECT_EQ(ann.last_message(), "The market does not deal in that.") << create.item_id;
  }
  EXPECT_EQ(offers_in(game), 0);
  EXPECT_EQ(balance_of(ann.view()), 100);
}

TEST(PlayersMarket, TellsThatGoodsWaitForRoomAndAgainAtALogin) {
  Scene game(hall({"inbox.items_max=2"}));
  const Player ann = visitor(game, 'a', 100);
  const auto warnings = [&] {
    return std::ranges::count(messages(ann),
                              "Your inbox is full. Goods from the market follow as you make room.");
  };
  stock(game, ann, "cap", 2);
  stock(game, ann, "dart", 1);
  for (const auto& create : {client::MarketCreate{sell, cap, 2, 5}, client::MarketCreate{sell, dart, 1, 5}}) {
    EXPECT_EQ(warnings(), 0);
    ann.send(create);
    ann.send(client::MarketCancel{browse(ann, create.item_id).sell.at(0).key});
    game.wait(1min);
  }
  EXPECT_EQ(warnings(), 1);
  game.run(Request{LogOut{ann}});
  ann.log_in();
  game.wait(1min);
  EXPECT_THAT(ann.last_message(), HasSubstr("Your inbox is full."));
}

// Gold, darts and caps.
using Holdings = std::array<std::int64_t, 3>;

TEST(PlayersMarket, InRandomPlayItHoldsJustWhatItsFactsSayAndNothingIsMadeOrLost) {
  Holdings stated{};
  std::int64_t fees = 0, deals = 0;
  const auto index_of = [](const World& world, PrefabId ware) -> std::size_t {
    return world.prefabs()[ware].name == "dart" ? 1 : 2;
  };
  const auto auditor = [&](System& system) {
    const auto book = [&](const auto& fact, const Sight& sight, int sign) {
      stated[0] += sign * fact.gold;
      stated.at(index_of(sight.world, fact.ware)) += sign * fact.amount;
    };
    system.observe<MarketTook>([book](const MarketTook& fact, const Sight& sight) { book(fact, sight, 1); });
    system.observe<MarketGave>([book](const MarketGave& fact, const Sight& sight) { book(fact, sight, -1); });
    system.observe<Billed>([&](const Billed& bill, const Sight&) { fees += bill.coins + bill.bank; });
    system.observe<MarketNoted>(
        [&](const MarketNoted& note, const Sight&) { deals += note.fate == OfferFate::accepted ? 1 : 0; });
  };
  SceneSetup setup = hall({"market.lasts=30s", "inbox.items_max=12", "market.piles_delivered_max=3"});
  setup.systems = {{"auditor", auditor, __FILE__}};
  Scene game(setup);
  const std::array players{visitor(game, 'a', 50'000), visitor(game, 'b', 50'000),
                           visitor(game, 'c', 50'000)};
  for (const Player& player : players) {
    stock(game, player, "dart", 10, 70);
    stock(game, player, "cap", 60);
  }

  std::mt19937 dice(1);
  for (int turn = 0; turn < 600 && !HasFailure(); ++turn) {
    const Player& player = players.at(dice() % 3);
    const std::uint16_t ware = dice() % 2 == 0 ? dart : cap;
    const auto amount = static_cast<std::uint16_t>(1 + dice() % (ware == dart ? 250 : 12));
    const auto list = browse(player, ware);
    const std::vector<Listed>& side = dice() % 2 == 0 ? list.buy : list.sell;
    const classic::MarketKey key = side.empty() ? classic::MarketKey{} : side[dice() % side.size()].key;
    switch (dice() % 7) {
      case 0: game.wait(3s); break;
      case 1: player.send(client::MarketCancel{key}); break;
      case 2:
      case 3: player.send(client::MarketAccept{key, amount}); break;
      default:
        player.send(client::MarketCreate{dice() % 2 == 0 ? buy : sell, ware, amount,
                                         static_cast<std::uint32_t>(1 + dice() % 30)});
    }

    Holdings held{}, all{fees};
    for (const Record& record : Storage::of(game.world()).records()) {
      const View thing = record.alive ? game.world()[record.self] : View();
      if (const auto* due = thing.get<MarketDue>()) held.at(index_of(game.world(), due->ware)) += due->amount;
      if (const auto* offer = thing.get<MarketOffer>()) {
        offer->side == MarketSide::buy ? held[0] += offer->worth(offer->amount)
                                       : held.at(index_of(game.world(), offer->ware)) += offer->amount;
      }
      all[0] += balance_of(thing);
      if (thing.has<Portable>()) all.at(index_of(game.world(), thing.prefab())) += count_of(thing);
    }
    EXPECT_EQ(held, stated) << turn;
    EXPECT_EQ((Holdings{all[0] + held[0], all[1] + held[1], all[2] + held[2]}),
              (Holdings{150'000, 2100, 180}))
        << turn;
  }
  EXPECT_GT(deals, 20);
}

}  // namespace
}  // namespace tessera::test::marketing
