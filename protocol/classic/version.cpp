// The table of versions: the only place that compares version numbers.
#include "protocol/classic/version.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace tessera::classic {
namespace {

// clang-format off
constexpr auto numbers = std::to_array<std::uint16_t>({
    740, 741, 750, 760, 770, 772, 780, 781, 782, 790, 792,
    800, 810, 811, 820, 821, 822, 830, 831, 840, 842, 850, 853, 854, 855, 857, 860, 861, 862, 870, 871,
    900, 910, 920, 931, 940, 943, 944, 951, 952, 953, 954, 960, 961, 963, 970, 971, 972, 973,
    980, 981, 982, 983, 984, 985, 986,
    1000, 1001, 1002, 1010, 1011, 1012, 1013, 1020, 1021, 1022,
    1030, 1031, 1032, 1033, 1034, 1035, 1036, 1037, 1038, 1039, 1040, 1041,
    1050, 1051, 1052, 1053, 1054, 1055, 1056, 1057, 1058, 1059, 1060, 1061, 1062, 1063, 1064,
    1070, 1071, 1072, 1073, 1074, 1075, 1076, 1080, 1081, 1082,
    1090, 1091, 1092, 1093, 1094, 1095, 1096, 1097, 1098});

// Versions that state another number as their protocol.
constexpr auto protocols = std::to_array<std::pair<std::uint16_t, std::uint16_t>>({
    {980, 971}, {981, 973}, {982, 974}, {983, 975}, {984, 976}, {985, 977}, {986, 978},
    {1001, 979}, {1002, 980}});

// Columns are in the order of SpeechMode (said, heard) and of TextMode. Where OTClient and the
// original clients disagree on whether an NPC's speech has a position, it is left out, so that
// plain speech stands in.
constexpr auto mode_eras = std::to_array<std::pair<std::uint16_t, Modes>>({
    {740,  {.said  = {{1, 2, 3, 4, 5, 12, 0,  0,  9, 10, 11,  0,  0}},
            .heard = {{1, 2, 3, 4, 5, 12, 0,  0,  9, 10, 11, 16, 17}},
            .text  = {{21, 20, 18, 19, 23, 22}}}},
    {840,  {.said  = {{1, 2, 3, 6, 7, 15, 0,  4, 12, 13, 14,  0,  0}},
            .heard = {{1, 2, 3, 6, 7, 15, 0,  5, 12, 13, 14, 19, 20}},
            .text  = {{24, 23, 21, 22, 26, 25}}}},
    {861,  {.said  = {{1, 2, 3, 6, 7, 12, 0,  4,  9, 10, 11,  0,  0}},
            .heard = {{1, 2, 3, 6, 7, 12, 0,  0,  9, 10, 11, 13, 14}},
            .text  = {{18, 17, 15, 16, 20, 19}}}},
    {900,  {.said  = {{1, 2, 3, 5, 7,  8, 9, 11, 12, 13, 15,  0,  0}},
            .heard = {{1, 2, 3, 4, 7,  8, 9,  0, 12, 13, 14, 34, 35}},
            .text  = {{28, 16, 17, 18, 19, 20, 29, 21, 22, 25, 23, 26, 24, 27, 31, 32, 33, 40}}}},
    {1036, {.said  = {{1, 2, 3, 5, 7,  8, 9, 12, 13, 14, 16,  0,  0}},
            .heard = {{1, 2, 3, 4, 7,  8, 9,  0, 13, 14, 15, 35, 36}},
            .text  = {{29, 17, 18, 19, 20, 21, 30, 22, 23, 26, 24, 27, 25, 28, 32, 33, 34, 41}}}},
    {1041, {.said  = {{1, 2, 3, 5, 7,  8, 9, 12, 13, 14, 16,  0,  0}},
            .heard = {{1, 2, 3, 4, 7,  8, 9, 10, 13, 14, 15, 35, 36}},
            .text  = {{29, 17, 18, 19, 20, 21, 30, 22, 23, 26, 24, 27, 25, 28, 32, 33, 34, 41}}}},
    {1055, {.said  = {{1, 2, 3, 5, 7,  8, 9, 12, 13, 14, 16,  0,  0}},
            .heard = {{1, 2, 3, 4, 7,  8, 9, 10, 13, 14, 15, 36, 37}},
            .text  = {{30, 17, 18, 19, 21, 22, 31, 23, 24, 27, 25, 28, 26, 29, 33, 34, 35, 42}}}}});

// The original clients had a channel for NPCs from 8.20, and the white channel only from 8.40.
constexpr Modes original_820_modes{
    .said  = {{1, 2, 3, 6, 7, 14, 0, 4, 11, 12, 13,  0,  0}},
    .heard = {{1, 2, 3, 6, 7, 14, 0, 5, 11, 12, 13, 18, 19}},
    .text  = {{23, 22, 20, 21, 25, 24}}};
// clang-format on

// Limits are known for a few versions. Between them the lower one holds, since too low a one is harmless.
constexpr auto known_creature_eras =
    std::to_array<std::pair<std::uint16_t, std::uint16_t>>({{740, 150}, {860, 250}, {1098, 1300}});

constexpr auto art_eras = std::to_array<std::pair<std::uint16_t, ArtCounts>>(
    {{740, {142, 23, 15}}, {760, {142, 25, 15}}, {860, {367, 70, 42}}, {1098, {902, 175, 54}}});
constexpr auto original_outfit_list_eras =
    std::to_array<std::pair<std::uint16_t, std::uint8_t>>({{740, 15}, {820, 25}, {1010, 50}, {1098, 100}});

// Each feature, by the first version that has it.
constexpr auto features = std::to_array<std::pair<std::uint16_t, bool Version::*>>({
    {740, &Version::soul},
    {740, &Version::death_dialog},
    {770, &Version::encryption},
    {770, &Version::wide_looks},
    {770, &Version::statement_ids},
    {780, &Version::fluid_kinds},
    {780, &Version::item_charges},
    {780, &Version::addons},
    {780, &Version::stamina},
    {780, &Version::wide_states},
    {780, &Version::speaker_level},
    {780, &Version::outfit_lists},
    {790, &Version::text_dates},
    {790, &Version::quest_log},
    {810, &Version::sharing_shields},
    {820, &Version::shops},
    {840, &Version::checksum},
    {840, &Version::account_names},
    {840, &Version::fine_capacity},
    {841, &Version::challenge},
    {841, &Version::add_stack_position},
    {850, &Version::black_skull},
    {854, &Version::creatures_oldest_first},
    {854, &Version::emblems},
    {854, &Version::creature_blocking},
    {860, &Version::target_sequence},
    {862, &Version::death_penalty},
    {870, &Version::orange_skull},
    {870, &Version::cooldowns},
    {870, &Version::mounts},
    {870, &Version::wide_experience},
    {900, &Version::text_amounts},
    {900, &Version::long_shops},
    {910, &Version::shop_name},
    {910, &Version::tile_effects},
    {910, &Version::animation_phase},
    {910, &Version::creature_types},
    {910, &Version::base_values},
    {910, &Version::channel_members},
    {910, &Version::short_sharing},
    {940, &Version::market},
    {950, &Version::basic_data},
    {953, &Version::client_ping},
    {953, &Version::turn_blocking},
    {960, &Version::offline_training},
    {960, &Version::modal_dialogs},
    {963, &Version::vip_notes},
    {971, &Version::modal_escape_first},
    {973, &Version::wide_money},
    {980, &Version::client_version},
    {981, &Version::pending_state},
    {981, &Version::speed_formula},
    {981, &Version::wide_balance},
    {984, &Version::container_pages},
    {1000, &Version::marks},
    {1000, &Version::pvp_modes},
    {1010, &Version::text_window_item},
    {1011, &Version::world_list},
    {1035, &Version::wide_skills},
    {1035, &Version::single_marks},
    {1036, &Version::speech_bubbles},
    {1038, &Version::premium_expiry},
    {1054, &Version::pvp_frame_option},
    {1054, &Version::experience_bonus},
    {1055, &Version::death_kind},
    {1058, &Version::expert_mode_option},
    {1059, &Version::base_speed_update},
    {1061, &Version::graphics_report},
    {1071, &Version::content_revision},
    {1072, &Version::authenticator},
    {1074, &Version::session_key},
    {1076, &Version::new_login_refusal},
    {1078, &Version::account_status},
    {1080, &Version::store},
    {1094, &Version::special_skills},
    {1097, &Version::experience_rates},
});

// Those that went again, by the first version that lacks them.
constexpr auto ended_features =
    std::to_array<std::pair<std::uint16_t, bool Version::*>>({{860, &Version::item_charges}});

constexpr auto in_era(const auto& eras, std::uint16_t number) {
  auto value = eras.front().second;
  for (const auto& [first, later] : eras) {
    if (number >= first) value = later;
  }
  return value;
}

constexpr Version make_row(std::uint16_t number) {
  Version row{.number = number,
              .protocol = number,
              .known_creatures_max = in_era(known_creature_eras, number),
              .art = in_era(art_eras, number),
              .modes = in_era(mode_eras, number)};
  for (const auto& [client, protocol] : protocols) {
    if (number == client) row.protocol = protocol;
  }
  for (const auto& [first, flag] : features) row.*flag = number >= first;
  for (const auto& [first, flag] : ended_features) row.*flag = row.*flag && number < first;
  return row;
}

constexpr Version make_original(std::uint16_t number) {
  constexpr auto npc = static_cast<std::size_t>(SpeechMode::npc);
  Version row = make_row(number);
  row.outfits_listed_max = in_era(original_outfit_list_eras, number);
  row.soul = number >= 750;
  row.effects_from_zero = number < 750;
  row.death_dialog = number >= 820;
  row.checksum = row.account_names = number >= 830;
  if (number >= 820 && number < 840) row.modes = original_820_modes;
  if (number >= 861) row.modes.heard.bytes.at(npc) = number >= 900 ? 10 : 5;
  return row;
}

constexpr auto make_table(Version (*make)(std::uint16_t)) {
  std::array<Version, numbers.size()> rows;
  std::transform(numbers.begin(), numbers.end(), rows.begin(), make);
  return rows;
}

constexpr auto table = make_table(make_row);
constexpr auto originals = make_table(make_original);

static_assert(std::is_sorted(numbers.begin(), numbers.end()));

}  // namespace

std::span<const Version> versions() { return table; }

const Version& nearest_version(std::uint32_t number) {
  const auto newer = std::ranges::upper_bound(table, number, {}, &Version::number);
  return newer == table.begin() ? table.front() : *(newer - 1);
}

bool speak_alike(Version one, const Version& other) {
  one.number = other.number;
  one.protocol = other.protocol;
  return one == other;
}

const Version& original_of(const Version& version) {
  return *std::ranges::lower_bound(originals, version.number, {}, &Version::number);
}

const Version* find_version(std::uint32_t number) {
  const Version& nearest = nearest_version(number);
  return nearest.number == number ? &nearest : nullptr;
}

}  // namespace tessera::classic
