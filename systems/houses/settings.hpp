// The figures of houses.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct HousesSettings {
  using Term = RangedDuration<0, 315'360'000'000>;
  Ranged<0, 100'000'000> price_per_tile = 1000;
  Term rent_period = 24h * 30;  // 0: there is no rent
  Term grace = 24h * 7;         // from the warning to the eviction
  bool needs_premium = true;
  Ranged<1, 65535> level = 1;   // that a buyer needs
  bool sends_furniture = true;  // what can be dragged but not carried goes to the inbox too
  bool has_wildcards = true;    // else a list knows only a lone *, and no !
  Ranged<1, 1000> list_lines_max = 100;
  Ranged<1, 10'000> slice_items = 100;             // that leave a house at a time; a bag goes whole
  Ranged<0, 1'000'000> inbox_excess_max = 10'000;  // how far they may take an inbox past its limit
};
TESSERA_SETTINGS(HousesSettings, price_per_tile, rent_period, grace, needs_premium, level, sends_furniture,
                 has_wildcards, list_lines_max, slice_items, inbox_excess_max)

// What a player says, in any letter case. An empty one is off.
struct HouseWordsSettings {
  std::string guests = "!guests";
  std::string subowners = "!subowners";
  std::string door = "!door";
  std::string throw_out = "!throwout";
  std::string info = "!house";
  std::string buy = "!buyhouse";
  std::string sell = "!sellhouse";
  std::string leave = "!leavehouse";
};
TESSERA_SETTINGS(HouseWordsSettings, guests, subowners, door, throw_out, info, buy, sell, leave)

}  // namespace tessera
