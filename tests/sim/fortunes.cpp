// What happens to players: connections come and go, the disk has its troubles, and a hand from above keeps
// them together and supplied.
#include "server/engine/transaction.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/decay.hpp"
#include "systems/items/item.hpp"
#include "systems/movement/placing.hpp"
#include "systems/movement/walking.hpp"
#include "tests/sim/game.hpp"
#include "tests/sim/lore.hpp"

namespace tessera::sim {
namespace {

void log_in(Game& game) {
  const std::int64_t character = game.dice.between(1, Game::characters);
  const auto has_it = [&](const auto& session) { return session->character == character; };
  if (std::ranges::none_of(game.sessions, has_it)) game.connect(character);
}

void log_in_twice(Game& game) {
  const std::int64_t character = game.dice.between(1, Game::characters);
  game.connect(character);
  if (game.dice.chance(30)) game.connect(character);
}

void abandon_login(Game& game) { game.connect(game.dice.between(1, Game::characters)).hang_up(); }

void disconnect(Game& game) {
  if (!game.sessions.empty()) game.one_of(game.sessions)->hang_up();
}

void drop_and_resume(Game& game) {
  const auto session = game.any_player();
  if (session && session->is_native()) game.resume(session, Duration(game.dice.between(0, 300)));
}

Duration trouble_length(Game& game) {
  return Duration(game.dice.between(50, game.dice.chance(50) ? 600 : 3000));
}

void stall_disk(Game& game) { game.trouble_disk(trouble_length(game), std::nullopt); }
void fill_disk(Game& game) { game.trouble_disk(trouble_length(game), Disk::Faults{.is_full = true}); }

void fail_disk(Game& game) {
  constexpr std::array percents{3, 20, 100};
  const Disk::Faults faults{.failing_percent = game.one_of(percents)};
  game.trouble_disk(trouble_length(game), faults);
}

// A crash is most telling while the disk is in trouble.
void trouble_before_outage(Game& game) {
  if (game.outage && game.outage->has_begun) game.dice.chance(50) ? stall_disk(game) : fail_disk(game);
}

struct Beckon {
  static constexpr Traits traits{.sealed = true};
  Entity player;
  Position near;

  Result<> run(Transaction& transaction) const {
    return transaction.run({Emit{StopWalking{player}}, Appear{player, near}});
  }
};
TESSERA_COMMAND(Beckon, player, near)

// The venue changes now and then.
void summon(Game& game) {
  constexpr std::int64_t steps_per_venue = 700;
  const auto session = game.any_player();
  const auto& venues = game.memory.get<Lore>(game.world()).venues;
  if (!session || venues.empty()) return;
  Dice venue(game.setup.seed << 32 | static_cast<std::uint64_t>(game.step / steps_per_venue));
  const std::vector<Position>& spots = venues[venue.below(venues.size())];
  game.execute({Beckon{game.character_of(*session), spots[venue.below(spots.size())]}});
}

void give(Game& game) {
  const auto session = game.any_player();
  const auto& gifts = game.memory.get<Lore>(game.world()).gifts;
  if (!session || gifts.empty()) return;
  Blueprint gift(game.one_of(gifts));
  if (game.world().view(gift).has<Stackable>())
    gift.overrides.set(Count{game.dice.chance(30) ? 100 : game.dice.between(1, 99)});
  game.execute({Give{game.character_of(*session), std::move(gift), true}});
}

// A player with no container gets those of a new character again.
void refit(Game& game) {
  const auto session = game.any_player();
  if (!session) return;
  const World& world = game.world();
  const Entity player = game.character_of(*session);
  const auto is_container = [&](Entity thing) { return world[thing].has<Container>(); };
  if (std::ranges::any_of(carried_by(world, player), is_container)) return;
  for (Blueprint gear : world.prefabs()[world[player].prefab()].children) {
    gear.slot.reset();
    if (world.view(gear).has<Container>()) game.execute({Give{player, std::move(gear)}});
  }
}

// What would last for minutes is about to decay.
void age(Game& game) {
  const auto session = game.any_player();
  if (!session) return;
  const View player = game.character_of(*session);
  std::vector<Entity> things = carried_by(game.world(), player);
  for (const View thing : game.world().at(player.place().position)) things.push_back(thing);
  for (const Entity thing : things) {
    if (!game.world()[thing].has<Decays>()) continue;
    game.execute(
        {Unschedule<Decay>{thing}, Schedule{thing, Duration(game.dice.between(1, 3000)), Decay{thing}}});
  }
}

const bool added = add_actions({{"log in", 400, log_in},
                                {"log in twice", 8, log_in_twice},
                                {"abandon a login", 8, abandon_login},
                                {"disconnect", 12, disconnect},
                                {"drop and resume", 30, drop_and_resume},
                                {"stall the disk", 3, stall_disk},
                                {"fill the disk", 3, fill_disk},
                                {"fail the disk", 3, fail_disk},
                                {"trouble the disk before an outage", 200, trouble_before_outage},
                                {"summon", 120, summon},
                                {"give", 90, give},
                                {"refit", 60, refit},
                                {"age", 40, age},
                                {"reload", 1, [](Game& game) { game.execute(Emit{Reload{}}); }}});

}  // namespace
}  // namespace tessera::sim
