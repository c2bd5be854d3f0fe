// A character comes back where it left, or next to that; with no room there, at the temple.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/maps/places.hpp"
#include "systems/movement/placing.hpp"
#include "systems/movement/walking.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"

namespace {

struct LoginSettings {
  std::optional<Position> temple;  // in place of the first town's
  std::string greeting = "Welcome!";
};
TESSERA_SETTINGS(LoginSettings, temple, greeting)

std::optional<Position> temple_of(const World& world, const LoginSettings& settings) {
  const auto* towns = world.root().get<Towns>();
  if (settings.temple || towns == nullptr || towns->all.empty()) return settings.temple;
  return towns->all.front().temple;
}

std::optional<Position> arrival_of(const View& character, const Context& ctx, const LoginSettings& settings) {
  const auto last = character.get_or<Offline>().position;
  if (const auto room = last ? find_room(ctx, character, *last) : std::nullopt) return room;
  const auto temple = temple_of(ctx.world, settings);
  if (!temple || ctx.world.at(*temple).empty()) return std::nullopt;
  return find_room(ctx, character, *temple).value_or(*temple);
}

}  // namespace

Result<> LoadCharacter::run(Transaction& transaction) const {
  Commands commands;
  if (!transaction.world()[as]) {
    const auto prefab = transaction.world().prefabs().find("player");
    if (!prefab) return refuse("This world's pack has no prefab \"player\" to make characters from.");
    commands.append(
        Spawn{entity(*prefab, Character{id}, character_shelf(id), Name{name}, Offline{start}), parked, as});
  }
  if (group != Group::player) {
    commands.append(Set{as, Staff{group}});
    commands.append(Set{as, SeesInvisible{}});
  } else if (transaction.world()[as].has<Staff>()) {
    commands.append(Unset<Staff>{as});
    commands.append(Unset<SeesInvisible>{as});
  }
  return transaction.run(std::move(commands));
}

TESSERA_SYSTEM(login) {
  const auto& settings = system.settings<LoginSettings>();
  const std::uint8_t flash = system.settings<EffectsSettings>().teleport;

  system.fallback<LogIn>([&settings, flash](const LogIn& login, const Context& ctx) -> Commands {
    const View character = ctx.world[login.actor];
    if (!character.has<Creature>()) return refuse("This world's pack no longer has your character's prefab.");
    if (!character.has<Offline>()) return {Emit{StopWalking{character}}};
    const auto position = arrival_of(character, ctx, settings);
    if (!position) {
      log::error("{} cannot log in: the map has no temple. Give it a town, or set login.temple",
                 character.get_or<Name>().text);
      return refuse("This world has no temple for you to start at.");
    }
    // Emitted, not sent, since the client that is to see them is attached only after this request.
    return {Unset<Offline>{character}, Set{character, Watcher{}}, Move{character, *position},
            Emit{Flash{*position, flash}}, Emit{Notice{character, settings.greeting, NoticeKind::greeting}}};
  });
}
