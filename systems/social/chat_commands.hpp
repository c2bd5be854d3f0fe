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

struct CommandHelp {
  std::string word;
  std::string usage;  // its arguments
  std::string help;
};
TESSERA_STRUCT(CommandHelp, word, usage, help)

// Only ever asked, for the actor's commands that were not made with `chat_command`.
struct ListCommands {
  Entity actor;
  std::vector<CommandHelp> all;
};
TESSERA_REQUEST(ListCommands, actor, all)

}  // namespace tessera
