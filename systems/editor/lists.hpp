// The world's lists of towns, waypoints, houses and spawn points, which are edited an item at a time.
#pragma once

#include <map>

#include "server/engine/transaction.hpp"
#include "systems/maps/places.hpp"

namespace tessera::editor {

// With no `before` it adds an item, and with no `after` it removes one.
struct ListStep {
  std::string list;
  std::size_t index = 0;  // where an added one goes
  Value before;
  Value after;
};

class Lists {
 public:
  using Items = std::map<std::string, Value>;  // by the attribute's name

  // Takes back the changes that are made while it lives, unless it is kept.
  class Trial {
   public:
    explicit Trial(Lists& lists) : lists_(lists) { lists.earlier_.clear(); }
    ~Trial() {
      for (auto& [name, items] : lists_.earlier_) lists_.now_[name] = std::move(items);
    }
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;

    void keep() { lists_.earlier_.clear(); }

   private:
    Lists& lists_;
  };

  explicit Lists(const World& world);

  // As the pack had them at boot, and as they are. Houses that an entry on the map states are in neither.
  const Items& base() const { return base_; }
  const Items& now() const { return now_; }
  Houses houses() const;

  // An item as the list would have it, with its defaults.
  Result<Value> read_item(const std::string& list, const Value& given) const;
  // It fails if `before` is not in the list.
  Result<> change(const ListStep& step, Transaction& transaction);

 private:
  const World& world_;
  Items base_;
  Items now_;
  Items earlier_;
};

}  // namespace tessera::editor
