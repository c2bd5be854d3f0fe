-- The conditions that a creature is under, found, added and ended by TFS's rules.
local C = require("tfs.constants")
local combat_types = require("tfs.combat_types")
local forms = require("tfs.condition_forms")
local keepers = require("tfs.condition_keepers")
local objects = require("tfs.objects")
local things = require("tfs.things")
local vocations = require("tfs.vocations")

local own_time = combat_types.own_time

local afflictions = {}

attribute("tfs_soul", { gain = 1, every = duration(120) })
event("tfs_soul_due")
-- It is under a condition that takes its defence.
attribute("tfs_undefended")

local function all_of(creature)
  local conditions = creature.conditions
  return conditions and conditions.all or {}
end

local function is_wanted(what, type_number, id, sub)
  if what.kind ~= (combat_types.kinds[type_number] or "boost") then
    return false
  end
  local own_type, own_id, own_sub = forms.identity(what.kind, what.source)
  -- Flood control's has the default id in TFS.
  return own_type == type_number and (not id or own_id == id or what.kind == "muted") and (not sub or own_sub == sub)
end

local function affliction_of(creature, type_number, id, sub)
  for _, one in ipairs(all_of(creature)) do
    if is_wanted(one.what, type_number, id, sub) then
      return one
    end
  end
  return nil
end

---@param creature Entity
---@param type_number integer
---@param id integer? without one, any
---@param sub integer
---@return TfsCondition? condition as it is now
function afflictions.find(creature, type_number, id, sub)
  local keeper = keepers.of(creature, type_number, id, sub)
  local left = keeper and keeper.left(creature, sub) or 0
  if left > 0 then
    local condition = forms.blank(type_number, id or C.CONDITIONID_DEFAULT, sub)
    condition.ticks = forms.ticks(left)
    condition.values = type_number == C.CONDITION_REGENERATION and keepers.food_values(creature) or {}
    return condition
  end
  local one = affliction_of(creature, type_number, id, sub)
  local condition = one and forms.read(one, own_time(creature))
  if condition and type_number == C.CONDITION_SOUL and creature.tfs_soul then
    condition.values.SOULGAIN, condition.values.SOULTICKS = creature.tfs_soul.gain, creature.tfs_soul.every * 1000
  end
  return condition
end

---@param creature Entity
---@param type_number integer
---@param sub integer
---@return boolean
function afflictions.has(creature, type_number, sub)
  local keeper = keepers.of(creature, type_number, nil, sub)
  return (keeper ~= nil and keeper.left(creature, sub) > 0) or affliction_of(creature, type_number, nil, sub) ~= nil
end

local function relieve(creature, what)
  run("relieve", { target = creature, kind = what.kind, source = what.source })
end

---@param creature Entity
---@param type_number integer
---@param id integer? without one, all of that type
---@param sub integer?
---@return boolean had_one
function afflictions.remove(creature, type_number, id, sub)
  local keeper = keepers.of(creature, type_number, id, sub or 0)
  local had_one = keeper ~= nil and keeper.left(creature, sub or 0) > 0
  if had_one then
    keeper.set(creature, 0, sub or 0)
  end
  for _, one in ipairs(all_of(creature)) do
    if is_wanted(one.what, type_number, id, sub) then
      relieve(creature, one.what)
      had_one = true
    end
  end
  if had_one then
    run("update_boosts", { target = creature })
  end
  if had_one and type_number == C.CONDITION_PACIFIED then
    creature.last_strike = nil
  end
  return had_one
end

local function gives_way(old, condition, creature)
  local left = old.what.lasts >= forms.seconds(-1) and math.huge or old.due - own_time(creature)
  if combat_types.lingering[old.what.kind] then
    return true -- the stock rule compares those
  elseif old.what.speed then
    return left < math.huge or condition.ticks <= 0
  end
  return condition.ticks == -1 or left <= condition.ticks / 1000 + 0.0005
end

local function follow_up(creature, condition)
  local values = condition.values
  if condition.type == C.CONDITION_SOUL then
    local every = objects.clamped(values.SOULTICKS, 1000, 86400000) / 1000
    creature.tfs_soul = { gain = values.SOULGAIN or 0, every = every }
    if not creature:time_left("tfs_soul_due") then
      creature:schedule(every, "tfs_soul_due")
    end
    return
  elseif condition.type == C.CONDITION_PACIFIED then
    local vocation = creature.character and vocations.of(creature)
    local every = vocation and vocation.figures.strikes_every or 0
    creature.last_strike = { at = now() + forms.seconds(condition.ticks) - every }
  elseif (values.DISABLE_DEFENSE or 0) ~= 0 then
    creature.tfs_undefended = true
  end
  run("update_boosts", { target = creature })
end

local function afflict(creature, condition, owner, old, is_forced)
  local ours = forms.ours(condition, creature, old and old.what)
  local does_damage = combat_types.lingering[ours.kind]
  if old and (is_forced or not does_damage or ours.source ~= old.what.source) then
    relieve(creature, old.what)
  end
  run("afflict", { target = creature, condition = ours, actor = owner })
  if not does_damage then
    follow_up(creature, condition)
  end
end

---@param creature Entity
---@param condition TfsCondition
---@param owner Entity? who is to blame for its damage
---@param is_forced boolean? it replaces its twin, whichever lasts longer
---@return boolean done also if a stronger one stays
function afflictions.add(creature, condition, owner, is_forced)
  local type_number, id, sub = condition.type, condition.id, condition.sub
  local keeper, old = keepers.of(creature, type_number, id, sub), affliction_of(creature, type_number, id, sub)
  local seconds = condition.ticks ~= 0 and forms.seconds(condition.ticks) or 0
  if keeper and not is_forced and keeper.left(creature, sub) > seconds then
    return true
  elseif keeper and not old and keepers.can_hold(condition, creature) then
    keeper.set(creature, seconds, sub)
    return true
  end
  is_forced = is_forced or (condition.values.FORCEUPDATE or 0) ~= 0
  if old and not is_forced and not gives_way(old, condition, creature) then
    return true
  elseif keeper then
    keeper.set(creature, 0, sub)
  end
  return (try(afflict, creature, condition, owner or things.creature_of(condition.values.OWNER), old, is_forced))
end

---@param creature Entity
---@param type_number integer
---@return boolean
function afflictions.is_immune(creature, type_number)
  local kind, immunities, protection = combat_types.kinds[type_number], creature.immunities, creature.protection
  if creature.character then
    return creature.unattackable ~= nil
  elseif kind == "invisible" then
    return creature.sees_invisible ~= nil
  end
  for _, each in ipairs(immunities and immunities.kinds or {}) do
    if each == kind then
      return true
    end
  end
  return protection ~= nil and combat_types.lingering[kind] ~= nil and protection[combat_types.lingering[kind]] >= 100
end

---Changes a boost that has no icon and no end, and lasts until the next login.
---@param creature Entity
---@param change fun(bonus: table)
function afflictions.amend_bonus(creature, change)
  local ours = { kind = "boost", source = "_tfs", lasts = forms.seconds(-1), bonus = { speed = 0 } }
  for _, one in ipairs(all_of(creature)) do
    ours = one.what.source == ours.source and one.what or ours
  end
  change(ours.bonus)
  relieve(creature, ours)
  try(run, "afflict", { target = creature, condition = ours })
  run("update_boosts", { target = creature })
end

return afflictions
