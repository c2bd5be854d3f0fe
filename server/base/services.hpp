// Objects that several files share, one of each type.
#pragma once

#include <any>
#include <memory>
#include <vector>

namespace tessera {

class Services {
 public:
  Services() = default;
  Services(Services&&) = default;
  // The newest goes first, since it may refer to older ones.
  ~Services() {
    while (!all_.empty()) all_.pop_back();
  }

  // The one T. The first to ask makes it, from `args`.
  template <class T, class... Args>
  T& get(Args&&... args) {
    for (std::any& service : all_) {
      if (auto* found = std::any_cast<std::shared_ptr<T>>(&service)) return **found;
    }
    auto made = std::make_shared<T>(std::forward<Args>(args)...);
    all_.emplace_back(made);
    return *made;
  }

 private:
  std::vector<std::any> all_;
};

}  // namespace tessera
