// A character that has been given no sex chooses one, once.
#include "server/prelude.hpp"
#include "systems/looks/outfits.hpp"
#include "systems/social/command_words.hpp"
#include "systems/things/messages.hpp"

TESSERA_SYSTEM(sex) {
  system.fallback<ChooseSex>([](const ChooseSex& choice, const Context& ctx) -> Commands {
    const View character = ctx.world[choice.actor];
    if (!is_player(character) || character.has<Sex>()) return refuse("Your sex is settled.");
    return {Set{character, Sex{choice.sex}},
            Send{Notice{character, fmt::format("You are {}.", write_value(choice.sex).text)}}};
  });

  on_command_word(system,
                  {system.settings<LooksSettings>().sex_command, "female or male", "Chooses your sex, once."},
                  [](const ChatCommand& said, const Context&) -> Commands {
                    const std::string word = lower_case(said.argument);
                    if (word != "female" && word != "male")
                      return fail("Usage: {} female or male", said.word);
                    return {Request{ChooseSex{said.actor, word == "male" ? SexKind::male : SexKind::female}}};
                  });
}
