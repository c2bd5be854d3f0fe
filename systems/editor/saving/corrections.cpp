#include "systems/editor/saving/corrections.hpp"

#include "systems/items/item.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/mechanisms/tools.hpp"
#include "systems/quests/quests.hpp"

namespace tessera::editor {
namespace {

Value tidy_blueprint(const Value& whole, const Prefabs& prefabs) {
  Value tidy = Value::map();
  for (Value item : whole.items) {
    for (Value& content : item.key == "contains" ? item.items : std::span<Value>()) {
      content = tidy_blueprint(content, prefabs);
      if (content.items.size() == 1 && content.find("prefab") != nullptr)
        content = Value::of_text(content.items[0].text);
    }
    put_item(tidy, item.key, shortened(item, prefabs));
  }
  return tidy;
}

bool follows_from_numbers(const std::string& attribute) {
  return attribute == type_of<QuestChest>().name || attribute == type_of<Diggable>().name ||
         attribute == type_of<LevelDoor>().name;
}

// An OTBM file leaves out a count of 1 and the prefab's own charges, and has all of an inscription or none.
Value as_otbm_has_it(Value whole, const Prefabs& prefabs) {
  const View kind({}, prefabs.find(item_of(whole, "prefab").text).value_or(PrefabId{}), prefabs);
  const std::array<Attribute, 4> usual{Count{}, kind.get_or<Charges>(), kind.get_or<Inscription>(),
                                       kind.get_or<Liquid>()};
  for (const Attribute& attribute : usual) {
    Value own = item_of(whole, attribute.type()->name);
    const Value fields = attribute.write(&prefabs);
    if (std::erase_if(own.items, [&](const Value& field) { return field == item_of(fields, field.key); }) > 0)
      put_item(whole, attribute.type()->name, own.items.empty() ? Value() : own);
  }
  Value contents = item_of(whole, "contains");
  for (Value& content : contents.items) content = as_otbm_has_it(std::move(content), prefabs);
  put_item(whole, "contains", std::move(contents));
  return whole;
}

// A change lays its fields over those that are there, so an attribute with too many is reverted first.
Value difference(const Value& laid, const Value& wanted, const Prefabs& prefabs, bool is_otbm) {
  Value change = Value::map(), reverted = Value::list();
  const std::string& quest = type_of<QuestChest>().name;
  const bool has_own_reward = is_otbm && laid.find(quest) != nullptr && wanted.find(quest) == nullptr;
  for (const std::string& key : keys_of(wanted, laid)) {
    const Value &was = item_of(laid, key), &now = item_of(wanted, key);
    if (was == now || (is_otbm && now.is_null() && follows_from_numbers(key))) continue;
    if (key == "contains" && has_own_reward && now.is_null()) continue;
    if (key == "prefab" || key == "contains") {
      put_item(change, key, now.is_null() && key == "contains" ? Value::list() : now);
      continue;
    }
    const bool has_more =
        !was.is_null() &&
        (!was.is_map() || !now.is_map() ||
         std::ranges::any_of(was.items, [&](const Value& field) { return now.find(field.key) == nullptr; }));
    if (has_more) reverted.push(write_value(key));
    Value own = Value::map();
    put_item(own, key, now);
    for (const Value& stated : overrides_beyond(own, has_more ? Value() : laid).items) change.push(stated);
  }
  change = tidy_blueprint(change, prefabs);
  if (!reverted.items.empty()) change.set("revert", std::move(reverted));
  return change;
}

// For each thing that is laid, the one that it is to be.
std::vector<const Sketch*> pair_sketches(const Sketches& laid, std::vector<const Sketch*>& wanted) {
  std::vector<const Sketch*> heirs(laid.size());
  using Likeness = bool (*)(const Sketch&, const Sketch&);
  constexpr std::array<Likeness, 3> likenesses{
      [](const Sketch& one, const Sketch& other) { return one.whole == other.whole; },
      [](const Sketch& one, const Sketch& other) { return one.prefab == other.prefab; },
      [](const Sketch& one, const Sketch& other) {
        const bool are_akin = one.layer == 0 || one.head == other.head || (one.is_member && other.is_member);
        return one.layer == other.layer && are_akin && !one.prefab.empty() && !other.prefab.empty();
      }};
  for (const Likeness is_like : likenesses) {
    for (std::size_t index = 0; index < laid.size(); ++index) {
      const auto found =
          std::ranges::find_if(wanted, [&](const Sketch* each) { return is_like(laid[index], *each); });
      if (heirs[index] != nullptr || found == wanted.end()) continue;
      heirs[index] = *found;
      wanted.erase(found);
    }
  }
  return heirs;
}

}  // namespace

std::vector<Value> corrections(const Sketches& laid, const Sketches& wanted, const Prefabs& prefabs,
                               bool is_otbm) {
  std::vector<const Sketch*> lacking;
  for (const Sketch& thing : wanted) {
    if (!is_otbm || !thing.is_zone) lacking.push_back(&thing);
  }
  const std::vector<const Sketch*> heirs = pair_sketches(laid, lacking);
  std::vector<Value> entries;
  // From the last, so that none changes which of its kind another is.
  for (std::size_t index = laid.size(); index-- > 0;) {
    const Sketch& thing = laid[index];
    const auto is_as_wanted = [&](const Value& whole) {
      return is_otbm &&
             difference(as_otbm_has_it(thing.whole, prefabs), as_otbm_has_it(whole, prefabs), prefabs, true)
                 .items.empty();
    };
    if (heirs[index] != nullptr && is_as_wanted(heirs[index]->whole)) continue;
    const Value change =
        heirs[index] != nullptr ? difference(thing.whole, heirs[index]->whole, prefabs, is_otbm) : Value();
    if ((is_otbm && thing.is_zone) || (heirs[index] != nullptr && change.items.empty())) continue;
    Value& entry = entries.emplace_back();
    entry.set("thing", thing.prefab.empty() ? Value() : write_value(thing.prefab));
    if (const auto nth = std::ranges::count(std::span(laid).first(index), thing.prefab, &Sketch::prefab);
        nth > 0)
      entry.set("nth", write_value(nth + 1));
    if (heirs[index] == nullptr) entry.set("erase", Value::of_boolean(true));
    for (const Value& item : change.items) entry.push(item);
  }
  for (const Sketch* thing : lacking) {
    entries.push_back(tidy_blueprint(thing->whole, prefabs));
    if (thing->makes_others) entries.back().set("as_listed", Value::of_boolean(true));
  }
  return entries;
}

}  // namespace tessera::editor
