// The network's settings. Every queue is bounded by one of them.
#pragma once

#include "server/content/core_settings.hpp"
#include "server/content/settings.hpp"

namespace tessera {

struct NetSettings {
  std::string world_name = "Tessera";
  std::string motd;
  // Where the login server sends clients. Without one, to the address that they reached it at.
  std::string public_address;
  Ranged<0, 65526> public_port = 0;  // what server.port is from outside, if a router or a proxy changes it

  Ranged<1, 1'000'000> connections_max = 10'000;
  Ranged<0, 1'000'000> connections_per_address = 20;  // 0: any number
  Ranged<0, 1'000'000> connects_per_minute = 120;     // from one address; 0: any number
  Ranged<512, 65535> packet_bytes_max = 8192;
  Ranged<1, 100'000> messages_per_second = 50;  // twice as many may come at once
  Ranged<65536, 1 << 30> unsent_bytes_max = 512 << 10;

  RangedDuration<1, 3'600'000> handshake_timeout = 5s;
  RangedDuration<1, 3'600'000> silence_timeout = 60s;
  RangedDuration<1, 3'600'000> ping_interval = 5s;
  // How long a dead player's client may keep its connection, to show its death dialog.
  RangedDuration<0, 3'600'000> death_timeout = 5min;
  // How long what a player merely watches may wait, to share a packet with more.
  RangedDuration<0, 1000> gather = 10ms;
};
TESSERA_SETTINGS(NetSettings, world_name, motd, public_address, public_port, connections_max,
                 connections_per_address, connects_per_minute, packet_bytes_max, messages_per_second,
                 unsent_bytes_max, handshake_timeout, silence_timeout, ping_interval, death_timeout, gather)

// Ports count from server.port.
inline constexpr int login_port_offset = 0;
inline constexpr int game_port_offset = 1;
inline constexpr int old_game_port_offset = 2;  // for clients that speak first

inline std::uint16_t public_port(const Settings& settings, int offset) {
  const int first = settings.get<NetSettings>().public_port;
  return static_cast<std::uint16_t>((first != 0 ? first : settings.get<ServerSettings>().port.value) +
                                    offset);
}

}  // namespace tessera
