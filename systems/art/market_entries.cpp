#include "systems/art/market_entries.hpp"

#include "systems/items/item.hpp"
#include "systems/market/aisles.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::art {
namespace {

// A character that Latin-1 lacks becomes a question mark.
std::string as_latin1(std::string_view text) {
  std::string bytes;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const auto lead = static_cast<unsigned char>(text[index]);
    if (lead < 0x80) {
      bytes += text[index];
    } else if ((lead == 0xC2 || lead == 0xC3) && index + 1 < text.size()) {
      bytes += static_cast<char>((lead & 3U) << 6U | (static_cast<unsigned char>(text[index + 1]) & 0x3FU));
    } else if (lead >= 0xC0) {
      bytes += '?';
    }
  }
  return bytes;
}

}  // namespace

std::optional<MarketEntry> market_entry(const Prefabs& prefabs, PrefabId ware) {
  constexpr std::size_t name_bytes_max = 100;
  if (!ware) return std::nullopt;
  const View type({}, ware, prefabs);
  return MarketEntry{type.get_or<Item>().shown_as(), static_cast<std::uint16_t>(aisle_of(type)),
                     as_latin1(type.get_or<Name>().text).substr(0, name_bytes_max),
                     type.get_or<Requirements>().level};
}

}  // namespace tessera::art
