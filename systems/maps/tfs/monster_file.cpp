// A monster's temper, defences, voices and summons.
#include "server/base/text.hpp"
#include "systems/maps/tfs/creature_files.hpp"
#include "systems/maps/tfs/words.hpp"
#include "systems/monsters/abilities.hpp"
#include "systems/monsters/brain.hpp"
#include "systems/monsters/spawns.hpp"
#include "systems/monsters/summons.hpp"
#include "systems/movement/pushing.hpp"
#include "systems/progress/experience.hpp"

namespace tessera::tfs {
namespace {

// Each key is in a <flag> of its own or, before TFS, in the root or in <combat>.
class FlagTags {
 public:
  explicit FlagTags(Sheet& sheet) : sheet_(sheet), tags_(sheet.children(sheet.child(sheet.root(), "flags"))) {
    if (!tags_.empty()) return;
    tags_ = {sheet.root(), sheet.child(sheet.root(), "combat")};
  }

  // The last that has it.
  Tag with(std::string_view key) const {
    Tag found;
    for (const Tag tag : tags_) {
      if (sheet_.text(tag, key)) found = tag;
    }
    return found;
  }
  std::optional<bool> is(std::string_view key) const { return sheet_.flag(with(key), key); }
  std::optional<int> size(std::string_view key, int most) const { return sheet_.size(with(key), key, most); }

  // A flag that is unknown here does not matter while it is off.
  void accept_those_off() const {
    for (const Tag tag : tags_) {
      for (const pugi::xml_attribute each : tag.attributes()) {
        if (std::string_view(each.value()) == "0") sheet_.text(tag, lower_case(each.name()));
      }
    }
  }

