#include "tools/bot/windows.hpp"

namespace tessera::bot {

using namespace classic::server;

namespace {
constexpr std::uint8_t windows_max = 16;
}

Outcome Windows::apply(const OpenContainer& open) {
  if (open.window >= windows_max) return tl::make_unexpected("there is no such window");
  if (open.items.size() > open.capacity) return tl::make_unexpected("more items than the window has places");
  if (open.first + open.items.size() > open.size)
    return tl::make_unexpected("a page past the container's end");
  open_[open.window] = open;
  return {};
}

Outcome Windows::apply(const CloseContainer& close) {
  if (open_.erase(close.window) == 0) return tl::make_unexpected("that window is not open");
  return {};
}

Outcome Windows::apply(const AddToContainer& add) {
  const auto found = open_.find(add.window);
  if (found == open_.end()) return tl::make_unexpected("that window is not open");
  OpenContainer& window = found->second;
  if (add.index != window.first) return tl::make_unexpected("an item is added only at the front");
  if (window.items.size() == window.capacity) return tl::make_unexpected("that window is full");
  window.items.insert(window.items.begin(), add.item);
  ++window.size;
  return {};
}

Outcome Windows::apply(const UpdateInContainer& update) {
  OpenContainer* window = showing(update.window, update.index);
  if (window == nullptr) return tl::make_unexpected("no window shows that item");
  window->items.at(update.index - window->first) = update.item;
  return {};
}

Outcome Windows::apply(const RemoveFromContainer& remove) {
  OpenContainer* window = showing(remove.window, remove.index);
  if (window == nullptr) return tl::make_unexpected("no window shows that item");
  window->items.erase(window->items.begin() + (remove.index - window->first));
  if (remove.next) window->items.push_back(*remove.next);
  --window->size;
  return {};
}

OpenContainer* Windows::showing(std::uint8_t window, std::size_t index) {
  const auto found = open_.find(window);
  if (found == open_.end()) return nullptr;
  OpenContainer& open = found->second;
  return index >= open.first && index - open.first < open.items.size() ? &open : nullptr;
}

}  // namespace tessera::bot
