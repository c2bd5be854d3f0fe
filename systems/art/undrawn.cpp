// Goes by the prefabs' files, since a Prefab does not keep where its fields were written.
#include "systems/art/undrawn.hpp"

#include "server/base/text.hpp"

namespace tessera::art {
namespace {

// Those that name one that is not drawn.
void collect_fields(const Value& value, const Art& art, std::vector<const Value*>& undrawn) {
  for (const Value& field : value.items) {
    collect_fields(field, art, undrawn);
    const std::string key = lower_case(field.key);
    if (key != "effect" && key != "missile") continue;
    const auto number = parse_integer(field.text).value_or(0);
    const auto& sheets = key == "effect" ? art.effects : art.missiles;
    if (number >= 1 && number <= effect_max && !sheets.contains(static_cast<int>(number)))
      undrawn.push_back(&field);
  }
}

}  // namespace

void warn_of_undrawn(Pack& pack, const Art& art) {
  if (art.effects.empty() && art.missiles.empty()) return;
  Faults reported_already;
  for (const Document& document : pack.documents("prefabs", reported_already)) {
    for (const Value& prefab : document.value.items) {
      std::vector<const Value*> undrawn;
      for (const char* name : {"magic", "abilities", "projectile"}) {
        if (const Value* attribute = prefab.find(name)) collect_fields(*attribute, art, undrawn);
      }
      for (const Value* field : undrawn) {
        pack.faults.warning(document.file, field->line,
                            fmt::format("\"{}\": {} {} has no art, so `tessera assets` draws a plain shape.",
                                        prefab.key, field->key, field->text));
      }
    }
  }
}

}  // namespace tessera::art
