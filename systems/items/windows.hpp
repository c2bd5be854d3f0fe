// The containers that a player has open. A window is a view, and gives no right to what it shows.
#pragma once

#include "server/world/view.hpp"

namespace tessera {

inline constexpr std::uint8_t windows_max = 16;

struct Window {
  std::uint8_t number = 0;
  Place shows;              // inside a container, or a tile with its loose items
  std::uint16_t first = 0;  // an index on the page that is shown
};
TESSERA_STRUCT(Window, number, shows, first)

struct Windows {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::vector<Window> open;
};
TESSERA_ATTRIBUTE(Windows, open)

inline std::optional<Window> window_of(const View& player, int number) {
  const auto* windows = player.get<Windows>();
  if (windows == nullptr) return std::nullopt;
  const auto found = std::ranges::find(windows->open, number, &Window::number);
  return found != windows->open.end() ? std::optional(*found) : std::nullopt;
}

// Opens a container, or closes it if it is open.
struct ToggleWindow {
  Entity actor;
  Entity target;
  std::optional<std::uint8_t> number;  // of the window to take over; without one, a free one
};
TESSERA_REQUEST(ToggleWindow, actor, target, number)

// The same for a tile.
struct Browse {
  Entity actor;
  Position position;
};
TESSERA_REQUEST(Browse, actor, position)

struct CloseWindow {
  Entity actor;
  std::uint8_t number = 0;
};
TESSERA_REQUEST(CloseWindow, actor, number)

// The window goes on to the container that holds its own.
struct ShowParent {
  Entity actor;
  std::uint8_t number = 0;
};
TESSERA_REQUEST(ShowParent, actor, number)

struct TurnPage {
  Entity actor;
  std::uint8_t number = 0;
  std::uint16_t first = 0;
};
TESSERA_REQUEST(TurnPage, actor, number, first)

}  // namespace tessera
