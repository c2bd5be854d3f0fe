// Messages for which a script chooses the look, and what it can show to one player alone. All are sent.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// A client that lacks one shows the nearest that it has.
enum class TextStyle : std::uint8_t {
  status,
  greeting,
  warning,
  event,
  failure,
  look,
  loot,
  damage_dealt,
  damage_taken,
  damage_others,
  heal,
  heal_others,
  experience,
  experience_others,
  guild,
  party_management,
  party,
  blue,
  red,
  orange,
  loud_orange
};
TESSERA_ENUM(TextStyle, status, greeting, warning, event, failure, look, loot, damage_dealt, damage_taken,
             damage_others, heal, heal_others, experience, experience_others, guild, party_management, party,
             blue, red, orange, loud_orange)

struct FloatingFigure {
  std::int64_t value = 0;
  std::uint8_t colour = 0;  // in a classic client's palette
};
TESSERA_STRUCT(FloatingFigure, value, colour)

// With a style of damage, healing or experience, its figures float up from that position.
struct StyledNotice {
  Entity target;
  std::string text;
  TextStyle style = TextStyle::status;
  std::optional<Position> position;
  FloatingFigure first;
  FloatingFigure second;      // of damage
  std::uint16_t channel = 0;  // for a guild's and a party's styles
};
TESSERA_EVENT(StyledNotice, target, text, style, position, first, second, channel)

// A flash, or with `to` a flight, for the target alone, if it sees that.
struct PrivateEffect {
  Entity target;
  Position position;
  std::uint8_t number = 0;
  std::optional<Position> to;
};
TESSERA_EVENT(PrivateEffect, target, position, number, to)

// A text in a box of its own.
struct Popup {
  Entity target;
  std::string text;
};
TESSERA_EVENT(Popup, target, text)

// These two are for classic clients from 8.20 on: a mark on the minimap, and a page of the built-in tutorial.
struct MinimapMark {
  Entity target;
  Position position;
  std::uint8_t icon = 0;
  std::string text;
};
TESSERA_EVENT(MinimapMark, target, position, icon, text)

struct TutorialPage {
  Entity target;
  std::uint8_t number = 0;
};
TESSERA_EVENT(TutorialPage, target, number)

// Ask this with `actor` alone, to have the rest filled in.
struct DescribeClient {
  Entity actor;
  int version = 0;  // 1098 is 10.98; 0 for a native client, or none
  bool is_otclient = false;
  bool is_native = false;
  bool has_npc_channel = false;
};
TESSERA_REQUEST(DescribeClient, actor, version, is_otclient, is_native, has_npc_channel)

}  // namespace tessera
