-- Rolls a combat's damage: by its formula, by its callback, or by the figures of a monster's ability.
local C = require("tfs.constants")
local combat_types = require("tfs.combat_types")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local things = require("tfs.things")

local integer, roll = objects.integer, combat_types.roll

-- The least and the most of the ability that a monster has used last.
attribute("tfs_combat_values", { min = 0, max = 0 }, { saved = false })

local attack_factors = { offensive = 1, balanced = 1.2, defensive = 2 }

local function player_value(combat, player, damage)
  local formula, callback = combat.formula, combat.on_values
  local basis = callback and combat.basis or formula and formula.type
  local least, most = 0, 0
  if basis == C.COMBAT_FORMULA_LEVELMAGIC then
    local level, magic = player.level and player.level.number or 1, ask("gauge", { target = player }).magic_level
    if callback then
      least, most = pack.call(callback, things.creature(player), level, magic)
    else
      local power = level * 2 + magic * 3
      least, most = power * formula[1] + formula[2], power * formula[3] + formula[4]
    end
  elseif basis == C.COMBAT_FORMULA_SKILL then
    local arm = ask("gauge_weapon", { target = player })
    damage.second_type, damage.second_value = combat_types.element_numbers[arm.element], -roll(0, arm.element_most)
    if callback then
      local stance = player.fight_modes and player.fight_modes.stance or "offensive"
      least, most = pack.call(callback, things.creature(player), arm.skill, arm.attack, attack_factors[stance])
    else
      least, most = formula[2], (arm.weapon and -arm.most * formula[3] or 0) + formula[4]
    end
  end
  return roll(integer(least), integer(most))
end

---@param combat table
---@param caster Entity?
---@return TfsDamage? damage nil for a combat of no type
return function(combat, caster)
  if combat.type == C.COMBAT_NONE then
    return nil
  end
  local damage, formula = { type = combat.type, origin = combat.origin, value = 0 }, combat.formula
  if formula and formula.type == C.COMBAT_FORMULA_DAMAGE then
    damage.value = roll(integer(formula[1]), integer(formula[3]))
  elseif caster and caster.tfs_combat_values then
    damage.value = roll(caster.tfs_combat_values.min, caster.tfs_combat_values.max)
  elseif caster and caster.character then
    damage.value = player_value(combat, caster, damage)
  end
  return damage
end