 private:
  Sheet& sheet_;
  std::vector<Tag> tags_;
};

Brain read_brain(Sheet& sheet, const FlagTags& flags, Bestiary& bestiary) {
  Brain brain;
  brain.is_hostile = flags.is("hostile").value_or(true);
  brain.distance = std::max(1, flags.size("targetdistance", decltype(brain.distance)::most).value_or(1));
  brain.flees_at = flags.size("runonhealth", decltype(brain.flees_at)::most).value_or(0);
  brain.stillness = flags.size("staticattack", 100).value_or(brain.stillness);
  brain.pushes_items = flags.is("canpushitems").value_or(false);
  brain.pushes_creatures = flags.is("canpushcreatures").value_or(false);
  for (const auto& [key, element] : {std::pair{"canwalkonfire", Element::fire},
                                     {"canwalkonenergy", Element::energy},
                                     {"canwalkonpoison", Element::earth}}) {
    const auto crosses = flags.is(key);
    if (crosses) bestiary.has_field_flags = true;
    if (crosses.value_or(true)) brain.crosses.push_back(element);
  }
  const Tag change = sheet.child(sheet.root(), "targetchange");
  const int longest = static_cast<int>(decltype(brain.retargets_every)::longest.count());
  brain.retargets_every =
      Duration(sheet.size(change, spelling(change, {"interval", "speed"}), longest).value_or(0));
  brain.retarget_chance = sheet.size(change, "chance", 100).value_or(0);
  return brain;
}

void read_flags(Sheet& sheet, Bestiary& bestiary, Attributes& attributes) {
  const FlagTags flags(sheet);
  Brain brain = read_brain(sheet, flags, bestiary);
  if (!flags.is("pushable").value_or(true) || brain.pushes_creatures) attributes.set(Unpushable{});
  attributes.set(std::move(brain));
  if (!flags.is("attackable").value_or(true)) attributes.set(Unattackable{});
  if (flags.is("ignorespawnblock").value_or(false)) attributes.set(IgnoresBlocking{});

  const Tameable tameable{sheet.size(sheet.root(), "manacost", decltype(Tameable::mana)::most).value_or(0),
                          flags.is("summonable").value_or(false), flags.is("convinceable").value_or(false)};
  if (tameable.by_summoning || tameable.by_convincing) attributes.set(tameable);
  const Light light{static_cast<std::uint8_t>(flags.size("lightlevel", 255).value_or(0)),
                    static_cast<std::uint8_t>(flags.size("lightcolor", 255).value_or(Light{}.colour))};
  if (light.level > 0) attributes.set(light);
  read_skull(sheet, flags.with("skull"), attributes);
  flags.accept_those_off();
}

void read_body(Sheet& sheet, Attributes& attributes) {
  using enum Flesh;
  static constexpr std::pair<std::string_view, Flesh> races[]{
      {"venom", venom}, {"1", venom},   {"blood", blood}, {"2", blood},       {"undead", bone},
      {"3", bone},      {"fire", fire}, {"4", fire},      {"energy", energy}, {"5", energy}};
  const std::string race = sheet.word(sheet.root(), "race");
  const auto flesh = meaning_of(races, race);
  if (flesh) attributes.set(Body{*flesh});
  if (!flesh && !race.empty()) sheet.omit(sheet.root(), fmt::format("the race \"{}\"", race));

  const Tag defences = sheet.child(sheet.root(), "defenses");
  const auto figure = [&](std::string_view key) {
    return sheet.size(text_of(defences, key) ? defences : sheet.root(), key, decltype(Armour::value)::most)
        .value_or(0);
  };
  if (const int value = figure("armor"); value > 0) attributes.set(Armour{value});
  if (const int value = figure("defense"); value > 0) attributes.set(Defence{value});
}

void read_resistances(Sheet& sheet, Attributes& attributes) {
  std::optional<Protection> protection;
  const auto protect = [&](Element element, int percent) {
    if (!protection) protection.emplace();
    (*protection).*Protection::field(element) = std::clamp(percent, Protection::Percent::least, 100);
  };
  for (const Tag tag : sheet.children(sheet.child(sheet.root(), "elements"))) {
    for (const pugi::xml_attribute each : tag.attributes()) {
      constexpr std::string_view suffix = "percent";
      const std::string key = lower_case(each.name());
      const auto element =
          key.ends_with(suffix) ? element_named(key.substr(0, key.size() - suffix.size())) : std::nullopt;
      if (element) protect(*element, sheet.number(tag, key, {.least = -Bounds{}.most}).value_or(0));
    }
  }

  Immunities immunities;
  const auto immunise = [&](Tag tag, const std::string& word) {
    if (word == "invisible" || word == "invisibility") return attributes.set(SeesInvisible{});
    const auto element = element_named(word);
    const auto kind = condition_named(word);
    if (element) protect(*element, 100);
    if (kind && std::ranges::count(immunities.kinds, *kind) == 0) immunities.kinds.push_back(*kind);
    if (!element && !kind) sheet.omit(tag, fmt::format("the immunity \"{}\"", word));
  };
  for (const Tag tag : sheet.children(sheet.child(sheet.root(), "immunities"))) {
    for (const pugi::xml_attribute each : tag.attributes()) {
      const std::string key = lower_case(each.name());
      if (key == "name") {
        immunise(tag, sheet.word(tag, key));
      } else if (sheet.flag(tag, key).value_or(false)) {
        immunise(tag, key);
      }
    }
  }
  for (const Tag tag : sheet.children(sheet.child(sheet.root(), "defenses"))) {
    if (text_of(tag, "immunity")) immunise(tag, sheet.word(tag, "immunity"));
  }
  if (protection) attributes.set(*protection);
  if (!immunities.kinds.empty()) attributes.set(std::move(immunities));
}

void read_voices(Sheet& sheet, Attributes& attributes) {
  const Tag list = sheet.child(sheet.root(), "voices");
  Voices voices;
  if (const auto every = read_interval(sheet, list)) voices.every = *every;
  voices.chance = sheet.size(list, "chance", 100).value_or(voices.chance);
  for (const Tag voice : sheet.children(list)) {
    auto& lines = sheet.flag(voice, "yell").value_or(false) ? voices.yells : voices.says;
    if (const auto line = sheet.text(voice, "sentence").value_or(""); !line.empty()) lines.emplace_back(line);
  }
  if (!voices.says.empty() || !voices.yells.empty()) attributes.set(std::move(voices));
}

void read_summons(Sheet& sheet, Attributes& attributes) {
  const Tag list = sheet.child(sheet.root(), "summons");
  Summoner summoner{.most = sheet.size(list, "maxsummons", 100).value_or(0)};
  for (const Tag summon : sheet.children(list)) {
    const auto every = read_interval(sheet, summon);
    // Before TFS there was no interval, and the chance was in 100,000.
    const int chance = sheet.size(summon, "chance", 100'000).value_or(100);
    const Calling call{.what = sheet.monster(summon, "name"),
                       .most = sheet.size(summon, "max", 100).value_or(summoner.most),
                       .every = every.value_or(1s),
                       .chance = !every && chance > 100 ? (chance + 999) / 1000 : std::min(chance, 100)};
    if (call.what) summoner.calls.push_back(call);
  }
  if (!summoner.calls.empty()) attributes.set(std::move(summoner));
}

}  // namespace

Attributes read_monster(Sheet& sheet, std::string_view key, Bestiary& bestiary) {
  Attributes attributes = read_looks(sheet, CreatureKind::monster, key);
  attributes.set(
      Bounty{sheet.number(sheet.root(), "experience", {0, decltype(Bounty::experience)::most}).value_or(0)});
  read_flags(sheet, bestiary, attributes);
  read_body(sheet, attributes);
  read_resistances(sheet, attributes);
  read_abilities(sheet, bestiary, attributes);
  read_voices(sheet, attributes);
  read_summons(sheet, attributes);
  read_loot(sheet, bestiary, attributes);
  return attributes;
}

}  // namespace tessera::tfs
