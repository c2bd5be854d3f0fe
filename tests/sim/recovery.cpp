// What comes back from the store is a state that existed: the world at a boot, and a character at a login.
#include "server/store/portrait.hpp"
#include "systems/sessions/session.hpp"
#include "tests/sim/difference.hpp"
#include "tests/sim/game.hpp"

namespace tessera::sim {
namespace {

class Recovery final : public Invariant {
 public:
  using Invariant::Invariant;

  void join(System& system) override {
    system.on_commit([this](const Commit& commit) {
      for (const Change& change : commit.changes)
        is_stale_ = is_stale_ || is_shelved(game.world(), change.entity);
    });
    system.before<LogIn, Offline>([this](const LogIn& login, const Context& ctx) -> Verdict {
      const std::string key = ctx.world[login.actor].get_or<Shelf>().key;
      if (!is_stale_ && latest_.contains(key)) compare(key, latest_[key], paint()[key]);
      return allow;
    });
  }

  void loaded() override {
    Portrait found = paint();
    if (!by_group_.empty()) {
      const auto existed = by_group_.find(game.durable);
      if (existed == by_group_.end()) return game.breach(fmt::format("group {} never ended", game.durable));
      for (const auto& [key, text] : existed->second) compare(key, text, found[key]);
      for (const auto& [key, text] : found) compare(key, existed->second[key], text);
    }
    latest_ = std::move(found);
    by_group_ = {{game.durable, latest_}};
    is_stale_ = false;
  }

  // A character leaves memory only after a seal, so this is the last chance to see it.
  void sealed() override {
    if (!std::exchange(is_stale_, false) && !game.outage) return;
    for (auto& [key, text] : paint()) latest_[key] = std::move(text);
    if (game.outage) by_group_[game.sealed] = latest_;
  }

 private:
  Portrait paint() const { return portray(game.world(), game.timers(), game.timers_now()); }

  void compare(const std::string& key, const std::string& saved, const std::string& found) {
    if (saved == found) return;
    game.breach(fmt::format("{} came back from the store changed: {}", key.empty() ? "the world" : key,
                            difference(saved, found)));
  }

  Portrait latest_;  // with the characters that have left memory
  std::map<std::int64_t, Portrait> by_group_;
  bool is_stale_ = false;  // something shelved has changed since
};

const bool added = add_invariant<Recovery>("recovery");

}  // namespace
}  // namespace tessera::sim
