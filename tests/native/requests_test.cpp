// What each of a native client's requests does.
#include "systems/combat/targeting.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/dialogs/dialogs.hpp"
#include "systems/houses/dealings.hpp"
#include "systems/houses/lists.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/item.hpp"
#include "systems/items/money.hpp"
#include "systems/magic/spells.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/quests/quests.hpp"
#include "systems/reports/reports.hpp"
#include "systems/social/channels.hpp"
#include "tests/native/table.hpp"

namespace tessera::test::native_requests {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr const char* impossible = "Sorry, not possible.";

constexpr const char* village_prefabs = R"(
market: {item: 1707, market_stall: true}
bundle: {extends: handy, item: 708}
armchair: {item: 709, movable: true, wrappable: bundle}
his: {costume: {look: 128, name: Citizen}}
noble: {costume: {look: 132, name: Noble, addons: 1}}
mule: {steed: {look: 368, name: Mule, speed: 20, locked: false}}
mend: {spell: {words: mend, groups: healing, cooldown: 6s, icon: 9}, magic: {health: 10}}
seek: {name: Seek, spell: {words: seek, mana: 7, soul: 1, takes_parameter: true, needs_learning: true},
       requirements: {level: 9}}
roar: {spell: {words: roar}, requirements: {level: 5, vocations: [knight]}}
wordless: {spell: {mana: 1}}
errand: {quest_entry: {name: Errand, quest: 7, missions: [{name: Rats, quest: 8, from: 0, to: 5, text: $value of 5.}]}}
keeper:
  extends: creature
  creature: npc
  outfit: 128
  name: Kay
  conversation: {greeting: Hello.}
  shop: {offers: [{item: dagger, buy: 10, sell: 4}, {item: vial, fluid: oil, buy: 7}]}
)";

class NativeRequests : public ::testing::Test {
 protected:
  static SceneSetup village() {
    return {.floors = {{7, {"Lab..#.........z", ".cd..#e.........", "hH.............."}}},
            .legend = {{'L', "strongbox"},
                       {'H', "[grass, {layer: 9, protection_zone: true, house_zone: 1}]"},
                       {'h', "{layer: 9, house_entry: {house: 1, name: Nook}}"}},
            .settings = {"pvp.calm_after_login=0s", "pvp.needs_vocation=false"},
            .prefabs = village_prefabs,
            .files = {{"systems/echo.lua",
                       "on('extended_opcode', function(sent)\n"
                       "  sent.actor:send_extended_opcode(sent.opcode + 1, sent.data .. '!')\n"
                       "end)\n"}}};
  }

  const v1::Window& only_window() const {
    EXPECT_EQ(nat.model().windows().size(), 1U);
    return nat.latest(Told::kWindow).window();
  }
  void act_on_party(Native& player, v1::PartyAction::Kind kind, Entity other = {}) {
    auto request = player.ask();
    request->mutable_party()->set_kind(kind);
    request->mutable_party()->set_player(native::id_of(other));
  }
  void enter_market(Native& player) {
    game.run({Set{player, Premium{}}, Set{player, BankBalance{1000}}});
    player.use(top_of(game.at('L')));
    player.use(by_id(game.world().slot(player, locker_slot).children().front()));
  }

  Table game{village()};
  Native& nat = game.native('a');
  Native& ned = game.native('c');
  Entity bag = nat.wear("bag", Gear::back);
};

TEST_F(NativeRequests, WalkingTurningAndStopping) {
  *nat.ask()->mutable_walk_to()->mutable_to() = on_wire(game.at('e'));
  game.wait(20s);
  EXPECT_EQ(nat.position(), game.at('e').position);
  nat.ask()->mutable_turn()->set_facing(v1::DIRECTION_WEST);
  EXPECT_EQ(ned.sees(nat)->facing(), v1::DIRECTION_WEST);
  nat.walk(Direction::west);
  EXPECT_EQ(nat.last_notice(), "There is not enough room.");
  EXPECT_EQ(nat.model().count(Told::kWalkCancelled), 1U);

  v1::Request walk;
  walk.mutable_walk()->mutable_steps()->Resize(3, v1::DIRECTION_EAST);
  nat.send(walk);
  nat.ask()->mutable_stop();
  game.wait(5s);
  EXPECT_EQ(nat.position(), (game.at('e').position + Position{1, 0, 0}));
  walk.mutable_walk()->mutable_steps()->Resize(256, v1::DIRECTION_EAST);
  nat.send(walk);
  EXPECT_EQ(nat.last_notice(), "A walk has at most 255 steps.");
}

