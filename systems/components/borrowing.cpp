#include "systems/components/borrowing.hpp"

#include <set>

#include "server/content/pack.hpp"
#include "server/content/prefab_sources.hpp"
#include "server/prelude.hpp"
#include "server/world/references.hpp"
#include "systems/components/actor.hpp"
#include "systems/components/animation.hpp"
#include "systems/components/fader.hpp"
#include "systems/items/item.hpp"

namespace {

bool is_item(const View& thing) { return thing.has<Item>() && !thing.has<Creature>(); }

// One with no value, if it is loose.
Attribute layer_of(const View& thing) {
  return thing.has<Layer>() ? Attribute(*thing.get<Layer>()) : Attribute(type_of<Layer>());
}

std::string layer_in_words(const View& thing) {
  return thing.has<Layer>() ? fmt::format("layer {}", thing.get<Layer>()->order) : "no layer";
}

// Its frames and its fader's looks.
std::vector<Looks> passing_looks(const View& thing) {
  std::vector<Looks> all = thing.get_or<Fader>().looks;
  if (const auto* animation = thing.get<Animation>()) {
    std::ranges::transform(animation->frames, std::back_inserter(all), &Frame::looks);
    for (const Clip& clip : animation->clips)
      std::ranges::transform(clip.frames, std::back_inserter(all), &Frame::looks);
  }
  return all;
}

template <class... A>
bool overrides_any(const Blueprint& thing) {
  return ((thing.overrides.find(type_of<A>()) != nullptr) || ...);
}

Commands follow_look(const Borrowing& borrowing, const World& world, Entity entity) {
  const View thing = world[entity], lender = borrowing.lender_of(thing);
  if (!lender || have_same_layer(thing, lender)) return {};
  if (have_same_layer({{}, thing.prefab(), world.prefabs()}, lender))
    return {Revert{thing, &type_of<Layer>()}};
  if (lender.has<Layer>()) return {Set{thing, layer_of(lender)}};
  return {Unset<Layer>{thing}};
}

}  // namespace

std::optional<Looks> tessera::borrowed_looks(const View& thing) {
  const Outfit outfit = thing.get_or<Outfit>();
  if (thing.has<Creature>() ? outfit.look != 0 : thing.get_or<Item>().shown_as() != 0) return std::nullopt;
  const Actor actor = thing.get_or<Actor>();
  Looks looks{thing.has<Creature>() ? outfit.item : actor.like, actor.item};
  const auto* animation = thing.get<Animation>();
  if (!looks.like && looks.item == 0 && animation != nullptr && !animation->frames.empty())
    looks = animation->frames.front().looks();
  return looks.like || looks.item != 0 ? std::optional(looks) : std::nullopt;
}

bool tessera::have_same_layer(const View& one, const View& other) {
  const auto *first = one.get<Layer>(), *second = other.get<Layer>();
  return first != nullptr && second != nullptr ? first->order == second->order : first == second;
}

void Borrowing::learn_prefabs() {
  by_number_.clear();
  for (PrefabId id; prefabs_.contains(id); ++id.index) {
    const auto* item = prefabs_[id].attributes.get<Item>();
    if (item == nullptr || item->id == 0) continue;
    by_number_.resize(std::max<std::size_t>(by_number_.size(), item->id + 1));
    if (!by_number_[item->id]) by_number_[item->id] = id;
  }
}

// Nothing, unless they lead to an item.
View Borrowing::model_of(Looks looks) const {
  for (int link = 0; link <= borrowings_max; ++link) {
    const bool is_numbered = !looks.like && looks.item < by_number_.size();
    const View model({}, is_numbered ? by_number_[looks.item] : looks.like, prefabs_);
    const auto next = borrowed_looks(model);
    if (!next) return is_item(model) && model.get<Item>()->shown_as() != 0 ? model : View();
    looks = *next;
  }
  return {};
}

View Borrowing::lender_of(const View& thing) const {
  const auto looks = is_item(thing) ? borrowed_looks(thing) : std::nullopt;
  return looks ? model_of(*looks) : View();
}

