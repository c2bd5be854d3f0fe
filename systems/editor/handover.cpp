// At boot, lays the store's records of edits over the map as the pack has it now.
//
// Where the pack has a thing just as the editor made it, the map's own takes the place of the editor's, with
// what play has put in it or changed. What is still unsaved stays so. In all else the pack wins. Since this
// goes by what is there, and not by what is said to be saved, a crash in the middle of a save doubles
// nothing.
#include "server/prelude.hpp"
#include "server/store/map_accepted.hpp"
#include "server/store/settings.hpp"
#include "server/world/keeping.hpp"
#include "systems/editor/records.hpp"
#include "systems/houses/replanning.hpp"
#include "systems/items/item.hpp"
#include "systems/saving/tile_reset.hpp"
#include "systems/things/traceless.hpp"

namespace tessera::editor {
namespace {

class Handover {
 public:
  Handover(Workshop& workshop, Transaction& transaction)
      : workshop_(workshop), layout_(workshop.layout), world_(layout_.world()), transaction_(transaction) {}

  // These are two transactions, since the store takes a thing that is made anew to be as the map has it.
  void begin() {
    for (const Entity entity : world_.all<EditedTile>()) read(world_[entity]);
    for (auto& [at, tile] : tiles_) pair_up(at, tile);
    for (auto& [at, tile] : tiles_) {
      for (Recorded& each : tile.things) {
        rekey(each.thing, keys_);
        if (each.was) remap(*each.was, [&](Key key) { return keys_.contains(key) ? keys_.at(key) : key; });
      }
    }
    for (auto& [at, tile] : tiles_) settle(at, tile);
  }

  void finish() {
    for (const auto& [old, heir] : successions_) succeed(*old, heir);
    std::set<Position> all;
    for (const auto& [at, tile] : tiles_) {
      all.insert(at);
      perform(Send{MapAccepted{at}});
      // The store may have what they name from before the map gave that a MapKey.
      for (const Thing* thing : layout_.at(at))
        for_each_named(thing->own.overrides, [&](Key named) { renewed_.insert(named); });
    }
    report(workshop_.staging.enact(lost_, transaction_));
    report(workshop_.staging.relink(renewed_, transaction_));
    perform(record(workshop_, all));
    take_lists();
    if (!workshop_.drafted.empty()) {
      perform(ReplanHouses{workshop_.lists.houses()});
      log::info("{} tiles have edits that are not saved to the pack", workshop_.drafted.size());
    }
  }

 private:
  struct Records {
    std::vector<Recorded> things;
    std::set<PrefabId> gone;
    std::set<Key> paired;  // of the map's
  };

  static void report(const Result<>& outcome) {
    if (!outcome) log::warning("an edit from the last run cannot be taken up: {}", outcome.error().message);
  }
  void perform(Commands commands) { report(transaction_.run(std::move(commands))); }

  void read(const View& holder) {
    const Position at = holder.get_or<EditedTile>().at;
    const auto stored = holder.get_or<TileRecord>();
    Records& tile = tiles_[at] = {read_record(stored, at, world_.prefabs())};
    for (const std::string& name : stored.gone)
      tile.gone.insert(world_.prefabs().find(name).value_or(PrefabId{}));
    for (const Recorded& each : tile.things) {
      layout_.reserve_order(each.thing.order);
      if (world_[each.entity] && !each.entity.is_mapped()) workshop_.staging.reserve(each.entity);
    }
  }

  void pair_up(Position at, Records& tile) {
    keys_[{}] = {};
    for (const Recorded& each : tile.things) {
      const Things& mapped = layout_.base_at(at);
      const auto twin = std::ranges::find_if(mapped, [&](const Thing& other) {
        return !tile.paired.contains(other.key) && other.own.prefab == each.thing.own.prefab &&
               other.holder == keys_[each.thing.holder];
      });
      keys_[each.thing.key] = twin != mapped.end() ? *tile.paired.insert(twin->key).first : layout_.new_key();
    }
  }

