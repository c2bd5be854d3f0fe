// Lines that are orders to the server, and not speech.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// A word is a command once an `on` effect is narrowed to it.
struct ChatCommand {
  Entity actor;
  std::string word;      // in lower case, with its sign: "/kick"
  std::string argument;  // the rest of the line, trimmed
};
TESSERA_REQUEST(ChatCommand, actor, word, argument)

}  // namespace tessera