TEST_F(NativeRequests, PursuitModesAndSpells) {
  const Entity rat = game.spawn("rat", game.at('b').position);
  nat.ask()->mutable_fight_modes()->set_stance(v1::FightModes::DEFENSIVE);
  EXPECT_EQ(nat.latest(Told::kFightModes).fight_modes().stance(), v1::FightModes::DEFENSIVE);
  {
    auto request = nat.ask();
    request->mutable_pursue()->set_creature(native::id_of(rat));
    request->mutable_pursue()->set_only_follows(true);
  }
  EXPECT_TRUE(nat.latest(Told::kPursuit).pursuit().only_follows());
  nat.ask()->mutable_pursue()->set_creature(ned.id());
  game.wait(3s);
  EXPECT_EQ(nat.latest(Told::kPursuit).pursuit().creature(), ned.id());
  EXPECT_EQ(ned.sees(nat)->skull(), v1::Creature::WHITE);
  EXPECT_TRUE(nat.latest(Told::kConditions).conditions().is_barred());
  nat.ask()->mutable_stop()->set_ends_pursuit(true);
  EXPECT_FALSE(nat.view().has<Quarry>());

  game.run(Set{nat, Health{100, 150}});
  nat.say("mend");
  EXPECT_EQ(ned.latest(Told::kTally).tally().kind(), v1::Tally::HEALED);
  EXPECT_EQ(ned.latest(Told::kTally).tally().creature(), nat.id());
  EXPECT_EQ(nat.latest(Told::kCooldown).cooldown().group(), v1::Cooldown::HEALING);
  EXPECT_EQ(nat.model().count(Told::kCooldown), 2U);
}

TEST_F(NativeRequests, TheSpellsOfOnesVocationAndThoseLearned) {
  const auto listed = [&] {
    nat.ask()->mutable_show_spells();
    Lines lines;
    for (const v1::Spells::Spell& spell : nat.latest(Told::kSpells).spells().spells()) {
      lines.push_back(fmt::format("{}: {}{} {}/{}/{} icon {} group {}{}", spell.name(), spell.words(),
                                  spell.takes_parameter() ? "..." : "", spell.level(), spell.mana(),
                                  spell.soul(), spell.icon(), static_cast<int>(spell.groups(0)),
                                  spell.is_unlearned() ? " unlearned" : ""));
    }
    return lines;
  };
  const std::string mend = "mend: mend 0/0/0 icon 9 group 1", seek = "Seek: seek... 9/7/1 icon 0 group 2";
  EXPECT_THAT(listed(), ElementsAre(mend, seek + " unlearned"));
  game.run(Set{nat, LearnedSpells{{game.prefab("seek"), game.prefab("roar")}}});
  EXPECT_THAT(listed(), ElementsAre(mend, "roar: roar 5/0/0 icon 0 group 2", seek));
}

