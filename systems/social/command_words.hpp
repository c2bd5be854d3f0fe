// Chat commands that are written in C++.
#pragma once

#include <fmt/format.h>

#include "server/base/text.hpp"
#include "server/engine/system.hpp"
#include "systems/social/chat_commands.hpp"

namespace tessera {

// With an empty word there is no command. A script's command of the same word goes first.
inline void on_command_word(System& system, CommandHelp command,
                            std::function<Commands(const ChatCommand&, const Context&)> obey) {
  if (command.word.empty()) return;
  if (command.word.find(' ') != std::string::npos)
    return system.reject(fmt::format("a chat command is one word, and \"{}\" is not", command.word));
  command.word = lower_case(command.word);
  system.before<ListCommands>([command](ListCommands& list, const Context&) {
    list.all.push_back(command);
    return allow;
  });
  Effect effect{.event = &type_of<ChatCommand>(), .fields = Value::map()};
  effect.fields.set("word", Value::of_text(command.word));
  effect.run = [obey = std::move(obey)](const Call& call) {
    return obey(call.event.as<ChatCommand>(), call.context);
  };
  system.add(std::move(effect));
}

}  // namespace tessera
