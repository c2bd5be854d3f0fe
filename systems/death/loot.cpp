// Loot is rolled at the death, and told to the hunter and its party. What does not fit into the corpse is
// lost.
#include "systems/death/loot.hpp"
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/piles.hpp"
#include "systems/parties/party.hpp"
#include "systems/progress/rates.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/naming.hpp"

namespace {

struct LootSettings {
  bool one_roll = false;  // gives the count too, so that a rare entry comes in small piles
};
TESSERA_SETTINGS(LootSettings, one_roll)

// `rolled` is what made it drop.
int pile_size(const Context& ctx, const LootEntry& entry, std::uint64_t rolled) {
  if (!ctx.settings<LootSettings>().one_roll) return ctx.dice.between(1, entry.count_max);
  const double rate = std::max(ctx.settings<RatesSettings>().loot, 0.001);
  return static_cast<int>(static_cast<double>(rolled) / rate) % entry.count_max + 1;
}

std::vector<Blueprint> roll(const Context& ctx, std::span<const LootEntry> entries, std::size_t room) {
  std::vector<Blueprint> things;
  for (const LootEntry& entry : entries) {
    const std::uint64_t rolled = ctx.dice.below(loot_certain);
    if (std::cmp_greater_equal(rolled,
                               scaled(entry.chance, ctx.settings<RatesSettings>().loot, loot_certain)))
      continue;
    const View type = ctx.world.view(entry.what);
    int left = type.has<Stackable>() && entry.count_max > 1 ? pile_size(ctx, entry, rolled) : 0;
    do {
      if (things.size() >= room) return things;
      Blueprint& thing = things.emplace_back(entry.what);
      if (left > 0) thing.overrides.set(Count{std::min(left, pile_max)});
      if (const auto* bag = type.get<Container>())
        std::ranges::move(roll(ctx, entry.contents, bag->capacity), std::back_inserter(thing.children));
      left -= pile_max;
    } while (left > 0);
  }
  return things;
}

void list_contents(const World& world, Entity holder, std::vector<std::string>& names) {
  for (const Entity thing : world[holder].children()) {
    names.push_back(name_of(world[thing]));
    list_contents(world, thing, names);
  }
}

Commands tell_of_loot(const DropLoot& drop, const Outcome& dropped, const Context& ctx) {
  const World& world = ctx.world;
  if (!is_player(world[drop.actor]) || !world[drop.corpse]) return {};
  std::vector<std::string> names;
  list_contents(world, drop.corpse, names);
  std::string text = fmt::format("Loot of {}: {}.", name_of(world[drop.target]),
                                 names.empty() ? "nothing" : join(names, ", "));
  Commands commands;
  if (const Party* party = party_of(world, world[drop.actor])) {
    for (const Entity member : party->members) {
      if (member != drop.actor) commands.append(Send{Notice{member, text, NoticeKind::loot}});
    }
  }
  if (!dropped && !dropped.error().message.empty()) text += " " + dropped.error().message;
  commands.append(Send{Notice{drop.actor, std::move(text), NoticeKind::loot}});
  return commands;
}

}  // namespace

TESSERA_SYSTEM(loot) {
  system.fallback<DropLoot>([](const DropLoot& drop, const Context& ctx) -> Commands {
    const View corpse = ctx.world[drop.corpse];
    const auto* loot = ctx.world[drop.target].get<Loot>();
    if (loot == nullptr || !corpse.has<Container>()) return {};
    const auto room =
        std::max<std::ptrdiff_t>(corpse.get<Container>()->capacity - std::ssize(corpse.children()), 0);
    std::vector<Blueprint> things = roll(ctx, loot->all, room);
    Commands commands;
    for (auto thing = things.rbegin(); thing != things.rend(); ++thing)
      commands.append(Spawn{std::move(*thing), inside(corpse)});
    return commands;
  });
  system.after<DropLoot>(&tell_of_loot);
}
