#include "systems/migration/new_world.hpp"

#include <ranges>

#include "server/store/json.hpp"
#include "server/store/names.hpp"

namespace tessera::migration {

Value one_field(std::string_view name, Value value) {
  Value fields = Value::map();
  store::put(fields, name, std::move(value));
  return fields;
}

void NewWorld::set_by_name(Thing& thing, std::string_view attribute, const Value& fields) {
  // A build may lack that system.
  const Type* type = find_type(Role::attribute, attribute);
  if (type == nullptr) return;
  Faults faults;
  Reading reading(faults, {}, &pack_.prefabs(), type->name);
  thing.own.overrides.set(lay_over(nullptr, *type, fields, reading));
  if (outcome_ && faults.error_count() > 0) outcome_ = fail("{}", faults.all().front().message);
}

void NewWorld::add(const Thing& thing, const Place& place, store::Id owner) {
  write(thing, {.place = place, .arrival = progress_.next_arrival++, .owner = owner});
}

void NewWorld::replace(Entity mapped, Thing thing, store::Id owner) {
  thing.id = reserve();
  claim(mapped, thing.id);
  write(thing, {.place = mapped.origin(), .owner = owner});
}

void NewWorld::remove(Entity mapped) { claim(mapped, 0); }

void NewWorld::claim(Entity mapped, store::Id id) {
  marks_[store::claim_key(mapped, pack_)] = std::to_string(id);
  prefabs_.insert(pack_[mapped].prefab());
}

void NewWorld::write(const Thing& thing, store::Row row) {
  if (tables_ == nullptr || !outcome_) return;
  row.id = thing.id != 0 ? thing.id : reserve();
  row.prefab = pack_.prefabs()[thing.own.prefab].name;
  prefabs_.insert(thing.own.prefab);
  for (const Attribute& attribute : thing.own.overrides) {
    attributes_.insert(attribute.type());
    store::put(row.attributes, attribute.type()->name, attribute.write_own(&pack_.prefabs()));
  }
  if (!thing.timers.empty()) row.timers = Value::list();
  const Entity handle = store::as_handle(row.id);
  for (const auto& [event, left] : thing.timers) {
    marks_.try_emplace(fmt::format("event {}", event));
    Value timer = one_field("event", Value::of_text(event));
    store::put(timer, "fields", one_field("target", Value::of_entity(handle)));
    store::put(timer, "left", Value::of_integer(left.count()));
    row.timers.push(std::move(timer));
  }
  outcome_ = tables_->put(row);
  for (const Thing& held : std::views::reverse(thing.contents))
    add(held, held.own.slot ? in_slot(handle, *held.own.slot) : inside(handle), row.owner);
}

void NewWorld::run(std::string_view sql, std::initializer_list<sqlite::Parameter> parameters) {
  if (tables_ != nullptr && outcome_) outcome_ = tables_->database.run(sql, parameters);
}

Result<> NewWorld::finish(Thing root, Time now) {
  root.id = store::world_id;
  write(root, {});
  if (tables_ == nullptr) return outcome_;
  for (const PrefabId prefab : prefabs_) {
    if (prefab)
      marks_["prefab " + pack_.prefabs()[prefab].name] = store::identity_of(prefab, pack_.prefabs());
  }
  for (const Type* type : attributes_) marks_.try_emplace("attribute " + type->name);
  for (const auto& [key, value] : marks_) {
    if (outcome_) outcome_ = tables_->write(key, value, 0);
  }
  // History starts at this checkpoint, with all of it in place.
  run("DELETE FROM earlier_marks", {});
  progress_.number = 1;
  progress_.time = now;
  return outcome_.and_then([&] { return tables_->set_folded(progress_); }).and_then([&] {
    return tables_->add_checkpoint(progress_);
  });
}

}  // namespace tessera::migration
