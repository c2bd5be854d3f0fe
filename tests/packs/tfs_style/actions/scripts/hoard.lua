function onUse(player, item)
  if player:getStorageValue(item.uid) ~= -1 then
    player:tell("It is empty.")
    return true
  end
  player:addItem(1987):addItem("plum", 3)
  player:setStorageValue(item.uid, 1)
  return true
end
