local combat = Combat()
combat:setParameter(COMBAT_PARAM_TYPE, COMBAT_FIREDAMAGE)
combat:setParameter(COMBAT_PARAM_EFFECT, CONST_ME_FIREAREA)
combat:setFormula(COMBAT_FORMULA_LEVELMAGIC, -1, 0, -1, 0)
combat:setArea(createCombatArea(AREA_FAN))

function onCastSpell(creature, variant)
  return combat:execute(creature, variant)
end
