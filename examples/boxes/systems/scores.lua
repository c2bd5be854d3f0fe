-- Solving a level keeps the best scores, and leads on to the next.
local levels = require("levels")
local Rooms = require("rooms")

-- A player's fewest moves, by level.
attribute("best", { moves = map(integer, integer) })

-- On the world: anybody's fewest moves, by level.
attribute("records", { levels = map(integer, { name = text, moves = integer }) })

on("solved", function(solved)
  local player, level, moves = solved.target, solved.level, solved.moves
  local best, records = player.best.moves, world.records.levels
  best[level] = math.min(moves, best[level] or moves)
  player.best.moves = best

  local is_record = not records[level] or moves < records[level].moves
  if is_record then
    records[level] = { name = player.name.text, moves = moves }
    world.records.levels = records
  end
  player:tell(("Solved in %d moves.%s"):format(moves, is_record and " A record!" or ""), "event")

  if levels[level + 1] then
    Rooms.begin(player, level + 1)
  else
    Rooms.leave(player)
    player:tell("That was the last level. Well done!", "event")
  end
end)

chat_command("/scores", { help = "Shows your best scores, and the records." }, function(player)
  for number, level in ipairs(levels) do
    local record = world.records.levels[number]
    local holder = record and ("%d by %s"):format(record.moves, record.name) or "none"
    player:tell(("%s: yours %s, record %s."):format(level.name, player.best.moves[number] or "none", holder), "event")
  end
end)
