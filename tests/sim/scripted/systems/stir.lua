attribute("diary", { steps = 0, moved = map(prefab, integer), last = entity, rung = 0 })
attribute("restless", { left = 3 })
event("ring")

after("step", "character", function(step)
  local walker = step.actor
  walker.diary = { steps = (walker.diary and walker.diary.steps or 0) + 1 }
  if chance(5) then
    walker:schedule(math.random(3), "ring")
    walker.restless = true
  end
end)

on("ring", "diary", function(_, diary)
  diary.rung = diary.rung + 1
end)

on("update", "restless", function(update, restless)
  restless.left = restless.left - 1
  update.target.health.now = math.random(100)
  if restless.left == 0 then
    update.target.restless = nil
    update.target:revert("health", "now")
  end
end)

after("move_item", "item", function(move, _, outcome)
  local diary = move.actor.diary
  if outcome.ok and diary then
    local moved = diary.moved
    moved[move.target.prefab] = (moved[move.target.prefab] or 0) + 1
    diary.moved = moved
  end
  -- Were any of this left, the count of items would show it.
  pcall(function()
    move.target:destroy()
    spawn("coin", move.actor.position)
    error("on purpose")
  end)
  wait(0.2)
  if move.actor:exists() then
    move.actor:notice("Moved.")
  end
end)
