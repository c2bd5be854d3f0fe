// A system is one file's worth of rules. TESSERA_SYSTEM registers it; its body runs once, at boot.
#pragma once

#include "server/base/services.hpp"
#include "server/content/settings.hpp"
#include "server/engine/commit.hpp"
#include "server/engine/effect.hpp"

namespace tessera {

class TaskPool;

// What the systems of one engine have asked for, beside effects.
struct Hooks {
  std::vector<std::function<Result<>(TaskPool&)>> serve;
  std::vector<std::function<std::optional<Time>(Time)>> idle;
  std::vector<std::function<void(const Commit&)>> commit;
  std::vector<std::pair<std::string, Task>> tasks;
  std::function<void(Event)> post;  // the engine's, for the systems
};

// The functions below subscribe to an event E. With an attribute A, only for targets that have one;
// with a value, as in `on<Use>(Action{1}, ...)`, only for those where it is equal. The effect may then
// take that attribute as its second parameter. E can also be Changed<SomeAttribute>.
class System {
 public:
  struct Surroundings {
    const World& world;
    const Settings& settings;
    Services& services;
    Hooks& hooks;
  };

  System(std::string name, Surroundings surroundings) : name_(std::move(name)), around_(surroundings) {}

  // (E&, [A,] Context) -> Verdict. May amend or refuse a request, and changes nothing.
  template <IsRequest E, class A = void, class Function>
  void before(Function function) {
    add<Stage::before, E, A>(std::move(function));
  }
  template <IsRequest E, IsAttribute A, class Function>
  void before(A value, Function function) {
    add<Stage::before, E, A>(std::move(function), std::move(value));
  }

  // (E, [A,] Context) -> Commands. A fact goes to all of these; a request to the first that does not `pass`.
  template <class E, class A = void, class Function>
  void on(Function function) {
    add<Stage::on, E, A>(std::move(function));
  }
  template <class E, IsAttribute A, class Function>
  void on(A value, Function function) {
    add<Stage::on, E, A>(std::move(function), std::move(value));
  }

  // Like `on`, for a request that no `on` effect claimed: the stock rule.
  template <IsRequest E, class A = void, class Function>
  void fallback(Function function) {
    add<Stage::fallback, E, A>(std::move(function));
  }

  // (E, [A,] Outcome, Context) -> Commands. Hears what became of a request, and cannot undo it.
  template <IsRequest E, class A = void, class Function>
  void after(Function function) {
    add<Stage::after, E, A>(std::move(function));
  }
  template <IsRequest E, IsAttribute A, class Function>
  void after(A value, Function function) {
    add<Stage::after, E, A>(std::move(function), std::move(value));
  }

  // (E, [A,] Sight) -> void. Tells the outside of a change, a sent message or another fact.
  template <class E, class A = void, class Function>
    requires(!IsRequest<E>)
  void observe(Function function) {
    add<Stage::observe, E, A>(std::move(function));
  }

  // For an effect whose types are known only while running.
  void add(Effect effect);

  // Systems run in the order of their names, but for these.
  void runs_before(std::string system) { runs_before_.push_back(std::move(system)); }
  void runs_after(std::string system) { runs_after_.push_back(std::move(system)); }

  // Runs from boot until shutdown.
  void task(Task task) { around_.hooks.tasks.emplace_back(name_, std::move(task)); }
  // Before `tessera serve` says that it is ready: the place to open ports. An error stops the boot.
  void on_serve(std::function<Result<>(TaskPool&)> open) { around_.hooks.serve.push_back(std::move(open)); }
  // Between inputs, before the engine waits. It returns when to be called again at the latest.
  void on_idle(std::function<std::optional<Time>(Time)> hook) {
    around_.hooks.idle.push_back(std::move(hook));
  }
  void on_commit(std::function<void(const Commit&)> hook) { around_.hooks.commit.push_back(std::move(hook)); }
  // Takes an event as an input of its own, from any thread.
  const std::function<void(Event)>& inbox() const { return around_.hooks.post; }
  // Stops the boot, with this message.
  void reject(std::string reason) { rejection_ = std::move(reason); }

  // These references hold for as long as the effects do.
  template <HasRole<Role::settings> T>
  const T& settings() const {
    return around_.settings.get<T>();
  }
  const Settings& all_settings() const { return around_.settings; }
  const World& world() const { return around_.world; }
  // For what could be rebuilt, such as a cache or a connection. Game state belongs in attributes.
  template <class T, class... Args>
  T& service(Args&&... args) {
    return around_.services.get<T>(std::forward<Args>(args)...);
  }

 private:
  friend class Roster;

  template <Stage stage, class E, class A, class Function>
  void add(Function function, Attribute narrowing = {}) {
    static_assert(IsEvent<E> || IsChange<E>, "describe the event with TESSERA_EVENT or TESSERA_REQUEST");
    Effect effect{.stage = stage, .narrowing = std::move(narrowing)};
    if constexpr (IsChange<E>) {
      effect.event = &type_of<typename E::Subject>();
    } else {
      effect.event = &type_of<E>();
    }
    if constexpr (!std::is_void_v<A>) {
      static_assert(IsAttribute<A>, "describe the attribute with TESSERA_ATTRIBUTE");
      if (!effect.narrowing.has_value()) effect.narrowing = Attribute(type_of<A>());
    }
    effect.run = [function = std::move(function)](const Call& call) {
      return adapt::call<stage, E, A>(function, call);
    };
    add(std::move(effect));
  }

  std::string name_;
  Surroundings around_;
  std::vector<Effect> effects_;
  std::vector<std::string> runs_before_;
  std::vector<std::string> runs_after_;
  std::string rejection_;
};

struct SystemDefinition {
  std::string name;
  std::function<void(System&)> define;
  std::string file;
};

// Every TESSERA_SYSTEM of the program.
std::vector<SystemDefinition>& registered_systems();
bool register_system(const char* name, void (*define)(System&), const char* file);

}  // namespace tessera

#define TESSERA_SYSTEM(name)                                              \
  static void tessera_system_##name(::tessera::System& system);           \
  [[maybe_unused]] static const bool tessera_registered_##name =          \
      ::tessera::register_system(#name, tessera_system_##name, __FILE__); \
  static void tessera_system_##name(::tessera::System& system)
