#include "systems/editor/calls/redrafting.hpp"

#include "server/content/yaml.hpp"
#include "server/prelude.hpp"
#include "server/world/storage.hpp"
#include "systems/editor/saving/yaml_text.hpp"

namespace tessera::editor {
namespace {

constexpr std::size_t followed_instances_max = 5000;

// A Reloaded has no actor, and the audit needs one.
struct Noted {
  static constexpr Traits traits{.sealed = true};
  Entity actor;
  std::string what;
};
TESSERA_EVENT(Noted, actor, what)

auto draft_of(std::vector<PrefabDraft>& drafts, std::string_view name) {
  return std::ranges::find(drafts, lower_case(name),
                           [](const PrefabDraft& draft) { return lower_case(draft.name); });
}

std::string text_of(const Value& entry) { return entry.is_null() ? "" : flow_yaml(entry); }

// Their tiles must be read while the prefab is still what the map was made from.
void read_instances(Layout& layout, const PrefabStep& step) {
  const auto prefab = layout.prefabs().find(step.name);
  const auto is_the_same = [&](const char* key) {
    return item_of(step.before, key) == item_of(step.after, key);
  };
  if (!prefab || std::ranges::all_of(std::array{"parts", "contains", "extends"}, is_the_same)) return;
  const std::vector<Entity> all = Storage::of(layout.world()).instances(*prefab);
  for (const Entity thing : all.size() <= followed_instances_max ? all : std::span<const Entity>()) {
    if (thing.is_mapped()) layout.at(thing.origin());
  }
}

// After a reload that is not the editor's, the rest of the map waits for a restart, as it does with no
// editor.
Result<> follow_prefabs(Workshop& workshop, bool is_everywhere, Transaction& transaction) {
  Layout& layout = workshop.layout;
  std::vector<Key> makers;
  for (const auto& [key, thing] : layout.known()) {
    const Prefab& prefab = layout.prefabs()[thing.own.prefab];
    const bool makes_any =
        !thing.listed.empty() || prefab.has_labels || !prefab.parts.empty() || !prefab.children.empty();
    if (!thing.maker && makes_any && (is_everywhere || workshop.drafted.contains(thing.at)))
      makers.push_back(key);
  }
  Edit edit(layout);
  for (const Key key : makers) {
    if (auto followed = layout.find(key) != nullptr ? edit.follow(key) : allow; !followed) return followed;
  }
  edit.dress();
  return workshop.commit_incidental(edit, transaction);
}

}  // namespace

Value Redrafting::entry_in_force(const Job& job, std::string_view name) {
  auto drafts = job.world.root().get_or<PrefabDrafts>().all;
  const auto draft = draft_of(drafts, name);
  Faults none;
  return draft != drafts.end() ? parse_yaml(draft->entry, {}, none).value_or(Value())
                               : job.shared.latest->entry_of(name);
}

Result<Value> Redrafting::begin(Job& job, Deed deed, Workshop::Way way) {
  if (auto sound = job.call.check(); !sound) return tl::unexpected(sound.error());
  auto drafts = job.world.root().get_or<PrefabDrafts>().all;
  if (auto& step = deed.prefab) {
    step->after = as_read(step->after);
    if (entry_in_force(job, step->name) != step->before)
      return job.call.conflict(fmt::format("\"{}\" has been changed since.", step->name));
    if (step->after == step->before) return job.workshop.status(job);
    const std::string stated = text_of(job.shared.latest->entry_of(step->name));
    auto draft = draft_of(drafts, step->name);
    if (draft == drafts.end()) draft = drafts.insert(draft, {.name = step->name, .was = stated});
    draft->entry = text_of(step->after);
    if (draft->entry == stated) drafts.erase(draft);
    read_instances(job.workshop.layout, *step);
  }
  const Entity actor = job.call.asked().actor;
  if (job.transaction.context().is_heard(Reload{actor}))
    return fail("A script of the pack answers Reload, so the editor cannot know when one has ended.");
  return job.transaction.run({Set{job.world.root(), TriedDrafts{drafts}}, Request{Reload{actor}}}).map([&] {
    pending_ = {actor, job.seat_name, std::move(deed), way, job.call.answer_later()};
    job.workshop.is_busy = true;
    return Value();
  });
}

std::optional<Redrafting::Pending> Redrafting::take_pending(Workshop& workshop,
                                                            std::span<const Entity> askers) {
  if (!pending_ || std::ranges::count(askers, pending_->actor) == 0) return std::nullopt;
  workshop.is_busy = false;
  return std::exchange(pending_, std::nullopt);
}

Result<> Redrafting::reloaded(Workshop& workshop, const Reloaded& news, Transaction& transaction) {
  const View root = transaction.world().root();
  auto own = take_pending(workshop, news.askers);
  workshop.layout.learn_prefabs();
  workshop.count_reload();
  const auto drafts = root.get_or<TriedDrafts>().all;
  Result<> followed = follow_prefabs(workshop, own && own->deed.prefab, transaction);
  if (!followed)
    log::warning("the editor's things cannot follow their prefabs: {}", followed.error().message);
  if (!own) return {};
  const Entity world = transaction.world().root();
  const std::string told = Workshop::in_words(own->deed, own->way);
  if (own->deed.prefab) workshop.remember(own->seat, std::move(own->deed), own->way);
  own->reply->give(followed ? Result<Value>(Value::map())
                            : fail("The prefab has changed, but its parts on the map have not. {}",
                                   followed.error().message));
  return transaction.run(
      {Unset<TriedDrafts>{world}, Set{world, PrefabDrafts{drafts}}, Emit{Noted{own->actor, told}}});
}

Commands Redrafting::failed(Workshop& workshop, const ReloadFailed& news) {
  const auto own = take_pending(workshop, news.askers);
  if (!own) return {};
  own->reply->give(Result<Value>(
      fail("{}", join(std::span(news.errors).first(std::min<std::size_t>(news.errors.size(), 5)), "\n"))));
  return {Unset<TriedDrafts>{workshop.layout.world().root()}};
}

}  // namespace tessera::editor

TESSERA_SYSTEM(editor_redrafting) {
  using namespace editor;
  auto& shared = system.service<SharedWorkshop>();
  auto& redrafting = system.service<Redrafting>();

  const auto take_up = [&](const Call& call, Transaction& transaction) {
    return shared.get() != nullptr
               ? redrafting.reloaded(*shared.get(), call.event.as<Reloaded>(), transaction)
               : Outcome();
  };
  system.add({.event = &type_of<Reloaded>(), .act = take_up});
  system.on<ReloadFailed>([&](const ReloadFailed& news, const Context&) {
    return shared.get() != nullptr ? redrafting.failed(*shared.get(), news) : Commands();
  });
  system.on<Noted>([](const Noted& noted, const Context&) -> Commands { return {Send{Edited{noted.what}}}; });

  add_call(
      system, "reload", [&](Job& job) { return redrafting.begin(job, {"reload"}, Workshop::Way::first); },
      Access::edits);
}
