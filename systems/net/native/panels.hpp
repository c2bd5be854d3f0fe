// What one native client has been told of its own player. A change marks the panels that it may have altered;
// `refresh` works those out again, and tells the ones that differ.
#pragma once

#include "systems/net/native/describer.hpp"
#include "systems/net/window_pages.hpp"

namespace tessera::native {

enum class Panel : std::uint8_t {
  daylight,
  vitals,
  stats,
  skills,
  conditions,
  fight_modes,
  pursuit,
  equipment,
  party,
  trade,
  shop,
  purse,
  windows
};

using PanelSet = std::uint32_t;

template <std::same_as<Panel>... P>
constexpr PanelSet panel_set(P... panels) {
  return (0U | ... | (1U << static_cast<unsigned>(panels)));
}

inline constexpr PanelSet all_panels = 2 * panel_set(Panel::windows) - 1;

// Of any but the windows.
Piece describe_panel(Describer& describer, const View& player, Panel panel);

net::WindowPage page_shown(Describer& describer, const Window& window);

class Panels {
 public:
  void mark(PanelSet some) { stale_ |= some; }
  bool has_windows() const { return !windows_.empty(); }

  void refresh(Describer& describer, Outbox& outbox, const View& player);

 private:
  void refresh_windows(Describer& describer, Outbox& outbox, const View& player);

  PanelSet stale_ = all_panels;
  std::array<Bytes, static_cast<std::size_t>(Panel::windows)> told_;
  std::map<std::uint8_t, Bytes> windows_;
};

}  // namespace tessera::native
