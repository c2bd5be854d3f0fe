// A mentor gives a vocation to whoever has the level and has none yet.
#include "systems/creatures/player.hpp"
#include "systems/npcs/service.hpp"
#include "systems/npcs/services.hpp"
#include "systems/progress/vocations.hpp"

TESSERA_SYSTEM(mentoring) {
  on_line<Mentor>(system, [](const Address& said, const Mentor& mentor, const Context& ctx) -> Commands {
    const wording::Line line(said.text);
    if (const auto picked = line.pick(mentor.vocations)) {
      const auto question = [](const TakeVocation& deal) {
        return fmt::format("The way of the {} is for life. Do you take it?", deal.name);
      };
      const std::string& name = mentor.vocations[*picked];
      return propose(said, ctx, TakeVocation{said.actor, said.target, name, mentor.level}, question,
                     fmt::format("Then rise, $name the {}.", name));
    }
    if (mentor.vocations.empty() || !line.has_any(mentor.words)) return pass;
    return answer(said, fmt::format("From level {} you may choose: {}.", mentor.level.value,
                                    wording::links(mentor.vocations)));
  });

  system.before<TakeVocation>([](const TakeVocation& deal, const Context& ctx) -> Verdict {
    if (auto served = check_served(ctx, deal.actor, deal.target); !served) return served;
    const View customer = ctx.world[deal.actor];
    if (const std::string own = customer.get_or<Vocation>().name; !own.empty() && own != "none")
      return refuse("You have a vocation already.");
    if (customer.get_or<Level>().number < deal.level)
      return fail("You must be level {} to choose a vocation.", deal.level.value);
    return allow;
  });

  system.fallback<TakeVocation>([](const TakeVocation& deal, const Context&) {
    return Commands{Request{ChooseVocation{deal.actor, lower_case(deal.name)}}};
  });
}
