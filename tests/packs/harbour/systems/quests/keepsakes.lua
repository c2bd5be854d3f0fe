-- Each quest also unlocks something to wear or to ride.

on("changed", "quest_values", function(change)
  local player = change.target
  if not player:exists() or not player:is_player() then
    return
  end
  if player:quest(1) then
    player:grant_outfit("Warden", 3)
  end
  if player:quest(2) then
    player:grant_mount("Moor Pony")
    player:grant_outfit("Pathfinder", 3)
  end
  if player:quest(3) == 2 then
    player:grant_outfit("Wanderer", 2)
  end
end)
