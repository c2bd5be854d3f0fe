-- Each player has a room of their own, which is built anew for each level.
local levels = require("levels")

local SIDE = 16
local SPACING = 32 -- so that nobody sees a neighbour's
local ROOMS_IN_A_ROW = 1000
local FIRST_ROOM = position(1000, 1000, 7)
local PREFABS = { ["#"] = { "floor", "wall" }, B = { "floor", "box" }, o = { "goal" } }

-- On the world: how many have been given out.
attribute("rooms", { count = integer })

-- A player's own.
attribute("room", { corner = position })

-- The level that a player is in.
attribute("puzzle", {
  level = integer(1),
  moves = integer,
  history = list({ from = position, box = entity }), -- the last moves, with what each pushed
})

-- Stepping on it begins that level.
attribute("entrance", { level = integer(1, 1, #levels) })

attribute("goal")
attribute("box")

local Rooms = {}

---What is in the player's room.
---@param player Entity
---@param filter Filter
---@return Entity[]
function Rooms.find(player, filter)
  return find.within(player.room.corner, player.room.corner + { SIDE - 1, SIDE - 1 }, filter)
end

---Back to the hall.
---@param player Entity
function Rooms.leave(player)
  player:move(world.towns.all[1].temple)
  player.puzzle = nil
  for _, thing in ipairs(player.room and Rooms.find(player, "item") or {}) do
    thing:destroy()
  end
end

local function give_room(player)
  local index = world.rooms.count
  world.rooms.count = index + 1
  local offset = position(index % ROOMS_IN_A_ROW, math.floor(index / ROOMS_IN_A_ROW)) * SPACING
  player.room = { corner = FIRST_ROOM + offset }
end

---Builds a level, and puts the player at its start.
---@param player Entity
---@param number integer
function Rooms.begin(player, number)
  Rooms.leave(player)
  if not player.room then
    give_room(player)
  end
  local start
  for y, row in ipairs(levels[number]) do
    for x = 1, #row do
      local at, letter = player.room.corner + { x - 1, y - 1 }, row:sub(x, x)
      for _, name in ipairs(PREFABS[letter] or { "floor" }) do
        spawn(name, at)
      end
      start = letter == "@" and at or start
    end
  end
  player:move(start)
  player.puzzle = { level = number }
  player:tell(("Level %d: %s."):format(number, levels[number].name), "event")
end

on("stepped_on", "entrance", function(step, entrance)
  if entrance.level > 1 and not step.actor.best.moves[entrance.level - 1] then
    refuse(("Solve level %d first."):format(entrance.level - 1))
  end
  Rooms.begin(step.actor, entrance.level)
end)

return Rooms
