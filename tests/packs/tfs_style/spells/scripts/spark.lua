local combat = Combat()
combat:setParameter(COMBAT_PARAM_TYPE, COMBAT_ENERGYDAMAGE)
combat:setParameter(COMBAT_PARAM_DISTANCEEFFECT, CONST_ANI_ENERGY)
combat:setFormula(COMBAT_FORMULA_DAMAGE, -30, 0, -30, 0)

function onCastSpell(creature, variant)
  return combat:execute(creature, variant)
end
