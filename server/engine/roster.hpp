// Runs the systems' definitions, and puts their effects in an order that no linker or folder decides.
#pragma once

#include "server/engine/system.hpp"

namespace tessera {

class Roster {
 public:
  // Leaves out those that `systems.off` names.
  static Result<std::vector<Effect>> assemble(std::vector<SystemDefinition> definitions,
                                              System::Surroundings surroundings);

 private:
  static Result<std::vector<Effect>> order(std::vector<System> systems, std::span<const std::string> known);
};

}  // namespace tessera
