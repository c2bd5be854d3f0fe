-- Executing a combat: damage, healing, conditions and fields, for one creature or an area.
local C = require("tfs.constants")
local G = require("tfs.guest")
local afflictions = require("tfs.afflictions")
local areas = require("tfs.areas")
local blows = require("tfs.blows")
local combat_types = require("tfs.combat_types")
local damage_of = require("tfs.formulas")
local events = require("tfs.events")
local fields = require("tfs.fields")
local groups = require("tfs.groups")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local positions = require("tfs.positions")
local things = require("tfs.things")
local tiles = require("tfs.tiles")
local variants = require("tfs.variants")

local integer, roll = objects.integer, combat_types.roll

local combats = {}

---@return table combat one that does nothing
function combats.blank()
  return {
    type = C.COMBAT_NONE, origin = C.ORIGIN_SPELL, is_aggressive = true, effect = 0, missile = 0, item = 0, dispels = 0,
    conditions = {},
  }
end

local whirlwinds =
  { sword = C.CONST_ANI_WHIRLWINDSWORD, axe = C.CONST_ANI_WHIRLWINDAXE, club = C.CONST_ANI_WHIRLWINDCLUB }

local function alive(creature)
  return creature and creature:exists() and creature.position and creature or nil
end

local function shoot(combat, caster, to)
  local missile = combat.missile
  if missile == C.CONST_ANI_WEAPONTYPE then
    local weapon = alive(caster) and ask("gauge_weapon", { target = caster }).weapon
    missile = weapon and whirlwinds[weapon.weapon.skill] or 0
  end
  if missile ~= 0 and alive(caster) then
    send("flight", { from = caster.position, to = to, missile = missile })
  end
end

local function flash(combat, at)
  if combat.effect ~= 0 then
    send("flash", { position = at, effect = combat.effect })
  end
end

local function touch_tile(combat, caster, at)
  if combat.item ~= 0 then
    fields.lay(alive(caster), combat.item, at)
  end
  if combat.on_tile then
    pack.call(combat.on_tile, things.creature(caster), positions.wrap(at))
  end
  flash(combat, at)
end

local function affect(combat, caster, target, damage)
  caster = alive(caster)
  local stopped_by = "nothing"
  if damage then
    stopped_by = blows.change(caster, target, damage, combat)
  elseif combat.is_aggressive and caster and combat.conditions[1] then
    blows.run(combat.origin, "assault", { actor = caster, target = target })
  end
  if (stopped_by == "nothing" or stopped_by == "armour" or stopped_by == "protection") and alive(target) then
    blows.afflict(alive(caster), target, combat.conditions)
  end
  if stopped_by and combat.dispels ~= 0 and alive(target) and target.conditions then
    afflictions.remove(target, combat.dispels)
  end
end

local function call_back(combat, caster, target)
  if combat.on_creature and alive(target) then
    pack.call(combat.on_creature, things.creature(caster), things.creature(target))
  end
end

local function is_open_to(combat, caster, target)
  return alive(target) and (not combat.is_aggressive or (caster ~= target and blows.may_attack(alive(caster), target)))
end

local function strike_creature(combat, caster, target)
  local damage = damage_of(combat, caster)
  local is_open = is_open_to(combat, caster, target)
  local at = alive(target) and target.position
  if damage and at and (is_open or caster == target) then
    flash(combat, at)
  end
  if is_open and damage then
    shoot(combat, caster, at)
    affect(combat, caster, target, damage)
    call_back(combat, caster, target)
  elseif is_open then
    affect(combat, caster, target)
    touch_tile(combat, caster, at)
    call_back(combat, caster, target)
    shoot(combat, caster, at)
  end
end

---@param caster Entity?
---@param at Position
---@param is_aggressive boolean
---@return integer return_value of Creature:onAreaCombat
function combats.area_verdict(caster, at, is_aggressive)
  if not events.has("Creature", "onAreaCombat") then
    return C.RETURNVALUE_NOERROR
  end
  local code = events.call("Creature", "onAreaCombat", things.creature(caster), tiles.wrap(at), is_aggressive)
  return objects.integer(code, C.RETURNVALUE_NOERROR)
end

