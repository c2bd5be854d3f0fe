#include "systems/net/pages.hpp"

#include "systems/net/dialect.hpp"
#include "systems/net/window_pages.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::net {
namespace {

using classic::saturate;

constexpr std::size_t title_bytes_max = 100;

}  // namespace

std::optional<Page> page_of(const World& world, const Picture& picture, const Window& window) {
  const auto is_pictured = [&](const View& thing) { return picture.item(thing).id != 0; };
  const auto is_loose = [&](const View& thing) { return !thing.has<Layer>() && is_pictured(thing); };
  WindowPage shown = page_in(world, window, is_loose, is_pictured);
  Page page{.shows = window.shows, .message = {.window = window.number}};
  classic::server::OpenContainer& told = page.message;
  if (window.shows.is_tile()) {
    for (const View thing : world.at(window.shows.position)) {
      if (told.item.id == 0) told.item = picture.item(thing);
    }
    told.name = "field";
    told.capacity = page_places_max;
    told.is_paged = true;
  } else {
    const View container = world[window.shows.parent];
    told.item = picture.item(container);
    told.name = container.get_or(Name{"container"}).text.substr(0, title_bytes_max);
    told.capacity = saturate<std::uint8_t>(std::min(shown.capacity, page_places_max));
    told.has_parent = static_cast<bool>(window_parent(world, container));
    told.is_paged = shown.capacity > page_places_max || shown.size + shown.hidden > told.capacity;
  }
  if (told.item.id == 0) return std::nullopt;
  // A client counts its pages by the size, so there the hidden count too.
  told.size = saturate<std::uint16_t>(shown.size + (told.is_paged ? shown.hidden : 0));
  told.first = saturate<std::uint16_t>(shown.first);
  if (told.capacity > 0) page.items = std::move(shown.items);
  for (const Entity item : page.items) told.items.push_back(picture.item(world[item]));
  return page;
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
