// Applies commands, and can take them back. A command that a system defines is given this to run others.
#pragma once

#include <functional>

#include "server/engine/commands.hpp"
#include "server/engine/context.hpp"
#include "server/world/change.hpp"

namespace tessera {

class Timers;

class Transaction {
 public:
  // As the commands so far have left it. Views of it end with the next `run`.
  const World& world() const { return context_.world; }
  const Context& context() const { return context_; }

  // All of them or, with the reason, none. After a refusal the caller may try something else.
  [[nodiscard]] Result<> run(Commands commands);

  // As running a Request, and gives it back as the `before` effects have amended it.
  template <IsRequest R>
  [[nodiscard]] Result<R> request(R asked) {
    Event event(std::move(asked));
    return request(event).map([&] { return std::move(event.as<R>()); });
  }
  [[nodiscard]] Result<> request(Event& asked);

  // Takes back all that `body` runs, if it fails or throws.
  template <class Body>
  [[nodiscard]] Result<> attempt(const Body& body) {
    const Savepoint start = savepoint();
    try {
      Result<> outcome = body();
      if (!outcome) roll_back(start);
      return outcome;
    } catch (...) {
      roll_back(start);
      throw;
    }
  }

  ~Transaction();

 private:
  friend class Context;
  friend class Dispatcher;

  // What waits for the commit, and how many changes came before it.
  struct Deferred;
  struct Savepoint {
    std::size_t changes = 0;
    std::size_t deferred = 0;
  };

  // What only the dispatcher can do.
  struct Stages {
    std::function<Result<>(Event&)> request;
    std::function<Result<>(Event&)> ask;
    std::function<bool(const Event&)> is_heard;
  };
  class Deeper;

  Transaction(World& world, Dice& dice, const Settings& settings, const Timers& timers, Stages stages);

  Savepoint savepoint() const;
  void roll_back(Savepoint savepoint);
  // Ends it, committed or rolled back: frees the records of what is gone or never came to be.
  void finish();

  Result<> check_place(Entity entity, const Place& place) const;
  Result<> spawn(const Blueprint& what, const Place& place, Entity as);
  void override_attribute(Entity entity, const Type& type, Attribute value);
  void make(Change change);

  Result<> apply(Error& refusal);
  Result<> apply(Spawn& command);
  Result<> apply(Destroy& command);
  Result<> apply(Move& command);
  Result<> apply(Set& command);
  Result<> apply(struct UnsetType& command);
  Result<> apply(Revert& command);
  Result<> apply(Transform& command);
  Result<> apply(Request& command);
  Result<> apply(SystemCommand& command);

  Storage& storage_;
  const Timers& timers_;
  Context context_;
  Stages stages_;
  std::vector<Change> changes_;
  std::vector<Deferred> deferred_;
  std::vector<Entity> provisional_;  // handed out and not spawned yet
  std::vector<Entity> to_release_;
  std::size_t depth_ = 0;
};

}  // namespace tessera
