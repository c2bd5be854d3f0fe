// Staff may speak to everybody at once.
#include "server/prelude.hpp"
#include "systems/sessions/online.hpp"
#include "systems/social/chat.hpp"

TESSERA_SYSTEM(broadcasts) {
  system.fallback<Say>([](const Say& say, const Context&) -> Commands {
    if (say.voice != Voice::broadcast) return pass;
    return {Request{BroadcastLine{say.actor, say.text}}};
  });

  system.fallback<BroadcastLine>([](const BroadcastLine& line, const Context& ctx) -> Commands {
    const View speaker = ctx.world[line.actor];
    if (!is_staff(speaker)) return refuse("Only staff may broadcast.");
    return {Send{LineRelayed{.speaker = speaker.get_or<Name>().text,
                             .level = speaker.get_or<Level>().number,
                             .text = line.text,
                             .voice = Voice::broadcast,
                             .tone = Tone::red,
                             .listeners = players_online(ctx.world)}},
            Emit{LinePosted{speaker, line.text, Voice::broadcast}}};
  });

  system.observe<LineRelayed>([](const LineRelayed& line, const Sight&) {
    if (line.voice == Voice::broadcast) log::info("{} broadcast: {}", line.speaker, printable(line.text));
  });
}
