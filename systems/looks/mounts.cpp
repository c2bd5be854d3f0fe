// A player who wants to ride does so wherever it may: not in a protection zone, and not while transformed.
#include "systems/looks/mounts.hpp"

#include "server/prelude.hpp"
#include "systems/conditions/guises.hpp"
#include "systems/looks/outfits.hpp"
#include "systems/maps/zones.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/things/prefab_list.hpp"

namespace {

using Steeds = PrefabList<Steed>;

struct NextRide {
  static constexpr Traits traits{.saved = false};
  Time at;
};
TESSERA_ATTRIBUTE(NextRide, at)

Verdict check_room_to_ride(const World& world, const View& rider) {
  if (rider.has<Disguise>()) return refuse("You cannot ride in this shape.");
  if (rider.place().is_tile() && world.at(rider.place().position).has<ProtectionZone>())
    return refuse("You cannot ride in a protection zone.");
  return allow;
}

// Makes its outfit and its speed follow from its wish.
Commands seat_rider(const Steeds& steeds, const World& world, const View& character, const Rider& rider) {
  const bool rides = rider.wants_to_ride && check_room_to_ride(world, character);
  Outfit outfit = character.get_or<Outfit>();
  outfit.mount = rides ? rider.look : std::uint16_t{0};
  Commands commands{Set{character, outfit}};
  rider.look != 0 ? commands.append(Set{character, rider}) : commands.append(Unset<Rider>{character});
  const auto steed = std::ranges::find(steeds.all(), rider.look, &Steed::look);
  rides ? commands.append(Set{character, Mounted{steed != steeds.all().end() ? steed->speed.value : 0}})
        : commands.append(Unset<Mounted>{character});
  return commands;
}

std::vector<LookOnOffer> mounts_of(const Context& ctx, Entity character) {
  return ctx.ask(ListLooks{character}).value_or(ListLooks{}).mounts;
}

Commands amend_stable(const Steeds& steeds, const View& character, const std::string& name, bool is_owned) {
  if (!is_player(character)) return refuse("Only players have mounts.");
  const auto steed = std::ranges::find_if(
      steeds.all(), [&](const Steed& one) { return is_called(name, one.name, one.look); });
  if (steed == steeds.all().end()) return fail("There is no mount \"{}\".", name);
  auto stable = character.get_or<Stable>();
  std::erase(stable.looks, steed->look);
  if (is_owned) stable.looks.push_back(steed->look);
  return {Set{character, std::move(stable)}};
}

}  // namespace

TESSERA_SYSTEM(mounts) {
  const Steeds& steeds = Steeds::of(system);
  const Duration delay = system.settings<LooksSettings>().mount_delay;

  system.before<ListLooks>([&steeds](ListLooks& list, const Context& ctx) {
    const View character = ctx.world[list.actor];
    const auto stable = character.get_or<Stable>();
    for (const Steed& steed : steeds.all()) {
      const bool is_owned = !steed.locked || std::ranges::count(stable.looks, steed.look) > 0;
      if (steed.look != 0 &&
          (is_staff(character) || (is_owned && (!steed.premium || character.has<Premium>()))))
        list.mounts.push_back({steed.look, steed.name});
    }
    return allow;
  });

  system.fallback<GrantMount>([&steeds](const GrantMount& grant, const Context& ctx) {
    return amend_stable(steeds, ctx.world[grant.target], grant.mount, true);
  });
  system.fallback<TakeMount>([&steeds](const TakeMount& take, const Context& ctx) {
    return amend_stable(steeds, ctx.world[take.target], take.mount, false);
  });

  system.fallback<ChooseMount>([&steeds](const ChooseMount& choice, const Context& ctx) -> Commands {
    const View character = ctx.world[choice.actor];
    if (!is_player(character) ||
        (choice.look != 0 && offer_of(mounts_of(ctx, character), choice.look) == nullptr))
      return refuse("You do not have that mount.");
    return seat_rider(steeds, ctx.world, character,
                      {choice.look, choice.look != 0 && character.get_or<Rider>().wants_to_ride});
  });

  system.fallback<Ride>([&steeds, delay](const Ride& ride, const Context& ctx) -> Commands {
    const View character = ctx.world[ride.actor];
    if (!is_player(character)) return refuse();
    Rider rider = character.get_or<Rider>();
    if (const Verdict room = check_room_to_ride(ctx.world, character); ride.is_on && !room)
      return tl::unexpected(room.error());
    if (std::exchange(rider.wants_to_ride, ride.is_on) == ride.is_on) return {};
    if (ctx.now < character.get_or<NextRide>().at)
      return refuse("You cannot mount or dismount again so soon.");
    if (ride.is_on) {
      const std::vector<LookOnOffer> mounts = mounts_of(ctx, character);
      if (mounts.empty()) return refuse("You have no mount.");
      if (offer_of(mounts, rider.look) == nullptr) rider.look = mounts.front().look;
    }
    Commands commands = seat_rider(steeds, ctx.world, character, rider);
    commands.append(Set{character, NextRide{ctx.now + delay}});
    return commands;
  });

  const auto follow_wish = [&steeds](const auto& cause, const Rider& rider, const Context& ctx) -> Commands {
    const View character = ctx.world[cause.target];
    const bool rides = rider.wants_to_ride && check_room_to_ride(ctx.world, character);
    return rides == character.has<Mounted>() ? Commands() : seat_rider(steeds, ctx.world, character, rider);
  };
  system.on<Moved, Rider>(follow_wish);
  system.on<Changed<Disguise>, Rider>(follow_wish);

  const auto review_right = [&steeds](const auto& cause, const Rider& rider, const Context& ctx) -> Commands {
    const bool has_it = offer_of(mounts_of(ctx, cause.target), rider.look) != nullptr;
    return seat_rider(steeds, ctx.world, ctx.world[cause.target], has_it ? rider : Rider{});
  };
  system.on<Start, Rider>(review_right);
  system.on<Changed<Premium>, Rider>(review_right);
  system.on<Changed<Staff>, Rider>(review_right);
  system.on<Changed<Stable>, Rider>(review_right);
}
