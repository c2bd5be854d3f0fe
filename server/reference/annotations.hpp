// The functions and values that scripts are given, as the program's own Lua files annotate them.
#pragma once

#include "server/content/pack.hpp"

namespace tessera::reference {

struct Annotated {
  std::string name;  // "spawn", "find.at", "Entity:move"; empty for a class or an alias alone
  std::optional<std::string> parameters;  // of a function: "what, place"
  bool is_local = false;                  // it only carries a class
  std::vector<std::string> lines;         // each after its three dashes

  std::string head() const { return parameters ? fmt::format("{}({})", name, *parameters) : name; }
};

// In the order of their files and lines.
std::vector<Annotated> annotations();

// What a running script can reach, but for Lua's standard library: "spawn", "find.at", "Entity.move".
std::vector<std::string> provided_names(const Pack& pack);

}  // namespace tessera::reference
