// The inspector's calls. A change of one of the map's things is saved to the pack; of anything else it is
// play's.
#include "systems/editor/calls/inspecting.hpp"

#include "server/prelude.hpp"
#include "server/world/groups.hpp"
#include "server/world/keeping.hpp"
#include "systems/editor/calls/describing.hpp"
#include "systems/items/item.hpp"

namespace tessera::editor {

Touch touch_in(admin::Call& call) {
  Touch touch{call.get<Touch::Kind>("how"), call.get<std::string>("attribute"), {}, call.raw("value")};
  touch.field =
      touch.kind == Touch::Kind::set ? call.get<std::string>("field") : call.get_or<std::string>("field", {});
  return touch;
}

std::string in_words(const Touch& touch) {
  return fmt::format("{} {}{}{}", write_value(touch.kind).text, touch.attribute,
                     touch.field.empty() ? "" : ".", touch.field);
}

Result<const Thing*> authored(Job& job, std::string_view argument) {
  const auto entity = job.call.get<Entity>(argument);
  if (auto sound = job.call.check(); !sound) return tl::unexpected(sound.error());
  if (!job.world[entity]) return job.call.conflict("It is no longer there.");
  if (const Thing* thing = job.workshop.staging.thing_of(entity)) return thing;
  return fail("That is not the map's: play has made it or moved it.");
}

namespace {

constexpr std::size_t members_max = 500;

std::string name_of(const Job& job, Entity entity) {
  const auto at = job.world.position_of(entity);
  const std::string& prefab = job.world.prefabs()[job.world[entity].prefab()].name;
  return fmt::format("{}{}", prefab.empty() ? "a thing" : prefab, at ? fmt::format(" at {}", *at) : "");
}

Result<Value> inspect(Describer& describer, Job& job) {
  const View live = job.world[job.call.get_or("thing", job.world.root().handle())];
  if (!live) return object({{"is_gone", write_value(true)}});
  const Thing* thing = job.workshop.staging.thing_of(live);
  const Form form = form_of(live, job.world.prefabs());
  const Value own =
      thing != nullptr ? overrides_beyond(thing->own.overrides, thing->given.overrides) : form.overrides;
  Value told = describer.summary(live), members = Value::list(), played = Value::list();
  told.set("attributes", describer.attributes(live, own));
  if (live.handle() == job.world.root().handle()) {
    // Its lists have calls of their own, and may be long.
    std::erase_if(told.items.back().items, [&](const Value& attribute) {
      const std::string& name = item_of(attribute, "name").text;
      const Type* type = job.world.prefabs().types().find(Role::attribute, name);
      return job.workshop.lists.now().contains(name) || type == nullptr || type->traits.sealed;
    });
  }
  const Value mapped =
      thing != nullptr ? job.workshop.staging.live_form(thing->own).overrides : form.overrides;
  for (const std::string& name : keys_of(form.overrides, mapped)) {
    if (item_of(form.overrides, name) != item_of(mapped, name)) played.push(write_value(name));
  }
  std::vector<Entity> held(live.children().begin(), live.children().end());
  for (const Member& part : live.get_or<Assembly>().parts) held.push_back(part.thing);
  for (const Entity member : held) {
    if (job.world[member] && members.items.size() < members_max)
      members.push(describer.summary(job.world[member]));
  }
  const Thing* group = thing != nullptr ? job.workshop.layout.find(thing->group) : nullptr;
  const Entity whole = live.place().parent ? live.place().parent
                       : group != nullptr  ? job.workshop.staging.entity_of(*group)
                                           : Entity();
  told.set("names", describer.names_in(item_of(told, "attributes")));
  told.set("is_authored", write_value(thing != nullptr));
  told.set("is_container", write_value(live.has<Container>()));
  told.set("authored_prefab",
           thing != nullptr ? write_value(thing->own.prefab, &job.world.prefabs()) : Value());
  told.set("played", std::move(played));
  told.set("members", std::move(members));
  told.set("within", job.world[whole] ? describer.summary(job.world[whole]) : Value());
  told.set("clips", describer.clips(live));
  told.set("status", job.workshop.status(job));
  return told;
}

Result<> to_keys(Job& job, Value& value) {
  Result<> outcome;
  remap(value, [&](Entity named) {
    const Thing* thing = job.workshop.staging.thing_of(named);
    if (thing == nullptr && job.world[named])
      outcome = fail("A thing of the map can name only another of the map's.");
    return thing != nullptr ? thing->key : Key();
  });
  return outcome;
}

Result<Value> change_live(Job& job, Entity entity, const Result<Form>& after, const std::string& what) {
  if (!after) return tl::unexpected(after.error());
  Edit none(job.workshop.layout);
  return job.workshop.commit(
      job, none, {.what = what, .live = {{entity, form_of(job.world[entity], job.world.prefabs()), *after}}});
}

Result<Value> change_attribute(Job& job) {
  const Prefabs& prefabs = job.world.prefabs();
  const View live = job.world[job.call.get<Entity>("thing")];
  Touch touch = touch_in(job.call);
  if (auto sound = job.call.check(); !sound) return tl::unexpected(sound.error());
  if (!live) return job.call.conflict("It is no longer there.");
  const Entity entity = live;
  const std::string what = fmt::format("{} of {}", in_words(touch), name_of(job, entity));
  const Thing* old = job.workshop.staging.thing_of(entity);
  if (job.workshop.lists.now().contains(touch.attribute))
    return fail("{} is edited under Places.", touch.attribute);
  const Form form = form_of(live, prefabs);
  if (old == nullptr) return change_live(job, entity, touched(form, {}, touch, prefabs), what);

  const Touch as_given = touch;
  const auto next = to_keys(job, touch.value).and_then([&] {
    return touched(old->own, old->given.overrides, touch, prefabs);
  });
  if (!next) return tl::unexpected(next.error());
  // The map has that already, and only play has it otherwise.
  if (*next == old->own)
    return change_live(job, entity,
                       touched(form, job.workshop.staging.live_form(old->own).overrides, as_given, prefabs),
                       what);
  Thing thing = *old;
  thing.own = *next;
  Edit edit(job.workshop.layout);
  edit.put(std::move(thing));
  return job.workshop.commit(job, edit, {what});
}

// Its entity may be a new one.
Value with_thing(Job& job, Key key, Value status) {
  if (const Thing* thing = job.workshop.layout.find(key))
    status.set("thing", write_value(job.workshop.staging.entity_of(*thing)));
  return status;
}

Result<Value> change_prefab(Job& job) {
  const View live = job.world[job.call.get<Entity>("thing")];
  const auto into = job.call.get<PrefabId>("prefab");
  if (auto sound = job.call.check(); !sound) return tl::unexpected(sound.error());
  if (!live) return job.call.conflict("It is no longer there.");
  if (live.has<Shelf>() || !live.place().is_tile() == !live.place().parent)
    return fail("That cannot become something else.");
  const std::string what = fmt::format("turn {} into {}", name_of(job, live), job.world.prefabs()[into].name);
  const Thing* old = job.workshop.staging.thing_of(live);
  if (old == nullptr || old->own.prefab == into)
    return change_live(job, live, Form{into, form_of(live, job.world.prefabs()).overrides}, what);
  Layout& layout = job.workshop.layout;
  Thing thing = *old;
  thing.own.prefab = into;
  if (!thing.maker) thing.given.prefab = into;
  if (layout.is_ground(thing) != layout.is_ground(*old)) return fail("Only a ground can become a ground.");
  Edit edit(layout);
  edit.put(thing);
  if (auto followed = thing.maker ? allow : edit.follow(thing.key); !followed)
    return tl::unexpected(followed.error());
  if (layout.is_ground(thing) && job.call.get_or("dress", true)) edit.dress();
  return job.workshop.commit(job, edit, {what}).map(std::bind_front(with_thing, std::ref(job), thing.key));
}

Result<Value> delete_thing(Job& job) {
  return authored(job).and_then([&](const Thing* thing) {
    const std::string what = "delete " + name_of(job, job.call.get<Entity>("thing"));
    Edit edit(job.workshop.layout);
    edit.remove(thing->key);
    if (job.call.get_or("dress", true)) edit.dress();
    return job.workshop.commit(job, edit, {what});
  });
}

Result<Value> move_thing(Job& job) {
  const Position to = job.call.position("to");
  return authored(job).and_then([&](const Thing* thing) {
    const std::string what = fmt::format("move {} to {}", name_of(job, job.call.get<Entity>("thing")), to);
    Edit edit(job.workshop.layout);
    const Key key = thing->key;
    return edit.move(key, to).and_then([&] {
      if (job.call.get_or("dress", true)) edit.dress();
      return job.workshop.commit(job, edit, {what}).map(std::bind_front(with_thing, std::ref(job), key));
    });
  });
}

}  // namespace
}  // namespace tessera::editor

TESSERA_SYSTEM(editor_inspecting) {
  using namespace editor;
  add_call(system, "inspect", std::bind_front(inspect, std::ref(Describer::of(system))));
  add_call(system, "change", change_attribute, Access::edits);
  add_call(system, "transform", change_prefab, Access::edits);
  add_call(system, "delete", delete_thing, Access::edits);
  add_call(system, "move", move_thing, Access::edits);
}
