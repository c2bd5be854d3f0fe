#include "server/store/state.hpp"

#include "server/reflect/reading.hpp"
#include "server/store/json.hpp"

namespace tessera::store {
namespace {

using Kind = Op::Kind;

bool apply_to(std::optional<Row>& row, const Op& op, Id actor) {
  if (op.kind == Kind::make) {
    row = Row{.id = op.entity, .prefab = op.name, .place = op.to, .arrival = op.arrival};
    row->attributes.items = op.value.items;
    if (op.arrival > 0) row->owner = actor;
    return true;
  }
  // The audit also hears of things that never had a row.
  if (!row) return op.kind == Kind::note || op.kind == Kind::gone;
  if (actor != 0 && (op.kind == Kind::move || op.kind == Kind::note)) row->owner = actor;
  if (op.arrival != 0) row->arrival = op.arrival;
  switch (op.kind) {
    case Kind::gone: row.reset(); break;
    case Kind::move: row->place = op.to; break;
    case Kind::become: row->prefab = op.name; break;
    case Kind::timers: row->timers = op.value; break;
    case Kind::set:
      put(row->attributes, op.name, op.value);
      std::erase_if(row->attributes.items, [](const Value& attribute) { return attribute.is_null(); });
      break;
    default: break;
  }
  return true;
}

}  // namespace

std::string_view Row::shelf() const {
  const Value* shelf = attributes.find("shelf");
  const Value* key = shelf != nullptr ? shelf->find("key") : nullptr;
  return key != nullptr ? key->text : std::string_view();
}

Value to_value(const Row& row) {
  Value map = Value::map();
  put(map, "id", Value::of_integer(row.id));
  put(map, "prefab", Value::of_text(row.prefab));
  put(map, "place", tessera::to_value(row.place, nullptr));
  put(map, "arrival", Value::of_integer(row.arrival));
  if (row.owner != 0) put(map, "owner", Value::of_entity(as_handle(row.owner)));
  put(map, "attributes", row.attributes);
  if (!row.timers.is_null()) put(map, "timers", row.timers);
  return map;
}

bool Overlay::apply(const Group& group) {
  bool is_sound = true;
  for (const Deed& deed : group.deeds) {
    for (const Op& op : deed.ops) {
      if (op.kind == Kind::mark) {
        marks[op.name] = op.value.is_null() ? std::nullopt : std::optional(op.value.text);
      } else if (op.entity != 0 && !apply_to(rows[op.entity], op, deed.actor)) {
        is_sound = false;
      }
    }
  }
  return is_sound;
}

}  // namespace tessera::store
