// Creatures as native clients are told them. What all viewers have in common is worked out once.
#pragma once

#include "systems/movement/direction.hpp"
#include "systems/movement/speed.hpp"
#include "systems/net/native/outbox.hpp"

namespace tessera::native {

// What one client has been told of a creature.
struct Acquaintance {
  Position position;
  Direction facing = Direction::south;
  int health = 0;
  SharedBytes body;            // the rest that is the same for all viewers; null until it has been told
  std::array<int, 4> signs{};  // and what is not
};

class Portraits {
 public:
  Portraits(const World& world, const Likenesses& likenesses, const MovementSettings& movement);
  ~Portraits();

  // Tells how a creature on a tile differs from `told`, and brings that up to date.
  void tell(Outbox& outbox, Acquaintance& told, const View& viewer, const View& creature);
  static void tell_gone(Outbox& outbox, Entity creature);

  // Before the world changes again.
  void forget();

 private:
  struct Portrait;
  Portrait& portrait_of(const View& creature);
  const Piece& move_of(Portrait& portrait, Position from) const;

  const World& world_;
  const Likenesses& likenesses_;
  const MovementSettings& movement_;
  std::map<Entity, std::unique_ptr<Portrait>> portraits_;
};

}  // namespace tessera::native
