// Checking a scenario, and playing it.
#pragma once

#include "tools/scenarios/clients.hpp"
#include "tools/scenarios/scenario.hpp"

namespace tessera::scenarios {

struct Report {
  enum class Status : std::uint8_t { passed, failed, faulty, skipped };

  std::string name;
  std::string file;
  int line = 0;
  Status status = Status::passed;
  std::vector<std::string> details;  // lines, of which the first says where or why
  Duration took{};
};

// Adds what is wrong with it to its faults. `pack` serves if the scenario adds nothing to it.
void check(Scenario& scenario, const Pack& pack);

Report run(Scenario& scenario, const PackSource& source, const ClientKind& kind);

// One suite for each file.
std::string junit_xml(std::span<const Report> reports);

}  // namespace tessera::scenarios
