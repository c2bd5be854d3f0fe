#include "systems/monsters/footing.hpp"

#include "systems/conditions/fields.hpp"
#include "systems/items/loose.hpp"
#include "systems/items/moving.hpp"
#include "systems/maps/zones.hpp"
#include "systems/movement/blocking.hpp"
#include "systems/movement/pushing.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/staff/ghost.hpp"
#include "systems/things/messages.hpp"

namespace tessera {
namespace {

// So that a free way of about the same length is preferred.
constexpr int shoving_toll = 30;

bool is_obstacle(const View& thing) {
  if (thing.has<Creature>()) return !thing.has<Ghost>();
  return thing.has<BlocksWalking>() || (thing.has<BlocksPaths>() && !thing.has<Field>());
}

bool can_shove(const World& world, const View& walker, const View& thing) {
  const Brain& brain = *walker.get<Brain>();
  if (!thing.has<Creature>()) return brain.pushes_items && is_loose(thing);
  const auto* other = thing.get<Brain>();
  return brain.pushes_creatures && !walker.has<Master>() &&
         thing.get<Creature>()->kind == CreatureKind::monster && !thing.has<Unpushable>() &&
         (other == nullptr || !other->pushes_creatures) && !is_player(principal_of(world, thing));
}

}  // namespace

std::optional<int> toll_for(const Context& ctx, const View& walker, const Tile& tile, bool is_determined) {
  if (!tile.has<Ground>() || leads_elsewhere(tile)) return std::nullopt;
  if (tile.has<ProtectionZone>() && walker.get_or<Creature>().kind == CreatureKind::monster)
    return std::nullopt;
  int toll = 0;
  if (!tile.has<Creature>() && !tile.has<BlocksWalking>() && !tile.has<BlocksPaths>() && !tile.has<Field>())
    return toll;
  for (const View thing : tile) {
    if (thing.handle() != walker.handle() && is_obstacle(thing)) {
      if (!is_determined || !can_shove(ctx.world, walker, thing)) return std::nullopt;
      toll += shoving_toll;
    }
    const auto* field = thing.has<Field>() ? thing.get<Field>() : nullptr;
    if (field == nullptr || !field->is_harmful() || is_immune(walker, field->element)) continue;
    const bool dares = std::ranges::count(walker.get<Brain>()->crosses, field->element) > 0 ||
                       walker.get_or<Pursuit>().is_desperate;
    if (!is_determined || !dares) return std::nullopt;
    toll += ctx.settings<MonstersSettings>().field_toll;
  }
  return toll;
}

Result<> clear_way(Transaction& transaction, Entity walker, Position position) {
  const Context& ctx = transaction.context();
  const World& world = ctx.world;
  std::vector<Entity> obstacles;
  for (const View thing : world.at(position)) {
    if (is_obstacle(thing) && can_shove(world, world[walker], thing)) obstacles.push_back(thing);
  }
  for (const Entity obstacle : obstacles) {
    const bool is_creature = world[obstacle].has<Creature>();
    const std::size_t first = ctx.dice.below(directions.size());
    bool has_moved = false;
    for (std::size_t index = 0; index < directions.size() && !has_moved; ++index) {
      const Position aside = position + offset(directions.at((first + index) % directions.size()));
      has_moved = transaction
                      .run(is_creature ? Request{Enter{obstacle, aside}}
                                       : Request{PutItem{.target = obstacle, .to = aside}})
                      .has_value();
    }
    if (has_moved) continue;
    const Send puff{Flash{position, ctx.settings<EffectsSettings>().puff}};
    if (auto gone = transaction.run({Destroy{obstacle}, puff}); !gone) return gone;
  }
  return {};
}

}  // namespace tessera
