function onUse(player, _, fromPosition, target, toPosition)
  local ground = Tile(toPosition) and Tile(toPosition):getGround()
  if not ground or ground ~= target or ground.itemid ~= 100 then
    return false
  end
  ground:transform(106)
  ground:decay()
  player:tell("carried:", fromPosition.x == 65535)
  return true
end
