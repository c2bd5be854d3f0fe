// Each entity is in one place, the caches equal their recomputation, and nobody is left waiting.
#include "server/world/verify.hpp"
#include "systems/items/moving.hpp"
#include "systems/net/native/sessions.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/sessions/session.hpp"
#include "tests/sim/game.hpp"

namespace tessera::sim {
namespace {

class Caches final : public Invariant {
 public:
  using Invariant::Invariant;

  void loaded() override { check(); }
  void stepped() override {
    constexpr int steps_per_check = 1000;
    if (game.step % steps_per_check == 0 || game.step == game.setup.steps) check();
  }

 private:
  void check() {
    for (const std::string& fault : verify(game.world())) game.breach("the world is unsound: " + fault);
  }
};

class Liveness final : public Invariant {
 public:
  using Invariant::Invariant;

  void join(System& system) override {
    natives_ = &native::Sessions::of(system);
    system.after<MoveItem>([this](const MoveItem&, const Outcome& outcome, const Context&) -> Commands {
      game.count(outcome ? "moves" : "refused moves");
      return {};
    });
    system.after<LogIn>([this](const LogIn&, const Outcome& outcome, const Context&) -> Commands {
      if (outcome) game.count("logins");
      return {};
    });
  }

  void stepped() override {
    constexpr int steps_to_recover = 3;
    healthy_steps_ = game.is_healthy() ? healthy_steps_ + 1 : 0;
    if (healthy_steps_ < steps_to_recover) return;
    if (game.is_paused()) game.breach("the world stays paused on a healthy disk");
    std::int64_t playing = 0;
    for (const auto& session : game.sessions) {
      if (session->is_open && !session->is_playing()) game.breach("a login has had no answer");
      if (session->is_playing()) ++playing;
    }
    const auto is_online = [&](Entity character) { return game.world()[character].place().is_tile(); };
    const auto online = std::ranges::count_if(game.world().all<Character>(), is_online);
    // One whose client has gone stays until its fight is over, or while it may resume.
    const auto is_held = [&](Entity character) {
      const View body = game.world()[character];
      const auto plays_it = [&](const auto& session) {
        return session->is_playing() && session->character == body.get_or<Character>().id;
      };
      return is_online(character) && (body.has<InFight>() || may_resume(character)) &&
             std::ranges::none_of(game.sessions, plays_it);
    };
    if (online != playing + std::ranges::count_if(game.world().all<Character>(), is_held))
      game.breach(fmt::format("{} clients play {} characters", playing, online));
  }

 private:
  bool may_resume(Entity character) const {
    const native::Session* session = natives_->of(character);
    return session != nullptr && !session->is_connected();
  }

  const native::Sessions* natives_ = nullptr;
  int healthy_steps_ = 0;
};

const bool added = add_invariant<Caches>("caches") && add_invariant<Liveness>("liveness");

}  // namespace
}  // namespace tessera::sim
