#include "server/reflect/reading.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

#include "server/base/text.hpp"
#include "server/world/references.hpp"

namespace tessera {
namespace {

using Kind = Value::Kind;

std::optional<std::int64_t> as_integer(const Value& value) {
  if (value.kind == Kind::integer) return value.integer;
  return value.kind == Kind::text ? parse_integer(value.text) : std::nullopt;
}

std::optional<double> parse_real(std::string_view text) {
  text = trim(text);
  double number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc{} || end != text.end() || !std::isfinite(number)) return std::nullopt;
  return number;
}

std::optional<Duration> parse_duration(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, Duration>, 6> units{
      {{"ms", 1ms}, {"s", 1s}, {"min", 1min}, {"m", 1min}, {"h", 1h}, {"d", 24h}}};
  constexpr Duration longest = 24h * 365 * 100;
  if (text == "0") return 0ms;
  for (const auto& [suffix, unit] : units) {
    if (!text.ends_with(suffix)) continue;
    const auto number = parse_real(text.substr(0, text.size() - suffix.size()));
    if (!number || *number < 0 || *number * unit > longest) return std::nullopt;
    return std::chrono::round<Duration>(*number * unit);
  }
  return std::nullopt;
}

// Near names first; failing that, all of them.
std::string hint(std::string_view word, std::span<const char* const> names, std::string_view lead) {
  const std::vector<std::string> known(names.begin(), names.end());
  if (std::string near = did_you_mean(word, known); !near.empty() || known.empty()) return near;
  return fmt::format(" {}: {}.", lead, join(known, ", "));
}

}  // namespace

Reading::Reading(Faults& faults, std::string file, const Prefabs* prefabs, std::string subject)
    : faults_(faults), file_(std::move(file)), prefabs_(prefabs), subject_(std::move(subject)) {}

Reading::Inside::Inside(Reading& reading, std::string_view name) : reading_(reading) {
  reading_.path_.emplace_back(name);
}

Reading::Inside::~Inside() { reading_.path_.pop_back(); }

void Reading::error(const Value& at, std::string_view message) {
  faults_.error(file_, at.line, fmt::format("{}{}{}", subject_, subject_.empty() ? "" : ": ", message));
}

void Reading::wrong(const Value& value, std::string_view what) {
  constexpr std::size_t shown_max = 80;
  std::string shown = value.is_null() ? "empty" : value.to_string();
  if (shown.size() > shown_max) shown = value.is_list() ? "a list" : value.is_map() ? "a map" : "a long text";
  error(value, fmt::format("{} is {}, which is {}", path_.empty() ? "it" : join(path_, "."), shown, what));
}

void Reading::read(const Value& value, bool& out) {
  const std::string word = value.kind == Kind::boolean ? value.to_string() : lower_case(value.text);
  const bool yes = word == "true" || word == "yes" || word == "on";
  if (!yes && word != "false" && word != "no" && word != "off")
    return wrong(value, "neither true nor false.");
  out = yes;
}

void Reading::read(const Value& value, double& out) {
  if (value.kind == Kind::real && std::isfinite(value.real)) {
    out = value.real;
    return;
  }
  const auto number = value.kind == Kind::text ? parse_real(value.text) : parse_real(value.to_string());
  if (!number) return wrong(value, "no number.");
  out = *number;
}

void Reading::read(const Value& value, std::string& out) {
  if (value.kind != Kind::text) return wrong(value, "no text.");
  out = value.text;
}

void Reading::read(const Value& value, Duration& out) {
  out = duration(value, 0ms, Duration::max()).value_or(out);
}

void Reading::read(const Value& value, Time& out) {
  constexpr std::int64_t latest = std::numeric_limits<std::int64_t>::max() / 2;
  if (const auto milliseconds = integer(value, 0, latest)) out = Time(Duration(*milliseconds));
}

void Reading::read(const Value& value, Entity& out) {
  if (value.kind == Kind::text && label_uses_ != nullptr) {
    label_uses_->push_back(value);
    out = label_named(value.text);
    return;
  }
  if (value.kind != Kind::entity && !value.is_null()) return wrong(value, "no entity.");
  out = value.entity;
}

void Reading::read(const Value& value, PrefabId& out) {
  if (value.is_null()) {
    out = {};
  } else if (value.kind != Kind::text || prefabs_ == nullptr) {
    wrong(value, "no prefab.");
  } else if (const auto found = prefabs_->find(value.text)) {
    out = *found;
  } else {
    wrong(value, "no prefab." + prefabs_->suggest(value.text));
  }
}