  void settle(Position at, Records& tile) {
    const Things mapped = layout_.base_at(at);
    const bool has_own_ground = std::ranges::any_of(
        tile.things, [&](const Recorded& each) { return each.is_unsaved && layout_.is_ground(each.thing); });
    for (const Thing& thing : mapped) {
      const bool is_erased =
          tile.gone.contains(thing.own.prefab) || (has_own_ground && layout_.is_ground(thing));
      const bool is_orphan = thing.holder && layout_.find(thing.holder) == nullptr;
      if (tile.paired.contains(thing.key) || (!is_erased && !is_orphan)) continue;
      workshop_.drafted[at].insert(thing.own.prefab);
      if (const Entity origin = layout_.origin_of(thing.key); world_[origin]) retire(origin, false);
      layout_.erase(thing.key);
    }
    for (Recorded& each : tile.things) {
      const Thing* twin = tile.paired.contains(each.thing.key) ? layout_.find(each.thing.key) : nullptr;
      if (each.was) merge(each, *each.was, twin);
      if (each.is_unsaved && (twin == nullptr || twin->own != each.thing.own)) {
        keep(each, twin != nullptr ? std::optional(*twin) : std::nullopt);
      } else if (twin == nullptr && world_[each.entity].place() == Place(at)) {
        retire(each.entity, true);
      } else if (twin != nullptr && !twin->holder) {
        hand_over(each);
      } else if (twin != nullptr) {
        if (each.is_handled) workshop_.staging.bind(twin->key, each.entity);
        renewed_.insert(twin->key);
      }
    }
  }

  // With what has been done to the pack's files by hand.
  void merge(Recorded& each, const Value& was, const Thing* twin) const {
    Form& own = each.thing.own;
    if (twin == nullptr) {
      each.is_unsaved = false;
      log::warning("the map no longer has \"{}\" at {}, so the editor's unsaved change of it is dropped",
                   world_.prefabs()[own.prefab].name, each.thing.at);
    } else {
      own.overrides = overrides_merged(own.overrides, was, twin->own.overrides, own.prefab, world_.prefabs());
    }
  }

  // The entities of the records' things that it holds.
  std::set<Entity> own_contents(Position at) const {
    std::set<Entity> own;
    for (const Recorded& each : tiles_.at(at).things) own.insert(each.entity);
    return own;
  }

  void retire(Entity entity, bool may_hold_belongings) {
    const Position at = world_[entity].place().position;
    std::set<Entity> own = own_contents(at);
    if (!may_hold_belongings) own.insert(world_[entity].children().begin(), world_[entity].children().end());
    report(workshop_.staging.destroy(entity, own, transaction_));
  }

  void keep(const Recorded& each, const std::optional<Thing>& twin) {
    const Thing& thing = each.thing;
    if (thing.holder && layout_.find(thing.holder) == nullptr) return;
    if (const Entity origin = twin ? layout_.origin_of(thing.key) : Entity();
        world_[origin] && origin != each.entity)
      retire(origin, false);
    layout_.put(thing);
    workshop_.drafted.try_emplace(thing.at);
    workshop_.unsaved[thing.key] = twin;
    workshop_.handled.insert(thing.key);
    workshop_.staging.bind(thing.key, each.entity);
    if (!world_[each.entity] && has<Transient>(thing.own, world_.prefabs())) lost_.push_back({{}, thing});
    renewed_.insert(thing.key);
  }

  // What play has changed in the editor's entity, as commands for another.
  Commands as_played(const Recorded& each, Entity heir) const {
    const View old = world_[each.entity];
    const Form form = form_of(old, world_.prefabs());
    Commands commands;
    if (old.prefab() != each.thing.own.prefab) commands.append(Transform{heir, old.prefab()});
    for (const Value& stated : form.overrides.items) {
      bool names_any = false;
      for_each_named(stated, [&](Entity) { names_any = true; });
      if (!names_any && stated != item_of(each.thing.own.overrides, stated.key))
        impose(commands, heir, form, stated.key, world_.prefabs());
    }
    return commands;
  }

  Entity made_anew(const Thing& twin) {
    const Entity origin = layout_.origin_of(twin.key), entity = transaction_.context().new_entity();
    Blueprint original = world_.as_mapped(twin.at).at(origin.ordinal());
    original.overrides.set(FromMap{origin.ordinal()});
    perform(Spawn{std::move(original), twin.at, entity});
    workshop_.staging.bind(twin.key, entity);
    return entity;
  }

