#include "systems/net/versions.hpp"

#include "server/base/text.hpp"
#include "systems/art/version_number.hpp"

namespace tessera::net {
namespace {

using art::parse_version_number;

Result<> add_range(std::string_view text, Versions& versions) {
  if (lower_case(trim(text)) == "all")
    return add_range(fmt::format("{}-{}", art::version_min, art::version_max), versions);
  const std::size_t dash = text.find('-');
  if (dash == std::string_view::npos)
    return parse_version(text).map([&](const classic::Version* one) { versions.push_back(one); });
  const auto first = parse_version_number(text.substr(0, dash));
  const auto last = parse_version_number(text.substr(dash + 1));
  if (!first || !last) return tl::unexpected((first ? last : first).error());
  const std::size_t before = versions.size();
  for (const classic::Version& row : classic::versions()) {
    if (row.number >= *first && row.number <= *last) versions.push_back(&row);
  }
  if (versions.size() == before) return fail("no client version lies in \"{}\"", trim(text));
  return {};
}

}  // namespace

std::string dotted(std::uint32_t version) { return fmt::format("{}.{:02}", version / 100, version % 100); }

std::string describe(const Versions& versions) {
  std::vector<std::string> runs;
  for (std::size_t first = 0, last = 0; first < versions.size(); first = ++last) {
    while (last + 1 < versions.size() && versions[last + 1] == std::next(versions[last])) ++last;
    runs.push_back(dotted(versions[first]->number));
    if (last > first) runs.back() += " to " + dotted(versions[last]->number);
  }
  if (runs.size() < 2) return join(runs, "");
  return join(std::span(runs).first(runs.size() - 1), ", ") + " or " + runs.back();
}

bool contains(const Versions& versions, std::uint32_t number) {
  return std::ranges::binary_search(versions, number, {},
                                    [](const classic::Version* row) -> std::uint32_t { return row->number; });
}

Result<const classic::Version*> parse_version(std::string_view text) {
  return parse_version_number(text).and_then([](std::uint32_t number) -> Result<const classic::Version*> {
    if (const classic::Version* row = classic::find_version(number)) return row;
    return fail("there is no client {}. The one before it is {}", dotted(number),
                dotted(classic::nearest_version(number).number));
  });
}

Result<Versions> parse_versions(std::span<const std::string> texts) {
  Versions versions;
  for (const std::string& text : texts) {
    for (const std::string_view range : split(text, ',')) {
      if (trim(range).empty()) continue;
      if (const auto added = add_range(range, versions); !added) return tl::unexpected(added.error());
    }
  }
  std::ranges::sort(versions, {}, &classic::Version::number);
  versions.erase(std::unique(versions.begin(), versions.end()), versions.end());
  return versions;
}

Result<Versions> served_versions(const ClientsSettings& settings) {
  auto versions = parse_versions(settings.versions);
  if (!versions) return fail("clients.versions: {}", versions.error().message);
  if (!versions->empty()) return versions;
  versions->reserve(classic::versions().size());
  for (const classic::Version& row : classic::versions()) versions->push_back(&row);
  return versions;
}

}  // namespace tessera::net
