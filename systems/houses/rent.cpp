// Rent is taken from the bank in advance, by the calendar. An owner who is short, or who holds a guildhall
// and leads no guild, gets a letter, and is evicted unless that is mended in time.
#include "server/base/calendar.hpp"
#include "server/prelude.hpp"
#include "systems/guilds/guild.hpp"
#include "systems/houses/dealings.hpp"
#include "systems/houses/estate.hpp"
#include "systems/houses/settings.hpp"
#include "systems/mail/inbox.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/npcs/wording.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/messages.hpp"

namespace {

// A saved timer would stand still while the server is down.
struct RentMayBeDue {
  static constexpr Traits traits{.saved = false};
  Entity target;
};
TESSERA_EVENT(RentMayBeDue, target)

Commands remind_in(Entity estate, Duration wait) {
  return {Unschedule<RentMayBeDue>{estate}, Schedule{estate, wait, RentMayBeDue{estate}}};
}

Commands settle_rent(const Context& ctx, const View& estate, Tenancy tenancy, Time until) {
  tenancy.paid_until = until;
  tenancy.eviction.reset();
  Commands commands = remind_in(estate, until - ctx.now);
  commands.append(Set{estate, std::move(tenancy)});
  return commands;
}

Commands press_tenant(const Context& ctx, const View& estate, Tenancy tenancy, const HousePlan& plan,
                      const View& owner, const std::string& trouble) {
  if (tenancy.eviction && ctx.now < *tenancy.eviction) return remind_in(estate, *tenancy.eviction - ctx.now);
  if (tenancy.eviction) {
    const std::string letter =
        fmt::format("You have been evicted from {}. What you had there is in your inbox.", plan.name);
    return {ConveyHouse{.house = plan.id, .letter = letter},
            Send{Notice{owner, letter, NoticeKind::warning}}};
  }
  const Duration grace = ctx.settings<HousesSettings>().grace;
  tenancy.eviction = ctx.now + grace;
  const std::string letter = fmt::format("{} Unless that changes, you will be evicted from {} on {}.",
                                         trouble, plan.name, house_date(ctx.now + grace));
  Commands commands = remind_in(estate, grace);
  commands.append(Set{estate, std::move(tenancy)});
  if (owner) {
    commands.append(SendLetter{owner, letter, "The landlord"});
    commands.append(Send{Notice{owner, letter, NoticeKind::warning}});
  }
  return commands;
}

}  // namespace

std::string tessera::house_date(Time time) {
  const std::string stamp = format_time(time);
  const std::size_t split_at = stamp.find('T');
  return fmt::format("{} {} UTC", stamp.substr(0, split_at), stamp.substr(split_at + 1, 5));
}

TESSERA_SYSTEM(house_rent) {
  const Duration period = system.settings<HousesSettings>().rent_period;

  system.on<Start, Tenancy>(
      [](const Start& start, const Context&) { return Commands{Emit{RentMayBeDue{start.target}}}; });
  const auto may_be_mended = [](const auto& change, const Context& ctx) {
    const View estate = estate_owned_by(ctx.world, ctx.world[change.target]);
    return estate.get_or<Tenancy>().eviction ? Commands{Emit{RentMayBeDue{estate}}} : Commands();
  };
  system.on<Changed<BankBalance>>(may_be_mended);
  system.on<GuildChanged>(may_be_mended);

  system.on<RentMayBeDue, Tenancy>(
      [period](const RentMayBeDue& due, const Tenancy& tenancy, const Context& ctx) -> Commands {
        const View estate = ctx.world[due.target];
        const HousePlan* plan =
            estate.has<Estate>() ? plan_of(ctx.world, estate.get_or<Estate>().house) : nullptr;
        if (plan == nullptr) return {};
        // So that nothing is owed for the time without rent, should it come back.
        if (period == 0ms) {
          if (!tenancy.paid_until && !tenancy.eviction) return {};
          return {Set{estate, Tenancy{tenancy.owner, tenancy.price}}};
        }
        if (tenancy.paid_until > ctx.now) return remind_in(estate, *tenancy.paid_until - ctx.now);
        Commands commands = remind_in(estate, 1min);
        commands.append(Emit{Fetch{character_shelf(estate.get_or<Householder>().character).key,
                                   ChargeRent{estate, plan->id, plan->rent}}});
        return commands;
      });

  system.fallback<ChargeRent, Tenancy>([period](const ChargeRent& charge, Tenancy tenancy,
                                                const Context& ctx) -> Commands {
    const View estate = ctx.world[charge.target];
    const HousePlan* plan = plan_of(ctx.world, estate.get_or<Estate>().house);
    const Time from = tenancy.paid_until.value_or(ctx.now);
    if (plan == nullptr || period == 0ms || from > ctx.now) return {};
    const View owner = ctx.world.find(Character{estate.get_or<Householder>().character});
    const std::int64_t periods = (ctx.now - from) / period + 1, rent = std::max<std::int64_t>(charge.rent, 0);
    const std::int64_t owed = rent > BankBalance::most / periods ? BankBalance::most + 1 : rent * periods;

    std::string trouble;
    if (owed > balance_of(owner))
      trouble = fmt::format("You owe {} in rent, and your bank account holds less.", wording::gold(owed));
    if (plan->is_guildhall && rank_level_of(ctx.world, owner) != RankLevel::leader)
      trouble = "You hold a guildhall, and lead no guild.";
    tenancy.paid_until = from;
    if (!trouble.empty()) return press_tenant(ctx, estate, std::move(tenancy), *plan, owner, trouble);
    tenancy.rent = rent;
    Commands commands = settle_rent(ctx, estate, std::move(tenancy), from + period * periods);
    if (owed == 0) return commands;
    commands.append(Set{owner, BankBalance{balance_of(owner) - owed}});
    commands.append(Send{Billed{owner, 0, owed}});
    const std::string text =
        fmt::format("Your bank has paid {} in rent for {}.", wording::gold(owed), plan->name);
    commands.append(Send{Notice{owner, text, NoticeKind::event}});
    return commands;
  });
}
