#include "systems/social/captions.hpp"

#include "systems/social/speech.hpp"
#include "systems/things/sight.hpp"

namespace tessera {
namespace {

std::vector<Entity> caption_readers(const World& world, Position at, bool is_loud) {
  constexpr Position near{8, 6, 0}, far{18, 14, 0};
  if (!is_loud) return listeners_within(world, at - near, at + near);
  Position low = at - far, high = at + far;
  low.z = at.z <= surface_floor ? 0 : at.z - 2;
  high.z = std::clamp<int>(at.z + 2, surface_floor, Position::z_max);
  return listeners_within(world, low, high);
}

}  // namespace

Result<> Caption::run(Transaction& transaction) const {
  const World& world = transaction.world();
  const auto at = position ? position : world.position_of(actor);
  if (!at || !at->is_valid() || text.empty()) return {};
  const bool is_loud = style == CaptionStyle::yell || style == CaptionStyle::loud_noise;
  std::vector<Entity> readers = listener ? std::vector{listener} : caption_readers(world, *at, is_loud);
  if (is_discreet)
    std::erase_if(readers, [&](Entity reader) { return !can_perceive(world[reader], world[actor]); });
  return transaction.run(Send{CaptionShown{actor, text, style, *at, std::move(readers)}});
}

}  // namespace tessera
