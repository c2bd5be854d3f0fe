#include "systems/editor/calls/describing.hpp"

#include "server/engine/prefab_news.hpp"
#include "server/prelude.hpp"
#include "server/world/groups.hpp"
#include "systems/components/animation.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/dressing.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/layers.hpp"

namespace tessera::editor {

Describer& Describer::of(System& system) { return system.service<Describer>(system); }

Describer::Describer(System& system) : world_(system.world()) {
  system.observe<PrefabsChanged>([this](const PrefabsChanged&, const Sight&) { likenesses_.reset(); });
}

const native::Likenesses& Describer::likenesses() {
  return likenesses_ ? *likenesses_ : likenesses_.emplace(world_.prefabs());
}

void Describer::add_picture(Value& to, const View& thing) {
  const View model = likenesses().model_of(thing);
  if (const auto* outfit = model.get<Outfit>(); outfit != nullptr && outfit->look != 0)
    return to.set("outfit", write_value(*outfit));
  to.set("look", write_value(likenesses().look_of(thing.has<Creature>() ? model : thing)));
}

Value Describer::summary(const View& thing) {
  const Prefab& prefab = world_.prefabs()[thing.prefab()];
  Value value = object({{"thing", write_value(thing.handle())},
                        {"prefab", write_value(prefab.name)},
                        {"name", write_value(thing.get_or<Name>().text)},
                        {"kind", Value::of_text(prefab.parts.empty() ? kind_of(thing) : "group")},
                        {"at", write_value(world_.position_of(thing))},
                        {"has_members", write_value(!thing.children().empty() || thing.has<Assembly>())}});
  // A group is shown as the most prominent of its parts.
  View shown = thing;
  for (const Blueprint& part :
       likenesses().look_of(thing) == 0 ? prefab.parts : std::span<const Blueprint>()) {
    const View each = world_.view(part);
    if (likenesses().look_of(each) != 0 &&
        (shown.prefab() == thing.prefab() || each.has<Joins>() || each.has<Light>()))
      shown = each;
  }
  add_picture(value, shown);
  return value;
}

Value Describer::names_in(const Value& value) {
  Value names = Value::list();
  std::set<Entity> seen;
  for_each_named(value, [&](Entity named) {
    if (seen.insert(named).second && world_[named]) names.push(summary(world_[named]));
  });
  return names;
}

Value Describer::attributes(const View& thing, const Value& own) const {
  std::map<std::string, Value> all;
  const auto add = [&](const std::string& name, Value fields) {
    const Value& stated = item_of(own, name);
    all[name] =
        object({{"name", write_value(name)},
                {"fields", std::move(fields)},
                {"is_own", write_value(!stated.is_null())},
                {"own", write_value(stated.is_map() ? keys_of(stated, {}) : std::vector<std::string>())}});
  };
  for (const Value& stated : own.items) add(stated.key, {});
  thing.for_each_attribute(
      [&](const Attribute& each) { add(each.type()->name, each.write(&world_.prefabs())); });
  Value list = Value::list();
  for (auto& [name, entry] : all) list.push(std::move(entry));
  return list;
}

Value Describer::clips(const View& thing) {
  const auto* animation = thing.get<Animation>();
  if (animation == nullptr) return {};
  std::vector<Clip> all{{"", animation->frames, animation->loop, animation->end_signal}};
  std::ranges::copy(animation->clips, std::back_inserter(all));
  Value clips = Value::list();
  for (const Clip& clip : all) {
    Value frames = Value::list();
    for (const Frame& frame : clip.frames) {
      Value told =
          object({{"ms", write_value(frame.time.value.count())}, {"signal", write_value(frame.signal)}});
      const View model = likenesses().model_named(frame.looks());
      add_picture(told, model.prefab() ? model : thing);
      if (frame.outfit) told.set("outfit", write_value(*frame.outfit));
      frames.push(std::move(told));
    }
    if (frames.items.empty()) continue;
    clips.push(object({{"name", write_value(clip.name)},
                       {"loops", write_value(clip.loop)},
                       {"end_signal", write_value(clip.end_signal)},
                       {"frames", std::move(frames)}}));
  }
  return clips;
}

std::string_view kind_of(const View& thing) {
  if (thing.has<Creature>()) return "creature";
  if (!thing.has<Layer>()) return thing.has<Item>() ? "item" : "other";
  const auto layer = thing.get<Layer>()->order;
  if (!thing.has<Item>()) return layer == layers::zone.order ? "zone" : "other";
  if (layer <= layers::border.order) return layer == layers::ground.order ? "ground" : "border";
  return thing.has<Joins>() ? "wall" : "fixture";
}

}  // namespace tessera::editor
