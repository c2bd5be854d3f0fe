// The layouts of a client's messages, both ways.
#include "protocol/classic/client_messages.hpp"

#include <algorithm>
#include <array>

#include "protocol/classic/reader.hpp"

namespace tessera::classic {
namespace {

using namespace client;

// Each in the order of Direction.
using DirectionBytes = std::array<std::uint8_t, 8>;
constexpr DirectionBytes step_opcodes{0x65, 0x66, 0x67, 0x68, 0x6A, 0x6B, 0x6C, 0x6D};
constexpr DirectionBytes turn_opcodes{0x6F, 0x70, 0x71, 0x72, 0x70, 0x70, 0x72, 0x72};
constexpr DirectionBytes path_bytes{3, 1, 7, 5, 2, 8, 6, 4};

std::uint8_t byte_of(const DirectionBytes& bytes, Direction direction) {
  return bytes.at(static_cast<std::size_t>(direction));
}

std::optional<Direction> direction_of(const DirectionBytes& bytes, std::uint8_t byte) {
  const auto found = std::ranges::find(bytes, byte);
  if (found == bytes.end()) return std::nullopt;
  return static_cast<Direction>(found - bytes.begin());
}

constexpr std::uint8_t opcode_of(const EnterWorld&) { return 0x0F; }
constexpr std::uint8_t opcode_of(const Logout&) { return 0x14; }
constexpr std::uint8_t opcode_of(const Ping&) { return 0x1D; }
constexpr std::uint8_t opcode_of(const Pong&) { return 0x1E; }
constexpr std::uint8_t opcode_of(const ExtendedOpcode&) { return 0x32; }
constexpr std::uint8_t opcode_of(const ResizeView&) { return 0x33; }
constexpr std::uint8_t opcode_of(const AutoWalk&) { return 0x64; }
constexpr std::uint8_t opcode_of(const Stop&) { return 0x69; }
constexpr std::uint8_t opcode_of(const Equip&) { return 0x77; }
constexpr std::uint8_t opcode_of(const Move&) { return 0x78; }
constexpr std::uint8_t opcode_of(const ShopLook&) { return 0x79; }
constexpr std::uint8_t opcode_of(const ShopBuy&) { return 0x7A; }
constexpr std::uint8_t opcode_of(const ShopSell&) { return 0x7B; }
constexpr std::uint8_t opcode_of(const ShopClose&) { return 0x7C; }
constexpr std::uint8_t opcode_of(const TradeOffer&) { return 0x7D; }
constexpr std::uint8_t opcode_of(const TradeLook&) { return 0x7E; }
constexpr std::uint8_t opcode_of(const TradeAccept&) { return 0x7F; }
constexpr std::uint8_t opcode_of(const TradeReject&) { return 0x80; }
constexpr std::uint8_t opcode_of(const Use&) { return 0x82; }
constexpr std::uint8_t opcode_of(const UseWith&) { return 0x83; }
constexpr std::uint8_t opcode_of(const UseOnCreature&) { return 0x84; }
constexpr std::uint8_t opcode_of(const Rotate&) { return 0x85; }
constexpr std::uint8_t opcode_of(const CloseContainer&) { return 0x87; }
constexpr std::uint8_t opcode_of(const UpContainer&) { return 0x88; }
constexpr std::uint8_t opcode_of(const WriteText&) { return 0x89; }
constexpr std::uint8_t opcode_of(const WriteHouseList&) { return 0x8A; }
constexpr std::uint8_t opcode_of(const Wrap&) { return 0x8B; }
constexpr std::uint8_t opcode_of(const Look&) { return 0x8C; }
constexpr std::uint8_t opcode_of(const LookAtCreature&) { return 0x8D; }
constexpr std::uint8_t opcode_of(const JoinAggression&) { return 0x8E; }
constexpr std::uint8_t opcode_of(const Say&) { return 0x96; }
constexpr std::uint8_t opcode_of(const ListChannels&) { return 0x97; }
constexpr std::uint8_t opcode_of(const OpenChannel&) { return 0x98; }
constexpr std::uint8_t opcode_of(const CloseChannel&) { return 0x99; }
constexpr std::uint8_t opcode_of(const OpenPrivate&) { return 0x9A; }
constexpr std::uint8_t opcode_of(const CloseNpcChannel&) { return 0x9E; }
constexpr std::uint8_t opcode_of(const FightModes&) { return 0xA0; }
constexpr std::uint8_t opcode_of(const Attack&) { return 0xA1; }
constexpr std::uint8_t opcode_of(const Follow&) { return 0xA2; }
constexpr std::uint8_t opcode_of(const PartyInvite&) { return 0xA3; }
constexpr std::uint8_t opcode_of(const PartyJoin&) { return 0xA4; }
constexpr std::uint8_t opcode_of(const PartyRevoke&) { return 0xA5; }
constexpr std::uint8_t opcode_of(const PartyPassLead&) { return 0xA6; }
constexpr std::uint8_t opcode_of(const PartyLeave&) { return 0xA7; }
constexpr std::uint8_t opcode_of(const PartyShare&) { return 0xA8; }
constexpr std::uint8_t opcode_of(const CreateOwnChannel&) { return 0xAA; }
constexpr std::uint8_t opcode_of(const InviteToChannel&) { return 0xAB; }
constexpr std::uint8_t opcode_of(const ExcludeFromChannel&) { return 0xAC; }
constexpr std::uint8_t opcode_of(const Cancel&) { return 0xBE; }
constexpr std::uint8_t opcode_of(const ResendTile&) { return 0xC9; }
constexpr std::uint8_t opcode_of(const ResendContainer&) { return 0xCA; }
constexpr std::uint8_t opcode_of(const BrowseField&) { return 0xCB; }
constexpr std::uint8_t opcode_of(const SeekInContainer&) { return 0xCC; }
constexpr std::uint8_t opcode_of(const AskOutfits&) { return 0xD2; }
constexpr std::uint8_t opcode_of(const SetOutfit&) { return 0xD3; }
constexpr std::uint8_t opcode_of(const Mount&) { return 0xD4; }
constexpr std::uint8_t opcode_of(const AddVip&) { return 0xDC; }
constexpr std::uint8_t opcode_of(const RemoveVip&) { return 0xDD; }
constexpr std::uint8_t opcode_of(const EditVip&) { return 0xDE; }
constexpr std::uint8_t opcode_of(const ReportBug&) { return 0xE6; }
constexpr std::uint8_t opcode_of(const Thank&) { return 0xE7; }
constexpr std::uint8_t opcode_of(const ReportCrash&) { return 0xE8; }
constexpr std::uint8_t opcode_of(const AskQuestLog&) { return 0xF0; }
constexpr std::uint8_t opcode_of(const AskQuestLine&) { return 0xF1; }
constexpr std::uint8_t opcode_of(const ReportViolation&) { return 0xF2; }
constexpr std::uint8_t opcode_of(const AskItemDetails&) { return 0xF3; }
constexpr std::uint8_t opcode_of(const MarketLeave&) { return 0xF4; }
constexpr std::uint8_t opcode_of(const MarketBrowse&) { return 0xF5; }
constexpr std::uint8_t opcode_of(const MarketCreate&) { return 0xF6; }
constexpr std::uint8_t opcode_of(const MarketCancel&) { return 0xF7; }
constexpr std::uint8_t opcode_of(const MarketAccept&) { return 0xF8; }
constexpr std::uint8_t opcode_of(const AnswerModal&) { return 0xF9; }
std::uint8_t opcode_of(const Step& step) { return byte_of(step_opcodes, step.direction); }
std::uint8_t opcode_of(const Turn& turn) { return byte_of(turn_opcodes, turn.direction); }
std::uint8_t opcode_of(const StoreRequest& request) { return saturate<std::uint8_t>(request.kind); }
std::uint8_t opcode_of(const Unhandled& unhandled) { return unhandled.opcode; }

template <class Message>
concept OnlyAnOpcode = std::is_empty_v<Message> || Is<Message, Step> || Is<Message, Turn> ||
                       Is<Message, StoreRequest> || Is<Message, Unhandled>;

void layout(auto&, const Version&, OnlyAnOpcode auto&) {}

void layout(auto& io, const Version&, Is<ExtendedOpcode> auto& extended) {
  io.u8(extended.opcode);
  io.text(extended.data);
}

void layout(Writer& out, const Version&, const AutoWalk& walk) {
  const auto count = saturate<std::uint8_t>(walk.steps.size());
  out.u8(count);
  for (const Direction step : std::span{walk.steps}.first(count)) out.u8(byte_of(path_bytes, step));
}

void layout(Reader& in, const Version&, AutoWalk& walk) {
  for (const std::uint8_t byte : in.take(in.get<std::uint8_t>())) {
    const auto step = direction_of(path_bytes, byte);
    if (!step) return in.fail(DecodeError::bad_value);
    walk.steps.push_back(*step);
  }
}

void layout(auto& io, const Version&, Is<Use> auto& use) {
  io.position(use.position);
  io.u16(use.item_id);
  io.u8(use.stack_position);
  io.u8(use.window);
}

void pick_field(auto& io, auto& pick) {
  io.position(pick.position);
  io.u16(pick.item_id);
  io.u8(pick.stack_position);
}

void layout(auto& io, const Version&, Is<UseWith> auto& use) {
  pick_field(io, use.tool);
  pick_field(io, use.on);
}

void layout(auto& io, const Version&, Is<UseOnCreature> auto& use) {
  pick_field(io, use.tool);
  io.u32(use.creature_id);
}

void layout(auto& io, const Version&, Is<Move> auto& move) {
  pick_field(io, move.thing);
  io.position(move.to);
  io.u8(move.count);
}

void layout(auto& io, const Version&, Is<Equip> auto& equip) {
  io.u16(equip.item_id);
  io.u8(equip.count);
}

void layout(auto& io, const Version&, Is<Rotate> auto& rotate) { pick_field(io, rotate.thing); }
void layout(auto& io, const Version&, Is<Wrap> auto& wrap) { pick_field(io, wrap.thing); }
void layout(auto& io, const Version&, Is<CloseContainer> auto& close) { io.u8(close.window); }
void layout(auto& io, const Version&, Is<UpContainer> auto& up) { io.u8(up.window); }
void layout(auto& io, const Version&, Is<ResendContainer> auto& resend) { io.u8(resend.window); }
void layout(auto& io, const Version&, Is<BrowseField> auto& browse) { io.position(browse.position); }

void layout(auto& io, const Version&, Is<SeekInContainer> auto& seek) {
  io.u8(seek.window);
  io.u16(seek.first);
}

void layout(auto& io, const Version&, Is<WriteText> auto& write) {
  io.u32(write.window);
  io.text(write.text);
}

void layout(auto& io, const Version&, Is<AskItemDetails> auto& ask) {
  io.u8(ask.count);
  io.u16(ask.item_id);
  io.u8(ask.index);
}

void layout(auto& io, const Version&, Is<Look> auto& look) {
  io.position(look.position);
  io.u16(look.item_id);
  io.u8(look.stack_position);
}

void layout(auto& io, const Version&, Is<LookAtCreature> auto& look) { io.u32(look.creature_id); }
void layout(auto& io, const Version&, Is<ResendTile> auto& resend) { io.position(resend.position); }

void layout(auto& io, const Version& version, Is<Say> auto& say) {
  const SpeechMode mode = mode_field(io, version.modes.said, say.mode);
  if (is_private(mode)) io.text(say.receiver);
  if (is_in_channel(mode)) io.u16(say.channel);
  io.text(say.text);
}

void layout(auto& io, const Version& version, Is<FightModes> auto& modes) {
  io.u8(modes.stance);
  io.u8(modes.chase);
  io.u8(modes.secure);
  if (version.pvp_modes) io.u8(modes.pvp_mode);
}

bool has_more(const Writer&) { return true; }
bool has_more(const Reader& in) { return !in.done(); }

// The original clients are said to repeat the number.
void pass_repeat(const Writer&) {}
void pass_repeat(Reader& in) {
  if (in.rest().size() == sizeof(std::uint32_t)) in.take(sizeof(std::uint32_t));
}

void target_field(auto& io, const Version& version, auto& target) {
  io.u32(target.creature_id);
  if (!version.target_sequence) return;
  io.u32(target.sequence);
  pass_repeat(io);
}

void layout(auto& io, const Version& version, Is<Attack> auto& attack) { target_field(io, version, attack); }
void layout(auto& io, const Version& version, Is<Follow> auto& follow) { target_field(io, version, follow); }
void layout(auto& io, const Version&, Is<JoinAggression> auto& join) { io.u32(join.creature_id); }

void offer_field(auto& io, auto& offer) {
  io.u16(offer.item_id);
  io.u8(offer.fluid);
}

void layout(auto& io, const Version&, Is<ShopLook> auto& look) { offer_field(io, look); }

void layout(auto& io, const Version&, Is<ShopBuy> auto& buy) {
  offer_field(io, buy);
  io.u8(buy.amount);
  if (!has_more(io)) return;  // the older of the original clients have no options, here or below
  io.u8(buy.ignore_capacity);
  io.u8(buy.in_backpacks);
}

void layout(auto& io, const Version&, Is<ShopSell> auto& sell) {
  offer_field(io, sell);
  io.u8(sell.amount);
  if (has_more(io)) io.u8(sell.ignore_equipped);
}

void layout(auto& io, const Version&, Is<ResizeView> auto& resize) {
  io.u8(resize.width);
  io.u8(resize.height);
}

void layout(auto& io, const Version&, Is<TradeOffer> auto& offer) {
  pick_field(io, offer.thing);
  io.u32(offer.creature_id);
}

void layout(auto& io, const Version&, Is<TradeLook> auto& look) {
  io.u8(look.counter);
  io.u8(look.index);
}

void layout(auto& io, const Version&, Is<WriteHouseList> auto& write) {
  io.u8(write.door);
  io.u32(write.window);
  io.text(write.text);
}

void layout(auto& io, const Version&, Is<OpenChannel> auto& open) { io.u16(open.channel); }
void layout(auto& io, const Version&, Is<CloseChannel> auto& close) { io.u16(close.channel); }
void layout(auto& io, const Version&, Is<OpenPrivate> auto& open) { io.text(open.name); }
void layout(auto& io, const Version&, Is<InviteToChannel> auto& invite) { io.text(invite.name); }
void layout(auto& io, const Version&, Is<ExcludeFromChannel> auto& exclude) { io.text(exclude.name); }
void layout(auto& io, const Version&, Is<AddVip> auto& add) { io.text(add.name); }
void layout(auto& io, const Version&, Is<PartyInvite> auto& invite) { io.u32(invite.creature_id); }
void layout(auto& io, const Version&, Is<PartyJoin> auto& join) { io.u32(join.creature_id); }
void layout(auto& io, const Version&, Is<PartyRevoke> auto& revoke) { io.u32(revoke.creature_id); }
void layout(auto& io, const Version&, Is<PartyPassLead> auto& pass) { io.u32(pass.creature_id); }
void layout(auto& io, const Version&, Is<Mount> auto& mount) { io.u8(mount.mounted); }
void layout(auto& io, const Version&, Is<RemoveVip> auto& remove) { io.u32(remove.id); }
void layout(auto& io, const Version&, Is<AskQuestLine> auto& ask) { io.u16(ask.quest); }
void layout(auto& io, const Version&, Is<MarketBrowse> auto& browse) { io.u16(browse.what); }

void layout(auto& io, const Version&, Is<EditVip> auto& edit) {
  io.u32(edit.id);
  io.text(edit.note);
  io.u32(edit.icon);
  io.u8(edit.notify);
}

void layout(auto& io, const Version&, Is<ReportCrash> auto& report) {
  io.text(report.assertion);
  io.text(report.date);
  io.text(report.description);
  io.text(report.comment);
}

void layout(auto& io, const Version&, Is<AnswerModal> auto& answer) {
  io.u32(answer.dialog);
  io.u8(answer.button);
  io.u8(answer.choice);
}

void layout(auto& io, const Version&, Is<MarketCreate> auto& create) {
  io.choice(create.side, MarketSide::sell);
  io.u16(create.item_id);
  io.u16(create.amount);
  io.u32(create.price);
  io.u8(create.anonymous);
}

void key_field(auto& io, auto& key) {
  io.u32(key.ends);
  io.u16(key.counter);
}

void layout(auto& io, const Version&, Is<MarketCancel> auto& cancel) { key_field(io, cancel.offer); }

void layout(auto& io, const Version&, Is<MarketAccept> auto& accept) {
  key_field(io, accept.offer);
  io.u16(accept.amount);
}

void layout(auto& io, const Version& version, Is<PartyShare> auto& share) {
  io.u8(share.active);
  if (!version.short_sharing) io.filler(std::uint8_t{0});
}

void layout(auto& io, const Version& version, Is<SetOutfit> auto& set) {
  version.wide_looks ? io.u16(set.outfit.look) : io.u8(set.outfit.look);
  io.u8(set.outfit.head);
  io.u8(set.outfit.body);
  io.u8(set.outfit.legs);
  io.u8(set.outfit.feet);
  if (version.addons) io.u8(set.outfit.addons);
  if (version.mounts) io.u16(set.outfit.mount);
}

void bug_field(auto& io, auto& report) {
  io.choice(report.category, ReportBug::Category::other);
  io.text(report.text);
  if (report.category == ReportBug::Category::map) io.position(report.position);
}

void layout(Writer& out, const Version&, const ReportBug& report) { bug_field(out, report); }

// Only its length tells the bare text of OTClient from the original clients' form.
void layout(Reader& in, const Version&, ReportBug& report) {
  Reader bare = in;
  std::string text;
  bare.text(text);
  bug_field(in, report);
  const auto fits = [](const Reader& tried) { return tried.done() && !tried.error(); };
  if (fits(in) || !fits(bare)) return;
  in = bare;
  report = {.text = std::move(text)};
}

void layout(auto& io, const Version&, Is<ReportViolation> auto& report) {
  io.choice(report.kind, ReportViolation::Kind::bot);
  io.u8(report.reason);
  io.text(report.name);
  io.text(report.comment);
  if (report.kind != ReportViolation::Kind::bot) io.text(report.translation);
  if (report.kind == ReportViolation::Kind::statement && has_more(io)) io.u32(report.statement_id);
}

ClientMessage ending_packet(Reader& in, ClientMessage message) {
  in.take(in.rest().size());
  return message;
}

// Tries the alternatives of ClientMessage in turn, so that a new one needs no entry here.
template <std::size_t Index = 0>
ClientMessage read_by_opcode(Reader& in, const Version& version, std::uint8_t opcode) {
  using Message = std::variant_alternative_t<Index, ClientMessage>;
  if constexpr (Is<Message, Unhandled>) {
    static_assert(Index + 1 == std::variant_size_v<ClientMessage>);
    return ending_packet(in, Unhandled{opcode});
  } else {
    Message message;
    if (opcode != opcode_of(message)) return read_by_opcode<Index + 1>(in, version, opcode);
    layout(in, version, message);
    return message;
  }
}

ClientMessage read_message(Reader& in, const Version& version) {
  const auto opcode = in.get<std::uint8_t>();
  if (const auto direction = direction_of(step_opcodes, opcode)) return Step{*direction};
  if (const auto direction = direction_of(turn_opcodes, opcode)) return Turn{*direction};
  if (opcode == opcode_of(Thank{})) return ending_packet(in, Thank{});
  using enum StoreRequest::Kind;
  if (const StoreRequest::Kind kind{opcode}; kind == transfer_coins || (kind >= open && kind <= page_history))
    return ending_packet(in, StoreRequest{kind});
  // Honest clients have modes that we lack, such as those of the rule-violation queue.
  if (opcode == opcode_of(Say{}) && !in.done() && !version.modes.said.mode_of(in.peek<std::uint8_t>())) {
    return ending_packet(in, Unhandled{opcode});
  }
  return read_by_opcode(in, version, opcode);
}

}  // namespace

tl::expected<ClientMessage, DecodeError> decode_client_message(ByteView& payload, const Version& version) {
  Reader in{payload};
  ClientMessage message = read_message(in, version);
  payload = in.rest();
  return in.result(std::move(message));
}

void encode(Writer& out, const Version& version, const ClientMessage& message) {
  std::visit(
      [&](const auto& alternative) {
        out.u8(opcode_of(alternative));
        layout(out, version, alternative);
      },
      message);
  out.flush();
}

}  // namespace tessera::classic
