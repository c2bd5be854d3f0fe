local gate = MoveEvent()
function gate.onStepIn(creature, _, position, fromPosition)
  creature:tell("gate", position.x - fromPosition.x, position.y - fromPosition.y)
  return true
end
gate:aid(590)
gate:register()

command("/hobble", function(_, change)
  Creature("Vole"):changeSpeed(tonumber(change))
end)
