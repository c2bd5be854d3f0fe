// What a native client means by an id or a position. Each gives nothing for what its player cannot see now,
// so that asking teaches a client nothing.
#pragma once

#include "systems/net/native/link.hpp"
#include "systems/net/native/sessions.hpp"
#include "systems/things/messages.hpp"

namespace tessera::native {

namespace v1 {
class Position;
class Target;
}  // namespace v1

class Targets {
 public:
  Targets(Describer& describer, Entity player) : describer_(describer), player_(describer.world[player]) {}

  View find(const v1::Target& target) const;
  // The same, but never a creature.
  View item(const v1::Target& target) const;
  View to_use(const v1::Target& target) const;
  // The same as `find`, but not what lies under another loose item, unless its tile is being browsed.
  View uncovered(const v1::Target& target) const;
  View creature(std::uint64_t id) const;
  // In a slot, or on the page of an open window.
  View held(std::uint64_t id) const;
  // One that things may be dropped into.
  View container(std::uint64_t id) const;
  // A ring that is worn answers to the look that it has at rest.
  View to_equip(const v1::Target& target) const;
  std::optional<Position> tile(const v1::Position& at) const;
  // By the items that the client has been told of, so that a path gives no disguise away.
  bool seems_walkable(const Tile& tile, bool is_goal) const;

 private:
  bool is_on_seen_tile(const View& thing) const;
  View with_id(std::uint64_t id) const;
  View uppermost(Position at) const;
  View uppermost_item(Position at) const;
  View first_carried(std::uint32_t look) const;

  Describer& describer_;
  View player_;
};

// One request, and all that is needed to turn it into the game's.
struct Asking {
  const v1::Request& request;
  const Session& session;
  const Context& ctx;
  Entity player;
  Targets targets;

  Commands fail(std::string text = "Sorry, not possible.") const {
    return {Send{Notice{player, std::move(text), NoticeKind::failure}}};
  }
};

// Has `translate` give the commands for each request of a client that is in the world.
template <class Translate>
void on_request(System& system, Translate translate) {
  system.on<net::NativePayload>(
      [&sessions = Sessions::of(system), translate](const net::NativePayload& payload, const Context& ctx) {
        const Session* session = sessions.of(payload.link.get());
        if (session == nullptr) return Commands();
        return translate(
            Asking{*payload.request, *session, ctx, session->player, {sessions.describer, session->player}});
      });
}

}  // namespace tessera::native
