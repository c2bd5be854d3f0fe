-- Tells a use by hotkey from one by a click, since scripts are told which it is.
local pack = require("tfs.pack")

local hotkeys = {}

-- The type that a player has asked for, until the use, which may have to wait.
attribute("tfs_hotkey", { type = prefab }, { saved = false })

pack.when_loaded(function()
  after("use_hotkey", function(hotkey, outcome)
    if outcome.ok then
      hotkey.actor.tfs_hotkey = { type = hotkey.type }
    end
  end)
end)

---For the one use that follows a hotkey.
---@param player Entity
---@param item Entity
---@return boolean
function hotkeys.take(player, item)
  local asked = player.tfs_hotkey and player.tfs_hotkey.type
  if asked then
    player.tfs_hotkey = nil
  end
  return asked ~= nil and asked == item.prefab
end

return hotkeys
