// All that a client has been told. It needs no socket: feed it the server's plain message bytes.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/bot/society.hpp"
#include "tools/bot/view.hpp"
#include "tools/bot/windows.hpp"

namespace tessera::bot {

// What is not on the map. Lists are oldest first.
struct Told {
  std::optional<std::string> refusal;
  std::optional<classic::server::LoginAccepted> accepted;
  bool pending = false;
  bool entered = false;
  std::size_t messages = 0;  // of any kind
  std::size_t pings = 0;
  std::size_t pongs = 0;
  std::size_t whole_maps = 0;
  std::size_t whole_containers = 0;
  std::size_t cancelled_steps = 0;
  std::map<std::uint8_t, classic::Item> inventory;  // by slot
  std::optional<classic::server::Stats> stats;
  std::optional<classic::server::Skills> skills;
  std::optional<classic::server::States> states;
  std::optional<classic::server::BasicData> basic_data;
  std::optional<classic::Light> world_light;
  std::vector<classic::server::Speech> speech;
  std::vector<classic::server::Text> texts;
  std::vector<classic::server::TextWindow> text_windows;
  std::vector<classic::server::MagicEffect> effects;
  std::vector<classic::server::ExtendedOpcode> extended;
  std::vector<classic::server::Missile> missiles;
  std::vector<classic::server::FloatingText> floating_texts;
  std::vector<classic::server::CreatureSquare> squares;
  std::vector<classic::server::CancelTarget> cancelled_targets;
  std::vector<classic::server::SpellCooldown> spell_cooldowns;
  std::vector<classic::server::GroupCooldown> group_cooldowns;
  std::optional<classic::server::FightModes> fight_modes;
  std::optional<classic::server::Death> death;
  std::optional<classic::server::OpenShop> shop;  // while its window is open, as are the goods
  std::optional<classic::server::ShopGoods> goods;
};

struct PictureOptions {
  bool directions = true;  // logging in again may turn the player
  bool windows = false;    // and closes these: compare them before and after a client::ResendContainer
};

class Model {
 public:
  Model(const classic::Version& version, ItemTypes item_types)
      : version_(&version), view_(version, std::move(item_types)) {}

  // Whole messages, as in one frame's payload. A fault ends the reading of that payload.
  void apply(classic::ByteView payload);

  // One that needs no decoding.
  void show(const classic::ServerMessage& message);

  // Each way in which the server broke the protocol. A test should expect none.
  const std::vector<std::string>& faults() const { return faults_; }
  void add_fault(std::string fault) { faults_.push_back(std::move(fault)); }

  const View& view() const { return view_; }
  const Told& told() const { return told_; }
  const Society& society() const { return society_; }
  const Windows::Open& windows() const { return windows_.open(); }

  bool playing() const { return told_.entered && view_.centre() && !told_.death; }
  // Null until the player has been described, which a full tile can prevent.
  const KnownCreature* player() const;
  // These match whole lines, and any part of a text.
  bool heard(std::string_view speaker, std::string_view line) const;
  bool read(std::string_view part) const;

  // What was said in that channel, oldest first: "Ann: hello", or the line alone if it has no speaker.
  std::vector<std::string> lines_in(std::uint16_t channel) const;

  // Whether the stats, skills, icons and basic data are the same.
  bool has_dashboard_of(const Model& other) const;

  // The centre, each tile and the inventory, a line each, so that GoogleTest shows a difference well.
  // It holds no creature ids: two clients that see the same have the same picture.
  std::string picture(PictureOptions options = {}) const;

 private:
  const classic::Version* version_;
  View view_;
  Windows windows_;
  Told told_;
  Society society_;
  std::vector<std::string> faults_;
};

}  // namespace tessera::bot
