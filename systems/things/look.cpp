// A look gives a thing's name; from close by, also its weight and its description.
#include "systems/things/look.hpp"

#include "server/prelude.hpp"
#include "systems/combat/gear_text.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/guilds/guild_look.hpp"
#include "systems/items/decay.hpp"
#include "systems/items/item.hpp"
#include "systems/items/reach.hpp"
#include "systems/items/weight.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/listed_look.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/naming.hpp"
#include "systems/things/remarks.hpp"
#include "systems/things/sight.hpp"

namespace {

std::string describe_player(const World& world, const View& player, bool is_self) {
  std::string calling =
      is_promoted(player) ? aptitudes_of(world, player).name : player.get_or<Vocation>().name;
  if (calling == "none") calling.clear();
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
  if (text.empty()) return name_of(creature) + ".";
  return text.ends_with('.') ? text : text + ".";
}

std::string counted(std::int64_t number, std::string_view unit) {
  return fmt::format("{} {}{}", number, unit, number == 1 ? "" : "s");
}

// In its two largest units, rounded up to a second.
std::string spell_out(Duration length) {
  const std::int64_t seconds = std::chrono::ceil<std::chrono::seconds>(length).count();
  const bool is_long = length >= 1h;
  const std::int64_t small_units = is_long ? seconds / 60 : seconds;
  const std::string large = counted(small_units / 60, is_long ? "hour" : "minute");
  std::string small = counted(small_units % 60, is_long ? "minute" : "second");
  if (small_units < 60) return small;
  return small_units % 60 == 0 ? large : large + " and " + small;
}

// What tells it from others of its type.
std::string particulars(const Context& ctx, const View& item) {
  std::string text;
  const int number = item.get_or<Action>().id;
  if (item.has<Key>()) text += fmt::format(" (Key:{:04})", number);
  if (const auto* gate = item.get<LevelDoor>(); gate != nullptr && gate->level_for(number) > 0) {
    text += fmt::format(" for level {}", gate->level_for(number));
  }
  if (const int charges = item.get_or<Charges>().number; charges > 0 && !item.has<Stackable>()) {
    text += " that has " + counted(charges, "charge") + " left";
  }
  if (item.has<ShowsTime>()) {
    const auto left = life_left(ctx, item);
    text += left ? " that will expire in " + spell_out(*left) : " that is brand-new";
  }
  return text;
}

std::string describe_item(const Context& ctx, const View& item, bool is_near) {
  std::string text = name_of(item);
  const Fluid fluid = item.get_or<Liquid>().fluid;
  if (fluid != Fluid::none && (item.has<Vessel>() || item.has<Splash>())) {
    text += " of " + write_value(fluid).text;
    std::replace(text.begin() + static_cast<std::ptrdiff_t>(text.rfind(' ')), text.end(), '_', ' ');
  }
  if (const auto* container = item.get<Container>())
    text += fmt::format(" (Vol:{})", container->capacity.value);
  text += figures_of(item) + particulars(ctx, item);
  text += item.has<Vessel>() && fluid == Fluid::none ? ". It is empty." : ".";

  if (const std::string written = item.get_or<Inscription>().text;
      item.has<Signboard>() && !written.empty()) {
    text += "\nYou read: " + written;
  }
  text += demands_of(item);
  if (!is_near) return text;
  if (const std::int64_t weight = total_weight(ctx.world, item); weight > 0 && item.has<Portable>()) {
    text += fmt::format("\n{} {}.{:02} oz.", count_of(item) > 1 ? "They weigh" : "It weighs", weight / 100,
                        weight % 100);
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

std::string tessera::describe_closely(const Context& ctx, const View& item) {
  return describe_item(ctx, item, true);
}

View tessera::thing_to_look_at(const Tile& tile, const View& viewer) {
  View creature, fixed;
  for (const View thing : tile) {
    if (thing.has<Creature>()) {
      if (can_perceive(viewer, thing)) creature = thing;
    } else if (thing.has<Item>() && can_perceive(viewer, thing)) {
      if (!thing.has<Layer>()) return creature ? creature : thing;
      fixed = thing;
    }
  }
  return creature ? creature : fixed;
}

TESSERA_SYSTEM(look) {
  system.fallback<LookAtListed>([](const LookAtListed& look, const Context&) {
    return Commands{Request{Look{look.actor, look.target}}};
  });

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
      text += describe_player(ctx.world, thing, look.target == look.actor);
      text += describe_membership(ctx.world, thing, look.target == look.actor);
    } else if (thing.has<Creature>()) {
      text += describe_creature(thing);
    } else {
      text += describe_item(ctx, thing, check_reach(ctx.world, look.actor, look.target).has_value());
    }
    if (const auto remark = ctx.ask(Remark{look.actor, look.target})) text += remark->text;
    if (is_staff(ctx.world[look.actor])) text += details_for_staff(ctx.world, thing);
    return {Send{Notice{look.actor, std::move(text), NoticeKind::look}}};
  });
}
