// Reads plain values out of a Value, and reports each one that is wrong with its file, line and path.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/base/faults.hpp"
#include "server/base/time.hpp"
#include "server/reflect/value.hpp"

namespace tessera {

struct Blueprint;
class Event;
class Prefabs;

// Each `read` leaves `out` as it was if the value is wrong.
class Reading {
 public:
  // `subject` leads each message, as in `"cellar door": lock.key is ...`. It may be empty.
  Reading(Faults& faults, std::string file, const Prefabs* prefabs = nullptr, std::string subject = {});

  void read(const Value& value, bool& out);
  void read(const Value& value, double& out);
  void read(const Value& value, std::string& out);
  void read(const Value& value, Duration& out);
  void read(const Value& value, Time& out);
  void read(const Value& value, Entity& out);
  void read(const Value& value, PrefabId& out);
  void read(const Value& value, Position& out);
  void read(const Value& value, Place& out);
  void read(const Value& value, Blueprint& out);
  void read(const Value& value, Event& out);
  std::optional<std::int64_t> integer(const Value& value, std::int64_t least, std::int64_t most);
  std::optional<Duration> duration(const Value& value, Duration shortest, Duration longest);
  std::optional<std::size_t> choice(const Value& value, std::span<const char* const> names);

  // A list's items. A lone value counts as a list of one.
  static std::span<const Value> items(const Value& value);
  // A map's items, after reporting that it is none.
  std::span<const Value> entries(const Value& value);
  // Reports each key of a map that is not among `names`.
  void check_keys(const Value& value, std::span<const char* const> names);
  // The value for the field `names[index]` of a struct, or null. A lone value is for the first field.
  const Value* field(const Value& value, std::span<const char* const> names, std::size_t index);

  // Names the field that is being read, for as long as it lives.
  class Inside {
   public:
    Inside(Reading& reading, std::string_view name);
    ~Inside();
    Inside(const Inside&) = delete;
    Inside& operator=(const Inside&) = delete;

   private:
    Reading& reading_;
  };

  // Reports `path is VALUE, which is <what>`.
  void wrong(const Value& value, std::string_view what);
  void error(const Value& at, std::string_view message);

  const Prefabs* prefabs() const { return prefabs_; }
  std::size_t error_count() const { return faults_.error_count(); }

  // From now on a text may stand for an entity, as Entity::label of it. Each such text is added to `uses`.
  void take_labels(std::vector<Value>& uses) { label_uses_ = &uses; }

 private:
  Faults& faults_;
  std::string file_;
  const Prefabs* prefabs_;
  std::string subject_;
  std::vector<std::string> path_;
  std::vector<Value>* label_uses_ = nullptr;
};

// The other direction, for the same plain values.
Value to_value(Duration duration, const Prefabs* prefabs);
Value to_value(Time time, const Prefabs* prefabs);
Value to_value(Entity entity, const Prefabs* prefabs);
Value to_value(PrefabId prefab, const Prefabs* prefabs);
Value to_value(Position position, const Prefabs* prefabs);
Value to_value(const Place& place, const Prefabs* prefabs);
Value to_value(const Blueprint& blueprint, const Prefabs* prefabs);
Value to_value(const Event& event, const Prefabs* prefabs);

}  // namespace tessera