void Reading::read(const Value& value, Position& out) {
  // Numbers that are no text were written by the program, for which a position may be an offset.
  const auto is_whole = [](const Value& axis) {
    return axis.kind == Kind::integer && std::in_range<int>(axis.integer);
  };
  if (value.items.size() == 3 && std::ranges::all_of(value.items, is_whole)) {
    const auto axis = [&](std::size_t index) { return static_cast<int>(value.items[index].integer); };
    out = {axis(0), axis(1), axis(2)};
    return;
  }
  std::vector<std::string> parts;
  for (const Value& item : items(value))
    parts.push_back(item.kind == Kind::text ? item.text : item.to_string());
  const auto position = parse_position(join(parts, ","));
  if (!position) {
    return wrong(value, fmt::format("no position. Write [x, y, z], with x and y up to {} and z up to {}.",
                                    Position::xy_max, Position::z_max));
  }
  out = *position;
}

void Reading::read(const Value& value, Place& out) {
  if (value.is_null()) {
    out = parked;
  } else if (const Value* parent = value.find("in")) {
    Entity holder;
    read(*parent, holder);
    const Value* slot = value.find("slot");
    const auto number = slot != nullptr ? integer(*slot, 0, 255) : std::nullopt;
    out = number ? in_slot(holder, static_cast<std::uint8_t>(*number)) : inside(holder);
  } else {
    Position position;
    read(value, position);
    out = position;
  }
}

std::optional<std::int64_t> Reading::integer(const Value& value, std::int64_t least, std::int64_t most) {
  const auto number = as_integer(value);
  if (number && *number >= least && *number <= most) return number;
  wrong(value, number ? fmt::format("not from {} to {}.", least, most) : "no whole number.");
  return std::nullopt;
}

std::optional<Duration> Reading::duration(const Value& value, Duration shortest, Duration longest) {
  const auto length = parse_duration(lower_case(trim(value.text)));
  if (length && *length >= shortest && *length <= longest) return length;
  wrong(value, length ? fmt::format("not from {} to {}.", to_value(shortest, nullptr).text,
                                    to_value(longest, nullptr).text)
                      : "no length of time. Write one like 250ms, 5s, 10m, 2h or 7d.");
  return std::nullopt;
}

std::optional<std::size_t> Reading::choice(const Value& value, std::span<const char* const> names) {
  const auto found = std::ranges::find(names, lower_case(value.text));
  if (found != names.end()) return found - names.begin();
  wrong(value, "not among the choices." + hint(value.text, names, "They are"));
  return std::nullopt;
}

std::span<const Value> Reading::items(const Value& value) {
  if (value.is_list() || value.is_null()) return value.items;
  return {&value, 1};
}

std::span<const Value> Reading::entries(const Value& value) {
  if (value.is_map() || value.is_null()) return value.items;
  wrong(value, "no map of keys and values.");
  return {};
}

void Reading::check_keys(const Value& value, std::span<const char* const> names) {
  for (const Value& item : entries(value)) {
    if (std::ranges::find(names, item.key) != names.end()) continue;
    const Inside inside(*this, item.key);
    error(item,
          fmt::format("{} is an unknown key.{}", join(path_, "."), hint(item.key, names, "Known here")));
  }
}

const Value* Reading::field(const Value& value, std::span<const char* const> names, std::size_t index) {
  if (!value.is_map()) return index == 0 && !value.is_null() ? &value : nullptr;
  if (index == 0) check_keys(value, names);
  return value.find(names[index]);
}

Value to_value(Duration duration, const Prefabs*) {
  return Value::of_text(duration % 1s == 0ms ? fmt::format("{}s", duration / 1s)
                                             : fmt::format("{}ms", duration.count()));
}

Value to_value(Time time, const Prefabs*) { return Value::of_integer(time.time_since_epoch().count()); }

Value to_value(Entity entity, const Prefabs*) { return entity ? Value::of_entity(entity) : Value(); }

Value to_value(PrefabId prefab, const Prefabs* prefabs) {
  return prefab && prefabs != nullptr ? Value::of_text((*prefabs)[prefab].name) : Value();
}

Value to_value(Position position, const Prefabs*) {
  Value list = Value::list();
  for (const int number : {position.x, position.y, position.z}) list.push(Value::of_integer(number));
  return list;
}

Value to_value(const Place& place, const Prefabs* prefabs) {
  if (place.is_tile()) return to_value(place.position, prefabs);
  Value value;
  if (place.parent) value.set("in", Value::of_entity(place.parent));
  if (place.kind == Place::Kind::slot) value.set("slot", Value::of_integer(place.slot));
  return value;
}

}  // namespace tessera
