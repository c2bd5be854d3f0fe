-- Pixel maps that can be recoloured. A character is a tone, from dark to light, of one of five ramps:
--   123456 the first   abcdef the second   ABCDEF the third   uvwxyz the fourth   UVWXYZ the fifth
-- `#` is black, `*` is white and a dot is clear. A map is centred on the creature, and its `top` is a row of the tile.
local palette = require("lib.palette")

local maps = {}

---@class art.Map
---@field dots {x: integer, y: integer, slot: integer?, tone: integer?, pixel: art.Pixel?}[]
---@field ring {x: integer, y: integer}[] the places that touch it
---@field top integer
---@field height integer

---@alias art.Views {south: art.Map, east: art.Map, north: art.Map}

local legend = { ["#"] = { pixel = palette.black }, ["*"] = { pixel = palette.white } }
for slot, tones in ipairs({ "123456", "abcdef", "ABCDEF", "uvwxyz", "UVWXYZ" }) do
  for tone = 1, 6 do legend[tones:sub(tone, tone)] = { slot = slot, tone = tone } end
end

---@param top integer
---@param rows string[]
---@return art.Map
local function parse(top, rows)
  local map, width = { dots = {}, ring = {}, top = top, height = #rows }, #rows[1]
  ---@param column integer
  ---@param row integer
  local function ink(column, row) return column > 0 and rows[row] and legend[rows[row]:sub(column, column)] end
  for row = 0, #rows + 1 do
    for column = 0, width + 1 do
      local x, y, own = column - 1 - math.floor(width / 2), top + row - 1, ink(column, row)
      if own then
        map.dots[#map.dots + 1] = { x = x, y = y, slot = own.slot, tone = own.tone, pixel = own.pixel }
      elseif ink(column - 1, row) or ink(column + 1, row) or ink(column, row - 1) then
        map.ring[#map.ring + 1] = { x = x, y = y }
      end
    end
  end
  return map
end

-- Maps that stand side by side, with spaces between them.
---@param top integer
---@param text string
---@return art.Map[]
function maps.list(top, text)
  local columns = {}
  for line in text:gmatch("[^\n]+") do
    local index = 0
    for row in line:gmatch("%S+") do
      index = index + 1
      columns[index] = columns[index] or {}
      table.insert(columns[index], row)
    end
  end
  for index, rows in ipairs(columns) do columns[index] = parse(top, rows) end
  return columns
end

-- A thing facing south, east and north, in that order. The first stands in for those left out.
---@param top integer
---@param text string
---@return art.Views
function maps.views(top, text)
  local list = maps.list(top, text)
  return { south = list[1], east = list[2] or list[1], north = list[3] or list[1] }
end

return maps
