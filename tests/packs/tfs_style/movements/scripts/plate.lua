function onStepIn(creature, item, position, fromPosition)
  item:transform(103)
  creature:tell("from", fromPosition.x - position.x, fromPosition.y - position.y)
  return true
end

function onStepOut(_, item)
  item:transform(102)
  return true
end
