// The questions that the audit answers.
#pragma once

#include "server/content/settings.hpp"
#include "server/store/history.hpp"

namespace tessera {

enum class AuditTopic : std::uint8_t { item, character, tile, admins };
TESSERA_ENUM(AuditTopic, item, character, tile, admins)

// In order. The subject is as a user writes it: an item's id, a name, or X,Y,Z.
Result<std::vector<store::Happening>> inquire(store::Ledger& ledger, const Settings& settings,
                                              AuditTopic topic, const std::string& subject);
Result<store::Row> named_character(store::Ledger& ledger, const Settings& settings, const std::string& name);

// It says nothing that the line beside it does not.
bool is_bookkeeping(const store::Op& op);

}  // namespace tessera
