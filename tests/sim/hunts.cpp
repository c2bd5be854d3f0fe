// A hand from above brings monsters, wounds, levels and shopkeepers, so that a short run sees a long hunt's
// events.
#include "systems/combat/damage.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/death/death.hpp"
#include "systems/items/money.hpp"
#include "systems/magic/spells.hpp"
#include "systems/monsters/spawns.hpp"
#include "systems/movement/placing.hpp"
#include "systems/npcs/bank.hpp"
#include "systems/npcs/deals.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/vocations.hpp"
#include "tests/sim/game.hpp"
#include "tests/sim/lore.hpp"

namespace tessera::sim {
namespace {

std::vector<Entity> creatures_near(const World& world, Position centre, CreatureKind kind) {
  constexpr int reach = 5;
  std::vector<Entity> found;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const View creature = world.at(centre + Position{x, y, 0}).find<Creature>();
      if (creature && creature.get<Creature>()->kind == kind) found.push_back(creature);
    }
  }
  return found;
}

// Of a random player, if one plays.
auto for_a_player(void (*act)(Game&, const View&)) {
  return [act](Game& game) {
    if (const auto session = game.any_player()) act(game, game.character_of(*session));
  };
}

void ambush(Game& game, const View& player) {
  constexpr std::size_t crowd = 3;
  const auto& monsters = game.memory.get<Lore>(game.world()).monsters;
  const Position at = player.place().position;
  if (!monsters.empty() && creatures_near(game.world(), at, CreatureKind::monster).size() < crowd)
    game.execute(Populate{game.one_of(monsters), at});
}

void wound(Game& game, const View& player) {
  const auto victims = creatures_near(game.world(), player.place().position,
                                      game.dice.chance(90) ? CreatureKind::monster : CreatureKind::player);
  if (victims.empty()) return;
  const Entity victim = game.one_of(victims);
  game.execute(Emit{Damage{victim, game.dice.between(1, game.world()[victim].get_or<Health>().max),
                           Element::death, player}});
}

void smite(Game& game, const View& player) {
  game.execute(Emit{Damage{player, game.dice.between(1, player.get_or<Health>().max), Element::death}});
}

void empower(Game& game, const View& player) {
  constexpr std::array vocations{"knight", "paladin", "sorcerer", "druid"};
  const char* vocation = game.one_of(vocations);
  const std::int64_t experience = experience_for(game.dice.between(8, 60));
  game.execute({Request{ChooseVocation{player, vocation}}, SetExperience{player, experience},
                Set{player, Skills{.magic = {20}}},
                Set{player, LearnedSpells{game.memory.get<Lore>(game.world()).spells}},
                Request{Heal{player, 500, 500}}});
}

void go_hunting(Game& game, const View& player) {
  const std::vector<Entity> spawners = game.world().all_with(type_of<Spawner>());
  const auto lair = spawners.empty() ? std::nullopt : game.world().position_of(game.one_of(spawners));
  if (lair) game.execute(Appear{player, *lair});
}

void go_shopping(Game& game, const View& player) {
  const auto session = std::ranges::find(game.sessions, player.get_or<Character>().id,
                                         [](const auto& one) { return one->character; });
  const bool is_for_bank = game.dice.chance(25);
  const std::vector<Entity> keepers = game.world().all_with(is_for_bank ? type_of<Bank>() : type_of<Shop>());
  if (keepers.empty()) return;
  const Entity customer = player;
  game.execute(Appear{customer, game.world()[game.one_of(keepers)].place().position});
  game.execute(GiveMoney{customer, game.dice.between(1, 400)});
  const std::string order = fmt::format("{} {}", game.dice.chance(60) ? "deposit" : "withdraw", 40);
  for (const std::string& line : {std::string("hi"), is_for_bank ? order : "trade", std::string("yes")})
    game.send(*session, classic::client::Say{.mode = classic::SpeechMode::npc, .text = line});
}

class Tally final : public Invariant {
 public:
  using Invariant::Invariant;

  void join(System& system) override {
    system.observe<Hurt>([this](const Hurt&, const Sight&) { game.count("hits"); });
    system.observe<Bought>([this](const Bought&, const Sight&) { game.count("purchases"); });
    system.observe<Sold>([this](const Sold&, const Sight&) { game.count("sales"); });
    system.observe<Banked>([this](const Banked&, const Sight&) { game.count("bankings"); });
    system.observe<Died>([this](const Died& died, const Sight& sight) {
      game.count(is_player(sight.world[died.target]) ? "deaths" : "slayings");
      if (!sight.world[died.corpse].children().empty()) game.count("loots");
    });
    system.after<Cast>([this](const Cast&, const Outcome& outcome, const Context&) -> Commands {
      if (outcome) game.count("casts");
      return {};
    });
  }
};

const bool added =
    add_invariant<Tally>("tally") && add_actions({{"smite", 20, for_a_player(smite)},
                                                  {"ambush", 120, for_a_player(ambush)},
                                                  {"wound", 250, for_a_player(wound)},
                                                  {"empower", 30, for_a_player(empower)},
                                                  {"go hunting", 120, for_a_player(go_hunting)},
                                                  {"go shopping", 80, for_a_player(go_shopping)}});

}  // namespace
}  // namespace tessera::sim
