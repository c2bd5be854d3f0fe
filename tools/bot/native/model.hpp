// All that a native client has been told. It needs no socket: feed it the server's messages.
#pragma once

#include <span>
#include <string_view>

#include "protocol/native/session.pb.h"
#include "tools/bot/native/map.hpp"

namespace tessera::bot {

class NativeModel {
 public:
  // One serialised ServerMessage. Go on with the same model after a Resume, and take a new one for a Play.
  void apply(std::span<const std::uint8_t> message);
  void apply(const v1::ServerMessage& message);

  // Each way in which the server broke the protocol. A test should expect none.
  const std::vector<std::string>& faults() const { return faults_; }
  void add_fault(std::string fault) { faults_.push_back(std::move(fault)); }

  const std::optional<v1::Refusal>& refusal() const { return refusal_; }
  bool playing() const { return player_id_ != 0 && !has(v1::Update::kLeft); }
  std::uint64_t player_id() const { return player_id_; }
  // These two are for a Resume.
  const std::string& resume_token() const { return resume_token_; }
  std::uint64_t received() const { return received_; }

  const NativeMap& map() const { return map_; }
  // Null before the first batch.
  const v1::Creature* player() const { return map_.creature(player_id_); }
  const std::map<std::uint32_t, v1::Window>& windows() const { return windows_; }
  // Null for an empty one.
  const v1::Item* worn(v1::Slot slot) const;
  const std::map<std::uint32_t, v1::Channel>& channels() const { return channels_; }  // that are open
  const std::map<std::int64_t, v1::Friend>& friends() const { return friends_; }

  // The latest update of a kind, as in `latest(v1::Update::kVitals).vitals()`. It is empty if there was none.
  const v1::Update& latest(v1::Update::KindCase kind) const;
  std::size_t count(v1::Update::KindCase kind) const;
  bool has(v1::Update::KindCase kind) const { return count(kind) > 0; }

  // What has happened, oldest first: all updates but those of the map's and the player's state.
  const std::vector<v1::Update>& events() const { return events_; }
  void forget_events() { events_.clear(); }

  // These match whole lines, and any part of a notice.
  bool heard(std::string_view speaker, std::string_view line) const;
  bool read(std::string_view part) const;

  // All of its state, a line for each tile in view, creature, panel and window. It equals that of a model
  // which has been given `native::describe_afresh`.
  std::string picture() const;

 private:
  void apply_batch(const v1::Batch& batch);
  NativeFault check(const v1::Update& update) const;
  NativeFault keep(const v1::Update& update);
  std::string line_of(v1::Update update) const;

  NativeMap map_;
  std::optional<v1::Refusal> refusal_;
  std::uint64_t player_id_ = 0;
  std::string resume_token_;
  std::uint64_t received_ = 0;
  std::map<v1::Update::KindCase, v1::Update> latest_;
  std::map<v1::Update::KindCase, std::size_t> counts_;
  std::map<std::uint32_t, v1::Window> windows_;
  std::map<std::uint32_t, v1::Channel> channels_;
  std::map<std::int64_t, v1::Friend> friends_;
  std::vector<v1::Update> events_;
  std::vector<std::string> faults_;
};

}  // namespace tessera::bot
