// One connection, and what its client has been told.
#pragma once

#include "server/engine/engine.hpp"
#include "systems/net/link.hpp"
#include "tools/bot/model.hpp"

namespace tessera::bot {
class Interpreter;
}
namespace tessera::net {
class Screens;
}

namespace tessera::sim {

class Session final : public net::Link, public std::enable_shared_from_this<Session> {
 public:
  Session(std::int64_t character, const classic::Version& version, const World& world);
  // A native one.
  Session(std::int64_t character, net::Screens& screens);

  std::size_t lane() const override { return 0; }
  std::string peer() const override { return "the simulation"; }
  void deliver(classic::ByteView payload) override;
  void hang_up() override { is_open = false; }

  bool is_native() const { return native_ != nullptr; }
  bool is_playing() const;
  const bot::Model& model() const;
  std::optional<std::string> fault() const;

  void log_in(Engine& engine, const std::string& name);
  void send(Engine& engine, classic::ClientMessage message);

  // These are for a native one. A new connection for the same client, which has asked to go on.
  std::shared_ptr<Session> resumed(Engine& engine) const;
  // How its picture differs from a fresh description, if it does.
  std::optional<std::string> native_difference(const World& world, const Settings& settings,
                                               Entity player) const;

  std::int64_t character;
  const classic::Version& version;  // in which it is given its orders
  bool is_open = true;
  std::function<bool(classic::ByteView)> loses;  // which classic frames, for a plant

 private:
  std::shared_ptr<bot::Model> classic_;
  std::shared_ptr<bot::Interpreter> native_;
};

}  // namespace tessera::sim
