// Draws entries. It is slow, so the simulation thread has none.
#pragma once

#include <stop_token>

#include "systems/art/art.hpp"

namespace tessera::art {

class Workshop;

// For one thread at a time.
class Painter {
 public:
  // `art` must outlive it. Once `stop` is asked for, generators fail.
  explicit Painter(const Art& art, std::stop_token stop = {});
  ~Painter();

  // Entry::fault gives an error its place.
  Result<Sheet> draw(const Entry& entry);
  bool is_stopped() const { return stop_.stop_requested(); }

 private:
  Result<std::vector<Sprite>> generate(const Entry& entry, const Generator& generator);

  const Art& art_;
  std::stop_token stop_;
  std::unique_ptr<Workshop> workshop_;
};

}  // namespace tessera::art
