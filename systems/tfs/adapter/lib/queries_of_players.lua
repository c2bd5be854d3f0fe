-- The queries about characters, their accounts and their deaths.
local groups = require("tfs.groups")
local objects = require("tfs.objects")
local roster = require("tfs.roster")
local sql = require("tfs.sql")
local things = require("tfs.things")
local vocations = require("tfs.vocations")

local integer = objects.integer

local function with_id(id)
  return integer(id) > 0 and roster.find({ id = integer(id) }) or nil
end

local function search(value, column)
  if column == "name" then
    return { roster.find({ name = objects.text(value) }) }
  end
  return { with_id(value) }
end

local function field(attribute_name, key, otherwise)
  return function(record)
    return record[attribute_name] and record[attribute_name][key] or otherwise
  end
end

local function account_type(record)
  return record.account_type or groups.account_type(record)
end

local function balance(record)
  return record.bank_balance and record.bank_balance.gold or 0
end

local columns = {
  id = function(record) return record.id end,
  account_id = function(record) return record.account end,
  group_id = function(record) return groups.of(record).id end,
  vocation = function(record) return vocations.of(record) and vocations.of(record).id end,
  sex = function(record) return record.sex and record.sex.kind == "female" and 0 or 1 end,
  lastlogout = function(record) return record.last_seen and math.floor(record.last_seen.at / 1000) or 0 end,
  name = field("name", "text"),
  level = field("level", "number", 1),
  experience = field("level", "experience", 0),
  town_id = field("home_town", "id", 1),
  lastip = field("numbers", "@last_ip", 0),
  lastlogin = field("numbers", "@last_login", 0),
  balance = balance,
}
for column, skill in pairs({
  maglevel = "magic", skill_fist = "fist", skill_club = "club", skill_sword = "sword", skill_axe = "axe",
  skill_dist = "distance", skill_shielding = "shielding", skill_fishing = "fishing",
}) do
  columns[column] = function(record)
    local own = record.skills and record.skills[skill]
    return own and own.level or skill == "magic" and 0 or 10
  end
end

sql.select("players where (name) = ?", columns, search)
sql.select("players where (id) = ?", columns, search)

sql.know("select name, account_id, (select type from accounts where accounts.id = account_id) as account_type "
  .. "from players where name = ?", function(values)
  local record = search(values[1], "name")[1]
  return { record and { name = record.name.text, account_id = record.account, account_type = account_type(record) } }
end)

local function of_account(id)
  return { integer(id) > 0 and roster.find({ account = integer(id) }) or nil }
end

sql.select("accounts where id = ?", { id = columns.account_id, type = account_type }, of_account)

sql.know("update accounts set type = ? where id = ?", function(values)
  local record = of_account(values[2])[1]
  for _, id in ipairs(record and record.siblings or {}) do
    roster.change(id, { kind = "account_type", amount = integer(values[1]) })
  end
end)

-- A new balance is an order for the difference, so nothing that comes in between is lost.
for formula, gain in pairs({
  ["balance + ?"] = function(amount) return amount end,
  ["balance - ?"] = function(amount) return -amount end,
  ["?"] = function(amount, record) return amount - balance(record) end,
}) do
  for _, column in ipairs({ "id", "name" }) do
    sql.know(("update players set balance = %s where %s = ?"):format(formula, column), function(values)
      local record = search(values[2], column)[1] or error(("there is no character %s."):format(values[2]), 0)
      roster.change(record.id, { kind = "credit", amount = gain(objects.clamped(values[1], -1e15, 1e15), record) })
    end)
  end
end

local rank_levels = { member = 1, vice = 2, leader = 3 }

local function add_guild(row, record)
  for _, hall in ipairs(find.all("guild_key")) do
    local guild = hall.guild
    local seat = find.one({ guild_seat_key = { guild = guild.id, name = lower_case(record.name.text) } })
    if seat then
      row.guild_id, row.guild_name, row.nick = guild.id, guild.name, seat.guild_seat.title
      row.is_leader = guild.leader == seat and 1 or 0
      for _, rank in ipairs(guild.ranks) do
        if rank.id == seat.guild_seat.rank then
          row.rank_id, row.rank_name, row.rank_level = rank.id, rank.name, rank_levels[rank.level]
        end
      end
      break
    end
  end
  return row
end

local function add_house(row, record)
  local estate = find.one({ householder = { character = record.id } })
  local house = estate and objects.classes.House and objects.classes.House(estate.estate.house)
  if house then
    row.house_id, row.house_name = house:getId(), house:getName()
    row.house_town = house:getTown() and house:getTown():getId()
  end
  return row
end

sql.select("guild_membership where player_id = ?", {
  player_id = columns.id,
  guild_id = function(record) return record.guild_id end,
  rank_id = function(record) return record.rank_id end,
  nick = function(record) return record.nick end,
}, function(id)
  local record = with_id(id)
  return { record and add_guild(record, record).guild_id and record or nil }
end)

-- All about one character, as the bank asks. `tessera check` cannot see its ending.
sql.recognise("select p%.id as guid, p%.name, .* from players as p left join players_online as po .* left join "
  .. "houses as h on p%.id = h%.owner (.*)", function(ending)
  local column = ending:match("^where p%.(name) = %?$") or ending:match("^where p%.(id) = %?$")
  return (column or ending == "?") and function(values)
    local record = search(values[#values], column)[1]
    if not record then
      return {}
    end
    local row = { guid = record.id, online = things.player_numbered(record.id) and 1 or 0 }
    for name, read in pairs(columns) do
      row[name] = read(record)
    end
    return { add_house(add_guild(row, record), record) }
  end or nil
end)

local death_columns = {
  player_id = function(death) return death.id end,
  time = function(death) return math.floor(death.at) end,
  level = function(death) return death.level end,
  killed_by = function(death) return death.killer end,
  is_player = function(death) return death.by_player and 1 or 0 end,
  mostdamage_by = function(death) return death.worst end,
}

for ending, is_latest_first in pairs({
  [""] = false, [" order by time"] = false, [" order by time asc"] = false, [" order by time desc"] = true,
}) do
  sql.select("player_deaths where player_id = ?" .. ending, death_columns, function(id)
    local record, deaths = with_id(id), {}
    for _, death in ipairs(record and record.deaths and record.deaths.all or {}) do
      death.id = record.id
      table.insert(deaths, is_latest_first and #deaths + 1 or 1, death)
    end
    return deaths
  end)
end

sql.insert("player_deaths", "player_id time level killed_by is_player mostdamage_by mostdamage_is_player "
  .. "unjustified mostdamage_unjustified", function(row)
  local record = with_id(row.player_id) or error(("there is no character %s."):format(row.player_id), 0)
  roster.change(record.id, {
    kind = "add_death",
    death = {
      at = integer(row.time), level = integer(row.level), by_player = integer(row.is_player) ~= 0,
      killer = objects.text(row.killed_by), worst = objects.text(row.mostdamage_by),
    },
  })
end)

for _, order in ipairs({ "time", "time asc" }) do
  sql.know(("delete from player_deaths where player_id = ? order by %s limit ?"):format(order), function(values)
    if with_id(values[1]) then
      roster.change(integer(values[1]), { kind = "drop_deaths", amount = math.max(integer(values[2]), 0) })
    end
  end)
end
