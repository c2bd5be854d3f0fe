#include "tools/scenarios/clients.hpp"

#include "server/base/text.hpp"
#include "systems/net/versions.hpp"

namespace tessera::scenarios {

std::string ClientKind::name() const { return is_native ? "native" : net::dotted(version->number); }

Result<std::vector<ClientKind>> parse_client_kinds(std::string_view text, bool is_over_tcp) {
  std::vector<ClientKind> kinds;
  for (const std::string_view part : split(text, ',')) {
    const std::string word = lower_case(trim(part));
    if (word == "all") {
      for (const classic::Version& row : classic::versions()) {
        if (kinds.empty() || !speak_alike(row, *kinds.back().version))
          kinds.push_back({&row, false, is_over_tcp});
      }
    }
    if (word == "all" || word == "native") {
      kinds.push_back({.is_native = true, .is_over_tcp = is_over_tcp});
      continue;
    }
    const auto versions = net::parse_versions(std::array{word});
    if (!versions) return tl::unexpected(versions.error());
    for (const classic::Version* version : *versions) kinds.push_back({version, false, is_over_tcp});
  }
  if (kinds.empty()) return fail("it names no client");
  return kinds;
}

std::optional<std::string> lacked_for(const Value& step, const ClientKind& kind) {
  using classic::Version;
  struct Need {
    bool Version::*feature;
    const char* noun;
    std::vector<std::string_view> keys;
  };
  static const std::vector<Need> needs{
      {&Version::outfit_lists, "names for outfits", {"choose_outfit"}},
      {&Version::quest_log, "quest log", {"quest_open", "quest_done", "quest_says"}},
      {&Version::sharing_shields, "shared experience", {"share_experience"}},
      {&Version::shops, "shop window", {"buy", "sell", "trading"}},
      {&Version::mounts, "mounts", {"ride", "riding"}},
      {&Version::market,
       "market",
       {"market_sell", "market_buy", "market_take", "market_supply", "market_cancel"}},
      {&Version::modal_dialogs, "dialogs", {"answer", "asked"}}};
  for (const Need& need : needs) {
    const auto is_there = [&](std::string_view key) { return step.text == key || step.find(key) != nullptr; };
    if (!(kind.version->*need.feature) && std::ranges::any_of(need.keys, is_there)) return need.noun;
  }
  return std::nullopt;
}

}  // namespace tessera::scenarios
