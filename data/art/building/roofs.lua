-- Hipped roofs. A tile shows the lowest of the slopes that it names, with a ridge where two of them meet.
local Canvas = require("lib.canvas")
local lean = require("building.lean")
local materials = require("building.materials")
local noise = require("lib.noise")
local palette = require("lib.palette")

local ramps, floor = palette.ramps, math.floor
local roofs = {}

-- Far enough to cover the tops of the north and west walls.
local OVERHANG = 11
local LIGHT = { north = 1, west = 1, south = 0, east = -1 }

-- Each gives tones to add at `u` along the eaves and `up` the slope.
---@type table<string, {ramp: art.Ramp, tone: integer, grain: fun(u: integer, up: integer): integer}>
local coverings = {
  tiles = {
    ramp = ramps.brick, tone = 3,
    grain = function(u, up)
      local row = floor(up / 8)
      local along = (u + row * 4) % 32
      local across, rise = along % 8, up % 8 - ({ 3, 1, 0, 0, 0, 0, 0, 1 })[along % 8 + 1]
      if rise <= 0 or across == 0 then return -1 end
      return (rise == 1 or across == 1 or noise.at(floor(along / 8), row % 4, 2) > 0.85) and 1 or 0
    end,
  },
  slate = {
    ramp = ramps.slate, tone = 4,
    grain = function(u, up)
      local row = floor(up * 6 / 32)
      local along = (u + row * 4) % 32
      if floor((up - 1) * 6 / 32) ~= row or along % 8 == 0 then return -1 end
      return floor((up - 2) * 6 / 32) ~= row and noise.at(floor(along / 8), row % 6, 2) > 0.3 and 1 or 0
    end,
  },
  thatch = {
    ramp = ramps.straw, tone = 3,
    grain = function(u, up)
      local stalk = noise.at(u % 32, floor(up / 16) % 2, 3)
      local rise = (up + floor(stalk * 3)) % 16
      if rise > 13 or (stalk < 0.2 and rise > 6) then return -1 end
      return rise < 2 + noise.at(u % 32, 0, 8) ^ 2 * 9 and 1 or 0
    end,
  },
}

---@param _ art.Cell
---@param with {covering: string, slopes: string[], eaves?: boolean}
function roofs.roof(_, with)
  local covering, verge = coverings[with.covering], {}
  for _, slope in ipairs(with.eaves and with.slopes or {}) do verge[slope] = LIGHT[slope] > 0 and -OVERHANG or 31 end
  local origin = (verge.north or verge.west) and 32 or 0
  return Canvas.new(32 + origin):box(origin + (verge.west or 0), origin + (verge.north or 0), 64, 64, function(x, y)
    x, y = x - origin, y - origin
    local lowest, second, facing = math.huge, math.huge, "south"
    for _, slope in ipairs(with.slopes) do
      local up = slope == "north" and y or slope == "south" and 31 - y or slope == "west" and x or 31 - x
      if up < lowest then lowest, second, facing = up, lowest, slope else second = math.min(second, up) end
    end
    local u = (facing == "north" or facing == "south") and x or y
    local tone = covering.tone + LIGHT[facing]
    if x == verge.west or x == verge.east or y == verge.north or y == verge.south then return covering.ramp[1] end
    if second - lowest < 4 then return palette.tone(covering.ramp, tone + (u % 8 == 0 and 0 or 1.6)) end
    if second - lowest < 6 then return palette.tone(covering.ramp, tone - 1) end
    return palette.tone(covering.ramp, tone + covering.grain(u, lowest))
  end)
end

function roofs.chimney()
  local canvas = lean.block(Canvas.new(64), {
    x = { 14, 26 }, y = { 14, 26 }, h = { 6, 19 }, face = materials.brick.face,
    top = function(x, y) return x > 16 and x < 23 and y > 16 and y < 23 and palette.black or ramps.stone[5] end,
  })
  return canvas:outline():shadow(50, 50, 8, 8)
end

return roofs
