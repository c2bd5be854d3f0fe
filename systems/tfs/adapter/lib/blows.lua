-- What a combat does to one creature, and who may be attacked.
local C = require("tfs.constants")
local afflictions = require("tfs.afflictions")
local combat_types = require("tfs.combat_types")
local creature_events = require("tfs.creature_events")
local events = require("tfs.events")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local things = require("tfs.things")

---@class TfsDamage
---@field type integer
---@field value integer below 0 it hurts, and above it heals
---@field origin integer
---@field second_type integer?
---@field second_value integer?

local blows = {}

local damage_max = 1000000000

---What the request that is running is to scripts. The one who runs it has asked onTargetCombat already.
---@type {origin: integer, target: Entity, at: number}?
blows.running = nil

---While a weapon's script runs: the kind of its blow, until one has been dealt. That one trains the skill.
---@type {kind: string, actor: Entity, at: number}?
blows.of_weapon = nil

---Runs a request that may be refused.
---@param origin integer
---@param name string
---@param fields table
---@return table? request as it was amended
function blows.run(origin, name, fields)
  local outer = blows.running
  blows.running = { origin = origin, target = fields.target, at = now() }
  local done, request = try(run, name, fields)
  blows.running = outer
  return done and request or nil
end

---@param target Entity
---@return integer? origin if a script is the one who hurts or heals it
function blows.origin_for(target)
  local running = blows.running
  return running and running.target == target and running.at == now() and running.origin or nil
end

---@param attacker Entity?
---@param target Entity
---@return integer return_value of Creature:onTargetCombat
function blows.verdict(attacker, target)
  if not events.has("Creature", "onTargetCombat") then
    return C.RETURNVALUE_NOERROR
  end
  local code = events.call("Creature", "onTargetCombat", things.creature(attacker), things.creature(target))
  return objects.integer(code, C.RETURNVALUE_NOERROR)
end

---@param attacker Entity?
---@param target Entity
---@return boolean
function blows.may_attack(attacker, target)
  return (not attacker or ask("assault", { actor = attacker, target = target }) ~= nil)
    and blows.verdict(attacker, target) == C.RETURNVALUE_NOERROR and target:exists()
end

---With no effect and no message, and past all protection.
---@param creature Entity
---@param pool "health"|"mana"
---@param value integer
function blows.set_pool(creature, pool, value)
  local has = creature[pool]
  if has then
    has.now = objects.clamped(value, 0, has.max)
  end
end

---Asks its onPrepareDeath.
---@param victim Entity
---@param killer Entity?
---@return boolean
function blows.may_die(victim, killer)
  for _, event in ipairs(creature_events.of(victim, "preparedeath")) do
    local done, may_die = pack.try(event.callback, things.creature(victim), things.creature(killer))
    -- TFS takes an error for a no, which would make it immortal.
    if not victim:exists() or (done and not may_die) then
      return false
    end
  end
  return true
end

local function hurt(caster, target, type_number, amount, origin, options)
  local element = combat_types.elements[type_number]
  if not element then
    if not target.health or amount < target.health.now or blows.may_die(target, caster) then
      blows.set_pool(target, "health", target.health and target.health.now - amount)
    end
    return "nothing"
  end
  local blow, weapon = "magic", blows.of_weapon
  if caster == target or not options.is_aggressive or origin == C.ORIGIN_CONDITION then
    blow = "lingering"
  elseif weapon and weapon.actor == caster and weapon.at == now() and options.meets_armour then
    blow, blows.of_weapon = weapon.kind, nil
  end
  local dealt = blows.run(origin, "damage", {
    target = target, actor = caster, amount = math.min(amount, damage_max), element = element, blow = blow,
    meets_armour = options.meets_armour, meets_defence = options.meets_defence,
  })
  return dealt and dealt.stopped_by
end

---@param caster Entity?
---@param target Entity
---@param damage TfsDamage
---@param options {is_aggressive: boolean?, meets_armour: boolean?, meets_defence: boolean?}
---@return string? stopped_by as in `damage`; nil if it came to nothing at all
function blows.change(caster, target, damage, options)
  if damage.value > 0 or (damage.value == 0 and damage.type == C.COMBAT_HEALING) then
    local pool = damage.type == C.COMBAT_MANADRAIN and "mana" or "health"
    local heal = { target = target, actor = caster, [pool] = math.min(damage.value, damage_max) }
    return blows.run(damage.origin, "heal", heal) and "nothing"
  elseif target.ghost then
    return nil
  elseif target.unattackable or target.creature.kind == "npc" then
    send("flash", { position = target.position, effect = C.CONST_ME_POFF })
    return "immunity"
  end
  local stopped_by = hurt(caster, target, damage.type, -damage.value, damage.origin, options)
  if stopped_by and (damage.second_value or 0) < 0 and target:exists() then
    hurt(caster, target, damage.second_type, -damage.second_value, damage.origin,
      { is_aggressive = options.is_aggressive })
  end
  return stopped_by
end

local states = {
  [C.CONDITION_POISON] = "poisoned", [C.CONDITION_DROWN] = "drowning", [C.CONDITION_PARALYZE] = "paralyzed",
  [C.CONDITION_DRUNK] = "drunk", [C.CONDITION_CURSED] = "cursed", [C.CONDITION_FREEZING] = "freezing",
  [C.CONDITION_DAZZLED] = "dazzled", [C.CONDITION_BLEEDING] = "bleeding",
}

---@param caster Entity?
---@param target Entity
---@param conditions TfsCondition[]
function blows.afflict(caster, target, conditions)
  for _, condition in ipairs(conditions) do
    local is_added = (caster == target or not afflictions.is_immune(target, condition.type))
      and afflictions.add(target, condition, caster)
    if is_added and target.character and states[condition.type] then
      send("notice", { target = target, text = ("You are %s."):format(states[condition.type]), kind = "greeting" })
    end
  end
end

return blows
