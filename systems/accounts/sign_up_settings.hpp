// The section `sign_up` of the settings: what players may make for themselves.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct SignUpSettings {
  using Hourly = Ranged<0, 1'000'000>;
  bool accounts = true;                // whether anyone may make an account
  bool characters = true;              // whether an account may make characters
  Ranged<1, 200> characters_max = 10;  // that an account may have before it can make no more
  Ranged<1, 32> password_length_min = 8;
  // That no character's name may have as a word, in any letter case.
  std::vector<std::string> reserved_words{"admin", "administrator", "cm",    "gamemaster", "gm",   "god",
                                          "mod",   "moderator",     "staff", "support",    "tutor"};
  Hourly accounts_per_address = 10;    // in an hour; 0: any number
  Hourly accounts_per_hour = 600;      // from all addresses; 0: any number
  Hourly characters_per_address = 30;  // in an hour; 0: any number
  Hourly characters_per_hour = 1800;   // from all addresses; 0: any number

  bool admit_character_beside(std::size_t others) const {
    return characters && std::cmp_less(others, characters_max.value);
  }
};
TESSERA_SETTINGS(SignUpSettings, accounts, characters, characters_max, password_length_min, reserved_words,
                 accounts_per_address, accounts_per_hour, characters_per_address, characters_per_hour)

}  // namespace tessera
