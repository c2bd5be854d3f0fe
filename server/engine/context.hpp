// What an effect gets beside its event.
#pragma once

#include "server/content/settings.hpp"
#include "server/engine/dice.hpp"
#include "server/world/world.hpp"

namespace tessera {

// For observers, which roll no dice and make nothing.
struct Sight {
  const World& world;
  Time now;
  Entity actor;             // of the nearest event that this follows from and that has one
  std::uint64_t input = 0;  // counts the inputs
};

class Context {
 public:
  Context(const World& world, Dice& dice, const Settings& settings, Transaction& transaction)
      : world(world), dice(dice), settings_(settings), transaction_(transaction) {}
  Context(const Context&) = delete;

  const World& world;
  Dice& dice;
  Time now;            // the same for all that one input causes
  Duration elapsed{};  // in an Update and the requests that it makes: since the entity's last

  template <HasRole<Role::settings> T>
  const T& settings() const {
    return settings_.get<T>();
  }

  // What the `before` effects make of a request, which goes no further. Nothing changes, so views hold.
  // A rule asks this way for a figure that others may amend, or whether an act would be refused.
  template <IsRequest R>
  Result<R> ask(R request) const {
    Event event(std::move(request));
    return ask(event).map([&] { return std::move(event.as<R>()); });
  }
  Result<> ask(Event& request) const;

  // A provisional handle: for `Spawn::as`, and for the commands after that.
  Entity new_entity() const;

  // Until the owner's next timer for that event, if it has one. The transaction's own commands count.
  template <IsEvent E>
  std::optional<Duration> time_left(Entity owner) const {
    return time_left(owner, type_of<E>());
  }
  std::optional<Duration> time_left(Entity owner, const Type& event) const;
  // How many timers it had when the transaction began.
  std::size_t timer_count(Entity owner) const;

  // Whether any `on` effect is subscribed to just this event, with its target as it is now.
  bool is_heard(const Event& event) const;

 private:
  const Settings& settings_;
  Transaction& transaction_;
};

}  // namespace tessera
