// Warnings about a map's tiles. One slip of an editor can touch millions, so each kind is cut short.
#pragma once

#include <map>

#include "server/base/faults.hpp"
#include "server/world/position.hpp"

namespace tessera::tfs {

class MapWarnings {
 public:
  static constexpr std::size_t per_kind_max = 50;

  MapWarnings(Faults& faults, std::string file) : faults_(faults), file_(std::move(file)) {}

  // Those with the same `format`, which must be a literal, are of one kind.
  template <class... Args>
  void add(Position at, fmt::format_string<const Args&...> format, const Args&... args) {
    const fmt::string_view pattern = format;
    Kind& kind = kinds_[{pattern.data(), pattern.size()}];
    if (++kind.count > per_kind_max) return;
    kind.last = fmt::format("at {}: {}", at, fmt::vformat(pattern, fmt::make_format_args(args...)));
    faults_.warning(file_, 0, kind.last);
  }

  // Says how many were left unsaid.
  void finish() const {
    for (const auto& [pattern, kind] : kinds_) {
      if (kind.count <= per_kind_max) continue;
      faults_.warning(file_, 0, fmt::format("{} more like the one {}", kind.count - per_kind_max, kind.last));
    }
  }

 private:
  struct Kind {
    std::size_t count = 0;
    std::string last;
  };

  Faults& faults_;
  std::string file_;
  std::map<std::string_view, Kind> kinds_;
};

}  // namespace tessera::tfs
