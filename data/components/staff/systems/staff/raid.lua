-- /raid starts a raid at once.
chat_command("/raid", { group = "gamemaster", usage = "NAME", help = "Starts a raid." }, function(player, argument)
  if argument == "" then
    return false
  end
  local kind = find.prefab(argument)
  if not (kind and kind.raid) then
    local raids = find.prefabs("raid")
    local known = #raids > 0 and "The raids are: " .. table.concat(raids, ", ", 1, math.min(#raids, 20)) .. "."
    refuse(('There is no raid "%s". %s'):format(argument, known or "This world has none."))
  end
  run("start_raid", { raid = argument, actor = player })
  player:tell(("Started: %s."):format(argument))
end)
