function onUse(player, item)
  if item.actionid == 100 then
    return false
  end
  item:transform(item.itemid == 104 and 105 or 104)
  player:getPosition():sendMagicEffect(CONST_ME_POFF)
  return true
end
