#include "tools/bot/native/model.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>

namespace tessera::bot {
namespace {

using NativeKind = v1::Update::KindCase;

// Each replaces the last of its kind.
constexpr std::array<std::pair<NativeKind, const char*>, 12> native_panels{{
    {v1::Update::kDaylight, "daylight"},
    {v1::Update::kVitals, "vitals"},
    {v1::Update::kStats, "stats"},
    {v1::Update::kSkills, "skills"},
    {v1::Update::kConditions, "conditions"},
    {v1::Update::kFightModes, "fight modes"},
    {v1::Update::kPursuit, "pursuit"},
    {v1::Update::kEquipment, "equipment"},
    {v1::Update::kParty, "party"},
    {v1::Update::kTrade, "trade"},
    {v1::Update::kShop, "shop"},
    {v1::Update::kPurse, "purse"},
}};

constexpr std::array other_native_state{
    v1::Update::kItemType,       v1::Update::kChunk,         v1::Update::kChunkDropped,   v1::Update::kTile,
    v1::Update::kCreature,       v1::Update::kCreatureMoved, v1::Update::kCreatureTurned, v1::Update::kWindow,
    v1::Update::kCreatureHealth, v1::Update::kCreatureGone,  v1::Update::kWindowClosed};

bool is_native_panel(NativeKind kind) {
  return std::ranges::any_of(native_panels, [kind](const auto& panel) { return panel.first == kind; });
}

// Calls visit(item, whether it may lack a type) for each item of an update that is not of the map.
template <class Visit>
void for_items_of(v1::Update& update, Visit visit) {
  const auto visit_all = [&](auto* items) {
    for (v1::Item& item : *items) visit(item, false);
  };
  if (update.has_equipment()) {
    for (auto& worn : *update.mutable_equipment()->mutable_worn()) visit(*worn.mutable_item(), false);
  } else if (update.has_window()) {
    if (update.window().has_container()) visit(*update.mutable_window()->mutable_container(), true);
    visit_all(update.mutable_window()->mutable_items());
  } else if (update.has_trade()) {
    visit_all(update.mutable_trade()->mutable_own()->mutable_items());
    visit_all(update.mutable_trade()->mutable_theirs()->mutable_items());
  } else if (update.has_shop()) {
    for (auto& offer : *update.mutable_shop()->mutable_offers()) visit(*offer.mutable_sample(), true);
  } else if (update.has_text_window()) {
    visit(*update.mutable_text_window()->mutable_item(), true);
  }
}

}  // namespace

void NativeModel::apply(std::span<const std::uint8_t> message) {
  v1::ServerMessage parsed;
  const bool is_sound = message.size() <= std::numeric_limits<int>::max() &&
                        parsed.ParseFromArray(message.data(), static_cast<int>(message.size()));
  is_sound ? apply(parsed) : add_fault("a message cannot be parsed");
}

void NativeModel::apply(const v1::ServerMessage& message) {
  if (message.has_batch()) apply_batch(message.batch());
  if (message.has_account() && message.account().session_key().empty()) add_fault("an account has no key");
  if (message.has_refusal()) refusal_ = message.refusal();
  if (message.kind_case() == v1::ServerMessage::KIND_NOT_SET) add_fault("a message is of no kind");
}

void NativeModel::apply_batch(const v1::Batch& batch) {
  const auto note = [&](const NativeFault& fault) {
    if (fault) add_fault(fmt::format("batch {}: {}", batch.number(), *fault));
  };
  if (batch.number() != received_ + 1) note(fmt::format("it follows batch {}", received_));
  if (batch.updates().empty()) note("it is empty");
  received_ = batch.number();
  for (const v1::Update& update : batch.updates()) {
    note(check(update));
    note(map_.apply(update));
    note(keep(update));
  }
  note(map_.check_view(player_id_));
  for (const auto& [kind, name] : native_panels) {
    if (!has(kind)) note(fmt::format("the {} has not been told", name));
  }
  if (latest(v1::Update::kPurse).purse().goods_size() != latest(v1::Update::kShop).shop().offers_size())
    note("the purse does not fit the shop");
}

NativeFault NativeModel::check(const v1::Update& update) const {
  if (update.kind_case() == v1::Update::KIND_NOT_SET) return "an update is of no kind";
  if (update.has_entered() != (player_id_ == 0)) return "Entered must come first, and once";
  if (has(v1::Update::kLeft)) return "an update follows Left";
  for (const std::uint64_t id : {update.tally().creature(), update.tally().by(), update.speech().creature(),
                                 update.threatened().by()}) {
    if (id != 0 && map_.creature(id) == nullptr) return fmt::format("the creature {} is not known", id);
  }
  for (const v1::Wares::Ware& ware : update.wares().wares()) {
    if (map_.type(ware.type()) == nullptr) return fmt::format("the item type {} is not known", ware.type());
    if (ware.category().empty()) return "a ware has no category";
  }
  const auto& spells = update.spells().spells();
  if (!std::ranges::is_sorted(spells, {}, &v1::Spells::Spell::level))
    return "the spells are not in order of level";
  for (const v1::Spells::Spell& spell : spells) {
    if (spell.name().empty() || spell.words().empty()) return "a spell has no name, or no words";
  }
  const v1::Window& window = update.window();
  if (window.items_size() > std::int64_t{window.page_size()} ||
      window.items_size() > std::int64_t{window.size()})
    return "a window has too many items";
  if (update.has_chunk() || update.has_tile()) return std::nullopt;
  NativeFault fault;
  v1::Update copy = update;
  for_items_of(copy, [&](const v1::Item& item, bool may_lack_type) {
    if (!fault) fault = map_.check(item, may_lack_type);
  });
  return fault;
}

NativeFault NativeModel::keep(const v1::Update& update) {
  const NativeKind kind = update.kind_case();
  const bool is_repeated =
      is_native_panel(kind) && has(kind) && latest(kind).SerializeAsString() == update.SerializeAsString();
  latest_[kind] = update;
  ++counts_[kind];
  if (!is_native_panel(kind) && std::ranges::count(other_native_state, kind) == 0) events_.push_back(update);
  switch (kind) {
    case v1::Update::kEntered:
      player_id_ = update.entered().player();
      resume_token_ = update.entered().resume_token();
      break;
    case v1::Update::kResumed: resume_token_ = update.resumed().resume_token(); break;
    case v1::Update::kWindow: windows_[update.window().number()] = update.window(); break;
    case v1::Update::kWindowClosed:
      if (windows_.erase(update.window_closed().number()) == 0) return "a window that is not open is closed";
      break;
    case v1::Update::kChannelOpened:
      channels_[update.channel_opened().number()] = update.channel_opened();
      break;
    case v1::Update::kChannelClosed: channels_.erase(update.channel_closed().number()); break;
    case v1::Update::kFriendListed: friends_[update.friend_listed().number()] = update.friend_listed(); break;
    case v1::Update::kFriendRemoved: friends_.erase(update.friend_removed().number()); break;
    case v1::Update::kFriendSeen:
      if (const auto entry = friends_.find(update.friend_seen().number()); entry != friends_.end())
        entry->second.set_is_online(update.friend_seen().is_online());
      break;
    default: break;
  }
  return is_repeated ? NativeFault("a panel is told again, unchanged") : std::nullopt;
}

const v1::Item* NativeModel::worn(v1::Slot slot) const {
  for (const v1::Equipment::Worn& one : latest(v1::Update::kEquipment).equipment().worn()) {
    if (one.slot() == slot) return &one.item();
  }
  return nullptr;
}

const v1::Update& NativeModel::latest(NativeKind kind) const {
  const auto found = latest_.find(kind);
  return found != latest_.end() ? found->second : v1::Update::default_instance();
}

std::size_t NativeModel::count(NativeKind kind) const {
  return counts_.contains(kind) ? counts_.at(kind) : 0;
}

bool NativeModel::heard(std::string_view speaker, std::string_view line) const {
  return std::ranges::any_of(events_, [&](const v1::Update& event) {
    return event.has_speech() && event.speech().speaker() == speaker && event.speech().text() == line;
  });
}

bool NativeModel::read(std::string_view part) const {
  return std::ranges::any_of(events_, [&](const v1::Update& event) {
    return event.has_notice() && event.notice().text().find(part) != std::string::npos;
  });
}

// Its items in words, and the rest in hexadecimal.
std::string NativeModel::line_of(v1::Update update) const {
  std::string text;
  for_items_of(update, [&](v1::Item& item, bool) {
    text += "[" + map_.text_of(item) + "] ";
    item.clear_type();
  });
  return text + hex_of(update) + '\n';
}

std::string NativeModel::picture() const {
  if (player() == nullptr) return {};
  std::string text = map_.picture(NativePosition::of(player()->position()));
  for (const auto& [kind, name] : native_panels) text += fmt::format("{}: {}", name, line_of(latest(kind)));
  for (const auto& [number, window] : windows_) {
    v1::Update update;
    *update.mutable_window() = window;
    text += fmt::format("window {}, {}: {}", number, window.title(), line_of(update));
  }
  return text;
}

}  // namespace tessera::bot
