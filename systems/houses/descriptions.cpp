// A look at a house's door tells its name and owner, or what it costs.
#include "server/prelude.hpp"
#include "systems/houses/dealings.hpp"
#include "systems/houses/estate.hpp"
#include "systems/houses/settings.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/npcs/wording.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/remarks.hpp"

namespace {

std::string period_in_words(Duration period) {
  using Unit = std::pair<Duration, const char*>;
  for (const auto& [unit, name] :
       {Unit{24h, "day"}, Unit{1h, "hour"}, Unit{1min, "minute"}, Unit{1s, "second"}}) {
    if (period % unit == 0ms) return period == unit ? name : fmt::format("{} {}s", period / unit, name);
  }
  return fmt::format("{} ms", period.count());
}

std::string house_in_words(const Context& ctx, const DescribeHouse& house, const View& asker) {
  std::string text = fmt::format("{} is a {} of {} tiles. ", house.name,
                                 house.is_guildhall ? "guildhall" : "house", house.tiles);
  text += house.owner ? fmt::format("{} owns it.", *house.owner)
                      : fmt::format("It is free, and costs {}.", wording::gold(house.price));
  const Duration period = ctx.settings<HousesSettings>().rent_period;
  if (house.rent > 0 && period > 0ms)
    text += fmt::format(" The rent is {} every {}.", wording::gold(house.rent), period_in_words(period));
  if (house.is_shut) text += " It is being emptied.";
  if (estate_owned_by(ctx.world, asker).handle() != house.estate && !is_staff(asker)) return text;
  const Tenancy tenancy = ctx.world[house.estate].get_or<Tenancy>();
  if (tenancy.eviction) return text + fmt::format(" The eviction is on {}.", house_date(*tenancy.eviction));
  if (tenancy.paid_until && house.rent > 0)
    text += fmt::format(" It is paid until {}.", house_date(*tenancy.paid_until));
  return text;
}

}  // namespace

TESSERA_SYSTEM(house_descriptions) {
  system.before<DescribeHouse>([](DescribeHouse& asked, const Context& ctx) -> Verdict {
    const HousePlan* plan = plan_of(ctx.world, asked.house);
    if (plan == nullptr) return fail("There is no house {}.", asked.house);
    const View estate = estate_of(ctx.world, plan->id);
    asked = {.house = plan->id,
             .name = plan->name,
             .tiles = static_cast<int>(plan->tiles.size()),
             .price = price_of(ctx, *plan),
             .rent = plan->rent,
             .is_guildhall = plan->is_guildhall,
             .is_shut = is_shut(ctx.world, plan->id),
             .exit = plan->exit,
             .estate = estate};
    if (estate) asked.owner = estate.get_or<Tenancy>().owner;
    return allow;
  });

  system.fallback<AskAboutHouse>([](const AskAboutHouse& question, const Context& ctx) -> Commands {
    const auto house = ctx.ask(DescribeHouse{question.house});
    if (!house) return refuse(house.error().message);
    return {Send{
        Notice{question.actor, house_in_words(ctx, *house, ctx.world[question.actor]), NoticeKind::look}}};
  });

  system.before<Remark>([](Remark& remark, const Context& ctx) -> Verdict {
    const View thing = ctx.world[remark.target];
    const auto id =
        thing.has<Door>() || thing.has<HouseDoor>() ? house_at(ctx.world, thing.place()) : std::nullopt;
    if (!id) return allow;
    if (const auto house = ctx.ask(DescribeHouse{*id}))
      remark.text += "\n" + house_in_words(ctx, *house, ctx.world[remark.actor]);
    return allow;
  });
}