TEST_F(NativeRequests, MovingEquippingAndUsingItems) {
  const Position there = game.at('b');
  const Entity cap = game.spawn("cap", there), coins = game.spawn("coin", there, 10);
  nat.use(by_id(bag));
  nat.move(coins, inside(bag), 4);
  EXPECT_THAT(game.list(inside(bag)), ElementsAre("4 coin"));
  EXPECT_EQ(only_window().items(0).count(), 4U);
  EXPECT_EQ(nat.latest(Told::kStats).stats().load(), 840);
  nat.move(coins, inside(bag));
  EXPECT_THAT(game.list(inside(bag)), ElementsAre("10 coin"));

  nat.move(cap, in_slot(nat, 1));
  EXPECT_EQ(nat.model().worn(v1::SLOT_HEAD)->id(), native::id_of(cap));
  nat.ask()->mutable_equip()->mutable_item()->set_carried_look(905);
  EXPECT_EQ(game.world()[cap].place(), inside(bag));
  *nat.ask()->mutable_look()->mutable_thing() = by_id(cap);
  EXPECT_THAT(nat.last_notice(), HasSubstr("You see a cap"));

  game.spawn("flask", inside(bag));
  const Entity pond = game.spawn("pond", game.at('d').position);
  v1::Target hotkey;
  hotkey.set_carried_look(320);
  nat.use(hotkey, by_id(pond));
  EXPECT_EQ(only_window().items(0).fluid(), v1::FLUID_WATER);

  game.spawn("chair", there);
  *nat.ask()->mutable_rotate()->mutable_item() = top_of(there);
  EXPECT_THAT(game.list(there), ElementsAre("turned chair"));
  nat.move(ned, game.at('h').position);
  game.wait(3s);
  EXPECT_EQ(ned.position(), game.at('h').position);
}

TEST_F(NativeRequests, WindowsPagesAndText) {
  const Entity trunk = game.spawn("trunk", game.at('b').position), pouch = game.spawn("pouch", inside(trunk));
  for (int more = 0; more < 40; ++more) game.spawn("dagger", inside(trunk));
  nat.use(by_id(trunk));
  const std::uint32_t number = only_window().number();
  EXPECT_EQ(only_window().size(), 41U);
  EXPECT_EQ(only_window().items_size(), 36);
  nat.use(by_id(pouch));
  EXPECT_EQ(nat.last_notice(), impossible);
  {
    auto request = nat.ask();
    request->mutable_turn_page()->set_number(number);
    request->mutable_turn_page()->set_first(40);
  }
  EXPECT_EQ(only_window().first(), 36U);
  {
    auto request = nat.ask();
    *request->mutable_use()->mutable_item() = by_id(pouch);
    request->mutable_use()->set_window(number);
  }
  EXPECT_EQ(only_window().title(), "pouch");
  EXPECT_TRUE(only_window().has_parent());
  nat.ask()->mutable_show_parent()->set_number(number);
  EXPECT_EQ(only_window().container().id(), native::id_of(trunk));
  nat.ask()->mutable_close_window()->set_number(number);
  EXPECT_THAT(nat.model().windows(), IsEmpty());

  const Entity slate = game.spawn("slate", game.at('b').position);
  *nat.ask()->mutable_browse()->mutable_tile() = on_wire(game.at('b'));
  EXPECT_EQ(only_window().items(1).id(), native::id_of(trunk));
  nat.use(by_id(slate));
  EXPECT_EQ(nat.latest(Told::kTextWindow).text_window().length_max(), 10U);
  {
    auto request = nat.ask();
    request->mutable_write_text()->set_item(native::id_of(slate));
    request->mutable_write_text()->set_text("日本語");
  }
  ned.use(by_id(slate));
  EXPECT_EQ(ned.latest(Told::kTextWindow).text_window().text(), "日本語");
  EXPECT_EQ(ned.latest(Told::kTextWindow).text_window().writer(), "Nat");
}

TEST_F(NativeRequests, AHousesListAndFurniture) {
  game.run(
      {Request{SetHouseOwner{{}, 1, nat}}, Move{nat, game.at('H').position}, Request{EditHouseList{nat, 1}}});
  v1::HouseList list = nat.latest(Told::kHouseList).house_list();
  list.set_text("Ned");
  *nat.ask()->mutable_write_house_list() = list;
  game.run(Request{EditHouseList{nat, 1}});
  EXPECT_EQ(nat.latest(Told::kHouseList).house_list().text(), "Ned");
  const Entity chair = game.spawn("armchair", nat.position());
  *nat.ask()->mutable_wrap()->mutable_item() = by_id(chair);
  EXPECT_THAT(game.list(nat.position()), ElementsAre("bundle"));
}

