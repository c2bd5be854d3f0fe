-- Guild, and a player's place in one.
local objects = require("tfs.objects")
local remarks = require("tfs.players").remarks
local things = require("tfs.things")

local integer = objects.integer

local levels = { "member", "vice", "leader" }
local level_numbers = { member = 1, vice = 2, leader = 3 }

local function wrap(hall)
  return objects.new("Guild", { entity = hall })
end

objects.class("Guild", nil, function(id)
  for _, hall in ipairs(find.all("guild_key")) do
    if hall.guild and hall.guild.id == integer(id) then
      return wrap(hall)
    end
  end
  return nil
end)

local function members_online(hall)
  local found = {}
  for _, player in ipairs(players()) do
    local seat = player.in_guild and player.in_guild.seat
    found[#found + 1] = seat and seat:exists() and seat.holder == hall and player or nil
  end
  return found
end

local function rank_where(hall, field, wanted)
  for _, rank in ipairs(hall.guild.ranks) do
    if rank[field] == wanted then
      return { id = rank.id, name = rank.name, level = level_numbers[rank.level] }
    end
  end
  return nil
end

local methods = {
  getId = function(hall) return hall.guild.id end,
  getName = function(hall) return hall.guild.name end,
  getMotd = function(hall) return hall.guild.message end,
  getMembersOnline = function(hall) return things.all(members_online(hall), things.creature) end,
  getRankById = function(hall, id) return rank_where(hall, "id", integer(id)) end,
  getRankByLevel = function(hall, level) return rank_where(hall, "level", levels[integer(level)]) end,
  setMotd = function(hall, words)
    return (try(run, "amend_guild", { target = hall, message = objects.text(words) }))
  end,
  addRank = function(hall, id, name, level)
    local rank = { id = objects.clamped(id, 0, 2 ^ 30), name = objects.text(name), level = levels[integer(level)] }
    return (try(run, "amend_guild", { target = hall, new_rank = rank }))
  end,
}
-- One that has been disbanded is still there for a moment.
for name, method in pairs(methods) do
  methods[name] = function(hall, ...)
    return hall.guild and method(hall, ...)
  end
end
objects.entity_methods("Guild", methods)

objects.entity_methods("Player", {
  getGuild = function(player)
    local own = player:membership()
    return own and wrap(own.guild)
  end,
  setGuild = function(player, guild)
    return (try(run, "move_to_guild", { target = player, guild = objects.entity(guild, "Guild") }))
  end,
  getGuildLevel = function(player)
    local own = player:membership()
    return own and level_numbers[own.level]
  end,
  setGuildLevel = function(player, level)
    local own = player:membership()
    local rank = own and rank_where(own.guild, "level", levels[integer(level)])
    return own and rank ~= nil and (try(run, "amend_guild_seat", { target = player, rank = rank.id }))
  end,
  getGuildNick = function(player)
    local own = player:membership()
    return own and own.title or ""
  end,
  setGuildNick = function(player, nick)
    return (try(run, "amend_guild_seat", { target = player, title = objects.text(nick) }))
  end,
})

table.insert(remarks, function(player, subject, is_self)
  local own = player:membership()
  if not own then
    return ""
  end
  local count = #own.guild:contents("guild_seat")
  return (" %s %s %s of the %s%s, which has %d member%s, %d of them online."):format(subject,
    is_self and "are" or "is", own.rank, own.name, own.title ~= "" and " (" .. own.title .. ")" or "", count,
    count == 1 and "" or "s", #members_online(own.guild))
end)
