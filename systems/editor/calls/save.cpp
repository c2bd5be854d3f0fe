// editor/save writes all that is unsaved into the pack, on a worker thread. Other edits wait meanwhile.
#include "server/prelude.hpp"
#include "systems/editor/records.hpp"
#include "systems/editor/saving/order.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/dressing.hpp"

namespace tessera::editor {
namespace {

struct SaveEnded {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity actor;
  std::shared_ptr<Result<Saved>> result;
  std::shared_ptr<admin::Reply> reply;
};
TESSERA_EVENT(SaveEnded, actor)

// A thing is named by where it lies, and a ground gives its neighbours borders.
std::set<Position> tiles_to_save(Workshop& workshop) {
  std::set<Position> tiles;
  for (const auto& [at, gone] : workshop.drafted) {
    tiles.insert(at);
    for (const Position offset : neighbour_offsets) tiles.insert(at + offset);
  }
  std::map<Key, Position> old_places;
  for (const auto& [at, things] : workshop.layout.base()) {
    for (const Thing& thing : things) old_places[thing.key] = at;
  }
  for (const auto& [key, thing] : workshop.layout.known()) {
    for_each_named(thing.own.overrides, [&, at = thing.at](Key named) {
      const Thing* other = workshop.layout.find(named);
      const Position there = other != nullptr             ? other->at
                             : old_places.contains(named) ? old_places.at(named)
                                                          : at;
      if (workshop.drafted.contains(there) || workshop.drafted.contains(at)) tiles.insert({at, there});
    });
  }
  std::erase_if(tiles, [](Position at) { return !at.is_valid(); });
  return tiles;
}

std::set<Position> uprooted_tiles(const Layout& layout) {
  std::set<Position> tiles;
  for (const auto& [at, things] : layout.base()) {
    for (const Thing& maker : things) {
      const Thing* now = layout.find(maker.key);
      for (const Thing::Listed& part : maker.listed) {
        if (now == nullptr || now->at != at || std::ranges::count(now->listed, part) == 0)
          tiles.insert(at + part.offset);
      }
    }
  }
  return tiles;
}

SaveOrder order_for(const Job& job, std::shared_ptr<const Saves> earlier) {
  Workshop& workshop = job.workshop;
  SaveOrder order{.at_boot = job.shared.at_boot,
                  .latest = job.shared.latest,
                  .earlier = std::move(earlier),
                  .has_map = workshop.has_unsaved_map(),
                  .has_lists = !workshop.unsaved_lists.empty(),
                  .base_lists = workshop.lists.base(),
                  .lists = workshop.lists.now(),
                  .prefabs = job.world.root().get_or<PrefabDrafts>().all};
  const std::set<Position> uprooted = uprooted_tiles(workshop.layout);
  std::set<Position> tiles = tiles_to_save(workshop);
  tiles.insert(uprooted.begin(), uprooted.end());
  Sketcher base(workshop.layout, Sketcher::Of::base), now(workshop.layout, Sketcher::Of::now);
  for (const Position at : tiles) {
    order.tiles[at] = {base.at(at), now.at(at), uprooted.contains(at)};
    for (const Thing* thing : workshop.layout.at(at)) {
      if (thing->maker) order.footprints[thing->maker].push_back(at);
    }
  }
  for (PrefabId id; job.world.prefabs().contains(id); ++id.index) {
    const View kind = job.world.view(id);
    if (kind.has<Stackable>() || kind.has<Vessel>() || kind.has<Splash>())
      order.counted[kind.get_or<Item>().id] = true;
  }
  return order;
}

Task save_in_the_background(std::shared_ptr<const SaveOrder> order, SaveEnded ended) {
  const auto work = [order] {
    try {
      return std::make_shared<Result<Saved>>(save(*order));
    } catch (const std::exception& error) {
      return std::make_shared<Result<Saved>>(fail("Nothing was saved: {}", error.what()));
    }
  };
  ended.result = co_await offload(work);
  co_yield ended;
}

}  // namespace
}  // namespace tessera::editor

TESSERA_SYSTEM(editor_save) {
  using namespace editor;
  auto& saves = system.service<std::shared_ptr<const Saves>>(std::make_shared<const Saves>());

  const auto begin = [&saves](Job& job) -> Result<Value> {
    const SaveEnded ended{.actor = job.call.asked().actor, .reply = job.call.answer_later()};
    const auto order = std::make_shared<const SaveOrder>(order_for(job, saves));
    return job.transaction.run(Launch{save_in_the_background(order, ended)}).map([&] {
      job.workshop.is_busy = true;
      return Value();
    });
  };
  add_call(system, "save", begin, Access::edits);

  system.on<SaveEnded>(
      [&saves, &shared = system.service<SharedWorkshop>()](const SaveEnded& ended, const Context& ctx) {
        Workshop& workshop = *shared.get();
        workshop.is_busy = false;
        const Result<Saved>& result = *ended.result;
        ended.reply->give(result.map([](const Saved& saved) {
          return admin::object({{"files", write_value(saved.files)}});
        }));
        if (!result) return Commands();
        log::info("the editor has saved {} files to the pack", result->files.size());
        saves = result->saves;
        shared.latest = result->latest;
        std::set<Position> tiles;
        for (const auto& [at, gone] : workshop.drafted) tiles.insert(at);
        workshop.mark_saved();
        workshop.count_revision();
        Commands commands = record(workshop, tiles);
        commands.append(Unset<PrefabDrafts>{ctx.world.root()});
        commands.append(Unset<ListRecords>{ctx.world.root()});
        commands.append(Send{Edited{"save " + join(result->files, ", ")}});
        return commands;
      });
}
