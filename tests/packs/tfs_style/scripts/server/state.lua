local rounds = GlobalEvent("Rounds")
function rounds.onThink(interval)
  tally(4, interval / 60000)
end
rounds:interval(3 * 60000)
rounds:register()

local crowd = GlobalEvent("Crowd")
function crowd.onRecord(current, old)
  tally(5, current - old)
end
crowd:type("record")
crowd:register()

command("!tally", function(player, key)
  player:tell(Game.getAccountStorageValue(9000, key))
end)

command("!config", function(player)
  player:tell(configManager.getString(configKeys.SERVER_NAME) .. ":", configManager.getNumber(configKeys.RATE_LOOT),
    configManager.getNumber(configKeys.PZ_LOCKED), configManager.getBoolean(configKeys.FREE_PREMIUM),
    Game.getExperienceStage(5), Game.getExperienceStage(50))
end)

command("!state", function(player, name)
  Game.setGameState(_G["GAME_STATE_" .. name])
  player:tell(Game.getGameState() == GAME_STATE_CLOSED and "closed" or "open")
end)

command("!truce", function(player)
  Game.setWorldType(WORLD_TYPE_NO_PVP)
  player:tell(Game.getWorldType() == WORLD_TYPE_NO_PVP)
end)

command("!sweep", function(player)
  player:tell(cleanMap())
end)

command("!uptime", function(player)
  player:tell(math.floor(getWorldUpTime() / 60))
end)
