#include "systems/maps/tfs/words.hpp"

#include "server/base/text.hpp"

namespace tessera::tfs {
namespace {

// The first has the number 1.
std::optional<std::uint8_t> number_among(std::span<const std::string_view> names, std::string_view word) {
  const auto found = std::ranges::find(names, word);
  if (found == names.end() || word == "-") return std::nullopt;
  return static_cast<std::uint8_t>(found - names.begin() + 1);
}

}  // namespace

std::optional<Element> element_named(std::string_view word) {
  using enum Element;
  static constexpr std::pair<std::string_view, Element> words[]{
      {"physical", physical},   {"fire", fire},
      {"energy", energy},       {"earth", earth},
      {"poison", earth},        {"ice", ice},
      {"holy", holy},           {"death", death},
      {"drown", drowning},      {"lifedrain", life_drain},
      {"manadrain", mana_drain}};
  return meaning_of(words, word);
}

std::optional<ConditionKind> condition_named(std::string_view word) {
  using enum ConditionKind;
  static constexpr std::pair<std::string_view, ConditionKind> words[]{
      {"poison", poison},  {"earth", poison},       {"fire", burning},   {"energy", electrified},
      {"bleed", bleeding}, {"physical", bleeding},  {"drown", drowning}, {"freeze", freezing},
      {"ice", freezing},   {"dazzle", dazzled},     {"holy", dazzled},   {"curse", cursed},
      {"death", cursed},   {"paralyze", paralysis}, {"drunk", drunk},    {"drunkness", drunk},
      {"outfit", outfit}};
  return meaning_of(words, word);
}

std::optional<Skill> skill_named(std::string_view word) {
  using enum Skill;
  static constexpr std::pair<std::string_view, Skill> words[]{
      {"fist", fist},     {"club", club},         {"sword", sword},      {"axe", axe},
      {"dist", distance}, {"distance", distance}, {"shield", shielding}, {"shielding", shielding},
      {"fish", fishing},  {"fishing", fishing}};
  return meaning_of(words, word);
}

std::optional<std::uint8_t> effect_named(std::string_view word) {
  static const std::vector<std::string_view> names = split(
      "redspark bluebubble poff yellowspark explosionarea explosion firearea yellowbubble greenbubble "
      "blackspark teleport energy blueshimmer redshimmer greenshimmer fire greenspark mortarea greennote "
      "rednote poison yellownote purplenote bluenote whitenote bubbles dice giftwraps yellowfirework "
      "redfirework bluefirework stun sleep watercreature groundshaker hearts fireattack energyarea "
      "smallclouds holydamage bigclouds icearea icetornado iceattack stones smallplants carniphila "
      "purpleenergy yellowenergy holyarea bigplants cake giantice watersplash plantattack tutorialarrow "
      "tutorialsquare mirrorhorizontal mirrorvertical skullhorizontal skullvertical assassin "
      "stepshorizontal bloodysteps stepsvertical yalaharighost bats smoke insects dragonhead orcshaman "
      "orcshamanfire thunder ferumbras confettihorizontal confettivertical",
      ' ');
  static constexpr std::pair<std::string_view, std::uint8_t> later[]{{"blacksmoke", 158},
                                                                     {"redsmoke", 167},
                                                                     {"yellowsmoke", 168},
                                                                     {"greensmoke", 169},
                                                                     {"purplesmoke", 170}};
  const auto number = number_among(names, word);
  return number ? number : meaning_of(later, word);
}

std::optional<std::uint8_t> missile_named(std::string_view word) {
  static const std::vector<std::string_view> names = split(
      "spear bolt arrow fire energy poisonarrow burstarrow throwingstar throwingknife smallstone death "
      "largerock snowball powerbolt poison infernalbolt huntingspear enchantedspear redstar greenstar "
      "royalspear sniperarrow onyxarrow piercingbolt whirlwindsword whirlwindaxe whirlwindclub "
      "etherealspear ice earth holy suddendeath flasharrow flammingarrow shiverarrow energyball smallice "
      "smallholy smallearth eartharrow explosion cake - tarsalarrow vortexbolt - - prismaticbolt "
      "crystallinearrow drillbolt envenomedarrow - gloothspear simplearrow",
      ' ');
  return number_among(names, word);
}

}  // namespace tessera::tfs
