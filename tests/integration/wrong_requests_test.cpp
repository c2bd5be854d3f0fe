// Each request of a 10.98 client with wrong ids, positions, counts and states, through the real decoder.
#include <fmt/format.h>

#include "server/engine/timers.hpp"
#include "server/world/verify.hpp"
#include "systems/combat/damage.hpp"
#include "systems/dialogs/dialogs.hpp"
#include "systems/houses/dealings.hpp"
#include "systems/items/depot.hpp"
#include "systems/net/screens.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/things/appearance.hpp"
#include "tests/integration/scene.hpp"
#include "tests/support/request_table.hpp"

namespace tessera::test::wrongly {
namespace {

namespace ask = classic::client;
using classic::ClientMessage;
using classic::SpeechMode;
using Way = classic::Direction;
using WirePosition = classic::Position;
using Requests = std::vector<ClientMessage>;

constexpr std::uint16_t slate = 914, chair = 346, dagger = 902, dart = 906, cap = 905, bag = 117,
                        unknown_item = 60'000;
constexpr std::uint32_t nobody = 0x1FFFFFFF;
constexpr auto buying = classic::MarketSide::buy, selling = classic::MarketSide::sell;

constexpr const char* square_prefabs = R"(
market: {item: 1707, market_stall: true}
home: {layer: 9, protection_zone: true}
bundle: {extends: handy, item: 708}
armchair: {item: 709, movable: true, blocks_walking: true, wrappable: bundle, rotatable: chair}
keeper:
  extends: creature
  creature: npc
  name: Kay
  outfit: 128
  conversation: {greeting: Hello.}
  shop: {offers: [{item: dagger, buy: 10}, {item: cap, buy: 1000000}, {item: dart, sell: 1}, {item: pike, sell: 1}]}
common: {costume: {look: 128, name: Common}}
noble: {costume: {look: 129, name: Noble, locked: true}}
pony: {steed: {look: 200, name: Pony}}
errand: {quest_entry: {name: Errand, quest: 50, missions: [{name: Run, quest: 50, text: Run.}]}}
)";

SceneSetup square() {
  const std::string home = "[grass, {prefab: home, house_zone: 1}";
  return {.floors = {{7, {"LWC.N...###", ".ab.....#c#", "hTx.....###"}}},
          .legend = {{'L', "strongbox"},
                     {'W', "slate"},
                     {'C', "chair"},
                     {'N', "keeper"},
                     {'h', home + "]"},
                     {'c', home + "]"},
                     {'T', home + ", armchair]"},
                     {'x', "{layer: 9, house_entry: {house: 1, name: Nook}}"}},
          .prefabs = square_prefabs};
}

// Ann has her bag open in window 0. Cid owns the house, and is walled in.
class WrongRequests : public ::testing::Test {
 protected:
  WrongRequests() {
    game.run({Request{SetHouseOwner{{}, 1, cid}}, Set{ann, BankBalance{1000}}, Set{bob, BankBalance{1000}}});
    game.run(Move{cid, game.at('c').position});
    game.run({Set{ann, Premium{}}, Set{bob, Premium{}}});
    const Entity pack = ann.wear("bag", Gear::back);
    darts = game.spawn("dart", inside(pack), 5);
    knife = game.spawn("dagger", inside(pack));
    bobs_cap = bob.wear("cap", Gear::head);
    ann.use(pack);
  }

  // The world, and what its players have put off. A search for a name is rationed even if it fails.
  std::string state() const {
    std::string all = dump(game.world());
    for (const char* ration : {" friend_searches{", " name_searches{"}) {
      for (std::size_t at = 0; (at = all.find(ration, at)) != std::string::npos;)
        all.erase(at, all.find('}', at) + 1 - at);
    }
    for (const Player& player : {ann, bob, cid}) {
      for (const Timers::Timer* timer : game.timers().of(player.view()))
        all += timer->event.type()->name + '\n';
    }
    return all;
  }

