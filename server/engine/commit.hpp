// The record of one transaction, for whoever journals them.
#pragma once

#include <span>
#include <string_view>

#include "server/world/change.hpp"

namespace tessera {

// Good only during the call that it is given to. A transaction with no change and no note makes none.
struct Commit {
  std::uint64_t number = 0;  // from 1, with no gaps
  Time time;
  Entity actor;            // of the event, or else of the nearest among its causes that has one
  std::string_view event;  // its name; empty for commands given to the engine directly
  std::string_view system;
  std::span<const Change> changes;
  std::span<const Event> notes;  // the audited facts that it sent
};

}  // namespace tessera
