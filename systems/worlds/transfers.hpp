// The table `transfers`. Each open stage is one world's turn. That world acts, and tells the database only
// once its store has the act, so after any crash it either acts for the first time or merely tells again.
//
//   stage     whose turn  it
//   asked     the old     freezes the character and sends a copy (sent), or says why not (refused)
//   sent      the new     unpacks the copy (arrived), or says why not (declined)
//   arrived   the old     destroys the frozen character (done)
//   declined  the old     thaws it (refused)
#pragma once

#include "server/reflect/type.hpp"
#include "systems/accounts/postgres/database.hpp"

namespace tessera {

enum class TransferStage : std::uint8_t { asked, sent, arrived, declined, done, refused };
TESSERA_ENUM(TransferStage, asked, sent, arrived, declined, done, refused)

struct Transfer {
  std::string id;
  TransferStage stage = TransferStage::asked;
  std::int64_t character = 0;
  std::string name;  // the character's
  std::string from;
  std::string to;
  std::string reason;  // of one that is declined or refused
  Time asked;
};

// On what has a character's Shelf: the last turn that this world has taken for it.
struct Passage {
  static constexpr Traits traits{.sealed = true};
  std::string transfer;
  TransferStage turn = TransferStage::asked;
  std::string refusal;  // if it said no

  bool answers(const Transfer& due) const { return transfer == due.id && turn >= due.stage; }
};
TESSERA_ATTRIBUTE(Passage, transfer, turn, refusal)

namespace transfers {

// Starts one, or gives the one that is taking that character there already.
Result<Transfer> ask(postgres::Database& database, std::string_view character, std::string_view world);
Result<Transfer> find(postgres::Database& database, std::string_view id);
// The newest first.
Result<std::vector<Transfer>> all(postgres::Database& database);

// A few of those in which it is that world's turn.
Result<std::vector<Transfer>> due_at(postgres::Database& database, std::string_view world);
// The turns that the world has reported, and whose outcome still holds, the newest first. Each has the stage
// that was its turn: `sent` for a character that is there now, `arrived` for one that is not, or `declined`.
Result<std::vector<Transfer>> past_turns_at(postgres::Database& database, std::string_view world);
// False if the database has no transfer with that id.
Result<bool> is_older(postgres::Database& database, std::string_view id, const Transfer& than);
Result<std::string> parcel_of(postgres::Database& database, const Transfer& transfer);
// Ends its stage, unless that is over already. Only the first stage has a parcel.
Result<> advance(postgres::Database& database, const Transfer& transfer, std::string_view refusal,
                 std::string_view parcel);

}  // namespace transfers
}  // namespace tessera
