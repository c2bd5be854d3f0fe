// What has happened to a thing, from the journal, and what is happening to it now.
#include "server/content/core_settings.hpp"
#include "server/engine/tracer.hpp"
#include "server/prelude.hpp"
#include "server/store/permanent_ids.hpp"
#include "systems/editor/calls/describing.hpp"
#include "systems/saving/narrator.hpp"

namespace tessera::editor {
namespace {

constexpr std::size_t told_lines_max = 200;
// A trace ends when its page has stopped asking.
constexpr Duration trace_patience = 5s;

// With no id, of the tile.
Result<Value> read_history(const Path& file, store::Id id, Position at) {
  auto ledger = store::Ledger::open_to_read(file);
  if (!ledger) return tl::unexpected(ledger.error());
  return (id != 0 ? custody_of(*ledger, id) : history_of(*ledger, store::subject_of(at)))
      .map([&](const auto& all) {
        Narrator narrator(*ledger);
        std::vector<std::string> lines;
        for (auto next = all.rbegin(); next != all.rend() && lines.size() < told_lines_max; ++next)
          lines.push_back(narrator.tell(*next));
        return object(
            {{"id", write_value(id)}, {"lines", write_value(lines)}, {"count", write_value(all.size())}});
      });
}

// The journal has a change only after store.interval.
Task tell_history(Path file, store::Id id, Position at, std::shared_ptr<admin::Reply> reply) {
  co_await sleep(200ms);
  const auto read = [file, id, at] { return read_history(file, id, at); };
  const Result<Value> history = co_await offload(read);
  reply->give(history);
}

Value step_as_value(const Tracer::Step& step) {
  static constexpr std::array stages{"before", "on", "fallback", "after", "observe"};
  Value commands = Value::list();
  commands.items = step.commands;
  return object(
      {{"time", write_value(step.time)},
       {"input", write_value(step.input)},
       {"depth", write_value(step.depth)},
       {"event", write_value(step.event)},
       {"fields", step.fields},
       {"system", write_value(step.system)},
       {"stage", Value::of_text(stages.at(static_cast<std::size_t>(step.stage)))},
       {"outcome", Value::of_text(!step.outcome   ? "passed"
                                  : *step.outcome ? "done"
                                                  : "refused")},
       {"reason", step.outcome && !*step.outcome ? write_value(step.outcome->error().message) : Value()},
       {"commands", std::move(commands)},
       {"nanoseconds", write_value(step.length.count())}});
}

// Gives the steps since the last call. With neither `thing` nor `at`, the trace ends.
Result<Value> trace(Tracer& tracer, Describer& describer, Job& job) {
  const Place subject = job.call.has("thing") ? inside(job.call.get<Entity>("thing"))
                        : job.call.has("at")  ? Place(job.call.position("at"))
                                              : parked;
  if (auto sound = job.call.check(); !sound) return tl::unexpected(sound.error());
  if (!tracer.watches.contains(job.seat_name) && tracer.watches.size() >= Tracer::watches_max)
    return fail("At most {} traces can run at once.", Tracer::watches_max);
  Tracer::Watch& watch = tracer.watches[job.seat_name];
  if (watch.subject != subject) watch = {subject};
  watch.until = job.transaction.context().now + (subject == parked ? 0ms : trace_patience);
  Value steps = Value::list();
  for (const Tracer::Step& step : std::exchange(watch.steps, {})) steps.push(step_as_value(step));
  Value names = describer.names_in(steps);
  return object({{"steps", std::move(steps)},
                 {"names", std::move(names)},
                 {"dropped", write_value(std::exchange(watch.dropped, 0))}});
}

}  // namespace
}  // namespace tessera::editor

TESSERA_SYSTEM(editor_tracing) {
  using namespace editor;
  add_call(system, "trace",
           std::bind_front(trace, std::ref(system.service<Tracer>()), std::ref(Describer::of(system))));

  add_call(system, "history",
           [&ids = system.service<PermanentIds>(),
            file = system.settings<ServerSettings>().store](Job& job) -> Result<Value> {
             const bool is_of_tile = !job.call.has("thing");
             const store::Id id = is_of_tile ? 0 : ids.of(job.call.get<Entity>("thing"));
             if (!is_of_tile && id == 0)
               return object({{"id", write_value(0)}, {"lines", Value::list()}, {"count", write_value(0)}});
             const Position at = is_of_tile ? job.call.position("at") : Position{};
             return job.transaction.run(Launch{tell_history(file, id, at, job.call.answer_later())}).map([] {
               return Value();
             });
           });
}
