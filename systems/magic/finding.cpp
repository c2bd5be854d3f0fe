// A spell that tells in which direction a player is, and about how far.
#include "server/prelude.hpp"
#include "systems/magic/flourish.hpp"
#include "systems/sessions/online.hpp"
#include "systems/things/sight.hpp"

namespace {

struct FindsPerson {
  int beside = 4;  // each is the most tiles that count as that
  int near = 100;
  int far = 249;
};
TESSERA_ATTRIBUTE(FindsPerson, beside, near, far)

std::string compass(Position by) {
  // Within 22.5 degrees of an axis, the other axis does not count.
  const auto counts = [](std::int64_t along, std::int64_t across) {
    return 10'000 * std::abs(along) > 4142 * std::abs(across);
  };
  std::vector<std::string> words;
  if (counts(by.y, by.x)) words.emplace_back(by.y < 0 ? "north" : "south");
  if (counts(by.x, by.y)) words.emplace_back(by.x < 0 ? "west" : "east");
  return join(words, "-");
}

std::string whereabouts(Position from, Position to, const FindsPerson& ranges) {
  const int tiles = distance(from, to);
  if (tiles <= ranges.beside)
    return to.z < from.z ? "above you" : to.z > from.z ? "below you" : "standing next to you";
  const char* range = tiles > ranges.far    ? "very far "
                      : tiles > ranges.near ? "far "
                      : to.z < from.z       ? "on a higher level "
                      : to.z > from.z       ? "on a lower level "
                                            : "";
  return fmt::format("{}to the {}", range, compass(to - from));
}

}  // namespace

TESSERA_SYSTEM(finding) {
  system.on<Invoke>([](const Invoke& invoke, const Context& ctx) -> Commands {
    const auto* ranges = type_of_spell(ctx.world, invoke).get<FindsPerson>();
    if (ranges == nullptr) return pass;
    const View caster = ctx.world[invoke.actor], sought = player_named(ctx.world, invoke.parameter);
    if (!sought || !can_perceive(caster, sought)) return refuse("Nobody of that name is online.");
    const std::string where = whereabouts(caster.place().position, sought.place().position, *ranges);
    return {
        flourish(ctx.world, invoke),
        Send{Notice{caster, fmt::format("{} is {}.", sought.get_or<Name>().text, where), NoticeKind::look}}};
  });
}
