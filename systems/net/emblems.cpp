// A classic client learns an emblem only with a creature that is new to it, so one whose emblem has changed
// is described afresh. A war changes thousands at once, so that is done between inputs, in slices.
#include "systems/net/emblems.hpp"

#include "server/prelude.hpp"
#include "systems/net/screens.hpp"

namespace {

using namespace tessera::net;

// A slice, in creatures looked at. Describing one costs as much as looking at some.
constexpr std::size_t emblem_work_max = 4000;
constexpr std::size_t emblem_description_work = 8;

struct StaleEmblems {
  std::set<Entity> viewers;
};

std::size_t retell_emblems(Screens& screens, Client& client) {
  const View viewer = screens.world[client.player];
  if (!viewer.place().is_tile()) return 0;
  std::vector<std::pair<std::uint32_t, Entity>> wrong;
  const auto is_wrong = [&](std::uint32_t id, const View& other) {
    const auto known = client.known.find(id);
    return known != client.known.end() &&
           known->second.emblem != emblem_byte(screens.world, client.version, viewer, other);
  };
  for (const std::uint32_t id : client.known_order) {
    const View other = screens.world[screens.picture.creature_with(id)];
    if (other.place().is_tile() && can_see(viewer.place().position, other.place().position) &&
        can_perceive(viewer, other) && is_wrong(id, other))
      wrong.emplace_back(id, other);
  }
  for (const auto& [id, other] : wrong) {
    if (is_wrong(id, screens.world[other]))
      screens.picture.send_tile(client, screens.world[other].place().position);
  }
  return client.known_order.size() + wrong.size() * emblem_description_work;
}

}  // namespace

// Its name is before net_sessions', whose turn between inputs sends what this one leaves waiting.
TESSERA_SYSTEM(net_emblems) {
  Screens& screens = Screens::of(system);
  auto& stale = system.service<StaleEmblems>().viewers;

  const auto mark_all = [&] {
    screens.clients.for_each([&](Client& client) { stale.insert(client.player); });
  };
  system.observe<GuildChanged>([&](const GuildChanged& change, const Sight&) {
    stale.insert(change.target);
    screens.for_knowers(screens.world[change.target],
                        [&](Client& client, std::uint32_t) { stale.insert(client.player); });
  });
  system.observe<WarStarted>([mark_all](const WarStarted&, const Sight&) { mark_all(); });
  system.observe<WarEnded>([mark_all](const WarEnded&, const Sight&) { mark_all(); });
  system.observe<Changed<Guild>>([mark_all](const Changed<Guild>& change, const Sight&) {
    if (change.after == nullptr) mark_all();
  });

  system.on_idle([&](Time now) -> std::optional<Time> {
    for (std::size_t work = 0; !stale.empty() && work < emblem_work_max;) {
      if (Client* client = screens.clients.of(stale.extract(stale.begin()).value()))
        work += retell_emblems(screens, *client);
    }
    return stale.empty() ? std::nullopt : std::optional(now + 2ms);
  });
}
