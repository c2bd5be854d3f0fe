// One Lua state with the scripts in it, and what the functions that scripts call have in common.
#pragma once

#include <map>
#include <set>

#include "server/engine/transaction.hpp"
#include "server/lua/events.hpp"
#include "server/lua/libraries.hpp"
#include "server/lua/sandbox.hpp"
#include "server/lua/scripts.hpp"

namespace tessera::lua {

struct Source {
  // Its path, and if another pack's lib/ has that too, a space and its pack's folder.
  std::string name;
  std::string path;  // in lower case: "quests/toll.lua", or for what is under lib/, "lib/dice.lua"
  std::string file;
  std::string text;
  bool is_system = true;
  std::size_t layer = 0;  // among Pack::layers, or past them for an adapter's
  bool is_built_in = false;
};

// The pack's scripts as text, and what they may spend. It outlasts a restart of the machine.
struct Program {
  std::map<std::string, Source> sources;
  std::vector<std::vector<std::size_t>> bases;  // of each layer, sorted
  LuaSettings limits;
  Settings settings;
  // Gives a declared command its `run`.
  std::function<decltype(Declaration::run)(const std::string& name)> command_runner;
  // An adapter's: what pushes the `...` of its files, and what its functions keep.
  std::function<void(lua_State*)> push_natives;
  std::any adapter;
};

// A function of a script's, and where the script handed it over.
struct Handler {
  int function = LUA_NOREF;
  std::string system;
  std::string file;
  int line = 0;
};

struct Subscription {
  Handler handler;
  Stage stage = Stage::on;
  std::string event;  // empty for a task
  int filters = LUA_NOREF;
};

struct Ordering {
  Handler place;
  std::string other;
  bool goes_first = false;
};

// One stretch of a handler, from its call or a wait to its end or the next wait.
struct Run {
  const Handler& handler;
  const Context& context;
  Transaction* transaction = nullptr;                 // null where nothing may be changed
  const std::function<void(Event&)>* show = nullptr;  // in an observer
  std::string_view event;
  Entity actor;
  Entity subject;
  // Shelved entities count as gone, but for those that the event is about.
  std::vector<Entity> admitted;
  std::function<int(lua_State*)> push_arguments;
  std::function<void(lua_State*)> amend;  // at its end: the request is at index 1, changes to it at 2
  Run* outer = nullptr;
  bool is_command = false;
  bool has_waited = false;
};
inline constexpr std::size_t admitted_max = 16;

class Machine;

// A thread of the machine's, held by a reference in its registry.
struct Thread {
  lua_State* state = nullptr;
  int reference = LUA_NOREF;
};

class Waiting {
 public:
  Waiting(Machine& machine, Thread thread, const Run& run);
  ~Waiting();
  Waiting(const Waiting&) = delete;
  Waiting& operator=(const Waiting&) = delete;

  bool is_over() const;
  bool is_of(const Machine& machine) const { return machine_.lock().get() == &machine; }
  // With the reference to it, which the running handler had so far.
  void own(Thread thread) { thread_ = thread; }
  // It is over from then on.
  Thread take();

  Handler handler;
  std::string event;
  Entity actor;
  Entity subject;
  std::int64_t ticket = 0;
  std::string shelf;  // to admit, after a fetch
  // With this it outlasts a reload, and goes on among the scripts that began it.
  std::shared_ptr<Machine> keeper;

 private:
  std::weak_ptr<Machine> machine_;
  Thread thread_;
};

class Machine : public std::enable_shared_from_this<Machine> {
 public:
  struct Failure {
    std::string file;  // empty if no script's line was running
    int line = 0;
    std::string message;
  };

  // Runs the libraries, and then each system's file. With `types`, it adds what they declare.
  static std::shared_ptr<Machine> start(std::shared_ptr<const Program> program, const Prefabs& prefabs,
                                        Types* types, Faults& faults);
  static Machine& of(lua_State* state);
  // Its state refers to it, so it stays where it is.
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;
  explicit Machine(std::shared_ptr<const Program> program) : program_(std::move(program)) {}

  // Calls what the files gave to `once_loaded`. Without `to_define`, the prefabs have their part already.
  void run_second_stage(const Prefabs& prefabs, Prefabs* to_define, Faults& faults);

  // Each gives nothing if the handler passed. A script's error is logged, and is a refusal.
  std::optional<Outcome> call(Run& run);
  std::optional<Outcome> resume(Run& run, Thread thread);
  // Work on the state outside any handler, such as reading filters. It may raise errors.
  std::optional<Failure> work(const Prefabs& prefabs, const std::function<void(lua_State*)>& body);

  // The budget of all the handlers of one input goes by this.
  void note_input(std::uint64_t input);
  bool is_running() const { return run_ != nullptr; }
  // Even after collecting its garbage.
  bool holds_too_much();

  // The rest is for the functions that scripts call. Those with a state raise an error where they do not
  // apply.

  const Program& program() const { return *program_; }
  const std::shared_ptr<const Program>& shared_program() const { return program_; }
  const Prefabs& prefabs() const { return run_ != nullptr ? run_->context.world.prefabs() : *prefabs_; }
  Sandbox& sandbox() const { return *sandbox_; }
  Run& run(lua_State* state) const;
  Transaction& transaction(lua_State* state) const;
  // Runs them, and raises a refusal as one.
  void perform(lua_State* state, Commands commands) const;
  void perform(lua_State* state, Event& request) const;

