// Keeps classic clients' container windows exact. A change only marks who may be looking; between inputs,
// each of them is told how its windows differ from what it was told last.
#include "server/prelude.hpp"
#include "systems/components/actor.hpp"
#include "systems/components/animation.hpp"
#include "systems/components/fader.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/items/reach.hpp"
#include "systems/net/pages.hpp"
#include "systems/net/screens.hpp"
#include "systems/things/appearance.hpp"

namespace {

using namespace tessera::net;
namespace server = classic::server;
using classic::saturate;

struct StaleWindows {
  std::set<Entity> players;
};

bool has(const Page& page, Entity item) { return std::ranges::count(page.items, item) > 0; }

// Clients can remove and change any item, but add only at the front. They keep pages badly.
bool can_be_patched(const Page& old, const Page& now) {
  const auto heading = [](const Page& page) {
    const server::OpenContainer& told = page.message;
    return std::tie(page.shows, told.item, told.name, told.capacity, told.has_parent, told.is_paged);
  };
  std::vector<Entity> kept = old.items;
  std::erase_if(kept, [&](Entity item) { return !has(now, item); });
  return heading(old) == heading(now) && !now.message.is_paged &&
         std::ranges::equal(kept, std::span(now.items).last(kept.size()));
}

void patch(Client& client, const Page& old, const Page& now) {
  const std::uint8_t window = now.message.window;
  std::vector<classic::Item> kept;
  for (std::size_t index = 0; index < old.items.size(); ++index) {
    if (has(now, old.items[index])) {
      kept.push_back(old.message.items[index]);
    } else {
      client.send(server::RemoveFromContainer{window, saturate<std::uint16_t>(kept.size())});
    }
  }
  const std::vector<classic::Item>& items = now.message.items;
  const std::size_t added = items.size() - kept.size();
  for (std::size_t index = added; index > 0; --index)
    client.send(server::AddToContainer{window, 0, items[index - 1]});
  for (std::size_t index = added; index < items.size(); ++index) {
    if (items[index] != kept[index - added])
      client.send(server::UpdateInContainer{window, saturate<std::uint16_t>(index), items[index]});
  }
}

void tell_windows(Screens& screens, Client& client) {
  std::map<std::uint8_t, Page> pages;
  for (const Window& window : screens.world[client.player].get_or<Windows>().open) {
    if (auto page = page_of(screens.world, screens.picture, window, client))
      pages.emplace(window.number, std::move(*page));
  }
  for (const auto& [number, old] : client.pages) {
    if (!pages.contains(number)) client.send(server::CloseContainer{number});
  }
  for (const auto& [number, page] : pages) {
    const auto old = client.pages.find(number);
    if (old != client.pages.end() && can_be_patched(old->second, page)) {
      patch(client, old->second, page);
    } else if (old == client.pages.end() || old->second.shows != page.shows ||
               old->second.message != page.message) {
      client.send(page.message);
    }
  }
  client.pages = std::move(pages);
  client.hurry();
}

}  // namespace

// Its name is before net_sessions', whose turn between inputs sends what this one leaves waiting.
TESSERA_SYSTEM(net_container_updates) {
  Screens& screens = Screens::of(system);
  std::set<Entity>& stale = system.service<StaleWindows>().players;

  const auto mark = [&](const View& thing, const Place& place) {
    if (thing.has<Creature>()) return;
    for (const WatcherAt& near : players_beside(screens.world, place)) {
      const Client* client = screens.clients.of(near.entity);
      if (client != nullptr && !client->pages.empty()) stale.insert(near.entity);
    }
  };
  const auto mark_around = [mark](Screens&, const View& thing) { mark(thing, thing.place()); };

  system.observe<Spawned>(
      [&, mark](const Spawned& made, const Sight&) { mark(screens.world[made.target], made.place); });
  system.observe<Destroyed>(
      [&, mark](const Destroyed& gone, const Sight&) { mark(screens.world.view(gone.last), gone.from); });
  system.observe<Moved>([&, mark](const Moved& moved, const Sight&) {
    mark(screens.world[moved.target], moved.from);
    mark(screens.world[moved.target], moved.to);
  });
  system.observe<Transformed>([&, mark_around](const Transformed& change, const Sight&) {
    mark_around(screens, screens.world[change.target]);
  });
  on_change_of<Count, Liquid, Charges, Item, Layer, Container, Name, Actor, Animation, Fader, Faded>(
      system, mark_around);
  on_change_of<Windows>(system, [&](Screens&, const View& player) { stale.insert(player); });

  system.observe<Reloaded>([&](const Reloaded&, const Sight&) {
    screens.clients.for_each([&](const Client& client) {
      if (!client.pages.empty()) stale.insert(client.player);
    });
  });

  system.observe<Payload>([&](const Payload& payload, const Sight&) {
    const auto* resend = std::get_if<classic::client::ResendContainer>(&payload.message);
    Client* client = resend != nullptr ? screens.clients.of(payload.link.get()) : nullptr;
    if (client == nullptr || !client->pages.contains(resend->window)) return;
    // As if it showed something else, so that it is described from the world.
    client->pages.at(resend->window).shows = parked;
    stale.insert(client->player);
  });

  screens.between_inputs.emplace_back([&] {
    for (const Entity player : std::exchange(stale, {})) {
      if (Client* client = screens.clients.of(player)) tell_windows(screens, *client);
    }
  });
}
