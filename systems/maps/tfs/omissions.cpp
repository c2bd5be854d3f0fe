#include "systems/maps/tfs/omissions.hpp"

#include "server/app/check.hpp"
#include "server/base/text.hpp"

namespace tessera::tfs {
namespace {

constexpr std::size_t places_shown = 3;

void list_omissions(Pack& pack, const Path& folder) {
  Value kinds = Value::list();
  std::size_t count = 0;
  for (const auto& [what, places] : pack.services.get<Omissions>().all) {
    std::vector<std::string> names;
    names.reserve(places.size());
    for (const auto& [file, line] : places)
      names.push_back(fmt::format("{}:{}", Path(file).lexically_relative(folder).string(), line));
    const std::size_t shown = std::min(names.size(), places_shown);
    std::string others = join(std::span(names).subspan(1, shown - 1), ", ");
    if (names.size() > shown) others += fmt::format(" and {} more", names.size() - shown);
    pack.faults.warning(
        places.front().file, places.front().line,
        fmt::format("not honoured: {}.{}", what, others.empty() ? "" : " Also at " + others + "."));
    Value kind = Value::map();
    kind.set("what", Value::of_text(what));
    kind.set("places", write_value(names));
    kinds.push(std::move(kind));
    count += places.size();
  }
  pack.facts.set("not_honoured.count", write_value(count));
  pack.facts.set("not_honoured.kinds", std::move(kinds));
}

}  // namespace

void report_omissions(Pack& pack, const Path& folder) {
  std::size_t count = 0;
  for (const auto& [what, places] : pack.services.get<Omissions>().all) count += places.size();
  if (count > 0) {
    pack.faults.warning(
        folder.string(), 0,
        fmt::format("{} of its attacks and attributes are not honoured. `tessera check` lists them.", count));
  }
  pack.services.get<FurtherChecks>().all.emplace_back(
      [folder](Pack& checked) { list_omissions(checked, folder); });
}

}  // namespace tessera::tfs