  // Each changes nothing. With `is_told`, the player learns that it was refused.
  void expect_no_change(const Player& player, const Requests& requests, bool is_told) {
    const auto answers = [&] {
      const bot::Told& told = player.told();
      return told.texts.size() + told.cancelled_steps + told.cancelled_targets.size() +
             player.society().store_errors.size();
    };
    for (const ClientMessage& request : requests) {
      const classic::Bytes bytes = bytes_of(request);
      SCOPED_TRACE(
          fmt::format("{}: {:02X}", player.view().get_or<Name>().text,
                      fmt::join(std::span(bytes).first(std::min<std::size_t>(bytes.size(), 20)), " ")));
      classic::ByteView payload{bytes};
      const auto decoded = decode_client_message(payload, classic::versions().back());
      ASSERT_TRUE(decoded);
      const std::string before = state();
      const std::size_t answered = answers();
      player.send(*decoded);
      EXPECT_EQ(state(), before);
      if (is_told) {
        EXPECT_GT(answers(), answered) << "it was not told";
      }
      sent.insert(bytes.front());
    }
  }
  void refused(const Player& player, const Requests& requests) { expect_no_change(player, requests, true); }
  void dropped(const Player& player, const Requests& requests) { expect_no_change(player, requests, false); }

  WirePosition tile(char mark) const { return net::to_wire(game.at(mark).position); }
  ask::Pick on(char mark) const { return ann.pick(game.at(mark).item()); }

  // Each names nothing that Ann can see.
  std::vector<ask::Pick> stray_picks() const {
    std::vector<ask::Pick> picks{{tile('C'), unknown_item, 1},
                                 {tile('C'), slate, 1},
                                 {tile('C'), 0, 0},
                                 {tile('x'), chair, 255},
                                 {ask::in_slot(1), dagger},
                                 {ask::in_slot(depot_slot), bag},
                                 {ask::in_slot(11), dagger},
                                 {ask::in_window(0, 7), dagger, 7},
                                 {ask::in_window(0, 0), dart},
                                 {ask::in_window(0, 255), dagger},
                                 {ask::in_window(9, 0), dagger},
                                 {ask::by_hotkey, cap}};
    picks.reserve(picks.size() + stray_tiles.size());
    for (const WirePosition nowhere : stray_tiles) picks.push_back({nowhere, chair, 1});
    return picks;
  }

