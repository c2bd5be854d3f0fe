// What a scenario is played on: the pack with the scenario's own map, prefabs and settings, and its marks.
#pragma once

#include <map>

#include "tools/scenarios/scenario.hpp"

namespace tessera::scenarios {

class Stage {
 public:
  // The scenario must outlive it, and is given the faults that it finds.
  Stage(Scenario& scenario, PackSource pack);

  // Afresh. Faults in the scenario's own parts point into its file.
  Pack load() const { return load_pack(source_.folder, source_.operators, source_.options); }

  const Scenario& scenario;
  // By name. Each character of the scenario's map is one, which may stand for several tiles.
  std::map<std::string, std::vector<Position>> marks;

 private:
  Value complete_map();
  void mark_row(std::string_view row, Position at);

  PackSource source_;
};

}  // namespace tessera::scenarios