TEST_F(NativeRequests, OutfitsQuestsDialogsReportsAndExtensions) {
  nat.ask()->mutable_show_outfits();
  EXPECT_EQ(nat.latest(Told::kOutfits).outfits().outfits_size(), 2);
  v1::Outfit outfit;
  outfit.set_look(132);
  outfit.set_head(20);
  outfit.set_mount(nat.latest(Told::kOutfits).outfits().mounts(0).look());
  *nat.ask()->mutable_choose_outfit() = outfit;
  nat.ask()->mutable_ride()->set_is_on(true);
  EXPECT_EQ(ned.sees(nat)->outfit().SerializeAsString(), outfit.SerializeAsString());

  game.run({SetQuestValue{nat, 7}, SetQuestValue{nat, 8, 2}});
  nat.ask()->mutable_show_quests();
  ASSERT_EQ(nat.latest(Told::kQuests).quests().quests_size(), 1);
  nat.ask()->mutable_show_missions()->set_quest(nat.latest(Told::kQuests).quests().quests(0).number());
  EXPECT_EQ(nat.latest(Told::kMissions).missions().missions(0).text(), "2 of 5.");

  game.run(Request{ShowDialog{nat, "Well?", "", {"Yes", "No"}}});
  v1::Request answer;
  answer.mutable_answer_dialog()->set_number(nat.latest(Told::kDialog).dialog().number());
  answer.mutable_answer_dialog()->set_button(nat.latest(Told::kDialog).dialog().escape_button());
  nat.send(answer);
  EXPECT_FALSE(nat.model().read("no longer open"));
  nat.send(answer);
  EXPECT_EQ(nat.last_notice(), "That question is no longer open.");

  nat.ask()->mutable_report()->set_text("A hole in the wall.");
  ASSERT_EQ(game.world().all<FiledReport>().size(), 1U);
  EXPECT_EQ(game.world()[game.world().all<FiledReport>()[0]].get_or<FiledReport>().text,
            "A hole in the wall.");

  nat.ask()->mutable_extension()->set_data("ping");
  EXPECT_EQ(nat.latest(Told::kExtension).extension().opcode(), 1U);
  EXPECT_EQ(nat.latest(Told::kExtension).extension().data(), "ping!");
}

TEST_F(NativeRequests, ChannelsAndMessages) {
  game.run(Set{nat, Premium{}});
  nat.say("hi 🙂", v1::VOICE_WHISPER);
  EXPECT_EQ(ned.latest(Told::kSpeech).speech().text(), "hi 🙂");
  EXPECT_EQ(ned.latest(Told::kSpeech).speech().creature(), nat.id());
  nat.ask()->mutable_list_channels();
  EXPECT_TRUE(nat.latest(Told::kChannels).channels().may_found());
  nat.ask()->mutable_found_channel();
  const v1::Channel own = nat.latest(Told::kChannelOpened).channel_opened();
  EXPECT_TRUE(own.is_own());
  v1::Request invite, line;
  invite.mutable_invite_to_channel()->set_name("Ned");
  nat.send(invite);
  ned.ask()->mutable_open_channel()->set_number(own.number());
  line.mutable_say()->set_text("between us");
  line.mutable_say()->set_voice(v1::VOICE_CHANNEL);
  line.mutable_say()->set_channel(own.number());
  nat.send(line);
  EXPECT_EQ(ned.latest(Told::kSpeech).speech().channel(), own.number());
  invite.mutable_invite_to_channel()->set_takes_back(true);
  nat.send(invite);
  EXPECT_THAT(ned.model().channels(), IsEmpty());
  nat.ask()->mutable_close_channel()->set_number(own.number());
  EXPECT_THAT(nat.model().channels(), IsEmpty());

  nat.ask()->mutable_open_private_tab()->set_name("ned");
  line.mutable_say()->set_voice(v1::VOICE_MESSAGE);
  line.mutable_say()->set_receiver(nat.latest(Told::kPrivateTab).private_tab().name());
  EXPECT_EQ(line.say().receiver(), "Ned");
  nat.send(line);
  EXPECT_EQ(ned.latest(Told::kSpeech).speech().voice(), v1::VOICE_MESSAGE);
}

