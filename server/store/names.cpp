#include "server/store/names.hpp"

#include <set>

#include "server/base/log.hpp"
#include "server/base/text.hpp"
#include "server/store/json.hpp"

namespace tessera::store {
namespace {

// The rest of each key that starts with that word.
Marks marks_of(const Marks& marks, const std::string& word) {
  Marks found;
  for (auto next = marks.lower_bound(word); next != marks.end() && next->first.starts_with(word); ++next) {
    found[next->first.substr(word.size())] = next->second;
  }
  return found;
}

// The one prefab that has this identity, and that the store does not know under its own name.
std::optional<PrefabId> heir_of(const std::string& identity,
                                const std::multimap<std::string, PrefabId>& newcomers) {
  if (identity.empty() || newcomers.count(identity) != 1) return std::nullopt;
  return newcomers.find(identity)->second;
}

std::multimap<std::string, PrefabId> newcomers_among(const Prefabs& prefabs, const Marks& used) {
  std::set<PrefabId> known;
  for (const auto& [name, identity] : used) known.insert(prefabs.find(name).value_or(PrefabId{}));
  std::multimap<std::string, PrefabId> newcomers;
  for (PrefabId id{1}; prefabs.contains(id); ++id.index) {
    if (!known.contains(id)) newcomers.emplace(identity_of(id, prefabs), id);
  }
  return newcomers;
}

void keep_unknown_types(const Marks& marks, Types& types) {
  for (const auto& [name, value] : marks_of(marks, "attribute ")) {
    if (types.find(Role::attribute, name) != nullptr) continue;
    types.keep_attribute(name);
    log::warning("the store has the attribute \"{}\", which no system declares; its values are kept", name);
  }
  for (const auto& [name, value] : marks_of(marks, "event ")) {
    if (types.find_event(name) != nullptr) continue;
    log::warning("the store has timers for the event \"{}\", which no system declares; they will not fire",
                 name);
  }
}

}  // namespace

std::string identity_of(PrefabId prefab, const Prefabs& prefabs) {
  std::vector<std::string> parts;
  for (const Attribute& attribute : prefabs[prefab].attributes) {
    if (!attribute.type()->traits.identifies || !attribute.has_value()) continue;
    parts.push_back(attribute.type()->name + to_json(attribute.write(&prefabs)));
  }
  std::ranges::sort(parts);
  return join(parts, " ");
}

Result<Marks> reconcile_names(const Marks& marks, const StoreSettings& settings, Prefabs& prefabs) {
  keep_unknown_types(marks, prefabs.types());
  const Marks used = marks_of(marks, "prefab "), renamed = marks_of(marks, "renamed ");
  std::map<std::string, PrefabId> told;
  for (const auto& [from, to] : settings.renamed) {
    const auto target = prefabs.find(to);
    if (!target) return fail("store.renamed names \"{}\", which is no prefab.{}", to, prefabs.suggest(to));
    told[lower_case(from)] = *target;
  }

  Marks added;
  std::vector<std::string> missing;
  std::optional<std::multimap<std::string, PrefabId>> newcomers;
  for (const auto& [name, identity] : used) {
    if (const auto same = prefabs.find(name)) {
      if (identity_of(*same, prefabs) != identity) added["prefab " + name] = identity_of(*same, prefabs);
      continue;
    }
    const std::string earlier = renamed.contains(name) ? renamed.at(name) : "";
    std::optional<PrefabId> heir = prefabs.find(earlier);
    for (const std::string& from : {lower_case(earlier), lower_case(name)}) {
      if (told.contains(from)) heir = told.at(from);
    }
    if (!heir && !newcomers) newcomers = newcomers_among(prefabs, used);
    if (!heir) heir = heir_of(identity, *newcomers);
    if (!heir) {
      missing.push_back(name);
      continue;
    }
    prefabs.alias(name, *heir);
    if (prefabs[*heir].name == earlier) continue;
    log::warning("the prefab \"{}\" is now \"{}\", and so is each thing that was saved as one", name,
                 prefabs[*heir].name);
    added["renamed " + name] = prefabs[*heir].name;
  }
  for (const std::string& name : missing) {
    log::warning(
        "the store has the prefab \"{}\", which the pack lacks; such things are kept out of play until it is"
        " back, or store.renamed has its new name",
        name);
    prefabs.declare_missing(name);
  }
  return added;
}

Result<> check_pack(const Marks& marks, const World& world) {
  struct Tally {
    std::string_view what;
    std::size_t lacking_min;  // fewer may well be one edit
    std::size_t all = 0;
    std::size_t lacking = 0;
  };
  Tally prefabs{"prefabs that it uses", 5}, things{"things of the map that play has changed", 20};
  for (const auto& [name, identity] : marks_of(marks, "prefab ")) {
    ++prefabs.all;
    if (world.prefabs()[world.prefabs().find(name).value_or(PrefabId{})].is_missing) ++prefabs.lacking;
  }
  for (const auto& [key, id] : marks) {
    const auto claim = id != "0" ? parse_claim(key) : std::nullopt;
    if (claim) ++things.all;
    if (claim && !find_claimed(*claim, world)) ++things.lacking;
  }
  for (const Tally& tally : {prefabs, things}) {
    if (tally.lacking < tally.lacking_min || 4 * tally.lacking <= 3 * tally.all) continue;
    return fail(
        "the store seems to be another pack's: this one lacks {} of the {} {}. Check --pack and --store, or"
        " go on with --set store.accept_other_pack=true.",
        tally.lacking, tally.all, tally.what);
  }
  return {};
}

std::string claim_key(Entity origin, const World& world) {
  const std::vector<Blueprint> things = world.as_mapped(origin.origin());
  const PrefabId prefab = things.at(origin.ordinal()).prefab;
  const auto nth = std::ranges::count(std::span(things).first(origin.ordinal()), prefab, &Blueprint::prefab);
  return fmt::format("map {} {} {}", origin.origin(), nth, world.prefabs()[prefab].name);
}

std::optional<Claim> parse_claim(std::string_view key) {
  const std::vector<std::string_view> words = split(key, ' ');
  if (words.size() < 4 || words[0] != "map") return std::nullopt;
  const auto position = parse_position(words[1]);
  const auto nth = parse_integer(words[2]);
  if (!position || !nth) return std::nullopt;
  return Claim{*position, *nth,
               std::string(key.substr(words[0].size() + words[1].size() + words[2].size() + 3))};
}

Entity find_claimed(const Claim& claim, const World& world) {
  const auto prefab = claim.prefab.empty() ? PrefabId{} : world.prefabs().find(claim.prefab);
  std::int64_t seen = 0;
  for (std::uint16_t ordinal = 0; const Blueprint& thing : world.as_mapped(claim.position)) {
    if (thing.prefab == prefab && seen++ == claim.nth) return Entity::mapped(claim.position, ordinal);
    ++ordinal;
  }
  return {};
}

}  // namespace tessera::store
