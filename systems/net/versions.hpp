// Which classic clients an operator serves, and how they write versions.
#pragma once

#include "protocol/classic/version.hpp"
#include "server/base/result.hpp"
#include "server/reflect/type.hpp"

namespace tessera {

// In each list an entry is a version, such as 860 or "8.60", or a range, such as "740-792".
struct ClientsSettings {
  std::vector<std::string> versions;   // that may log in; with none, all
  std::vector<std::string> originals;  // at which clients are taken for CipSoft's, unless they say otherwise
  std::string folder = "clients";      // of the versions' own ids; from the pack's folder
  std::string rsa_key;                 // a PEM file; without one, the key that all Open Tibia shares
};
TESSERA_SETTINGS(ClientsSettings, versions, originals, folder, rsa_key)

}  // namespace tessera

namespace tessera::net {

// Rows of the table of versions, in rising order, each once.
using Versions = std::vector<const classic::Version*>;

// "8.60"
std::string dotted(std::uint32_t version);
// "7.40 to 7.92, 8.60 or 10.98"
std::string describe(const Versions& versions);
bool contains(const Versions& versions, std::uint32_t number);

// "860", "8.60" or "8.6".
Result<const classic::Version*> parse_version(std::string_view text);
// Versions and ranges, also several to a text with commas between.
Result<Versions> parse_versions(std::span<const std::string> texts);

// The error names the setting.
Result<Versions> served_versions(const ClientsSettings& settings);

}  // namespace tessera::net
