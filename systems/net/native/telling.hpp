// For the systems that pass on to native clients what rules send.
#pragma once

#include "systems/net/native/encoding.hpp"
#include "systems/net/native/sessions.hpp"

namespace tessera::native {

// Sends each such fact at once to the player that `whom` names, as fill(update, event) puts it.
template <class E, class Fill>
void tell_player(System& system, Entity E::*whom, Fill fill) {
  relay<E>(system, [whom, fill](Sessions& sessions, const E& event, const Sight&) {
    Session* session = sessions.of(event.*whom);
    if (session == nullptr) return;
    v1::Update update;
    fill(update, event);
    if (update.kind_case() == v1::Update::KIND_NOT_SET) return;
    session->send(piece_of(update));
    session->hurry();
  });
}

// As that client can name it: 0, unless it has been told of it and still sees it.
inline std::uint64_t id_known_to(const Sessions& sessions, const Session& session, Entity creature) {
  const View viewer = sessions.world[session.player], seen = sessions.world[creature];
  return session.surroundings.knows(creature) && can_perceive(viewer, seen) ? id_of(creature) : 0;
}

}  // namespace tessera::native
