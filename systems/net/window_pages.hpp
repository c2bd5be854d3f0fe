// The part of a container or a tile that a window shows, whatever protocol its client speaks.
#pragma once

#include "systems/items/depot.hpp"
#include "systems/items/item.hpp"
#include "systems/items/windows.hpp"

namespace tessera::net {

// The most places that the original clients draw in one window.
inline constexpr std::size_t page_places_max = 36;

struct WindowPage {
  std::vector<Entity> items;
  std::size_t capacity = 0;  // 0 for a tile
  std::size_t size = 0;      // on all pages, without the `hidden`
  std::size_t hidden = 0;    // on this page, for lack of a picture
  std::size_t places = page_places_max;
  std::size_t first = 0;
};

// `is_loose` picks a tile's items, and `is_pictured` those that the client can be told of.
WindowPage page_in(const World& world, const Window& window, const auto& is_loose, const auto& is_pictured) {
  WindowPage page;
  std::vector<Entity> listed;
  std::span<const Entity> all;
  if (window.shows.is_tile()) {
    for (const View thing : world.at(window.shows.position)) {
      if (is_loose(thing)) listed.push_back(thing.handle());
    }
    all = listed;
  } else {
    const View container = world[window.shows.parent];
    page.capacity = container.get_or<Container>().capacity.value;
    page.places = std::clamp<std::size_t>(page.capacity, 1, page_places_max);
    listed = shown_in_locker(world, container);
    all = listed.empty() ? container.children() : std::span<const Entity>(listed);
  }
  page.first =
      std::min<std::size_t>(window.first, all.empty() ? 0 : all.size() - 1) / page.places * page.places;
  for (const Entity item : all.subspan(page.first, std::min(all.size() - page.first, page.places))) {
    if (is_pictured(world[item])) {
      page.items.push_back(item);
    } else {
      ++page.hidden;
    }
  }
  page.size = all.size() - page.hidden;
  return page;
}

}  // namespace tessera::net
