// A name that no character in memory has is looked for among the accounts, off the simulation thread.
#include "systems/sessions/lookup.hpp"

#include "server/prelude.hpp"
#include "systems/accounts/account_store.hpp"
#include "systems/accounts/names.hpp"
#include "systems/sessions/away.hpp"
#include "systems/sessions/directory.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/ration.hpp"

namespace {

// The worker threads also check passwords, and each character that is found is read into memory.
struct LookupSettings {
  Ranged<1, 10'000> searches = 30;  // of one player, at once
  RangedDuration<0, 3'600'000> search_every = 1s;
};
TESSERA_SETTINGS(LookupSettings, searches, search_every)

struct NameSearches {
  static constexpr Traits traits{.saved = false};
  Time counted_from;
};
TESSERA_ATTRIBUTE(NameSearches, counted_from)

struct NameSearched {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Event then;
  Result<std::optional<CharacterEntry>> entry;
};
TESSERA_EVENT(NameSearched, then)

struct NamedFetched {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Event then;
  CharacterEntry entry;
};
TESSERA_EVENT(NamedFetched, then)

Result<std::optional<CharacterEntry>> entry_named(const Settings& settings, const std::string& name) {
  if (!account_store_exists(settings)) return std::nullopt;
  const auto store = open_account_store_to_read(settings);
  if (!store) return tl::unexpected(store.error());
  const auto owner = (*store)->owner_of(name);
  if (!owner) return tl::unexpected(owner.error());
  const auto found = (*store)->find(owner->value_or(""));
  if (!found) return tl::unexpected(found.error());
  for (const CharacterEntry& character : found->value_or(StoredAccount()).account.characters) {
    if (lower_case(character.name) == lower_case(name)) return character;
  }
  return std::nullopt;
}

Task search_directory(CharacterDirectory directory, std::string name, Event then) {
  auto work = [directory = std::move(directory), name] { return directory.find(name); };
  auto entry = co_await offload(work);
  if (!entry) log::error("{} cannot be looked up: {}", in_quotes(name), entry.error().message);
  NameSearched outcome{std::move(then), std::move(entry)};
  co_yield outcome;
}

Commands unreadable(const Event& then) {
  return {Emit{Refused{then.actor(), "The server cannot read what it has saved.", then}}};
}

}  // namespace

View tessera::character_named(const World& world, std::string_view name) {
  const auto parsed = parse_character_name(name);
  if (!parsed) return {};
  const std::string wanted = lower_case(*parsed);
  for (const Entity character : world.all<Character>()) {
    const auto* own = world[character].get<Name>();
    if (own != nullptr && own->text.size() == wanted.size() && lower_case(own->text) == wanted &&
        !world[character].has<Away>())
      return world[character];
  }
  return {};
}

TESSERA_SYSTEM(lookup) {
  auto& directory = system.service<CharacterDirectory>();
  if (!directory.find) {
    directory.find = [settings = std::make_shared<const Settings>(system.all_settings())](
                         const std::string& name) { return entry_named(*settings, name); };
  }

  system.on<LookUp>([&directory](const LookUp& asked, const Context& ctx) -> Commands {
    if (!asked.then.has_value()) return {};
    const auto name = parse_character_name(asked.name);
    if (!name) return {Emit{asked.then}};
    if (const View found = character_named(ctx.world, *name))
      return {Emit{Fetch{character_shelf(found.get_or<Character>().id).key, asked.then}}};
    Commands commands;
    if (const View asker = ctx.world[asked.actor]; asker.has<Character>() && !is_staff(asker)) {
      const auto& rules = ctx.settings<LookupSettings>();
      const auto spent = Ration{rules.searches, rules.search_every}.spend(
          asker.get_or<NameSearches>().counted_from, ctx.now);
      if (!spent)
        return {
            Emit{Refused{asked.actor, "You have given too many names. Try again in a moment.", asked.then}}};
      commands.append(Set{asker, NameSearches{*spent}});
    }
    commands.append(Launch{search_directory(directory, *name, asked.then), asked.actor});
    return commands;
  });

  system.on<NameSearched>([](const NameSearched& searched, const Context&) -> Commands {
    if (!searched.entry) return unreadable(searched.then);
    const std::optional<CharacterEntry>& entry = *searched.entry;
    if (!entry) return {Emit{searched.then}};
    return {Emit{Fetch{character_shelf(entry->id).key, NamedFetched{searched.then, *entry}}}};
  });

  system.on<NamedFetched>([](const NamedFetched& fetched, const Context& ctx) {
    const CharacterEntry& entry = fetched.entry;
    Commands commands;
    if (!ctx.world.find(Character{entry.id}))
      commands.append(LoadCharacter{ctx.new_entity(), entry.id, entry.name, entry.group, entry.start});
    commands.append(Emit{fetched.then});
    return commands;
  });

  system.on<Refused>([](const Refused& refused, const Context&) {
    const auto* fetched = refused.cause.get<NamedFetched>();
    return fetched != nullptr ? unreadable(fetched->then) : Commands();
  });
}
