#include "systems/maps/tfs/scripted_monsters.hpp"

#include "server/base/text.hpp"
#include "server/content/prefab_files.hpp"

namespace tessera::tfs {

void ScriptedMonsters::note_script(std::string_view text) {
  constexpr std::string_view call = "Game.createMonsterType(";
  for (auto start = text.find(call); start != std::string_view::npos; start = text.find(call)) {
    text = trim(text.substr(start + call.size()));
    if (!text.starts_with('"') && !text.starts_with('\'')) continue;
    const auto end = text.find(text.front(), 1);
    if (end != std::string_view::npos && trim(text.substr(end + 1)).starts_with(')'))
      names.push_back(lower_case(text.substr(1, end - 1)));
  }
}

void read_for_scripts(Pack& pack, Sheet& sheet, Attributes& attributes) {
  constexpr const char* attribute_name = "tfs_monster";
  if (sheet.prefabs.types().find(Role::attribute, attribute_name) == nullptr) return;
  const Tag root = sheet.root();
  Value entry = Value::map(), events = Value::list();
  entry.key = attribute_name;
  for (const Tag tag : children_named(child_named(root, "flags"), "flag")) {
    for (const char* key : {"illusionable", "isboss", "challengeable", "hidehealth"}) {
      if (const auto flag = sheet.flag(tag, key)) entry.set(key, Value::of_boolean(*flag));
    }
  }
  for (const Tag tag : sheet.children(sheet.child(root, "script"), "event"))
    events.push(Value::of_text(sheet.text(tag, "name").value_or("")));
  if (const auto script = sheet.text(root, "script"); script || !events.items.empty()) {
    entry.set("is_scripted", Value::of_boolean(true));
    entry.set("events", std::move(events));
    entry.set("script", Value::of_text(script.value_or("")));
    entry.set("file", Value::of_text(sheet.file.name()));
  }
  entry.set("manacost", Value::of_integer(sheet.size(root, "manacost", 1'000'000).value_or(0)));
  Reading reading(pack.faults, sheet.file.name(), &sheet.prefabs);
  if (auto read = read_attribute(entry, attributes, reading)) attributes.set(std::move(*read));
}

}  // namespace tessera::tfs
