// The words that both ends use of the market.
#pragma once

#include <compare>
#include <cstdint>

namespace tessera::classic {

// What the maker of an offer wants to do.
enum class MarketSide : std::uint8_t { buy, sell };

// How a client names an offer. It shows `ends` as a date, and an update replaces the offer with that key.
struct MarketKey {
  std::uint32_t ends = 0;  // Unix time
  std::uint16_t counter = 0;
  auto operator<=>(const MarketKey&) const = default;
};

// These stand where an item's id would.
inline constexpr std::uint16_t market_own_offers = 0xFFFE;
inline constexpr std::uint16_t market_own_history = 0xFFFF;

}  // namespace tessera::classic
