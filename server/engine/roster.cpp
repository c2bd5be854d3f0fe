#include "server/engine/roster.hpp"

#include <set>

#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"

namespace tessera {
namespace {

std::string suggest(const std::string& name, const std::map<std::string, std::string>& files) {
  std::vector<std::string> known;
  known.reserve(files.size());
  for (const auto& [system, file] : files) known.push_back(system);
  return files.contains(name + ".lua") ? fmt::format(" Did you mean \"{}.lua\"?", name)
                                       : did_you_mean(name, known);
}

}  // namespace

void System::add(Effect effect) {
  effect.system = name_;
  if (is_of_lifecycle(*effect.event) && (effect.narrowing.type() == nullptr || effect.stage != Stage::on)) {
    return reject(
        fmt::format("system {} must subscribe to {} with `on`, for an attribute", name_, effect.event->name));
  }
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

Result<> Roster::define(std::vector<SystemDefinition> definitions, Files& files,
                        std::vector<System>& systems) const {
  std::ranges::sort(definitions, {}, [](const auto& system) { return std::tie(system.name, system.file); });
  for (const SystemDefinition& definition : definitions) {
    if (const auto [twin, is_new] = files.emplace(definition.name, definition.file); !is_new)
      return fail("two systems are named \"{}\": in {} and in {}", twin->first, twin->second,
                  definition.file);
  }
  const std::vector<std::string>& off = around_.settings.get<SystemsSettings>().off;
  for (const SystemDefinition& definition : definitions) {
    if (std::ranges::count(off, definition.name) > 0) continue;
    System& system = systems.emplace_back(definition.name, around_);
    definition.define(system);
    if (!system.rejection_.empty()) return fail("{}", system.rejection_);
  }
  return {};
}

Result<> Roster::define(std::vector<SystemDefinition> definitions) {
  return define(std::move(definitions), files_, systems_);
}

Result<std::vector<Effect>> Roster::effects_with(std::vector<SystemDefinition> scripts) const {
  Files files = files_;
  std::vector<System> scripted;
  if (auto defined = define(std::move(scripts), files, scripted); !defined)
    return tl::unexpected(defined.error());
  for (const std::string& name : around_.settings.get<SystemsSettings>().off) {
    if (files.contains(name)) continue;
    return fail("{}: systems.off names \"{}\", which is no system.{}", around_.settings.origin("systems.off"),
                name, suggest(name, files));
  }
  std::vector<const System*> all;
  all.reserve(systems_.size() + scripted.size());
  for (const System& system : systems_) all.push_back(&system);
  for (const System& system : scripted) all.push_back(&system);
  return order(all, files);
}

Result<std::vector<Effect>> Roster::assemble(std::vector<SystemDefinition> definitions,
                                             System::Surroundings surroundings) {
  Roster roster(surroundings);
  return roster.define(std::move(definitions)).and_then([&] { return roster.effects_with({}); });
}

Result<std::vector<Effect>> Roster::order(std::span<const System* const> systems, const Files& files) {
  struct Node {
    const System* system = nullptr;
    std::vector<std::string_view> followers;
    std::size_t awaited = 0;
  };
  std::map<std::string_view, Node> waiting;
  for (const System* system : systems) waiting[system->name_].system = system;
  for (const System* system : systems) {
    for (const auto* names : {&system->runs_before_, &system->runs_after_}) {
      for (const std::string& other : *names) {
        if (!files.contains(other)) {
          return fail("system {} is ordered against \"{}\", which is no system.{}", system->name_, other,
                      suggest(other, files));
        }
        if (!waiting.contains(other)) continue;
        const bool goes_first = names == &system->runs_before_;
        const std::string &first = goes_first ? system->name_ : other,
                          &second = goes_first ? other : system->name_;
        waiting.at(first).followers.push_back(second);
        ++waiting.at(second).awaited;
      }
    }
  }

  // A pack's scripts come first, so that whether one replaces a stock rule does not depend on its name.
  std::set<std::pair<bool, std::string_view>> free;
  const auto set_free = [&](std::string_view name) { free.emplace(!name.ends_with(".lua"), name); };
  for (const auto& [name, node] : waiting) {
    if (node.awaited == 0) set_free(name);
  }
  std::vector<Effect> effects;
  while (!free.empty()) {
    const Node node = std::move(waiting.extract(free.extract(free.begin()).value().second).mapped());
    std::ranges::copy(node.system->effects_, std::back_inserter(effects));
    for (const std::string_view follower : node.followers) {
      if (--waiting.at(follower).awaited == 0) set_free(follower);
    }
  }
  if (waiting.empty()) return effects;
  std::vector<std::string> names;
  names.reserve(waiting.size());
  for (const auto& [name, node] : waiting) names.emplace_back(name);
  return fail("runs_before and runs_after go in a circle among: {}", join(names, ", "));
}

}  // namespace tessera
