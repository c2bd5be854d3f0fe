#include "tests/sim/session.hpp"

#include "systems/net/native/link.hpp"
#include "tests/sim/difference.hpp"
#include "tools/bot/item_types.hpp"
#include "tools/bot/native_player.hpp"

namespace tessera::sim {

Session::Session(std::int64_t character, const classic::Version& version, const World& world)
    : character(character),
      version(version),
      classic_(std::make_shared<bot::Model>(version, bot::item_types_of(world, version))) {}

Session::Session(std::int64_t character, net::Screens& screens)
    : character(character),
      version(classic::versions().back()),
      native_(std::make_shared<bot::Interpreter>(bot::item_types_of(screens.world.prefabs()),
                                                 bot::creature_numbers_of(screens))) {}

void Session::deliver(classic::ByteView payload) {
  if (native_) return is_open ? native_->native.apply(payload) : void();
  if (payload.size() > classic::payload_size_max)
    classic_->add_fault(fmt::format("a frame has {} bytes", payload.size()));
  if (!loses || !loses(payload)) classic_->apply(payload);
  if (classic_->told().death) hang_up();
}

bool Session::is_playing() const {
  return is_open && (native_ ? native_->native.playing() : classic_->playing());
}

const bot::Model& Session::model() const { return native_ ? native_->model() : *classic_; }

std::optional<std::string> Session::fault() const {
  const auto& faults = native_ ? native_->native.faults() : classic_->faults();
  return faults.empty() ? std::nullopt : std::optional(faults.front());
}

void Session::log_in(Engine& engine, const std::string& name) {
  if (native_) return engine.post(net::NativeAdmitted{shared_from_this(), {character, name}});
  engine.post(net::Admitted{shared_from_this(), &version, {character, name}});
}

void Session::send(Engine& engine, classic::ClientMessage message) {
  if (!native_) return engine.post(net::Payload{shared_from_this(), std::move(message)});
  if (auto request = native_->request_for(message))
    engine.post(
        net::NativePayload{shared_from_this(), std::make_shared<bot::v1::Request>(std::move(*request))});
}

std::shared_ptr<Session> Session::resumed(Engine& engine) const {
  auto next = std::make_shared<Session>(*this);
  next->is_open = true;
  engine.post(net::NativeResuming{next, native_->native.resume_token(), native_->native.received()});
  return next;
}

std::optional<std::string> Session::native_difference(const World& world, const Settings& settings,
                                                      Entity player) const {
  const std::string fresh = bot::fresh_native_picture(world, settings, player),
                    told = native_->native.picture();
  return fresh == told ? std::nullopt : std::optional(difference(fresh, told));
}

}  // namespace tessera::sim
