// Refuses a prefab that is certain to start with itself, by way of any lots and contents.
#include <set>

#include "server/base/text.hpp"
#include "server/content/pack.hpp"
#include "server/content/prefab_sources.hpp"
#include "server/world/groups.hpp"
#include "systems/components/inventory.hpp"

namespace tessera {
namespace {

// Each link is a few stack frames. Nothing can be nested nearly as deep.
constexpr std::size_t chain_max = 1000;

class CycleSearch {
 public:
  explicit CycleSearch(Pack& pack) : pack_(pack), prefabs_(pack.prefabs()) {}

  void visit(const Blueprint& thing) {
    const Attribute* own = thing.overrides.find(type_of<Inventory>());
    const FieldSet lots = field_bit(type_of<Inventory>().shape.index_of("starts_with").value());
    if (!View(thing, prefabs_).has<InventoryDrawn>()) {
      if (own == nullptr || (own->inherited() & lots) != 0) {
        follow({thing.prefab, Way::lots});
      } else {
        visit_lots(own->get<Inventory>());
      }
    }
    if (thing.overrides.get<AsListed>() == nullptr) follow({thing.prefab, Way::contents});
    for (const Blueprint& child : thing.children) visit(child);
  }

 private:
  // A blueprint can replace its prefab's lots and keep its contents.
  enum class Way : std::uint8_t { lots, contents };
  using Link = std::pair<PrefabId, Way>;

  void visit_lots(const Inventory* inventory) {
    if (inventory == nullptr) return;
    for (const Lot& lot : inventory->starts_with) {
      if (lot.chance == 100) visit(lot.what);
    }
  }

  void follow(const Link& link) {
    if (const auto again = std::ranges::find(chain_, link); again != chain_.end())
      return report({again, chain_.end()});
    if (chain_.size() >= chain_max || !seen_.insert(link).second) return;
    chain_.push_back(link);
    if (link.second == Way::lots) {
      visit_lots(prefabs_[link.first].attributes.get<Inventory>());
    } else {
      for (const Blueprint& child : prefabs_[link.first].children) visit(child);
    }
    chain_.pop_back();
  }

  void report(std::span<const Link> cycle) {
    const auto& sources = pack_.services.get<PrefabSources>().all;
    const auto source = sources.find(cycle.front().first);
    if (source == sources.end() || !reported_.insert(source->first).second) return;
    std::vector<std::string> names;
    names.reserve(cycle.size());
    for (const auto& [id, way] : cycle) names.push_back(prefabs_[id].name);
    pack_.faults.error(source->second.file, source->second.line,
                       fmt::format("\"{0}\": it always starts with itself: {1} -> {0}.", names.front(),
                                   join(names, " -> ")));
  }

  Pack& pack_;
  const Prefabs& prefabs_;
  std::vector<Link> chain_;
  std::set<Link> seen_;
  std::set<PrefabId> reported_;
};

TESSERA_PACK_LOADER(inventory_cycles, verify) {
  CycleSearch search(pack);
  for (const auto& [id, source] : pack.services.get<PrefabSources>().all) search.visit(id);
}

}  // namespace
}  // namespace tessera
