// The name, health, speed and looks of a monster or an NPC.
#include "server/base/text.hpp"
#include "systems/maps/tfs/creature_files.hpp"
#include "systems/maps/tfs/words.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/things/layers.hpp"
#include "systems/things/naming.hpp"

namespace tessera::tfs {
namespace {

Health read_health(Sheet& sheet) {
  const Tag tag = sheet.child(sheet.root(), "health");
  const auto now = sheet.number(tag, "now");
  const int max = sheet.number(tag, "max").value_or(now.value_or(Health{}.max));
  if (now > max)
    sheet.file.warn(tag, fmt::format("health {} is over the most, and counts as {}.", *now, max));
  return {std::min(now.value_or(max), max), max};
}

Outfit read_outfit(Sheet& sheet) {
  const Tag look = sheet.child(sheet.root(), "look");
  const auto number = [&](std::string_view key, int most) {
    return static_cast<std::uint16_t>(sheet.number(look, key, {0, most}).value_or(0));
  };
  const auto colour = [&](std::string_view key) { return number(key, decltype(Outfit::head)::most); };
  Outfit outfit{.look = number("type", 65535),
                .head = colour("head"),
                .body = colour("body"),
                .legs = colour("legs"),
                .feet = colour("feet"),
                .addons = number("addons", decltype(Outfit::addons)::most),
                .mount = number("mount", 65535)};
  if (const int id = number("typeex", 65535); id != 0 && outfit.look == 0) {
    outfit.item = sheet.prefabs.find(item_prefab_name(id)).value_or(PrefabId{});
    if (!outfit.item)
      sheet.file.warn(look, fmt::format("it looks like item {}, which is not in items.otb.", id));
  }
  return outfit;
}

}  // namespace

void read_skull(Sheet& sheet, Tag tag, Attributes& attributes) {
  using enum SkullColour;
  static constexpr std::pair<std::string_view, SkullColour> colours[]{
      {"yellow", yellow}, {"1", yellow},    {"white", white}, {"3", white},       {"red", red},
      {"4", red},         {"black", black}, {"5", black},     {"orange", orange}, {"6", orange}};
  const std::string word = sheet.word(tag, "skull");
  if (const auto colour = meaning_of(colours, word)) {
    attributes.set(Skull{*colour});
  } else if (!word.empty() && word != "none" && word != "0") {
    sheet.omit(tag, fmt::format("the skull \"{}\"", word));
  }
}

Attributes read_looks(Sheet& sheet, CreatureKind kind, std::string_view key) {
  const Tag root = sheet.root();
  const bool is_npc = kind == CreatureKind::npc;
  const std::string name(sheet.text(root, "name").value_or(key));
  const std::string plain = is_npc || name.empty() ? name : "a " + lower_case(name);
  Attributes attributes;
  attributes.set(Creature{kind});
  attributes.set(layers::creature);
  attributes.set(Name{name});
  const std::string described(sheet.text(root, "namedescription").value_or(plain));
  attributes.set(Description{described});
  if (!is_npc && !described.empty() && described != name) attributes.set(Mention{described});
  attributes.set(read_health(sheet));
  attributes.set(Speed{sheet.number(root, "speed", {0, 65535}).value_or(is_npc ? 100 : 200)});
  attributes.set(read_outfit(sheet));
  read_skull(sheet, root, attributes);
  return attributes;
}

}  // namespace tessera::tfs
