-- Living rock, for caves and cliffs. A tile is a rounded mass, which flows into the rock to its west and north.
local Canvas = require("lib.canvas")
local noise = require("lib.noise")
local palette = require("lib.palette")
local sheet = require("ground.sheet")
local tiles = require("ground.tiles")

local max, min = math.max, math.min
local rock = {}

local RADIUS, OVERLAP = 9, 10

local stones = sheet.stones(64, 64 / 6, 64 / 5, 17)
---@type number[]
local crags = {}

-- How many tones lighter or darker the crags make a rock face.
---@param x integer
---@param y integer
---@return number
local function crag(x, y)
  local index = y % 64 * 64 + x % 64
  if not crags[index] then
    local chance, joint, lit = stones(x, y)
    local relief = lit and joint < 4 and 0.9 or not lit and joint < 3 and -0.6 or 0
    crags[index] = joint < 1.1 and -1.6 or relief + chance / 2
  end
  return crags[index]
end

---@param cell art.Cell
---@param with {arms: string, ramp: string, top: string, height: integer}
function rock.mass(cell, with)
  local canvas, ramp, top, height = Canvas.new(64), palette.ramps[with.ramp], tiles.sheet(with.top), with.height
  local west, north = with.arms == "west" or with.arms == "both", with.arms == "north" or with.arms == "both"
  local left, upper = cell.column * 32, cell.row * 32

  -- How far inside the rock's foot a place is.
  ---@param x integer
  ---@param y integer
  ---@return number
  local function depth(x, y)
    local u, v = min(31.5 - x, west and 32 or x + 2), min(31.5 - y, north and 32 or y + 2)
    local inside = RADIUS - math.sqrt(max(RADIUS - u, 0) ^ 2 + max(RADIUS - v, 0) ^ 2)
    return inside < RADIUS and inside - noise.patches(left + x, upper + y, 8, 64, 3) * 5 or inside
  end

  for y = -OVERLAP, 31 do
    for x = -OVERLAP, 31 do
      local inside = depth(x, y)
      if inside > 0 and x + y > -OVERLAP - 4 then
        if inside < 3 and depth(x + 1, y + 1) <= 0 then
          for h = 0, height - 1 do
            local tone = (y > x and 2.8 or 2.2) + h / height * 0.8 + crag(left + x - h, upper + y - h)
            canvas:dot(32 + x - h, 32 + y - h, palette.tone(ramp, h == 0 and 1 or tone))
          end
        end
        local pixel = top:at((left + x) % 64, (upper + y) % 64)
        if inside < 3.5 then
          local lee = depth(x + 1, y + 1) < inside
          pixel = lee and ramp[inside < 1.8 and 4 or 3] or inside < 1.2 and ramp[1] or pixel
        end
        canvas:dot(32 + x - height, 32 + y - height, pixel)
      end
    end
  end
  return canvas
end

return rock
