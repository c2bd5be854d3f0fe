local trophy = CreatureEvent("Trophy")
function trophy.onKill(killer, victim)
  killer:tell("Slew", victim:getName(), victim:getDamageMap()[killer:getId()].total)
  return true
end
trophy:register()

local second_life = CreatureEvent("SecondLife")
function second_life.onPrepareDeath(player, killer)
  player:unregisterEvent("SecondLife")
  player:tell("Saved from", killer:getName())
  return false
end
second_life:register()

command("/listen", function(player, name)
  player:registerEvent(name)
end)

command("/breed", function(player, words)
  local name, how = words:match("(%a+) ?(%a*)")
  local monster = Game.createMonster(name, player:getPosition() + Position(1, 0, 0), false, how == "forced")
  if how == "mine" then
    monster:setMaster(player)
  elseif how == "barren" then
    monster:setDropLoot(false)
    monster:setSkillLoss(false)
  elseif how == "broken" then
    error("a slip")
  end
  player:tell(monster and monster:getName(), #player:getSummons(), monster and monster:getMaster() == player)
end)

command("/kind", function(player, name)
  local kind = MonsterType(name)
  if not kind then
    return player:tell("no such kind")
  end
  player:tell(kind:name(), kind:isIllusionable(), kind:isBoss(), kind:manaCost(), kind:race(), #kind:getLoot(),
    #kind:getAttackList(), kind:combatImmunities(), kind:getElementList()[COMBAT_ICEDAMAGE],
    Game.getMonsterTypes()[name:lower()] == kind)
end)

command("/foes", function(player, name)
  local monster = Monster(name)
  player:tell(monster:getTargetCount(), monster:getFriendCount(), monster:isOpponent(player), monster:searchTarget(),
    monster:removeTarget(player) and monster:getTargetCount(), monster:isInSpawnRange(), monster:isIdle())
end)

command("/raid", function(player, name)
  player:tell(Game.getReturnMessage(Game.startRaid(name)))
end)

command("/mortal", function(player, how)
  player:setSkillLoss(how ~= "spared")
  player:setStorageValue(910, tonumber(how) or -1)
  player:setStorageValue(911, how == "unlucky" and 1 or -1)
  player:tell(("%.1f"):format(player:getDeathPenalty()))
end)