-- Only where a script wants to hear of each tile, or something is laid there.
local function sweep_by_tile(combat, caster, sweep)
  sweep.lists_tiles = true
  sweep = ask("sweep_area", sweep)
  local vetoed, creatures = {}, {}
  for _, at in ipairs(sweep and sweep.tiles or {}) do
    if combats.area_verdict(caster, at, combat.is_aggressive) == C.RETURNVALUE_NOERROR then
      touch_tile(combat, caster, at)
    else
      vetoed[at.x * 65536 + at.y] = true
    end
  end
  for _, creature in ipairs(sweep and sweep.creatures or {}) do
    local at = alive(creature) and creature.position
    creatures[#creatures + 1] = at and not vetoed[at.x * 65536 + at.y] and creature or nil
  end
  return creatures
end

local function step_towards(along, across)
  return (along == 0 or math.abs(along) < math.abs(across)) and 0 or along > 0 and -1 or 1
end

local function strike_area(combat, caster, at, damage)
  local from = alive(caster) and caster.position or at
  if not positions.is_on_map(at) then
    return
  end
  shoot(combat, caster, at)
  if from.z ~= at.z then
    return
  end
  local dx, dy = at.x - from.x, at.y - from.y
  local shape = areas.shape(combat.area, dx, dy)
  local ignores_zones = alive(caster) and groups.has_flag(caster, C.PlayerFlag_IgnoreProtectionZone)
  local sweep = {
    corner = { at.x + shape.x, at.y + shape.y, at.z }, rows = shape.rows, effect = combat.effect,
    seen_from = combat.area and { at.x + step_towards(dx, dy), at.y + step_towards(dy, dx), at.z },
    spares_zones = combat.is_aggressive and not ignores_zones, takes_one = combat.takes_one, preferred = alive(caster),
  }
  local is_plain = combat.item == 0 and not combat.on_tile and not events.has("Creature", "onAreaCombat")
  for _, creature in ipairs(is_plain and run("sweep_area", sweep).creatures or sweep_by_tile(combat, caster, sweep)) do
    if is_open_to(combat, caster, creature) then
      affect(combat, caster, creature, damage)
      call_back(combat, caster, creature)
    elseif not damage then
      call_back(combat, caster, creature)
    end
  end
end

---@param combat table
---@param caster Entity?
---@param variant table
---@return boolean false if the creature that it names is not there
function combats.execute(combat, caster, variant)
  local kind = type(variant) == "table" and variant.type
  if kind == variants.number or kind == variants.text then
    local target = alive(kind == variants.number and things.creature_of(integer(variant.number))
      or kind == variants.text and player_named(objects.text(variant.string)))
    if target and combat.area and kind == variants.number then
      strike_area(combat, caster, target.position, damage_of(combat, caster))
    elseif target then
      strike_creature(combat, caster, target)
    end
    return target ~= nil
  elseif kind == variants.missed and not combat.area then
    shoot(combat, caster, positions.read(variant.pos))
    send("flash", { position = positions.read(variant.pos), effect = C.CONST_ME_POFF })
  elseif kind == variants.position or kind == variants.missed then
    strike_area(combat, caster, positions.read(variant.pos), damage_of(combat, caster))
  else
    error("a combat needs a variant, which says where it is aimed.", 0)
  end
  return true
end

---A combat that is used once, with its damage rolled already.
---@return table combat
---@return TfsDamage
local function improvised(type_number, least, most, effect, origin, meets_armour, meets_defence)
  local combat = combats.blank()
  combat.effect, combat.origin = integer(effect) % 256, integer(origin, C.ORIGIN_SPELL)
  combat.meets_armour, combat.meets_defence = meets_armour == true, meets_defence == true
  return combat, { type = integer(type_number), value = roll(integer(least), integer(most)), origin = combat.origin }
end

function G.doAreaCombat(caster, type_number, at, area, ...)
  local combat, damage = improvised(type_number, ...)
  if caster ~= 0 and not things.creature_of(caster) then
    return false
  end
  combat.area = areas.numbered(area)
  strike_area(combat, things.creature_of(caster), positions.read(at), damage)
  return true
end

-- As in TFS, nobody is asked whether the attack is allowed, and the effect is not shown.
function G.doTargetCombat(caster, victim, ...)
  local combat, damage = improvised(...)
  local attacker, target = alive(things.creature_of(caster)), alive(things.creature_of(victim))
  if not target or (caster ~= 0 and not attacker) then
    return false
  end
  combat.is_aggressive = attacker ~= nil and ask("assault", { actor = attacker, target = target }) ~= nil
  affect(combat, attacker, target, damage)
  return true
end

return combats
