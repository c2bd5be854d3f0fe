// The classic clients in the world, and what waits to be sent to each. For the simulation thread.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <map>

#include "protocol/classic/frame.hpp"
#include "protocol/classic/server_messages.hpp"
#include "server/engine/system.hpp"
#include "systems/net/courier.hpp"
#include "systems/net/dashboard.hpp"
#include "systems/net/link.hpp"

namespace tessera::net {

class Clients;
class Connection;
class Dialect;
class Dialects;

// What one container window shows.
struct Page {
  Place shows;
  classic::server::OpenContainer message;
  std::vector<Entity> items;  // those of the message
};

// What a client remembers of a creature.
struct Acquaintance {
  bool has_name = true;  // false if that has changed since
  std::uint8_t skull = 0;
  std::uint8_t emblem = 0;
  std::uint8_t shield = 0;
};

struct Dying {
  std::uint64_t input = 0;  // in which it died
  std::uint8_t fairness = 100;
};

class Client {
  // What each watched step touches comes first, to share a cache line with `version`.
  classic::Bytes out_;
  Clients& owner_;
  std::size_t frame_start_ = 0;
  std::uint16_t lane_;
  bool is_waiting_ = false;
  bool is_hurried_ = false;
  bool is_closing_ = false;

 public:
  // A frame is ended once it is this long, so any one message can be as long as the rest.
  static constexpr std::size_t frame_bytes_soft_max = 8192;
  static constexpr std::size_t message_bytes_max = classic::payload_size_max - frame_bytes_soft_max;

  Client(Clients& owner, std::shared_ptr<Link> link, const classic::Version& version, const Dialect& dialect,
         Entity player);

  const classic::Version& version;
  const Entity player;  // nothing, for a client that is only being refused
  const Dialect& dialect;

  // The creatures that it remembers, by wire id, oldest first.
  boost::unordered_flat_map<std::uint32_t, Acquaintance> known;
  std::vector<std::uint32_t> known_order;
  Time next_ping;
  Time last_request;
  std::chrono::minutes idled{};  // as the rules were told last
  std::optional<Dying> dying;
  Time lingers_until;
  Dashboard dashboard;

  std::map<std::uint8_t, Page> pages;  // by window, as it was last told them
  // The number of the last text window that it was shown, and of what.
  std::uint32_t text_window = 0;
  Entity text_item;

  // The buffer, for one more message.
  classic::Bytes& next_message();

  template <class Message>
  void send(const Message& message) {
    classic::Writer out(next_message());
    encode(out, version, message);
  }

  // What it has waiting concerns its own player, and is not to be gathered with more.
  void hurry();

  const Link& link() const { return *link_; }

 private:
  friend class Clients;

  std::vector<std::size_t> frame_ends_;
  std::shared_ptr<Link> link_;
  Connection* connection_;  // the same, if it is a socket
};

// A message for many clients: it is encoded once for each version, and then copied.
template <class Message>
class Circular {
 public:
  explicit Circular(Message message) : message_(std::move(message)) {}

  void send_to(Client& client) {
    auto copy = std::ranges::find(copies_, &client.version, &Copy::version);
    if (copy == copies_.end())
      copy = copies_.insert(copy, {&client.version, encoded(client.version, message_)});
    classic::Bytes& out = client.next_message();
    out.insert(out.end(), copy->bytes.begin(), copy->bytes.end());
  }

 private:
  struct Copy {
    const classic::Version* version;
    classic::Bytes bytes;
  };

  Message message_;
  std::vector<Copy> copies_;
};

class Clients {
 public:
  explicit Clients(Dialects& dialects) : dialects_(dialects) {}

  void use(TaskPool& tasks) { courier_.use(tasks); }

  Client& attach(std::shared_ptr<Link> link, const classic::Version& version, Entity player);
  // It is found no more, and is hung up on after what it has waiting.
  void detach(Client& client);
  // It keeps its connection but not its character, and only the next two find it.
  void linger(Client& client);
  Client* lingering(const Link* link);
  std::vector<Client*> all_lingering();

  // Null if there is none.
  Client* of(Entity player);
  Client* of(const Link* link);

  template <class Visit>
  void for_each(Visit visit) {
    for (const auto& [player, client] : by_player_) visit(*client);
  }

  // Sends what is due. Returns when the rest will be.
  std::optional<Time> flush(Time now, Duration gather);

 private:
  friend class Client;

  struct Batch;
  static void take_output(Client& client, Batch& batch);
  void deliver_here(Client& client);

  Dialects& dialects_;
  Courier courier_;
  boost::unordered_flat_map<const Link*, std::unique_ptr<Client>> by_link_;
  boost::unordered_flat_map<const Link*, std::unique_ptr<Client>> lingering_;
  boost::unordered_flat_map<Entity, Client*> by_player_;
  std::vector<std::unique_ptr<Client>> closing_;
  std::vector<Client*> waiting_;
  std::vector<Client*> hurried_;
  std::optional<Time> gather_until_;
};

}  // namespace tessera::net
