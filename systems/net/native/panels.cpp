#include "systems/net/native/panels.hpp"

#include "systems/items/depot.hpp"
#include "systems/items/item.hpp"
#include "systems/net/native/encoding.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::native {
namespace {

Piece describe_window(Describer& describer, const Window& window) {
  const net::WindowPage page = page_shown(describer, window);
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

net::WindowPage page_shown(Describer& describer, const Window& window) {
  return net::page_in(
      describer.world, window, [&](const View& thing) { return describer.catalogue.shown(thing).is_loose; },
      [&](const View& item) { return describer.catalogue.shown(item).type != 0; });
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
