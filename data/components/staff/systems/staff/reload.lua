-- /reload loads the scripts and prefabs again, and tells whoever asked what came of it.
local errors_shown = 10

chat_command("/reload", { group = "gamemaster", help = "Loads the scripts and prefabs again." },
  function(player, argument)
    if argument ~= "" then
      return false
    end
    player:reload()
  end)

-- An asker may have left since, or be nobody: --watch asks too.
local function tell(askers, line)
  for _, asker in pairs(askers) do
    if asker:exists() then
      asker:tell(line)
    end
  end
end

on("reloaded", function(done)
  tell(done.askers, ("Reloaded. Scripts: %d. Changed prefabs: %d."):format(done.scripts, done.changed_prefabs))
end)

on("reload_failed", function(failed)
  tell(failed.askers, "Nothing was reloaded: the old scripts and prefabs go on.")
  for index = 1, math.min(#failed.errors, errors_shown) do
    tell(failed.askers, failed.errors[index])
  end
  if #failed.errors > errors_shown then
    tell(failed.askers, ("And %d more, which `tessera check` lists."):format(#failed.errors - errors_shown))
  end
end)
