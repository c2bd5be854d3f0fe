// The containers that a client has open. It is stricter than any real client.
#pragma once

#include "tools/bot/view.hpp"

namespace tessera::bot {

class Windows {
 public:
  // Each is what a fresh description would have to be.
  using Open = std::map<std::uint8_t, classic::server::OpenContainer>;
  const Open& open() const { return open_; }

  Outcome apply(const classic::server::OpenContainer& open);
  Outcome apply(const classic::server::CloseContainer& close);
  Outcome apply(const classic::server::AddToContainer& add);
  Outcome apply(const classic::server::UpdateInContainer& update);
  Outcome apply(const classic::server::RemoveFromContainer& remove);

 private:
  // Null unless it is open and has an item at that index.
  classic::server::OpenContainer* showing(std::uint8_t window, std::size_t index);

  Open open_;
};

}  // namespace tessera::bot
