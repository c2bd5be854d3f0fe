// A character cannot leave while something that must stay in this world is its own, or waits for it.
#include "server/prelude.hpp"
#include "systems/guilds/guild.hpp"
#include "systems/houses/beds.hpp"
#include "systems/houses/estate.hpp"
#include "systems/market/book.hpp"
#include "systems/worlds/leaving.hpp"

namespace {

bool awaits_a_removal(const World& world, std::int64_t character) {
  return std::ranges::any_of(world.all_with(type_of<HouseRemoval>()), [&](Entity removal) {
    return world[removal].get_or<HouseRemoval>().heir == character;
  });
}

}  // namespace

TESSERA_SYSTEM(world_ties) {
  const MarketBook& book = MarketBook::of(system);

  system.before<LeaveWorld, Character>(
      [&book](const LeaveWorld& leave, const Character& character, const Context& ctx) -> Verdict {
        const World& world = ctx.world;
        const View leaver = world[leave.target];
        std::vector<std::string> ties;
        if (estate_owned_by(world, leaver))
          ties.emplace_back("It owns a house, which it must leave or sell.");
        if (awaits_a_removal(world, character.id))
          ties.emplace_back("Things from its old house are still on their way to its inbox.");
        if (world.find(Sleeper{character.id})) ties.emplace_back("It sleeps in a bed, and must get up.");
        if (seat_of(world, leaver))
          ties.push_back(
              fmt::format("It is in the guild {}, which it must leave.", guild_name_of(world, leaver)));
        if (book.count_made_by(character.id) > 0)
          ties.emplace_back("It has offers in the market, which it must cancel.");
        return ties.empty() ? allow : refuse(join(ties, " "));
      });
}
