#include "systems/worlds/arrears.hpp"

#include <set>

#include "systems/sessions/session.hpp"

namespace tessera {
namespace {

// A Passage of a later transfer, or of one that a restored database does not know, is not in arrears.
Result<bool> has_missed(const Passage& passage, const Transfer& turn, postgres::Database& database) {
  // The database has it as taken, so a refusal is from an earlier try to take it again.
  if (passage.transfer == turn.id) return !passage.answers(turn) || !passage.refusal.empty();
  if (turn.stage == TransferStage::declined) return false;  // it has not frozen the character either
  if (passage.transfer.empty()) return true;
  return transfers::is_older(database, passage.transfer, turn);
}

}  // namespace

Passage passage_in(const store::Row& row) {
  Passage passage;
  Faults faults;
  Reading reading(faults, {});
  const Value* stored = row.attributes.find(type_of<Passage>().name);
  if (stored != nullptr) read_value(*stored, passage, reading);
  return passage;
}

Result<Arrears> find_arrears(postgres::Database& database, std::string_view world, store::Ledger& saved) {
  const auto past = transfers::past_turns_at(database, world);
  if (!past) return tl::unexpected(past.error());
  Arrears arrears;
  std::set<std::int64_t> placed;  // what came before a character's last move does not count
  for (const Transfer& turn : *past) {
    if (placed.contains(turn.character)) continue;
    if (turn.stage != TransferStage::declined) placed.insert(turn.character);
    const auto top = saved.shelved(character_shelf(turn.character).key);
    if (!top) return tl::unexpected(top.error());
    const auto is_missed = has_missed(passage_in(top->value_or(store::Row())), turn, database);
    if (!is_missed) return tl::unexpected(is_missed.error());
    if (*is_missed) arrears.try_emplace(turn.character, turn);
  }
  return arrears;
}

}  // namespace tessera
