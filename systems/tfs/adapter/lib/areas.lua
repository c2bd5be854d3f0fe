-- The areas of combats, turned towards where they are aimed.
local G = require("tfs.guest")
local objects = require("tfs.objects")

local areas = {}

---@class TfsShape
---@field rows string[] as `sweep_area` takes them
---@field x integer of the corner, from the middle
---@field y integer

local function offsets_of(matrix)
  if type(matrix) ~= "table" then
    error("an area is a table of rows of numbers.", 0)
  end
  local offsets, middle_x, middle_y = {}, 1, 1
  for y, row in ipairs(matrix) do
    for x, cell in ipairs(row) do
      offsets[#offsets + 1] = (cell == 1 or cell == 3) and { x, y } or nil
      if cell == 2 or cell == 3 then
        middle_x, middle_y = x, y
      end
    end
  end
  for _, offset in ipairs(offsets) do
    offset[1], offset[2] = offset[1] - middle_x, offset[2] - middle_y
  end
  return offsets
end

-- What each side makes of an offset. Rows are drawn for the north, and diagonal ones for the north-west.
local turns = {
  north = function(x, y) return x, y end,
  east = function(x, y) return -y, x end,
  south = function(x, y) return -x, -y end,
  west = function(x, y) return y, -x end,
  north_west = function(x, y) return x, y end,
  north_east = function(x, y) return -x, y end,
  south_west = function(x, y) return x, -y end,
  south_east = function(x, y) return -x, -y end,
}

local function shape_of(offsets, turn)
  local left, top, cells, rows = 0, 0, {}, {}
  for _, offset in ipairs(offsets) do
    local x, y = turn(offset[1], offset[2])
    left, top = math.min(left, x), math.min(top, y)
  end
  for _, offset in ipairs(offsets) do
    local x, y = turn(offset[1], offset[2])
    for row = #cells + 1, y - top + 1 do
      cells[row] = {}
    end
    local row = cells[y - top + 1]
    for column = #row + 1, x - left do
      row[column] = "."
    end
    row[x - left + 1] = "x"
  end
  for index, row in ipairs(cells) do
    rows[index] = table.concat(row)
  end
  return { rows = rows, x = left, y = top }
end

local one_tile = { rows = { "x" }, x = 0, y = 0 }

---@param area table? without one, just the middle
---@param dx integer from the caster to the middle
---@param dy integer
---@return TfsShape
function areas.shape(area, dx, dy)
  if not area then
    return one_tile
  end
  local across, along = dx < 0 and "west" or dx > 0 and "east", dy < 0 and "north" or "south"
  local is_diagonal = area.diagonal and across and dy ~= 0
  local side = is_diagonal and along .. "_" .. across or across or along
  area[side] = area[side] or shape_of(is_diagonal and area.diagonal or area.straight, turns[side])
  return area[side]
end

local numbered = {}

---@param number any what createCombatArea gave
---@return table?
function areas.numbered(number)
  number = objects.integer(number)
  if number ~= 0 and not numbered[number] then
    error(("there is no area %d. Use what createCombatArea gives."):format(number), 0)
  end
  return numbered[number]
end

-- By their tiles, so that a script which asks at each cast does not fill the memory.
local numbers = {}

function G.createCombatArea(straight, diagonal)
  local area = { straight = offsets_of(straight), diagonal = diagonal and diagonal[1] and offsets_of(diagonal) }
  local parts = {}
  for index, offsets in ipairs({ area.straight, area.diagonal }) do
    for _, offset in ipairs(offsets) do
      parts[#parts + 1] = index .. " " .. offset[1] .. " " .. offset[2]
    end
  end
  local key = table.concat(parts, ",")
  if not numbers[key] then
    numbered[#numbered + 1] = area
    numbers[key] = #numbered
  end
  return numbers[key]
end

return areas
