// What `tessera check` says of the items, outfits, effects and missiles that a version lacks.
#include <fmt/format.h>

#include "server/app/check.hpp"
#include "server/base/text.hpp"
#include "server/content/pack.hpp"
#include "systems/items/item.hpp"
#include "systems/net/dialect.hpp"
#include "systems/things/layers.hpp"

namespace tessera::net {
namespace {

using StandIns = std::map<int, int>;  // from the pack's number to the client's

// "4, 7-9"
std::string in_runs(const StandIns& stand_ins) {
  std::vector<std::string> runs;
  for (auto next = stand_ins.begin(); next != stand_ins.end();) {
    const int first = next->first;
    int last = first;
    while (++next != stand_ins.end() && next->first == last + 1) ++last;
    runs.push_back(first == last ? std::to_string(first) : fmt::format("{}-{}", first, last));
  }
  constexpr std::size_t runs_max = 20;
  if (runs.size() <= runs_max) return join(runs, ", ");
  return join(std::span(runs).first(runs_max), ", ") + " and more, which --json lists";
}

const char* kind_of_item(const View& item) {
  const auto lies_in = [&](Layer layer) {
    return item.has<Layer>() && item.get<Layer>()->order == layer.order;
  };
  if (lies_in(layers::ground)) return "grounds";
  if (lies_in(layers::border)) return "borders";
  if (item.has<Layer>()) return "walls";
  if (item.has<Container>()) return "containers";
  return item.has<Stackable>() ? "piles" : "other items";
}

void report_stand_ins(Pack& pack, const Dialect& dialect, const std::string& file, const Versions& versions) {
  std::map<std::string, StandIns> by_kind;
  for (PrefabId id; pack.prefabs().contains(id); ++id.index) {
    const View item({}, id, pack.prefabs());
    const auto type = item.get_or<Item>();
    if (const MappedItem& told = dialect.item_type(type.shown_as()); told.is_stand_in)
      by_kind[kind_of_item(item)][type.id != 0 ? type.id : type.shown_as()] = told.id;
  }
  for (const auto& [look, told] : dialect.look_stand_ins()) by_kind["outfits"][look] = told;
  for (const auto& [kind, stand_ins] : by_kind) {
    pack.faults.warning(file, 0,
                        fmt::format("{} lacks {} of the pack's {}, which get stand-ins: {}.",
                                    describe(versions), stand_ins.size(), kind, in_runs(stand_ins)));
    Value pairs = Value::list();
    for (const auto& [from, to] : stand_ins) pairs.push(write_value(std::vector{from, to}));
    pack.facts.set(fmt::format("stand_ins.{}.{}", versions.front()->number, kind), std::move(pairs));
  }
}

// Scripts choose these as they run, so there is no list of those in use.
void report_last(Pack& pack, const ClientArt& art, const Numbering& numbering, const char* kind, int stand_in,
                 int newest_last) {
  if (numbering.last >= newest_last) return;
  pack.faults.warning(art.file, 0,
                      fmt::format("{} lacks the {} above {}, which show as {} unless ids.yaml replaces them.",
                                  describe(art.versions), kind, numbering.last, stand_in));
}

void check_stand_ins(Pack& pack) {
  Dialects dialects(*pack.world, SpeedLaw::linear);
  const classic::ArtCounts& newest = classic::versions().back().art;
  auto plain = served_versions(pack.settings.get<ClientsSettings>()).value_or(Versions());
  for (const auto& art : pack.world->root().get_or<ClientArts>().all) {
    const Dialect& dialect = dialects.of(*art->versions.front());
    report_stand_ins(pack, dialect, art->file, art->versions);
    report_last(pack, *art, art->effects, "effects", dialect.effect(UINT8_MAX), newest.effects);
    report_last(pack, *art, art->missiles, "missiles", dialect.missile(UINT8_MAX), newest.missiles);
    std::erase_if(plain, [&](const auto* version) { return contains(art->versions, version->number); });
  }
  std::erase_if(plain, [](const classic::Version* version) { return version->wide_looks; });
  if (!plain.empty()) report_stand_ins(pack, dialects.of(*plain.front()), pack.folder.string(), plain);
}

TESSERA_PACK_LOADER(stand_ins, verify) {
  pack.services.get<FurtherChecks>().all.emplace_back(check_stand_ins);
}

}  // namespace
}  // namespace tessera::net
