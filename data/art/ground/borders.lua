-- The fringe that a ground lays on its neighbours. All pieces wobble alike where tiles meet, so any two join.
local noise = require("lib.noise")
local palette = require("lib.palette")
local tiles = require("ground.tiles")

local ramps, min, max, sqrt = palette.ramps, math.min, math.max, math.sqrt
local borders = {}

local BEND_RADIUS = 22

---@class art.Border
---@field sheet string
---@field rim string one of `rims`
---@field side? string where the ground lies: north, east, south or west
---@field corner? string north-east and so on
---@field bend? string likewise

-- How far a pixel is from the ground's own tiles.
---@param with art.Border
---@param variant integer
---@return fun(x: integer, y: integer): number
local function distance(with, variant)
  local way = with.side or with.corner or with.bend or ""
  local south, east, level = way:find("south"), way:find("east"), way == "north" or way == "south"
  return function(x, y)
    local u, v = east and 31.5 - x or x + 0.5, south and 31.5 - y or y + 0.5
    if with.corner then return sqrt(u * u + v * v) end
    if with.bend then return BEND_RADIUS - sqrt(max(BEND_RADIUS - u, 0) ^ 2 + max(BEND_RADIUS - v, 0) ^ 2) end
    local swell = math.sin((level and x or y) * math.pi / 31) ^ 2 * (variant == 0 and 1.2 or -2.2)
    return (level and v or u) + swell
  end
end

---@type table<string, number[]>
local shapes = {}

-- For each pixel, how far it is beyond the fringe's edge; negative within.
---@param cell art.Cell
---@param with art.Border
---@return number[]
local function shape(cell, with)
  local variant = (cell.column + cell.row) % 2
  local key = table.concat({ with.side or "", with.corner or "", with.bend or "", variant }, "/")
  if not shapes[key] then
    local far, beyond = distance(with, variant), {}
    for index = 0, 1023 do
      local x, y = index % 32, math.floor(index / 32)
      beyond[index + 1] = min(far(x, y), 20) - 3.5 - noise.patches(x + 4, y + 4, 8, 32, 5) * 3.5
    end
    shapes[key] = beyond
  end
  return shapes[key]
end

-- The pixel at that distance beyond the edge. `bank` is whether that faces south, and shows its side.
---@alias art.Rim fun(pixel: art.Pixel, beyond: number, bank: boolean, x: integer, y: integer, frame: integer): integer

---@type table<string, art.Rim>
local rims = {}

function rims.blades(pixel, beyond, bank, x, y)
  beyond = beyond - noise.at(x, math.floor(y / 2), 2) * 2.2 + 0.6
  if beyond < -1.2 then return pixel end
  if beyond < 0 then return palette.lit(pixel, -1) end
  return bank and beyond < 1 and palette.shadow or 0
end

function rims.turf(pixel, beyond, bank, x, y, frame)
  local blade = rims.blades(pixel, beyond, false, x, y, frame)
  if blade ~= 0 then return blade end
  if not bank then return beyond < 1 and ramps.grass[3] or 0 end
  return beyond < 1.2 and ramps.grass[2] or beyond < 2.8 and ramps.earth[3] or beyond < 3.8 and palette.shadow or 0
end

function rims.crumbs(pixel, beyond, _, x, y)
  return beyond < noise.at(math.floor(x / 2), y, 4) ^ 3 * 4 - 0.5 and pixel or 0
end

function rims.ledge(pixel, beyond, bank)
  if beyond < -1.2 then return pixel end
  if beyond < 0 then return palette.lit(pixel, bank and 1 or 0) end
  if beyond < 1 then return palette.lit(pixel, bank and -2 or -1) end
  return bank and beyond < 2.4 and palette.shadow or 0
end

function rims.surf(_, beyond, _, x, y, frame)
  local wash = beyond - ({ 1, 2, 3, 2 })[frame + 1]
  if beyond > 5 then return 0 end
  if wash > 1 then return ramps.sand[3] end
  if wash > -0.6 - noise.patches(x, y, 4, 32, frame) * 1.5 then return ramps.water[6] end
  if wash > -4 then return ramps.water[5] end
  return ramps.water[beyond > -4.2 and 4 or 3]
end

function rims.crust(_, beyond)
  if beyond > 2.5 then return 0 end
  return beyond > 1 and ramps.darkwood[1] or ramps.fire[beyond > -0.5 and 1 or beyond > -2 and 2 or 3]
end

---@param cell art.Cell
---@param with art.Border
---@return art.Canvas
function borders.piece(cell, with)
  local tile, beyond, rim = tiles.cut(cell, with), shape(cell, with), rims[with.rim]
  for index = 1, 1024 do
    local x, y = (index - 1) % 32, math.floor((index - 1) / 32)
    if beyond[index] > 6 then
      tile[index] = 0
    else
      local down = beyond[min(y + 3, 31) * 32 + x + 1] - beyond[max(y - 3, 0) * 32 + x + 1]
      tile[index] = rim(tile[index], beyond[index], down > 2.5, x, y, cell.frame)
    end
  end
  return tile
end

return borders
