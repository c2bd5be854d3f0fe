#include "systems/net/clients.hpp"

#include "systems/net/connection.hpp"
#include "systems/net/dialect.hpp"

namespace tessera::net {

namespace {

// Up to this many of a turn's own confirmations cost less to send at once than a lane costs to wake.
constexpr std::size_t sent_here_max = 8;

}  // namespace

Client::Client(Clients& owner, std::shared_ptr<Link> link, const classic::Version& version,
               const Dialect& dialect, Entity player)
    : owner_(owner),
      lane_(classic::saturate<std::uint16_t>(link->lane())),
      version(version),
      player(player),
      dialect(dialect),
      link_(std::move(link)),
      connection_(dynamic_cast<Connection*>(link_.get())) {}

classic::Bytes& Client::next_message() {
  if (!std::exchange(is_waiting_, true)) owner_.waiting_.push_back(this);
  if (out_.size() - frame_start_ > frame_bytes_soft_max) frame_ends_.push_back(frame_start_ = out_.size());
  return out_;
}

void Client::hurry() {
  if (!std::exchange(is_hurried_, true)) owner_.hurried_.push_back(this);
}

// All that one flush has for one lane, so that it costs one wake-up.
struct Clients::Batch {
  struct Frame {
    std::shared_ptr<Link> link;
    std::size_t end;  // in `bytes`; a frame with no bytes hangs up
  };

  classic::Bytes bytes;
  std::vector<Frame> frames;

  void operator()() const {
    std::size_t start = 0;
    for (const auto& [link, end] : frames) {
      end == start ? link->hang_up() : link->deliver(std::span(bytes).subspan(start, end - start));
      start = end;
    }
  }
};

Client& Clients::attach(std::shared_ptr<Link> link, const classic::Version& version, Entity player) {
  std::unique_ptr<Client>& slot = by_link_[link.get()];
  if (!slot) slot = std::make_unique<Client>(*this, std::move(link), version, dialects_.of(version), player);
  if (player) by_player_[player] = slot.get();
  return *slot;
}

void Clients::detach(Client& client) {
  if (std::exchange(client.is_closing_, true)) return;
  client.hurry();
  const Link* link = client.link_.get();
  if (!lingering_.contains(link)) linger(client);
  closing_.push_back(std::move(lingering_.at(link)));
  lingering_.erase(link);
}

void Clients::linger(Client& client) {
  const Link* link = client.link_.get();
  by_player_.erase(client.player);
  lingering_[link] = std::move(by_link_.at(link));
  by_link_.erase(link);
}

Client* Clients::lingering(const Link* link) {
  const auto found = lingering_.find(link);
  return found != lingering_.end() ? found->second.get() : nullptr;
}

std::vector<Client*> Clients::all_lingering() {
  std::vector<Client*> all;
  all.reserve(lingering_.size());
  for (const auto& [link, client] : lingering_) all.push_back(client.get());
  return all;
}

Client* Clients::of(Entity player) {
  const auto found = by_player_.find(player);
  return found != by_player_.end() ? found->second : nullptr;
}

Client* Clients::of(const Link* link) {
  const auto found = by_link_.find(link);
  return found != by_link_.end() ? found->second.get() : nullptr;
}

void Clients::take_output(Client& client, Batch& batch) {
  const std::size_t start = batch.bytes.size();
  batch.bytes.insert(batch.bytes.end(), client.out_.begin(), client.out_.end());
  if (client.frame_start_ > 0) {
    for (const std::size_t end : std::exchange(client.frame_ends_, {}))
      batch.frames.push_back({client.link_, start + end});
  }
  if (client.out_.size() > std::exchange(client.frame_start_, 0))
    batch.frames.push_back({client.link_, batch.bytes.size()});
  if (client.is_closing_) batch.frames.push_back({client.link_, batch.bytes.size()});
  client.out_.clear();
  // A whole map is rare, and need not be paid for by every client for as long as it plays.
  if (client.out_.capacity() > Client::frame_bytes_soft_max / 2) client.out_.shrink_to_fit();
}

// Leaves what it cannot send to take_output.
void Clients::deliver_here(Client& client) {
  if (client.connection_ == nullptr || client.out_.empty() ||
      client.out_.capacity() > Client::frame_bytes_soft_max / 2 || !courier_.is_idle(client.lane_))
    return;
  const classic::ByteView rest = client.connection_->try_deliver(client.out_);
  client.out_.clear();
  if (rest.empty()) return;
  courier_.post(client.lane_,
                [kept = client.link_, connection = client.connection_,
                 bytes = classic::Bytes(rest.begin(), rest.end())] { connection->send(bytes); });
}

std::optional<Time> Clients::flush(Time now, Duration gather) {
  if (!waiting_.empty() && !gather_until_) gather_until_ = now + courier_.stretched(gather);
  const bool is_gathered = gather_until_ && now >= *gather_until_;
  if (hurried_.empty() && !is_gathered) return gather_until_;

  // First, while no batch holds earlier bytes of any client.
  if (hurried_.size() <= sent_here_max) {
    for (Client* client : hurried_) deliver_here(*client);
  }
  std::vector<Batch> batches(courier_.lane_count());
  for (Client* client : hurried_) {
    client->is_hurried_ = false;
    take_output(*client, batches.at(client->lane_));
  }
  hurried_.clear();
  if (!closing_.empty()) std::erase_if(waiting_, [](const Client* client) { return client->is_closing_; });
  closing_.clear();

  if (is_gathered) {
    for (Batch& batch : batches) batch.frames.reserve(waiting_.size() / batches.size());
    for (Client* client : waiting_) {
      client->is_waiting_ = false;
      take_output(*client, batches.at(client->lane_));
    }
    waiting_.clear();
    gather_until_.reset();
  }

  for (std::size_t lane = 0; lane < batches.size(); ++lane) {
    if (!batches[lane].frames.empty()) courier_.post(lane, std::move(batches[lane]), is_gathered);
  }
  return gather_until_;
}

}  // namespace tessera::net
