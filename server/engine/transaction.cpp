#include "server/engine/transaction.hpp"

#include <stdexcept>

#include "server/engine/command.hpp"
#include "server/engine/timers.hpp"
#include "server/engine/vacating.hpp"
#include "server/world/keeping.hpp"
#include "server/world/plan.hpp"
#include "server/world/references.hpp"
#include "server/world/storage.hpp"

namespace tessera {
namespace {

// Requests and systems' commands inside one another.
constexpr std::size_t depth_max = 64;

tl::unexpected<Error> gone() { return refuse("It is no longer there."); }

bool is_known(const World& world, PrefabId prefab) {
  return world.prefabs().contains(prefab) && !world.prefabs()[prefab].is_missing;
}

// The store cannot do without these.
bool is_always_saved(const World& world, const View& entity) {
  return entity.handle() == world.root().handle() || entity.has<Shelf>();
}
tl::unexpected<Error> must_be_saved() {
  return refuse("The world and its characters cannot become transient.");
}

// Decides which fields of what a Set gives still follow the prefab.
void settle_fields(Attribute& given, const View& entity, const Prefabs& prefabs) {
  const Type& type = *given.type();
  const Attribute* own = entity.overrides().find(type);
  const Attribute* old = entity.find(type);
  const FieldSet all = prefabs.types().shape(type).all_fields();
  const FieldSet followed = own != nullptr && old != nullptr ? own->inherited() : all;
  if (const FieldSet unstated = given.inherited(); unstated != 0) {
    if (old != nullptr) given.take(*old, unstated);
    given.inherit(unstated & followed);
    if (old == nullptr) rebase(given, prefabs[entity.prefab()].attributes.find(type), prefabs);
  } else if (all > 1 && followed != 0 && old != nullptr &&
             prefabs[entity.prefab()].attributes.find(type) != nullptr) {
    given.inherit(followed & ~given.differences(*old));
  }
}

// Each after all that it holds.
void list_tree(const World& world, Entity entity, std::vector<Entity>& all) {
  for (const Entity child : world[entity].children()) list_tree(world, child, all);
  all.push_back(entity);
}

// How many levels lie below an entity.
std::size_t height(const World& world, Entity entity) {
  std::size_t levels = 0;
  for (const Entity child : world[entity].children()) levels = std::max(levels, 1 + height(world, child));
  return levels;
}

}  // namespace

class Transaction::Deeper {
 public:
  explicit Deeper(Transaction& transaction) : depth_(transaction.depth_) {
    if (depth_ >= depth_max)
      throw std::runtime_error(fmt::format("commands and requests are nested over {} deep", depth_max));
    ++depth_;
  }
  ~Deeper() { --depth_; }
  Deeper(const Deeper&) = delete;
  Deeper& operator=(const Deeper&) = delete;

