// Talking with NPCs, their shops and their services.
#include "server/content/pack.hpp"
#include "systems/accounts/account_store.hpp"
#include "systems/combat/damage.hpp"
#include "systems/death/death.hpp"
#include "systems/magic/spells.hpp"
#include "systems/movement/step.hpp"
#include "systems/npcs/bank.hpp"
#include "systems/npcs/conversation.hpp"
#include "systems/npcs/deals.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/npcs/services.hpp"
#include "systems/npcs/talk.hpp"
#include "systems/npcs/travel.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/sessions/session.hpp"
#include "tests/integration/scripted.hpp"

namespace tessera::test {
namespace {

namespace client = classic::client;
using classic::server::Sellable;
using ::testing::UnorderedElementsAre;

constexpr std::uint16_t vial = 116, dagger = 902, cap = 905, dart = 906, anvil = 907, pouch = 900, pike = 903;

constexpr const char* npc_prefabs = R"(
npc: {extends: creature, creature: npc, outfit: 128, speed: 100}
other: {extends: npc, name: Otto, conversation: {greeting: Otto here.}}
flare: {spell: {words: lux, needs_learning: true}, requirements: {level: 10}}
flare storm: {spell: {words: lux max, needs_learning: true}, requirements: {vocations: [druid]}}
keeper:
  extends: npc
  name: Kay
  conversation:
    greeting: Hello, $name. {Job}?
    farewell: Bye, $name.
    walk_away: Rude.
    timeout: Wake up, $name.
    keywords:
      - {words: [job, line of work], say: [I keep., I sell.]}
      - {words: secret, say: "Can you keep one?", asks: Secret}
      - {topic: secret, words: "yes", say: So can I.}
      - {topic: secret, words: "no", say: Pity.}
  shop:
    offers:
      - {item: dagger, buy: 10, sell: 4}
      - {item: dart, buy: 2, sell: 1}
      - {item: vial, fluid: water, buy: 3}
      - {item: vial, fluid: oil, buy: 7, sell: 5}
      - {item: cap, charges: 5, buy: 2000000000, sell: 6, name: lucky cap}
      - {item: anvil, buy: 1}
      - {item: pouch, sell: 1}
  bank: true
  ferry:
    routes:
      - {name: Far End, to: [111, 101, 7], fare: 30}
      - {name: Palace, to: [110, 101, 7], level: 9, premium: true}
  teacher: [{spell: flare, price: 50}, {spell: flare storm, price: 60}]
  mentor: [knight, druid]
  promoter: true
  blesser: {blessings: [ash, elm, oak, yew, fir, box], twist_of_fate: thorn}
  healer: {treatment: {up_to: 100}}
)";

SceneSetup market(std::string script = {}) {
  SceneSetup setup{.floors = {{7, {"..b.........", "a.K..c.d....", "............"}}},
                   .legend = {{'K', "[grass]"}},
                   .settings = {"shops.bag=bag"},
                   .prefabs = npc_prefabs};
  if (!script.empty()) setup.files["systems/rule.lua"] = std::move(script);
  return setup;
}

// Says each line, and gives the answers to the last.
Lines talk(const Player& player, std::initializer_list<std::string> lines) {
  std::size_t before = 0;
  for (const std::string& line : lines) {
    before = player.model().told().speech.size();
    player.say(line, classic::SpeechMode::npc);
  }
  Lines answers;
  const auto& speech = player.model().told().speech;
  for (std::size_t index = before; index < speech.size(); ++index) answers.push_back(speech[index].text);
  return answers;
}

std::string reply(const Player& player, std::initializer_list<std::string> lines) {
  const Lines answers = talk(player, lines);
  return answers.empty() ? "" : answers.back();
}

// Kay, and Ann with a bag on her back.
struct Market {
  explicit Market(SceneSetup setup = market()) : game(std::move(setup)) {}

  void fund(std::int64_t coins, std::int64_t bank = 0) {
    game.run({GiveMoney{ann, coins}, Set{ann, BankBalance{bank}}});
  }
  std::int64_t coins() const { return money_of(game.world(), ann); }
  std::int64_t bank() const { return balance_of(ann.view()); }
  Lines goods() const { return game.list(inside(bag)); }
  bool has_window() const { return ann.model().told().shop.has_value(); }

