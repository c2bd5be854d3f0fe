// Bans on accounts and on addresses, as they are stored and as they are put into words.
#pragma once

#include <optional>

#include "server/base/time.hpp"
#include "systems/accounts/networks.hpp"

namespace tessera {

// One of the two.
struct BanSubject {
  std::int64_t account = 0;
  std::optional<Network> network;
  std::string words;  // for messages: "the account of Ann"
};

// Who gives or lifts a ban, and when.
struct BanAuthor {
  std::string name;
  bool is_god = false;  // or the operator. Nobody else's ban holds against a god, or replaces a god's
  Time at;
};

struct BanTerms {
  std::optional<Time> ends;
  std::string reason;
};

struct StoredBan {
  std::string account;    // its name; or else
  std::string network;    // the range
  std::string character;  // the account's oldest, if it has one
  BanTerms terms;
  BanAuthor author;
  std::optional<BanAuthor> lifted;
};

// Takes UTF-8 or Latin-1, and gives one line of UTF-8.
Result<std::string> parse_ban_reason(std::string_view text);

// "2031-04-09 17:05 UTC".
std::string to_the_minute(Time time);
// "until 2031-04-09 17:05 UTC. Reason: spam", or "for good."
std::string in_words(const BanTerms& terms);
// What its player is told.
std::string ban_notice(const StoredBan& ban);

}  // namespace tessera
