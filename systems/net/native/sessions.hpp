// The native clients in the world, and those that may yet resume. For the simulation thread.
#pragma once

#include "server/engine/system.hpp"
#include "systems/net/courier.hpp"
#include "systems/net/native/panels.hpp"
#include "systems/net/native/surroundings.hpp"
#include "systems/things/sight.hpp"

namespace tessera::net {
class Link;
}

namespace tessera::native {

class Sessions;

class Session {
 public:
  Session(Sessions& owner, Entity player, Outbox outbox)
      : player(player), owner_(owner), outbox_(std::move(outbox)) {}

  const Entity player;
  Surroundings surroundings;
  Panels panels;
  std::string resume_token;
  std::string earlier_token;  // good until the client shows that its resume has worked

  Time last_beat;  // of a heartbeat, or of any message from its client
  Time last_request;
  std::chrono::minutes idled{};  // as the rules were told last
  std::uint64_t died_in = 0;     // that input
  int fairness = 100;
  Entity text_item;  // of the last text window that it was shown

  // The market's offers that it was last shown, for a ware and of its own: when each ends, by its number.
  std::map<std::int64_t, Time> ware_offers;
  std::map<std::int64_t, Time> own_offers;
  SharedPiece wares;  // as it was told them

  void send(const Piece& piece);
  // After the state that this batch tells.
  void send_last(Piece piece);
  // Something has been marked.
  void wake();
  void mark(PanelSet some);
  // What it has waiting concerns its own player, and is not to be gathered with more.
  void hurry();

  void acknowledge(std::uint64_t received) { outbox_.acknowledge(received); }
  bool is_connected() const { return link_ != nullptr; }

 private:
  friend class Sessions;

  Sessions& owner_;
  std::shared_ptr<net::Link> link_;
  Outbox outbox_;
  std::vector<Piece> last_;
  bool is_waiting_ = false;
  bool is_hurried_ = false;
};

class Sessions {
 public:
  static Sessions& of(System& system) {
    return system.service<Sessions>(system.world(), system.all_settings());
  }
  Sessions(const World& world, const Settings& settings);

  const World& world;
  Describer describer;

  // Without a pool, links are called directly.
  void use(TaskPool& tasks) { courier_.use(tasks); }

  // Neither the player nor the link may have one.
  Session& open(const std::shared_ptr<net::Link>& link, Entity player);
  // Sends what has been added, and hangs up. The session is over, but its client may not have heard that, so
  // it is among the `ended` until that time.
  void close(Session& session, Time kept_until);
  // It goes on without a connection.
  void disconnect(Session& session);
  // Sends what came after that batch on a new connection. False, with nothing changed, if that is not kept.
  bool reconnect(Session& session, const std::shared_ptr<net::Link>& link, std::uint64_t received);
  // The same for one that has ended, and then it hangs up.
  bool replay(const Session& ended, const std::shared_ptr<net::Link>& link, std::uint64_t received);
  // For a link that has no session: sends it one ServerMessage, and hangs up.
  void dismiss(const std::shared_ptr<net::Link>& link, Bytes message);

  // Null if there is none.
  Session* of(Entity player) const;
  Session* of(const net::Link* link) const;
  const Session* ended(Entity player) const;  // the latest
  bool empty() const { return by_player_.empty(); }

  template <class Visit>
  void for_each(Visit visit) const {
    for (const auto& [player, session] : by_player_) visit(*session);
  }

  // Calls visit(session, position of its player) for each that sees a tile.
  template <class Visit>
  void for_viewers(Position tile, Visit visit) const {
    if (empty() || !tile.is_valid()) return;
    for (const WatcherAt& viewer : viewers_of(world, tile)) {
      if (Session* session = of(viewer.entity)) visit(*session, viewer.position);
    }
  }

  void forget_ended(Time now);

  // Adds its state to what it has waiting, now and not between inputs.
  void refresh_now(Session& session);
  // Between inputs: sends what is due. Returns when the rest will be.
  std::optional<Time> flush(Time now);

 private:
  friend class Session;

  struct Parcel {
    std::shared_ptr<net::Link> link;
    SharedBytes message;  // null hangs up
  };

  void refresh(Session& session);
  void seal(Session& session);
  void post_parcels(bool is_gathered);

  Duration gather_;
  std::size_t backlog_bytes_max_;
  net::Courier courier_;
  boost::unordered_flat_map<Entity, std::unique_ptr<Session>> by_player_;
  boost::unordered_flat_map<const net::Link*, Session*> by_link_;
  std::map<Entity, std::pair<std::unique_ptr<Session>, Time>> ended_;
  std::vector<Entity> waiting_;
  std::vector<Entity> hurried_;
  std::optional<Time> gather_until_;
  std::vector<Parcel> parcels_;
};

// Calls tell(sessions, event, sight) for each such fact, unless there is no native client.
template <class E, class Tell>
void relay(System& system, Tell tell) {
  system.observe<E>([&sessions = Sessions::of(system), tell](const E& event, const Sight& sight) {
    if (!sessions.empty()) tell(sessions, event, sight);
  });
}

}  // namespace tessera::native
