// What the operator has said of the art that clients of some versions have: clients/VERSIONS/ of a pack.
#pragma once

#include <map>

#include "server/world/world.hpp"
#include "systems/maps/formats/otb.hpp"
#include "systems/net/versions.hpp"

namespace tessera::net {

// Outfits, effects or missiles, which are numbered from 1.
struct Numbering {
  int last = 0;
  std::map<int, int> replaced;  // the client's number for one of the pack's
};

struct ClientArt {
  std::string file;  // its items.otb
  Versions versions;
  std::vector<formats::OtbType> items;
  std::map<int, int> replaced_items;  // server ids: the table's for one of the pack's
  Numbering outfits, effects, missiles;
};

// Of the world, if the pack has any.
struct ClientArts {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::vector<std::string> folders;
  std::vector<std::shared_ptr<const ClientArt>> all;
};
TESSERA_ATTRIBUTE(ClientArts, folders)

}  // namespace tessera::net
