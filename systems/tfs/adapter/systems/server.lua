-- Gives a TFS pack's scripts the server's side: its settings, its state and its database.
local G = require("tfs.guest")
local objects = require("tfs.objects")
require("tfs.config")
local function soon() return false end
G.db = { query = soon, asyncQuery = soon, storeQuery = soon, escapeString = function(s) return "'" .. s .. "'" end }
G.result = { getNumber = soon, getString = soon, getStream = soon, next = soon, free = soon }
G.io = { open = function() return nil end }
objects.class("GlobalEvent", nil, function() return objects.new("GlobalEvent", {}) end)
for _, name in ipairs({ "type", "register", "time", "interval", "onThink", "onTime", "onStartup", "onShutdown", "onRecord" }) do
  G.GlobalEvent[name] = soon
end
require("tfs.game").getExperienceStage = function() return 1 end
