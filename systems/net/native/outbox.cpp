#include "systems/net/native/outbox.hpp"

namespace tessera::native {
namespace {

// Keeping a batch costs about this much beyond its bytes.
constexpr std::size_t kept_batch_overhead = 80;
// A first batch is large, and need not be paid for by a client for as long as it plays.
constexpr std::size_t spare_bytes_max = 4096;

}  // namespace

void Outbox::add(const Piece& piece) {
  for (const TypeNumber type : piece.types) {
    if (type >= known_types_.size()) known_types_.resize(std::size_t{type} + 1);
    if (known_types_[type]) continue;
    known_types_[type] = true;
    const Bytes& definition = catalogue_.definition(type);
    pieces_.insert(pieces_.end(), definition.begin(), definition.end());
  }
  pieces_.insert(pieces_.end(), piece.bytes.begin(), piece.bytes.end());
}

SharedBytes Outbox::seal() {
  if (pieces_.empty()) return nullptr;
  auto batch = std::make_shared<const Bytes>(batch_message(++sealed_, pieces_));
  pieces_.clear();
  if (pieces_.capacity() > spare_bytes_max) pieces_.shrink_to_fit();
  backlog_.push_back(batch);
  backlog_bytes_ += batch->size() + kept_batch_overhead;
  while (backlog_bytes_ > backlog_bytes_max_) drop_oldest();
  return batch;
}

void Outbox::drop_oldest() {
  backlog_bytes_ -= backlog_.front()->size() + kept_batch_overhead;
  backlog_.pop_front();
}

void Outbox::acknowledge(std::uint64_t received) {
  while (received <= sealed_ && backlog_.size() > sealed_ - received) drop_oldest();
}

std::optional<std::vector<SharedBytes>> Outbox::since(std::uint64_t received) const {
  if (received > sealed_ || sealed_ - received > backlog_.size()) return std::nullopt;
  return std::vector(backlog_.end() - static_cast<std::ptrdiff_t>(sealed_ - received), backlog_.end());
}

}  // namespace tessera::native
