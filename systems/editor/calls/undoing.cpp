// Undo and redo. Each tab has a history of its own, and cannot take back what another has built on.
#include "server/prelude.hpp"
#include "server/world/storage.hpp"
#include "systems/editor/calls/redrafting.hpp"

namespace tessera::editor {
namespace {

bool is_as_left(const LiveStep& step, const World& world) {
  const Form now = form_of(world[step.entity], world.prefabs());
  const auto stands = [&](const std::string& name) {
    const Value& left = item_of(step.after.overrides, name);
    return left == item_of(step.before.overrides, name) || left == item_of(now.overrides, name);
  };
  return world[step.entity] &&
         std::ranges::all_of(keys_of(step.before.overrides, step.after.overrides), stands);
}

Result<Value> turn_round(Redrafting& redrafting, Workshop::Way way, Job& job) {
  std::deque<Deed>& history = way == Workshop::Way::undo ? job.seat.done : job.seat.undone;
  if (history.empty()) return fail("There is nothing to {}.", way == Workshop::Way::undo ? "undo" : "redo");
  Deed deed = history.back();
  std::ranges::reverse(deed.lists);
  Edit edit(job.workshop.layout);
  const auto is_listed = [&](const ListStep& step) {
    return step.after.is_null() ||
           std::ranges::count(job.workshop.lists.now().at(step.list).items, step.after) > 0;
  };
  const bool stands = deed.prefab ? Redrafting::entry_in_force(job, deed.prefab->name) == deed.prefab->after
                      : deed.live ? is_as_left(*deed.live, job.world)
                                  : std::ranges::all_of(deed.lists, is_listed) && edit.reverse(deed.steps);
  const auto made = deed.prefab && deed.prefab->is_new && way == Workshop::Way::undo
                        ? job.world.prefabs().find(deed.prefab->name)
                        : std::nullopt;
  if (made && !Storage::of(job.world).instances(*made).empty()) {
    history.pop_back();
    return job.call.conflict(fmt::format("\"{}\" is passed over, since that prefab is in use.", deed.what));
  }
  if (!stands) {
    history.pop_back();
    return job.call.conflict(
        fmt::format("\"{}\" is passed over, since that has been changed again.", deed.what));
  }
  for (ListStep& step : deed.lists) std::swap(step.before, step.after);
  if (deed.live) std::swap(deed.live->before, deed.live->after);
  if (!deed.prefab) return job.workshop.commit(job, edit, std::move(deed), way);
  std::swap(deed.prefab->before, deed.prefab->after);
  return redrafting.begin(job, std::move(deed), way);
}

}  // namespace
}  // namespace tessera::editor

TESSERA_SYSTEM(editor_undoing) {
  using namespace editor;
  const auto redrafting = std::ref(system.service<Redrafting>());
  add_call(system, "undo", std::bind_front(turn_round, redrafting, Workshop::Way::undo), Access::edits);
  add_call(system, "redo", std::bind_front(turn_round, redrafting, Workshop::Way::redo), Access::edits);
}
