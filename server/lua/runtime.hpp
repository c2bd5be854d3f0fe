// The scripts of one version of a pack, as the engine's effects reach them.
#pragma once

#include "server/engine/system_times.hpp"
#include "server/lua/filter.hpp"
#include "server/lua/gate.hpp"

namespace tessera::lua {

class Runtime {
 public:
  // What an effect needs to call its handler, beside what the router has checked.
  struct Binding {
    std::size_t subscription = 0;
    Filter rest;                      // the router takes one attribute only
    const Type* attribute = nullptr;  // to hand over as the second argument
    const Gate* gate = nullptr;
  };

  std::shared_ptr<Machine> machine;
  // The engine's, once the systems are defined.
  std::function<void(Event)> post;
  SystemTimes* times = nullptr;

  std::optional<Outcome> handle(const Binding& binding, const Call& call, Transaction& transaction);
  std::optional<Outcome> resume(const Call& call, Transaction& transaction);
  Commands answer(const Answered& answered) const;
  Result<> run_command(const std::string& name, const Value& fields, Transaction& transaction);

 private:
  std::optional<Outcome> watch(const Run& run, const std::function<std::optional<Outcome>(Machine&)>& body);
};

// Resolves what the subscriptions name, and makes each file's into a system.
std::vector<SystemDefinition> link(const std::shared_ptr<Runtime>& runtime, const Prefabs& prefabs,
                                   Faults& faults);

// Warns of names in the text that will fail once their line runs.
void lint(Machine& machine, const Prefabs& prefabs, Faults& faults);

}  // namespace tessera::lua
