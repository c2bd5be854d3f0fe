// Commands are the only way to change the world. An effect returns some, and they happen whole or not at all.
#pragma once

#include <string>
#include <vector>

#include "server/tasks/task.hpp"
#include "server/world/prefabs.hpp"

namespace tessera {

// To use the new entity in later commands, give it a handle from Context::new_entity.
struct Spawn {
  Blueprint what;
  Place place;
  Entity as;
};

// With all that it holds, its timers and its tasks.
struct Destroy {
  Entity entity;
};

// With no questions asked but the core's own: nothing inside itself, one entity a slot.
struct Move {
  Entity entity;
  Place to;
};

// Of an attribute that its prefab has too, the fields that stay as they were go on following the prefab.
struct Set {
  Entity entity;
  Attribute attribute;
};

// Removes an attribute, even one that the prefab gives.
template <IsAttribute A>
struct Unset {
  Entity entity;
};

// Drops what the entity overrides of those fields, so that they follow its prefab again.
struct Revert {
  Entity entity;
  const Type* attribute = nullptr;  // without one, of every attribute that is not sealed
  FieldSet fields = ~FieldSet{0};
};

// Changes the prefab. The handle, the overrides and the children stay.
struct Transform {
  Entity entity;
  PrefabId into;
};

// Dispatches an event after the commit. What becomes of it is no concern of this transaction.
struct Emit {
  Event event;
};

// Runs a request's stages now, inside this transaction. If it is refused, so is everything else.
struct Request {
  template <IsRequest R>
  explicit Request(R request) : event(std::move(request)) {}
  explicit Request(Event request) : event(std::move(request)) {}
  Event event;
};

// Hands a message to its observers at the commit, in order with the changes. No effect hears it.
struct Send {
  template <IsFact M>
  explicit Send(M message) : event(std::move(message)) {}
  explicit Send(Event message) : event(std::move(message)) {}
  Event event;
};

// Dispatches an event later, unless the owner is gone by then. With no owner, the world owns it.
struct Schedule {
  Entity owner;
  Duration after{};
  Event event;
};

// Drops the owner's timers for that event.
template <IsEvent E>
struct Unschedule {
  Entity owner;
};

// Starts a task at the commit. It is cancelled with its owner.
struct Launch {
  Task task;
  Entity owner;
};

// What a `before` effect says: `allow`, or `refuse("It is locked.")`.
using Verdict = Result<>;
inline const Verdict allow;

// Any effect can return this. The actor is told the reason, unless it is empty.
[[nodiscard]] inline tl::unexpected<Error> refuse(std::string reason = {}) {
  return tl::unexpected(Error{std::move(reason)});
}

// An `on` or `fallback` effect returns this to leave a request to the next.
inline constexpr struct Pass {
} pass;

struct Command;
class Commands;

template <class C, class List = Commands>
concept IsCommand = !std::same_as<std::remove_cvref_t<C>, List> &&
                    requires(List& list, C&& command) { list.append(std::forward<C>(command)); };

class [[nodiscard]] Commands {
 public:
  Commands();
  Commands(Pass);
  Commands(tl::unexpected<Error> refusal);
  template <IsCommand... C>
    requires(sizeof...(C) > 0)
  Commands(C&&... commands) : Commands() {
    reserve(sizeof...(C));
    (append(std::forward<C>(commands)), ...);
  }
  Commands(Commands&& other) noexcept;
  Commands& operator=(Commands&& other) noexcept;
  ~Commands();

  void append(Spawn command);
  void append(Destroy command);
  void append(Move command);
  void append(Set command);
  void append(Revert command);
  void append(Transform command);
  void append(Emit command);
  void append(Request command);
  void append(Send command);
  void append(Schedule command);
  void append(Launch command);
  template <class A>
  void append(Unset<A> command) {
    unset(command.entity, type_of<A>());
  }
  template <class E>
  void append(Unschedule<E> command) {
    unschedule(command.owner, type_of<E>());
  }
  template <HasRole<Role::command> C>
  void append(C command) {
    append_own(std::move(command));
  }

  // The same, for types that are known only while running.
  void append_own(SystemCommand command);
  void unset(Entity entity, const Type& attribute);
  void unschedule(Entity owner, const Type& event);

  bool passes() const { return passes_; }

 private:
  friend class Transaction;

  void reserve(std::size_t count);

  std::vector<Command> list_;  // of an incomplete type, so that a rule's file compiles none of it
  bool passes_ = false;
};

}  // namespace tessera
