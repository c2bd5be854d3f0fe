-- What flies. The cell for no direction shows it flying east.
local Canvas = require("lib.canvas")
local kit = require("items.kit")
local ramps = require("lib.palette").ramps
local shafts = require("items.shafts")
local shapes = require("effects.shapes")

local missiles = {}

-- One of items/shafts.lua. Its two maps are only ever flipped, which keeps their lines clean.
---@param cell art.Cell
---@param with {shaft: string, ramps: string}
---@return art.Canvas
function missiles.shaft(cell, with)
  local maps, is_slanted = shafts[with.shaft], cell.dx ~= 0 and cell.dy ~= 0
  local drawn = kit.stamp(Canvas.new(), is_slanted and maps.slanted or maps.level, with.ramps):outline()
  return Canvas.new():fill(function(x, y)
    if cell.dx == 0 and cell.dy ~= 0 then return drawn:at(cell.dy < 0 and 31 - y or y, x) end
    return drawn:at(cell.dx < 0 and 31 - x or x, cell.dy > 0 and 31 - y or y)
  end)
end

-- Gives the pixel that is so far ahead of the middle, and so far to the side.
---@param cell art.Cell
---@return fun(ahead: number, aside: number): number, number
local function heading(cell)
  local dx, dy = cell.dx == 0 and cell.dy == 0 and 1 or cell.dx, cell.dy
  local length = math.sqrt(dx * dx + dy * dy)
  return function(ahead, aside)
    return 16 + (dx * ahead - dy * aside) / length, 16 + (dy * ahead + dx * aside) / length
  end
end

-- Ahead and aside, in radii of the ball.
local TAIL = { { 0, 1 }, { -2.3, 0.9 }, { -1.5, 0.4 }, { -3.5, 0 }, { -1.5, -0.4 }, { -2, -0.9 }, { 0, -1 } }

-- A ball with a forked tail. `with.tones` are its layers, from the outside in.
---@param cell art.Cell
---@param with {ramp: string, tones: integer[]}
---@return art.Canvas
function missiles.comet(cell, with)
  local canvas, at = Canvas.new(), heading(cell)
  for layer, tone in ipairs(with.tones) do
    local radius, pixel, corners = 7.2 - layer * 1.3, ramps[with.ramp][tone], {}
    for _, corner in ipairs(TAIL) do
      corners[#corners + 1], corners[#corners + 2] = at(6 + corner[1] * radius, corner[2] * radius)
    end
    local x, y = at(6, 0)
    canvas:polygon(corners, pixel):oval(x, y, radius, radius, pixel)
  end
  return canvas
end

-- A flash that trails lightning, or else twinkles.
---@param cell art.Cell
---@param with {ramp: string, crackles?: boolean}
---@return art.Canvas
function missiles.spark(cell, with)
  local canvas, at, ramp = Canvas.new(), heading(cell), ramps[with.ramp]
  if with.crackles then
    shapes.bolt(canvas, { at(4, 0) }, { at(-14, 0) }, 1, ramp)
  else
    for index, trail in ipairs({ { -4, 2 }, { -8, -2 }, { -13, 1 } }) do
      local x, y = at(trail[1], trail[2])
      shapes.star(canvas, x, y, 4 - index, ramp)
    end
  end
  local x, y = at(5, 0)
  shapes.burst(canvas, x, y, 9.5, with.crackles and 6 or 4, ramp)
  return canvas
end

-- A lump, with smaller ones behind it. `with.tone` is that of their shade.
---@param cell art.Cell
---@param with {ramp: string, tone: integer}
---@return art.Canvas
function missiles.glob(cell, with)
  local canvas, at, lumps = Canvas.new(), heading(cell), {}
  for index, lump in ipairs({ { 6, 0, 5.2 }, { 1.5, 0, 3 }, { -6, 1.5, 2.3 }, { -12, -1, 1.6 } }) do
    local x, y = at(lump[1], lump[2])
    lumps[index] = { x, y, lump[3] }
  end
  shapes.cloud(canvas, lumps, ramps[with.ramp], with.tone)
  return canvas:outline()
end

local STONE = [[
  ...66554..
  .66665443.
  6665554433
  6555444332
  5554443332
  4444333322
  .43333222.
  ..32222...]]

---@param cell art.Cell
---@return art.Canvas
function missiles.stone(cell)
  local canvas, at = kit.stamp(Canvas.new(), STONE, "stone", 11, 12):outline(), heading(cell)
  for aside = -3, 3, 3 do
    local x1, y1 = at(-7.5, aside)
    local x2, y2 = at(-14 + math.abs(aside), aside)
    canvas:line(math.floor(x1), math.floor(y1), math.floor(x2), math.floor(y2), ramps.marble[4])
  end
  return canvas
end

return missiles
