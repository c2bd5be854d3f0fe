// What waits for one native client, and what it has lately been sent.
#pragma once

#include <deque>
#include <optional>

#include "systems/net/native/catalogue.hpp"

namespace tessera::native {

using SharedBytes = std::shared_ptr<const Bytes>;

// A serialised ServerMessage.
Bytes batch_message(std::uint64_t number, const Bytes& pieces);

class Outbox {
 public:
  Outbox(const Catalogue& catalogue, std::size_t backlog_bytes_max)
      : catalogue_(catalogue), backlog_bytes_max_(backlog_bytes_max) {}

  // After the types that it names and the client lacks.
  void add(const Piece& piece);
  // The next batch, of all that has been added. Null if that is nothing.
  SharedBytes seal();

  // The client has the batches up to that one.
  void acknowledge(std::uint64_t received);
  // Those after it. Nothing, if some are no longer kept, or there has been no such batch.
  std::optional<std::vector<SharedBytes>> since(std::uint64_t received) const;

 private:
  void drop_oldest();

  const Catalogue& catalogue_;
  std::size_t backlog_bytes_max_;
  std::vector<bool> known_types_;
  Bytes pieces_;
  std::uint64_t sealed_ = 0;
  std::deque<SharedBytes> backlog_;  // its last is number `sealed_`
  std::size_t backlog_bytes_ = 0;
};

}  // namespace tessera::native