  // Whatever Ann has open, these name nothing.
  void send_strays() {
    for (const ask::Pick& stray : stray_picks()) {
      refused(ann, {ask::Use{stray.position, stray.item_id, stray.stack_position},
                    ask::UseWith{stray, on('C')}, ask::UseOnCreature{stray, bob.wire_id()},
                    ask::Move{stray, tile('a')}, ask::Rotate{stray}, ask::Wrap{stray},
                    ask::UseWith{ann.pick(knife), stray}, ask::TradeOffer{stray, bob.wire_id()}});
    }
    for (const WirePosition nowhere : stray_tiles)
      refused(ann, {ask::Look{nowhere}, ask::BrowseField{nowhere}, ask::Move{ann.pick(darts), nowhere}});
    for (const WirePosition nowhere : stray_tiles) dropped(ann, {ask::ResendTile{nowhere}});
    for (const std::uint32_t id : {nobody, UINT32_MAX, 1U}) {
      refused(ann, {ask::LookAtCreature{id}, ask::UseOnCreature{ann.pick(knife), id},
                    ask::TradeOffer{ann.pick(knife), id}, ask::Attack{id}, ask::Follow{id},
                    ask::PartyInvite{id}, ask::PartyJoin{id}, ask::PartyRevoke{id}, ask::PartyPassLead{id}});
      dropped(ann, {ask::JoinAggression{id}, ask::RemoveVip{id + 100}, ask::EditVip{id + 100, "note"}});
    }
    for (const std::uint8_t window : classic::Bytes{9, 16, 255})
      dropped(ann, {ask::CloseContainer{window}, ask::UpContainer{window}, ask::ResendContainer{window},
                    ask::SeekInContainer{window, 8}});
    for (const std::string& name :
         {std::string(), std::string("Nobody Known"), std::string(5000, 'x'), std::string("%s{}\n\0'", 7)}) {
      refused(ann, {ask::InviteToChannel{name}, ask::ExcludeFromChannel{name}, ask::AddVip{name},
                    ask::Say{SpeechMode::private_message, name, 0, "hello"}});
      dropped(ann, {ask::OpenPrivate{name}});
    }
    for (const std::uint16_t channel : std::vector<std::uint16_t>{0, 2, 8, 999, 0xFFFE}) {
      refused(ann, {ask::OpenChannel{channel}, ask::Say{SpeechMode::channel, "", channel, "hello"}});
      dropped(ann, {ask::CloseChannel{channel}});
    }
    for (const classic::Outfit& outfit : std::vector<classic::Outfit>{{0},
                                                                      {129},
                                                                      {60'000},
                                                                      {128, 133},
                                                                      {.look = 128, .feet = 255},
                                                                      {.look = 128, .addons = 1},
                                                                      {.look = 128, .addons = 255},
                                                                      {.look = 128, .mount = 200},
                                                                      {.look = 128, .mount = 9}})
      refused(ann, {ask::SetOutfit{outfit}});
    for (const std::uint16_t item : std::vector<std::uint16_t>{0, chair, unknown_item})
      refused(ann, {ask::Equip{item}, ask::ShopLook{item}, ask::ShopBuy{item}, ask::ShopSell{item},
                    ask::MarketBrowse{item}, ask::MarketCreate{buying, item, 1, 1}});
    for (const classic::MarketKey key : {classic::MarketKey{}, {UINT32_MAX, 0xFFFF}})
      refused(ann, {ask::MarketCancel{key}, ask::MarketAccept{key, 1}});
    refused(ann, {ask::Move{ann.pick(darts), tile('a'), 0},
                  ask::Move{ann.pick(darts), ask::in_slot(1), 5},
                  ask::Move{ann.pick(darts), ask::in_slot(depot_slot), 5},
                  ask::Move{ann.pick(darts), ask::in_window(9, 0), 5},
                  ask::Move{{ask::in_slot(3), bag}, ask::in_window(0, 7)},
                  ask::Move{on('L'), tile('a')},
                  ask::Rotate{on('W')},
                  ask::Wrap{on('C')},
                  ask::WriteText{999, "x"},
                  ask::WriteHouseList{0, 999, "*"},
                  ask::TradeLook{false, 200},
                  ask::TradeLook{true, 0},
                  ask::TradeOffer{ann.pick(knife), ann.wire_id()},
                  ask::PartyInvite{ann.wire_id()},
                  ask::Attack{ann.wire_id()},
                  ask::Mount{true},
                  ask::Say{.mode = SpeechMode::broadcast, .text = "hello"},
                  ask::ReportBug{},
                  ask::ReportCrash{},
                  ask::ReportViolation{}});
    // In Cid's house.
    refused(ann, {ask::Wrap{on('T')}, ask::Rotate{on('T')}, ask::Move{on('T'), tile('x')},
                  ask::Move{ann.pick(darts), tile('h'), 5}, ask::BrowseField{tile('T')}});
    dropped(ann, {ask::Say{.text = std::string(256, 'x')}, ask::Say{}, ask::AskQuestLine{0},
                  ask::AskQuestLine{1}, ask::AskQuestLine{60'000}, ask::AnswerModal{999, 1, 1},
                  ask::AskItemDetails{255, unknown_item, 255}, ask::ResizeView{0, 255},
                  ask::ExtendedOpcode{255, std::string(5000, '\xFF')}, ask::EnterWorld{}, ask::Pong{},
                  ask::Thank{}, ask::AutoWalk{}});
    for (const std::uint8_t opcode : classic::Bytes{0xEF, 0xFA, 0xFB, 0xFC, 0xFD, 0xFE})
      refused(ann, {ask::StoreRequest{ask::StoreRequest::Kind{opcode}}});
  }

  void open_market(const Player& player) {
    player.use(game.at('L').item().handle());
    player.use(game.world().slot(player, locker_slot).children().front());
    ASSERT_TRUE(player.society().market);
  }

  const std::vector<WirePosition> stray_tiles{
      {0, 0, 0}, {102, 100, 8}, {102, 100, 255}, {5000, 5000, 7}, {0xFFFE, 0xFFFF, 15}};
  Scene game{square()};
  Player ann = game.player('a'), bob = game.player('b'), cid = game.player('x');
  Entity darts, knife, bobs_cap;
  Opcodes sent;
};

TEST_F(WrongRequests, WithNothingOpenChangeNothing) {
  send_strays();
  refused(ann, {ask::ShopBuy{dagger}, ask::ShopSell{dart}, ask::PartyJoin{bob.wire_id()},
                ask::PartyRevoke{bob.wire_id()}, ask::PartyPassLead{bob.wire_id()}, ask::PartyShare{true},
                ask::InviteToChannel{"Bob"}, ask::ExcludeFromChannel{"Bob"}, ask::OpenChannel{1},
                ask::Say{SpeechMode::channel, "", 3, "hello"}, ask::WriteText{0, "x"},
                ask::WriteHouseList{0, 0, "*"}, ask::MarketBrowse{dart},
                ask::MarketBrowse{classic::market_own_offers}, ask::MarketCreate{buying, dart, 1, 1},
                ask::TradeOffer{ann.pick(knife), cid.wire_id()}, ask::TradeOffer{on('C'), bob.wire_id()},
                ask::AddVip{"Ann"}});
  dropped(ann, {ask::TradeAccept{}, ask::TradeReject{}, ask::PartyLeave{}, ask::MarketLeave{},
                ask::ShopClose{}, ask::CloseNpcChannel{}, ask::Stop{}, ask::Cancel{}, ask::Mount{false},
                ask::UpContainer{0}, ask::AnswerModal{}, ask::AnswerModal{1, 1, 1}});
}

TEST_F(WrongRequests, WithEverythingOpenChangeNothing) {
  open_market(ann);
  ann.send(ask::MarketCreate{buying, cap, 2, 10});
  ann.send(ask::MarketBrowse{cap});
  const classic::MarketKey offer = ann.society().market_lists.back().buy.at(0).key;
  ann.say("hi");
  ann.say("trade", SpeechMode::npc);
  ann.use(game.at('W'));
  for (const ClientMessage& request :
       Requests{ask::CreateOwnChannel{}, ask::PartyInvite{bob.wire_id()}, ask::AddVip{"Bob"},
                ask::TradeOffer{ann.pick(knife), bob.wire_id()}})
    ann.send(request);
  bob.send(ask::PartyJoin{ann.wire_id()});
  cid.say("!guests");
  game.run(Request{ShowDialog{.target = ann, .buttons = {"Yes", "No"}, .choices = {"one"}}});
  ASSERT_TRUE(ann.told().shop && ann.society().own_trade && ann.society().own_channel);
  const std::uint32_t text = ann.told().text_windows.at(0).window,
                      list = cid.society().house_lists.at(0).window,
                      dialog = ann.society().dialogs.at(0).dialog;
  const std::uint16_t channel = ann.society().own_channel->channel;

  send_strays();
  refused(ann, {ask::ShopBuy{dagger, 0, 0},
                ask::ShopBuy{dagger, 0, 101},
                ask::ShopBuy{cap},
                ask::ShopBuy{dart},
                ask::ShopSell{dart, 0, 0},
                ask::ShopSell{dart, 0, 6},
                ask::ShopSell{dart, 0, 255},
                ask::ShopSell{dagger},
                ask::WriteText{text + 1, "x"},
                ask::WriteText{text, "far too long for it"},
                ask::WriteHouseList{0, list, "Ann"},
                ask::TradeOffer{ann.pick(darts), bob.wire_id()},
                ask::PartyInvite{bob.wire_id()},
                ask::PartyJoin{bob.wire_id()},
                ask::PartyRevoke{bob.wire_id()},
                ask::PartyPassLead{cid.wire_id()},
                ask::PartyPassLead{ann.wire_id()},
                ask::InviteToChannel{"Ann"},
                ask::ExcludeFromChannel{"Bob"},
                ask::AddVip{"bob"},
                ask::MarketAccept{offer, 1},
                ask::MarketCreate{buying, dart, 0, 1},
                ask::MarketCreate{buying, dart, 1, 0},
                ask::MarketCreate{buying, dart, 64'001, 1},
                ask::MarketCreate{buying, dart, 1, UINT32_MAX},
                ask::MarketCreate{buying, dart, 32'768, 131'072},
                ask::MarketCreate{buying, dart, 1, 5000},
                ask::MarketCreate{selling, dart, 1, 1}});
  dropped(ann, {ask::TradeAccept{}, ask::CreateOwnChannel{}, ask::AnswerModal{dialog, 0, 1},
                ask::AnswerModal{dialog, 3, 1}, ask::AnswerModal{dialog, 1, 2},
                ask::AnswerModal{dialog + 1, 1, 1}});

  // What is open for Ann gives Bob no right.
  refused(bob, {ask::ShopBuy{dagger}, ask::WriteText{text, "x"}, ask::WriteHouseList{0, list, "Bob"},
                ask::OpenChannel{channel}, ask::Say{SpeechMode::channel, "", channel, "hello"},
                ask::PartyInvite{cid.wire_id()}, ask::PartyPassLead{bob.wire_id()}, ask::PartyShare{true},
                ask::MarketAccept{offer, 1}, ask::TradeOffer{bob.pick(bobs_cap), cid.wire_id()}});
  dropped(bob, {ask::AnswerModal{dialog, 1, 1}, ask::CloseChannel{channel}, ask::TradeAccept{}});
  refused(cid, {ask::WriteHouseList{0, list + 1, "Ann"}, ask::PartyJoin{ann.wire_id()}});
  dropped(cid, {ask::TradeReject{}, ask::PartyLeave{}});

  game.run(Move{bob, game.at('a').position + Position{-1, 0, 0}});
  open_market(bob);
  game.spawn("cap", inside(game.world().slot(bob, depot_slot)));
  refused(bob, {ask::MarketCancel{offer}, ask::MarketAccept{offer, 0}, ask::MarketAccept{offer, 2},
                ask::MarketAccept{offer, 3}, ask::MarketAccept{offer, 0xFFFF},
                ask::MarketAccept{{offer.ends + 1, offer.counter}, 1},
                ask::MarketAccept{{offer.ends, static_cast<std::uint16_t>(offer.counter + 1)}, 1}});
}

TEST_F(WrongRequests, OfOneWhoIsWalledInOrFightingChangeNothing) {
  for (std::uint8_t way = 0; way < 8; ++way)
    refused(cid, {ask::Step{Way{way}}, ask::AutoWalk{std::vector(255, Way{way})}});
  refused(cid, {ask::Attack{ann.wire_id()}});
  game.run(Request{Damage{.target = ann, .amount = 1, .actor = game.spawn("rat", game.at('x').position)}});
  refused(ann, {ask::Logout{}});
}

// Each is what would have been right for Ann while she lived.
TEST_F(WrongRequests, OfTheDeadChangeNothingWhateverTheyAre) {
  const ask::Pick seat = on('C');
  const std::uint32_t id = bob.wire_id();
  Requests all{ask::Use{seat.position, chair, seat.stack_position},
               ask::Move{seat, tile('x')},
               ask::Rotate{seat},
               ask::Say{.text = "hello"},
               ask::Attack{id},
               ask::Follow{id},
               ask::PartyInvite{id},
               ask::AddVip{"Bob"},
               ask::ReportBug{.text = "dead"},
               ask::SetOutfit{{128, 5}},
               ask::OpenChannel{3},
               ask::FightModes{3},
               ask::TradeOffer{on('W'), id}};
  // And every other, with fields of zero. The two that end the connection come last.
  all.reserve(all.size() + request_table.size());
  for (auto opcode = request_table.rbegin(); opcode != request_table.rend(); ++opcode) {
    classic::Bytes bytes(32);
    bytes.front() = static_cast<std::uint8_t>(*opcode);
    if (*opcode == 0x96) bytes.at(1) = 1;
    classic::ByteView payload{bytes};
    all.push_back(decode_client_message(payload, classic::versions().back()).value());
  }
  game.run(Request{Damage{ann, 10'000}});
  ASSERT_TRUE(ann.told().death);
  dropped(ann, all);
  EXPECT_EQ(sent, request_table);
}

}  // namespace
}  // namespace tessera::test::wrongly
