// The long sentences for what is lost and gained, which players of the original know.
#pragma once

#include "server/world/view.hpp"

namespace tessera {

struct FightTextsSettings {
  bool are_long =
      false;  // "You lose 3 hitpoints due to an attack by a rat.", not "You lose 3 health to a rat."
};
TESSERA_SETTINGS(FightTextsSettings, are_long)

namespace net {

enum class Turnover : std::uint8_t { loss, healing, gain };

// A creature's name, cut to what a line has room for.
std::string short_name(const View& creature);

// `what` is as "3 hitpoints". The first letter may still be a small one.
std::string long_sentence(Turnover turnover, std::string_view what, const View& target, const View& actor,
                          Entity reader);

}  // namespace net
}  // namespace tessera
