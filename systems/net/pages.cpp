#include "systems/net/pages.hpp"

#include "systems/items/depot.hpp"
#include "systems/items/item.hpp"
#include "systems/net/dialect.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::net {
namespace {

using classic::saturate;

// The most places that the original clients draw in one window.
constexpr std::size_t places_max = 36;
constexpr std::size_t title_bytes_max = 100;

void fill(Page& page, const World& world, const Picture& picture, std::span<const Entity> all,
          std::size_t index) {
  classic::server::OpenContainer& told = page.message;
  told.size = saturate<std::uint16_t>(all.size());
  told.is_paged = told.is_paged || told.size > told.capacity;
  const std::size_t places = std::max<std::size_t>(told.capacity, 1);
  const std::size_t last = told.size > 0 ? told.size - 1U : 0U;
  told.first = saturate<std::uint16_t>(std::min(index, last) / places * places);
  for (const Entity held :
       all.subspan(told.first, std::min<std::size_t>(told.size - told.first, told.capacity))) {
    const classic::Item shown = picture.item(world[held]);
    if (shown.id == 0) continue;
    page.items.push_back(held);
    told.items.push_back(shown);
  }
  if (!told.is_paged) told.size = saturate<std::uint16_t>(told.items.size());
}

}  // namespace

std::optional<Page> page_of(const World& world, const Picture& picture, const Window& window) {
  Page page{.shows = window.shows, .message = {.window = window.number}};
  classic::server::OpenContainer& told = page.message;
  if (window.shows.is_tile()) {
    std::vector<Entity> loose;
    for (const View thing : world.at(window.shows.position)) {
      if (told.item.id == 0) told.item = picture.item(thing);
      if (!thing.has<Layer>() && picture.item(thing).id != 0) loose.push_back(thing);
    }
    told.name = "field";
    told.capacity = places_max;
    told.is_paged = true;
    fill(page, world, picture, loose, window.first);
  } else {
    const View container = world[window.shows.parent];
    const auto capacity = saturate<std::size_t>(container.get_or<Container>().capacity.value);
    told.item = picture.item(container);
    told.name = container.get_or(Name{"container"}).text.substr(0, title_bytes_max);
    told.capacity = saturate<std::uint8_t>(std::min(capacity, places_max));
    told.has_parent = static_cast<bool>(window_parent(world, container));
    told.is_paged = capacity > places_max;
    const std::vector<Entity> parts = shown_in_locker(world, container);
    fill(page, world, picture, parts.empty() ? container.children() : std::span(parts), window.first);
  }
  return told.item.id != 0 ? std::optional(std::move(page)) : std::nullopt;
}

std::optional<Page> page_of(const World& world, const Picture& picture, const Window& window,
                            const Client& client) {
  auto page = page_of(world, picture, window);
  if (!page) return page;
  classic::server::OpenContainer& told = page->message;
  told.item = client.dialect.item(told.item, world[window.shows.parent]);
  for (std::size_t index = 0; index < told.items.size(); ++index)
    told.items[index] = client.dialect.item(told.items[index], world[page->items[index]]);
  return page;
}

}  // namespace tessera::net
