// Using a thing. A rule claims it with `system.on<Use, ItsAttribute>`.
#pragma once

#include "server/reflect/box.hpp"

namespace tessera {

struct Use {
  Entity actor;
  Entity target;
  std::optional<std::uint8_t> window;  // where a container is to open
};
TESSERA_REQUEST(Use, actor, target, window)

// Using a tool on something. The target is the tool, so rules subscribe by its attributes.
struct UseWith {
  Entity actor;
  Entity target;
  Entity on;  // an item or a creature
};
TESSERA_REQUEST(UseWith, actor, target, on)

// Uses the first carried item of a type, and tells how many are left.
struct UseHotkey {
  Entity actor;
  PrefabId type;
  Entity on;  // with one, it is a UseWith
};
TESSERA_REQUEST(UseHotkey, actor, type, on)

// Dispatches `then` once the actor has rested from the last use. It replaces one that is still waiting.
struct WaitToUse {
  Entity actor;
  Event then;
};
TESSERA_REQUEST(WaitToUse, actor, then)

// What a player's wish to use something becomes: walking into reach, waiting, and then that request.
Event when_ready(const Use& use);
Event when_ready(const UseWith& use);

// Clients ask what to use it on.
struct Tool {
  bool is_far = false;  // it reaches along a clear line, and not only what is adjacent
};
TESSERA_ATTRIBUTE(Tool, is_far)

struct Rotate {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(Rotate, actor, target)

}  // namespace tessera
