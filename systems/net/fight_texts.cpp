#include "systems/net/fight_texts.hpp"

#include "systems/creatures/creature.hpp"
#include "systems/looks/outfits.hpp"
#include "systems/staff/ghost.hpp"
#include "systems/things/naming.hpp"

namespace tessera::net {
namespace {

std::string_view by_sex(const View& creature, std::string_view of_male, std::string_view of_female,
                        std::string_view of_thing) {
  if (!is_player(creature)) return of_thing;
  return creature.get_or<Sex>().kind == SexKind::female ? of_female : of_male;
}

std::string cause_of_loss(const View& target, const View& actor, Entity reader) {
  if (!actor) return "";
  if (actor.handle() != target.handle())
    return reader == actor.handle() ? " due to your attack" : " due to an attack by " + short_name(actor);
  return fmt::format(" due to {} own attack",
                     reader == actor.handle() ? "your" : by_sex(actor, "his", "her", "its"));
}

std::string deed_of_healing(const View& target, const View& actor, Entity reader) {
  const bool is_target = reader == target.handle();
  if (!actor) return is_target ? "You were healed" : short_name(target) + " was healed";
  if (actor.handle() == target.handle()) {
    return is_target ? "You healed yourself"
                     : fmt::format("{} healed {}self", short_name(actor), by_sex(actor, "him", "her", "it"));
  }
  if (is_target) return "You were healed by " + short_name(actor);
  return (reader == actor.handle() ? "You heal " : short_name(actor) + " healed ") + short_name(target);
}

}  // namespace

std::string short_name(const View& creature) {
  constexpr std::size_t bytes_max = 100;
  std::string name = name_of(creature);
  name.resize(std::min(name.size(), bytes_max));
  return name;
}

std::string long_sentence(Turnover turnover, std::string_view what, const View& target, const View& actor,
                          Entity reader) {
  const bool is_target = reader == target.handle();
  const View known = actor.has<Ghost>() && reader != actor.handle() ? View() : actor;
  if (turnover == Turnover::healing)
    return fmt::format("{} for {}.", deed_of_healing(target, known, reader), what);
  const std::string subject = is_target ? "You" : short_name(target);
  if (turnover == Turnover::gain) return fmt::format("{} gained {}.", subject, what);
  return fmt::format("{} lose{} {}{}.", subject, is_target ? "" : "s", what,
                     cause_of_loss(target, known, reader));
}

}  // namespace tessera::net
