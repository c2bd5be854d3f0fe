// Chat commands that are written in C++.
#pragma once

#include "server/base/text.hpp"
#include "server/engine/system.hpp"
#include "systems/social/chat_commands.hpp"

namespace tessera {

// With an empty word there is no command. A script's command of the same word goes first.
inline void on_command_word(System& system, std::string_view word,
                            std::function<Commands(const ChatCommand&, const Context&)> obey) {
  if (word.empty()) return;
  Effect effect{.event = &type_of<ChatCommand>(), .fields = Value::map()};
  effect.fields.set("word", Value::of_text(lower_case(word)));
  effect.run = [obey = std::move(obey)](const Call& call) {
    return obey(call.event.as<ChatCommand>(), call.context);
  };
  system.add(std::move(effect));
}

}  // namespace tessera