 private:
  std::size_t& depth_;
};

Entity Context::new_entity() const {
  const Entity entity = transaction_.storage_.reserve();
  transaction_.provisional_.push_back(entity);
  transaction_.to_release_.push_back(entity);
  return entity;
}

std::optional<Duration> Context::time_left(Entity owner, const Type& event) const {
  const auto is_owner = [&](Entity other) {
    return (other ? other : world.root().handle()) == (owner ? owner : world.root().handle());
  };
  std::optional<Duration> least;
  const auto count = [&](Duration left) { least = std::min(least.value_or(left), left); };
  for (const Timers::Timer* timer : transaction_.timers_.of(owner ? owner : world.root().handle())) {
    if (timer->event.type() == &event) count(timer->left(now));
  }
  for (const Transaction::Deferred& deferred : transaction_.deferred_) {
    const auto* set = std::get_if<Schedule>(&deferred.command.what);
    if (set != nullptr && is_owner(set->owner) && set->event.type() == &event) count(set->after);
    const auto* dropped = std::get_if<UnscheduleType>(&deferred.command.what);
    if (dropped != nullptr && is_owner(dropped->owner) && dropped->event == &event) least.reset();
  }
  return least;
}

std::size_t Context::timer_count(Entity owner) const { return transaction_.timers_.count(owner); }

bool Context::is_heard(const Event& event) const { return transaction_.stages_.is_heard(event); }

Result<> Context::ask(Event& request) const {
  const Transaction::Deeper deeper(transaction_);
  return transaction_.stages_.ask(request);
}

Transaction::Transaction(World& world, Dice& dice, const Settings& settings, const Timers& timers,
                         Stages stages)
    : storage_(*world.storage_),
      timers_(timers),
      context_(world, dice, settings, *this),
      stages_(std::move(stages)) {}

Transaction::~Transaction() = default;

Result<> Transaction::run(Commands commands) {
  const Deeper deeper(*this);
  return attempt([&] {
    Result<> outcome;
    for (auto next = commands.list_.begin(); outcome && next != commands.list_.end(); ++next) {
      const auto apply_or_defer = [&](auto& command) {
        if constexpr (requires { apply(command); }) {
          outcome = apply(command);
        } else {
          deferred_.push_back({changes_.size(), std::move(*next)});
        }
      };
      std::visit(apply_or_defer, next->what);
    }
    return outcome;
  });
}

Result<> Transaction::request(Event& asked) {
  const Deeper deeper(*this);
  return attempt([&] { return stages_.request(asked); });
}

Transaction::Savepoint Transaction::savepoint() const { return {changes_.size(), deferred_.size()}; }

void Transaction::roll_back(Savepoint savepoint) {
  for (; changes_.size() > savepoint.changes; changes_.pop_back()) {
    const Change& change = changes_.back();
    storage_.undo(change);
    if (change.kind == Change::Kind::spawn) provisional_.push_back(change.entity);
  }
  while (deferred_.size() > savepoint.deferred) deferred_.pop_back();
}

void Transaction::finish() {
  for (const Entity entity : to_release_) storage_.release(entity);
  changes_.clear();
  deferred_.clear();
  provisional_.clear();
  to_release_.clear();
}

void Transaction::make(Change change) { storage_.apply(changes_.emplace_back(std::move(change))); }

Result<> Transaction::check_place(Entity entity, const Place& place) const {
  if (place.is_tile()) {
    if (!place.position.is_valid()) return refuse("That is off the map.");
    const bool is_full = world().at(place.position).size() >= stack_max;
    if (is_full && world()[entity].place() != place) return refuse("There is not enough room.");
  }
  if (place.is_tile() || place == parked) return {};
  if (!world()[place.parent]) return gone();
  std::size_t depth = height(world(), entity);
  for (Entity holder = place.parent; holder; holder = world()[holder].place().parent, ++depth) {
    if (holder == entity) return refuse("It cannot go inside itself.");
  }
  if (depth > nesting_max) return fail("Things cannot be nested more than {} deep.", nesting_max);
  const View occupant = place.kind == Place::Kind::slot ? world().slot(place.parent, place.slot) : View();
  if (occupant && occupant.handle() != entity) return refuse("That slot is taken.");
  return {};
}

Result<> Transaction::spawn(const Blueprint& what, const Place& place, Entity as) {
  Plan plan(world().prefabs());
  if (auto planned = plan.add(what, place); !planned) return planned;
  for (Plan::Thing& thing : plan.things())
    thing.handle = &thing == &plan.things().front() ? as : to_release_.emplace_back(storage_.reserve());
  plan.bind();
  for (Plan::Thing& thing : plan.things()) {
    if (!is_known(world(), thing.own.prefab)) return refuse("There is no such prefab.");
    if (auto fits = check_place(thing.handle, thing.place); !fits) return fits;
    if (thing.handle == as && std::erase(provisional_, as) == 0)
      throw std::logic_error("Spawn::as needs a handle from new_entity");
    make({.kind = Change::Kind::spawn,
          .entity = thing.handle,
          .to = thing.place,
          .prefab = thing.own.prefab,
          .overrides = std::move(thing.own.overrides)});
  }
  return {};
}

Result<> Transaction::apply(Error& refusal) { return tl::unexpected(std::move(refusal)); }

Result<> Transaction::apply(Spawn& command) {
  return spawn(command.what, command.place, command.as ? command.as : context_.new_entity());
}

Result<> Transaction::apply(Destroy& command) {
  const Entity entity = command.entity;
  if (!world()[entity]) return gone();
  if (entity == storage_.root()) return refuse("The world cannot be destroyed.");
  if (!world()[entity].children().empty() || world()[entity].has<Assembly>()) {
    if (Event vacate = Vacate{entity}; stages_.is_heard(vacate)) std::ignore = request(vacate);
    if (!world()[entity]) return {};
  }
  std::vector<Entity> doomed;
  if (world()[entity].has<Assembly>()) {
    const Dismantling group = dismantle(world(), entity);
    for (const auto& [thing, to] : group.spilled) {
      Move out{thing, to};
      if (auto moved = apply(out); !moved) return moved;
    }
    // From the last, so that a ground outlasts what lies on it.
    for (auto part = group.own.rbegin(); part != group.own.rend(); ++part) list_tree(world(), *part, doomed);
  } else {
    list_tree(world(), entity, doomed);
  }
  for (const Entity thing : doomed) {
    const Record& record = storage_.touch(thing);
    make({.kind = Change::Kind::destroy,
          .entity = thing,
          .prefab = record.prefab,
          .overrides = record.overrides});
    to_release_.push_back(thing);
  }
  return {};
}

Result<> Transaction::apply(Move& command) {
  if (!world()[command.entity]) return gone();
  if (command.entity == storage_.root()) return refuse("The world cannot be moved.");
  if (command.to.parent && world()[command.entity].has<Shelf>())
    return refuse("A character cannot go inside anything.");
  if (auto fits = check_place(command.entity, command.to); !fits) return fits;
  make({.kind = Change::Kind::move, .entity = command.entity, .to = command.to});
  return {};
}

void Transaction::override_attribute(Entity entity, const Type& type, Attribute value) {
  const Attribute* old = storage_.touch(entity).overrides.find(type);
  make({.kind = Change::Kind::attribute,
        .entity = entity,
        .attribute = &type,
        .before = old != nullptr ? *old : Attribute(),
        .after = std::move(value)});
}

Result<> Transaction::apply(Set& command) {
  const View entity = world()[command.entity];
  if (!entity) return gone();
  if (!command.attribute.has_value()) throw std::logic_error("Set needs an attribute");
  const Type& type = *command.attribute.type();
  if (&type == &type_of<Transient>() && is_always_saved(world(), entity)) return must_be_saved();
  settle_fields(command.attribute, entity, world().prefabs());
  override_attribute(command.entity, type, std::move(command.attribute));
  return {};
}

Result<> Transaction::apply(UnsetType& command) {
  const View entity = world()[command.entity];
  const Type& type = *command.attribute;
  if (!entity) return gone();
  if (entity.find(type) == nullptr) return {};
  const bool inherited = world().prefabs()[entity.prefab()].attributes.find(type) != nullptr;
  override_attribute(command.entity, type, inherited ? Attribute(type) : Attribute());
  return {};
}

Result<> Transaction::apply(Revert& command) {
  if (!world()[command.entity]) return gone();
  const Prefabs& prefabs = world().prefabs();
  for (Attribute own : Attributes(world()[command.entity].overrides())) {
    const Type& type = *own.type();
    if (command.attribute != nullptr ? command.attribute != &type : type.traits.sealed) continue;
    const FieldSet all = prefabs.types().shape(type).all_fields();
    const Attribute* base = prefabs[world()[command.entity].prefab()].attributes.find(type);
    // The prefab has only a label there, which was bound when the entity was made.
    const FieldSet bound = base != nullptr && own.has_value() ? fields_with_labels(*base, prefabs) : 0;
    const FieldSet fields = command.fields & ~bound;
    own.inherit((own.inherited() | fields) & all);
    const bool is_whole = (fields & all) == all || (base != nullptr && own.inherited() == all);
    if (!is_whole && !own.has_value()) continue;
    rebase(own, base, prefabs);
    override_attribute(command.entity, type, is_whole ? Attribute() : std::move(own));
  }
  return {};
}

Result<> Transaction::apply(Transform& command) {
  const View entity = world()[command.entity];
  if (!entity) return gone();
  if (!command.into || !is_known(world(), command.into)) return refuse("It has nothing to turn into.");
  if (world().view(command.into).has<Transient>() && is_always_saved(world(), entity)) return must_be_saved();
  make({.kind = Change::Kind::transform,
        .entity = entity,
        .old_prefab = entity.prefab(),
        .prefab = command.into});
  return {};
}

Result<> Transaction::apply(Request& command) { return stages_.request(command.event); }

Result<> Transaction::apply(SystemCommand& command) { return command.run(*this); }

}  // namespace tessera
