// The messages about channels, trade, friends, looks, quests, dialogs and the market, both ways.
#include "protocol/classic/client_messages.hpp"
#include "tests/unit/protocol/support.hpp"
#include "tools/bot/model.hpp"

namespace tessera::classic::test::society {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

constexpr Position spot{0x0102, 0x0304, 7};
constexpr std::uint32_t somebody = 0x10000001;
constexpr MarketKey key{0x11223344, 5};

tl::expected<ClientMessage, DecodeError> request_in(ByteView payload, const Version& row = latest()) {
  auto message = decode_client_message(payload, row);
  EXPECT_THAT(payload, IsEmpty());
  return message;
}

void expect_request(const ClientMessage& message, const std::string& digits, const Version& row = latest()) {
  SCOPED_TRACE(digits);
  const Bytes bytes = hex(digits);
  EXPECT_EQ(encoded(row, message), bytes);
  EXPECT_TRUE(request_in(bytes, row) == message);
  for (std::size_t size = 1; size < bytes.size(); ++size)
    EXPECT_FALSE(request_in(ByteView{bytes}.first(size), row) == message);
}

ServerMessage message_in(ByteView bytes, const Version& row) {
  static const auto types = item_types();
  ServerDecoder decoder{bytes, row, types};
  const auto message = decoder.next({});
  EXPECT_TRUE(message && decoder.done()) << row.number;
  return message.value_or(ServerMessage{});
}

void expect_decodes(const ServerMessage& message, const Bytes& bytes, const Version& row) {
  static const auto types = item_types();
  EXPECT_TRUE(message_in(bytes, row) == message);
  for (std::size_t size = 0; size < bytes.size(); ++size)
    EXPECT_FALSE(ServerDecoder(ByteView{bytes}.first(size), row, types).next({}) == message);
}

void expect_message(const auto& message, const std::string& digits, const Version& row = latest()) {
  SCOPED_TRACE(digits);
  EXPECT_EQ(encoded(row, message), hex(digits));
  expect_decodes(message, hex(digits), row);
}

// What a client makes of it.
template <class Message>
Message received(const Message& message) {
  const Bytes bytes = encoded(latest(), message);
  EXPECT_LE(bytes.size(), server::society_bytes_max);
  return std::get<Message>(message_in(bytes, latest()));
}

TEST(SocietyRequests, HaveTheseBytes) {
  using namespace client;
  expect_request(ResizeView{18, 14}, "33 12 0E");
  expect_request(TradeOffer{{spot, 0x0506, 2}, somebody}, "7D 0201040307 0605 02 01000010");
  expect_request(TradeLook{true, 3}, "7E 01 03");
  expect_request(TradeAccept{}, "7F");
  expect_request(TradeReject{}, "80");
  expect_request(WriteHouseList{0, 7, "Al"}, "8A 00 07000000 0200416C");
  expect_request(ListChannels{}, "97");
  expect_request(OpenChannel{3}, "98 0300");
  expect_request(CloseChannel{3}, "99 0300");
  expect_request(OpenPrivate{"Al"}, "9A 0200416C");
  expect_request(PartyInvite{somebody}, "A3 01000010");
  expect_request(PartyJoin{somebody}, "A4 01000010");
  expect_request(PartyRevoke{somebody}, "A5 01000010");
  expect_request(PartyPassLead{somebody}, "A6 01000010");
  expect_request(PartyLeave{}, "A7");
  expect_request(PartyShare{true}, "A8 01");
  expect_request(CreateOwnChannel{}, "AA");
  expect_request(InviteToChannel{"Al"}, "AB 0200416C");
  expect_request(ExcludeFromChannel{"Al"}, "AC 0200416C");
  expect_request(AskOutfits{}, "D2");
  expect_request(SetOutfit{{128, 1, 2, 3, 4, 3, 0, 368}}, "D3 8000 01020304 03 7001");
  expect_request(SetOutfit{}, "D3 0000 00000000 00 0000");
  expect_request(Mount{true}, "D4 01");
  expect_request(AddVip{"Al"}, "DC 0200416C");
  expect_request(RemoveVip{9}, "DD 09000000");
  expect_request(EditVip{9, "ação", 4, true}, "DE 09000000 040061E7E36F 04000000 01");
  expect_request(ReportBug{ReportBug::Category::map, "x", spot}, "E6 00 010078 0201040307");
  expect_request(ReportBug{ReportBug::Category::typo, "x"}, "E6 01 010078");
  expect_request(Thank{}, "E7");
  expect_request(ReportCrash{"a", "b", "c", "d"}, "E8 010061 010062 010063 010064");
  expect_request(AskQuestLog{}, "F0");
  expect_request(AskQuestLine{2}, "F1 0200");
  using enum ReportViolation::Kind;
  expect_request(ReportViolation{name, 2, "a", "b", "c"}, "F2 00 02 010061 010062 010063");
  expect_request(ReportViolation{statement, 2, "a", "b", "c", 9}, "F2 01 02 010061 010062 010063 09000000");
  expect_request(ReportViolation{bot, 2, "a", "b"}, "F2 02 02 010061 010062");
  expect_request(MarketLeave{}, "F4");
  expect_request(MarketBrowse{market_own_offers}, "F5 FEFF");
  expect_request(MarketCreate{MarketSide::sell, 0x0506, 7, 1000, true}, "F6 01 0605 0700 E8030000 01");
  expect_request(MarketCancel{key}, "F7 44332211 0500");
  expect_request(MarketAccept{key, 7}, "F8 44332211 0500 0700");
  expect_request(AnswerModal{7, 1, 2}, "F9 07000000 01 02");
}

TEST(SocietyRequests, DifferInOlderVersions) {
  expect_request(client::PartyShare{true}, "A8 01 00", version(860));
  expect_request(client::SetOutfit{{128, 1, 2, 3, 4, 3}}, "D3 8000 01020304 03", version(860));
  expect_request(client::SetOutfit{{128, 1, 2, 3, 4}}, "D3 80 01020304", version(760));
}

TEST(SocietyRequests, OtclientsShorterReportsAreUnderstood) {
  using namespace client;
  for (const std::size_t length : {0U, 1U, 2U, 3U, 4U, 255U, 256U, 258U, 512U, 1000U}) {
    const std::string text(length, 'x');
    Bytes bytes{0xE6};
    Writer{bytes}.text(text);
    EXPECT_TRUE(request_in(bytes) == ClientMessage{ReportBug{.text = text}}) << length;
  }
  EXPECT_TRUE(request_in(hex("F2 01 02 010061 010062 010063")) ==
              ClientMessage(ReportViolation{ReportViolation::Kind::statement, 2, "a", "b", "c"}));
}

TEST(SocietyRequests, ThoseOfTheStoreAndThanksEndTheirPacket) {
  for (const std::uint8_t opcode : hex("EF FA FB FC FD FE")) {
    const ClientMessage request = client::StoreRequest{client::StoreRequest::Kind{opcode}};
    EXPECT_TRUE(request_in(Bytes{opcode, 0x65, 0x14}) == request);
    EXPECT_EQ(encoded(latest(), request), Bytes{opcode});
  }
  EXPECT_TRUE(request_in(hex("E7 14000000")) == ClientMessage{client::Thank{}});
}

TEST(SocietyRequests, AKindThatDoesNotExistIsAnError) {
  for (const char* digits : {"F6 02 0605 0700 E8030000 01", "F2 03 02 010061 010062", "E6 04 010078"})
    EXPECT_TRUE(request_in(hex(digits)) == tl::unexpected(DecodeError::bad_value)) << digits;
}

TEST(SocietyMessages, OfChannelsHaveTheseBytes) {
  using namespace server;
  expect_message(ChannelList{{{3, "a"}, {0xFFFF, "b"}}}, "AB 02 0300 010061 FFFF 010062");
  expect_message(OpenChannel{3, "a", {"b", "c"}, {"d"}}, "AC 0300 010061 0200 010062 010063 0100 010064");
  expect_message(OpenChannel{3, "a"}, "AC 0300 010061", version(860));
  expect_message(OpenOwnChannel{100, "a", "b"}, "B2 6400 010061 0100 010062 0000");
  expect_message(OpenOwnChannel{100, "a"}, "B2 6400 010061");
  expect_message(OpenPrivate{"a"}, "AD 010061");
  expect_message(CloseChannel{3}, "B3 0300");
  expect_message(ChannelEvent{3, "a", ChannelEvent::Kind::excluded}, "F3 0300 010061 03");
  expect_message(Text{.mode = TextMode::guild, .text = "a", .channel = 2}, "B4 21 0200 010061");
  expect_message(Text{.mode = TextMode::party_management, .text = "a", .channel = 1}, "B4 22 0100 010061");
  expect_message(Text{.mode = TextMode::party, .text = "a", .channel = 1}, "B4 23 0100 010061");
  expect_message(Text{TextMode::market, "a"}, "B4 2A 010061");
  EXPECT_EQ(encoded(version(860), Text{.mode = TextMode::guild, .text = "a", .channel = 2}),
            hex("B4 18 010061"));
}

TEST(SocietyMessages, OfWindowsHaveTheseBytes) {
  using namespace server;
  expect_message(LoginWait{"a", 5s}, "16 010061 05");
  expect_message(InfoBox{"a"}, "15 010061");
  expect_message(StoreError{4, "a"}, "E0 04 010061");
  expect_message(CreatureShield{somebody, 4}, "91 01000010 04");
  expect_message(TradeOffer{false, "a", {sword, coins}}, "7D 010061 02 6800FF 6900FF07");
  expect_message(TradeOffer{true, "a", {sword}}, "7E 010061 01 6800FF");
  expect_message(CloseTrade{}, "7F");
  expect_message(HouseListWindow{0, 7, "a"}, "97 00 07000000 010061");
  expect_message(OutfitWindow{{128, 1, 2, 3, 4, 3, 0, 368}, {{128, "a", 3}}, {{368, "b"}}},
                 "C8 8000 01020304 03 7001 01 8000 010061 03 01 7001 010062");
  expect_message(OutfitWindow{{128}, {{128, "a", 3}}}, "C8 8000 00000000 00 01 8000 010061 03", version(860));
  expect_message(OutfitWindow{{128}, {{128}, {129}}}, "C8 80 00000000 80 81", version(760));
  expect_message(Vip{9, "a", "b", 4, true, false}, "D2 09000000 010061 010062 04000000 01 00");
  expect_message(Vip{.id = 9, .name = "a", .online = true}, "D2 09000000 010061 01", version(860));
  expect_message(VipState{9, true}, "D3 09000000 01");
  expect_message(VipState{9, false}, "D3 09000000 00");
  expect_message(VipState{9, true}, "D3 09000000", version(860));
  expect_message(VipState{9, false}, "D4 09000000", version(860));
  expect_message(QuestLog{{{2, "a", true}}}, "F0 0100 0200 010061 01");
  expect_message(QuestLine{2, {{"a", "b"}}}, "F1 0200 01 010061 010062");
  const ModalDialog dialog{7, "a", "b", {{1, "c"}}, {{2, "d"}}, 1, 9, true};
  expect_message(dialog, "FA 07000000 010061 010062 01 01006301 01 01006402 09 01 01");
  expect_message(dialog, "FA 07000000 010061 010062 01 01006301 01 01006402 01 09 01", version(970));
}

TEST(SocietyMessages, OfTheMarketHaveTheseBytes) {
  using namespace server;
  expect_message(MarketEnter{1000, 0, 2, {{0x0506, 7}}}, "F6 E803000000000000 02 0100 0605 0700");
  expect_message(MarketEnter{1000, 4, 2}, "F6 E8030000 04 02 0000", version(940));
  expect_message(MarketLeave{}, "F7");
  expect_message(MarketBrowse{0x0506, {{key, 0x0506, 7, 1000, "a"}}},
                 "F9 0605 01000000 44332211 0500 0700 E8030000 010061 00000000");
  expect_message(MarketBrowse{market_own_offers, {}, {{key, 0x0506, 7, 1000}}},
                 "F9 FEFF 00000000 01000000 44332211 0500 0605 0700 E8030000");
  expect_message(MarketBrowse{market_own_history, {{key, 0x0506, 7, 1000, "", MarketOffer::State::accepted}}},
                 "F9 FFFF 01000000 44332211 0500 0605 0700 E8030000 03 00000000");
  MarketDetail detail{.item_id = 0x0506, .sold = {{1, 2, 3, 4}}};
  detail.lines[MarketDetail::armour] = "a";
  detail.lines[MarketDetail::weight] = "b";
  expect_message(detail, "F8 0605 010061" + std::string(std::size_t{13} * 4, '0') +
                             "010062 00 01 01000000 02000000 03000000 04000000");
}

TEST(SocietyMessages, EveryVersionCanReadWhatItIsSent) {
  using namespace server;
  for (const Version& row : versions()) {
    Dice dice{row.number};
    const std::string a = dice.text(), b = dice.text();
    const Bytes bytes = encoded(
        row, LoginWait{a}, InfoBox{a}, StoreError{4, a}, ChannelList{{{1, a}}}, OpenChannel{1, a, {b}, {a}},
        OpenOwnChannel{2, a, "Al"}, OpenOwnChannel{3, b}, OpenPrivate{a}, ChannelEvent{1, a}, CloseChannel{1},
        TradeOffer{false, a, {gems}}, CloseTrade{}, TradeOffer{true, b, {fire}}, HouseListWindow{0, 1, a},
        OutfitWindow{{1}, {{1, a}}, {{2, b}}}, Vip{9, a, b}, VipState{9, true}, QuestLog{{{1, a}}},
        QuestLine{1, {{a, b}}}, ModalDialog{1, a, b, {{1, a}}}, MarketLeave{}, MarketEnter{5},
        MarketBrowse{100, {{key}}}, MarketDetail{100}, Text{TextMode::party, a}, Text{TextMode::market, b});
    bot::Model model{row, item_types()};
    model.apply(bytes);
    SCOPED_TRACE(row.number);
    ASSERT_THAT(model.faults(), IsEmpty());
    const bot::Society& kept = model.society();
    EXPECT_THAT(kept.channels, SizeIs(2));
    EXPECT_EQ(kept.own_channel.value().name, b);
    EXPECT_FALSE(kept.own_trade);
    EXPECT_THAT(kept.counter_trade.value().items, ElementsAre(fire));
    EXPECT_TRUE(kept.vips.at(9).online);
    EXPECT_EQ(kept.quest_log.has_value(), row.number >= 790);
    EXPECT_EQ(kept.market.has_value(), row.number >= 940);
    EXPECT_EQ(kept.dialogs.size(), row.number >= 960 ? 1 : 0);
    EXPECT_EQ(kept.store_errors.size(), row.number >= 1080 ? 1 : 0);
    EXPECT_EQ(model.told().texts.back().text, b);
  }
}

TEST(SocietyMessages, ListsAreCutToWhatTheirCountsHold) {
  using namespace server;
  const OutfitWindow window = received(OutfitWindow{
      {1}, std::vector(300, OfferedOutfit{1, "Citizen"}), std::vector(300, OfferedMount{2, "Horse"})});
  EXPECT_THAT(window.outfits, SizeIs(255));
  EXPECT_THAT(window.mounts, SizeIs(255));
  EXPECT_THAT(received(ChannelList{std::vector<ListedChannel>(300)}).channels, SizeIs(255));
  EXPECT_THAT(received(TradeOffer{false, "a", std::vector(300, gems)}).items, SizeIs(255));
  EXPECT_THAT(received(QuestLine{1, std::vector<ListedMission>(300)}).missions, SizeIs(255));
  EXPECT_THAT(received(ModalDialog{.choices = std::vector<ModalOption>(300)}).choices, SizeIs(255));
  EXPECT_THAT(received(MarketDetail{.sold = std::vector<MarketStatistics>(300)}).sold, SizeIs(255));
  EXPECT_EQ(received(MarketEnter{-1, 0, 300, {{100, 70'000}}}), (MarketEnter{0, 0, 255, {{100, 65'535}}}));
  EXPECT_EQ(received(LoginWait{"", 300s}).retry, 255s);
  EXPECT_EQ(received(Vip{.icon = 11}).icon, 10);
}

TEST(SocietyMessages, NoneOutgrowsAFrameWhateverItIsGiven) {
  using namespace server;
  for (const std::size_t length : {0U, 30U, 70'000U}) {
    SCOPED_TRACE(length);
    const std::string text(length, 'x');
    const std::size_t many = length > 30 ? 300 : 70'000;
    EXPECT_FALSE(received(ChannelList{std::vector(many, ListedChannel{1, text})}).channels.empty());
    EXPECT_FALSE(
        received(OpenChannel{1, text, std::vector(many, text), std::vector(many, text)}).invited.empty());
    EXPECT_FALSE(received(QuestLog{std::vector(many, ListedQuest{1, text})}).quests.empty());
    EXPECT_FALSE(received(QuestLine{1, std::vector(many, ListedMission{text, text})}).missions.empty());
    EXPECT_FALSE(received(MarketEnter{.stock = std::vector<MarketStock>(many)}).stock.empty());
    const std::vector offers(many, MarketOffer{.maker = text});
    for (const std::uint16_t what : {std::uint16_t{100}, market_own_offers, market_own_history})
      EXPECT_FALSE(received(MarketBrowse{what, offers, offers}).sell.empty());
    const std::vector options(many, ModalOption{1, text});
    EXPECT_FALSE(received(ModalDialog{1, text, text, options, options}).choices.empty());
    EXPECT_FALSE(received(OutfitWindow{{1},
                                       std::vector(many, OfferedOutfit{1, text}),
                                       std::vector(many, OfferedMount{1, text})})
                     .mounts.empty());
    MarketDetail detail{.bought = std::vector<MarketStatistics>(many),
                        .sold = std::vector<MarketStatistics>(many)};
    detail.lines.fill(text);
    EXPECT_THAT(received(detail).sold, SizeIs(255));
    EXPECT_THAT(received(HouseListWindow{0, 1, text}).text, SizeIs(std::min(length, house_list_length_max)));
    EXPECT_THAT(received(InfoBox{text}).text, SizeIs(std::min(length, page_length_max)));
  }
}

TEST(SocietyMessages, ATextIsCutBetweenCharacters) {
  std::string note;
  for (std::size_t count = 0; count < server::note_length_max; ++count) note += "ç";
  EXPECT_EQ(received(server::Vip{.note = note + "ão"}).note, note);
}

}  // namespace
}  // namespace tessera::classic::test::society
