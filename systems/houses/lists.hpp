// A house's lists of guests, of sub-owners and for each door.
#pragma once

#include "server/engine/context.hpp"

namespace tessera {

// In characters.
inline constexpr std::size_t house_list_line_max = 100;
inline constexpr std::size_t house_list_text_max = 8000;

enum class HouseListKind : std::uint8_t { guests, subowners, door };
TESSERA_ENUM(HouseListKind, guests, subowners, door)

struct HouseListName {
  HouseListKind kind = HouseListKind::guests;
  int door = 0;  // as in HouseDoor

  bool operator==(const HouseListName&) const = default;
};
TESSERA_STRUCT(HouseListName, kind, door)

// On an entity in an estate.
struct HouseList {
  static constexpr Traits traits{.sealed = true};
  HouseListName name;
  std::string text;
};
TESSERA_ATTRIBUTE(HouseList, name, text)

// Opens its window.
struct EditHouseList {
  Entity actor;
  std::uint32_t house = 0;
  HouseListName list;
};
TESSERA_REQUEST(EditHouseList, actor, house, list)

// Sent to open the window.
struct HouseListShown {
  Entity actor;
  std::uint32_t window = 0;
  std::string text;
};
TESSERA_EVENT(HouseListShown, actor, window, text)

// Counts once, and only for the window that the actor was shown last.
struct SubmitHouseList {
  Entity actor;
  std::uint32_t window = 0;
  std::string text;
};
TESSERA_REQUEST(SubmitHouseList, actor, window, text)

// With no actor, it needs no right.
struct SetHouseList {
  Entity actor;
  std::uint32_t house = 0;
  HouseListName list;
  std::string text;
};
TESSERA_REQUEST(SetHouseList, actor, house, list, text)

bool is_listed(const Context& ctx, const View& estate, HouseListName list, const View& character);

}  // namespace tessera
