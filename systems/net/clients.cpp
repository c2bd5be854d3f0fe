#include "systems/net/clients.hpp"

#include "server/tasks/pool.hpp"
#include "systems/net/dialect.hpp"

namespace tessera::net {

classic::Bytes& Client::next_message() {
  if (!std::exchange(is_waiting_, true)) owner_.waiting_.push_back(this);
  const std::size_t frame_start = frame_ends_.empty() ? 0 : frame_ends_.back();
  if (out_.size() - frame_start > frame_bytes_soft_max) frame_ends_.push_back(out_.size());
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
  client.frame_ends_.push_back(client.out_.size());
  std::size_t previous = 0;
  for (const std::size_t end : client.frame_ends_) {
    if (end > std::exchange(previous, end)) batch.frames.push_back({client.link_, start + end});
  }
  if (client.is_closing_) batch.frames.push_back({client.link_, batch.bytes.size()});
  client.frame_ends_.clear();
  client.out_.clear();
  // A whole map is rare, and need not be paid for by every client for as long as it plays.
  if (client.out_.capacity() > Client::frame_bytes_soft_max / 2) client.out_.shrink_to_fit();
}

std::optional<Time> Clients::flush(Time now, Duration gather) {
  std::vector<Batch> batches(tasks_ != nullptr ? tasks_->lane_count() : 1);
  for (Client* client : hurried_) {
    client->is_hurried_ = false;
    take_output(*client, batches.at(client->link_->lane()));
  }
  hurried_.clear();
  if (!closing_.empty()) std::erase_if(waiting_, [](const Client* client) { return client->is_closing_; });
  closing_.clear();

  if (!waiting_.empty() && !gather_until_) gather_until_ = now + gather;
  if (gather_until_ && now >= *gather_until_) {
    for (Client* client : waiting_) {
      client->is_waiting_ = false;
      take_output(*client, batches.at(client->link_->lane()));
    }
    waiting_.clear();
    gather_until_.reset();
  }

  for (std::size_t lane = 0; lane < batches.size(); ++lane) {
    if (batches[lane].frames.empty()) continue;
    tasks_ != nullptr ? tasks_->post(lane, std::move(batches[lane])) : batches[lane]();
  }
  return gather_until_;
}

}  // namespace tessera::net
