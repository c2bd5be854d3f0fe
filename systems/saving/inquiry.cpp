#include "systems/saving/inquiry.hpp"

#include "server/base/text.hpp"
#include "systems/accounts/account_store.hpp"
#include "systems/sessions/session.hpp"

namespace tessera {
namespace {

using Happenings = Result<std::vector<store::Happening>>;

Happenings of_item(store::Ledger& ledger, const std::string& given) {
  const auto id = parse_integer(std::string_view(given).substr(given.starts_with('#') ? 1 : 0));
  if (!id || *id < 1 || *id >= ledger.progress().next_id)
    return fail("\"{}\" is no item's id. The other audits show them, as #12.", given);
  return custody_of(ledger, *id);
}

Happenings of_tile(store::Ledger& ledger, const std::string& given) {
  const auto position = parse_position(given);
  if (!position) return fail("\"{}\" is no position. Write X,Y,Z.", given);
  return history_of(ledger, store::subject_of(*position));
}

Happenings of_admins(store::Ledger& ledger) {
  const auto rows = ledger.residents();
  if (!rows) return tl::unexpected(rows.error());
  std::vector<store::Happening> acts;
  for (const store::Row& row : *rows) {
    if (row.attributes.find("administrator") == nullptr) continue;
    auto history = history_of(ledger, row.id);
    if (!history) return history;
    std::ranges::copy_if(*history, std::back_inserter(acts),
                         [](const store::Happening& each) { return each.op.kind == store::Op::Kind::note; });
  }
  std::ranges::sort(acts, {}, &store::Happening::order);
  return acts;
}

}  // namespace

Result<store::Row> named_character(store::Ledger& ledger, const Settings& settings, const std::string& name) {
  const auto account = open_account_store_to_read(settings).and_then([&](const auto& accounts) {
    return accounts->owner_of(name).and_then(
        [&](const auto& owner) { return accounts->find(owner.value_or("")); });
  });
  if (!account) return tl::unexpected(account.error());
  for (const CharacterEntry& character : account->value_or(StoredAccount()).account.characters) {
    if (lower_case(character.name) != lower_case(name)) continue;
    const auto row = ledger.shelved(character_shelf(character.id).key);
    if (!row) return tl::unexpected(row.error());
    if (!*row) return fail("{} has never logged in.", character.name);
    return **row;
  }
  return fail("there is no character \"{}\".", name);
}

Happenings inquire(store::Ledger& ledger, const Settings& settings, AuditTopic topic,
                   const std::string& subject) {
  switch (topic) {
    case AuditTopic::item: return of_item(ledger, subject);
    case AuditTopic::tile: return of_tile(ledger, subject);
    case AuditTopic::admins: return of_admins(ledger);
    case AuditTopic::character: break;
  }
  return named_character(ledger, settings, subject).and_then([&](const store::Row& row) {
    return history_of(ledger, row.id);
  });
}

bool is_bookkeeping(const store::Op& op) {
  return (op.kind == store::Op::Kind::make && op.arrival == 0) ||
         (op.kind == store::Op::Kind::set && op.name == type_of<Offline>().name);
}

}  // namespace tessera
