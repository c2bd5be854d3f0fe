local combat = Combat()
combat:setParameter(COMBAT_PARAM_TYPE, COMBAT_ICEDAMAGE)
combat:setArea(createCombatArea({ { 1, 3, 1 } }))

function onCastSpell(creature, variant)
  return combat:execute(creature, variant)
end
