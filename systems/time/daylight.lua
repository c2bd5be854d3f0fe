-- The game's clock.

---The time of the game's day. `world.daylight.level` is how light it is.
---@return integer hour 0 to 23
---@return integer minute
function game_time()
  local day = math.floor(settings("daylight").day * 1000 + 0.5)
  local minutes = math.floor(math.floor(now() * 1000 + 0.5) % day * 1440 / day)
  return math.floor(minutes / 60), minutes % 60
end
