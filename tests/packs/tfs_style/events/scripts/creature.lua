function Creature:onHear(speaker, words, kind)
  if words == "echo?" and self:isPlayer() then
    speaker:tell(self:getName(), "hears", kind)
    self:say(words, TALKTYPE_SAY)
  end
end

function Creature:onTargetCombat(target)
  local is_sacred = Player(target) and target:getStorageValue(3000) == 1
  return is_sacred and RETURNVALUE_YOUMAYNOTATTACKTHISPLAYER or RETURNVALUE_NOERROR
end
