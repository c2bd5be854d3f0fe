// Running handlers. Starting the machine is in machine_files.cpp.
#include "server/lua/machine.hpp"

#include <atomic>

#include "server/base/log.hpp"
#include "server/base/text.hpp"
#include "server/lua/values.hpp"

namespace tessera::lua {
namespace {

// The handlers of one input get that many budgets between them.
constexpr std::int64_t budgets_per_input = 20;
// For being called at all.
constexpr std::int64_t call_cost = 100;
constexpr std::int64_t command_cost = 100;
constexpr std::size_t idle_threads_max = 8;
// One line of a script is logged that often in that time.
constexpr int complaints_max = 5;
constexpr Duration complaints_time = 10s;
// A handler that runs out of budget that often in that time, for one actor, rests for what is left of it.
constexpr int exhaustions_max = 10;
constexpr Duration exhaustions_time = 10s;

std::size_t megabytes(int count) { return static_cast<std::size_t>(count) << 20; }

bool is_registered(lua_State* state, int index, const char* name) {
  lua_getfield(state, LUA_REGISTRYINDEX, name);
  const bool is_it = lua_rawequal(state, index < 0 ? index - 1 : index, -1) != 0;
  lua_pop(state, 1);
  return is_it;
}

std::optional<std::string> refusal_on_top(lua_State* state) {
  if (lua_type(state, -1) != LUA_TTABLE || lua_getmetatable(state, -1) == 0) return std::nullopt;
  const bool is_refusal = is_registered(state, -1, refusal_name);
  lua_pop(state, 1);
  if (!is_refusal) return std::nullopt;
  lua_pushliteral(state, "reason");
  lua_rawget(state, -2);
  return lua_type(state, -1) == LUA_TSTRING ? utf8_at(state, -1) : "";
}

}  // namespace

Waiting::Waiting(Machine& machine, Thread thread, const Run& run)
    : handler(run.handler),
      event(run.event),
      actor(run.actor),
      subject(run.subject),
      machine_(machine.weak_from_this()),
      thread_(thread) {
  ++machine.waits[handler.system];
  ++machine.waits_in_all;
}

Waiting::~Waiting() {
  if (const auto machine = machine_.lock()) machine->drop_thread(take());
}

bool Waiting::is_over() const {
  return thread_.state == nullptr || machine_.expired() || (keeper && keeper->is_abandoned);
}

Thread Waiting::take() {
  if (const auto machine = machine_.lock(); machine && thread_.state != nullptr) {
    --machine->waits[handler.system];
    --machine->waits_in_all;
    machine->tickets.erase(ticket);
  }
  return std::exchange(thread_, {});
}

bool is_obsolete(const Event& event) {
  const auto* resume = event.get<Resume>();
  return resume != nullptr && resume->waiting->is_over();
}

bool ends_at_reload(const Event& event) {
  const auto* resume = event.get<Resume>();
  return resume != nullptr && (!resume->waiting->keeper || resume->waiting->is_over());
}

void raise_error(lua_State* state, std::string_view message) {
  const auto [file, line] = Machine::of(state).place_of(state);
  push_string(state, file.empty() ? std::string(message) : fmt::format("{}:{}: {}", file, line, message));
  lua_error(state);
  std::abort();
}

void raise_refusal(lua_State* state, std::string_view reason) {
  lua_createtable(state, 0, 1);
  push_string(state, reason);
  lua_setfield(state, -2, "reason");
  luaL_setmetatable(state, refusal_name);
  lua_error(state);
  std::abort();
}

Run& Machine::run(lua_State* state) const {
  if (run_ == nullptr)
    raise_error(state, "there is no world yet while a file loads. Do this in a handler, or in a task.");
  return *run_;
}

Transaction& Machine::transaction(lua_State* state) const {
  const Run& now = run(state);
  if (now.transaction != nullptr) return *now.transaction;
  raise_error(state, now.show != nullptr
                         ? "an observer can only send: do this in `on`."
                         : "a `before` handler can only amend or refuse: do this in `on` or `after`.");
}

void Machine::perform(lua_State* state, Commands commands) const {
  sandbox_->charge(state, command_cost);
  if (const Result<> done = transaction(state).run(std::move(commands)); !done)
    raise_refusal(state, done.error().message);
}

void Machine::perform(lua_State* state, Event& request) const {
  sandbox_->charge(state, command_cost);
  if (const Result<> done = transaction(state).request(request); !done)
    raise_refusal(state, done.error().message);
}

Thread Machine::take_thread() {
  if (idle_threads_.empty()) {
    lua_State* made = lua_newthread(sandbox_->state());
    return {made, luaL_ref(sandbox_->state(), LUA_REGISTRYINDEX)};
  }
  const Thread thread = idle_threads_.back();
  idle_threads_.pop_back();
  return thread;
}

void Machine::drop_thread(Thread thread) const {
  luaL_unref(sandbox_->state(), LUA_REGISTRYINDEX, thread.reference);
}

void Machine::prepare(Thread thread, lua_State* from) const {
  lua_xmove(from, thread.state, 1);
  lua_rawgeti(thread.state, LUA_REGISTRYINDEX, starter_);
  lua_insert(thread.state, -2);
}

// No two machines give the same, so that an answer to one that is gone finds nobody.
std::int64_t Machine::new_ticket(const std::shared_ptr<Waiting>& waiting) {
  static std::atomic<std::int64_t> last = 0;
  return tickets.emplace(++last, waiting).first->first;
}

void Machine::note_input(std::uint64_t input) {
  if (std::exchange(input_, input) != input) spent_on_input_ = 0;
}

bool Machine::holds_too_much() {
  const std::size_t limit = megabytes(program_->limits.megabytes);
  if (sandbox_->bytes() <= limit) return false;
  lua_gc(sandbox_->state(), LUA_GCCOLLECT, 0);
  // With less room than this, it would soon be collecting after every handler.
  return sandbox_->bytes() > limit / 4 * 3;
}

std::optional<Outcome> Machine::call(Run& run) {
  const Thread thread = take_thread();
  lua_rawgeti(thread.state, LUA_REGISTRYINDEX, run.handler.function);
  prepare(thread, thread.state);
  return resume(run, thread);
}

std::string Machine::reason_not_to_start(const Run& run) {
  if (spent_on_input_ > budgets_per_input * program_->limits.instructions)
    return fmt::format("other handlers of the same input have spent {} times lua.instructions",
                       budgets_per_input);
  const auto recent = exhaustions_.find({run.handler.function, run.actor});
  if (run.has_waited || recent == exhaustions_.end() || recent->second.count < exhaustions_max ||
      run.context.now >= recent->second.since + exhaustions_time)
    return {};
  return fmt::format("it has run out of budget {} times in {} s", exhaustions_max, exhaustions_time / 1s);
}

void Machine::note_exhaustion(const Run& run) {
  std::erase_if(exhaustions_,
                [&](const auto& entry) { return run.context.now >= entry.second.since + exhaustions_time; });
  ++exhaustions_.try_emplace({run.handler.function, run.actor}, Complaints{run.context.now})
        .first->second.count;
}

std::optional<Outcome> Machine::resume(Run& run, Thread thread) {
  const bool is_outermost = run_ == nullptr;
  const std::int64_t instructions = program_->limits.instructions;
  run.has_waited = lua_status(thread.state) == LUA_YIELD;
  if (const std::string reason = is_outermost ? reason_not_to_start(run) : ""; !reason.empty()) {
    drop_thread(thread);
    complain(run, {run.handler.file, run.handler.line, "not run: " + reason});
    return refuse(apology);
  }
  if (is_outermost) {
    sandbox_->begin({instructions, megabytes(program_->limits.handler_megabytes)});
    has_complained_ = false;
  }
  run.outer = std::exchange(run_, &run);
  Thread* const outer_thread = std::exchange(running_thread_, &thread);
  const int status = lua_resume(thread.state, run.has_waited ? 0 : 1);
  running_thread_ = outer_thread;
  run_ = run.outer;
  if (is_outermost) spent_on_input_ += sandbox_->end() + call_cost;

  if (status == LUA_YIELD) return allow;
  lua_checkstack(thread.state, LUA_MINSTACK);
  if (status == LUA_OK && sandbox_->exhaustion().empty()) {
    const bool has_result = lua_gettop(thread.state) > 0;
    const bool passes = has_result && is_registered(thread.state, 1, pass_name);
    const bool objects = has_result && lua_type(thread.state, 1) == LUA_TBOOLEAN &&
                         lua_toboolean(thread.state, 1) == 0 && run.transaction == nullptr;
    lua_settop(thread.state, 0);
    idle_threads_.size() < idle_threads_max ? idle_threads_.push_back(thread) : drop_thread(thread);
    if (passes) return std::nullopt;
    return objects ? refuse() : allow;
  }

  auto reason = sandbox_->exhaustion().empty() ? refusal_on_top(thread.state) : std::nullopt;
  if (!reason && !std::exchange(has_complained_, !sandbox_->exhaustion().empty()))
    complain(run, failure_of(thread.state, run.handler));
  // Nobody else would hear of a task's refusal.
  if (reason && *reason != apology && run.event == "a task")
    complain(run, failure_of(thread.state, run.handler));
  if (is_outermost && !sandbox_->exhaustion().empty()) note_exhaustion(run);
  drop_thread(thread);
  return refuse(std::move(reason).value_or(apology));
}

int Machine::run_body(Machine& machine, lua_State* state) {
  (*machine.body_)(state);
  return 0;
}

std::optional<Machine::Failure> Machine::work(const Prefabs& prefabs,
                                              const std::function<void(lua_State*)>& body) {
  // Loading has more to do than a handler.
  constexpr std::int64_t budgets = 20;
  const Thread thread = take_thread();
  prefabs_ = &prefabs;
  body_ = &body;
  has_complained_ = false;
  lua_pushcfunction(thread.state, guarded<run_body>);
  sandbox_->begin({budgets * program_->limits.instructions, megabytes(program_->limits.megabytes)});
  const int status = lua_resume(thread.state, 0);
  sandbox_->end();
  prefabs_ = nullptr;
  body_ = nullptr;
  if (status == LUA_OK) {
    lua_settop(thread.state, 0);
    idle_threads_.push_back(thread);
    return std::nullopt;
  }
  lua_checkstack(thread.state, LUA_MINSTACK);
  Failure failure = failure_of(thread.state, {});
  drop_thread(thread);
  return failure;
}

// Lua shortens a long name to "..." and its end.
const Source* Machine::source_of(std::string_view chunk) const {
  for (const auto& [name, source] : program_->sources) {
    if (source.file == chunk || (chunk.starts_with("...") && source.file.ends_with(chunk.substr(3))))
      return &source;
  }
  return nullptr;
}

std::pair<std::string, int> Machine::place_of(lua_State* state) const {
  constexpr int levels_max = 50;
  lua_Debug frame{};
  for (int level = 0; level < levels_max && lua_getstack(state, level, &frame) != 0; ++level) {
    lua_getinfo(state, "Sl", &frame);
    const std::string_view chunk = frame.source;
    if (frame.currentline > 0 && chunk.starts_with('@') && !chunk.starts_with(library_mark))
      return {std::string(chunk.substr(1)), frame.currentline};
  }
  return {};
}

Machine::Failure Machine::failure_of(lua_State* thread, const Handler& fallback) const {
  auto place = place_of(thread);
  return failure_at(thread, place.first.empty() ? std::pair(fallback.file, fallback.line) : std::move(place));
}

Machine::Failure Machine::failure_at(lua_State* thread, std::pair<std::string, int> place) const {
  constexpr std::size_t message_max = 1000;
  Failure failure{std::move(place.first), place.second, sandbox_->exhaustion()};
  if (!failure.message.empty()) return failure;
  if (const auto reason = refusal_on_top(thread)) {
    failure.message = "refused: " + *reason;
  } else if (lua_type(thread, -1) == LUA_TSTRING || lua_type(thread, -1) == LUA_TNUMBER) {
    failure.message = utf8_at(thread, -1).substr(0, message_max);
  } else {
    failure.message = fmt::format("an error was raised with a {} for its message", luaL_typename(thread, -1));
  }

  // The place in the message is the better one, if it is a pack's: the error may have been passed on since.
  const std::size_t colon = lower_case(failure.message).find(".lua:");
  const std::size_t end = failure.message.find(": ", colon);
  if (colon == std::string::npos || end == std::string::npos) return failure;
  const auto number = parse_integer(std::string_view(failure.message).substr(colon + 5, end - colon - 5));
  if (!number) return failure;
  if (const Source* source = source_of(std::string_view(failure.message).substr(0, colon + 4))) {
    if (source->is_built_in) return failure;
    failure.file = source->file;
    failure.line = static_cast<int>(*number);
  } else if (std::string_view(failure.message).substr(0, colon + 4) == failure.file) {
    failure.line = static_cast<int>(*number);
  }
  failure.message.erase(0, end + 2);
  return failure;
}

int Machine::isolated(Machine& machine, lua_State* state) {
  luaL_checktype(state, 1, LUA_TFUNCTION);
  if (!machine.is_running() && !machine.is_in_second_stage())
    raise_error(state, "do this in a handler, or in a function given to once_loaded.");
  const Sandbox::Nested nested{state};
  machine.sandbox().charge(state, call_cost);
  // A copy of the function stays, to be asked where it is.
  lua_pushvalue(state, 1);
  lua_insert(state, 1);
  lua_pushcfunction(state, guarded<note_place>);
  lua_insert(state, 1);
  int status = LUA_OK;
  machine.sandbox().host().protect([&] {
    status = lua_pcall(state, lua_gettop(state) - 3, LUA_MULTRET, 1);
    return status == LUA_OK && machine.sandbox().exhaustion().empty();
  });
  if (status == LUA_OK) {
    lua_pushboolean(state, 1);
    lua_replace(state, 2);
    return lua_gettop(state) - 1;
  }
  auto place = std::exchange(machine.error_place_, {});
  if (place.first.empty()) {
    lua_Debug frame{};
    lua_pushvalue(state, 2);
    lua_getinfo(state, ">S", &frame);
    place = {std::string(std::string_view(frame.source).substr(1)), std::max(frame.linedefined, 0)};
  }
  const Failure failure = machine.failure_at(state, std::move(place));
  const bool is_exhausted = !machine.sandbox().exhaustion().empty();
  if (!is_exhausted || !std::exchange(machine.has_complained_, true)) {
    machine.is_running() ? machine.complain(*machine.run_, failure)
                         : machine.loading_faults_->error(failure.file, failure.line, failure.message);
  }
  if (is_exhausted) lua_error(state);
  lua_pushboolean(state, 0);
  return 1;
}

void Machine::complain(const Run& run, const Failure& failure) {
  ++failures;
  const std::string place = fmt::format("{}:{}", failure.file, failure.line);
  Complaints& recent = complaints_[place];
  if (run.context.now >= recent.since + complaints_time) recent = {run.context.now};
  if (++recent.count > complaints_max) return;
  const World& world = run.context.world;
  std::string about = fmt::format("in {}", run.event);
  if (run.subject) about += " of " + describe(world, run.subject);
  if (run.actor && run.actor != run.subject) about += ", by " + describe(world, run.actor);
  if (failure.file != run.handler.file && !run.handler.file.starts_with(library_mark.substr(1)))
    about += fmt::format(", handled at {}:{}", run.handler.file, run.handler.line);
  log::error("{}: {} ({}; nothing was changed{}){}", place, failure.message, about,
             run.has_waited ? " after its last wait" : "",
             recent.count == complaints_max
                 ? fmt::format(". This line is not logged again for {} s", complaints_time / 1s)
                 : "");
}

}  // namespace tessera::lua
