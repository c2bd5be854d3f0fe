#include "systems/migration/report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "server/base/text.hpp"

namespace tessera::migration {

void Report::count(std::string_view what, std::int64_t more) {
  auto found = std::ranges::find(counts_, what, &decltype(counts_)::value_type::first);
  if (found == counts_.end()) found = counts_.insert(found, {what, 0});
  found->second += std::min(more, INT64_MAX - found->second);
}

void Report::add(Cases& cases, std::string which) const {
  if (cases.count++ < cases_max_) return cases.shown.push_back(std::move(which));
  ++cases.hidden;
}

void Report::lose_named(const std::string& kind, std::string which, std::size_t count) {
  lost_[kind].count += count;
  lost_[kind].shown.push_back(std::move(which));
}

std::string Report::text() const {
  std::string text = "Brought over:\n";
  for (const auto& [what, count] : counts_) text += fmt::format("  {:>12}  {}\n", count, what);
  for (const auto& [heading, kinds] : {std::pair("Changed", &changed_), {"Not brought over", &lost_}}) {
    if (!kinds->empty()) text += fmt::format("\n{}:\n", heading);
    for (const auto& [kind, cases] : *kinds) {
      text += fmt::format("  {} ({}):\n", kind, cases.count);
      for (const std::string& which : cases.shown) text += fmt::format("    {}\n", printable(which));
      if (cases.hidden > 0) text += fmt::format("    and {} more, which --all lists\n", cases.hidden);
    }
  }
  return text;
}

}  // namespace tessera::migration
