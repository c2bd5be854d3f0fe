-- Where a spell goes, as the variant that its script gets.
local C = require("tfs.constants")
local casting = require("tfs.casting")
local combats = require("tfs.combats")
local groups = require("tfs.groups")
local return_values = require("tfs.return_values")
local variants = require("tfs.variants")

local fail = casting.fail

local aiming = {}

local offsets = { north = { 0, -1 }, east = { 1, 0 }, south = { 0, 1 }, west = { -1, 0 } }

---@param creature Entity
---@param is_ahead boolean
---@return Position at the tile that it faces, or else its own
function aiming.tile_of(creature, is_ahead)
  local at = creature.position
  local by = is_ahead and (offsets[creature.facing and creature.facing.direction] or offsets.south)
  return by and position(math.max(at.x + by[1], 0), math.max(at.y + by[2], 0), at.z) or at
end

---@param creature Entity
---@return Entity? victim the living creature that it attacks
function aiming.victim_of(creature)
  local quarry = creature.quarry
  local victim = quarry and quarry.is_attacked and quarry.creature
  return victim and victim:exists() and victim.position and victim.health and victim.health.now > 0 and victim or nil
end

---@param spell TfsSpell
---@param from Position
---@param to Position
---@return boolean
function aiming.reaches(spell, from, to)
  local range = spell.range >= 0 and spell.range
  return from.z == to.z and math.abs(from.x - to.x) <= (range or 7) and math.abs(from.y - to.y) <= (range or 5)
    and (not spell.needs_line or ask("check_line", { from = from, to = to }) ~= nil)
end

local function creature_at(player, at)
  for _, creature in ipairs(find.at(at, "creature")) do
    local is_hidden = creature.ghost and not player.staff or creature.invisible and not creature.character
      and not player.sees_invisible
    if creature == player or not is_hidden then
      return creature
    end
  end
  return nil
end

local function lacks_room(player, spell, at)
  return (spell.shuns_creatures and creature_at(player, at))
    or (spell.shuns_solids and find.at(at, "blocks_walking")[1])
end

-- A name that ends in ~ is the start of one.
local function player_called(name)
  local start, found = lower_case(name):match("^(.*)~$"), nil
  for _, player in ipairs(start and find.all("character") or {}) do
    if not player.offline and player.position and lower_case(player.name.text):sub(1, #start) == start then
      if found then
        return nil, C.RETURNVALUE_NAMEISTOOAMBIGUOUS
      end
      found = player
    end
  end
  return found or (name ~= "" and player_named(name)) or nil, C.RETURNVALUE_PLAYERWITHTHISNAMEISNOTONLINE
end

local function is_beyond(player, other)
  return groups.of(other).access and not groups.of(player).access
end

local function at_tile(player, spell, is_ahead)
  local at = aiming.tile_of(player, is_ahead)
  if lacks_room(player, spell, at) then
    return fail(player, C.RETURNVALUE_NOTENOUGHROOM)
  end
  return variants.of_position(at)
end

local function at_creature(player, spell, parameter)
  local target, code = aiming.victim_of(player), C.RETURNVALUE_YOUCANONLYUSEITONCREATURES
  if spell.takes_parameter then
    target, code = player_called(parameter)
    target = target and not is_beyond(player, target) and target or nil
    parameter = target and target.name.text or parameter
  end
  if target and not aiming.reaches(spell, player.position, target.position) then
    return fail(player, C.RETURNVALUE_CREATUREISNOTREACHABLE)
  elseif target then
    return variants.of_creature(target), parameter
  elseif spell.is_target_or_ahead then
    return at_tile(player, spell, true), parameter
  elseif spell.takes_parameter then
    casting.exhaust(player, spell)
  end
  return fail(player, code)
end

---@param player Entity
---@param spell TfsSpell
---@param parameter string
---@return table? variant without one, the player has been told why
---@return string? parameter with a name in full
function aiming.instant(player, spell, parameter)
  if spell.is_on_self then
    return variants.of_creature(player), parameter
  elseif spell.needs_target or (spell.is_target_or_ahead and not spell.needs_direction) then
    return at_creature(player, spell, parameter)
  elseif not spell.takes_parameter then
    return at_tile(player, spell, spell.needs_direction), parameter
  elseif spell.takes_name then
    local named, code = player_called(parameter)
    if not named then
      casting.exhaust(player, spell)
      return fail(player, code)
    end
    parameter = is_beyond(player, named) and parameter or named.name.text
  end
  return variants.of_text(parameter), parameter
end

local function tile_verdict(player, spell, at)
  if not ask("sweep_area", { corner = at, rows = { "x" }, lists_tiles = true }).tiles[1] then
    return C.RETURNVALUE_NOTENOUGHROOM
  elseif groups.has_flag(player, C.PlayerFlag_IgnoreProtectionZone) then
    return C.RETURNVALUE_NOERROR
  elseif spell.is_aggressive and find.at(at, "protection_zone")[1] then
    return C.RETURNVALUE_ACTIONNOTPERMITTEDINPROTECTIONZONE
  end
  return combats.area_verdict(player, at, spell.is_aggressive)
end

---@param player Entity
---@param spell TfsSpell
---@param on Entity what the rune is used on
---@return table? variant without one, the player has been told why
---@return Entity? target
function aiming.rune(player, spell, on)
  local from, at = player.position, on.position
  if not at then
    return variants.of_position(from)
  elseif from.z ~= at.z then
    return fail(player, from.z > at.z and C.RETURNVALUE_FIRSTGOUPSTAIRS or C.RETURNVALUE_FIRSTGODOWNSTAIRS)
  elseif spell.range >= 0 and not aiming.reaches(spell, from, at) then
    return fail(player, C.RETURNVALUE_DESTINATIONOUTOFREACH)
  end
  local code = tile_verdict(player, spell, at)
  if code ~= C.RETURNVALUE_NOERROR or lacks_room(player, spell, at) then
    return fail(player, code ~= C.RETURNVALUE_NOERROR and code or C.RETURNVALUE_NOTENOUGHROOM)
  elseif not spell.needs_target then
    return variants.of_position(at)
  end
  local target = on.creature and on or creature_at(player, at)
  if not target then
    return fail(player, C.RETURNVALUE_CANONLYUSETHISRUNEONCREATURES)
  end
  code = spell.is_aggressive and target.character
    and return_values.of(ask("assault", { actor = player, target = target }))
  if code == C.RETURNVALUE_TURNSECUREMODETOATTACKUNMARKEDPLAYERS then
    return fail(player, code)
  end
  return variants.of_creature(target), target
end

return aiming
