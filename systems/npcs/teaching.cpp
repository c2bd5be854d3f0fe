// A teacher sells a spell, once, to whoever meets its requirements.
#include "systems/magic/repertoire.hpp"
#include "systems/npcs/service.hpp"
#include "systems/npcs/services.hpp"
#include "systems/progress/vocations.hpp"

namespace {

// Also what the customer has yet to grow into.
std::string syllabus(const World& world, const View& customer, const Teacher& teacher) {
  std::vector<std::string> titles;
  for (const Lesson& lesson : teacher.lessons) {
    const auto vocations = View({}, lesson.spell, world.prefabs()).get_or<Requirements>().vocations;
    if (!has_learned(customer, lesson.spell) &&
        (vocations.empty() || has_vocation(world, customer, vocations)))
      titles.push_back(spell_title(world.prefabs(), lesson.spell));
  }
  if (titles.empty()) return "I have nothing to teach you.";
  return fmt::format("I can teach you {}.", wording::links(titles));
}

}  // namespace

TESSERA_SYSTEM(teaching) {
  // "heal friend" asks for that spell, and not for healing.
  system.runs_before("healing_service");

  on_line<Teacher>(system, [](const Address& said, const Teacher& teacher, const Context& ctx) -> Commands {
    const wording::Line line(said.text);
    std::vector<std::string> titles;
    titles.reserve(teacher.lessons.size());
    for (const Lesson& lesson : teacher.lessons)
      titles.push_back(spell_title(ctx.world.prefabs(), lesson.spell));
    const auto picked = line.pick(titles);
    if (!picked) {
      return line.has_any(teacher.words) ? answer(said, syllabus(ctx.world, ctx.world[said.actor], teacher))
                                         : Commands(pass);
    }
    const Lesson& lesson = teacher.lessons[*picked];
    const auto question = [&](const BuyLesson& deal) {
      return fmt::format("Do you want to learn {} {}?", titles[*picked], wording::for_price(deal.price));
    };
    const std::string words = View({}, lesson.spell, ctx.world.prefabs()).get_or<Spell>().words;
    return propose(
        said, ctx, BuyLesson{said.actor, said.target, lesson.spell, lesson.price}, question,
        words.empty() ? "Use it well." : fmt::format("Its words are \"{}\". Use them well.", words));
  });

  system.before<BuyLesson>([](const BuyLesson& deal, const Context& ctx) -> Verdict {
    if (auto served = check_served(ctx, deal.actor, deal.target); !served) return served;
    const View spell({}, deal.spell, ctx.world.prefabs());
    if (!spell.has<Spell>()) return refuse("That is no spell.");
    if (has_learned(ctx.world[deal.actor], deal.spell)) return refuse("You know that spell already.");
    return check_requirements(ctx.world, ctx.world[deal.actor], spell);
  });

  system.fallback<BuyLesson>([](const BuyLesson& deal, const Context& ctx) -> Commands {
    auto learned = ctx.world[deal.actor].get_or<LearnedSpells>();
    learned.all.push_back(deal.spell);
    return {Bill{deal.actor, deal.price}, Set{deal.actor, std::move(learned)}};
  });
}
