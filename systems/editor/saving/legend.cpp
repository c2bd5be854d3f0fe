#include "systems/editor/saving/legend.hpp"

#include <set>

#include "server/base/text.hpp"
#include "systems/editor/form.hpp"

namespace tessera::editor {
namespace {

// A letter of the top thing's name, if one is free.
std::string free_key(const Value& legend, const Value& things) {
  const std::string name = prefab_in(things.items.back());
  const std::string plain =
      name.substr(0, 1) + upper_case(name.substr(0, 1)) + name + upper_case(name) +
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:;+-*/=<>()[]{}!?@$%&^_~";
  for (const std::string& key : characters_of(plain)) {
    if (key != " " && legend.find(key) == nullptr) return key;
  }
  constexpr unsigned first_latin = 0xC0, past_latin = 0x250, first_han = 0x4E00;
  for (unsigned code = first_latin;; code = code + 1 == past_latin ? first_han : code + 1) {
    const auto byte = [&](unsigned lead, int shift) {
      return static_cast<char>(lead | (code >> shift & 0x3FU));
    };
    std::string key = code < past_latin ? std::string{byte(0xC0, 6), byte(0x80, 0)}
                                        : std::string{byte(0xE0, 12), byte(0x80, 6), byte(0x80, 0)};
    if (legend.find(key) == nullptr) return key;
  }
}

void add_keys_in(const Value& rows, std::set<std::string>& keys) {
  for (std::string& key : characters_of(rows.text)) keys.insert(std::move(key));
  for (const Value& item : rows.items) add_keys_in(item, keys);
}

}  // namespace

Value as_list(const Value& value) {
  Value list = Value::list();
  for (const Value& item : Reading::items(value)) list.items.emplace_back(item).key.clear();
  return list;
}

std::string prefab_in(const Value& blueprint) {
  return lower_case(blueprint.is_map() ? item_of(blueprint, "prefab").text : blueprint.text);
}

std::vector<std::string> characters_of(std::string_view row) {
  std::vector<std::string> characters;
  for (const char byte : row) {
    if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80U || characters.empty()) characters.emplace_back();
    characters.back() += byte;
  }
  return characters;
}

std::string key_for(Value& legend, const Value& things) {
  if (things.items.empty()) return " ";
  for (const Value& entry : legend.items) {
    if (as_list(entry) == things) return entry.key;
  }
  std::string key = free_key(legend, things);
  put_item(legend, key, things.items.size() == 1 ? things.items.front() : things);
  return key;
}

void drop_disused_keys(Value& file, const Value& old) {
  std::set<std::string> used, once_used;
  add_keys_in(item_of(file, "floors"), used);
  add_keys_in(item_of(old, "floors"), once_used);
  const auto legend = std::ranges::find(file.items, "legend", &Value::key);
  if (legend == file.items.end()) return;
  std::erase_if(legend->items, [&](const Value& entry) {
    return once_used.contains(entry.key) && !used.contains(entry.key);
  });
}

}  // namespace tessera::editor
