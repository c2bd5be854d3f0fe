#include "systems/maps/yaml_changes.hpp"

#include "server/base/text.hpp"
#include "server/content/implied.hpp"
#include "server/world/groups.hpp"
#include "server/world/references.hpp"

namespace tessera {
namespace {

constexpr std::array<std::string_view, 7> keys_of_a_change{"at",     "thing",  "nth",     "erase",
                                                           "revert", "prefab", "contains"};

template <class T>
T read_key(const Value& entry, std::string_view key, T otherwise, Reading& reading) {
  const Reading::Inside inside(reading, key);
  if (const Value* given = entry.find(key)) read_value(*given, otherwise, reading);
  return otherwise;
}

void change_thing(const Value& entry, Blueprint& thing, Reading& reading) {
  const Prefabs& prefabs = *reading.prefabs();
  thing.prefab = read_key(entry, "prefab", thing.prefab, reading);
  for (const std::string& name : read_key(entry, "revert", std::vector<std::string>(), reading)) {
    const Type* type = prefabs.types().find(Role::attribute, name);
    if (type == nullptr) reading.error(entry, fmt::format("revert: {} is no attribute.", name));
    if (type != nullptr) thing.overrides.erase(*type);
  }
  for (Attribute& own : thing.overrides)
    rebase(own, prefabs[thing.prefab].attributes.find(*own.type()), prefabs);
  for (const Value& stated : entry.items) {
    if (std::ranges::count(keys_of_a_change, stated.key) > 0) continue;
    Attributes now;
    View(thing, prefabs).for_each_attribute([&](const Attribute& attribute) { now.set(attribute); });
    auto own = read_attribute(stated, now, reading);
    if (!own) continue;
    if (const Attribute* earlier = thing.overrides.find(*own->type());
        earlier != nullptr && earlier->has_value())
      own->inherit(own->inherited() & earlier->inherited());
    thing.overrides.set(std::move(*own));
  }
  add_implied(entry, thing, reading);
  if (const Value* contents = entry.find("contains")) {
    thing.children = read_contents(*contents, reading);
    thing.overrides.set(AsListed{});
  }
}

// "lamp #2" is the lamp with the index 1.
std::pair<std::string_view, std::size_t> without_number(std::string_view text) {
  const std::size_t mark = text.rfind('#');
  const std::int64_t number =
      mark != std::string::npos ? parse_integer(text.substr(mark + 1)).value_or(0) : 0;
  if (number < 1) return {trim(text), 0};
  return {trim(text.substr(0, mark)), static_cast<std::size_t>(number - 1)};
}

std::optional<WorldBuilder::Spot> parse_spot(const std::string& label, const Prefabs& prefabs) {
  const std::string text = " " + label;
  const std::size_t word = text.rfind(" at ");
  if (word == std::string::npos) return std::nullopt;
  const std::string_view name = trim(std::string_view(text).substr(0, word));
  const auto [where, nth] = without_number(std::string_view(text).substr(word + 4));
  const auto prefab = name.empty() ? PrefabId{} : prefabs.find(name);
  const auto at = parse_position(where);
  if (!prefab || !at) return std::nullopt;
  return WorldBuilder::Spot{*at, *prefab, nth};
}

}  // namespace

std::string spot_label(std::string_view prefab, Position at, std::size_t nth) {
  return fmt::format("{}{}at {}{}", prefab, prefab.empty() ? "" : " ", at,
                     nth > 0 ? fmt::format(" #{}", nth + 1) : "");
}

std::string content_label(std::string_view prefab, std::size_t nth, std::string_view holder) {
  return fmt::format("{}{} in {}", prefab, nth > 0 ? fmt::format(" #{}", nth + 1) : "", holder);
}

std::optional<bool> apply_spot_label(std::string_view label, WorldBuilder& builder) {
  const Prefabs& prefabs = builder.prefabs();
  const std::string text = lower_case(label);
  if (const auto spot = parse_spot(text, prefabs)) return builder.label(*spot, label_named(label));
  for (std::size_t word = text.find(" in "); word != std::string::npos; word = text.find(" in ", word + 1)) {
    const auto holder = parse_spot(text.substr(word + 4), prefabs);
    const auto [name, nth] = without_number(std::string_view(text).substr(0, word));
    const auto prefab = name.empty() ? PrefabId{} : prefabs.find(name);
    if (holder && prefab)
      return builder.label(*holder, label_named(label), WorldBuilder::Spot{{}, *prefab, nth});
  }
  return std::nullopt;
}

bool apply_map_change(const Value& entry, Position at, WorldBuilder& builder, Reading& reading,
                      const std::function<void(Blueprint& changed)>& check) {
  const std::size_t errors = reading.error_count();
  const int nth = read_key(entry, "nth", Ranged<1, stack_max>(), reading);
  const WorldBuilder::Spot spot{at, read_key(entry, "thing", PrefabId{}, reading),
                                static_cast<std::size_t>(nth - 1)};
  const bool erases = read_key(entry, "erase", false, reading);
  if (reading.error_count() > errors) return true;
  if (erases) return builder.erase(spot);
  const auto found = builder.amend(spot, [&](Blueprint& thing) {
    change_thing(entry, thing, reading);
    check(thing);
  });
  if (!found) reading.error(entry, found.error().message);
  return found.value_or(true);
}

}  // namespace tessera
