// Which frame of each animation classic clients have been shown. A thing is known here only from the moment
// it is described until nobody sees it, so the others cost nothing.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "systems/components/animation.hpp"

namespace tessera::net {

class Reel {
 public:
  // Of an animated thing on a tile. It changes only in `advance`.
  const Looks& shown(const View& thing);
  // Has the next `advance` look at it again.
  void wake(Entity thing);
  void clear();

  // Calls `tell` for each that has come to another frame. Returns when the next may.
  std::optional<Time> advance(const World& world, Time now, const std::function<void(const View&)>& tell);

 private:
  struct Entry {
    Looks looks;
    Time due;
  };

  std::map<Entity, Entry> entries_;
  std::set<std::pair<Time, Entity>> by_due_;
  Time now_;
};

}  // namespace tessera::net
