// An actor stands for Item, Outfit, Light and Invisible. A blank Item or Outfit leaves the look to it.
#include "systems/components/actor.hpp"

#include "server/prelude.hpp"
#include "systems/components/component.hpp"
#include "systems/items/item.hpp"

namespace {

Result<Attributes> plain_attributes(const Actor& actor, const Stated& stated) {
  const bool is_creature = stated.thing.has<Creature>();
  Attributes plain;
  if (stated.gives("item") && actor.item != 0)
    plain.set(is_creature ? Attribute(Outfit{}) : Item{actor.item});
  if (stated.gives("like") && actor.like)
    plain.set(is_creature ? Attribute(Outfit{.item = actor.like}) : Item{});
  if (stated.gives("outfit") && actor.outfit) plain.set(*actor.outfit);
  if (stated.gives("light") && actor.light) plain.set(*actor.light);
  if (stated.gives("hidden") && actor.hidden) plain.set(flag_if<Invisible>(*actor.hidden));
  return plain;
}
TESSERA_IMPLICATION(Actor, plain_attributes)

}  // namespace

TESSERA_SYSTEM(actor) { keep_implied<Actor>(system); }