  // Its index in types_by_id.
  int remember(const Type& type) {
    types_by_id.resize(std::max(types_by_id.size(), type.id + 1));
    types_by_id[type.id] = &type;
    return static_cast<int>(type.id);
  }

  // While files load.
  Types* types_to_declare() const { return types_; }
  bool is_in_second_stage() const { return loading_faults_ != nullptr; }
  Prefabs* prefabs_to_define() const { return to_define_; }
  // As `pcall`, but it reports the error as a handler's, or in the second stage as a fault of the pack.
  static int isolated(Machine& machine, lua_State* state);
  // For the function at that index, if it is not 0.
  Handler handler_at(lua_State* state, int index) const;
  // Pushes what the file returns, running it if it has not run yet.
  void require(lua_State* state, const Source& source);

  bool has_loaded(const Source& source) const { return modules_.contains(source.name); }
  std::int64_t new_ticket(const std::shared_ptr<Waiting>& waiting);

  // "file:line" of the innermost call in a pack's own file.
  std::pair<std::string, int> place_of(lua_State* state) const;
  Thread take_thread();
  void drop_thread(Thread thread) const;
  // The running handler's, which is a Waiting's from now on.
  Thread hand_over_thread() { return std::exchange(*running_thread_, {running_thread_->state, LUA_NOREF}); }
  // Makes a thread ready to be resumed as a call of the function on top of `from`, which it pops.
  void prepare(Thread thread, lua_State* from) const;

  std::vector<Subscription> subscriptions;
  std::vector<Ordering> orderings;
  std::vector<Handler> second_stage;
  std::map<std::string, Handler> commands;
  std::map<std::string, int> waits;  // by system
  int waits_in_all = 0;
  std::map<std::int64_t, std::weak_ptr<Waiting>> tickets;
  std::vector<const Type*> types_by_id;  // of those that scripts have named
  std::uint64_t failures = 0;
  bool is_abandoned = false;  // it held too much, and no wait keeps it

 private:
  // How often something has happened lately.
  struct Complaints {
    Time since;
    int count = 0;
  };

  static int note_place(Machine& machine, lua_State* state);
  static int run_body(Machine& machine, lua_State* state);
  void open(lua_State* state);
  void push_environment(lua_State* state, const Source& source);
  const Source* source_of(std::string_view chunk) const;
  Failure failure_of(lua_State* thread, const Handler& fallback) const;
  Failure failure_at(lua_State* thread, std::pair<std::string, int> place) const;
  std::string reason_not_to_start(const Run& run);
  void note_exhaustion(const Run& run);
  void complain(const Run& run, const Failure& failure);

  std::shared_ptr<const Program> program_;
  std::unique_ptr<Sandbox> sandbox_;
  std::vector<Thread> idle_threads_;
  int starter_ = LUA_NOREF;

  const Prefabs* prefabs_ = nullptr;  // outside handlers
  const std::function<void(lua_State*)>* body_ = nullptr;
  Types* types_ = nullptr;
  Prefabs* to_define_ = nullptr;
  Faults* loading_faults_ = nullptr;
  std::string loading_;                 // the system whose file is running
  std::vector<std::string> requiring_;  // files inside one another
  std::map<std::string, int> modules_;
  std::set<std::string> broken_;
  std::pair<std::string, int> error_place_;

  Run* run_ = nullptr;
  Thread* running_thread_ = nullptr;
  bool has_complained_ = false;  // of the outermost handler's budget
  std::uint64_t input_ = 0;
  std::int64_t spent_on_input_ = 0;
  std::map<std::string, Complaints> complaints_;              // by file and line
  std::map<std::pair<int, Entity>, Complaints> exhaustions_;  // by Handler::function and actor
};

// The script's file and line are put before the message.
[[noreturn]] void raise_error(lua_State* state, std::string_view message);
template <class... Args>
[[noreturn]] void raise_error(lua_State* state, fmt::format_string<Args...> format, Args&&... args)
  requires(sizeof...(Args) > 0)
{
  raise_error(state, fmt::vformat(format, fmt::make_format_args(args...)));
}
[[noreturn]] void raise_refusal(lua_State* state, std::string_view reason);

// A sentence on a global that is nil. `known` are the names of the file's own.
std::string unknown_global(lua_State* state, const std::string& name, std::vector<std::string> known);

// What a player is told of a script's error.
inline constexpr const char* apology = "Sorry, that went wrong.";

// The start of a library's chunk name.
inline constexpr std::string_view library_mark = "@tessera:";

// What the registry keeps, by name.
inline constexpr const char* refusal_name = "tessera.refusal";
inline constexpr const char* pass_name = "tessera.pass";
inline constexpr const char* natives_name = "tessera.natives";

using Function = int (*)(Machine& machine, lua_State* state);

// As a C function, with the exceptions of C++ made into script errors.
template <Function function>
int guarded(lua_State* state) {
  std::string message;
  try {
    return function(Machine::of(state), state);
  } catch (const std::exception& error) {
    message = error.what();
  }
  raise_error(state, message);
}

// Sets a field of the table on top.
template <Function function>
void define(lua_State* state, const char* name) {
  lua_pushcfunction(state, guarded<function>);
  lua_setfield(state, -2, name);
}

// Each adds its functions to the globals, or to the natives, which only the libraries get.
void open_declarations(lua_State* state);
void open_entities(lua_State* state);
void open_actions(lua_State* state);
void open_queries(lua_State* state);
void open_waiting(lua_State* state);
void open_logging(lua_State* state);
void open_second_stage(lua_State* state);

}  // namespace tessera::lua
