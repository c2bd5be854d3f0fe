#include "systems/net/native/panels.hpp"

#include "systems/items/depot.hpp"
#include "systems/items/item.hpp"
#include "systems/net/native/encoding.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::native {
namespace {

constexpr std::size_t page_places_max = 36;

Piece describe_window(Describer& describer, const Window& window) {
  const WindowPage page = page_shown(describer, window);
  v1::Update update;
  v1::Window* told = update.mutable_window();
  TypeNumbers types;
  told->set_number(window.number);
  if (window.shows.is_tile()) {
    put(told->mutable_tile(), window.shows.position);
    told->set_title("field");
  } else {
    const View container = describer.world[window.shows.parent];
    describer.catalogue.describe(told->mutable_container(), container, types);
    told->set_title(valid_text(container.get_or(Name{"container"}).text));
    told->set_has_parent(static_cast<bool>(window_parent(describer.world, container)));
  }
  told->set_capacity(static_cast<std::uint32_t>(page.capacity));
  told->set_size(static_cast<std::uint32_t>(page.size));
  told->set_page_size(static_cast<std::uint32_t>(page.places));
  told->set_first(static_cast<std::uint32_t>(page.first));
  for (const Entity item : page.items)
    describer.catalogue.describe(told->add_items(), describer.world[item], types);
  return piece_of(update, std::move(types));
}

}  // namespace

WindowPage page_shown(Describer& describer, const Window& window) {
  const World& world = describer.world;
  WindowPage page{.places = page_places_max};
  std::vector<Entity> listed;
  std::span<const Entity> all;
  if (window.shows.is_tile()) {
    for (const View thing : world.at(window.shows.position)) {
      if (describer.catalogue.shown(thing).is_loose) listed.push_back(thing.handle());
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
  const auto on_page = all.subspan(page.first, std::min(all.size() - page.first, page.places));
  for (const Entity item : on_page) {
    if (describer.catalogue.shown(world[item]).type != 0) page.items.push_back(item);
  }
  page.size = all.size() - (on_page.size() - page.items.size());
  return page;
}

void Panels::refresh_windows(Describer& describer, Outbox& outbox, const View& player) {
  std::map<std::uint8_t, Bytes> old = std::exchange(windows_, {});
  for (const Window& window : player.get_or<Windows>().open) {
    Piece now = describe_window(describer, window);
    if (const auto told = old.extract(window.number); !told || told.mapped() != now.bytes) outbox.add(now);
    windows_[window.number] = std::move(now.bytes);
  }
  for (const auto& [number, told] : old) {
    v1::Update update;
    update.mutable_window_closed()->set_number(number);
    outbox.add(piece_of(update));
  }
}

void Panels::refresh(Describer& describer, Outbox& outbox, const View& player) {
  const PanelSet stale = std::exchange(stale_, 0);
  for (std::size_t index = 0; index < told_.size(); ++index) {
    const auto panel = static_cast<Panel>(index);
    if ((stale & panel_set(panel)) == 0) continue;
    Piece now = describe_panel(describer, player, panel);
    if (now.bytes == told_.at(index)) continue;
    outbox.add(now);
    told_.at(index) = std::move(now.bytes);
  }
  if ((stale & panel_set(Panel::windows)) != 0) refresh_windows(describer, outbox, player);
}

}  // namespace tessera::native
