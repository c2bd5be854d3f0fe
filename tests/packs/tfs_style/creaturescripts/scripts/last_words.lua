function onDeath(creature, corpse, killer, worst, is_unjustified)
  local words = ("%s, %s by %s and %s%s"):format(creature:getName(), corpse and corpse:getSize() or "no corpse",
    killer and killer:getName() or "nobody", worst and worst:getName() or "nobody",
    is_unjustified and ", unjustly" or "")
  for _, player in ipairs(Game.getPlayers()) do
    player:tell(words)
  end
  if Player(creature) and not creature:hasBlessing(1) and creature:getSlotItem(CONST_SLOT_HEAD) then
    creature:getSlotItem(CONST_SLOT_HEAD):moveTo(corpse)
  end
  return true
end
