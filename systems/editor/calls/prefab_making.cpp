// editor/make_prefab: a new prefab that extends another, or one that makes what is selected.
#include "server/prelude.hpp"
#include "server/world/groups.hpp"
#include "systems/editor/calls/redrafting.hpp"
#include "systems/editor/calls/selection.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/pieces.hpp"
#include "systems/things/layers.hpp"

namespace tessera::editor {
namespace {

constexpr std::size_t name_characters_max = 64;

// The groups of a selection are taken apart, so that each thing is stated just as it is.
class EntryWriter {
 public:
  EntryWriter(const Things& things, const Prefabs& prefabs) : things_(things), prefabs_(prefabs) {
    std::set<Key> named;
    for (const Thing& thing : things)
      for_each_named(thing.own.overrides, [&](Key key) { named.insert(key); });
    std::map<std::string, int> counts;
    for (const Thing& thing : things) {
      const std::string& name = prefabs[thing.own.prefab].name;
      if (named.contains(thing.key))
        labels_[thing.key] = fmt::format("{} {}", name.empty() ? "thing" : name, ++counts[name]);
    }
  }

  // `old` is the entry of the prefab that it replaces.
  Result<Value> write(std::optional<PrefabId> replaced, const Value& old) {
    const auto is_on_a_tile = [](const Thing& thing) { return !thing.holder; };
    Value entry;
    if (std::ranges::count_if(things_, is_on_a_tile) == 1) {
      const Thing& only = things_.front();
      labels_[only.key] = "self";
      put_item(entry, "extends", write_value(only.own.prefab, &prefabs_));
      if (only.own.prefab == replaced) entry = old;
      if (!prefabs_[only.own.prefab].children.empty()) put_item(entry, "contains", Value::list());
      add_own(entry, only);
    } else {
      Value parts = Value::list();
      for (const Thing& thing : things_) {
        if (thing.holder || (has<Piece>(thing.own, prefabs_) && !labels_.contains(thing.key))) continue;
        std::vector offset{thing.at.x, thing.at.y, thing.at.z};
        offset.resize(thing.at.z == 0 ? 2 : 3);
        parts.push(listed(thing, admin::object({{"at", write_value(offset)}})));
      }
      entry = admin::object({{type_of<Piece>().name, write_value(true)},
                             {type_of<Layer>().name, write_value(layers::zone.order)},
                             {"parts", std::move(parts)}});
    }
    return outcome_.map([&] { return entry; });
  }

 private:
  Value listed(const Thing& thing, Value blueprint) {
    const Prefab& prefab = prefabs_[thing.own.prefab];
    put_item(blueprint, "prefab", write_value(thing.own.prefab, &prefabs_));
    put_item(blueprint, "slot", write_value(thing.slot));
    if (labels_.contains(thing.key)) put_item(blueprint, "label", write_value(labels_.at(thing.key)));
    if (!prefab.parts.empty() || !prefab.children.empty())
      put_item(blueprint, type_of<AsListed>().name, write_value(true));
    add_own(blueprint, thing);
    return blueprint.items.size() == 1 && blueprint.find("prefab") != nullptr ? write_value(prefab.name)
                                                                              : blueprint;
  }

  void add_own(Value& statement, const Thing& thing) {
    for (Value own : thing.own.overrides.items) {
      const bool is_restated = own.is_map() && statement.find(own.key) != nullptr;
      const Type* type = is_restated ? prefabs_.types().find(Role::attribute, own.key) : nullptr;
      const Attribute* inherited =
          type != nullptr ? prefabs_[thing.own.prefab].attributes.find(*type) : nullptr;
      for (const Value& field :
           inherited != nullptr ? inherited->write(&prefabs_).items : std::vector<Value>()) {
        if (own.find(field.key) == nullptr) own.push(field);
      }
      spell(own, thing, own.key);
      put_item(statement, own.key, shortened(own, prefabs_));
    }
    Value contents = Value::list();
    for (auto held = things_.rbegin(); held != things_.rend(); ++held) {
      if (held->holder == thing.key) contents.push(listed(*held, Value::map()));
    }
    if (!contents.items.empty()) put_item(statement, "contains", std::move(contents));
  }

  void spell(Value& value, const Thing& owner, const std::string& attribute) {
    for (Value& item : value.items) spell(item, owner, attribute);
    if (value.kind != Value::Kind::entity) return;
    if (!labels_.contains(value.entity)) {
      outcome_ =
          fail("The {} of \"{}\" names a thing outside the selection. Select that too, or clear the field.",
               attribute, prefabs_[owner.own.prefab].name);
    }
    value.kind = Value::Kind::text;
    value.text = labels_[std::exchange(value.entity, {})];
  }

  const Things& things_;
  const Prefabs& prefabs_;
  std::map<Key, std::string> labels_;
  Result<> outcome_;
};

Result<Value> make_prefab(Redrafting& redrafting, Job& job) {
  const Prefabs& prefabs = job.world.prefabs();
  const std::string name(trim(job.call.get<std::string>("name")));
  if (name.empty() || character_count(name) > name_characters_max || printable(name) != name)
    return fail("A prefab's name has 1 to {} characters, and none that cannot be printed.",
                name_characters_max);
  PrefabStep step{name, Redrafting::entry_in_force(job, name)};
  const auto old = prefabs.find(name);
  step.is_new = !old || prefabs[*old].is_missing;
  if (!step.is_new) {
    if (!job.call.get_or("replace", false))
      return fail("There is a prefab \"{}\" already.", prefabs[*old].name);
    if (step.before.is_null())
      return fail("\"{}\" is not in this pack's prefabs/, so it cannot be replaced.", name);
    if (auto seen = job.workshop.check_seen(job, Workshop::subject_of_prefab(name)); !seen)
      return tl::unexpected(seen.error());
    step.name = prefabs[*old].name;
  }
  Result<Value> entry = Value::map();
  if (job.call.has("thing") || job.call.has("from")) {
    entry = selection_of(job).map(without_unique_ids).and_then([&](const Things& things) {
      return EntryWriter(things, prefabs).write(old, step.before);
    });
  } else {
    put_item(*entry, "extends", write_value(job.call.get_or("extends", PrefabId{}), &prefabs));
  }
  return entry.and_then([&](Value& made) {
    step.after = std::move(made);
    return redrafting.begin(job, {.what = "make the prefab " + name, .prefab = step}, Workshop::Way::first);
  });
}

}  // namespace
}  // namespace tessera::editor

TESSERA_SYSTEM(editor_prefab_making) {
  using namespace editor;
  add_call(system, "make_prefab", std::bind_front(make_prefab, std::ref(system.service<Redrafting>())),
           Access::edits);
}
