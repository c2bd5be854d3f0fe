#include "server/store/saved_drafts.hpp"

#include "server/store/ledger.hpp"

namespace tessera::store {

std::vector<PrefabDraft> saved_drafts(const Path& file) {
  if (std::error_code error; !std::filesystem::is_regular_file(file, error)) return {};
  auto ledger = Ledger::open_to_read(file);
  const auto world = ledger ? ledger->row(world_id).value_or(std::nullopt) : std::nullopt;
  const Value* stored = world ? world->attributes.find(type_of<PrefabDrafts>().name) : nullptr;
  if (stored == nullptr || !stored->is_map()) return {};
  Faults none;
  Reading reading(none, {});
  PrefabDrafts drafts;
  read_value(*stored, drafts, reading);
  return drafts.all;
}

}  // namespace tessera::store
