// Using a lever flips it.
#include "server/prelude.hpp"
#include "systems/items/use.hpp"

namespace {
struct Lever {
  PrefabId flipped;
};
TESSERA_ATTRIBUTE(Lever, flipped)
}  // namespace

TESSERA_SYSTEM(lever) {
  system.on<Use, Lever>([](const Use& use, const Lever& lever, const Context&) -> Commands {
    return {Transform{use.target, lever.flipped}};
  });
}
