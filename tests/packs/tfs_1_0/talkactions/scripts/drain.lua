function onSay(cid)
  doTargetCombatMana(0, cid, -10, -10, CONST_ME_NONE)
  return false
end
