// A mistyped argument must not leave an act to its defaults, which may be "at once" or "for good".
#pragma once

#include "server/base/text.hpp"
#include "systems/admin/calls.hpp"

namespace tessera::admin {

// Refuses a call with any other argument.
inline Calls::Handler taking(std::vector<std::string> names, Calls::Handler handler) {
  return [names = std::move(names), handler = std::move(handler)](Call& call,
                                                                  Transaction& transaction) -> Result<Value> {
    for (const Value& given : call.asked().arguments.items) {
      if (std::ranges::count(names, given.key) == 0)
        return fail("{} is no argument of this call, which takes: {}.", printable(given.key),
                    names.empty() ? "none" : join(names, ", "));
    }
    return handler(call, transaction);
  };
}

}  // namespace tessera::admin
