function canJoin(player)
  return player:getLevel() >= 10
end

function onJoin(player)
  sendChannelMessage(20, TALKTYPE_CHANNEL_O, player:getName() .. " takes a seat.")
  return player:getStorageValue(700) ~= 1
end

function onLeave(player)
  sendChannelMessage(20, TALKTYPE_CHANNEL_O, player:getName() .. " gets up.")
  return true
end

function onSpeak(player, kind, words)
  if words:find("rude") then
    player:tell("Mind your words.")
    return false
  end
  return words:find("!") and TALKTYPE_CHANNEL_R1 or kind
end
