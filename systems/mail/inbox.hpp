// A character's inbox: the part of its depot that rules fill, and that its player can only take from.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

struct InboxSettings {
  Ranged<1, 60'000> items_max = 2000;  // at any depth, a pile as one
};
TESSERA_SETTINGS(InboxSettings, items_max)

// How many more items the limit lets in.
int inbox_room(const Context& ctx, Entity character);

// Moves an item into the inbox of a character in memory, online or not, and past the limit: for what must
// not be lost.
struct Deliver {
  Entity character;
  Entity target;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Deliver, character, target)

// Makes a "stamped letter" with that text, and delivers it. In a pack with no such prefab, the text is a
// notice.
struct SendLetter {
  Entity character;
  std::string text;
  std::string from;  // shown as its writer

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(SendLetter, character, text, from)

// Sent for each letter that SendLetter makes.
struct LetterWritten {
  static constexpr Traits traits{.audited = true};
  Entity target;
  std::string to;
};
TESSERA_EVENT(LetterWritten, target, to)

}  // namespace tessera
