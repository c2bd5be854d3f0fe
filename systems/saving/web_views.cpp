// SQL views of the store for web sites. Their columns stay as they are, however the tables change.
#include "server/content/core_settings.hpp"
#include "server/prelude.hpp"
#include "server/store/sqlite.hpp"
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

Commands list(const View& character, Time last_login) {
  if (!character.has<Character>()) return {};
  const auto level = character.get_or<Level>();
  return {
      Set{character, Listing{level.number, level.experience, character.get_or<Vocation>().name, last_login}}};
}

}  // namespace

TESSERA_SYSTEM(web_views) {
  system.on_serve([file = system.settings<ServerSettings>().store](TaskPool&) {
    constexpr sqlite::Part part{.name = "web_views", .upgrades = upgrades};
    return sqlite::Database::open(file, part, sqlite::IfMissing::create).map([](const sqlite::Database&) {});
  });

  system.after<LogIn>([](const LogIn& login, const Outcome& outcome, const Context& ctx) {
    return outcome ? list(ctx.world[login.actor], ctx.now) : Commands();
  });
  const auto update = [](const auto& change, const Listing& listing, const Context& ctx) {
    return list(ctx.world[change.target], listing.last_login);
  };
  system.on<Changed<Level>, Listing>(update);
  system.on<Changed<Vocation>, Listing>(update);
}
