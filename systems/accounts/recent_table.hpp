// A table of bounded size: to make room, it forgets the entry that was written longest ago.
#pragma once

#include <list>
#include <map>
#include <string>

namespace tessera {

template <class T>
class RecentTable {
 public:
  explicit RecentTable(std::size_t size_max) : size_max_(size_max) {}
  RecentTable(const RecentTable&) = delete;
  RecentTable& operator=(const RecentTable&) = delete;

  T* find(std::string_view key) {
    const auto found = index_.find(key);
    return found != index_.end() ? &found->second->second : nullptr;
  }

  // Makes the entry if there is none.
  T& write(const std::string& key) {
    if (const auto found = index_.find(key); found != index_.end()) {
      entries_.splice(entries_.end(), entries_, found->second);
    } else {
      if (entries_.size() >= size_max_) erase(entries_.front().first);
      const auto entry = entries_.emplace(entries_.end(), key, T());
      index_.emplace(entry->first, entry);
    }
    return entries_.back().second;
  }

  void erase(std::string_view key) {
    if (const auto node = index_.extract(key)) entries_.erase(node.mapped());
  }

 private:
  using Entries = std::list<std::pair<const std::string, T>>;

  std::size_t size_max_;
  Entries entries_;  // the oldest first
  std::map<std::string_view, typename Entries::iterator> index_;
};

}  // namespace tessera
