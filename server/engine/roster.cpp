#include "server/engine/roster.hpp"

#include <set>

#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"

namespace tessera {

void System::add(Effect effect) {
  effect.system = name_;
  effects_.push_back(std::move(effect));
}

std::vector<SystemDefinition>& registered_systems() {
  static std::vector<SystemDefinition> definitions;
  return definitions;
}

bool register_system(const char* name, void (*define)(System&), const char* file) {
  registered_systems().push_back({name, define, file});
  return true;
}

Result<std::vector<Effect>> Roster::assemble(std::vector<SystemDefinition> definitions,
                                             System::Surroundings surroundings) {
  std::ranges::sort(definitions, {}, [](const auto& system) { return std::tie(system.name, system.file); });
  if (const auto twin = std::ranges::adjacent_find(definitions, {}, &SystemDefinition::name);
      twin != definitions.end()) {
    return fail("two systems are named \"{}\": in {} and in {}", twin->name, twin->file, (twin + 1)->file);
  }
  std::vector<std::string> known;
  known.reserve(definitions.size());
  for (const SystemDefinition& definition : definitions) known.push_back(definition.name);

  const std::vector<std::string>& off = surroundings.settings.get<SystemsSettings>().off;
  for (const std::string& name : off) {
    if (std::ranges::binary_search(known, name)) continue;
    return fail("{}: systems.off names \"{}\", which is no system.{}",
                surroundings.settings.origin("systems.off"), name, did_you_mean(name, known));
  }

  std::vector<System> systems;
  for (const SystemDefinition& definition : definitions) {
    if (std::ranges::count(off, definition.name) > 0) continue;
    System& system = systems.emplace_back(definition.name, surroundings);
    definition.define(system);
    if (!system.rejection_.empty()) return fail("{}", system.rejection_);
  }
  return order(std::move(systems), known);
}

Result<std::vector<Effect>> Roster::order(std::vector<System> systems, std::span<const std::string> known) {
  std::set<std::pair<std::string, std::string>> precedes;
  for (const System& system : systems) {
    for (const auto* names : {&system.runs_before_, &system.runs_after_}) {
      for (const std::string& other : *names) {
        if (!std::ranges::binary_search(known, other)) {
          return fail("system {} is ordered against \"{}\", which is no system.{}", system.name_, other,
                      did_you_mean(other, known));
        }
        const bool goes_first = names == &system.runs_before_;
        precedes.emplace(goes_first ? system.name_ : other, goes_first ? other : system.name_);
      }
    }
  }

  std::vector<std::string> waiting;
  waiting.reserve(systems.size());
  for (const System& system : systems) waiting.push_back(system.name_);
  const auto is_free = [&](const std::string& name) {
    return std::ranges::none_of(precedes, [&](const auto& pair) {
      return pair.second == name && std::ranges::binary_search(waiting, pair.first);
    });
  };
  std::vector<Effect> effects;
  while (!waiting.empty()) {
    const auto next = std::ranges::find_if(waiting, is_free);
    if (next == waiting.end()) {
      return fail("runs_before and runs_after go in a circle among: {}", join(waiting, ", "));
    }
    std::ranges::move(std::ranges::find(systems, *next, &System::name_)->effects_,
                      std::back_inserter(effects));
    waiting.erase(next);
  }
  return effects;
}

}  // namespace tessera
