function Creature:onHear(speaker, words, kind)
  if words == "echo?" and self:isPlayer() then
    speaker:tell(self:getName(), "hears", kind)
    self:say(words, TALKTYPE_SAY)
  end
end
