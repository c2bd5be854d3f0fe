function onLogin(player)
  if player:getName() == "Guest" then
    player:tell(player:getLastLoginSaved() == 0 and "first visit" or "back again")
    player:registerEvent("Rising")
  end
  return true
end

function onLogout(player)
  if player:getStorageValue(902) == 1 then
    player:tell("Stay a while.")
    return false
  end
  return true
end

function onAdvance(player, skill, from, to)
  player:tell("advanced", skill, from, to)
  return true
end
