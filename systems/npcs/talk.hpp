// A player's talk with an NPC. A player has one at a time, and an NPC any number.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

struct NpcsSettings {
  Ranged<1, 6> range = 3;                          // of an NPC's hearing, in tiles
  RangedDuration<1000, 3'600'000> timeout = 120s;  // of silence, that ends a talk
  std::vector<std::string> yes{"yes"};
  std::vector<std::string> no{"no"};
  std::string declined = "As you like.";  // an NPC's answer to a no
};
TESSERA_SETTINGS(NpcsSettings, range, timeout, yes, no, declined)

// A question that awaits a yes.
struct Proposal {
  std::string question;  // which names the price
  Event deal;            // the request that a yes makes
  std::string thanks;    // said with that
  std::string line;      // of the customer, that led to it
  std::string topic;     // of that line
};

// On the customer. All but `with` holds for its next line only.
struct Talk {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity with;
  std::string topic;
  Proposal proposal;
  std::int64_t ticket = 0;  // of the script that awaits the line
  Time asked_at;
};
TESSERA_ATTRIBUTE(Talk, with, topic, ticket)

// On an NPC while it talks, the latest speaker last.
struct Customers {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::vector<Entity> all;
};
TESSERA_ATTRIBUTE(Customers, all)

// A player opens a talk with an NPC. The stock rule says its greeting.
struct Greet {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(Greet, actor, target)

// A customer's line. If this is refused, the NPC says the reason. It is refused with none if nothing
// answers it.
struct Address {
  Entity actor;
  Entity target;
  std::string text;
  std::string topic;  // that the NPC's last answer asked
};
TESSERA_REQUEST(Address, actor, target, text, topic)

// An NPC's line for one player, in which $name is that player's name.
struct Reply {
  Entity actor;
  Entity target;
  std::string text;
  std::string asks;  // the topic of the customer's next line

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Reply, actor, target, text, asks)

// An NPC asks a customer, whose yes makes the request.
struct ProposeDeal {
  static constexpr Traits traits{.sealed = true};
  Entity actor;
  Entity target;
  Proposal proposal;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(ProposeDeal, actor, target)

// For `await`: the customer's next line answers it, as a `spoke`. Nothing does, if the talk ends first.
struct AwaitLine {
  Entity actor;
  Entity target;
  std::int64_t ticket = 0;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(AwaitLine, actor, target, ticket)

// Starts the customer's time of silence again.
struct ProlongTalk {
  Entity target;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(ProlongTalk, target)

enum class Parting : std::uint8_t { quiet, farewell, walk_away, timeout };
TESSERA_ENUM(Parting, quiet, farewell, walk_away, timeout)

// Ends the customer's talk, if it has one, with that line of the NPC's Conversation.
struct EndTalk {
  Entity target;
  Parting parting = Parting::quiet;
  Entity with;  // if given, a talk with another NPC goes on

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(EndTalk, target, parting, with)

// A customer's talk with an NPC is over. Either may be gone.
struct TalkEnded {
  Entity actor;
  Entity target;
  Parting parting = Parting::quiet;
};
TESSERA_EVENT(TalkEnded, actor, target, parting)

bool is_in_earshot(const Context& ctx, Entity customer, Entity npc);
// The customer must be a player in the world, and talk with the NPC, if there is one.
Verdict check_served(const Context& ctx, Entity customer, Entity npc);

}  // namespace tessera
