// A player's line whose first word is a command is carried out, and not spoken.
#include "systems/social/chat_commands.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/social/speech.hpp"

TESSERA_SYSTEM(chat_commands) {
  system.on<Say>([](const Say& say, const Context& ctx) -> Commands {
    if (!is_player(ctx.world[say.actor])) return pass;
    const std::string_view line = trim(say.text), word = line.substr(0, line.find(' '));
    ChatCommand command{say.actor, lower_case(word)};
    if (!ctx.is_heard(command)) return pass;
    command.argument = trim(line.substr(word.size()));
    return {Request{std::move(command)}};
  });
}
