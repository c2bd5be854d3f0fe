// SQL views of the store for web sites. Their columns stay as they are, however the tables change.
#include "server/content/core_settings.hpp"
#include "server/prelude.hpp"
#include "server/store/sqlite.hpp"
#include "systems/accounts/worlds_settings.hpp"
#include "systems/sessions/session.hpp"

namespace {

// A character's row lacks what it inherits from its prefab, so what the views show is copied here.
struct Listing {
  static constexpr Traits traits{.coalesced = true, .sealed = true};
  int level = 1;
  std::int64_t experience = 0;
  std::string vocation;
  Time last_login;
};
TESSERA_ATTRIBUTE(Listing, level, experience, vocation, last_login)

// A server that is up writes to the journal at least every 20 seconds.
constexpr std::array upgrades{R"(
CREATE VIEW web_characters AS
SELECT c.id, c.name, c.group_name AS "group",
  json_extract(e.attributes, '$.listing.level') AS level,
  json_extract(e.attributes, '$.listing.experience') AS experience,
  nullif(json_extract(e.attributes, '$.listing.vocation'), '') AS vocation,
  json_extract(e.attributes, '$.listing.last_login') / 1000 AS last_login,
  e.x IS NOT NULL AND
    (SELECT time FROM journal ORDER BY number DESC LIMIT 1) / 1000 > strftime('%s') - 45 AS online
FROM characters c LEFT JOIN entities e ON e.shelf = 'character ' || c.id;
CREATE VIEW web_online AS
SELECT id, name, "group", level, vocation, last_login FROM web_characters
WHERE online AND id IN (SELECT CAST(substr(shelf, 11) AS INTEGER) FROM entities INDEXED BY resident_entities
  WHERE parent IS NULL AND (x IS NOT NULL OR shelf IS NULL) AND shelf LIKE 'character %');
CREATE VIEW web_highscores AS
SELECT rank() OVER (ORDER BY experience DESC, level DESC) AS rank, id, name, level, experience, vocation
FROM web_characters WHERE "group" = 'player' AND level IS NOT NULL ORDER BY rank, id)"};

// The store of one of several worlds has no table of characters, so the view has only those that it has
// saved.
constexpr std::array shared_view_upgrades{R"(
DROP VIEW web_characters;
CREATE VIEW web_characters AS
SELECT CAST(substr(shelf, 11) AS INTEGER) AS id, json_extract(attributes, '$.name.text') AS name,
  coalesce(json_extract(attributes, '$.staff.group'), 'player') AS "group",
  json_extract(attributes, '$.listing.level') AS level,
  json_extract(attributes, '$.listing.experience') AS experience,
  nullif(json_extract(attributes, '$.listing.vocation'), '') AS vocation,
  json_extract(attributes, '$.listing.last_login') / 1000 AS last_login,
  x IS NOT NULL AND
    (SELECT time FROM journal ORDER BY number DESC LIMIT 1) / 1000 > strftime('%s') - 45 AS online
FROM entities WHERE shelf GLOB 'character *' AND json_type(attributes, '$.away') IS NULL)"};

Result<> make_web_views(const Settings& settings) {
  const auto make = [&](const sqlite::Part& part) {
    return sqlite::Database::open(settings.get<ServerSettings>().store, part, sqlite::IfMissing::create)
        .map([](const sqlite::Database&) {});
  };
  auto made = make({.name = "web_views", .upgrades = upgrades});
  if (!made || settings.get<WorldsSettings>().database.empty()) return made;
  return make({.name = "shared_web_views", .upgrades = shared_view_upgrades});
}

Commands list(const View& character, Time last_login) {
  if (!character.has<Character>()) return {};
  const auto level = character.get_or<Level>();
  return {
      Set{character, Listing{level.number, level.experience, character.get_or<Vocation>().name, last_login}}};
}

}  // namespace

TESSERA_SYSTEM(web_views) {
  system.on_serve([&settings = system.all_settings()](TaskPool&) { return make_web_views(settings); });

  system.after<LogIn>([](const LogIn& login, const Outcome& outcome, const Context& ctx) {
    return outcome ? list(ctx.world[login.actor], ctx.now) : Commands();
  });
  const auto update = [](const auto& change, const Listing& listing, const Context& ctx) {
    return list(ctx.world[change.target], listing.last_login);
  };
  system.on<Changed<Level>, Listing>(update);
  system.on<Changed<Vocation>, Listing>(update);
}
