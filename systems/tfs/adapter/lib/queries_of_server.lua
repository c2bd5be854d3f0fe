-- The queries about bans, guilds and wars, and the chores of a start-up.
local objects = require("tfs.objects")
local roster = require("tfs.roster")
local sql = require("tfs.sql")

local integer = objects.integer

-- The lowest byte comes first.
local function dotted(number)
  local bytes = {}
  for index = 1, 4 do
    bytes[index] = math.floor(integer(number) / 256 ^ (index - 1)) % 256
  end
  return table.concat(bytes, ".")
end

local function character_of(account)
  local record = integer(account) > 0 and roster.find({ account = integer(account) })
  return record and record.name.text or nil
end

local function bans_on(subject)
  local ban = ask("tfs_find_ban", subject)
  return { ban.since and ban or nil }
end

local ban_columns = {
  account_id = function(ban) return ban.account end,
  reason = function(ban) return ban.reason end,
  banned_at = function(ban) return math.floor(ban.since) end,
  expires_at = function(ban) return math.floor(ban.ends or 0) end,
}

sql.select("account_bans where account_id = ?", ban_columns, function(account)
  return bans_on({ account = integer(account) })
end)
sql.select("ip_bans where ip = ?", ban_columns, function(ip)
  return bans_on({ address = dotted(ip) })
end)

-- It has no actor, who would be told of it twice. So only the log says whose it is.
local function ban(request_name, fields, row)
  local ends, author = integer(row.expires_at), roster.find({ id = math.max(integer(row.banned_by), 0) })
  if ends > 0 and ends < now() + 1 then
    return
  end
  fields.lasts = ends > 0 and math.min(ends - now(), 36500 * 86400) or nil
  fields.reason = objects.text(row.reason):gsub("%c", " "):sub(1, 255)
  run(request_name, fields)
  log.info(("%s bans %s"):format(author and author.name.text or "a script", fields.name or fields.address))
end

sql.insert("account_bans", "account_id reason banned_at expires_at banned_by", function(row)
  ban("ban_account", { name = character_of(row.account_id) or error("no character has that account.", 0) }, row)
end)
sql.insert("ip_bans", "ip reason banned_at expires_at banned_by", function(row)
  ban("ban_address", { address = dotted(row.ip) }, row)
end)

sql.know("delete from account_bans where account_id = ?", function(values)
  local name = character_of(values[1])
  if name then
    run("unban_account", { name = name })
  end
end)
sql.know("delete from ip_bans where ip = ?", function(values)
  if integer(values[1]) ~= 0 then
    run("unban_address", { address = dotted(values[1]) })
  end
end)

local guild_columns = {
  id = function(guild) return guild.id end,
  name = function(guild) return guild.name end,
  motd = function(guild) return guild.message end,
  creationdata = function(guild) return math.floor(guild.founded) end,
  ownerid = function(guild) return guild.leader and guild.leader:exists() and guild.leader.guild_seat.character end,
}

local function hall_numbered(id)
  for _, hall in ipairs(find.all("guild_key")) do
    if hall.guild.id == integer(id) then
      return hall
    end
  end
  return nil
end

for column, search in pairs({ name = function(name) return guild_named(objects.text(name)) end, id = hall_numbered }) do
  sql.select(("guilds where %s = ?"):format(column), guild_columns, function(value)
    local hall = search(value)
    return { hall and hall.guild }
  end)
end

-- Wars have no numbers here, so one is made of those of their guilds.
sql.know("select id from guild_wars where status = ? and ((guild1 = ? and guild2 = ?) or (guild1 = ? and guild2 = ?))",
  function(values)
    local one, other = hall_numbered(values[2]), hall_numbered(values[3])
    for _, each in ipairs(one and other and one ~= other and one.guild_wars and one.guild_wars.all or {}) do
      local war = each:exists() and each.guild_war
      if war and (war.is_on and 1 or 0) == integer(values[1])
        and (war.challenger.guild == other or war.challenged.guild == other) then
        return { { id = war.challenger.guild.guild.id * 2 ^ 16 + war.challenged.guild.guild.id } }
      end
    end
    return {}
  end)

-- The server does these by itself: it counts a war's kills, lets bans, offers and declarations lapse, and knows
-- its towns and who is online. It has no auctions, and deletes no character.
local function nothing() end

sql.insert("guildwar_kills", "killer target killerguild targetguild time warid", nothing)
sql.insert("account_ban_history", "account_id reason banned_at expired_at banned_by", nothing)
sql.insert("towns", "id name posx posy posz", nothing)
for _, shape in ipairs({
  "truncate table players_online",
  "truncate table towns",
  "delete from players_online",
  "delete from guild_wars where status = ?",
  "delete from players where deletion != ? and deletion < ?",
  "delete from ip_bans where expires_at != ? and expires_at <= ?",
  "delete from market_history where inserted <= ?",
  "select * from account_bans where expires_at != ? and expires_at <= ?",
  "select id, highest_bidder, last_bid, (select balance from players where players.id = highest_bidder) as balance "
    .. "from houses where owner = ? and bid_end != ? and bid_end < ?",
  "update houses set last_bid = ?, bid_end = ?, highest_bidder = ?, bid = ? where id = ?",
}) do
  sql.know(shape, nothing)
end
