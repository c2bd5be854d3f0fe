// What each client version has on the wire. The rest of the codec asks these flags, never a number.
#pragma once

#include <cstdint>
#include <span>

#include "protocol/classic/modes.hpp"

namespace tessera::classic {

// The last outfit, effect and missile of CipSoft's art.
struct ArtCounts {
  std::uint16_t outfits = 0;
  std::uint8_t effects = 0;
  std::uint8_t missiles = 0;
  bool operator==(const ArtCounts&) const = default;
};

struct Version {
  std::uint16_t number = 0;    // 1098 is 10.98
  std::uint16_t protocol = 0;  // what the first packet states; differs from `number` around 9.80
  // How many creatures a client remembers. Past that, each new one must name one to forget.
  std::uint16_t known_creatures_max = 0;
  std::uint8_t outfits_listed_max = 255;  // in the outfit window
  ArtCounts art;
  Modes modes;

  // Framing and logging in.
  bool encryption = false;
  bool checksum = false;
  bool account_names = false;  // else an account is a number
  bool challenge = false;      // the game server speaks first
  bool client_ping = false;
  bool client_version = false;  // a u32 version and a preview byte in the first packet
  bool pending_state = false;   // a stage between being accepted and entering the world
  bool world_list = false;      // worlds have host names; else each character has an IPv4 address
  bool pvp_frame_option = false;
  bool expert_mode_option = false;
  bool graphics_report = false;
  bool content_revision = false;
  bool authenticator = false;
  bool session_key = false;
  bool new_login_refusal = false;
  bool account_status = false;
  bool store = false;

  // Tiles and items.
  bool fluid_kinds = false;   // an item's fluid byte is a kind; else a colour
  bool item_charges = false;  // some types of item are followed by their charges
  bool add_stack_position = false;
  bool creatures_oldest_first = false;  // within a tile's stack
  bool tile_effects = false;
  bool animation_phase = false;
  bool marks = false;
  bool effects_from_zero = false;  // and missiles

  // Windows.
  bool text_dates = false;
  bool container_pages = false;   // and wide indexes, and browsing a field
  bool text_window_item = false;  // a text window names a whole item; else only its id

  // Creatures.
  bool wide_looks = false;
  bool addons = false;
  bool sharing_shields = false;  // a party's sign tells how it shares experience
  bool black_skull = false;
  bool orange_skull = false;
  bool emblems = false;
  bool creature_blocking = false;
  bool mounts = false;
  bool creature_types = false;  // else the id's range tells the type
  bool turn_blocking = false;
  bool speed_formula = false;  // and speeds travel halved
  bool speech_bubbles = false;
  bool base_speed_update = false;

  // The player.
  bool soul = false;  // and a level of two bytes
  bool stamina = false;
  bool wide_states = false;
  bool fine_capacity = false;  // hundredths of an ounce; else whole ounces
  bool wide_experience = false;
  bool base_values = false;  // total capacity, base skills, base speed, regeneration
  bool basic_data = false;
  bool offline_training = false;
  bool pvp_modes = false;
  bool wide_skills = false;
  bool premium_expiry = false;
  bool experience_bonus = false;
  bool special_skills = false;
  bool experience_rates = false;  // in place of the bonus

  // Fights.
  bool target_sequence = false;  // attacks and follows are numbered
  bool death_dialog = false;
  bool death_penalty = false;
  bool cooldowns = false;
  bool text_amounts = false;  // numbers float up from a text message; else from a message of their own
  bool single_marks = false;  // one mark to a message; else a list
  bool death_kind = false;

  // Shops.
  bool shops = false;
  bool long_shops = false;  // more than 255 offers
  bool shop_name = false;
  bool wide_money = false;

  // Speech.
  bool statement_ids = false;
  bool speaker_level = false;

  // Society.
  bool outfit_lists = false;  // else the outfit window offers a range of looks
  bool quest_log = false;
  bool channel_members = false;
  bool short_sharing = false;  // a request to share experience has no spare byte
  bool market = false;
  bool modal_dialogs = false;
  bool vip_notes = false;
  bool modal_escape_first = false;
  bool wide_balance = false;

  bool operator==(const Version&) const = default;
};

// Every version from 7.40 to 10.98 that OTClient offers, in rising order. Rows live for ever.
std::span<const Version> versions();

// Whether they differ in nothing but their numbers.
bool speak_alike(Version one, const Version& other);

// CipSoft's client of that version, where it is said to differ from OTClient. None has been tried.
const Version& original_of(const Version& version);

// Null for a number that has no row.
const Version* find_version(std::uint32_t number);

// The newest row that is no newer than `number`, else the oldest: good enough to refuse a client in.
const Version& nearest_version(std::uint32_t number);

}  // namespace tessera::classic
