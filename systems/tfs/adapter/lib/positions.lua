-- Position, and TFS's numbers for directions.
local objects = require("tfs.objects")

local integer = objects.integer

local positions = {}

---In `x`, of a place in a slot or a container.
positions.carried = 0xFFFF

---Our names, by TFS's numbers from 0.
positions.directions =
  { [0] = "north", "east", "south", "west", "south_west", "south_east", "north_west", "north_east" }
---@type table<string, integer>
positions.direction_numbers = {}
for number, name in pairs(positions.directions) do
  positions.direction_numbers[name] = number
end

local metatable

---@return table
function positions.new(x, y, z, stackpos)
  return setmetatable({ x = x, y = y, z = z, stackpos = stackpos or 0 }, metatable)
end
local new = positions.new

---@param at Position? one of ours
---@return table
function positions.wrap(at)
  return at and new(at.x, at.y, at.z) or new(0, 0, 0)
end

---@param value any a script's
---@return Position
function positions.read(value)
  if type(value) ~= "table" then
    error(("a position is wanted here, not %s."):format(value == nil and "nil" or "a " .. type(value)), 0)
  end
  return position(integer(value.x) % 65536, integer(value.y) % 65536, integer(value.z) % 256)
end
local read = positions.read

---@param at Position
---@return boolean
function positions.is_on_map(at)
  return at.x < positions.carried and at.y < positions.carried and at.z <= 15
end

---A place as that player's client names it: a tile, a slot, or a row of a window.
---@param player Entity
---@param where Position|Place?
---@param item Entity? what is there
---@return table
function positions.of_place(player, where, item)
  if not where or not where.inside then
    return positions.wrap(where)
  elseif where.slot then
    return new(positions.carried, where.slot, 0)
  end
  local windows = player.windows
  for _, window in ipairs(windows and windows.open or {}) do
    if window.shows and window.shows.inside == where.inside then
      local row = 0
      for index, held in ipairs(item and where.inside:contents() or {}) do
        row = held == item and index - 1 or row
      end
      return new(positions.carried, 64 + window.number, row)
    end
  end
  return new(positions.carried, 64, 0)
end

local Position = objects.class("Position", nil, function(x, y, z, stackpos)
  if type(x) == "table" then
    x, y, z, stackpos = x.x, x.y, x.z, x.stackpos
  end
  return new(integer(x), integer(y), integer(z), integer(stackpos))
end)

metatable = objects.metatable("Position")

function metatable.__add(a, b)
  return new(a.x + integer(b.x), a.y + integer(b.y), a.z + integer(b.z), a.stackpos)
end

function metatable.__sub(a, b)
  return new(a.x - integer(b.x), a.y - integer(b.y), a.z - integer(b.z), a.stackpos)
end

function metatable.__eq(a, b)
  return a.x == b.x and a.y == b.y and a.z == b.z
end

function Position:getDistance(other)
  local a, b = read(self), read(other)
  return math.max(a:distance(b), math.abs(a.z - b.z))
end

function Position:isSightClear(other, same_floor)
  local from, to = read(self), read(other)
  return (from.z == to.z or same_floor == false) and ask("check_line", { from = from, to = to }) ~= nil
end

function Position:sendMagicEffect(effect)
  local at = read(self)
  effect = integer(effect) % 256
  if effect ~= 0 and positions.is_on_map(at) then
    send("flash", { position = at, effect = effect })
  end
  return effect ~= 0
end

function Position:sendDistanceEffect(other, missile)
  local from, to = read(self), read(other)
  if positions.is_on_map(from) and positions.is_on_map(to) then
    send("flight", { from = from, to = to, missile = integer(missile) % 256 })
  end
  return true
end

return positions
