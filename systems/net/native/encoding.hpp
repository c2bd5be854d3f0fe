// Between the game's values and the native protocol's.
#pragma once

#include "protocol/native/updates.pb.h"
#include "server/reflect/type.hpp"
#include "systems/net/native/ids.hpp"
#include "systems/net/native/piece.hpp"

namespace tessera {
struct Light;
struct Outfit;
}  // namespace tessera

namespace tessera::native {

Piece piece_of(const v1::Update& update, TypeNumbers types = {});

// A client cannot read a batch with a string that is not UTF-8, and a script can make any bytes. This
// replaces what is not, and cuts a long text between two characters.
std::string valid_text(std::string_view text);

inline std::int64_t ms_of(Time time) { return time.time_since_epoch().count(); }
inline std::uint64_t ms_of(Duration length) { return std::max<std::int64_t>(length.count(), 0); }

void put(v1::Position* out, Position at);
void put(v1::Light* out, const Light& light);
void put(v1::Outfit* out, const Outfit& outfit);

// Past the map's edge, it is an invalid one, where there is nothing.
Position position_in(const v1::Position& at);

// A number from a client, as far as an int holds it.
inline int clamped(std::uint32_t number) {
  return static_cast<int>(std::min<std::uint32_t>(number, std::numeric_limits<int>::max()));
}

// For two enums that list the same values in the same order. Each use has a static_assert of its last.
template <class To, class From>
constexpr To alike(From value) {
  return static_cast<To>(static_cast<int>(value));
}

}  // namespace tessera::native
