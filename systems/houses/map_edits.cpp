// When an edit of the map takes tiles from a house, its owner gets what lay there. When it takes the whole
// house, they also get back the price and the rent that is not used up.
#include "server/prelude.hpp"
#include "systems/houses/estate.hpp"
#include "systems/houses/hauling.hpp"
#include "systems/houses/settings.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/npcs/wording.hpp"
#include "systems/quests/quests.hpp"
#include "systems/sessions/session.hpp"

namespace {

// Whose are the things on the HouseTiles of an estate or a removal.
struct HouseClaim {
  HouseId house = 0;
  std::int64_t character = 0;
};

HouseClaim claim_of(const View& holder) {
  if (const auto* removal = holder.get<HouseRemoval>()) return {removal->house, removal->heir};
  return {holder.get_or<Estate>().house, holder.get_or<Householder>().character};
}

// A removal goes before the estate that follows it.
std::vector<Entity> tile_holders(const World& world) {
  std::vector<Entity> holders = world.all<HouseShut>();
  std::ranges::copy(world.all<Estate>(), std::back_inserter(holders));
  return holders;
}

std::span<const Position> tiles_now(const World& world, HouseId house) {
  const HousePlan* plan = plan_of(world, house);
  return plan != nullptr ? std::span(plan->tiles) : std::span<const Position>();
}

bool holds_what_the_map_gave(const World& world, const View& thing) {
  const std::vector<Blueprint> mapped = world.as_mapped(thing.handle().origin());
  return std::ranges::equal(thing.children(), mapped.at(thing.handle().ordinal()).children,
                            [&](Entity held, const Blueprint& given) {
                              return world[held].prefab() == given.prefab && world[held].children().empty();
                            });
}

// All at once, since those tiles may be open to everybody, or due for a reset.
struct ClearLostTiles {
  static constexpr Traits traits{.sealed = true};
  Entity holder;

  Result<> run(Transaction& transaction) const {
    const World& world = transaction.world();
    const HouseClaim claim = claim_of(world[holder]);
    std::vector<Position> lost;
    std::ranges::set_difference(world[holder].get_or<HouseTiles>().all, tiles_now(world, claim.house),
                                std::back_inserter(lost));
    if (lost.empty()) return {};
    const Entity removal = transaction.context().new_entity();
    const HouseRemoval terms{claim.house, claim.character,
                             "Your house has been rebuilt. What lay in the way is in your inbox."};
    if (auto made = transaction.run(Spawn{entity(terms), parked, removal}); !made) return made;
    Hauler hauler(transaction, std::numeric_limits<int>::max(), [removal](Entity item) {
      return Commands{Move{item, inside(removal)}};
    });
    for (const Position at : lost) {
      for (const Entity thing : things_on(world.at(at))) {
        if (!thing.is_mapped() || thing.origin() != at) {
          hauler.take(thing);
        } else if (!world[thing].has<QuestChest>() && !holds_what_the_map_gave(world, world[thing])) {
          hauler.take_contents(thing);
        }
      }
    }
    if (!hauler.has_taken()) return transaction.run(Destroy{removal});
    // A house that is gone has a letter of its own.
    if (plan_of(world, claim.house) != nullptr) return {};
    return transaction.run(Set{removal, HouseRemoval{claim.house, claim.character}});
  }
};
TESSERA_COMMAND(ClearLostTiles, holder)

std::int64_t refund_for(const Context& ctx, const Tenancy& tenancy) {
  const auto sound = [](std::int64_t gold) { return std::clamp<std::int64_t>(gold, 0, BankBalance::most); };
  const Duration period = ctx.settings<HousesSettings>().rent_period;
  const Duration left = std::clamp(tenancy.paid_until.value_or(ctx.now) - ctx.now, 0ms, period);
  const std::int64_t thousandths = left > 0ms ? left * 1000 / period : 0;
  return sound(tenancy.price) + sound(tenancy.rent) * thousandths / 1000;
}

}  // namespace

TESSERA_SYSTEM(house_map_edits) {
  for (const char* later : {"displaced", "house_removals", "house_rent", "map_reset"})
    system.runs_before(later);

  system.on<Booted>([](const Booted&, const Context& ctx) {
    Commands commands;
    for (const Entity holder : tile_holders(ctx.world)) commands.append(ClearLostTiles{holder});
    return commands;
  });

  // What the store finds homeless would go to whoever moved it last, who may be a guest or nobody.
  system.on<Changed<Displaced>>([](const Changed<Displaced>& change, const Context& ctx) -> Commands {
    if (change.before != nullptr || change.after == nullptr) return {};
    const auto from = parse_position(change.after->from);
    if (!from || !ctx.world[change.target].has<Displaced>()) return {};
    for (const Entity holder : tile_holders(ctx.world)) {
      const auto* tiles = ctx.world[holder].get<HouseTiles>();
      if (tiles == nullptr || !std::ranges::binary_search(tiles->all, *from)) continue;
      Displaced displaced = *change.after;
      displaced.owner = character_shelf(claim_of(ctx.world[holder]).character).key;
      return displaced.owner != change.after->owner ? Commands{Set{change.target, displaced}} : Commands();
    }
    return {};
  });

  // This comes after the two above, which need the old tiles.
  system.on<Start, HouseTiles>(
      [](const Start& start, const HouseTiles& saved, const Context& ctx) -> Commands {
        const View holder = ctx.world[start.target];
        const HouseId house = claim_of(holder).house;
        const auto now = tiles_now(ctx.world, house);
        HouseTiles tiles;
        if (holder.has<Estate>()) {
          tiles.all.assign(now.begin(), now.end());
        } else {
          std::ranges::set_intersection(saved.all, now, std::back_inserter(tiles.all));
        }
        if (tiles.all == saved.all) return {};
        Commands commands{Set{holder, tiles}};
        if (!holder.has<Estate>() || !now.empty()) return commands;
        const Tenancy tenancy = holder.get_or<Tenancy>();
        const std::int64_t refund = refund_for(ctx, tenancy);
        log::warning("the map no longer has house {}; {} gets what lay there, and {}", house, tenancy.owner,
                     wording::gold(refund));
        const std::string letter = fmt::format(
            "Your house has been pulled down. Your things are in your inbox, and your bank has got {} back.",
            wording::gold(refund));
        commands.append(ConveyHouse{.house = house, .letter = letter, .refund = refund});
        return commands;
      });
}
