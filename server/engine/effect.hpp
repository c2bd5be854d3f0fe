// A system's function with its types erased, and the adapters that erase them.
#pragma once

#include <functional>

#include "server/engine/commands.hpp"
#include "server/engine/context.hpp"
#include "server/engine/events.hpp"

namespace tessera {

enum class Stage : std::uint8_t { before, on, fallback, after, observe };

// What became of a request: nothing wrong, or the reason it was refused.
using Outcome = Result<>;

struct Call {
  Event& event;
  const Attribute* attribute;  // that the effect is narrowed by
  const Outcome& outcome;
  const Context& context;
  const Sight& sight;
  const std::function<void(Event&)>& show;  // hands a message to its observers at once
};

struct Effect {
  Stage stage = Stage::on;
  const Type* event = nullptr;  // for Changed<A>, the type of A
  Attribute narrowing;  // with no type: any target; with no value, or in its inherited fields: any value
  std::function<Commands(const Call&)> run;
  std::string system;
  std::size_t rank = 0;  // effects run by rising rank
  PrefabId prefab;       // with one: only targets of just that prefab
  Value fields;          // of the event, with the values that they must have
  // In place of `run`, for a script, which works inside its transaction. It gives nothing to pass.
  std::function<std::optional<Outcome>(const Call&, Transaction&)> act;

  bool is_narrowed() const { return narrowing.type() != nullptr || prefab || !fields.items.empty(); }
};

template <class E>
concept IsChange = std::same_as<E, Changed<typename E::Subject>>;

namespace adapt {

// Only a `before` effect may amend its event.
template <Stage stage, class E>
decltype(auto) event(const Call& call) {
  if constexpr (IsChange<E>) {
    const auto& change = call.event.as<AttributeChanged>();
    using A = typename E::Subject;
    return E{change.target, change.before.template get<A>(), change.after.template get<A>()};
  } else if constexpr (stage == Stage::before) {
    return call.event.as<E>();
  } else {
    return std::as_const(call.event).template as<E>();
  }
}

// The attribute comes after the event, for a function that wants it.
template <Stage stage, class E, class A, class Function, class... Rest>
decltype(auto) invoke(const Function& function, const Call& call, const Rest&... rest) {
  if constexpr (std::is_void_v<A> ||
                std::is_invocable_v<Function, decltype(event<stage, E>(call)), const Rest&...>) {
    return function(event<stage, E>(call), rest...);
  } else {
    return function(event<stage, E>(call), call.attribute->template as<A>(), rest...);
  }
}

template <Stage stage, class E, class A, class Function>
Commands call(const Function& function, const Call& call) {
  if constexpr (stage == Stage::before) {
    Verdict verdict = invoke<stage, E, A>(function, call, call.context);
    return verdict ? Commands() : refuse(std::move(verdict.error().message));
  } else if constexpr (stage == Stage::after) {
    return invoke<stage, E, A>(function, call, call.outcome, call.context);
  } else if constexpr (stage == Stage::observe) {
    static_assert(std::is_void_v<decltype(invoke<stage, E, A>(function, call, call.sight))>,
                  "an observer returns nothing: it can only send");
    invoke<stage, E, A>(function, call, call.sight);
    return {};
  } else {
    return invoke<stage, E, A>(function, call, call.context);
  }
}

}  // namespace adapt
}  // namespace tessera
