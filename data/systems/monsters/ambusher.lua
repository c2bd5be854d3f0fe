-- An ambusher lies still until a player comes within its reach or hurts it. Then its usual brain takes over.
attribute("ambusher", { reach = integer(2, 1, 9) })

---@param ambusher attribute.ambusher
on("think", "ambusher", function(think, ambusher)
  local monster = think.actor
  local is_roused = monster.quarry or monster.health.now < monster.health.max
  if is_roused or #find.near(monster.position, ambusher.reach, "character") > 0 then
    return pass
  end
end)
