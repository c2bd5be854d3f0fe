-- Walking pushes one box at a time, and a level is solved when each goal has one.
local Rooms = require("rooms")

local HISTORY_MAX = 200

-- Its target has put the last box on a goal.
event("solved", { level = integer, moves = integer })

local function put(box, at)
  box:move(at)
  box:transform(find.at(at, "goal")[1] and "placed box" or "box")
end

local function is_solved(player)
  return #Rooms.find(player, { prefab = "box" }) == 0
end

local function remember(puzzle, move)
  local history = puzzle.history -- a copy, so it is assigned back
  table.insert(history, move)
  if #history > HISTORY_MAX then
    table.remove(history, 1)
  end
  puzzle.history = history
end

on("enter", "puzzle", function(enter, puzzle)
  local player, from = enter.actor, enter.actor.position
  local way = enter.to - from
  if way.x ~= 0 and way.y ~= 0 then
    refuse("No diagonal moves.")
  end
  local box = find.at(enter.to, "box")[1]
  if box then
    local beyond = enter.to + way
    if find.at(beyond, "blocks_walking")[1] or find.at(beyond, "box")[1] then
      refuse("It will not budge.")
    end
    put(box, beyond)
  end
  player:move(enter.to)
  remember(puzzle, { from = from, box = box })
  puzzle.moves = puzzle.moves + 1
  player:tell("Moves: " .. puzzle.moves)
  if box and is_solved(player) then
    player:emit("solved", { level = puzzle.level, moves = puzzle.moves })
  end
end)

local function puzzle_of(player)
  return player.puzzle or refuse("You are in no level.")
end

chat_command("/undo", { help = "Takes back your last move." }, function(player)
  local puzzle = puzzle_of(player)
  local history = puzzle.history
  local move = table.remove(history) or refuse("There is nothing to undo.")
  local here = player.position
  player:move(move.from)
  if move.box then
    put(move.box, here)
  end
  player.puzzle = { history = history, moves = puzzle.moves - 1 }
  player:tell("Moves: " .. puzzle.moves)
end)

chat_command("/restart", { help = "Begins this level again." }, function(player)
  Rooms.begin(player, puzzle_of(player).level)
end)

chat_command("/leave", { help = "Takes you back to the hall." }, Rooms.leave)
