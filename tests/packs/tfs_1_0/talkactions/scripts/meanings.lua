function onSay(cid)
  local player = Player(cid)
  player:teleportTo(player:getPosition() + { x = -1 })
  player:addItem(114, 2, true)
  tell(cid, Player(player:getGuid()), Game.startRaid("Alarm"), Game.startRaid("Peace"))
  return false
end
