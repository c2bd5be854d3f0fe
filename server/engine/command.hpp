// One command of any kind, as a transaction sees it.
#pragma once

#include <variant>

#include "server/engine/transaction.hpp"

namespace tessera {

struct UnsetType {
  Entity entity;
  const Type* attribute;
};

struct UnscheduleType {
  Entity owner;
  const Type* event;
};

struct Command {
  std::variant<Error, Spawn, Destroy, Move, Set, UnsetType, Revert, Transform, Emit, Request, Send, Schedule,
               UnscheduleType, Launch, SystemCommand>
      what;
};

struct Transaction::Deferred {
  std::size_t after_changes;
  Command command;
};

}  // namespace tessera
