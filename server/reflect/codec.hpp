// Any described struct to a Value and back.
//
// A field may be: bool, a number, Ranged, RangedDuration, std::string, a described enum or struct, Duration,
// Time, Entity, PrefabId, Position, Place, Blueprint, Event, or a std::optional or std::vector of any of
// these.
#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <concepts>
#include <limits>

#include "server/reflect/reading.hpp"
#include "server/reflect/shape.hpp"

namespace tessera {

// A whole number that files and settings must keep within bounds.
template <int Least, int Most>
struct Ranged {
  static constexpr int least = Least;
  static constexpr int most = Most;

  int value = Least;

  constexpr Ranged() = default;
  constexpr Ranged(int number) : value(number) {}
  constexpr operator int() const { return value; }
};

// Likewise a length of time, with its bounds in milliseconds.
template <std::int64_t Least, std::int64_t Most>
struct RangedDuration {
  static constexpr Duration shortest{Least};
  static constexpr Duration longest{Most};

  Duration value = shortest;

  constexpr RangedDuration() = default;
  template <std::convertible_to<Duration> D>
  constexpr RangedDuration(D length) : value(length) {}
  constexpr operator Duration() const { return value; }
};

namespace codec {

template <class T>
using Fields = boost::describe::describe_members<T, boost::describe::mod_public>;
template <class T>
using Enumerators = boost::describe::describe_enumerators<T>;

template <class T>
concept IsRanged = std::same_as<T, Ranged<T::least, T::most>>;
template <class T>
concept IsRangedDuration = std::same_as<T, RangedDuration<T::shortest.count(), T::longest.count()>>;
template <class T>
concept IsOptional = std::same_as<T, std::optional<typename T::value_type>>;
template <class T>
concept IsVector = std::same_as<T, std::vector<typename T::value_type>>;
template <class T>
concept IsStruct = boost::describe::has_describe_members<T>::value;

template <template <class...> class List, class... Descriptor>
constexpr std::array<const char*, sizeof...(Descriptor)> names_of(List<Descriptor...>) {
  return {Descriptor::name...};
}

template <template <class...> class List, class... Descriptor>
constexpr auto values_of(List<Descriptor...>) {
  return std::array{Descriptor::value...};
}

template <template <class...> class List, class... Descriptor, class Visit>
void for_each(List<Descriptor...>, [[maybe_unused]] Visit visit) {
  (visit(Descriptor::name, Descriptor::pointer), ...);
}

template <class T>
constexpr std::size_t field_count = names_of(Fields<T>{}).size();

template <class T>
constexpr Shape::Kind kind_of() {
  using enum Shape::Kind;
  if (std::same_as<T, bool>) return boolean;
  if (std::integral<T> || IsRanged<T>) return integer;
  if (std::floating_point<T>) return real;
  if (std::same_as<T, std::string>) return text;
  if (std::is_enum_v<T>) return choice;
  if (std::same_as<T, Duration> || IsRangedDuration<T>) return duration;
  if (std::same_as<T, Time>) return time;
  if (std::same_as<T, Entity>) return entity;
  if (std::same_as<T, PrefabId>) return prefab;
  if (std::same_as<T, Position>) return position;
  if (std::same_as<T, Place>) return place;
  if (std::same_as<T, Blueprint>) return blueprint;
  if (std::same_as<T, Event>) return event;
  return IsOptional<T> ? optional : IsVector<T> ? list : record;
}

// A struct that holds itself is described to this depth.
inline constexpr int shape_depth_max = 12;

template <class T>
void describe(Shape& shape, [[maybe_unused]] int depth) {
  constexpr Shape::Kind kind = kind_of<T>();
  shape.kind = kind;
  if constexpr (IsRanged<T>) {
    shape.least = T::least;
    shape.most = T::most;
  } else if constexpr (IsRangedDuration<T>) {
    shape.least = T::shortest.count();
    shape.most = T::longest.count();
  } else if constexpr (kind == Shape::Kind::integer) {
    shape.least = std::numeric_limits<T>::min();
    shape.most = std::min<std::uint64_t>(std::numeric_limits<T>::max(), INT64_MAX);
  } else if constexpr (kind == Shape::Kind::duration) {
    shape.most = INT64_MAX;
  } else if constexpr (kind == Shape::Kind::choice) {
    for (const char* name : names_of(Enumerators<T>{})) shape.offer(name);
  } else if constexpr (IsOptional<T> || IsVector<T>) {
    describe<typename T::value_type>(shape.add({}), depth + 1);
  } else if constexpr (IsStruct<T>) {
    if (depth >= shape_depth_max) return;
    for_each(Fields<T>{},
             [&]<class Field>(const char* name, Field T::*) { describe<Field>(shape.add(name), depth + 1); });
  }
}

template <class T>
bool is_same(const T& a, const T& b) {
  if constexpr (IsRanged<T> || IsRangedDuration<T>) {
    return a.value == b.value;
  } else if constexpr (IsOptional<T>) {
    return a && b ? is_same(*a, *b) : !a && !b;
  } else if constexpr (IsVector<T>) {
    bool same = a.size() == b.size();
    for (std::size_t index = 0; same && index < a.size(); ++index) same = is_same(a[index], b[index]);
    return same;
  } else if constexpr (IsStruct<T>) {
    bool same = true;
    for_each(Fields<T>{}, [&](const char*, auto field) { same = same && is_same(a.*field, b.*field); });
    return same;
  } else if constexpr (std::same_as<T, Blueprint> || std::same_as<T, Event>) {
    return false;
  } else {
    return a == b;
  }
}

}  // namespace codec

template <class T>
Value write_value(const T& object, const Prefabs* prefabs = nullptr) {
  if constexpr (std::same_as<T, bool>) {
    return Value::of_boolean(object);
  } else if constexpr (std::integral<T> || codec::IsRanged<T>) {
    return Value::of_integer(static_cast<std::int64_t>(object));
  } else if constexpr (codec::IsRangedDuration<T>) {
    return to_value(object.value, prefabs);
  } else if constexpr (std::floating_point<T>) {
    return Value::of_real(object);
  } else if constexpr (std::same_as<T, std::string>) {
    return Value::of_text(object);
  } else if constexpr (std::is_enum_v<T>) {
    constexpr auto values = codec::values_of(codec::Enumerators<T>{});
    constexpr auto names = codec::names_of(codec::Enumerators<T>{});
    for (std::size_t index = 0; index < values.size(); ++index) {
      if (values[index] == object) return Value::of_text(names[index]);
    }
    return {};
  } else if constexpr (codec::IsOptional<T>) {
    return object ? write_value(*object, prefabs) : Value();
  } else if constexpr (codec::IsVector<T>) {
    Value list = Value::list();
    for (const auto& item : object) list.push(write_value(item, prefabs));
    return list;
  } else if constexpr (codec::IsStruct<T>) {
    Value map = Value::map();
    codec::for_each(codec::Fields<T>{}, [&](const char* name, auto field) {
      map.set(name, write_value(object.*field, prefabs));
    });
    return map;
  } else {
    return to_value(object, prefabs);
  }
}

// Fields that `value` does not mention keep what `object` has.
template <class T>
void read_value(const Value& value, T& object, Reading& reading) {
  if constexpr (codec::IsRanged<T>) {
    object = static_cast<int>(reading.integer(value, T::least, T::most).value_or(object.value));
  } else if constexpr (codec::IsRangedDuration<T>) {
    object = reading.duration(value, T::shortest, T::longest).value_or(object.value);
  } else if constexpr (std::integral<T> && !std::same_as<T, bool>) {
    constexpr auto most = std::min<std::uint64_t>(std::numeric_limits<T>::max(), INT64_MAX);
    if (const auto number = reading.integer(value, std::numeric_limits<T>::min(), most)) {
      object = static_cast<T>(*number);
    }
  } else if constexpr (std::is_enum_v<T>) {
    static constexpr auto names = codec::names_of(codec::Enumerators<T>{});
    if (const auto index = reading.choice(value, names)) {
      object = codec::values_of(codec::Enumerators<T>{})[*index];
    }
  } else if constexpr (codec::IsOptional<T>) {
    if (value.is_null()) return object.reset();
    read_value(value, object ? *object : object.emplace(), reading);
  } else if constexpr (codec::IsVector<T>) {
    object.clear();
    for (const Value& item : Reading::items(value)) read_value(item, object.emplace_back(), reading);
  } else if constexpr (codec::IsStruct<T>) {
    static constexpr auto names = codec::names_of(codec::Fields<T>{});
    if (names.empty()) reading.check_keys(value, names);
    std::size_t index = 0;
    codec::for_each(codec::Fields<T>{}, [&](const char* name, auto field) {
      const Value* given = reading.field(value, names, index++);
      if (given == nullptr) return;
      const Reading::Inside inside(reading, name);
      read_value(*given, object.*field, reading);
    });
  } else {
    reading.read(value, object);
  }
}

}  // namespace tessera

// Describes a struct that is only a field of others, or an enum, beside its definition.
#define TESSERA_STRUCT(T, ...) BOOST_DESCRIBE_STRUCT(T, (), (__VA_ARGS__))
#define TESSERA_ENUM(T, ...) BOOST_DESCRIBE_ENUM(T, __VA_ARGS__)
