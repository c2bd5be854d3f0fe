// The clients that a scenario can be played with.
#pragma once

#include <optional>

#include "protocol/classic/version.hpp"
#include "server/base/result.hpp"
#include "server/reflect/value.hpp"

namespace tessera::scenarios {

struct ClientKind {
  // A native client is given its steps as the newest classic one is.
  const classic::Version* version = &classic::versions().back();
  bool is_native = false;
  bool is_over_tcp = false;

  // "8.60" or "native".
  std::string name() const;
};

// From versions, ranges and "native", with commas between. "all" is one of each way to speak.
Result<std::vector<ClientKind>> parse_client_kinds(std::string_view text, bool is_over_tcp);

// What that step needs and the client lacks, such as "shop window".
std::optional<std::string> lacked_for(const Value& step, const ClientKind& kind);

}  // namespace tessera::scenarios
