// The section `worlds` of the settings. docs/worlds.md explains each.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct WorldsSettings {
  // The PostgreSQL database that has the accounts, as libpq takes it. Without one, they are in the store.
  std::string database;
  std::string name;                               // of this world, among those that share the database
  RangedDuration<100, 600'000> timeout = 5s;      // for each answer of the database
  RangedDuration<10, 60'000> poll_interval = 1s;  // between a world's signs of life and looks for transfers
  RangedDuration<100, 3'600'000> offline_after = 10s;  // a world that is silent this long counts as offline
  RangedDuration<100, 3'600'000> ticket_lifetime = 3min;  // from a gateway's answer, or the ticket's last use
};
TESSERA_SETTINGS(WorldsSettings, database, name, timeout, poll_interval, offline_after, ticket_lifetime)

}  // namespace tessera
