// A look gives a thing's name; from close by, also its weight and its description.
#include "systems/things/look.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/item.hpp"
#include "systems/items/reach.hpp"
#include "systems/items/weight.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/sight.hpp"

namespace {

std::string with_article(const Name& name) {
  if (name.text.empty()) return "something";
  return name.article.empty() ? name.text : name.article + " " + name.text;
}

std::string describe_player(const View& player, bool is_self) {
  std::string calling = player.get_or<Vocation>().name;
  if (const auto* staff = player.get<Staff>(); staff != nullptr && staff->group != Group::player) {
    calling = write_value(staff->group).text;
  }
  if (!calling.empty()) calling = (calling.find_first_of("aeiou") == 0 ? "an " : "a ") + calling;
  if (is_self)
    return calling.empty() ? "yourself. You have no vocation." : "yourself. You are " + calling + ".";
  return fmt::format("{} (Level {}), {}.", player.get_or<Name>().text, player.get_or<Level>().number.value,
                     calling.empty() ? "who has no vocation" : calling);
}

std::string describe_creature(const View& creature) {
  const std::string text = creature.get_or<Description>().text;
  if (text.empty()) return with_article(creature.get_or<Name>()) + ".";
  return text.ends_with('.') ? text : text + ".";
}

std::string describe_item(const World& world, const View& item, bool is_near) {
  const Name name = item.get_or<Name>();
  const int count = count_of(item);
  std::string text = count > 1
                         ? fmt::format("{} {}", count, name.plural.empty() ? name.text + "s" : name.plural)
                         : with_article(name);

  const Fluid fluid = item.get_or<Liquid>().fluid;
  if (fluid != Fluid::none && (item.has<Vessel>() || item.has<Splash>())) {
    text += " of " + write_value(fluid).text;
    std::replace(text.begin() + static_cast<std::ptrdiff_t>(text.rfind(' ')), text.end(), '_', ' ');
  }
  if (const auto* container = item.get<Container>())
    text += fmt::format(" (Vol:{})", container->capacity.value);
  text += item.has<Vessel>() && fluid == Fluid::none ? ". It is empty." : ".";

  if (const std::string written = item.get_or<Inscription>().text;
      item.has<Signboard>() && !written.empty()) {
    text += "\nYou read: " + written;
  }
  if (!is_near) return text;
  if (const std::int64_t weight = total_weight(world, item); weight > 0 && item.has<Portable>()) {
    text +=
        fmt::format("\n{} {}.{:02} oz.", count > 1 ? "They weigh" : "It weighs", weight / 100, weight % 100);
  }
  if (const std::string more = item.get_or<Description>().text; !more.empty()) text += "\n" + more;
  return text;
}

std::string details_for_staff(const World& world, const View& thing) {
  std::string text;
  if (const auto* item = thing.get<Item>()) text += fmt::format("\nItem ID: {}", item->id);
  if (const auto* action = thing.get<Action>()) text += fmt::format(", Action ID: {}", action->id);
  if (const auto* unique = thing.get<Unique>()) text += fmt::format(", Unique ID: {}", unique->id);
  if (const auto position = world.position_of(thing)) text += fmt::format("\nPosition: {}", *position);
  return text;
}

}  // namespace

View tessera::thing_to_look_at(const Tile& tile, const View& viewer) {
  View creature, fixed;
  for (const View thing : tile) {
    if (thing.has<Creature>()) {
      if (can_perceive(viewer, thing)) creature = thing;
    } else if (thing.has<Item>()) {
      if (!thing.has<Layer>()) return creature ? creature : thing;
      fixed = thing;
    }
  }
  return creature ? creature : fixed;
}

TESSERA_SYSTEM(look) {
  system.before<Look>([](const Look& look, const Context& ctx) -> Verdict {
    const auto from = ctx.world.position_of(look.actor), at = ctx.world.position_of(look.target);
    if (from && at && can_see(*from, *at) && can_perceive(ctx.world[look.actor], ctx.world[look.target]))
      return allow;
    return refuse("You cannot see that.");
  });

  system.fallback<Look>([](const Look& look, const Context& ctx) -> Commands {
    const View thing = ctx.world[look.target];
    std::string text = "You see ";
    if (is_player(thing)) {
      text += describe_player(thing, look.target == look.actor);
    } else if (thing.has<Creature>()) {
      text += describe_creature(thing);
    } else {
      text += describe_item(ctx.world, thing, check_reach(ctx.world, look.actor, look.target).has_value());
    }
    if (is_staff(ctx.world[look.actor])) text += details_for_staff(ctx.world, thing);
    return {Send{Notice{look.actor, std::move(text), NoticeKind::look}}};
  });
}
