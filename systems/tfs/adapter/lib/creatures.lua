-- Creature, with what any kind has: a name, a place, health and looks. Player, Monster and Npc build on it.
local C = require("tfs.constants")
local item_types = require("tfs.item_types")
local objects = require("tfs.objects")
local positions = require("tfs.positions")
local return_values = require("tfs.return_values")
local things = require("tfs.things")
local tiles = require("tfs.tiles")
local version = require("tfs.version")

local integer, clamped = objects.integer, objects.clamped

local creatures = {}

local first_creature_id = 0x10000000

local function named(name, kind)
  local player = (not kind or kind == "player") and player_named(name)
  if player or kind == "player" then
    return player or nil
  end
  name = lower_case(name)
  for _, creature in ipairs(find.all(kind and { creature = { kind = kind } } or "creature")) do
    if creature.name and creature.position and lower_case(creature.name.text) == name then
      return creature
    end
  end
  return nil
end

---@param value any an object, an id, a name, or a character's number
---@param kind? "player"|"monster"|"npc"
---@return Entity?
function creatures.find(value, kind)
  value = type(value) == "string" and tonumber(value) or value
  local creature
  if type(value) == "string" then
    creature = named(value, kind)
  elseif kind == "player" and type(value) == "number" and value < first_creature_id then
    -- Older scripts ask `isPlayer(uid)` of items too.
    creature = not version.is_before_1_3 and things.player_numbered(value) or nil
  else
    creature = things.creature_of(value)
  end
  return creature and (not kind or creature.creature.kind == kind) and creature or nil
end

---What `Npc()` gives: the one whose script is running.
---@type Entity?
creatures.current_npc = nil

local Creature = objects.class("Creature", nil, function(value)
  return things.creature(creatures.find(value))
end)
for class, kind in pairs({ Player = "player", Monster = "monster", Npc = "npc" }) do
  objects.class(class, "Creature", function(value)
    return things.creature(value == nil and kind == "npc" and creatures.current_npc or creatures.find(value, kind))
  end)["is" .. class] = function(self)
    return objects.state(self, class) ~= nil
  end
end

function Creature:isCreature()
  return objects.state(self, "Creature") ~= nil
end

function Creature:isRemoved()
  local creature = objects.entity(self)
  return not creature or not creature.position
end

-- A script may ask for it after the creature has gone, to forget what it keeps under that number.
objects.state_methods("Creature", {
  getId = function(state)
    state.id = state.id or (state.entity:exists() and things.id(state.entity) or things.last_id(state.entity))
    return state.id
  end,
})

---@param outfit table ours
---@return table
function creatures.wrap_outfit(outfit)
  local item = outfit.item and find.prefab(outfit.item).item
  return setmetatable({
    lookType = outfit.look, lookTypeEx = item and item.id or 0, lookHead = outfit.head, lookBody = outfit.body,
    lookLegs = outfit.legs, lookFeet = outfit.feet, lookAddons = outfit.addons, lookMount = outfit.mount,
  }, objects.metatable("Outfit"))
end

---@param outfit table a script's
---@return table ours
function creatures.read_outfit(outfit)
  local look = clamped(outfit.lookType, 0, 65535)
  return {
    look = look, item = look == 0 and item_types.of(integer(outfit.lookTypeEx)).prefab or nil,
    head = clamped(outfit.lookHead, 0, 132), body = clamped(outfit.lookBody, 0, 132),
    legs = clamped(outfit.lookLegs, 0, 132), feet = clamped(outfit.lookFeet, 0, 132),
    addons = clamped(outfit.lookAddons, 0, 3), mount = clamped(outfit.lookMount, 0, 65535),
  }
end

objects.class("Outfit", nil, function()
  return creatures.wrap_outfit(creatures.read_outfit({}))
end)

objects.metatable("Outfit").__eq = function(a, b)
  for key, value in pairs(a) do
    if b[key] ~= value then
      return false
    end
  end
  return true
end

---@param viewer Position
---@param at Position
---@return boolean
function creatures.can_see(viewer, at)
  local shift = viewer.z - at.z
  local x, y = at.x - shift - viewer.x, at.y - shift - viewer.y
  return (viewer.z <= 7 and at.z <= 7 or viewer.z > 7 and math.abs(shift) <= 2)
    and x >= -8 and x <= 9 and y >= -6 and y <= 7
end

---As TFS tells it to the scripts for looks.
---@param player Entity
---@param thing Entity
---@return integer
function creatures.look_distance(player, thing)
  local from, to = player.position, thing.position
  return player == thing and -1 or from:distance(to) + (from.z ~= to.z and 15 or 0)
end

