// A scenario as its file has it, and how the command line chooses some.
#pragma once

#include "server/content/pack.hpp"

namespace tessera::scenarios {

// Its parts stay Values, since what they mean depends on the pack that is loaded with them.
struct Scenario {
  std::string name;
  std::string file;
  int line = 0;
  std::shared_ptr<const std::string> text;  // of the whole file
  Value map, marks, prefabs, settings, players, steps;
  Faults faults;  // a file that cannot be read is one scenario with nothing but these
};

// Those under the pack's own scenarios/, in the order of their paths.
std::vector<Scenario> scenarios_of(const Path& pack);

// Each argument is a file, a folder or a name. With none, all of the pack's.
Result<std::vector<Scenario>> choose_scenarios(const Path& pack, std::span<const std::string> arguments);

// On one line, as a person would write it, and cut short if it is long.
std::string show(const Value& value);

}  // namespace tessera::scenarios
