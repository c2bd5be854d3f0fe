// Letters and parcels that are put on a mailbox.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// What is Mailable, and is put on its tile, is sent.
struct Mailbox {};
TESSERA_ATTRIBUTE(Mailbox)

// The first line of its Inscription names the receiver. A container goes by an AddressLabel in it.
struct Mailable {
  PrefabId stamped;  // what it arrives as
};
TESSERA_ATTRIBUTE(Mailable, stamped)

struct AddressLabel {};
TESSERA_ATTRIBUTE(AddressLabel)

// Comes once the receiver is in memory, and while the target still lies on a mailbox. If it is refused, the
// target goes back to the actor, if there is one and it has room.
struct SendMail {
  Entity actor;
  Entity target;
  Entity receiver;
};
TESSERA_REQUEST(SendMail, actor, target, receiver)

// Sent when it has reached the inbox.
struct Mailed {
  static constexpr Traits traits{.audited = true};
  Entity target;
  std::string from;
  std::string to;
};
TESSERA_EVENT(Mailed, target, from, to)

}  // namespace tessera