  Scene game;
  Entity kay = game.spawn("keeper", game.at('K').position);
  Player ann = game.player('a');
  Entity bag = ann.wear("bag", Gear::back);
};

TEST(Conversation, GreetsAnswersAndTakesLeave) {
  Market m;
  EXPECT_THAT(talk(m.ann, {"job"}), IsEmpty());
  EXPECT_THAT(talk(m.ann, {"this high hill"}), IsEmpty());
  m.ann.say("Well, HELLO!");
  EXPECT_EQ(m.ann.heard().back(), "Kay: Hello, Ann. {Job}?");
  EXPECT_EQ(m.ann.model().told().speech.back().mode, classic::SpeechMode::npc);
  EXPECT_THAT(talk(m.ann, {"any JOBS?"}), ElementsAre("I keep.", "I sell."));
  EXPECT_EQ(reply(m.ann, {"your Line Of Work"}), "I sell.");
  EXPECT_THAT(talk(m.ann, {"nutjob"}), IsEmpty());
  EXPECT_EQ(reply(m.ann, {"good bye"}), "Bye, Ann.");
  EXPECT_THAT(talk(m.ann, {"job"}), IsEmpty());
  EXPECT_FALSE(m.game.world()[m.kay].has<Customers>());
}

TEST(Conversation, HearsThreeTilesFar) {
  Market m;
  EXPECT_EQ(reply(m.game.player('c'), {"hi"}), "Hello, Bob. {Job}?");
  EXPECT_THAT(talk(m.game.player(m.game.at('c').position + Position{1, 0, 0}), {"hi"}), IsEmpty());
  EXPECT_THAT(m.ann.heard(), IsEmpty());
}

TEST(Conversation, EachCustomerHasATopicThatLastsOneLine) {
  Market m;
  const Player bob = m.game.player('b');
  talk(m.ann, {"hi", "secret"});
  EXPECT_THAT(talk(bob, {"hi", "yes"}), IsEmpty());
  EXPECT_EQ(reply(bob, {"secret", "no"}), "Pity.");
  EXPECT_EQ(reply(m.ann, {"yes"}), "So can I.");
  EXPECT_THAT(talk(m.ann, {"yes"}), IsEmpty());
  EXPECT_EQ(reply(m.ann, {"secret", "job"}), "I sell.");
  EXPECT_THAT(talk(m.ann, {"yes"}), IsEmpty());
}

TEST(Conversation, AHelloGoesToTheNamedOrElseTheNearest) {
  Market m;
  m.game.spawn("other", m.ann.position() + Position{0, 1, 0});
  EXPECT_THAT(talk(m.ann, {"hi"}), ElementsAre("Otto here."));
  EXPECT_THAT(talk(m.ann, {"hi kay"}), ElementsAre("Hello, Ann. {Job}?"));
  EXPECT_EQ(m.ann.view().get_or<Talk>().with, m.kay);
}

TEST(Conversation, EndsWithSilenceOrDistance) {
  Market m;
  talk(m.ann, {"hi"});
  m.game.wait(119s);
  talk(m.ann, {"hm"});
  m.game.wait(119s);
  EXPECT_TRUE(m.ann.view().has<Talk>());
  m.game.wait(1s);
  EXPECT_EQ(m.ann.heard().back(), "Kay: Wake up, Ann.");

  const Player bob = m.game.player('c');
  talk(bob, {"hi", "trade"});
  bob.walk(Direction::east);
  EXPECT_EQ(bob.heard().back(), "Kay: Rude.");
  EXPECT_FALSE(bob.model().told().shop);
  m.game.wait(3min);
  EXPECT_EQ(bob.heard().back(), "Kay: Rude.");
}

TEST(Conversation, EndsWhenEitherGoes) {
  Market m;
  const auto is_over = [&] {
    return !m.ann.view().has<Talk>() && !m.ann.view().has<Shopping>() &&
           !m.game.world()[m.kay].has<Customers>();
  };
  talk(m.ann, {"hi", "trade"});
  ASSERT_FALSE(is_over());
  m.ann.send(client::CloseNpcChannel{});
  EXPECT_TRUE(is_over());

  talk(m.ann, {"hi", "trade"});
  m.ann.send(client::Logout{});
  EXPECT_TRUE(is_over());
  m.ann.log_in();

  talk(m.ann, {"hi", "trade"});
  m.game.run({Destroy{m.kay}});
  EXPECT_TRUE(is_over());
  EXPECT_FALSE(m.has_window());
}

TEST(Conversation, EndsWhenTheNpcIsTransformedOrSilenced) {
  for (const bool is_transformed : {true, false}) {
    Market m;
    talk(m.ann, {"hi", "trade"});
    m.game.run(is_transformed ? Commands{Transform{m.kay, m.game.prefab("other")}}
                              : Commands{Unset<Conversation>{m.kay}});
    EXPECT_FALSE(m.ann.view().has<Talk>());
    EXPECT_FALSE(m.has_window());
  }
}

TEST(Conversation, AWordInsideANameIsNoByeOrYes) {
  Market m;
  m.fund(0, 100);
  m.game.run({Set{m.kay, Ferry{{{"Cape Farewell", {111, 101, 7}}}}}});
  EXPECT_EQ(reply(m.ann, {"hi", "cape farewell"}), "Cape Farewell, for free. Shall we go?");
  EXPECT_EQ(reply(m.ann, {"transfer 10 to Yes Man"}), "Do you want to transfer 10 gold to Yes Man?");
  EXPECT_EQ(reply(m.ann, {"transfer 10 to Farewell Joe"}),
            "Do you want to transfer 10 gold to Farewell Joe?");
  EXPECT_EQ(reply(m.ann, {"transfer 10", "Joe Bye"}), "Do you want to transfer 10 gold to Joe Bye?");
  EXPECT_EQ(reply(m.ann, {"transfer 10", "yes"}), "To whom?");
  EXPECT_EQ(reply(m.ann, {"No."}), "As you like.");
  EXPECT_EQ(reply(m.ann, {"transfer 10", "bye!"}), "Bye, Ann.");
}

TEST(Conversation, OnlyLinesThatGetNoAnswerCountAsFlooding) {
  SceneSetup setup = market();
  setup.settings.emplace_back("flood.lines=4");
  Market m(setup);
  m.fund(100);
  for (int round = 0; round < 5; ++round) {
    for (const char* line : {"hi", "job", "buy dart", "yes", "buy dart", "no", "sell dagger", "bye"})
      m.ann.say(line);
  }
  EXPECT_EQ(m.coins(), 90);
  m.ann.say("hi");
  for (int line = 0; line < 4; ++line) m.ann.say("la la");
  talk(m.ann, {"job", "job"});
  EXPECT_FALSE(is_under(m.ann.view(), ConditionKind::muted));
  m.ann.say("la la");
  EXPECT_TRUE(is_under(m.ann.view(), ConditionKind::muted));
}

TEST(Conversation, AYesNeverTakesAnotherDealThanWasQuoted) {
  Market m(market(R"(
    after("buy", function(buy) buy.target.shop = { offers = { { item = "dart", buy = 2 } } } end)
    before("buy_passage", function(deal)
      local route = deal.route
      route.fare = route.fare + (deal.actor.premium and 5 or 0)
      deal.route = route
    end))"));
  const Player bob = m.game.player('b');
  m.fund(100);
  m.game.run({Set{bob, BankBalance{100}}});
  talk(m.ann, {"hi", "buy dagger"});
  talk(bob, {"hi", "buy dagger"});
  EXPECT_THAT(talk(m.ann, {"yes"}), ElementsAre("Here you are."));
  EXPECT_THAT(talk(bob, {"yes"}), ElementsAre("That offer no longer stands.", HasSubstr("no such ware")));
  talk(bob, {"far end"});
  m.game.run({Unset<Ferry>{m.kay}});
  EXPECT_THAT(talk(bob, {"yes"}), ElementsAre("That offer no longer stands."));
  EXPECT_EQ(balance_of(bob.view()), 100);

  m.game.run({Set{m.kay, Ferry{{{"Isle", {111, 101, 7}, 30}}}}});
  talk(m.ann, {"isle"});
  m.game.run({Set{m.ann, Premium{}}});
  EXPECT_EQ(reply(m.ann, {"yes"}), "Isle, for 35 gold. Shall we go?");
  EXPECT_EQ(m.coins(), 90);
  talk(m.ann, {"yes"});
  EXPECT_EQ(m.coins(), 55);
}

TEST(Conversation, EndsAtADeath) {
  Market m;
  talk(m.ann, {"hi", "trade"});
  m.game.run({Request{Damage{m.ann, 100'000}}});
  EXPECT_FALSE(m.ann.view().has<Talk>());
  EXPECT_FALSE(m.ann.view().has<Shopping>());
  EXPECT_FALSE(m.game.world()[m.kay].has<Customers>());
}

TEST(Conversation, AReloadKeepsTopicsAndDropsQuestionsAndWindows) {
  Market m;
  const Player bob = m.game.player('b');
  m.fund(100);
  talk(m.ann, {"hi", "trade", "far end"});
  talk(bob, {"hi", "secret"});
  m.game.reload();
  EXPECT_FALSE(m.has_window());
  EXPECT_THAT(talk(m.ann, {"yes"}), IsEmpty());
  EXPECT_EQ(m.coins(), 100);
  EXPECT_EQ(reply(bob, {"yes"}), "So can I.");
}

TEST(Conversation, AWandererStandsAndFacesItsSpeaker) {
  SceneSetup setup = market();
  setup.prefabs += "  brain: {is_hostile: false, roams: 1}\n";
  Market m(setup);
  const auto kay = [&] { return m.game.world()[m.kay]; };
  const auto places_in = [&](int seconds) {
    std::set<Position> places;
    for (int second = 0; second < seconds; ++second) {
      places.insert(kay().place().position);
      m.game.wait(1s);
    }
    return places.size();
  };
  const Player bob = m.game.player('b');
  m.game.run({Move{m.kay, m.game.at('K').position}});
  talk(m.ann, {"hi"});
  EXPECT_EQ(kay().get_or<Facing>().direction, Direction::west);
  talk(bob, {"hi"});
  EXPECT_EQ(kay().get_or<Facing>().direction, Direction::north);
  EXPECT_EQ(places_in(60), 1);
  talk(bob, {"bye"});
  EXPECT_EQ(kay().get_or<Facing>().direction, Direction::west);
  talk(m.ann, {"bye"});
  EXPECT_GT(places_in(60), 1);
}

constexpr const char* quiz = R"(
dialogue({ prefab = "keeper" }, { "quiz", "game" }, function(talk)
  local colour = talk:ask("Colour, $name?")
  if not talk:confirm(colour .. " for 5?") then return talk:finish("Go away.") end
  talk:try(function()
    talk.customer:give("dart")
    talk.customer:bill(5)
    talk:say("A " .. colour .. " dart.")
  end)
end))";

TEST(Dialogue, EachCustomerHasItsOwnRun) {
  Market m(market(quiz));
  const Player bob = m.game.player('b');
  m.fund(5);
  EXPECT_EQ(reply(m.ann, {"hi", "A QUIZ!"}), "Colour, Ann?");
  EXPECT_EQ(reply(bob, {"hi", "game", "blue"}), "blue for 5?");
  EXPECT_EQ(reply(m.ann, {"red"}), "red for 5?");
  EXPECT_EQ(reply(bob, {"yes"}), "You do not have enough money.");
  EXPECT_FALSE(m.game.world().slot(bob, slot_for(Gear::ammunition)));
  EXPECT_EQ(reply(m.ann, {"Yes"}), "A red dart.");
  EXPECT_EQ(m.coins(), 0);
  EXPECT_EQ(reply(m.ann, {"job"}), "I sell.");
  EXPECT_THAT(talk(m.ann, {"quiz", "red", "yesterday"}), ElementsAre("Go away."));
  EXPECT_FALSE(m.ann.view().has<Talk>());
}

TEST(Dialogue, EndsWithTheTalkOrAReload) {
  SceneSetup setup = market(quiz);
  setup.settings.emplace_back("lua.waits=1");
  Market m(setup);
  m.fund(5);
  const std::vector<std::function<void()>> endings{[&] { talk(m.ann, {"bye"}); }, [&] { m.game.wait(3min); },
                                                   [&] { m.game.reload(); },
                                                   [&] {
                                                     m.ann.send(client::Logout{});
                                                     m.ann.log_in();
                                                   }};
  for (const auto& end : endings) {
    ASSERT_EQ(reply(m.ann, {"hi", "quiz", "red"}), "red for 5?");
    end();
    EXPECT_THAT(talk(m.ann, {"hi", "yes"}), IsEmpty());
  }
  EXPECT_EQ(m.coins(), 5);
  EXPECT_THAT(messages(m.ann), IsEmpty());
}

TEST(Dialogue, FinishesOnlyItsOwnTalk) {
  Market m(market(R"(dialogue({ prefab = "keeper" }, "think", function(talk) wait(5) talk:finish() end))"));
  const Entity otto = m.game.spawn("other", m.ann.position() + Position{0, 1, 0});
  talk(m.ann, {"hi kay", "think", "hi otto"});
  m.game.wait(6s);
  EXPECT_EQ(m.ann.view().get_or<Talk>().with, otto);
}

TEST(Dialogue, ScriptsGreetRefuseAndSetPrices) {
  Market m(market(R"(
    dialogue("shop", function(talk) talk:say("Ah, " .. talk:ask("Who?") .. ".") end)
    before("greet", function(greet) if greet.actor.name.text == "Bob" then refuse("Not you.") end end)
    before("show_wares", function(show)
      local offers = show.offers
      offers[1].buy = 7
      show.offers = offers
    end)
    before("buy_passage", function(deal)
      local route = deal.route
      route.fare = route.fare / 2
      deal.route = route
    end)
    chat_command("!save", function(player) player:deposit_money{ amount = 3 } end))"));
  const Player bob = m.game.player('b');
  m.fund(100);
  EXPECT_EQ(reply(bob, {"hi"}), "Not you.");
  EXPECT_FALSE(bob.view().has<Talk>());
  m.ann.say("!save");
  EXPECT_EQ(m.bank(), 3);
  EXPECT_EQ(reply(m.ann, {"hi", "me"}), "Ah, me.");
  talk(m.ann, {"trade"});
  EXPECT_EQ(m.ann.model().told().shop.value().offers.at(0).buy_price, 7);
  m.ann.send(client::ShopBuy{dagger});
  EXPECT_EQ(reply(m.ann, {"far end"}), "Far End, for 15 gold. Shall we go?");
  talk(m.ann, {"yes"});
  EXPECT_EQ(m.coins(), 100 - 3 - 7 - 15);
}

TEST(Shop, TheWindowKeepsUp) {
  Market m;
  m.fund(20, 500);
  talk(m.ann, {"hi", "trade"});
  const auto& told = m.ann.model().told();
  ASSERT_TRUE(told.shop && told.goods);
  EXPECT_EQ(told.shop->keeper, "Kay");
  EXPECT_EQ(told.shop->offers.at(3), (classic::server::ShopOffer{vial, 4, "vial of oil", 180, 7, 5}));
  EXPECT_EQ(told.goods->money, 520);

  const Entity darts = m.game.spawn("dart", inside(m.bag), 30);
  EXPECT_THAT(told.goods->goods, ElementsAre(Sellable{dart, 30}));
  m.game.run({Set{darts, Count{12}}, Set{m.ann, BankBalance{1}}});
  EXPECT_EQ(*told.goods, (classic::server::ShopGoods{21, {{dart, 12}}}));
  m.ann.move(m.bag, m.ann.position());
  EXPECT_EQ(*told.goods, (classic::server::ShopGoods{1, {}}));

  m.ann.send(client::ShopLook{vial, 4});
  EXPECT_EQ(m.ann.last_message(), "You see a vial of oil.\nIt weighs 1.80 oz.\nIt is cracked.");
  m.game.run({Set{m.kay, Shop{}}});
  EXPECT_FALSE(m.has_window());
}

TEST(Shop, OneIsOneThoughItsPrefabStatesACount) {
  SceneSetup setup = market();
  setup.prefabs += R"(
darts: {extends: dart, item: 999, count: 10}
guineas: {extends: penny, item: 998, coin: 21, count: 10}
hawker: {extends: npc, conversation: {}, shop: [{item: darts, buy: 21}]})";
  Market m(setup);
  m.game.run(Transform{m.kay, m.game.prefab("hawker")});
  m.fund(21);
  EXPECT_EQ(m.coins(), 21);
  talk(m.ann, {"hi", "trade"});
  m.ann.send(client::ShopBuy{999, 0, 1});
  const View quiver = m.game.world().slot(m.ann, slot_for(Gear::ammunition));
  EXPECT_EQ(quiver.prefab(), m.game.prefab("darts"));
  EXPECT_EQ(quiver.get_or<Count>().number, 1);
}

TEST(Shop, TakesCoinsAndThenTheBank) {
  Market m;
  m.fund(105, 20);
  talk(m.ann, {"hi", "trade"});
  m.ann.send(client::ShopBuy{vial, 4});
  EXPECT_EQ(m.ann.last_message(), "You buy 1x vial of oil for 7 gold.");
  EXPECT_EQ(m.coins(), 98);
  m.ann.send(client::ShopBuy{dart, 0, 60});
  EXPECT_EQ(m.ann.last_message(), "You do not have enough money.");
  m.ann.send(client::ShopBuy{dart, 0, 55});
  EXPECT_EQ(m.coins(), 0);
  EXPECT_EQ(m.bank(), 8);
  EXPECT_THAT(m.ann.model().told().goods.value().goods, ElementsAre(Sellable{vial, 1}, Sellable{dart, 55}));
}

TEST(Shop, PricesPast32BitsAreExact) {
  Market m;
  m.fund(0, 5'999'999'999);
  talk(m.ann, {"hi", "trade"});
  m.ann.send(client::ShopBuy{cap, 0, 3});
  EXPECT_EQ(m.ann.last_message(), "You do not have enough money.");
  m.fund(1, 6'000'000'001);
  m.ann.send(client::ShopBuy{cap, 0, 3});
  EXPECT_EQ(m.bank(), 2);
  EXPECT_EQ(m.game.world().slot(m.ann, slot_for(Gear::head)).get_or<Charges>().number, 5);
}

TEST(Shop, WhatDoesNotFitRefusesAllOrIsDropped) {
  Market m;
  m.fund(0, 1000);
  talk(m.ann, {"hi", "trade"});
  m.ann.send(client::ShopBuy{dagger, 0, 10});
  EXPECT_EQ(m.bank(), 1000);
  EXPECT_THAT(m.goods(), IsEmpty());
  m.ann.send(client::ShopBuy{anvil});
  EXPECT_EQ(m.ann.last_message(), "This object is too heavy for you to carry.");

  m.game.run({Set{m.ann, Capacity{15}}});
  m.ann.send(client::ShopBuy{.item_id = dart, .amount = 25, .ignore_capacity = true});
  m.ann.send(client::ShopBuy{.item_id = anvil, .ignore_capacity = true});
  EXPECT_THAT(m.game.list(m.ann.position()), ElementsAre("anvil", "15 dart"));
  EXPECT_THAT(m.game.list(m.ann.slot(Gear::ammunition)), ElementsAre("10 dart"));
  EXPECT_EQ(m.bank(), 1000 - 50 - 1);
}

TEST(Shop, EveryDealIsAccountedFor) {
  Lines facts;
  SceneSetup setup = market();
  setup.systems.push_back({"accountant", [&](System& system) {
                             system.on_commit([&](const Commit& commit) {
                               for (const Event& note : commit.notes) {
                                 if (const auto* it = note.get<Billed>())
                                   facts.push_back(fmt::format("billed {}+{}", it->coins, it->bank));
                                 if (const auto* it = note.get<Bought>())
                                   facts.push_back(
                                       fmt::format("{} in {} for {}", it->count, it->bags, it->price));
                                 if (const auto* it = note.get<Sold>())
                                   facts.push_back(fmt::format("sold {} for {}", it->count, it->price));
                               }
                             });
                           }});
  Market m(setup);
  m.fund(30, 200);
  talk(m.ann, {"hi", "trade"});
  m.ann.send(client::ShopBuy{.item_id = dagger, .amount = 9, .in_backpacks = true});
  EXPECT_THAT(m.goods(), ElementsAre("bag", "bag"));
  m.ann.send(client::ShopBuy{dagger, 0, 100});
  m.ann.send(client::ShopSell{dagger, 0, 9});
  EXPECT_THAT(facts, ElementsAre("billed 30+100", "9 in 2 for 130", "sold 9 for 36"));
  EXPECT_EQ(m.coins(), 36);
}

TEST(Shop, SellsWhatIsWornLastAndNothingWithContents) {
  Market m;
  const Entity worn = m.ann.wear("dagger", Gear::weapon);
  m.game.spawn("dagger", inside(m.bag));
  m.game.spawn("coin", inside(m.game.spawn("pouch", inside(m.bag))));
  m.game.spawn(entity(m.game.prefab("vial"), Liquid{Fluid::water}), inside(m.bag));
  m.game.spawn(entity(m.game.prefab("cap"), Charges{4}), inside(m.bag));
  talk(m.ann, {"hi", "trade"});
  for (const client::ShopSell sale :
       {client::ShopSell{pouch}, {vial, 4}, {cap}, {dagger, 0, 3}, {dagger, 0, 2, true}}) {
    m.ann.send(sale);
    EXPECT_EQ(m.ann.last_message(), "You do not have that many to sell.");
    EXPECT_EQ(m.coins(), 0);
  }
  m.ann.send(client::ShopSell{dagger});
  EXPECT_TRUE(m.game.world()[worn]);
  m.ann.send(client::ShopSell{dagger});
  EXPECT_FALSE(m.game.world()[worn]);
  EXPECT_THAT(m.goods(), UnorderedElementsAre("8 penny", "cap", "vial", "pouch"));
}

TEST(Shop, RefusesWrongIdsCountsAndStates) {
  Market m;
  m.fund(0, 1000);
  m.game.spawn("dart", inside(m.bag), 100);
  m.game.spawn("dart", inside(m.bag), 100);
  const auto expect_refused = [&](const classic::ClientMessage& message, const std::string& reason) {
    const std::size_t before = messages(m.ann).size();
    m.ann.send(message);
    EXPECT_EQ(messages(m.ann).size(), before + 1);
    EXPECT_EQ(m.ann.last_message(), reason);
    EXPECT_EQ(m.bank(), 1000);
    EXPECT_THAT(m.goods(), ElementsAre("100 dart", "100 dart"));
  };
  expect_refused(client::ShopBuy{dart}, "That is not for sale.");
  talk(m.ann, {"hi", "trade"});
  expect_refused(client::ShopBuy{pike}, "That is not for sale.");
  expect_refused(client::ShopBuy{pouch}, "That is not for sale.");
  expect_refused(client::ShopBuy{vial, 9}, "That is not for sale.");
  expect_refused(client::ShopBuy{dart, 0, 0}, "You can buy 1 to 100 at a time.");
  expect_refused(client::ShopBuy{dart, 0, 101}, "You can buy 1 to 100 at a time.");
  expect_refused(client::ShopSell{anvil}, "That is not wanted here.");
  expect_refused(client::ShopSell{dart, 0, 0}, "You can sell 1 to 100 at a time.");
  expect_refused(client::ShopSell{dart, 0, 101}, "You can sell 1 to 100 at a time.");
  expect_refused(client::ShopLook{pike}, "That is not on offer.");
  m.ann.send(client::ShopClose{});
  expect_refused(client::ShopSell{dart}, "That is not wanted here.");
  talk(m.ann, {"trade"});
  m.ann.log_in();
  expect_refused(client::ShopBuy{dart}, "That is not for sale.");
  talk(m.ann, {"bye"});
  const auto outcome = m.game.attempt({Request{Buy{m.ann, m.kay, {m.game.prefab("dart"), 1}}}});
  ASSERT_FALSE(outcome);
  EXPECT_EQ(outcome.error().message, "You are not talking to them.");
}

TEST(Shop, AClientWithNoWindowDealsInWords) {
  SceneSetup setup = market();
  setup.version = 760;
  Market m(setup);
  m.fund(30);
  const auto say = [&](const std::string& line) {
    m.ann.say(line);
    return m.ann.heard().back();
  };
  say("hi");
  EXPECT_THAT(say("trade"), HasSubstr("You can sell dagger for 4 gold, dart for 1 gold"));
  EXPECT_EQ(say("buy 101 darts"), "Kay: You can buy 1 to 100 at a time.");
  EXPECT_EQ(say("buy 12 Darts"), "Kay: Do you want to buy 12x dart for 24 gold?");
  EXPECT_EQ(say("no"), "Kay: As you like.");
  say("buy 12 darts");
  say("yes");
  EXPECT_EQ(say("sell dart"), "Kay: Do you want to sell 1x dart for 1 gold?");
  say("yes");
  EXPECT_EQ(m.coins(), 7);
}

TEST(Shop, UnderstandsCountsAndOtherNames) {
  Market m;
  m.game.spawn("dart", inside(m.bag), 70);
  EXPECT_EQ(reply(m.ann, {"hi", "buy dagger 3"}), "Do you want to buy 3x dagger for 30 gold?");
  EXPECT_EQ(reply(m.ann, {"sell all darts"}), "Do you want to sell 70x dart for 70 gold?");
  m.game.spawn("dart", inside(m.bag), 70);
  EXPECT_EQ(reply(m.ann, {"sell all darts"}), "Do you want to sell 100x dart for 100 gold?");
  EXPECT_EQ(reply(m.ann, {"sell all daggers"}), "You do not have that many to sell.");
  EXPECT_EQ(reply(m.ann, {"buy all daggers"}), "Tell me how many.");
  EXPECT_EQ(reply(m.ann, {"buy sword"}), "I know no such ware. Say {trade} to see what I deal in.");
  EXPECT_EQ(reply(m.ann, {"sell me a secret"}), "Can you keep one?");
  m.game.run({Set{m.kay, Shop{{{.item = m.game.prefab("dagger"), .buy = 9, .words = {"d2"}}}}}});
  EXPECT_EQ(reply(m.ann, {"buy d2 4"}), "Do you want to buy 4x dagger for 36 gold?");
}

TEST(Shop, TheWindowShowsOnlyPricesThatAClickGets) {
  Market m;
  const PrefabId item = m.game.prefab("cap");
  m.game.run({Set{m.kay, Shop{{{.item = item, .buy = 90, .charges = 9},
                               {.item = item, .buy = 20, .charges = 2},
                               {.item = item, .buy = 10, .sell = 3}}}}});
  talk(m.ann, {"hi", "trade"});
  const auto offers = m.ann.model().told().shop.value().offers;
  ASSERT_EQ(offers.size(), 2);
  EXPECT_TRUE(offers[0].buy_price == 90 && offers[1].buy_price == 0 && offers[1].sell_price == 3);
}

TEST(Travel, TakesTheFareUnlessBarred) {
  Market m;
  EXPECT_EQ(reply(m.ann, {"hi", "travel"}), "Where to? {Far End} or {Palace}?");
  EXPECT_EQ(reply(m.ann, {"palace"}), "You must be level 9 to go there.");
  m.game.run({Set{m.ann, Level{9, 6400}}});
  EXPECT_EQ(reply(m.ann, {"palace"}), "You need premium to go there.");
  EXPECT_THAT(talk(m.ann, {"far end", "yes"}), ElementsAre("You do not have enough money."));

  m.fund(31);
  talk(m.ann, {"far end"});
  m.game.run({Set{m.ann, InFight{m.game.now() + 1min, true}}});
  EXPECT_EQ(reply(m.ann, {"yes"}), "You cannot travel so soon after attacking a player.");
  m.game.run({Unset<InFight>{m.ann}});
  EXPECT_THAT(talk(m.ann, {"far end", "yes"}), ElementsAre("Off we go."));
  EXPECT_EQ(m.ann.position(), (Position{111, 101, 7}));
  EXPECT_EQ(m.coins(), 1);
}

TEST(Bank, KeepsAndReturnsMoney) {
  Market m;
  m.fund(1250);
  EXPECT_EQ(reply(m.ann, {"hi", "deposit 1 000"}), "Do you want to deposit 1,000 gold?");
  EXPECT_EQ(reply(m.ann, {"deposit 1,200"}), "Do you want to deposit 1,200 gold?");
  EXPECT_EQ(reply(m.ann, {"yes", "balance"}), "Your balance is 1,200 gold.");
  EXPECT_EQ(reply(m.ann, {"withdraw", "70", "yes"}), "Here you are.");
  EXPECT_EQ(m.coins(), 120);
  talk(m.ann, {"change", "yes"});
  EXPECT_THAT(m.goods(), UnorderedElementsAre("shilling", "20 penny"));

  for (const char* amount : {"0", "-5", "1.5", "1,5", "1 5", "5k", "99999999999999999999"})
    EXPECT_THAT(reply(m.ann, {fmt::format("withdraw {}", amount)}), HasSubstr("I cannot count that."));
  EXPECT_EQ(reply(m.ann, {"withdraw 1131"}), "Your balance is too low for that.");
  EXPECT_EQ(reply(m.ann, {"deposit 121"}), "You do not carry that much.");
  EXPECT_EQ(reply(m.ann, {"deposit", "balance"}), "Your balance is 1,130 gold.");
  EXPECT_EQ(reply(m.ann, {"deposit all", "yes", "deposit all"}), "You have nothing to deposit.");
  m.game.run({Set{m.ann, Capacity{8}}});
  EXPECT_EQ(reply(m.ann, {"withdraw all", "yes"}), "This object is too heavy for you to carry.");
  EXPECT_EQ(m.bank(), 1250);
}

TEST(Bank, TransfersToAPlayer) {
  Market m;
  const Player bob = m.game.player('b');
  m.fund(0, 100);
  EXPECT_EQ(reply(m.ann, {"hi", "transfer 10 to BOB", "yes"}), "I have sent 10 gold to Bob.");
  EXPECT_EQ(bob.last_message(), "Ann has sent 10 gold to your account.");
  EXPECT_EQ(reply(m.ann, {"transfer", "20", "bob", "yes"}), "I have sent 20 gold to Bob.");
  EXPECT_EQ(reply(m.ann, {"transfer 1 to Ann", "yes"}), "That is your own account.");
  EXPECT_EQ(reply(m.ann, {"transfer 1 to All Change", "yes"}), "I know nobody called All Change.");
  EXPECT_EQ(reply(m.ann, {"transfer 71 to Bob"}), "Your balance is too low for that.");
  EXPECT_EQ(balance_of(bob.view()), 30);
  m.game.run({Set{bob, BankBalance{BankBalance::most}}});
  EXPECT_EQ(reply(m.ann, {"transfer 1 to Bob", "yes"}), "No account can hold that much.");
  EXPECT_EQ(m.bank(), 70);
}

TEST(Bank, TransfersToThoseWhoAreOfflineOrHaveNeverPlayed) {
  const TempFolder folder;
  SceneSetup setup = market();
  setup.store = folder / "world.db";
  {
    Faults faults;
    const std::vector layers{parse_assignment("server.store=" + setup.store, "test").value()};
    const std::vector<Addition> accounts{
        {"all", "hash", {{.name = "Ann"}, {.name = "Bob"}, {.name = "Cid", .start = Position{105, 101, 7}}}}};
    ASSERT_TRUE(open_account_store(combine_settings({}, layers, faults)).value()->add(accounts));
    Market m(setup);
    m.game.run({Set{m.game.player('b'), BankBalance{5}}});
    m.fund(0, 100);
  }
  {
    setup.later = 1h;
    Scene game(setup);
    game.spawn("keeper", game.at('K').position);
    game.wait(1min);
    game.wait(1min);
    const Player ann = game.player('a');
    ASSERT_FALSE(game.world().find(Character{2}));
    EXPECT_EQ(reply(ann, {"hi", "transfer 10 to bob", "yes"}), "I have sent 10 gold to Bob.");
    EXPECT_EQ(reply(ann, {"transfer 20 to cid", "yes"}), "I have sent 20 gold to Cid.");
    EXPECT_EQ(reply(ann, {"transfer 20 to Dan", "yes"}), "I know nobody called Dan.");
  }
  setup.later = 2h;
  Scene game(setup);
  EXPECT_EQ(balance_of(game.player('a').view()), 70);
  EXPECT_EQ(balance_of(game.player('b').view()), 15);
  EXPECT_EQ(balance_of(game.player('c').view()), 20);
}

TEST(Services, TeachesASpellOnce) {
  Market m;
  m.fund(110);
  EXPECT_EQ(reply(m.ann, {"hi", "spells"}), "I can teach you {flare}.");
  EXPECT_EQ(reply(m.ann, {"flare"}), "Your level is too low.");
  EXPECT_EQ(reply(m.ann, {"flare storm"}), "That is not for your vocation.");
  m.game.run({Set{m.ann, Level{10, 9300}}});
  EXPECT_EQ(reply(m.ann, {"flare", "yes"}), "Its words are \"lux\". Use them well.");
  EXPECT_EQ(reply(m.ann, {"flare"}), "You know that spell already.");
  EXPECT_THAT(m.ann.view().get_or<LearnedSpells>().all, ElementsAre(m.game.prefab("flare")));
  EXPECT_EQ(m.coins(), 60);
}

TEST(Services, AVocationAndThenItsPromotion) {
  Market m;
  m.fund(0, 20'001);
  m.game.run({Set{m.ann, Level{7, 2600}}});
  EXPECT_EQ(reply(m.ann, {"hi", "knight"}), "You must be level 8 to choose a vocation.");
  EXPECT_EQ(reply(m.ann, {"promotion"}), "You have no vocation to be promoted in.");
  m.game.run({Set{m.ann, Level{8, 4200}}});
  EXPECT_EQ(reply(m.ann, {"Knight", "yes"}), "Then rise, Ann the knight.");
  EXPECT_EQ(m.ann.view().get_or<Vocation>().name, "knight");
  EXPECT_EQ(reply(m.ann, {"druid"}), "You have a vocation already.");

  EXPECT_EQ(reply(m.ann, {"promotion"}), "You must be level 20 to be promoted.");
  m.game.run({Set{m.ann, Level{20, 98'800}}});
  EXPECT_EQ(reply(m.ann, {"promotion"}), "You need premium to be promoted.");
  m.game.run({Set{m.ann, Premium{}}});
  EXPECT_EQ(reply(m.ann, {"promotion", "yes", "promotion"}), "You are promoted already.");
  EXPECT_TRUE(is_promoted(m.ann.view()));
  EXPECT_EQ(m.bank(), 1);
}

TEST(Services, FiveBlessingsAndATwistOfFate) {
  Market m;
  m.fund(0, 12'001);
  EXPECT_EQ(reply(m.ann, {"hi", "ash"}), "Do you want the blessing of ash for 2,000 gold?");
  EXPECT_EQ(reply(m.ann, {"yes", "ash"}), "You have that blessing already.");
  for (const char* name : {"elm", "oak", "yew", "fir"}) talk(m.ann, {name, "yes"});
  EXPECT_EQ(reply(m.ann, {"box"}), "You have all the blessings that one can bear.");
  EXPECT_EQ(reply(m.ann, {"blessing"}), "I can give you the blessing of {thorn}.");
  talk(m.ann, {"thorn", "yes"});
  EXPECT_EQ(m.ann.view().get_or<Blessings>().names.size(), 5);
  EXPECT_TRUE(m.ann.view().get_or<Blessings>().twist_of_fate);
  EXPECT_EQ(m.bank(), 1);
}

TEST(Services, HealsThoseWhoNeedIt) {
  Market m;
  EXPECT_EQ(reply(m.ann, {"hi", "heal"}), "You are well enough.");
  m.game.run({Set{m.ann, Health{20, 150}}, Request{Afflict{m.ann, {.total = 10}}}});
  ASSERT_TRUE(is_under(m.ann.view(), ConditionKind::poison));
  EXPECT_EQ(reply(m.ann, {"heal me"}), "There, that is better.");
  EXPECT_EQ(m.ann.view().get_or<Health>().now, 100);
  EXPECT_FALSE(is_under(m.ann.view(), ConditionKind::poison));

  m.game.run({Set{m.kay, Healer{{.price = 9}}}});
  m.fund(10);
  EXPECT_EQ(reply(m.ann, {"heal"}), "Do you want to be healed for 9 gold?");
  talk(m.ann, {"yes"});
  EXPECT_EQ(m.ann.view().get_or<Health>().now, 150);
  EXPECT_EQ(m.coins(), 1);
}

TEST(NpcChecks, FindMoneyFromNothingAndWaresThatCannotBeCarried) {
  const TempFolder folder;
  folder.write("pack.yaml", "name: faulty");
  folder.write("prefabs/npcs.yaml", R"(rope: {item: 101, portable: true}
crown: {item: 102, portable: true, coin: 100}
wall: {item: 103}
purse: {item: 104, portable: true, container: 4, contains: [crown, rope]}
fence: {conversation: {}, shop: [{item: rope, sell: 6}]}
keeper:
  conversation: {}
  shop:
    - {item: rope, buy: 5}
    - {item: rope, buy: 6}
    - {item: crown, buy: 99}
    - {item: crown, sell: 101}
    - {item: wall, buy: 1}
    - {item: purse, buy: 50}
)");
  Lines faults;
  const Pack pack = load_pack(folder.path());
  for (const Fault& fault : pack.faults.all()) {
    if (fault.file.ends_with("npcs.yaml")) faults.push_back(fmt::format("{} {}", fault.line, fault.message));
  }
  EXPECT_THAT(faults,
              ElementsAre(HasSubstr(R"(9 "keeper": it sells rope for 5 and "fence" buys it for 6)"),
                          HasSubstr(R"(11 "keeper": it sells crown for 99, a coin worth 100)"),
                          HasSubstr(R"(12 "keeper": it pays 101 for crown, a coin worth 100)"),
                          HasSubstr(R"(13 "keeper": it offers "wall", which nobody can carry.)"),
                          HasSubstr(R"(14 "keeper": it sells purse for 50 with contents that fetch 107)")));
}

TEST(NpcChecks, NameTheFileAndLine) {
  const TempFolder folder;
  folder.write("pack.yaml", "name: faulty");
  folder.write("maps/map.yaml", "origin: [1, 1]\nlegend: {K: [grass, keeper]}\nfloors: {7: [K]}");
  folder.write("prefabs/npcs.yaml", R"(grass: {layer: 0, ground: 150, item: 100}
rope: {item: 101, portable: true}
keeper:
  creature: npc
  conversation:
    keywords:
      - {words: job, asks: secret}
      - {topic: secrte}
  shop:
    - {item: rope, buy: 5}
    - {item: rope, sell: 6}
    - {item: rope}
    - {item: keeper, buy: 1}
    - {item: rope, fluid: oil, buy: 9}
  ferry: [{name: Isle, to: [9, 9, 7]}]
  teacher: [rope]
  mentor: [knigt]
heir: {extends: keeper}
mute: {creature: npc, bank: true}
)");
  Lines faults;
  const Pack pack = load_pack(folder.path());
  for (const Fault& fault : pack.faults.all()) {
    if (fault.file.ends_with("npcs.yaml") || fault.message.find("heir") != std::string::npos)
      faults.push_back(fmt::format("{} {} {}", fault.is_error ? "E" : "W", fault.line, fault.message));
  }
  EXPECT_THAT(faults,
              ElementsAre(R"(W 7 "keeper": no keyword has the topic "secret". Did you mean "secrte"?)",
                          R"(W 8 "keeper": no keyword asks the topic "secrte". Did you mean "secret"?)",
                          HasSubstr(R"(W 10 "keeper": it sells rope for 5 and buys it back for 6)"),
                          HasSubstr(R"(E 12 "keeper": its offer of "rope" has no price.)"),
                          HasSubstr(R"(E 13 "keeper": it offers "keeper", which is no item.)"),
                          HasSubstr(R"(E 14 "keeper": it offers "rope" with a fluid)"),
                          HasSubstr(R"(W 15 "keeper": its route "Isle" leads to 9,9,7)"),
                          HasSubstr(R"(E 16 "keeper": it teaches "rope", which is no spell.)"),
                          AllOf(HasSubstr("E 17"), HasSubstr(R"(Did you mean "vocation knight"?)")),
                          HasSubstr(R"(W 19 "mute": nobody can ask for its bank)")));
}

}  // namespace
}  // namespace tessera::test