  void hand_over(const Recorded& each) {
    const Thing twin = *layout_.find(each.thing.key);
    const Entity origin = layout_.origin_of(twin.key);
    const bool is_there = world_[each.entity].place() == Place(twin.at);
    const bool can_be_taken =
        has<Movable>(twin.own, world_.prefabs()) || has<Transient>(twin.own, world_.prefabs());
    if (!is_there && each.is_handled && has<Movable>(twin.own, world_.prefabs()) && world_[origin] &&
        origin != each.entity)
      return retire(origin, false);
    if (!is_there) {
      // The store may take it for one of its kind that the editor had erased.
      if (!can_be_taken && !workshop_.staging.entity_of(twin)) made_anew(twin);
      return;
    }
    perform(Move{each.entity, parked});
    const Entity heir = world_[origin] && origin != each.entity ? origin : made_anew(twin);
    workshop_.staging.bind(twin.key, heir);
    renewed_.insert(twin.key);
    successions_.emplace_back(&each, heir);
  }

  // What it holds stays as play has left it.
  void succeed(const Recorded& old, Entity heir) {
    perform(as_played(old, heir));
    Commands commands;
    for (const Entity held : world_[heir].children()) {
      commands.append(Set{held, Traceless{}});
      commands.append(Destroy{held});
    }
    const auto contents = world_[old.entity].children();
    for (auto held = contents.rbegin(); held != contents.rend(); ++held) {
      Place within = world_[*held].place();
      within.parent = heir;
      commands.append(Move{*held, within});
    }
    commands.append(Move{old.entity, old.thing.at});
    perform(std::move(commands));
    retire(old.entity, true);
  }

  void take_lists() {
    const auto steps = read_record(world_.root().get_or<ListRecords>());
    for (ListStep step : steps) {
      const auto before = workshop_.lists.read_item(step.list, step.before),
                 after = workshop_.lists.read_item(step.list, step.after);
      if (!before || !after) continue;
      const std::vector<Value>& items = workshop_.lists.now().at(step.list).items;
      if (before->is_null() && std::ranges::count(items, *after) > 0) continue;
      step = {step.list, step.index, *before, *after};
      Lists::Trial trial(workshop_.lists);
      if (!workshop_.lists.change(step, transaction_)) continue;
      trial.keep();
      workshop_.unsaved_lists.push_back(step);
    }
    if (!steps.empty()) perform(Set{world_.root(), record_of(workshop_.unsaved_lists)});
  }

  Workshop& workshop_;
  Layout& layout_;
  const World& world_;
  Transaction& transaction_;
  std::map<Position, Records> tiles_;
  std::map<Key, Key> keys_;  // from those of the records
  std::set<Key> renewed_;
  std::vector<std::pair<const Recorded*, Entity>> successions_;
  Steps lost_;  // creatures, which the store does not keep
};

}  // namespace
}  // namespace tessera::editor

TESSERA_SYSTEM(editor_handover) {
  using namespace editor;
  for (const char* later : {"displaced", "house_map_edits", "map_links", "map_reset", "spawns"})
    system.runs_before(later);

  const auto handover = std::make_shared<std::optional<Handover>>();
  const auto begin = [handover, &shared = system.service<SharedWorkshop>()](const Call& call,
                                                                            Transaction& transaction) {
    const World& world = transaction.world();
    if (!world.all<EditedTile>().empty() || !world.root().get_or<ListRecords>().all.empty())
      handover->emplace(shared.open(world, call.context.now), transaction).begin();
    const bool drops = call.context.settings<StoreSettings>().drop_drafts;
    return drops ? transaction.run(Unset<PrefabDrafts>{world.root()}) : Outcome();
  };
  const auto finish = [handover](const Call&, Transaction&) {
    if (*handover) (*handover)->finish();
    handover->reset();
    return Outcome();
  };
  system.add({.event = &type_of<Booted>(), .act = begin});
  system.add({.event = &type_of<Booted>(), .act = finish});
}
