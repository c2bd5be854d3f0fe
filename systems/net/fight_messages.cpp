// Shows classic clients a fight: missiles, frames, cooldowns, and what is lost and gained.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/magic/spells.hpp"
#include "systems/net/fight_texts.hpp"
#include "systems/net/screens.hpp"
#include "systems/progress/experience.hpp"
#include "systems/staff/ghost.hpp"
#include "systems/things/messages.hpp"

namespace {

using namespace tessera::net;
namespace wire = classic::server;
using classic::TextMode;

// In a client's palette, red, green and blue each go from 0 to 5.
constexpr std::uint8_t rgb(int red, int green, int blue) {
  return static_cast<std::uint8_t>(36 * red + 6 * green + blue);
}

namespace colours {
constexpr std::uint8_t red = rgb(5, 0, 0), green = rgb(0, 5, 0), blue = rgb(0, 0, 5), grey = rgb(3, 3, 3),
                       orange = rgb(5, 3, 0), purple = rgb(4, 1, 5), yellow = rgb(5, 5, 0),
                       white = rgb(5, 5, 5), cyan = rgb(0, 5, 5), dark_red = rgb(3, 0, 0),
                       pale_red = rgb(5, 2, 2), pale_blue = rgb(2, 3, 5), pale_cyan = rgb(3, 5, 5);
}

std::uint8_t colour_of(Flesh flesh) {
  switch (flesh) {
    case Flesh::venom: return colours::green;
    case Flesh::bone: return colours::grey;
    case Flesh::fire: return colours::orange;
    case Flesh::energy: return colours::purple;
    case Flesh::blood: break;
  }
  return colours::red;
}

std::uint8_t colour_of(Element element, const View& victim) {
  switch (element) {
    case Element::physical: return colour_of(victim.get_or<Body>().of);
    case Element::fire: return colours::orange;
    case Element::energy: return colours::purple;
    case Element::earth: return colours::green;
    case Element::ice: return colours::pale_cyan;
    case Element::holy: return colours::yellow;
    case Element::death: return colours::dark_red;
    case Element::drowning: return colours::cyan;
    case Element::mana_drain: return colours::blue;
    case Element::life_drain: break;
  }
  return colours::red;
}

// What a creature has lost to another, or gained from it.
struct Tally {
  View target;
  View actor;
  Turnover turnover = Turnover::gain;
  bool is_long = false;
  bool is_private = false;  // only the target is told
  std::string what;         // "12 health"
  std::array<wire::Amount, 2> amounts{};
  TextMode for_target;
  TextMode for_actor;
  TextMode for_others;
};

std::string short_sentence(const Tally& tally, Entity reader) {
  const bool is_target = reader == tally.target.handle(), is_loss = tally.turnover == Turnover::loss;
  const bool has_actor = tally.actor && tally.actor.handle() != tally.target.handle();
  const bool is_actor = has_actor && reader == tally.actor.handle();
  std::string words = is_target ? "You" : short_name(tally.target);
  words += is_loss ? " lose" : " gain";
  words += is_target ? " " : "s ";
  words += tally.what;
  if (is_actor || (has_actor && !tally.actor.has<Ghost>())) {
    words += is_loss ? " to " : " from ";
    words += is_actor ? "you" : short_name(tally.actor);
  }
  return words + '.';
}

wire::Text text_for(const Tally& tally, Entity reader) {
  std::string words = tally.is_long
                          ? long_sentence(tally.turnover, tally.what, tally.target, tally.actor, reader)
                          : short_sentence(tally, reader);
  if (words.front() >= 'a' && words.front() <= 'z')
    words.front() = static_cast<char>(words.front() - 'a' + 'A');
  TextMode mode = tally.actor && reader == tally.actor.handle() ? tally.for_actor : tally.for_others;
  if (reader == tally.target.handle()) mode = tally.for_target;
  return {mode, std::move(words), to_wire(tally.target.place().position), tally.amounts};
}

void float_amounts(Client& client, const Tally& tally) {
  for (const auto& [value, colour] : tally.amounts) {
    if (value > 0)
      client.send(wire::FloatingText{to_wire(tally.target.place().position), colour, std::to_string(value)});
  }
}

// Clients draw amounts on their own floor only.
void tell(Screens& screens, const Tally& tally) {
  if (!tally.target.place().is_tile()) return;
  const Position at = tally.target.place().position;
  std::optional<Circular<wire::Text>> for_others;
  screens.for_viewers(at, [&](Client& client, const View& viewer) {
    const bool is_party = client.player == tally.target.handle() || client.player == tally.actor.handle();
    if (tally.is_private && client.player != tally.target.handle()) return;
    if (!is_party && (viewer.place().position.z != at.z || !can_perceive(viewer, tally.target))) return;
    if (!client.version.text_amounts) float_amounts(client, tally);
    if (is_party) {
      client.send(text_for(tally, client.player));
    } else if (client.version.text_amounts) {
      if (!for_others) for_others.emplace(text_for(tally, {}));
      for_others->send_to(client);
    }
  });
}

std::string tallied(std::int64_t amount, std::string_view short_unit, std::string_view long_unit,
                    bool is_long) {
  if (!is_long) return fmt::format("{} {}", amount, short_unit);
  return fmt::format("{} {}{}", amount, long_unit, amount == 1 ? "" : "s");
}

void tell(Screens& screens, const Hurt& hurt, bool is_long) {
  const View victim = screens.world[hurt.target];
  const auto tell_loss = [&](std::string what, wire::Amount first, wire::Amount second) {
    tell(screens, Tally{.target = victim,
                        .actor = screens.world[hurt.actor],
                        .turnover = Turnover::loss,
                        .is_long = is_long,
                        .what = std::move(what),
                        .amounts = {first, second},
                        .for_target = TextMode::damage_taken,
                        .for_actor = TextMode::damage_dealt,
                        .for_others = TextMode::damage_others});
  };
  const wire::Amount health{hurt.health, colour_of(hurt.element, victim)}, mana{hurt.mana, colours::blue};
  std::string what = hurt.health > 0 ? tallied(hurt.health, "health", "hitpoint", is_long) : "";
  if (is_long && hurt.mana > 0) tell_loss(fmt::format("{} mana", hurt.mana), mana, {});
  if (!is_long && hurt.mana > 0) what += fmt::format("{}{} mana", what.empty() ? "" : " and ", hurt.mana);
  if (!what.empty()) tell_loss(std::move(what), health, is_long ? wire::Amount{} : mana);
}

void tell(Screens& screens, const Healed& healed, bool is_long) {
  const auto tell_gain = [&](Turnover turnover, std::string what, wire::Amount amount) {
    tell(screens, Tally{.target = screens.world[healed.target],
                        .actor = screens.world[healed.actor],
                        .turnover = turnover,
                        .is_long = is_long,
                        .is_private = is_long && turnover == Turnover::gain,
                        .what = std::move(what),
                        .amounts = {amount},
                        .for_target = TextMode::heal,
                        .for_actor = TextMode::heal,
                        .for_others = TextMode::heal_others});
  };
  if (healed.health > 0)
    tell_gain(Turnover::healing, tallied(healed.health, "health", "hitpoint", is_long),
              {healed.health, colours::pale_red});
  if (healed.mana > 0)
    tell_gain(Turnover::gain, fmt::format("{} mana", healed.mana), {healed.mana, colours::pale_blue});
}

void tell(Screens& screens, const ExperienceGained& gained, bool is_long) {
  if (gained.amount <= 0) return;
  tell(screens, Tally{.target = screens.world[gained.target],
                      .is_long = is_long,
                      .what = tallied(gained.amount, "experience", "experience point", is_long),
                      .amounts = {{{gained.amount, colours::white}}},
                      .for_target = TextMode::experience,
                      .for_actor = TextMode::experience,
                      .for_others = TextMode::experience_others});
}

void tell(Screens& screens, const Flight& flight) {
  if (flight.missile == 0 || !flight.from.is_valid() || !flight.to.is_valid()) return;
  const auto show = [&](Client& client) {
    client.send(
        wire::Missile{to_wire(flight.from), to_wire(flight.to), client.dialect.missile(flight.missile)});
  };
  screens.for_viewers(flight.from, [&](Client& client, const View&) { show(client); });
  screens.for_viewers(flight.to, [&](Client& client, const View& viewer) {
    if (!can_see(viewer.place().position, flight.from)) show(client);
  });
}

void tell(Screens& screens, const Threatened& threat) {
  Client* client = screens.clients.of(threat.target);
  const View attacker = screens.world[threat.actor];
  if (client == nullptr || !attacker.has<Creature>()) return;
  const std::uint32_t id = screens.picture.id_of(attacker);
  if (client->known.contains(id) && can_perceive(screens.world[threat.target], attacker))
    client->send(wire::CreatureSquare{id});
}

void tell(Screens& screens, const CooldownStarted& cooldown) {
  Client* client = screens.clients.of(cooldown.target);
  if (client == nullptr) return;
  if (cooldown.group) {
    client->send(wire::GroupCooldown{static_cast<std::uint8_t>(static_cast<int>(*cooldown.group) + 1),
                                     cooldown.length});
  } else if (cooldown.icon != 0) {
    client->send(wire::SpellCooldown{cooldown.icon, cooldown.length});
  }
}

template <class... E>
void tell_of(System& system, auto... options) {
  Screens& screens = Screens::of(system);
  const auto tell_it = [&screens, options...](const auto& event, const Sight&) {
    tell(screens, event, options...);
  };
  (system.observe<E>(tell_it), ...);
}

}  // namespace

TESSERA_SYSTEM(net_fight_messages) {
  tell_of<Hurt, Healed, ExperienceGained>(system, system.settings<FightTextsSettings>().are_long);
  tell_of<Flight, Threatened, CooldownStarted>(system);
}
