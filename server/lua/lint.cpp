// Reads the scripts' text for names that cannot be right. They are warnings, since their lines may never run.
#include "server/base/text.hpp"
#include "server/lua/mentions.hpp"
#include "server/lua/runtime.hpp"
#include "server/lua/values.hpp"

namespace tessera::lua {
namespace {

using Kind = Mention::Kind;

constexpr int warnings_max = 200;

class Linter {
 public:
  Linter(lua_State* state, const Prefabs& prefabs)
      : state_(state), prefabs_(prefabs), methods_(method_names(state)) {
    lua_getglobal(state, "string");
    if (lua_istable(state, -1))
      for_each_field(state, lua_gettop(state), [&](const std::string& name) { other_methods_.insert(name); });
  }

  void learn(const std::vector<Mention>& mentions) {
    for (const Mention& mention : mentions) {
      if (mention.kind == Kind::field_write) other_methods_.insert(mention.name);
    }
  }

  // Empty if nothing is wrong with it. `own` are the globals that its file assigns.
  std::string judge(const Mention& mention, const std::vector<std::string>& own) const {
    const std::string& name = mention.name;
    if (mention.kind == Kind::global_read) {
      if (name == "_G" || std::ranges::count(own, name) > 0) return {};
      lua_getglobal(state_, name.c_str());
      const bool is_known = !lua_isnil(state_, -1);
      lua_pop(state_, 1);
      return is_known ? judge_arguments(mention) : unknown_global(state_, name, own);
    }
    if (mention.kind != Kind::method_call) return {};
    if (std::ranges::binary_search(methods_, name)) return judge_arguments(mention);
    if (other_methods_.contains(name)) return {};
    return fmt::format("nothing has a method {}.{}", name, did_you_mean(name, methods_));
  }

 private:
  std::string judge_arguments(const Mention& call) const {
    static const std::set<std::string> of_prefabs{"spawn", "transform", "give"};
    static const std::map<std::string, std::size_t> of_events{
        {"emit", 0},      {"send", 0}, {"schedule", 1}, {"unschedule", 0},
        {"time_left", 0}, {"run", 0},  {"await", 0}};
    const std::size_t index = of_events.contains(call.name) ? of_events.at(call.name) : 0;
    const std::string name = index < call.arguments.size() ? call.arguments[index].value_or("") : "";
    if (name.empty()) return {};
    if (of_prefabs.contains(call.name) && !prefabs_.find(name))
      return fmt::format("\"{}\" is no prefab.{}", name, prefabs_.suggest(name));
    const Types& types = prefabs_.types();
    if (!of_events.contains(call.name) || types.find_event(name) != nullptr ||
        types.find(Role::command, name) != nullptr)
      return {};
    std::vector<std::string> known;
    for (const Role role : {Role::fact, Role::request, Role::command})
      std::ranges::move(types.names(role), std::back_inserter(known));
    return fmt::format("\"{}\" is no event or command.{}", name, did_you_mean(name, known));
  }

  lua_State* state_;
  const Prefabs& prefabs_;
  std::vector<std::string> methods_;
  std::set<std::string> other_methods_;
};

}  // namespace

void lint(Machine& machine, const Prefabs& prefabs, Faults& faults) {
  std::set<std::pair<std::string, int>> reported;
  for (const Fault& fault : faults.all()) reported.emplace(fault.file, fault.line);
  machine.work(prefabs, [&](lua_State* state) {
    Linter linter(state, prefabs);
    for (const Library& library : libraries()) {
      if (!library.is_of_adapter()) linter.learn(mentions_in(library.source));
    }
    std::vector<std::pair<const Source*, std::vector<Mention>>> files;
    for (const auto& [name, source] : machine.program().sources) {
      if (machine.has_loaded(source) && !source.is_built_in)
        linter.learn(files.emplace_back(&source, mentions_in(source.text)).second);
    }
    int warnings = 0;
    for (const auto& [source, mentions] : files) {
      std::vector<std::string> own;
      for (const Mention& mention : mentions) {
        if (mention.kind == Kind::global_write) own.push_back(mention.name);
      }
      for (const Mention& mention : mentions) {
        std::string fault = linter.judge(mention, own);
        if (fault.empty() || !reported.emplace(source->file, mention.line).second) continue;
        faults.warning(source->file, mention.line, std::move(fault));
        if (++warnings == warnings_max) return;
      }
    }
  });
}

}  // namespace tessera::lua
