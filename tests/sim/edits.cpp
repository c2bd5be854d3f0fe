// An editor works on the tiles where the players are, and never saves.
#include "systems/admin/calls.hpp"
#include "systems/items/item.hpp"
#include "systems/things/layers.hpp"
#include "tests/sim/game.hpp"
#include "tests/sim/lore.hpp"

namespace tessera::sim {
namespace {

void ask(Game& game, const std::string& name, Value arguments) {
  const auto hear = [&game](const admin::Answer& answer) {
    if (answer) game.count("edits");
  };
  game.execute(Emit{admin::AdminCall{.name = "editor/" + name,
                                     .caller = "token",
                                     .arguments = std::move(arguments),
                                     .reply = std::make_shared<admin::Reply>(hear)}});
}

std::optional<Position> near_a_player(Game& game) {
  const auto session = game.any_player();
  if (!session) return std::nullopt;
  const Position offset{game.dice.between(-2, 2), game.dice.between(-2, 2)};
  return game.character_of(*session).place().position + offset;
}

// A thing to carry, or a copy of what is fixed on a tile nearby: a ground, a wall, a door.
PrefabId choose_prefab(Game& game) {
  const auto& gifts = game.memory.get<Lore>(game.world()).gifts;
  if (!gifts.empty() && game.dice.chance(30)) return game.one_of(gifts);
  std::vector<PrefabId> fixed;
  for (const View thing : game.world().at(near_a_player(game).value_or(Position{}))) {
    if (thing.has<Item>() && thing.has<Layer>()) fixed.push_back(thing.prefab());
  }
  return fixed.empty() ? PrefabId{} : game.one_of(fixed);
}

void edit(Game& game) {
  const auto at = near_a_player(game);
  if (!at) return;
  const Value tiles = write_value(std::vector{*at});
  const auto choice = game.dice.below(10);
  if (choice < 3) {
    const std::string& name = game.world().prefabs()[choose_prefab(game)].name;
    ask(game, "place", admin::object({{"tiles", tiles}, {"what", Value::of_text(name)}}));
  } else if (choice < 5) {
    const Value how = Value::of_text(game.dice.chance(70) ? "top" : "all");
    ask(game, "erase", admin::object({{"tiles", tiles}, {"how", how}}));
  } else if (choice == 5) {
    ask(game, "zone", admin::object({{"tiles", tiles}, {"zone", Value::of_text("protection")}}));
  } else {
    ask(game, choice == 9 ? "redo" : "undo", Value::map());
  }
}

const bool added = add_actions({{"edit", 25, edit}});

}  // namespace
}  // namespace tessera::sim
