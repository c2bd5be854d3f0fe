// The fields of society_messages.hpp, once for both directions. Private to the codec.
#pragma once

#include "protocol/classic/server_layouts.hpp"

namespace tessera::classic::server {

// A text of at most so many characters.
inline void cut_field(Writer& out, std::string_view text, std::size_t length_max) {
  out.text(text, length_max);
}
inline void cut_field(Reader& in, std::string& text, std::size_t) { in.text(text); }

void name_field(auto& io, auto& name) { cut_field(io, name, name_length_max); }

// [count: Count][each entry], in at most `room` bytes. `fields` takes a Writer or a Reader, and an entry.
template <class Count, class Entry>
void fitted_field(Writer& out, const std::vector<Entry>& entries, std::size_t room, const auto& fields) {
  Bytes kept;
  Count count = 0;
  for (const Entry& entry : std::span{entries}.first(saturate<Count>(entries.size()))) {
    const std::size_t before = kept.size();
    Writer one(kept);
    fields(one, entry);
    one.flush();
    if (kept.size() + sizeof count > room) {
      kept.resize(before);
      break;
    }
    ++count;
  }
  out.put(count);
  out.bytes(kept);
}

template <class Count, class Entry>
void fitted_field(Reader& in, std::vector<Entry>& entries, std::size_t, const auto& fields) {
  for (auto left = in.get<Count>(); left > 0 && !in.error(); --left) fields(in, entries.emplace_back());
}

// What is left for lists beside a name and a few numbers.
inline constexpr std::size_t list_room = society_bytes_max - name_length_max - 45;

inline void retry_field(Writer& out, const std::chrono::seconds& time) { out.u8(time.count()); }
inline void retry_field(Reader& in, std::chrono::seconds& time) {
  time = std::chrono::seconds{in.get<std::uint8_t>()};
}

void layout(auto& io, const Version&, Is<LoginWait> auto& wait) {
  cut_field(io, wait.text, note_length_max);
  retry_field(io, wait.retry);
}

void layout(auto& io, const Version&, Is<InfoBox> auto& box) { cut_field(io, box.text, page_length_max); }

void layout(auto& io, const Version&, Is<StoreError> auto& error) {
  io.u8(error.kind);
  cut_field(io, error.text, note_length_max);
}

void layout(auto& io, const Version&, Is<CreatureShield> auto& change) {
  io.u32(change.id);
  io.u8(change.shield);
}

void layout(auto& io, const Version&, Is<ChannelList> auto& list) {
  fitted_field<std::uint8_t>(io, list.channels, list_room, [](auto& to, auto& listed) {
    to.u16(listed.channel);
    name_field(to, listed.name);
  });
}

void layout(auto& io, const Version& version, Is<OpenChannel> auto& open) {
  io.u16(open.channel);
  name_field(io, open.name);
  if (!version.channel_members) return;
  const auto fields = [](auto& to, auto& name) { name_field(to, name); };
  fitted_field<std::uint16_t>(io, open.members, list_room / 2, fields);
  fitted_field<std::uint16_t>(io, open.invited, list_room / 2, fields);
}

inline bool lists_owner(const Writer&, const OpenOwnChannel& open) { return !open.owner.empty(); }
// No message starts with that byte.
inline bool lists_owner(const Reader& in, const OpenOwnChannel&) { return in.peek<std::uint8_t>() == 1; }

void layout(auto& io, const Version& version, Is<OpenOwnChannel> auto& open) {
  io.u16(open.channel);
  name_field(io, open.name);
  if (!version.channel_members || !lists_owner(io, open)) return;
  io.filler(std::uint16_t{1});  // one member
  name_field(io, open.owner);
  io.filler(std::uint16_t{0});  // and nobody invited
}

void layout(auto& io, const Version&, Is<OpenPrivate> auto& open) { name_field(io, open.name); }
void layout(auto& io, const Version&, Is<CloseChannel> auto& close) { io.u16(close.channel); }

void layout(auto& io, const Version&, Is<ChannelEvent> auto& event) {
  io.u16(event.channel);
  name_field(io, event.name);
  io.choice(event.kind, ChannelEvent::Kind::excluded);
}

void layout(auto& io, const Version&, Is<HouseListWindow> auto& window) {
  io.u8(window.door);
  io.u32(window.window);
  cut_field(io, window.text, house_list_length_max);
}

// [first look][last look]
inline void look_range_field(Writer& out, const Version& version, const std::vector<OfferedOutfit>& outfits) {
  const int first = outfits.empty() ? 1 : outfits.front().look;
  int last = first - 1;
  for (const OfferedOutfit& outfit : outfits) {
    if (outfit.look != last + 1) break;
    ++last;
  }
  for (const int look : {first, last}) version.wide_looks ? out.u16(look) : out.u8(look);
}

inline void look_range_field(Reader& in, const Version& version, std::vector<OfferedOutfit>& outfits) {
  std::array<int, 2> range{};
  for (int& look : range) version.wide_looks ? in.u16(look) : in.u8(look);
  for (int look = range[0]; look <= range[1]; ++look) outfits.push_back({saturate<std::uint16_t>(look)});
}

void layout(auto& io, const Version& version, Is<OutfitWindow> auto& window) {
  layout(io, version, window.current);
  if (!version.outfit_lists) return look_range_field(io, version, window.outfits);
  fitted_field<std::uint8_t>(io, window.outfits, list_room / 2, [](auto& to, auto& outfit) {
    to.u16(outfit.look);
    name_field(to, outfit.name);
    to.u8(outfit.addons);
  });
  if (!version.mounts) return;
  fitted_field<std::uint8_t>(io, window.mounts, list_room / 2, [](auto& to, auto& mount) {
    to.u16(mount.look);
    name_field(to, mount.name);
  });
}

// The original clients stop at an icon that they lack.
inline void icon_field(Writer& out, const std::uint32_t& icon) { out.u32(std::min(icon, 10U)); }
inline void icon_field(Reader& in, std::uint32_t& icon) { in.u32(icon); }

void layout(auto& io, const Version& version, Is<Vip> auto& vip) {
  io.u32(vip.id);
  name_field(io, vip.name);
  if (version.vip_notes) {
    cut_field(io, vip.note, note_length_max);
    icon_field(io, vip.icon);
    io.u8(vip.notify);
  }
  io.u8(vip.online);
}

// Without a pending state, the opcode tells the state.
void layout(auto& io, const Version& version, Is<VipState> auto& state) {
  io.u32(state.id);
  if (version.pending_state) io.u8(state.online);
}

void layout(auto& io, const Version&, Is<QuestLog> auto& log) {
  fitted_field<std::uint16_t>(io, log.quests, list_room, [](auto& to, auto& quest) {
    to.u16(quest.quest);
    name_field(to, quest.name);
    to.u8(quest.completed);
  });
}

void layout(auto& io, const Version&, Is<QuestLine> auto& line) {
  io.u16(line.quest);
  fitted_field<std::uint8_t>(io, line.missions, list_room, [](auto& to, auto& mission) {
    name_field(to, mission.name);
    cut_field(to, mission.description, page_length_max);
  });
}

void layout(auto& io, const Version& version, Is<ModalDialog> auto& dialog) {
  constexpr std::size_t buttons_room = 3000;
  const auto fields = [](auto& to, auto& option) {
    name_field(to, option.text);
    to.u8(option.id);
  };
  io.u32(dialog.dialog);
  name_field(io, dialog.title);
  cut_field(io, dialog.text, page_length_max);
  fitted_field<std::uint8_t>(io, dialog.buttons, buttons_room, fields);
  fitted_field<std::uint8_t>(io, dialog.choices, list_room - page_length_max - buttons_room, fields);
  io.u8(version.modal_escape_first ? dialog.escape_button : dialog.enter_button);
  io.u8(version.modal_escape_first ? dialog.enter_button : dialog.escape_button);
  io.u8(dialog.priority);
}

void layout(auto& io, const Version& version, Is<MarketEnter> auto& enter) {
  version.wide_balance ? io.u64(enter.balance) : io.u32(enter.balance);
  if (!version.basic_data) io.u8(enter.vocation);
  io.u8(enter.offers);
  fitted_field<std::uint16_t>(io, enter.stock, list_room, [](auto& to, auto& stock) {
    to.u16(stock.item_id);
    to.u16(stock.count);
  });
}

inline void implied_field(const Writer&, const std::uint16_t&, std::uint16_t) {}
inline void implied_field(const Reader&, std::uint16_t& field, std::uint16_t value) { field = value; }

void layout(auto& io, const Version&, Is<MarketBrowse> auto& browse) {
  io.u16(browse.what);
  const auto fields = [what = browse.what](auto& to, auto& offer) {
    const bool is_own = what == market_own_offers || what == market_own_history;
    to.u32(offer.key.ends);
    to.u16(offer.key.counter);
    is_own ? to.u16(offer.item_id) : implied_field(to, offer.item_id, what);
    to.u16(offer.amount);
    to.u32(offer.price);
    if (what == market_own_history) to.choice(offer.state, MarketOffer::State::accepted);
    if (!is_own) name_field(to, offer.maker);
  };
  fitted_field<std::uint32_t>(io, browse.buy, list_room / 2, fields);
  fitted_field<std::uint32_t>(io, browse.sell, list_room / 2, fields);
}

void layout(auto& io, const Version&, Is<MarketDetail> auto& detail) {
  constexpr std::size_t days_room = 4100;
  const auto fields = [](auto& to, auto& day) {
    to.u32(day.deals);
    to.u32(day.total);
    to.u32(day.highest);
    to.u32(day.lowest);
  };
  io.u16(detail.item_id);
  for (auto& line : detail.lines) cut_field(io, line, note_length_max);
  fitted_field<std::uint8_t>(io, detail.bought, days_room, fields);
  fitted_field<std::uint8_t>(io, detail.sold, days_room, fields);
}

}  // namespace tessera::classic::server
