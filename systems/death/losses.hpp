// What a death costs a player.
#pragma once

#include "systems/death/death.hpp"

namespace tessera {

struct DeathSettings {
  using Percent = Ranged<0, 100>;
  Percent low_level_percent = 10;  // of its experience
  Ranged<1, 65535> formula_from = 24;
  Percent promotion_percent = 30;
  Percent blessing_percent = 8;
  Percent fairness_least = 20;
  Duration remembered_for = 5min;
  Percent pvp_percent = 5;  // of the damage, for a death to be by players
  std::vector<Percent> drop_chances{100, 70, 45,
                                    25,  10, 0};  // of a worn container, by blessings; a tenth for the rest
  Ranged<0, 65535> drops_above = 8;               // that level
  bool drops_need_vocation = false;
  Ranged<0, 65535> innocent_until = 20;
  Ranged<1, 1'000'000> black_skull_health = 40;
  Ranged<0, 1000> listed = 10;
  std::string spare_bag = "bag";
};
TESSERA_SETTINGS(DeathSettings, low_level_percent, formula_from, promotion_percent, blessing_percent,
                 fairness_least, remembered_for, pvp_percent, drop_chances, drops_above, drops_need_vocation,
                 innocent_until, black_skull_health, listed, spare_bag)

// In percent.
int fairness_of(int level, std::int64_t killer_levels, const DeathSettings& rules);
std::int64_t experience_lost(std::int64_t experience, bool is_promoted, int blessings, int fairness,
                             const DeathSettings& rules);

// The two parts of the stock DeathPenalty.
struct LoseProgress {
  Entity target;
  Ranged<0, 100> fairness = 100;
  std::optional<std::int64_t>
      experience;  // the stock amount, unless it is given. Skills lose the stock share
};
TESSERA_REQUEST(LoseProgress, target, fairness, experience)

struct LoseBelongings {
  Entity target;
  Entity corpse;  // without one, they land on its tile
  bool keeps_amulet = false;
};
TESSERA_REQUEST(LoseBelongings, target, corpse, keeps_amulet)

inline int blessings_of(const View& character) {
  return static_cast<int>(std::min<std::size_t>(character.get_or<Blessings>().names.size(), 5));
}

}  // namespace tessera
