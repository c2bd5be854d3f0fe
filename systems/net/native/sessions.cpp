#include "systems/net/native/sessions.hpp"

#include "systems/net/link.hpp"
#include "systems/net/settings.hpp"

namespace tessera::native {

void Session::send(const Piece& piece) {
  outbox_.add(piece);
  wake();
}

void Session::send_last(Piece piece) {
  last_.push_back(std::move(piece));
  wake();
}

void Session::wake() {
  if (!std::exchange(is_waiting_, true)) owner_.waiting_.push_back(player);
}

void Session::mark(PanelSet some) {
  panels.mark(some);
  wake();
}

void Session::hurry() {
  if (!std::exchange(is_hurried_, true)) owner_.hurried_.push_back(player);
}

// What is sent again must leave room for what is new, or the connection would be dropped as too slow.
Sessions::Sessions(const World& world, const Settings& settings)
    : world(world),
      describer(world, settings),
      gather_(settings.get<NetSettings>().gather),
      backlog_bytes_max_(std::min(settings.get<NativeSettings>().backlog_bytes_max.value,
                                  settings.get<NetSettings>().unsent_bytes_max / 2)) {}

Session& Sessions::open(const std::shared_ptr<net::Link>& link, Entity player) {
  std::unique_ptr<Session>& session = by_player_[player];
  session = std::make_unique<Session>(*this, player, Outbox(describer.catalogue, backlog_bytes_max_));
  session->link_ = link;
  by_link_[link.get()] = session.get();
  return *session;
}

void Sessions::close(Session& session, Time kept_until) {
  seal(session);
  disconnect(session);
  session.surroundings = {};
  const Entity player = session.player;
  ended_[player] = {std::move(by_player_.at(player)), kept_until};
  by_player_.erase(player);
}

void Sessions::forget_ended(Time now) {
  std::erase_if(ended_, [now](const auto& entry) { return entry.second.second <= now; });
}

const Session* Sessions::ended(Entity player) const {
  const auto found = ended_.find(player);
  return found != ended_.end() ? found->second.first.get() : nullptr;
}

bool Sessions::replay(const Session& ended, const std::shared_ptr<net::Link>& link, std::uint64_t received) {
  auto missed = ended.outbox_.since(received);
  if (!missed || missed->empty()) return false;
  for (SharedBytes& batch : *missed) parcels_.push_back({link, std::move(batch)});
  parcels_.push_back({link, nullptr});
  return true;
}

void Sessions::disconnect(Session& session) {
  if (!session.link_) return;
  by_link_.erase(session.link_.get());
  parcels_.push_back({std::exchange(session.link_, nullptr), nullptr});
}

bool Sessions::reconnect(Session& session, const std::shared_ptr<net::Link>& link, std::uint64_t received) {
  auto missed = session.outbox_.since(received);
  if (!missed) return false;
  disconnect(session);
  session.link_ = link;
  by_link_[link.get()] = &session;
  for (SharedBytes& batch : *missed) parcels_.push_back({link, std::move(batch)});
  return true;
}

void Sessions::dismiss(const std::shared_ptr<net::Link>& link, Bytes message) {
  parcels_.push_back({link, std::make_shared<const Bytes>(std::move(message))});
  parcels_.push_back({link, nullptr});
}

Session* Sessions::of(Entity player) const {
  const auto found = by_player_.find(player);
  return found != by_player_.end() ? found->second.get() : nullptr;
}

Session* Sessions::of(const net::Link* link) const {
  const auto found = by_link_.find(link);
  return found != by_link_.end() ? found->second : nullptr;
}

void Sessions::refresh(Session& session) {
  if (const View player = world[session.player]; player.place().is_tile()) {
    session.surroundings.refresh(describer, session.outbox_, player);
    session.panels.refresh(describer, session.outbox_, player);
  }
  for (const Piece& piece : session.last_) session.outbox_.add(piece);
  session.last_.clear();
}

void Sessions::refresh_now(Session& session) {
  refresh(session);
  describer.forget_the_moment();
  session.hurry();
}

void Sessions::seal(Session& session) {
  SharedBytes batch = session.outbox_.seal();
  if (batch && session.link_) parcels_.push_back({session.link_, std::move(batch)});
}

// All that there is for one lane costs one wake-up.
void Sessions::post_parcels(bool is_gathered) {
  std::vector<std::vector<Parcel>> by_lane(courier_.lane_count());
  for (Parcel& parcel : std::exchange(parcels_, {}))
    by_lane.at(parcel.link->lane()).push_back(std::move(parcel));
  for (std::size_t lane = 0; lane < by_lane.size(); ++lane) {
    if (by_lane[lane].empty()) continue;
    auto deliver = [parcels = std::move(by_lane[lane])] {
      for (const auto& [link, message] : parcels) message ? link->deliver(*message) : link->hang_up();
    };
    courier_.post(lane, std::move(deliver), is_gathered);
  }
}

std::optional<Time> Sessions::flush(Time now) {
  const auto send_to = [&](std::vector<Entity>& players, bool Session::*is_listed) {
    for (const Entity player : players) {
      Session* session = of(player);
      if (session == nullptr || !std::exchange(session->*is_listed, false)) continue;
      refresh(*session);
      seal(*session);
    }
    players.clear();
  };
  send_to(hurried_, &Session::is_hurried_);
  if (!waiting_.empty() && !gather_until_) gather_until_ = now + courier_.stretched(gather_);
  const bool is_gathered = gather_until_ && now >= *gather_until_;
  if (is_gathered) {
    send_to(waiting_, &Session::is_waiting_);
    gather_until_.reset();
  }
  describer.forget_the_moment();
  if (!parcels_.empty()) post_parcels(is_gathered);
  return gather_until_;
}

}  // namespace tessera::native
