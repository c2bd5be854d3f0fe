#include "server/engine/command.hpp"

namespace tessera {

Commands::Commands() = default;
Commands::Commands(Pass) : passes_(true) {}
Commands::Commands(tl::unexpected<Error> refusal) { list_.push_back({std::move(refusal.value())}); }
Commands::Commands(Commands&& other) noexcept = default;
Commands& Commands::operator=(Commands&& other) noexcept = default;
Commands::~Commands() = default;

void Commands::reserve(std::size_t count) { list_.reserve(count); }

void Commands::append(Spawn command) { list_.push_back({std::move(command)}); }
void Commands::append(Destroy command) { list_.push_back({command}); }
void Commands::append(Move command) { list_.push_back({command}); }
void Commands::append(Set command) { list_.push_back({std::move(command)}); }
void Commands::append(Revert command) { list_.push_back({command}); }
void Commands::append(Transform command) { list_.push_back({command}); }
void Commands::append(Emit command) { list_.push_back({std::move(command)}); }
void Commands::append(Request command) { list_.push_back({std::move(command)}); }
void Commands::append(Send command) { list_.push_back({std::move(command)}); }
void Commands::append(Schedule command) { list_.push_back({std::move(command)}); }
void Commands::append(Launch command) { list_.push_back({std::move(command)}); }
void Commands::append_own(SystemCommand command) { list_.push_back({std::move(command)}); }
void Commands::unset(Entity entity, const Type& attribute) {
  list_.push_back({UnsetType{entity, &attribute}});
}
void Commands::unschedule(Entity owner, const Type& event) {
  list_.push_back({UnscheduleType{owner, &event}});
}

}  // namespace tessera
