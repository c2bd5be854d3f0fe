// Using a container opens a window on it, or closes the one that is open.
#include "systems/items/windows.hpp"

#include "server/prelude.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/item.hpp"
#include "systems/items/reach.hpp"
#include "systems/items/use.hpp"

namespace {

Commands without(const View& player, auto is_closed) {
  Windows windows = player.get_or<Windows>();
  if (std::erase_if(windows.open, is_closed) == 0) return {};
  return {Set{player, std::move(windows)}};
}

Commands with(const View& player, const Window& window) {
  Windows windows = player.get_or<Windows>();
  std::erase_if(windows.open, [&](const Window& old) { return old.number == window.number; });
  windows.open.push_back(window);
  return {Set{player, std::move(windows)}};
}

// From the top, since clients that choose for themselves start at the bottom.
std::uint8_t free_number(const View& player) {
  for (int number = windows_max - 1; number >= 0; --number) {
    if (!window_of(player, number)) return static_cast<std::uint8_t>(number);
  }
  return windows_max;
}

Commands toggle(const View& player, const Place& place, std::optional<std::uint8_t> wanted) {
  const auto shows_it = [&](const Window& window) { return window.shows == place; };
  if (std::ranges::any_of(player.get_or<Windows>().open, shows_it)) return without(player, shows_it);
  const std::uint8_t number = wanted.value_or(free_number(player));
  if (number >= windows_max) return refuse("You cannot open more containers.");
  return with(player, {number, place});
}

}  // namespace

TESSERA_SYSTEM(windows) {
  system.runs_before("use");

  system.fallback<Use, Container>([](const Use& use, const Context&) -> Commands {
    return {Request{ToggleWindow{use.actor, use.target, use.window}}};
  });

  system.before<ToggleWindow>([](const ToggleWindow& window, const Context& ctx) -> Verdict {
    if (!ctx.world[window.target].has<Container>()) return refuse("Sorry, not possible.");
    return check_reach(ctx.world, window.actor, window.target);
  });
  system.fallback<ToggleWindow>([](const ToggleWindow& window, const Context& ctx) -> Commands {
    return toggle(ctx.world[window.actor], inside(window.target), window.number);
  });

  system.before<Browse>([](const Browse& browse, const Context& ctx) -> Verdict {
    return check_reach(ctx.world, browse.actor, browse.position);
  });
  system.fallback<Browse>([](const Browse& browse, const Context& ctx) -> Commands {
    return toggle(ctx.world[browse.actor], browse.position, std::nullopt);
  });

  system.fallback<CloseWindow>([](const CloseWindow& close, const Context& ctx) -> Commands {
    return without(ctx.world[close.actor],
                   [&](const Window& window) { return window.number == close.number; });
  });

  system.fallback<ShowParent>([](const ShowParent& up, const Context& ctx) -> Commands {
    const auto window = window_of(ctx.world[up.actor], up.number);
    const View parent = window ? window_parent(ctx.world, window->shows.parent) : View();
    if (!parent) return {};
    return with(ctx.world[up.actor], {up.number, inside(parent)});
  });

  system.fallback<TurnPage>([](const TurnPage& turn, const Context& ctx) -> Commands {
    const auto window = window_of(ctx.world[turn.actor], turn.number);
    return window ? with(ctx.world[turn.actor], {turn.number, window->shows, turn.first}) : Commands();
  });
}
