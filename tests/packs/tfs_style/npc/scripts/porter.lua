local thoughts = 0

function onCreatureAppear(creature)
  selfSay(creature == Npc() and "Here I am." or "Welcome back, " .. creature:getName() .. ".")
end

function onCreatureMove(creature, from, to)
  if creature ~= Npc() and to:getDistance(from) > 1 then
    selfSay("What a leap.")
  end
end

function onCreatureSay(player, _, words)
  if words == "east" then
    selfMove(DIRECTION_EAST)
    selfTurn(DIRECTION_NORTH)
  elseif words == "come" then
    selfMoveTo(player:getPosition())
  elseif words == "follow" then
    selfFollow(player)
  elseif words == "count" then
    selfSay("Thoughts: " .. thoughts)
    thoughts = 0
  end
end

function onThink()
  thoughts = thoughts + 1
end
