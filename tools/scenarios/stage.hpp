// What a scenario is played on: the pack with the scenario's own map, prefabs and settings, and its marks.
#pragma once

#include <map>
#include <set>

#include "tools/scenarios/scenario.hpp"

namespace tessera::scenarios {

// Gives a ScenarioLabel to each of these blueprints, of their contents and of their parts that has a label.
// Returns the labels, in lower case.
std::set<std::string> keep_labels(Value& blueprints);

class Stage {
 public:
  // The scenario must outlive it, and is given the faults that it finds.
  Stage(Scenario& scenario, PackSource pack);

  // Afresh. Faults in the scenario's own parts point into its file.
  Pack load() const { return load_pack(source_.folder, source_.operators, source_.options); }

  const Scenario& scenario;
  // By name. Each character of the scenario's map is one, which may stand for several tiles.
  std::map<std::string, std::vector<Position>> marks;
  // In lower case: those of its map, and of what its players carry and its steps make.
  std::set<std::string> labels;

 private:
  Value complete_map();
  void mark_row(std::string_view row, Position at);

  PackSource source_;
};

}  // namespace tessera::scenarios
