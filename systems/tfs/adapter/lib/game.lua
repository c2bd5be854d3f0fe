-- Game: finding creatures, making items, and the time of day.
local C = require("tfs.constants")
local G = require("tfs.guest")
local item_attributes = require("tfs.item_attributes")
local item_types = require("tfs.item_types")
local native = require("tfs.native")
local objects = require("tfs.objects")
local placing = require("tfs.placing")
local positions = require("tfs.positions")
local return_values = require("tfs.return_values")
local things = require("tfs.things")
local tiles = require("tfs.tiles")
local towns = require("tfs.towns")

local integer = objects.integer

---Other files add to it.
---@type table<string, function>
local Game = {}
G.Game = Game

local function floors_seen_from(z)
  if z > 7 then
    return z - 2, math.min(z + 2, 15)
  end
  return 0, math.max(7, z + 2)
end

function Game.getSpectators(centre, has_floors, only_players, west, east, north, south)
  centre = positions.read(centre)
  local function reach(given)
    return integer(given) ~= 0 and integer(given) or 11
  end
  west, east, north, south = reach(west), reach(east), reach(north), reach(south)
  local top, bottom = centre.z, centre.z
  if has_floors then
    top, bottom = floors_seen_from(centre.z)
  end
  local found = {}
  -- A look at each player is the quicker way through an area of many tiles.
  local everybody = only_players and (west + east) * (north + south) * (bottom - top + 1) > 1000
    and native.online_players()
  for z = top, bottom do
    local x, y = centre.x + centre.z - z, centre.y + centre.z - z
    local low, high = position(x - west, y - north, z), position(x + east, y + south, z)
    for _, creature in ipairs(everybody or find.within(low, high, "creature")) do
      local at = everybody and creature.position
      local is_there = not at or (at.z == z and at.x >= low.x and at.x <= high.x and at.y >= low.y and at.y <= high.y)
      found[#found + 1] = is_there and (not only_players or creature.character) and things.creature(creature) or nil
    end
  end
  return found
end

function Game.getPlayers()
  local all = native.online_players()
  for index = 1, #all do
    all[index] = objects.new("Player", { entity = all[index], class = "Player" })
  end
  return all
end

Game.getPlayerCount = native.player_count

function Game.getMonsterCount()
  return #find.all({ creature = { kind = "monster" } })
end

function Game.getNpcCount()
  return #find.all({ creature = { kind = "npc" } })
end

Game.getTowns = towns.all
Game.getReturnMessage = return_values.message
Game.getItemAttributeByName = item_attributes.number_of

function Game.getExperienceForLevel(level)
  level = integer(level)
  return level < 1 and 0 or 50 * (level ^ 3 - 6 * level ^ 2 + 17 * level - 12) / 3
end

local function create(kind, subtype, at)
  at = at and positions.read(at)
  local has_room = not at or tiles.exists(at) or (kind.has.ground and positions.is_on_map(at))
  local item = has_room and placing.make(kind, subtype)
  if item and at then
    item = select(2, placing.put(item, at, C.FLAG_NOLIMIT))
  end
  return item or nil
end

function Game.createItem(id, subtype, at)
  return things.item(create(item_types.named(id), integer(subtype, 1), at))
end

function Game.createContainer(id, capacity, at)
  local kind = item_types.named(id)
  local item = kind.has.container and create(kind, 1, at)
  if item then
    item.container = { capacity = objects.clamped(capacity, 0, 65535) }
  end
  return things.item(item)
end

-- A tile is there for as long as something is on it.
function Game.createTile(x, y, z)
  local at = positions.read(type(x) == "table" and x or { x = x, y = y, z = z })
  return positions.is_on_map(at) and tiles.wrap(at) or nil
end

function G.getWorldTime()
  local hour, minute = game_time()
  return hour * 60 + minute
end

function G.getWorldLight()
  local light = world.light or world.daylight
  return light.level, light.colour
end

function G.setWorldLight(level, colour)
  world.light = { level = objects.clamped(level, 0, 255), colour = objects.clamped(colour, 0, 255) }
  return true
end

return Game
