function onCreatureAppear(self, creature)
  self:say(self == creature and "On guard." or "Halt, " .. creature:getName(), TALKTYPE_MONSTER_SAY)
end

function onCreatureDisappear(self, creature)
  self:say("Farewell, " .. creature:getName(), TALKTYPE_MONSTER_SAY)
end

function onCreatureMove(self, _, from, to)
  self:say(("From %d to %d"):format(from.x, to.x), TALKTYPE_MONSTER_SAY)
end

function onCreatureSay(self, _, kind, words)
  if kind == TALKTYPE_SAY and words == "friend" then
    self:say("Pass.", TALKTYPE_MONSTER_SAY)
  end
end
