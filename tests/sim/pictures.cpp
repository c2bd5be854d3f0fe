// What each client has built from updates equals a fresh description.
#include "systems/net/native/sessions.hpp"
#include "systems/net/pages.hpp"
#include "systems/net/screens.hpp"
#include "tests/sim/difference.hpp"
#include "tests/sim/game.hpp"

namespace tessera::sim {
namespace {

// Each model has its own numbers for creatures.
bool show_the_same(const bot::View& a, const bot::View& b) {
  const auto is_same_thing = [&](const bot::StackedThing& left, const bot::StackedThing& right) {
    const auto *one = std::get_if<bot::CreatureId>(&left), *other = std::get_if<bot::CreatureId>(&right);
    if (one == nullptr || other == nullptr) return left == right;
    const bot::KnownCreature &first = a.creatures().at(one->value), &second = b.creatures().at(other->value);
    return first.name == second.name && first.body == second.body;
  };
  return a.centre() == b.centre() &&
         std::ranges::equal(a.tiles(), b.tiles(), [&](const auto& left, const auto& right) {
           return left.first == right.first && std::ranges::equal(left.second, right.second, is_same_thing);
         });
}

class Pictures final : public Invariant {
 public:
  using Invariant::Invariant;

  void join(System& system) override {
    real_ = &net::Screens::of(system);
    natives_ = &native::Sessions::of(system);
    settings_ = &system.all_settings();
    fresh_.emplace(system.world(), system.all_settings());
  }

  void stepped() override {
    constexpr int steps_per_look = 8, steps_per_map = 128;
    for (const auto& session : game.sessions) {
      if (const auto fault = session->fault()) breach(*session, *fault);
    }
    if (game.step % steps_per_look != 0) return;
    real_->clients.flush(Time::max() - 1s, 0ms);  // what is being gathered
    for (const Time late : {Time::max() - 2s, Time::max()}) natives_->flush(late);
    if (const auto session = game.any_player()) compare(*session, game.step % steps_per_map == 0);
  }

 private:
  void breach(const Session& session, std::string_view what) {
    game.breach(fmt::format("the client of character {} is wrong: {}", session.character, what));
  }

  std::shared_ptr<Session> describe(const Session& like, const View& player, bool with_map) {
    auto session = std::make_shared<Session>(0, like.version, game.world());
    net::Client& client = fresh_->clients.attach(session, like.version, player);
    if (with_map) fresh_->picture.learn_prefabs();  // which empties its caches
    if (with_map) fresh_->picture.send_map(client, player.place().position);
    for (const Entity worn : player.children()) fresh_->update_slot(game.world()[worn].place());
    for (const Window& window : player.get_or<Windows>().open) {
      if (const auto page = net::page_of(game.world(), fresh_->picture, window, client))
        client.send(page->message);
    }
    fresh_->mark(client, net::parts::all);
    fresh_->tell_turns_and_stats(game.now());
    fresh_->clients.detach(client);
    fresh_->clients.flush(game.now(), 0ms);
    return session;
  }

  void compare(const Session& session, bool with_map) {
    const View player = game.character_of(session);
    if (!player.place().is_tile()) return breach(session, "it plays, but its character has left");
    if (session.is_native()) {
      const auto wrong =
          with_map ? session.native_difference(game.world(), *settings_, player) : std::nullopt;
      return wrong ? breach(session, *wrong) : void();
    }
    const bot::Model& told = session.model();
    const auto described = describe(session, player, with_map);
    const bot::Model& fresh = described->model();
    if (!fresh.faults().empty()) return breach(session, "in a fresh description, " + fresh.faults().front());
    const bool is_exact = told.told().inventory == fresh.told().inventory &&
                          told.windows() == fresh.windows() &&
                          (!with_map || show_the_same(told.view(), fresh.view()));
    if (!is_exact) {
      return breach(session, difference(describe(session, player, true)->model().picture({.windows = true}),
                                        told.picture({.windows = true})));
    }
    if (!told.has_dashboard_of(fresh)) breach(session, "its stats are stale");
  }

  net::Screens* real_ = nullptr;
  native::Sessions* natives_ = nullptr;
  const Settings* settings_ = nullptr;
  std::optional<net::Screens> fresh_;
};

const bool added = add_invariant<Pictures>("pictures");

}  // namespace
}  // namespace tessera::sim
