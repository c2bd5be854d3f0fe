// Turns a native client's requests about items, windows and trade into the game's.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/houses/wrapping.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/reach.hpp"
#include "systems/items/use.hpp"
#include "systems/items/wearing.hpp"
#include "systems/items/weight.hpp"
#include "systems/items/writing.hpp"
#include "systems/movement/pushing.hpp"
#include "systems/net/native/encoding.hpp"
#include "systems/net/native/targets.hpp"
#include "systems/net/offers.hpp"
#include "systems/things/look.hpp"
#include "systems/trade/trades.hpp"

namespace tessera::native {
namespace {

Commands not_found(const Asking& asking, const v1::Target& target) {
  return target.has_carried_look() ? asking.fail("You do not have this object.") : asking.fail();
}

Commands walk_up_to(const Asking& asking, const View& thing, Event then) {
  return thing ? Commands{Emit{Approach{asking.player, thing, std::move(then)}}} : asking.fail();
}

template <class Act>
Commands handle_item(const Asking& asking, const v1::Target& target) {
  const View item = asking.targets.item(target);
  return walk_up_to(asking, item, Act{asking.player, item});
}

Commands ask_to_look(const Asking& asking, const v1::Target& target) {
  const World& world = asking.ctx.world;
  const auto own = world[asking.player].get_or<Trading>();
  if (const View thing = asking.targets.uncovered(target)) return {Emit{Look{asking.player, thing}}};
  for (const bool is_partners : {false, true}) {
    const Entity offer = is_partners ? world[own.partner].get_or<Trading>().offer : own.offer;
    if (!own.offer || !offer) break;
    const std::vector<Entity> offered = things_offered(world, offer);
    const auto found = std::ranges::find(offered, entity_of(target.id()));
    if (found != offered.end() && !world[*found].has<Invisible>())
      return {Emit{InspectTrade{asking.player, is_partners, static_cast<int>(found - offered.begin())}}};
  }
  return not_found(asking, target);
}

Commands ask_to_use(const Asking& asking, const v1::Use& use) {
  const Entity player = asking.player;
  const View item = asking.targets.to_use(use.item());
  const View on = asking.targets.find(use.on());
  if (!item) return not_found(asking, use.item());
  if ((use.has_on() && !on) || use.window() >= windows_max) return asking.fail();
  // By its prefab, since this one may be used up while the request waits.
  if (use.item().has_carried_look()) return {Emit{WaitToUse{player, UseHotkey{player, item.prefab(), on}}}};
  if (on) return {Emit{when_ready(UseWith{player, item, on})}};
  Use plain{player, item};
  if (use.has_window()) plain.window = static_cast<std::uint8_t>(use.window());
  return {Emit{when_ready(plain)}};
}

// Parked, where it names no place.
Place destination_of(const Asking& asking, const v1::Move& move) {
  if (move.has_tile()) {
    const auto tile = asking.targets.tile(move.tile());
    return tile ? Place(*tile) : parked;
  }
  if (move.slot() >= first_slot && move.slot() <= last_slot)
    return in_slot(asking.player, static_cast<std::uint8_t>(move.slot()));
  const View container = asking.targets.container(move.container());
  return container ? inside(container) : parked;
}

Commands ask_to_move(const Asking& asking, const v1::Move& move) {
  const View thing = asking.targets.uncovered(move.thing());
  const Place to = destination_of(asking, move);
  if (!thing) return not_found(asking, move.thing());
  if (to == parked || (thing.has<Creature>() && !to.is_tile())) return asking.fail();
  if (thing.has<Creature>()) return walk_up_to(asking, thing, Push{asking.player, thing, to.position});
  MoveItem drag{asking.player, thing, to, std::nullopt, asking.targets.held(move.onto())};
  // The pile may have shrunk since the client saw it.
  if (thing.has<Stackable>())
    drag.count = move.count() == 0 ? count_of(thing) : std::min(clamped(move.count()), count_of(thing));
  return walk_up_to(asking, thing, drag);
}

Commands ask_to_browse(const Asking& asking, const v1::Browse& browse) {
  const auto at = asking.targets.tile(browse.tile());
  return at ? walk_up_to(asking, asking.ctx.world.at(*at)[0], Browse{asking.player, *at}) : asking.fail();
}

template <class Act, class... Rest>
Commands handle_window(const Asking& asking, std::uint32_t number, Rest... rest) {
  if (number >= windows_max) return asking.fail("There is no such window.");
  return {Emit{Act{asking.player, static_cast<std::uint8_t>(number), rest...}}};
}

Commands ask_to_trade(const Asking& asking, const v1::OfferTrade& offer) {
  const View item = asking.targets.item(offer.item()), partner = asking.targets.creature(offer.partner());
  return item && partner ? Commands{net::offer_when_near(asking.player, item, partner)} : asking.fail();
}

Commands translate_item_request(const Asking& asking) {
  const v1::Request& request = asking.request;
  switch (request.kind_case()) {
    case v1::Request::kLook: return ask_to_look(asking, request.look().thing());
    case v1::Request::kUse: return ask_to_use(asking, request.use());
    case v1::Request::kMove: return ask_to_move(asking, request.move());
    case v1::Request::kEquip: {
      const View item = asking.targets.to_equip(request.equip().item());
      return item ? Commands{Emit{Equip{asking.player, item}}} : asking.fail("You do not have this object.");
    }
    case v1::Request::kRotate: return handle_item<Rotate>(asking, request.rotate().item());
    case v1::Request::kWrap: return handle_item<Wrap>(asking, request.wrap().item());
    case v1::Request::kBrowse: return ask_to_browse(asking, request.browse());
    case v1::Request::kCloseWindow:
      return handle_window<CloseWindow>(asking, request.close_window().number());
    case v1::Request::kShowParent: return handle_window<ShowParent>(asking, request.show_parent().number());
    case v1::Request::kTurnPage: {
      const auto first =
          static_cast<std::uint16_t>(std::min<std::uint32_t>(request.turn_page().first(), 0xFFFF));
      return handle_window<TurnPage>(asking, request.turn_page().number(), first);
    }
    case v1::Request::kWriteText: {
      const Entity item = asking.session.text_item;
      if (!item || id_of(item) != request.write_text().item()) return asking.fail();
      return {Emit{Write{asking.player, item, request.write_text().text()}}};
    }
    case v1::Request::kOfferTrade: return ask_to_trade(asking, request.offer_trade());
    case v1::Request::kAcceptTrade: return {Emit{AcceptTrade{asking.player}}};
    case v1::Request::kRejectTrade: return {Emit{RejectTrade{asking.player}}};
    default: return {};
  }
}

}  // namespace

TESSERA_SYSTEM(native_item_requests) { on_request(system, translate_item_request); }

}  // namespace tessera::native
