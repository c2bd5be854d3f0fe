// The channel that a player may own.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct ChannelGuest {
  std::int64_t character = 0;
  std::string name;
};
TESSERA_STRUCT(ChannelGuest, character, name)

// On its owner. A guest stays one across its own logouts.
struct OwnChannel {
  static constexpr Traits traits{.saved = false, .findable = true, .sealed = true};
  std::uint16_t id = 0;
  std::vector<ChannelGuest> guests;
};
TESSERA_ATTRIBUTE(OwnChannel, id, guests)

// Makes it, unless the actor has one, and opens it.
struct FoundChannel {
  Entity actor;
};
TESSERA_REQUEST(FoundChannel, actor)

struct InviteToChannel {
  Entity actor;
  std::string name;
};
TESSERA_REQUEST(InviteToChannel, actor, name)

struct ExcludeFromChannel {
  Entity actor;
  std::string name;
};
TESSERA_REQUEST(ExcludeFromChannel, actor, name)

}  // namespace tessera
