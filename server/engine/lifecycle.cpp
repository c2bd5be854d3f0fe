#include "server/engine/lifecycle.hpp"

#include "server/world/groups.hpp"
#include "server/world/keeping.hpp"

namespace tessera {

using Kind = Change::Kind;

void Lifecycle::Line::join(Entry entry) {
  std::erase_if(entry.attributes,
                [&](const Type* type) { return !awaited.emplace(entry.entity, type->id).second; });
  if (!entry.attributes.empty()) entries.push_back(std::move(entry));
}

std::optional<Lifecycle::Entry> Lifecycle::Line::next() {
  while (!entries.empty()) {
    Entry entry = std::move(entries.front());
    entries.pop_front();
    std::erase_if(entry.attributes, [&](const Type* type) { return !leave(entry.entity, *type); });
    if (!entry.attributes.empty()) return entry;
  }
  return std::nullopt;
}

void Lifecycle::follow(const Router& router) {
  router_ = &router;
  subscribed_.clear();
  is_subscribed_.assign(world_.prefabs().types().size(), false);
  for (const Effect& effect : router.effects()) {
    if (!is_of_lifecycle(*effect.event) || is_subscribed_[effect.narrowing.type()->id]) continue;
    is_subscribed_[effect.narrowing.type()->id] = true;
    subscribed_.push_back(effect.narrowing.type());
  }
}

bool Lifecycle::heeds(const Change& change) const {
  if (subscribed_.empty() || change.kind == Kind::move) return false;
  return change.kind != Kind::attribute || is_subscribed_[change.attribute->id];
}

std::vector<const Type*> Lifecycle::subscribed_of(const View& thing) const {
  std::vector<const Type*> found;
  thing.for_each_attribute([&](const Attribute& attribute) {
    if (is_subscribed_[attribute.type()->id]) found.push_back(attribute.type());
  });
  return found;
}

void Lifecycle::notice(const Change& change, std::size_t generation) {
  const View now = world_[change.entity];
  Entry gained{change.entity, subscribed_of(now), generation + 1};
  Entry lost{.entity = change.entity, .generation = generation + 1};
  if (change.kind != Kind::spawn) {
    const bool is_gone = change.kind == Kind::destroy;
    lost.from = is_gone ? change.from : now.place();
    lost.last.prefab = is_gone                          ? change.prefab
                       : change.kind == Kind::transform ? change.old_prefab
                                                        : now.prefab();
    lost.last.overrides = is_gone ? change.overrides : now.overrides();
    if (change.kind == Kind::attribute) {
      lost.last.overrides.erase(*change.attribute);
      if (change.before.type() != nullptr) lost.last.overrides.set(change.before);
    }
    const View before = world_.view(lost.last);
    lost.attributes = subscribed_of(before);
    std::erase_if(lost.attributes, [&](const Type* type) { return now.find(*type) != nullptr; });
    std::erase_if(gained.attributes, [&](const Type* type) { return before.find(*type) != nullptr; });
  }
  if (generation > 0 && !gained.attributes.empty()) ++offspring_;
  lose(std::move(lost));
  gain(std::move(gained));
}

// What comes back before its Deinit has never been away, and what goes before its Init has never come.
void Lifecycle::gain(Entry entry) {
  std::erase_if(entry.attributes, [&](const Type* type) { return deinits_.leave(entry.entity, *type); });
  starts_.join(entry);
  inits_.join(std::move(entry));
}

void Lifecycle::lose(Entry entry) {
  std::erase_if(entry.attributes, [&](const Type* type) {
    const bool has_begun = !inits_.leave(entry.entity, *type);
    if (!has_begun) starts_.leave(entry.entity, *type);
    return !has_begun;
  });
  deinits_.join(std::move(entry));
}

void Lifecycle::initialise(Entity entity) { inits_.join({entity, subscribed_of(world_[entity]), 1}); }

void Lifecycle::start(Entity entity) {
  if (!subscribed_.empty()) starts_.join({entity, subscribed_of(world_[entity]), 1});
}

bool Lifecycle::has_init(const Blueprint& thing) const {
  return !router_->match(Init{}, Stage::on, world_.view(thing)).empty() ||
         std::ranges::any_of(contents_of(thing, world_.prefabs()),
                             [&](const Blueprint* child) { return has_init(*child); });
}

bool Lifecycle::is_new_from_map(const View& outermost) const {
  const Entity handle = outermost;
  return handle.is_mapped() && !outermost.has<Initialised>() &&
         has_init(world_.as_mapped(handle.origin()).at(handle.ordinal()));
}

std::string Lifecycle::fuse(std::span<const Change> changes, std::size_t generation,
                            bool is_in_update) const {
  const bool is_crowded = is_in_update && awake_.size() >= awake_max;
  if (generation < generations_max && offspring_ < offspring_max && !is_crowded) return {};
  const auto brings_life = [&](const Change& change) {
    return heeds(change) && !subscribed_of(world_[change.entity]).empty() &&
           (change.kind == Kind::spawn || !is_crowded);
  };
  if (std::ranges::none_of(changes, brings_life)) return {};
  if (is_crowded) return fmt::format("{} things are awake", awake_max);
  return generation >= generations_max ? fmt::format("{} generations", generations_max)
                                       : fmt::format("{} things", offspring_max);
}

std::optional<Lifecycle::Due> Lifecycle::next_beginning() {
  if (inits_.entries.empty() && starts_.entries.empty()) return std::nullopt;
  if (auto entry = inits_.next())
    return Due{Init{entry->entity}, std::move(entry->attributes), entry->generation};
  while (auto entry = starts_.next()) {
    if (!is_shelved(world_, entry->entity))
      return Due{Start{entry->entity}, std::move(entry->attributes), entry->generation};
  }
  return std::nullopt;
}

std::optional<Lifecycle::Due> Lifecycle::next_ending() {
  auto entry = deinits_.next();
  if (!entry) return std::nullopt;
  return Due{Deinit{entry->entity, entry->from, std::move(entry->last)}, std::move(entry->attributes),
             entry->generation};
}

void Lifecycle::pace(Entity entity, Time now, bool anew) {
  const bool is_awake = awake_.contains(entity);
  if (!is_awake && !router_->has(type_of<Update>(), Stage::on)) return;
  if (anew || !is_awake || world_[entity].has<Asleep>()) pace_on(entity, now, now);
}

void Lifecycle::pace_on(Entity entity, Time due, Time now) {
  // A change of rate loses none of the time since the last Update.
  Time since = now;
  if (awake_.erase(entity) > 0) {
    for (const Timers::Timer* timer : timers_.of(entity)) {
      if (const auto* pending = timer->event.get<Update>()) since = pending->since;
    }
    timers_.drop(entity, &type_of<Update>());
  }
  const View thing = world_[entity];
  if (!router_->has(type_of<Update>(), Stage::on) || thing.has<Asleep>() || is_shelved(world_, entity) ||
      router_->match(Update{}, Stage::on, thing).empty())
    return;
  // Updates that were missed are not made up for: the next one's `elapsed` covers them.
  const Duration interval = thing.get_or<Updates>().every;
  const Time next = due + interval > now ? due + interval : now + interval;
  timers_.add(entity, next, Update{.target = entity, .since = since, .due = next});
  awake_.insert(entity);
}

}  // namespace tessera
