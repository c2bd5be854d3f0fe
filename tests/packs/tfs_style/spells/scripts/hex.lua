local curse = Condition(CONDITION_CURSED)
curse:setParameter(CONDITION_PARAM_DELAYED, true)
curse:addDamage(2, 10000, -5)

local combat = Combat()
combat:setParameter(COMBAT_PARAM_TYPE, COMBAT_DEATHDAMAGE)
combat:addCondition(curse)

function onCastSpell(creature, variant)
  return combat:execute(creature, variant)
end