std::optional<std::string> Borrowing::misfit(const View& thing) const {
  if (!is_item(thing)) return std::nullopt;
  std::vector<View> models{lender_of(thing)};
  std::ranges::transform(passing_looks(thing), std::back_inserter(models),
                         [&](const Looks& looks) { return model_of(looks); });
  const auto wrong = std::ranges::find_if(
      models, [&](const View& model) { return model && !have_same_layer(model, thing); });
  if (wrong == models.end()) return std::nullopt;
  return fmt::format(
      "has {}, but borrows the look of \"{}\", which has {}. Clients stack an item by its look, so all its "
      "looks must be of its own layer.",
      layer_in_words(thing), prefabs_[wrong->prefab()].name, layer_in_words(*wrong));
}

std::vector<std::string> Borrowing::fit(Blueprint& thing) const {
  std::vector<std::string> faults;
  for_each_listed(thing, [&](Blueprint& each) {
    if (!overrides_any<Actor, Animation, Fader, Item, Layer>(each)) return;
    const View lender = lender_of({each, prefabs_});
    if (lender && !overrides_any<Layer>(each) && !have_same_layer({each, prefabs_}, lender))
      each.overrides.set(layer_of(lender));
    if (const auto fault = misfit({each, prefabs_})) {
      faults.push_back(each.prefab ? fmt::format("a changed \"{}\" {}", prefabs_[each.prefab].name, *fault)
                                   : "a thing with no prefab " + *fault);
    }
  });
  return faults;
}

// A prefab may borrow from one that is defined after it, so this waits for them all. Its name is before
// those of the maps' loaders.
TESSERA_PACK_LOADER(borrowing, map) {
  Prefabs& prefabs = pack.prefabs();
  const Borrowing borrowing(prefabs);
  const auto& sources = pack.services.get<PrefabSources>().all;
  for (const auto& [id, source] : sources) {
    const View thing({}, id, prefabs), lender = borrowing.lender_of(thing);
    if (!lender || have_same_layer(thing, lender) ||
        std::ranges::count(source.keys, type_of<Layer>().name) > 0)
      continue;
    Attributes attributes = prefabs[id].attributes;
    lender.has<Layer>() ? attributes.set(layer_of(lender)) : attributes.erase(type_of<Layer>());
    prefabs.define(id, std::move(attributes), prefabs[id].children);
  }
  for (const auto& [id, source] : sources) {
    Blueprint listed;
    listed.children = prefabs[id].children;
    listed.parts = prefabs[id].parts;
    const std::vector<std::string> of_listed = borrowing.fit(listed);
    std::set<std::string> faults(of_listed.begin(), of_listed.end());
    if (const auto fault = borrowing.misfit({{}, id, prefabs})) faults.insert("it " + *fault);
    for (const std::string& fault : faults)
      pack.faults.error(source.file, source.line, fmt::format("\"{}\": {}", prefabs[id].name, fault));
    prefabs.define(id, prefabs[id].attributes, std::move(listed.children));
    prefabs.define_group(id, std::move(listed.parts), prefabs[id].has_labels);
  }
}

TESSERA_SYSTEM(borrowing) {
  Borrowing& borrowing = system.service<Borrowing>(system.world().prefabs());
  system.observe<Reloaded>([&](const Reloaded&, const Sight&) { borrowing.learn_prefabs(); });

  const auto follow = [&](const auto& event, const Context& ctx) {
    return follow_look(borrowing, ctx.world, event.target);
  };
  system.on<Start, Actor>(follow);
  system.on<Spawned, Animation>(follow);
  system.on<Transformed, Actor>(follow);
  system.on<Transformed, Animation>(follow);
  system.on<Changed<Actor>>(follow);
  system.on<Changed<Animation>>(follow);
  system.on<Changed<Layer>>(follow);
  system.on<Changed<Item>>([&](const Changed<Item>& change, const Context& ctx) -> Commands {
    const View thing = ctx.world[change.target];
    const bool has_stopped =
        change.before != nullptr && change.before->shown_as() == 0 && !borrowed_looks(thing);
    if (thing && has_stopped) return {Revert{thing, &type_of<Layer>()}};
    return follow_look(borrowing, ctx.world, thing);
  });
}
