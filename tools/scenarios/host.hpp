// Where a scenario's server runs, and how its players reach it: in process on a virtual clock, or over TCP.
// Between calls the engine stands still, so that the caller may read its world and give it commands.
#pragma once

#include "protocol/classic/client_messages.hpp"
#include "server/engine/engine.hpp"
#include "systems/accounts/authenticator.hpp"
#include "tools/bot/model.hpp"
#include "tools/scenarios/clients.hpp"

namespace tessera::net {
class Screens;
}

namespace tessera::scenarios {

// What a client is made with.
struct Outfitting {
  bot::ItemTypes item_types;
  net::Screens& screens;
};

// What a client shows, and what a fresh one would.
struct Pictures {
  std::string shown;
  std::string right;
};

// One connection of a player. What it sends is acted on in the next Host::pass.
class Seat {
 public:
  virtual ~Seat() = default;
  virtual const bot::Model& model() const = 0;
  virtual bool is_open() const = 0;
  virtual Result<> send(const classic::ClientMessage& message) = 0;
  // Without a word, as when a cable is pulled.
  virtual void close() = 0;
  // Of a client that is not classic.
  virtual std::optional<Pictures> own_pictures(const World&, const Settings&, Entity /*player*/) const {
    return std::nullopt;
  }
};

class SocketSeat : public Seat {
 public:
  // Reads all that has been sent. False if the server neither answers nor hangs up. A fault of the model is
  // for the caller to find.
  virtual bool catch_up() = 0;
};

class Host {
 public:
  virtual ~Host() = default;

  // As KEY=VALUE: the settings that the next boot must have.
  virtual Result<std::vector<std::string>> needs() = 0;
  // Before the first boot. Gives the character its id.
  virtual Result<> enrol(CharacterEntry& character, const Settings& settings) = 0;

  virtual Result<> boot(Engine::Options options, Duration downtime) = 0;
  virtual Engine& engine() = 0;
  // The systems hear of it. No seat may be used afterwards.
  virtual Result<> stop() = 0;

  // A refused login gives a seat that is not open, or an error with the server's words.
  virtual Result<std::shared_ptr<Seat>> connect(const CharacterEntry& character, Outfitting outfitting) = 0;
  // Afterwards each seat's model has all that it was sent.
  virtual Result<> pass(Duration length) = 0;
};

// Stores the character under a new account, and gives it its id.
Result<> open_account(const std::string& account, const std::string& password_hash, CharacterEntry& character,
                      const Settings& settings);

std::unique_ptr<Host> host_in_process(const ClientKind& kind);
std::unique_ptr<Host> host_over_tcp(const ClientKind& kind);

}  // namespace tessera::scenarios
