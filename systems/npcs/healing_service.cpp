// A healer mends and cures those who need it. What is free is done without asking.
#include "systems/combat/damage.hpp"
#include "systems/npcs/service.hpp"
#include "systems/npcs/services.hpp"
#include "systems/things/messages.hpp"

namespace {

int lacking_health(const View& patient, const Treatment& treatment) {
  const auto health = patient.get_or<Health>();
  const std::int64_t goal = treatment.up_to ? std::min(treatment.up_to->value, health.max) : health.max;
  return static_cast<int>(std::clamp<std::int64_t>(goal - health.now, 0, damage_max));
}

bool is_ill(const View& patient, const Treatment& treatment) {
  return std::ranges::any_of(treatment.cures, [&](ConditionKind kind) { return is_under(patient, kind); });
}

}  // namespace

TESSERA_SYSTEM(healing_service) {
  on_line<Healer>(system, [](const Address& said, const Healer& healer, const Context& ctx) -> Commands {
    if (!wording::Line(said.text).has_any(healer.words)) return pass;
    const BuyHealing healing{said.actor, said.target, healer.treatment};
    const std::string thanks = "There, that is better.";
    if (const auto amended = ctx.ask(healing); amended && amended->treatment.price == 0)
      return {Request{healing}, Reply{said.target, said.actor, thanks}};
    const auto question = [](const BuyHealing& deal) {
      return fmt::format("Do you want to be healed {}?", wording::for_price(deal.treatment.price));
    };
    return propose(said, ctx, healing, question, thanks);
  });

  system.before<BuyHealing>([](const BuyHealing& deal, const Context& ctx) -> Verdict {
    if (auto served = check_served(ctx, deal.actor, deal.target); !served) return served;
    const View patient = ctx.world[deal.actor];
    if (lacking_health(patient, deal.treatment) > 0 || is_ill(patient, deal.treatment)) return allow;
    return refuse("You are well enough.");
  });

  system.fallback<BuyHealing>([](const BuyHealing& deal, const Context& ctx) {
    const View patient = ctx.world[deal.actor];
    Commands commands{Bill{patient, deal.treatment.price},
                      Send{Flash{patient.place().position, deal.treatment.effect}}};
    if (is_ill(patient, deal.treatment)) commands.append(Request{Cure{patient, deal.treatment.cures}});
    if (const int health = lacking_health(patient, deal.treatment); health > 0)
      commands.append(Request{Heal{.target = patient, .health = health, .actor = deal.target}});
    return commands;
  });
}
