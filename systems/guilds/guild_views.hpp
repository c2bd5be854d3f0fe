// SQL views of the store's guilds, for web sites.
#pragma once

#include "server/store/sqlite.hpp"

namespace tessera {

// A member whose rank has been removed has the last.
inline constexpr std::array guild_view_upgrades{R"(
CREATE VIEW web_guilds AS
SELECT json_extract(g.attributes, '$.guild.id') AS id,
  json_extract(g.attributes, '$.guild.name') AS name,
  json_extract(g.attributes, '$.guild.founded') / 1000 AS founded,
  (SELECT count(*) FROM entities WHERE parent = g.id) AS members
FROM entities g INDEXED BY resident_entities
WHERE g.parent IS NULL AND (g.x IS NOT NULL OR g.shelf IS NULL)
  AND json_extract(g.attributes, '$.guild.id') IS NOT NULL;
CREATE VIEW web_guild_members AS
SELECT guild, id, name, title, json_extract(held, '$.name') AS rank, json_extract(held, '$.level') AS level
FROM (SELECT json_extract(g.attributes, '$.guild.id') AS guild,
  json_extract(s.attributes, '$.guild_seat.character') AS id,
  json_extract(s.attributes, '$.guild_seat.name') AS name,
  nullif(json_extract(s.attributes, '$.guild_seat.title'), '') AS title,
  coalesce((SELECT value FROM json_each(g.attributes, '$.guild.ranks')
    WHERE json_extract(value, '$.id') = json_extract(s.attributes, '$.guild_seat.rank')),
    json_extract(g.attributes, '$.guild.ranks[#-1]')) AS held
  FROM entities g INDEXED BY resident_entities CROSS JOIN entities s ON s.parent = g.id
  WHERE g.parent IS NULL AND (g.x IS NOT NULL OR g.shelf IS NULL)
    AND json_extract(g.attributes, '$.guild.id') IS NOT NULL))"};

inline constexpr sqlite::Part guild_views{.name = "guild_views", .upgrades = guild_view_upgrades};

}  // namespace tessera
