// Reading and writing an item's Inscription in a window.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct Readable {};
TESSERA_ATTRIBUTE(Readable)

// It can be read too.
struct Writable {
  Ranged<1, 4000> length_max = 512;  // in characters
  PrefabId written;                  // of one that takes a single text: what it then becomes
};
TESSERA_ATTRIBUTE(Writable, length_max, written)

// Counts only for the item whose window the actor was shown last.
struct Write {
  Entity actor;
  Entity target;
  std::string text;
};
TESSERA_REQUEST(Write, actor, target, text)

// Sent to open the window.
struct TextShown {
  Entity actor;
  Entity target;
};
TESSERA_EVENT(TextShown, actor, target)

}  // namespace tessera
