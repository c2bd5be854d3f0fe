-- The types of condition whose time the stock rules keep in attributes of their own.
local C = require("tfs.constants")
local combat_types = require("tfs.combat_types")
local cooldowns = require("tfs.cooldowns")
local vocations = require("tfs.vocations")

local own_time = combat_types.own_time

---@class TfsKeeper
---@field left fun(creature: Entity, sub: integer): number in seconds
---@field set fun(creature: Entity, seconds: number, sub: integer)

local keepers = {}

local function cooldown_keeper(key, is_known)
  return {
    keeps = function(_, _, sub) return is_known(sub) end,
    left = function(creature, sub) return cooldowns.left(creature, { { [key] = sub } }) end,
    set = function(creature, seconds, sub) cooldowns.set(creature, { { [key] = sub, ticks = seconds * 1000 } }) end,
  }
end

local function is_plain(creature, _, sub)
  return sub == 0 and creature.character ~= nil
end

local by_type = {
  [C.CONDITION_REGENERATION] = {
    keeps = function(creature, id, sub)
      return (id == nil or id == C.CONDITIONID_DEFAULT) and is_plain(creature, id, sub)
    end,
    left = function(creature) return creature.fed and creature.fed["until"] - own_time(creature) or 0 end,
    set = function(creature, seconds)
      creature.fed = seconds > 0 and { ["until"] = own_time(creature) + seconds } or nil
    end,
  },
  [C.CONDITION_INFIGHT] = {
    keeps = is_plain,
    left = function(creature) return creature.in_fight and creature.in_fight["until"] - now() or 0 end,
    set = function(creature, seconds)
      local bars_zones = creature.in_fight ~= nil and creature.in_fight.bars_zones
      creature.in_fight = nil
      if seconds > 0 then
        run("enter_fight", { target = creature, lasts = seconds, bars_zones = bars_zones })
      end
    end,
  },
  [C.CONDITION_YELLTICKS] = {
    keeps = is_plain,
    left = function(creature) return creature.next_yell and creature.next_yell.at - now() or 0 end,
    set = function(creature, seconds) creature.next_yell = { at = now() + seconds } end,
  },
  [C.CONDITION_SPELLCOOLDOWN] = cooldown_keeper("id", function(id) return cooldowns.prefabs[id] end),
  [C.CONDITION_SPELLGROUPCOOLDOWN] = cooldown_keeper("group", function(id) return combat_types.spell_groups[id] end),
}

---@param creature Entity
---@param type_number integer
---@param id integer?
---@param sub integer
---@return TfsKeeper?
function keepers.of(creature, type_number, id, sub)
  local keeper = by_type[type_number]
  return keeper and keeper.keeps(creature, id, sub) and keeper or nil
end

---@param player Entity
---@return table<string, integer> values of the condition that being fed is
function keepers.food_values(player)
  local vocation = vocations.of(player)
  local health, mana = vocation and vocation.figures.health, vocation and vocation.figures.mana
  return vocation and {
    HEALTHGAIN = health.amount, HEALTHTICKS = health.every * 1000,
    MANAGAIN = mana.amount, MANATICKS = mana.every * 1000,
  } or {}
end

---Being fed gives what the vocation does. Any other rates make a condition like the rest.
---@param condition TfsCondition
---@param creature Entity
---@return boolean
function keepers.can_hold(condition, creature)
  for name, value in pairs(condition.type == C.CONDITION_REGENERATION and keepers.food_values(creature) or {}) do
    if condition.values[name] ~= value then
      return false
    end
  end
  return true
end

return keepers
