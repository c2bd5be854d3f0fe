// Checks the prefabs' `borders` and `joins`, and dresses the parts of those with `dress`.
#include <set>

#include "server/content/pack.hpp"
#include "server/content/prefab_sources.hpp"
#include "server/world/references.hpp"
#include "systems/maps/survey.hpp"

namespace tessera {
namespace {

// A fault that a prefab only inherits has been reported for its parent.
void check_dressing(Pack& pack) {
  for (const auto& [id, source] : pack.services.get<PrefabSources>().all) {
    const auto matters = [](const std::string& key) {
      return key == type_of<Borders>().name || key == type_of<Joins>().name || key == type_of<Layer>().name;
    };
    if (std::ranges::none_of(source.keys, matters)) continue;
    for (const std::string& fault : dressing_faults({{}, id, pack.prefabs()}, pack.prefabs()))
      pack.faults.error(source.file, source.line, fmt::format("\"{}\": {}", pack.prefabs()[id].name, fault));
  }
}

// A wall that has been replaced is still a wall to its neighbours.
void let_variants_join(Prefabs& prefabs) {
  for (PrefabId id; prefabs.contains(id); ++id.index) {
    const Joins joins = View({}, id, prefabs).get_or<Joins>();
    for (const PrefabId variant : {joins.west, joins.north, joins.both, joins.alone}) {
      if (variant && !View({}, variant, prefabs).has<Joins>()) prefabs.amend(variant, Joins{});
    }
  }
}

// The groups among its parts first, so that it adds no border which they bring.
void dress_parts(PrefabId id, Prefabs& prefabs, std::set<PrefabId>& seen) {
  if (prefabs[id].parts.empty() || !seen.insert(id).second) return;
  for (const Blueprint& part : prefabs[id].parts)
    for_each_listed(part, [&](const Blueprint& each) { dress_parts(each.prefab, prefabs, seen); });
  if (!View({}, id, prefabs).has<Dress>()) return;

  Survey survey(prefabs);
  for (const Blueprint& part : prefabs[id].parts) survey.note(part.offset, part, true);
  std::vector<Blueprint> dressed;
  for (const auto& [at, border] : survey.borders()) dressed.emplace_back(border).offset = at;
  for (const Blueprint& part : prefabs[id].parts) survey.join(part.offset, dressed.emplace_back(part));
  prefabs.define_group(id, std::move(dressed), prefabs[id].has_labels);
}

}  // namespace
}  // namespace tessera

// Its name is after `borrowing`, which settles the layers, and before the maps' loaders.
TESSERA_PACK_LOADER(dressed_prefabs, map) {
  using namespace tessera;
  check_dressing(pack);
  let_variants_join(pack.prefabs());
  std::set<PrefabId> seen;
  for (PrefabId id; pack.prefabs().contains(id); ++id.index) dress_parts(id, pack.prefabs(), seen);
}
