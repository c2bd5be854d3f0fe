// A LuaJIT state that a script cannot escape, stall or fill, and in which the same script gives the same
// result on every run. It knows nothing of the world. The compiler is off, since compiled loops ignore hooks.
#pragma once

#include <any>
#include <functional>
#include <lua.hpp>
#include <memory>
#include <optional>

#include "server/base/result.hpp"
#include "server/base/time.hpp"

namespace tessera::lua {

class Sandbox {
 public:
  struct Host {
    // Around what pcall and xpcall call. `body` raises nothing, and returns false if the call failed.
    std::function<void(const std::function<bool()>& body)> protect;
    // Where a userdata sorts among a table's keys. Nothing, if it has no such place.
    std::function<std::optional<std::uint64_t>(lua_State*, int index)> order_of;
    // For math.random and os.time. Each may raise a Lua error.
    std::function<std::uint64_t(lua_State*)> random_bits;
    std::function<Time(lua_State*)> now;
  };

  struct Budget {
    std::int64_t instructions = 0;
    std::size_t bytes = 0;  // by which the state may grow
  };

  // Held by a C function while it calls back into Lua. Past a fixed depth, it raises an error.
  class Nested {
   public:
    explicit Nested(lua_State* state);
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;
    ~Nested() { --depth_; }

   private:
    int& depth_;
  };

  static constexpr std::size_t string_bytes_max = 1 << 20;

  // Its globals are the standard functions that scripts may have.
  static Result<std::unique_ptr<Sandbox>> open(Host host);
  // Of the state, or of any of its threads.
  static Sandbox& of(lua_State* state);
  ~Sandbox();

  std::any owner;  // the host's, for its functions to find it by

  lua_State* state() const;
  const Host& host() const;
  std::size_t bytes() const;

  // Lua code runs only between these two, which do not nest. The second returns the instructions spent,
  // to within 100.
  //
  // Once a budget is spent, every instruction raises an error, which pcall passes on. No allocation is
  // refused, so the host may allocate outside a protected call: the next instruction or charge raises.
  void begin(Budget budget);
  std::int64_t end();
  // Which budget is spent, as a sentence; empty while neither is. It holds until the next `begin`.
  const std::string& exhaustion() const;
  // Counts a C function's work as that many instructions, and raises an error if the budget is spent.
  void charge(lua_State* state, std::int64_t instructions);

  // Pushes the chunk as a function; never bytecode. The error here starts "name:line: ". So do the chunk's
  // own, but those keep only the end of a name of 60 characters or more.
  Result<> load(lua_State* state, std::string_view source, const std::string& name);

 private:
  struct State;
  Sandbox();

  std::unique_ptr<State> state_;
};

}  // namespace tessera::lua
