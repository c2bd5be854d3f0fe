// Shows classic clients a fight: missiles, frames, cooldowns, and what is lost and gained.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/magic/spells.hpp"
#include "systems/net/screens.hpp"
#include "systems/progress/experience.hpp"
#include "systems/staff/ghost.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/naming.hpp"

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
  bool is_loss = false;
  std::string what;  // "12 health"
  std::array<wire::Amount, 2> amounts{};
  TextMode for_target;
  TextMode for_actor;
  TextMode for_others;
};

std::string short_name(const View& creature) {
  constexpr std::size_t bytes_max = 100;
  std::string name = name_of(creature);
  name.resize(std::min(name.size(), bytes_max));
  return name;
}

wire::Text text_for(const Tally& tally, Entity reader) {
  const bool is_target = reader == tally.target.handle();
  const bool has_actor = tally.actor && tally.actor.handle() != tally.target.handle();
  const bool is_actor = has_actor && reader == tally.actor.handle();
  std::string words = is_target ? "You" : short_name(tally.target);
  if (words.front() >= 'a' && words.front() <= 'z')
    words.front() = static_cast<char>(words.front() - 'a' + 'A');
  words += tally.is_loss ? " lose" : " gain";
  words += is_target ? " " : "s ";
  words += tally.what;
  if (is_actor || (has_actor && !tally.actor.has<Ghost>())) {
    words += tally.is_loss ? " to " : " from ";
    words += is_actor ? "you" : short_name(tally.actor);
  }
  words += '.';
  TextMode mode = is_actor ? tally.for_actor : tally.for_others;
  if (is_target) mode = tally.for_target;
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

void tell(Screens& screens, const Hurt& hurt) {
  if (hurt.health <= 0 && hurt.mana <= 0) return;
  const View victim = screens.world[hurt.target];
  std::string what = hurt.health > 0 ? fmt::format("{} health", hurt.health) : "";
  if (hurt.mana > 0) what += fmt::format("{}{} mana", what.empty() ? "" : " and ", hurt.mana);
  tell(screens,
       Tally{.target = victim,
             .actor = screens.world[hurt.actor],
             .is_loss = true,
             .what = std::move(what),
             .amounts = {{{hurt.health, colour_of(hurt.element, victim)}, {hurt.mana, colours::blue}}},
             .for_target = TextMode::damage_taken,
             .for_actor = TextMode::damage_dealt,
             .for_others = TextMode::damage_others});
}

void tell(Screens& screens, const Healed& healed, std::string_view of, wire::Amount amount) {
  if (amount.value <= 0) return;
  tell(screens, Tally{.target = screens.world[healed.target],
                      .actor = screens.world[healed.actor],
                      .what = fmt::format("{} {}", amount.value, of),
                      .amounts = {amount},
                      .for_target = TextMode::heal,
                      .for_actor = TextMode::heal,
                      .for_others = TextMode::heal_others});
}

void tell(Screens& screens, const ExperienceGained& gained) {
  if (gained.amount <= 0) return;
  tell(screens, Tally{.target = screens.world[gained.target],
                      .what = fmt::format("{} experience", gained.amount),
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
void tell_of(System& system) {
  Screens& screens = Screens::of(system);
  (system.observe<E>([&screens](const E& event, const Sight&) { tell(screens, event); }), ...);
}

}  // namespace

TESSERA_SYSTEM(net_fight_messages) {
  Screens& screens = Screens::of(system);

  tell_of<Hurt, ExperienceGained, Flight, Threatened, CooldownStarted>(system);
  system.observe<Healed>([&](const Healed& healed, const Sight&) {
    tell(screens, healed, "health", {healed.health, colours::pale_red});
    tell(screens, healed, "mana", {healed.mana, colours::pale_blue});
  });
}
