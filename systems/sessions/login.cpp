// A character comes back where it left, or next to that; with no room there, at the temple.
#include "server/content/pack.hpp"
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/maps/places.hpp"
#include "systems/movement/placing.hpp"
#include "systems/movement/walking.hpp"
#include "systems/sessions/away.hpp"
#include "systems/sessions/session.hpp"
#include "systems/staff/ghost.hpp"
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

struct ComeBack {
  Entity character;
  std::optional<Position> last;
  std::optional<Position> temple;
  std::uint8_t flash = 0;

  Result<> run(Transaction& transaction) const {
    const World& world = transaction.world();
    Result<> placed = last ? transaction.run(Appear{character, *last}) : refuse();
    if (!placed && temple) placed = transaction.run(Appear{character, *temple});
    if (!placed && temple && !world.at(*temple).empty()) placed = transaction.run(Move{character, *temple});
    if (placed && world[character].has<Ghost>()) return {};
    // Emitted, not sent, since the client that is to see it is attached only after the login.
    if (placed) return transaction.run(Emit{Flash{world[character].place().position, flash}});
    log::error("{} cannot log in: the map has no temple. Give it a town, or set login.temple to a tile",
               world[character].get_or<Name>().text);
    return refuse("This world has no temple for you to start at.");
  }
};
TESSERA_COMMAND(ComeBack, character, last, temple, flash)

}  // namespace

Result<> LoadCharacter::run(Transaction& transaction) const {
  const View character = transaction.world()[as];
  const auto prefab = transaction.world().prefabs().find("player");
  // The accounts may have named it just before it left.
  if (transaction.world().find(character_shelf(id)).has<Away>())
    return refuse("That character has been moved to another world.");
  Commands commands;
  if (!character) {
    if (!prefab) return refuse("This world's pack has no prefab \"player\" to make characters from.");
    commands.append(
        Spawn{entity(*prefab, Character{id}, character_shelf(id), Name{name}, Offline{start}), parked, as});
  }
  // Whatever a script has made of it, its player gets in.
  if (character && !is_player(character) && prefab) {
    commands.append(Transform{as, *prefab});
    commands.append(Revert{as, &type_of<Creature>()});
  }
  if (character && character.overrides().find(type_of<Name>()) == nullptr)
    commands.append(Set{as, Name{name}});
  if (group != Group::player) {
    commands.append(Set{as, Staff{group}});
    commands.append(Set{as, SeesInvisible{}});
  } else if (character.has<Staff>()) {
    commands.append(Unset<Staff>{as});
    commands.append(Unset<SeesInvisible>{as});
  }
  return transaction.run(std::move(commands));
}

TESSERA_PACK_LOADER(login_temple, verify) {
  const auto temple = pack.settings.get<LoginSettings>().temple;
  if (!temple || !pack.world->at(*temple).empty()) return;
  pack.faults.warning(pack.settings.origin("login.temple"), 0,
                      fmt::format("login.temple is {}, where there is no tile.", *temple));
}

TESSERA_SYSTEM(login) {
  const auto& settings = system.settings<LoginSettings>();
  const std::uint8_t flash = system.settings<EffectsSettings>().teleport;

  system.fallback<LogIn>([&settings, flash](const LogIn& login, const Context& ctx) -> Commands {
    const View character = ctx.world[login.actor];
    if (!character.has<Creature>()) return refuse("This world's pack no longer has your character's prefab.");
    if (!character.has<Offline>()) return {Emit{StopWalking{character}}};
    const auto last = login.at_temple ? std::nullopt : character.get<Offline>()->position;
    return {Unset<Offline>{character}, Set{character, Watcher{}},
            ComeBack{character, last, temple_of(ctx.world, settings), flash},
            Emit{Notice{character, settings.greeting, NoticeKind::greeting}}};
  });
}
