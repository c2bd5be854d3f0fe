// The outfits that players choose from.
#pragma once

#include "server/engine/context.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"

namespace tessera {

enum class SexKind : std::uint8_t { female, male };
TESSERA_ENUM(SexKind, female, male)

// Without it, a character counts as male, and may choose once.
struct Sex {
  SexKind kind = SexKind::male;
};
TESSERA_ATTRIBUTE(Sex, kind)

struct ChooseSex {
  Entity actor;
  SexKind sex = SexKind::male;
};
TESSERA_REQUEST(ChooseSex, actor, sex)

// A prefab with this is an outfit on offer. Two for the two sexes may share a name.
struct Costume {
  std::uint16_t look = 0;
  std::string name;
  std::optional<SexKind> sex;  // without one, for both
  bool premium = false;
  bool locked = false;          // until it is granted
  Ranged<0, 3> addons = 0;      // the bits that need no grant
  Group group = Group::player;  // the lowest that may wear it
};
TESSERA_ATTRIBUTE(Costume, look, name, sex, premium, locked, addons, group)

struct GrantedOutfit {
  std::uint16_t look = 0;
  Ranged<0, 3> addons = 0;
};
TESSERA_STRUCT(GrantedOutfit, look, addons)

// Of a character.
struct Wardrobe {
  std::vector<GrantedOutfit> all;
};
TESSERA_ATTRIBUTE(Wardrobe, all)

// `outfit` is a name, which means all that have it, or a look's number.
struct GrantOutfit {
  Entity target;
  std::string outfit;
  Ranged<0, 3> addons = 0;
};
TESSERA_REQUEST(GrantOutfit, target, outfit, addons)

// With no addons named, the whole grant.
struct TakeOutfit {
  Entity target;
  std::string outfit;
  Ranged<0, 3> addons = 0;
};
TESSERA_REQUEST(TakeOutfit, target, outfit, addons)

struct LookOnOffer {
  std::uint16_t look = 0;
  std::string name;
  Ranged<0, 3> addons = 0;
};
TESSERA_STRUCT(LookOnOffer, look, name, addons)

// Only ever asked, for what the actor may wear and ride. The stock rules fill it in after the scripts.
struct ListLooks {
  Entity actor;
  std::vector<LookOnOffer> outfits;
  std::vector<LookOnOffer> mounts;
};
TESSERA_REQUEST(ListLooks, actor, outfits, mounts)

inline const LookOnOffer* offer_of(const std::vector<LookOnOffer>& offers, std::uint16_t look) {
  const auto found = std::ranges::find(offers, look, &LookOnOffer::look);
  return found != offers.end() ? &*found : nullptr;
}

// Whether a script's word for an outfit or a mount means this one.
bool is_called(std::string_view wanted, std::string_view name, std::uint16_t look);

struct ShowOutfits {
  Entity actor;
};
TESSERA_REQUEST(ShowOutfits, actor)

// Opens the outfit window.
struct OutfitsShown {
  Entity target;
  Outfit current;  // with the mount that is chosen, ridden or not
  std::vector<LookOnOffer> outfits;
  std::vector<LookOnOffer> mounts;
};
TESSERA_EVENT(OutfitsShown, target, current, outfits, mounts)

// Its `mount` chooses one, and does not mount it.
struct ChooseOutfit {
  Entity actor;
  Outfit outfit;
};
TESSERA_REQUEST(ChooseOutfit, actor, outfit)

struct LooksSettings {
  Duration mount_delay = 3s;
  std::string sex_command = "!sex";
};
TESSERA_SETTINGS(LooksSettings, mount_delay, sex_command)

}  // namespace tessera
