// A sandbox in which generators run. Their modules stay loaded from one cell to the next.
#pragma once

#include "systems/art/art.hpp"

struct lua_State;

namespace tessera::lua {
class Sandbox;
}  // namespace tessera::lua

namespace tessera::art {

class Workshop {
 public:
  // `sources` must outlive it.
  static Result<std::unique_ptr<Workshop>> open(const Sources& sources);
  Workshop(const Sources& sources, std::unique_ptr<lua::Sandbox> sandbox);
  ~Workshop();

  // An error of the script's starts with its file and line.
  Result<Sprite> draw(const Generator& generator, const Value& cell);

  // Instructions, since it was opened.
  std::int64_t spent() const { return spent_; }
  // Its modules have kept so much that a new one should take over.
  bool is_cluttered() const;

 private:
  struct Call;

  static Workshop& of(lua_State* state);
  static int run(lua_State* state);
  static int require(lua_State* state);
  void push_module(lua_State* state, const Module& module);

  const Sources& sources_;
  std::unique_ptr<lua::Sandbox> sandbox_;
  std::map<const Module*, int> loaded_;  // in Lua's registry
  std::vector<const Module*> loading_;
  std::int64_t spent_ = 0;
};

}  // namespace tessera::art
