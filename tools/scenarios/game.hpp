// A scenario being played: its server through all its boots, its players, and what they have noticed.
#pragma once

#include <mutex>
#include <set>

#include "server/base/log.hpp"
#include "tools/scenarios/clients.hpp"
#include "tools/scenarios/host.hpp"
#include "tools/scenarios/stage.hpp"

namespace tessera::net {
class Screens;
}

namespace tessera::scenarios {

struct Player {
  CharacterEntry character;
  std::shared_ptr<Seat> seat;  // the last that it had, in this boot

  bool is_dead() const { return seat && seat->model().told().death; }
  bool is_connected() const { return seat && seat->is_open() && !is_dead(); }

  // Since the last Game::forget, oldest first.
  std::vector<std::string> told;
  std::vector<std::string> read;
  std::vector<std::string> asked;  // the titles and the texts of dialogs
  std::vector<classic::server::Speech> heard;

  Entity last_corpse;  // of what it has slain, in this boot

  // How much of the seat's model has been copied to those.
  struct Taken {
    std::size_t texts = 0, text_windows = 0, speech = 0, house_lists = 0, dialogs = 0;
  } taken;
};

struct LogLine {
  log::Level level;
  std::string text;
  const Value* step = nullptr;  // during which it came
  bool is_expected = false;
};

class Game {
 public:
  // It takes over the log while it lives.
  Game(const Stage& stage, const ClientKind& kind);
  ~Game();
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  // The characters are made, but not logged in.
  Result<> open(Pack pack, std::vector<CharacterEntry> characters);
  // Those who were connected log in again.
  Result<> restart(Duration downtime);
  // One that fails is logged.
  Result<> reload();
  // Checks the clients' pictures and the world's caches, and stops the server.
  Result<> close();

  const World& world() const { return host_->engine().world(); }
  const Settings& settings() const { return settings_; }
  Time now() const { return host_->engine().now(); }
  const net::Screens& screens() const { return *screens_; }
  const classic::Version& version() const { return version_; }
  // As the players' clients show it.
  classic::Item item(const View& thing) const;
  // Nothing, once an offline one has left memory.
  View character_of(const Player& player) const { return world().find(Character{player.character.id}); }

  // Each returns when all that it caused has reached the clients.
  Result<> wait(Duration length);
  Result<> log_in(Player& player);
  Result<> disconnect(Player& player);
  // Waits until the player has walked there, rested, and done it.
  Result<> act(Player& player, const classic::ClientMessage& message);
  // The inner result is the refusal.
  Result<Result<>> attempt(Commands commands);
  Result<> execute(Commands commands);

  // Moves what has been logged meanwhile to `logged`.
  void take_log(const Value* step);
  void forget();

  std::vector<Player> players;
  std::set<Entity> fallen;  // the creatures that have died in this boot
  // Since the last `forget`.
  std::vector<LogLine> logged;
  std::vector<std::pair<Position, int>> flashes;

 private:
  Result<> configure(Settings& settings);
  Result<> boot(Pack pack, Duration downtime);
  void join(System& system);
  Result<> wait_until(const std::function<bool()>& is_done);
  Result<> check_picture(const Player& player) const;

  const Stage& stage_;
  const classic::Version& version_;
  bool is_native_;
  Path folder_;  // temporary, for the store
  Settings settings_;
  bot::ItemTypes item_types_;
  net::Screens* screens_ = nullptr;
  std::function<bool(Entity)> has_client_;
  std::size_t reloads_ended_ = 0;
  std::mutex log_mutex_;
  std::vector<LogLine> log_;
  std::unique_ptr<Host> host_;
};

}  // namespace tessera::scenarios
