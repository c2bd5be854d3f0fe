// A prefab is changed by a reload with a draft of its entry, so it is checked just as a file's would be, and
// all that is made of it follows.
#pragma once

#include "systems/editor/workshop.hpp"

namespace tessera::editor {

class Redrafting {
 public:
  // The draft's, or else that of the pack's own files. Null, if there is neither.
  static Value entry_in_force(const Job& job, std::string_view name);

  // It answers the call when the reload has ended. A deed without a prefab only reloads.
  Result<Value> begin(Job& job, Deed deed, Workshop::Way way);

  Result<> reloaded(Workshop& workshop, const Reloaded& news, Transaction& transaction);
  Commands failed(Workshop& workshop, const ReloadFailed& news);

 private:
  struct Pending {
    Entity actor;
    std::string seat;
    Deed deed;
    Workshop::Way way;
    std::shared_ptr<admin::Reply> reply;
  };
  std::optional<Pending> take_pending(Workshop& workshop, std::span<const Entity> askers);

  std::optional<Pending> pending_;
};

}  // namespace tessera::editor
