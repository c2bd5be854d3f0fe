-- Account 9000 keeps the counts, so that they outlast a restart.
function tally(key, amount)
  Game.setAccountStorageValue(9000, key, math.max(Game.getAccountStorageValue(9000, key), 0) + (amount or 1))
end

function onStartup()
  db.query("TRUNCATE TABLE `players_online`")
  tally(1, Game.getGameState() == GAME_STATE_INIT and 1 or 100)
end

function onShutdown()
  tally(2)
end

function onTime()
  tally(3)
  return true
end
