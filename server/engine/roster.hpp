// Runs the systems' definitions, and puts their effects in an order that no linker or folder decides.
#pragma once

#include <map>

#include "server/engine/system.hpp"

namespace tessera {

class Roster {
 public:
  explicit Roster(System::Surroundings surroundings) : around_(surroundings) {}

  // The program's systems, once. It leaves out those that `systems.off` names.
  Result<> define(std::vector<SystemDefinition> definitions);
  // Their effects, with those of a pack's scripts. These may be defined again and again, so they add nothing
  // but effects.
  Result<std::vector<Effect>> effects_with(std::vector<SystemDefinition> scripts) const;

  // Both at once, with no scripts.
  static Result<std::vector<Effect>> assemble(std::vector<SystemDefinition> definitions,
                                              System::Surroundings surroundings);

 private:
  using Files = std::map<std::string, std::string>;  // by the name of each system, on or off

  Result<> define(std::vector<SystemDefinition> definitions, Files& files,
                  std::vector<System>& systems) const;
  static Result<std::vector<Effect>> order(std::span<const System* const> systems, const Files& files);

  System::Surroundings around_;
  Files files_;
  std::vector<System> systems_;
};

}  // namespace tessera
