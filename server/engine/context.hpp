// What an effect gets beside its event.
#pragma once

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
  Context(const World& world, Dice& dice, Transaction& transaction)
      : world(world), dice(dice), transaction_(transaction) {}
  Context(const Context&) = delete;

  const World& world;
  Dice& dice;
  Time now;            // the same for all that one input causes
  Duration elapsed{};  // in an Update and the requests that it makes: since the entity's last

  // A provisional handle: for `Spawn::as`, and for the commands after that.
  Entity new_entity() const;

  // Until the owner's next timer for that event, if it has one. The transaction's own commands count.
  template <IsEvent E>
  std::optional<Duration> time_left(Entity owner) const {
    return time_left(owner, type_of<E>());
  }
  std::optional<Duration> time_left(Entity owner, const Type& event) const;

  // Whether any `on` effect is subscribed to just this event, with its target as it is now.
  bool is_heard(const Event& event) const;

 private:
  Transaction& transaction_;
};

}  // namespace tessera
