-- Gives a TFS pack's scripts the classes that need no handler of their own, and loads those scripts.
local pack = require("tfs.pack")

require("tfs.containers")
require("tfs.game")
require("tfs.messages")
require("tfs.player_items")
require("tfs.player_looks")
require("tfs.player_progress")
require("tfs.players")

pack.when_loaded(function()
  if pack.mentions("setMovementBlocked") then
    before("step", "tfs_movement_blocked", function()
      refuse()
    end)
  end
end)