local function teleport(creature, goal, turns)
  local from, to = creature.position, positions.read(goal)
  if not from or not tiles.exists(to) then
    return false
  elseif from == to then
    return true
  end
  try(run, "stop_walking", { actor = creature })
  local portal = find.at(to, "teleport")[1]
  if not (portal and portal.teleport.destination and try(run, "arrive", { target = creature, to = to })) then
    creature:move(to)
  end
  if turns then
    creature.facing = from.x == to.x and (from.y < to.y and "south" or "north") or from.x > to.x and "west" or "east"
  end
  return true
end

local zones = {
  { "protection_zone", C.ZONE_PROTECTION }, { "no_pvp_zone", C.ZONE_NOPVP }, { "pvp_zone", C.ZONE_PVP },
  { "no_logout_zone", C.ZONE_NOLOGOUT },
}

local function tile_of(creature)
  return creature.position and tiles.wrap(creature.position)
end

attribute("tfs_movement_blocked", nil, { saved = false })

objects.entity_methods("Creature", {
  getName = function(creature) return creature.name and creature.name.text or "" end,
  getPosition = function(creature) return positions.wrap(creature.position) end,
  getTile = tile_of,
  getParent = tile_of,
  getHealth = function(creature) return creature.health and creature.health.now or 0 end,
  getMaxHealth = function(creature) return creature.health and creature.health.max or 0 end,
  isInGhostMode = function(creature) return creature.ghost ~= nil end,
  isMovementBlocked = function(creature) return creature.tfs_movement_blocked ~= nil end,
  canSeeGhostMode = function(creature) return creature.staff ~= nil end,
  canSeeInvisibility = function(creature) return creature.sees_invisible ~= nil end,
  canSee = function(creature, at) return creatures.can_see(creature.position, positions.read(at)) end,
  -- It faces the way that it went if it is pushed; before TFS 1.3, if it is not.
  teleportTo = function(creature, goal, is_pushed)
    return teleport(creature, goal, not is_pushed == version.is_before_1_3)
  end,

  getOutfit = function(creature)
    local outfit = creature.disguise and creature.disguise.outfit or creature.outfit
    return creatures.wrap_outfit(outfit or creatures.read_outfit({}))
  end,
  canSeeCreature = function(creature, object)
    local other = objects.entity(object)
    return other ~= nil and (other == creature or ((not other.ghost or creature.staff ~= nil)
      and (not other.invisible or other.character ~= nil or creature.sees_invisible ~= nil)))
  end,
  getDirection = function(creature)
    return positions.direction_numbers[creature.facing and creature.facing.direction or "south"]
  end,
  setDirection = function(creature, number)
    creature.facing = positions.directions[integer(number) % 4]
    return true
  end,
  setMaxHealth = function(creature, most)
    most = clamped(most, 1, 2 ^ 31 - 1)
    creature.health = { max = most, now = math.min(creature.health and creature.health.now or most, most) }
    return true
  end,
  setOutfit = function(creature, outfit)
    outfit = creatures.read_outfit(outfit)
    creature.outfit = outfit
    creature.outfit.item = outfit.item
    return true
  end,
  getLight = function(creature)
    local light = creature.light or { level = 0, colour = 0 }
    return light.level, light.colour
  end,
  setLight = function(creature, colour, level)
    creature.light = { level = clamped(level, 0, 255), colour = clamped(colour, 0, 255) }
    return true
  end,
  setMovementBlocked = function(creature, is_blocked)
    creature.tfs_movement_blocked = is_blocked and true or nil
    return true
  end,
  getZone = function(creature)
    for _, zone in ipairs(zones) do
      if creature.position and find.at(creature.position, zone[1])[1] then
        return zone[2]
      end
    end
    return C.ZONE_NORMAL
  end,
  move = function(creature, goal, flags)
    local tile = objects.state(goal, "Tile")
    if tile and bit.band(integer(flags), C.FLAG_NOLIMIT) ~= 0 then
      return return_values.of(teleport(creature, tile.position, true))
    elseif tile then
      return return_values.of(try(run, "enter", { actor = creature, to = tile.position }))
    end
    local direction = positions.directions[goal]
    return direction and return_values.of(try(run, "step", { actor = creature, direction = direction }))
  end,
  getPathTo = function(creature, goal, _, within, _, needs_line)
    local path = ask("find_path", {
      actor = creature, to = positions.read(goal), distance = clamped(within or 1, 0, 100),
      needs_line = needs_line ~= false,
    })
    local steps = path and path.steps
    for index, step in ipairs(steps or {}) do
      steps[index] = positions.direction_numbers[step]
    end
    return steps or false
  end,
  remove = function(creature)
    if creature.character then
      emit("log_out", { actor = creature, is_forced = true })
    else
      creature:destroy()
    end
    return true
  end,
  getDescription = function(creature)
    local name = creature.mention or creature.name
    return (name and name.text or "") .. "."
  end,
})

return creatures
