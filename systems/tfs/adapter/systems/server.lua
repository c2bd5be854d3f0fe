-- Gives a TFS pack's scripts the server's settings and state.
local groups = require("tfs.groups")
require("tfs.server")

attribute("tfs_boot", { at = time }, { saved = false })
-- On the world: it was a script that closed it.
attribute("tfs_closed")
attribute("tfs_account_key", { account = number, key = number }, { findable = true })
attribute("tfs_account_value", { value = number })

after("open_world", function()
  world.tfs_closed = nil
end)

-- The stock /reload reports success before the reload has begun.
on("reload_failed", function(failure)
  for _, player in ipairs(#failure.askers == 0 and players() or {}) do
    if groups.of(player).access then
      player:tell("The reload has failed, and the old scripts go on: " .. (failure.errors[1] or ""))
    end
  end
end)
