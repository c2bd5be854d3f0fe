// Finds outfits and mounts that could not be offered as they are written.
#include "server/content/pack.hpp"
#include "server/content/prefab_sources.hpp"
#include "server/prelude.hpp"
#include "systems/looks/mounts.hpp"
#include "systems/looks/outfits.hpp"

TESSERA_PACK_LOADER(looks_checks, verify) {
  for (const auto& [id, source] : pack.services.get<PrefabSources>().all) {
    const Prefab& prefab = pack.prefabs()[id];
    const auto check = [&, &source = source](const auto* offered, std::string_view attribute) {
      if (offered == nullptr || (offered->look != 0 && !offered->name.empty())) return;
      pack.faults.error(source.file, source.line,
                        fmt::format("\"{}\": a {} needs a `look` and a `name`.", prefab.name, attribute));
    };
    check(prefab.attributes.get<Costume>(), "costume");
    check(prefab.attributes.get<Steed>(), "steed");
  }
}
