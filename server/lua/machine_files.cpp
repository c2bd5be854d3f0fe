// Starting the machine: its globals, the libraries, and the pack's files, each with globals of its own.
#include "server/base/text.hpp"
#include "server/lua/machine.hpp"
#include "server/lua/mentions.hpp"
#include "server/lua/values.hpp"

namespace tessera::lua {
namespace {

constexpr std::size_t requires_max = 32;

std::vector<std::string> keys_of(lua_State* state, int table) {
  std::vector<std::string> keys;
  for (lua_pushnil(state); lua_next(state, table) != 0; lua_pop(state, 1)) {
    if (lua_type(state, -2) == LUA_TSTRING) keys.push_back(utf8_at(state, -2));
  }
  std::ranges::sort(keys);
  return keys;
}

bool assigns(const Source& source, const std::string& global) {
  if (source.text.find(global) == std::string::npos) return false;
  return std::ranges::any_of(mentions_in(source.text), [&](const Mention& mention) {
    return mention.kind == Mention::Kind::global_write && mention.name == global;
  });
}

// A file's globals that are nil: everybody's, one that the file has yet to assign, or else a slip.
// The upvalues are the file's name, and the names that have turned out to be its own.
int missing_global(Machine& machine, lua_State* state) {
  lua_pushvalue(state, 2);
  lua_rawget(state, LUA_GLOBALSINDEX);
  if (!lua_isnil(state, -1) || lua_type(state, 2) != LUA_TSTRING) return 1;
  const std::string name = utf8_at(state, 2);
  lua_getfield(state, lua_upvalueindex(2), name.c_str());
  if (lua_toboolean(state, -1) == 0) {
    const Source& source = machine.program().sources.at(utf8_at(state, lua_upvalueindex(1)));
    machine.sandbox().charge(state, std::ssize(source.text) / 8);
    if (!assigns(source, name)) raise_error(state, unknown_global(state, name, keys_of(state, 1)));
    lua_pushboolean(state, 1);
    lua_setfield(state, lua_upvalueindex(2), name.c_str());
  }
  return 0;
}

// Of the files with that path in the layers that count, the one of the last layer.
const Source* find_source(lua_State* state, const Program& program, const std::string& path,
                          const std::function<bool(std::size_t)>& counts) {
  std::vector<const Source*> found;
  for (auto next = program.sources.lower_bound(path);
       next != program.sources.end() && next->first.starts_with(path); ++next) {
    if (next->second.path == path && counts(next->second.layer)) found.push_back(&next->second);
  }
  if (found.empty()) return nullptr;
  const Source* last = std::ranges::max(found, {}, &Source::layer);
  for (const Source* other : found) {
    if (other != last && !std::ranges::binary_search(program.bases[last->layer], other->layer))
      raise_error(state, "that could be {} or {}. Rename one of them.", other->file, last->file);
  }
  return last;
}

// It looks in the caller's own pack, then in what that extends, then in all. The upvalue is the caller's
// layer: the stack would not tell that after a tail call.
int require_file(Machine& machine, lua_State* state) {
  std::string name = lower_case(luaL_checkstring(state, 1));
  if (name.ends_with(".lua")) name.resize(name.size() - 4);
  std::ranges::replace(name, '\\', '/');
  std::string dotted = name;
  std::ranges::replace(dotted, '.', '/');
  const Program& program = machine.program();
  const auto own = static_cast<std::size_t>(lua_tointeger(state, lua_upvalueindex(1)));
  const std::array<std::function<bool(std::size_t)>, 3> circles{
      [&](std::size_t layer) { return layer == own; },
      [&](std::size_t layer) { return std::ranges::binary_search(program.bases.at(own), layer); },
      [](std::size_t) { return true; }};
  for (const auto& counts : circles) {
    for (const std::string& path : {"lib/" + name, "lib/" + dotted, name, dotted}) {
      if (const Source* found = find_source(state, program, path + ".lua", counts)) {
        machine.require(state, *found);
        return 1;
      }
    }
  }
  std::vector<std::string> known;
  for (const auto& [key, source] : program.sources) {
    const std::size_t start = source.is_system ? 0 : 4;
    known.push_back(source.path.substr(start, source.path.size() - start - 4));
  }
  raise_error(state, "there is no {}.lua under lib/ or systems/.{}", name, did_you_mean(name, known));
}

void define_require(lua_State* state, int table, std::size_t layer) {
  lua_pushinteger(state, static_cast<lua_Integer>(layer));
  lua_pushcclosure(state, guarded<require_file>, 1);
  lua_setfield(state, table, "require");
}

int push_arguments(Machine& machine, lua_State* state) { return machine.run(state).push_arguments(state); }

int amend(Machine& machine, lua_State* state) {
  if (const auto& take_over = machine.run(state).amend) take_over(state);
  return 0;
}

}  // namespace

std::string unknown_global(lua_State* state, const std::string& name, std::vector<std::string> known) {
  static const std::set<std::string> withheld{
      "io",     "debug",   "ffi",        "jit",     "package", "coroutine", "load",          "loadfile",
      "dofile", "setfenv", "loadstring", "getfenv", "module",  "newproxy",  "collectgarbage"};
  if (withheld.contains(name)) return fmt::format("{} is not available to scripts.", name);
  std::ranges::move(keys_of(state, LUA_GLOBALSINDEX), std::back_inserter(known));
  const std::string near = did_you_mean(name, known);
  return fmt::format(
      "{} is not defined.{}", name,
      near.empty() ? " Each file has its own globals; `require` gives what another returns." : near);
}

Machine& Machine::of(lua_State* state) { return *std::any_cast<Machine*>(Sandbox::of(state).owner); }

std::shared_ptr<Machine> Machine::start(std::shared_ptr<const Program> program, const Prefabs& prefabs,
                                        Types* types, Faults& faults) {
  auto machine = std::make_shared<Machine>(std::move(program));
  Machine& self = *machine;
  Sandbox::Host host;
  host.protect = [&self](const std::function<bool()>& body) {
    Transaction* transaction = self.run_ != nullptr ? self.run_->transaction : nullptr;
    if (transaction == nullptr) body();
    if (transaction != nullptr)
      std::ignore = transaction->attempt([&]() -> Result<> { return body() ? allow : refuse(); });
  };
  host.order_of = [](lua_State* state, int index) {
    const auto entity = entity_at(state, index);
    return entity ? std::optional(entity->bits()) : std::nullopt;
  };
  host.random_bits = [&self](lua_State* state) { return self.run(state).context.dice.next(); };
  host.now = [&self](lua_State* state) { return self.run(state).context.now; };
  auto sandbox = Sandbox::open(std::move(host));
  if (!sandbox) throw std::runtime_error(sandbox.error().message);
  self.sandbox_ = std::move(*sandbox);
  self.sandbox_->owner = &self;
  if (const auto failure = self.work(prefabs, [&](lua_State* state) { self.open(state); }))
    throw std::logic_error("the server's own Lua does not load: " + failure->message);

  self.types_ = types;
  for (const auto& [name, source] : self.program_->sources) {
    const auto failure = self.work(prefabs, [&self, &source = source](lua_State* state) {
      if (source.is_system && !self.broken_.contains(source.name)) self.require(state, source);
    });
    const auto [file, line] = std::exchange(self.error_place_, {});
    if (!failure) continue;
    const bool has_place = !failure->file.empty();
    faults.error(has_place      ? failure->file
                 : file.empty() ? source.file
                                : file,
                 has_place ? failure->line : line, failure->message);
  }
  self.types_ = nullptr;
  self.loading_.clear();
  return machine;
}

void Machine::open(lua_State* state) {
  lua_newtable(state);
  define<push_arguments>(state, "arguments");
  define<amend>(state, "amend");
  luaL_newmetatable(state, refusal_name);
  lua_setfield(state, -2, "refusal");
  luaL_newmetatable(state, position_name);
  lua_setfield(state, -2, "position");
  lua_setfield(state, LUA_REGISTRYINDEX, natives_name);
  lua_newtable(state);
  lua_pushvalue(state, -1);
  lua_setfield(state, LUA_REGISTRYINDEX, pass_name);
  lua_setglobal(state, "pass");
  define_require(state, LUA_GLOBALSINDEX, 0);  // for the linter: each file has its own
  for (const auto open_part : {open_declarations, open_entities, open_actions, open_queries, open_waiting,
                               open_logging, open_second_stage}) {
    open_part(state);
    lua_settop(state, 0);
  }

  for (const Library& library : libraries()) {
    const auto& [path, source] = library;
    if (path.ends_with(".d.lua") || library.is_of_adapter()) continue;
    const auto loaded = sandbox_->load(state, source, fmt::format("{}{}", library_mark.substr(1), path));
    if (!loaded) raise_error(state, loaded.error().message);
    lua_getfield(state, LUA_REGISTRYINDEX, natives_name);
    lua_call(state, 1, 0);
  }
  lua_getfield(state, LUA_REGISTRYINDEX, natives_name);
  lua_getfield(state, -1, "start");
  starter_ = luaL_ref(state, LUA_REGISTRYINDEX);
}

void Machine::push_environment(lua_State* state, const Source& source) {
  lua_newtable(state);
  // These run for every step and blow, and a global of a file's own is the quicker to read.
  if (source.is_built_in) {
    for (lua_pushnil(state); lua_next(state, LUA_GLOBALSINDEX) != 0; lua_rawset(state, -4)) {
      lua_pushvalue(state, -2);
      lua_insert(state, -2);
    }
  }
  lua_pushvalue(state, -1);
  lua_setfield(state, -2, "_G");
  define_require(state, lua_gettop(state), source.layer);
  lua_createtable(state, 0, 2);
  push_string(state, source.name);
  lua_newtable(state);
  lua_pushcclosure(state, guarded<missing_global>, 2);
  lua_setfield(state, -2, "__index");
  lua_pushboolean(state, 0);
  lua_setfield(state, -2, "__metatable");
  lua_setmetatable(state, -2);
}

int Machine::note_place(Machine& machine, lua_State* state) {
  if (machine.error_place_.first.empty()) machine.error_place_ = machine.place_of(state);
  return 1;
}

void Machine::require(lua_State* state, const Source& source) {
  if (const auto known = modules_.find(source.name); known != modules_.end())
    return lua_rawgeti(state, LUA_REGISTRYINDEX, known->second);
  if (run_ != nullptr)
    raise_error(state, "require {} at the top of the file: it cannot load in a handler.", source.name);
  if (broken_.contains(source.name)) raise_error(state, "it needs {}, which has an error.", source.name);
  if (const auto again = std::ranges::find(requiring_, source.name); again != requiring_.end()) {
    raise_error(state, "files require one another in a circle: {} -> {}.",
                join(std::span(again, requiring_.end()), " -> "), source.name);
  }
  if (requiring_.size() >= requires_max)
    raise_error(state, "files require one another over {} deep.", requires_max);

  if (const auto loaded = sandbox_->load(state, source.text, source.file); !loaded) {
    broken_.insert(source.name);
    push_string(state, loaded.error().message);
    lua_error(state);
  }
  requiring_.push_back(source.name);
  const std::string outer = source.is_system ? std::exchange(loading_, source.name) : loading_;
  push_environment(state, source);
  lua_setfenv(state, -2);
  // An error that passes through this function leaves no frames to ask where it was.
  lua_pushcfunction(state, guarded<note_place>);
  lua_insert(state, -2);
  const int arguments = source.is_built_in ? 1 : 0;
  if (source.is_built_in) program_->push_natives(state);
  if (lua_pcall(state, arguments, 1, -2 - arguments) != LUA_OK) {
    broken_.insert(source.name);
    std::erase(requiring_, source.name);
    loading_ = outer;
    lua_error(state);
  }
  loading_ = outer;
  std::erase(requiring_, source.name);
  if (lua_isnil(state, -1)) lua_pushboolean(state, 1);
  lua_pushvalue(state, -1);
  modules_[source.name] = luaL_ref(state, LUA_REGISTRYINDEX);
}

Handler Machine::handler_at(lua_State* state, int index) const {
  if (run_ != nullptr || loading_.empty())
    raise_error(state, "do this at the top of the file: a handler cannot declare or subscribe.");
  auto [file, line] = place_of(state);
  Handler handler{
      .system = loading_, .file = file.empty() ? program_->sources.at(loading_).file : file, .line = line};
  if (index == 0) return handler;
  if (lua_type(state, index) != LUA_TFUNCTION) raise_error(state, "the last argument must be a function.");
  lua_pushvalue(state, index);
  handler.function = luaL_ref(state, LUA_REGISTRYINDEX);
  return handler;
}

}  // namespace tessera::lua
