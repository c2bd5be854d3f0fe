// Loads the pack again on a worker thread, so that the simulation thread has only to swap it in.
#pragma once

#include "server/content/pack.hpp"
#include "server/engine/system.hpp"
#include "server/world/renewal.hpp"

namespace tessera {

struct NextPack {
  std::vector<std::string> errors;
  std::optional<Renewal> renewal;  // unless there are errors
  std::vector<SystemDefinition> scripts;
  std::vector<Event> news;
};

// For the engine alone, which takes it between inputs.
struct Staged {
  static constexpr Traits traits{.sealed = true};
  std::shared_ptr<NextPack> pack;
};
TESSERA_EVENT(Staged)

// `live` must stay as it is until the Staged has come.
Task stage_pack(std::shared_ptr<const PackSource> source, const Prefabs* live);

// Yields a Reload whenever the pack's scripts, prefabs or art have changed, and then been left alone a
// moment.
Task watch_pack(std::shared_ptr<const PackSource> source);

}  // namespace tessera