TEST_F(NativeRequests, FriendsAndParties) {
  nat.ask()->mutable_add_friend()->set_name("Ned");
  v1::Friend entry = nat.model().friends().at(ned.character.id);
  EXPECT_TRUE(entry.is_online());
  entry.set_description("owes me");
  *nat.ask()->mutable_edit_friend() = entry;
  EXPECT_EQ(nat.model().friends().at(entry.number()).description(), "owes me");

  act_on_party(nat, v1::PartyAction::INVITE, ned);
  EXPECT_EQ(ned.sees(nat)->party(), v1::Creature::INVITES);
  act_on_party(nat, v1::PartyAction::REVOKE, ned);
  EXPECT_EQ(nat.sees(ned)->party(), v1::Creature::NO_PARTY);
  act_on_party(nat, v1::PartyAction::INVITE, ned);
  game.run(Move{ned, game.at('z').position});
  act_on_party(ned, v1::PartyAction::JOIN, nat);
  EXPECT_EQ(nat.latest(Told::kParty).party().members(1).name(), "Ned");
  act_on_party(nat, v1::PartyAction::SHARE_EXPERIENCE);
  EXPECT_TRUE(ned.latest(Told::kParty).party().shares_experience());
  EXPECT_NE(nat.sees(nat)->sharing(), v1::Creature::NOT_SHARING);
  act_on_party(nat, v1::PartyAction::STOP_SHARING);
  EXPECT_FALSE(ned.latest(Told::kParty).party().shares_experience());
  act_on_party(nat, v1::PartyAction::PASS_LEAD, ned);
  EXPECT_EQ(nat.latest(Told::kParty).party().leader(), ned.id());
  act_on_party(nat, v1::PartyAction::LEAVE);
  EXPECT_THAT(nat.latest(Told::kParty).party().members(), IsEmpty());

  ned.ask()->mutable_log_out();
  EXPECT_FALSE(nat.model().friends().at(entry.number()).is_online());
  nat.ask()->mutable_remove_friend()->set_number(entry.number());
  EXPECT_THAT(nat.model().friends(), IsEmpty());
}

TEST_F(NativeRequests, AnOfferIsShownOnlyToOneWhoHasAnswered) {
  const Entity dagger = game.spawn("dagger", inside(bag));
  const auto offer = [](Native& trader, Entity item, Entity partner) {
    auto request = trader.ask();
    *request->mutable_offer_trade()->mutable_item() = by_id(item);
    request->mutable_offer_trade()->set_partner(native::id_of(partner));
  };
  offer(nat, bag, ned);
  EXPECT_EQ(nat.latest(Told::kTrade).trade().own().items_size(), 2);
  EXPECT_THAT(ned.latest(Told::kTrade).trade().theirs().items(), IsEmpty());
  *ned.ask()->mutable_look()->mutable_thing() = by_id(dagger);
  EXPECT_EQ(ned.last_notice(), impossible);
  offer(ned, ned.wear("cap", Gear::head), nat);
  *ned.ask()->mutable_look()->mutable_thing() = by_id(dagger);
  EXPECT_THAT(ned.last_notice(), HasSubstr("You see a dagger"));
  nat.ask()->mutable_accept_trade();
  EXPECT_TRUE(ned.latest(Told::kTrade).trade().theirs().has_accepted());
  ned.ask()->mutable_reject_trade();
  EXPECT_EQ(nat.latest(Told::kTrade).trade().partner(), 0U);
}

