function onEquip(player, _, slot, isCheck)
  if not isCheck then
    player:tell("cap on", slot)
  end
  return player:getStorageValue(901) == -1
end

function onDeEquip(player)
  player:tell("cap off")
  return true
end
