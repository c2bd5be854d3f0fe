-- Positions: x grows east, y south, z downwards.
local native = ...

---@class Position
---@field x integer
---@field y integer
---@field z integer
---@operator add(Position): Position
---@operator sub(Position): Position
---@operator mul(integer): Position
local Position = native.position
Position.__index = Position
Position.__metatable = "position"

local function make(x, y, z)
  return setmetatable({ x = x, y = y, z = z }, Position)
end

-- An offset may be a plain list, as in `here + {1, 0}`.
local function axes(at)
  return at.x or at[1], at.y or at[2], at.z or at[3] or 0
end

function Position.__add(a, b)
  local ax, ay, az = axes(a)
  local bx, by, bz = axes(b)
  return make(ax + bx, ay + by, az + bz)
end

function Position.__sub(a, b)
  local ax, ay, az = axes(a)
  local bx, by, bz = axes(b)
  return make(ax - bx, ay - by, az - bz)
end

function Position.__mul(at, factor)
  if type(at) == "number" then
    at, factor = factor, at
  end
  return make(at.x * factor, at.y * factor, at.z * factor)
end

function Position.__eq(a, b)
  return a.x == b.x and a.y == b.y and a.z == b.z
end

function Position.__tostring(at)
  return at.x .. "," .. at.y .. "," .. at.z
end

function Position.__concat(a, b)
  return tostring(a) .. tostring(b)
end

---In steps, diagonal ones included. Floors do not count.
---@param other Position
---@return integer
function Position:distance(other)
  local x, y = axes(other)
  return math.max(math.abs(self.x - x), math.abs(self.y - y))
end
