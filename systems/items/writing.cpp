// Using a readable item shows its text. On a writable one, the text that comes back from that window is
// kept, with who wrote it and when.
#include "systems/items/writing.hpp"

#include "server/prelude.hpp"
#include "server/world/keeping.hpp"
#include "systems/items/item.hpp"
#include "systems/items/reach.hpp"
#include "systems/items/use.hpp"
#include "systems/things/appearance.hpp"

namespace {

struct LastRead {
  static constexpr Traits traits{.saved = false};
  Entity item;
};
TESSERA_ATTRIBUTE(LastRead, item)

}  // namespace

TESSERA_SYSTEM(writing) {
  system.runs_before("use");

  const auto show = [](const Use& use, const Context&) -> Commands {
    return {Set{use.actor, LastRead{use.target}}, Send{TextShown{use.actor, use.target}}};
  };
  system.fallback<Use, Readable>(show);
  system.fallback<Use, Writable>(show);

  system.before<Write>([](const Write& write, const Context& ctx) -> Verdict {
    const auto* writable = ctx.world[write.target].get<Writable>();
    if (writable == nullptr || ctx.world[write.actor].get_or<LastRead>().item != write.target)
      return refuse("You cannot write on this.");
    if (!is_utf8(write.text) || write.text.find('\0') != std::string::npos) return refuse("That is no text.");
    if (std::cmp_greater(character_count(write.text), writable->length_max.value))
      return fail("There is room for only {} characters.", writable->length_max.value);
    // A script may make an item just for its window.
    const View item = ctx.world[write.target];
    if (item.has<Transient>() && item.place() == parked) return allow;
    return check_reach(ctx.world, write.actor, write.target);
  });

  system.fallback<Write, Writable>(
      [](const Write& write, const Writable& writable, const Context& ctx) -> Commands {
        Commands commands{Unset<LastRead>{write.actor}};
        if (write.text == ctx.world[write.target].get_or<Inscription>().text) return commands;
        if (write.text.empty()) {
          commands.append(Unset<Inscription>{write.target});
          return commands;
        }
        commands.append(
            Set{write.target, Inscription{write.text, ctx.world[write.actor].get_or<Name>().text, ctx.now}});
        if (writable.written) commands.append(Transform{write.target, writable.written});
        return commands;
      });
}
