#include "systems/saving/narrator.hpp"

#include "server/base/calendar.hpp"
#include "server/base/text.hpp"
#include "server/reflect/reading.hpp"
#include "server/store/json.hpp"

namespace tessera {

using store::Id;
using store::Op;

namespace {

const Value* field_of(const Value& attributes, std::string_view attribute, std::string_view field) {
  const Value* found = attributes.find(attribute);
  return found != nullptr ? found->find(field) : nullptr;
}

}  // namespace

// What has no row now, or one that cannot be read, goes by its id alone.
const Narrator::Known& Narrator::look_up(Id id) {
  const auto [entry, is_new] = known_.try_emplace(id);
  if (const auto row = is_new ? ledger_.row(id).value_or(std::nullopt) : std::nullopt) {
    const Value* name = field_of(row->attributes, "name", "text");
    entry->second = {row->prefab, name != nullptr && !row->shelf().empty() ? name->text : ""};
    if (const Value* admin = field_of(row->attributes, "administrator", "name"))
      entry->second.name = fmt::format("{} (admin)", admin->text);
  }
  return entry->second;
}

std::string Narrator::thing(Id id, std::string_view prefab, const Value& attributes) {
  if (id == store::world_id) return "the world";
  const Known& known = look_up(id);
  if (!known.name.empty()) return known.name;
  if (known.prefab.empty()) known_[id].prefab = prefab;
  if (prefab.empty()) prefab = known.prefab;
  const Value* count = field_of(attributes, "count", "number");
  return fmt::format("{}{}{}#{}", count != nullptr ? fmt::format("{} x ", count->integer) : "", prefab,
                     prefab.empty() ? "" : " ", id);
}

std::string Narrator::place(const Place& at, const Place& holder) {
  if (at.is_tile()) return fmt::format("{}", at.position);
  if (!at.parent) return "nowhere";
  std::string text = thing(store::as_id(at.parent));
  if (at.kind == Place::Kind::slot) text = fmt::format("slot {} of {}", at.slot, text);
  if (holder.is_tile()) return fmt::format("{} at {}", text, holder.position);
  return holder.parent && holder.parent != at.parent ? text + " of " + thing(store::as_id(holder.parent))
                                                     : text;
}

std::string Narrator::fields(const Value& value) {
  std::vector<std::string> parts;
  for (const Value& field : value.items) {
    if (field.is_null()) continue;
    std::vector<std::string> named;
    for (const Value& item : Reading::items(field)) {
      if (item.entity) named.push_back(thing(store::as_id(item.entity)));
    }
    const bool has_only_entities = !named.empty() && named.size() == Reading::items(field).size();
    parts.push_back(field.key + " " + (has_only_entities ? join(named, " and ") : store::to_json(field)));
  }
  return join(parts, ", ");
}

std::string Narrator::deed(const Op& op) {
  const auto subject = [&] { return thing(op.entity, op.name, op.value); };
  const auto from = [&] { return place(op.from.value_or(parked), op.from_holder); };
  switch (op.kind) {
    case Op::Kind::make:
      if (!op.from && op.arrival > 0)
        return fmt::format("{} was made at {}", subject(), place(op.to, op.holder));
      if (!op.from) return fmt::format("{} was first saved at {}", subject(), place(op.to, op.holder));
      [[fallthrough]];
    case Op::Kind::move:
      if (!look_up(op.entity).name.empty() && (op.to == parked || op.from == parked)) {
        return op.to == parked ? fmt::format("{} logged out at {}", subject(), from())
                               : fmt::format("{} logged in at {}", subject(), place(op.to, op.holder));
      }
      return fmt::format("{} moved from {} to {}", subject(), from(), place(op.to, op.holder));
    case Op::Kind::gone:
      if (op.holder != parked)
        return fmt::format("{} left with something unsaved at {}", subject(), place(op.holder, {}));
      return fmt::format("{} was destroyed at {}", subject(), from());
    case Op::Kind::become: return fmt::format("#{} became {}", op.entity, op.name);
    case Op::Kind::set:
      if (!op.value.is_map()) return fmt::format("{} lost its {}", thing(op.entity), op.name);
      return fmt::format("{} has {}: {}", thing(op.entity), op.name, fields(op.value));
    default: return fmt::format("{}: {}", op.name, fields(op.value));
  }
}

std::string Narrator::tell(const store::Happening& happening) {
  return printable(fmt::format(
      "{}  {}  {}  {}", format_time(happening.time), happening.actor != 0 ? thing(happening.actor) : "-",
      happening.event.empty() ? happening.system : happening.event, deed(happening.op)));
}

}  // namespace tessera