TEST_F(NativeRequests, Shopping) {
  const Entity kay = game.spawn("keeper", game.at('b').position);
  game.run(GiveMoney{nat, 50});
  EXPECT_TRUE(nat.sees(kay)->trades());
  nat.say("hi");
  nat.say("trade", v1::VOICE_NPC);
  const v1::Shop shop = nat.latest(Told::kShop).shop();
  ASSERT_EQ(shop.offers_size(), 2);
  EXPECT_EQ(shop.offers(1).sample().fluid(), v1::FLUID_OIL);
  EXPECT_FALSE(shop.offers(1).has_sell_price());
  nat.ask()->mutable_look_at_offer()->set_offer(1);
  EXPECT_THAT(nat.last_notice(), HasSubstr("vial of oil"));

  v1::Request buy, sell;
  buy.mutable_buy()->set_count(2);
  buy.mutable_buy()->set_price(9);
  nat.send(buy);
  EXPECT_EQ(nat.last_notice(), "That is not its price.");
  buy.mutable_buy()->set_price(10);
  nat.send(buy);
  EXPECT_EQ(nat.latest(Told::kPurse).purse().money(), 30);
  EXPECT_THAT(nat.latest(Told::kPurse).purse().goods(), ElementsAre(2, 0));
  sell.mutable_sell()->set_count(1);
  sell.mutable_sell()->set_price(4);
  nat.send(sell);
  EXPECT_EQ(nat.latest(Told::kPurse).purse().money(), 34);

  nat.ask()->mutable_close_shop();
  EXPECT_EQ(nat.latest(Told::kShop).shop().keeper(), 0U);
  nat.send(buy);
  EXPECT_EQ(nat.last_notice(), "That is not for sale.");
  nat.ask()->mutable_end_talk();
  nat.say("trade", v1::VOICE_NPC);
  EXPECT_EQ(nat.latest(Told::kShop).shop().keeper(), 0U);
}

TEST_F(NativeRequests, TheMarket) {
  enter_market(nat);
  enter_market(ned);
  game.spawn("dart", inside(game.world().slot(nat, depot_slot)), 10);
  const auto& wares = nat.latest(Told::kWares).wares().wares();
  const auto darts = std::ranges::find(wares, "dart", &v1::Wares::Ware::name);
  ASSERT_NE(darts, wares.end());
  EXPECT_EQ(std::ranges::find(wares, "bag", &v1::Wares::Ware::name)->category(), "Containers");
  {
    auto request = nat.ask();
    v1::CreateOffer* offer = request->mutable_create_offer();
    offer->set_side(v1::MARKET_SIDE_SELL);
    offer->set_ware(darts->number());
    offer->set_amount(6);
    offer->set_price(30);
  }
  EXPECT_EQ(nat.latest(Told::kMarket).market().stock(0).count(), 4);
  EXPECT_EQ(nat.model().count(Told::kWares), 1U);
  nat.ask()->mutable_browse_market()->set_list(v1::BrowseMarket::OWN_OFFERS);
  const std::int64_t number = nat.latest(Told::kMarketOffers).market_offers().offers(0).number();

  v1::Request accept;
  accept.mutable_accept_offer()->set_number(number);
  accept.mutable_accept_offer()->set_amount(2);
  ned.send(accept);
  EXPECT_EQ(ned.last_notice(), "That offer is gone.");  // it has not been shown it
  ned.ask()->mutable_browse_market()->set_ware(darts->number());
  ned.send(accept);
  EXPECT_EQ(ned.latest(Told::kMarket).market().money(), 940);
  EXPECT_EQ(ned.latest(Told::kMarketOffers).market_offers().offers(0).amount(), 4U);
  EXPECT_EQ(ned.latest(Told::kWareDetails).ware_details().sold().highest(), 30);
  EXPECT_EQ(ned.latest(Told::kWareDetails).ware_details().description(), "a dart.\nIt weighs 0.70 oz.");

  nat.ask()->mutable_cancel_offer()->set_number(number);
  EXPECT_EQ(nat.latest(Told::kMarketOfferEnded).market_offer_ended().number(), number);
  nat.ask()->mutable_browse_market()->set_list(v1::BrowseMarket::HISTORY);
  EXPECT_EQ(nat.latest(Told::kMarketHistory).market_history().records(0).fate(),
            v1::MarketHistory::CANCELLED);
  nat.ask()->mutable_leave_market();
  EXPECT_TRUE(nat.model().has(Told::kMarketLeft));
}

}  // namespace
}  // namespace tessera::test::native_requests
