#include "systems/editor/workshop.hpp"

#include "server/base/text.hpp"
#include "systems/editor/records.hpp"
#include "systems/editor/soundness.hpp"
#include "systems/houses/estate.hpp"
#include "systems/houses/replanning.hpp"

namespace tessera::editor {
namespace {

constexpr std::size_t seats_max = 64;
constexpr std::size_t deeds_max = 500;
constexpr std::size_t history_steps_max = 200'000;
constexpr std::size_t edit_steps_max = 50'000;  // each is an event or two, of which one input has 100,000
constexpr std::size_t seat_name_bytes_max = 64;
constexpr Duration presence = 5s;

bool concerns_houses(const Deed& deed, const Prefabs& prefabs) {
  const auto is_of_one = [&](const std::optional<Thing>& thing) {
    return thing && (has<HouseZone>(thing->own, prefabs) || has<HouseEntry>(thing->own, prefabs));
  };
  const auto is_in_one = [&](const Step& step) { return is_of_one(step.before) || is_of_one(step.after); };
  return std::ranges::any_of(deed.steps, is_in_one);
}

Result<> enact_live(const LiveStep& step, Transaction& transaction) {
  Commands commands;
  if (step.before.prefab != step.after.prefab) commands.append(Transform{step.entity, step.after.prefab});
  for (const std::string& name : keys_of(step.before.overrides, step.after.overrides)) {
    if (item_of(step.before.overrides, name) != item_of(step.after.overrides, name))
      impose(commands, step.entity, step.after, name, transaction.world().prefabs());
  }
  return transaction.run(std::move(commands));
}

}  // namespace

Entity Workshop::subject_of_prefab(std::string_view name) {
  return Entity::label("prefab " + lower_case(name));
}

Result<> Workshop::check_seen(Job& job, Entity subject) const {
  const auto mark = marks_.find(subject);
  if (mark == marks_.end() || mark->second.seat == job.seat_name ||
      mark->second.revision <= job.call.get_or<std::int64_t>("seen", 0))
    return {};
  return job.call.conflict(fmt::format(
      "Another editor ({}) has just changed that. Look at it, and try again.", mark->second.caller));
}

// An undo could not give back what a shrinking house sends to its owner.
Result<> Workshop::check_houses(const Steps& steps) {
  for (const Step& step : steps) {
    const auto zone = step.before ? get<HouseZone>(step.before->own, layout.prefabs()) : std::nullopt;
    const View estate = zone ? estate_of(layout.world(), zone->house) : View();
    if (!estate) continue;
    const auto keeps_it = [&](const Thing* thing) {
      return get<HouseZone>(thing->own, layout.prefabs()).value_or(HouseZone{zone->house + 1}).house ==
             zone->house;
    };
    if (std::ranges::none_of(layout.at(step.before->at), keeps_it)) {
      return fail("House {} belongs to {}, so it cannot lose a tile. Take it from them first.", zone->house,
                  estate.get_or<Tenancy>().owner);
    }
  }
  return {};
}

Result<> Workshop::check_forms(const Deed& deed) {
  const World& world = layout.world();
  if (deed.live) return check_form(world, deed.live->after, world[deed.live->entity]);
  for (const Step& step : deed.steps) {
    if (!step.after || (step.before && step.before->own == step.after->own)) continue;
    const View live = step.before ? world[staging.in_place(*step.before)] : View();
    if (auto sound = check_form(world, step.after->own, live); !sound) return sound;
  }
  return {};
}

// The pack names a thing by what it is and where it lies. If that changes, so do its contents, and whoever
// names any of them.
Steps Workshop::with_namers(Steps steps) {
  std::set<Key> displaced;
  for (std::size_t index = 0, count = steps.size(); index < count; ++index) {
    const Step step = steps[index];
    if (step.before && step.after && have_one_place(*step.before, *step.after)) continue;
    displaced.insert(step.thing().key);
    for (const Thing* held :
         step.before&& step.after ? layout.members_of(*step.after) : std::vector<const Thing*>()) {
      if (held->holder && held->at == step.after->at && displaced.insert(held->key).second)
        steps.push_back({*held, *held});
    }
  }
  for (const auto& [key, thing] : layout.known()) {
    bool names_one = false;
    for_each_named(thing.own.overrides,
                   [&](Key named) { names_one = names_one || displaced.contains(named); });
    if (names_one) steps.push_back({thing, thing});
  }
  return steps;
}

// A thing's record needs those of all that it names, and of its whole group.
std::set<Position> Workshop::draft(const Steps& steps) {
  std::set<Position> tiles;
  std::set<Key> wholes;
  const auto add = [&](Key key) {
    if (const Thing* thing = layout.find(key)) tiles.insert(thing->at);
  };
  for (const Step& step : steps) {
    const Key key = step.thing().key;
    const bool stays = step.before && step.after && step.before->at == step.after->at;
    if (step.before && (!stays || step.before->own.prefab != step.after->own.prefab))
      drafted[step.before->at].insert(step.before->own.prefab);
    if (step.before) tiles.insert(step.before->at);
    wholes.insert({step.thing().maker, step.thing().group});
    if (!step.after) continue;
    unsaved.try_emplace(key, step.before);
    handled.insert(key);
    add(key);
    for_each_named(step.after->own.overrides, add);
  }
  for (const Key key : wholes) {
    const Thing* whole = layout.find(key);
    if (whole == nullptr) continue;
    add(key);
    for (const Thing* member : layout.members_of(*whole)) add(member->key);
  }
  for (const Position at : tiles) drafted.try_emplace(at);
  return tiles;
}

Result<> Workshop::carry_out(const Deed& deed, Transaction& transaction) {
  if (deed.steps.size() > edit_steps_max)
    return fail("That would change over {} things at once.", edit_steps_max);
  if (auto sound = check_houses(deed.steps); !sound) return sound;
  Lists::Trial trial(lists);
  for (const ListStep& step : deed.lists) {
    if (auto changed = lists.change(step, transaction); !changed) return changed;
  }
  if (auto done = deed.live ? enact_live(*deed.live, transaction) : staging.enact(deed.steps, transaction);
      !done)
    return done;
  trial.keep();
  std::ranges::copy(deed.lists, std::back_inserter(unsaved_lists));
  Commands commands = record(*this, draft(with_namers(deed.steps)));
  if (!deed.lists.empty()) commands.append(Set{layout.world().root(), record_of(unsaved_lists)});
  if (concerns_houses(deed, layout.prefabs())) commands.append(ReplanHouses{lists.houses()});
  return transaction.run(std::move(commands));
}

Result<Value> Workshop::commit(Job& job, Edit& edit, Deed deed, Way way) {
  if (auto sound = job.call.check(); !sound) return tl::unexpected(sound.error());
  deed.steps = edit.steps();
  if (way == Way::first && deed.steps.empty() && deed.lists.empty() &&
      (!deed.live || deed.live->before == deed.live->after)) {
    edit.keep();
    return status(job);
  }
  for (const Step& step : way == Way::first ? deed.steps : std::span<const Step>()) {
    if (auto seen = step.is_incidental ? allow : check_seen(job, step.thing().key); !seen)
      return tl::unexpected(seen.error());
  }
  const auto done = (deed.live && way == Way::first ? check_seen(job, deed.live->entity) : allow)
                        .and_then([&] { return way == Way::first ? check_forms(deed) : allow; })
                        .and_then([&] { return carry_out(deed, job.transaction); })
                        .and_then([&] { return job.transaction.run(Send{Edited{in_words(deed, way)}}); });
  if (!done) return tl::unexpected(done.error());
  edit.keep();
  remember(job.seat_name, std::move(deed), way);
  return status(job);
}

Result<> Workshop::commit_incidental(Edit& edit, Transaction& transaction) {
  return carry_out({.steps = edit.steps()}, transaction).map([&] { edit.keep(); });
}

std::string Workshop::in_words(const Deed& deed, Way way) {
  return (way == Way::undo ? "undo: " : way == Way::redo ? "redo: " : "") + deed.what;
}

void Workshop::remember(const std::string& seat_name, Deed deed, Way way) {
  Seat& own = seats_[seat_name];
  const Mark mark{++revision_, seat_name, own.caller};
  for (const Step& step : deed.steps) {
    if (!step.is_incidental) marks_[step.thing().key] = mark;
  }
  if (deed.live) marks_[deed.live->entity] = mark;
  if (deed.prefab) marks_[subject_of_prefab(deed.prefab->name)] = mark;
  if (way == Way::first) own.undone.clear();
  if (auto& source = way == Way::undo ? own.done : own.undone; !source.empty()) source.pop_back();
  (way == Way::undo ? own.undone : own.done).push_back(std::move(deed));
  std::size_t steps = 0;
  for (const Deed& each : own.done) steps += each.steps.size();
  for (; own.done.size() > deeds_max || steps > history_steps_max; own.done.pop_front())
    steps -= own.done.front().steps.size();
}

Seat& Workshop::seat(const std::string& name, const std::string& caller, Time now) {
  if (!seats_.contains(name) && seats_.size() >= seats_max)
    seats_.erase(
        std::ranges::min_element(seats_, {}, [](const auto& entry) { return entry.second.last_call; }));
  Seat& own = seats_[name];
  own.caller = caller;
  own.last_call = now;
  return own;
}

bool Workshop::has_unsaved_map() const {
  return !unsaved.empty() ||
         std::ranges::any_of(drafted, [](const auto& tile) { return !tile.second.empty(); });
}

void Workshop::mark_saved() {
  unsaved.clear();
  unsaved_lists.clear();
  for (auto& [at, gone] : drafted) gone.clear();
}

Value Workshop::status(const Job& job) const {
  const auto last = [](const std::deque<Deed>& deeds) {
    return deeds.empty() ? Value() : write_value(deeds.back().what);
  };
  std::vector<std::string> others;
  for (const auto& [name, other] : seats_) {
    if (name != job.seat_name && other.last_call + presence > job.seat.last_call)
      others.push_back(other.caller);
  }
  const bool is_unsaved =
      has_unsaved_map() || !unsaved_lists.empty() || !job.world.root().get_or<PrefabDrafts>().all.empty();
  return admin::object({{"run", write_value(layout.run())},
                        {"revision", write_value(revision_)},
                        {"reload", write_value(reloads_)},
                        {"is_unsaved", write_value(is_unsaved)},
                        {"undo", last(job.seat.done)},
                        {"redo", last(job.seat.undone)},
                        {"others", write_value(others)}});
}

Workshop& SharedWorkshop::open(const World& world, Time now) {
  if (workshop_) return *workshop_;
  workshop_ = std::make_unique<Workshop>(world);
  workshop_->layout.begin_run(now);
  return *workshop_;
}

void add_call(System& system, const std::string& name, std::function<Result<Value>(Job&)> handler,
              Access access) {
  const auto run = [&shared = system.service<SharedWorkshop>(), handler = std::move(handler), access](
                       admin::Call& call, Transaction& transaction) -> Result<Value> {
    if (!shared.latest) return fail("This world was not loaded from a pack.");
    const Time now = transaction.context().now;
    Workshop& workshop = shared.open(transaction.world(), now);
    if (access == Access::edits && workshop.is_busy) return call.again_soon(transaction);
    const std::string& caller = call.asked().caller;
    const std::string seat =
        caller + "/" + call.get_or<std::string>("seat", {}).substr(0, seat_name_bytes_max);
    if (call.has("run") && call.get<Time>("run") != workshop.layout.run())
      return call.conflict("The server has restarted. Load this page again.");
    Job job{call, transaction, transaction.world(), shared, workshop, seat, workshop.seat(seat, caller, now)};
    return handler(job);
  };
  system.service<admin::Calls>().add("editor/" + name, run);
}

}  // namespace tessera::editor
