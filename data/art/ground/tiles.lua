-- Cuts tiles from the sheets of natural.lua, paved.lua and liquid.lua.
local Canvas = require("lib.canvas")
local natural, paved, liquid = require("ground.natural"), require("ground.paved"), require("ground.liquid")

local tiles = {}

---@type table<string, art.Canvas>
local drawn = {}

---@param name string
---@param frame? integer
---@return art.Canvas
function tiles.sheet(name, frame)
  local key = name .. (frame or 0)
  local draw = assert(natural[name] or paved[name] or liquid[name], "there is no sheet called " .. name)
  drawn[key] = drawn[key] or draw(frame or 0)
  return drawn[key]
end

---@param cell art.Cell
---@param with {sheet: string}
---@return art.Canvas
function tiles.cut(cell, with)
  local sheet, tile = tiles.sheet(with.sheet, cell.frame), Canvas.new()
  local size = sheet.width
  local first = cell.row * 32 % size * size + cell.column * 32 % size
  for y = 0, 31 do
    for x = 1, 32 do tile[y * 32 + x] = sheet[first + y * size + x] end
  end
  return tile
end

return tiles
