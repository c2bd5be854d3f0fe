-- Tools for sheets: square canvases that repeat without a seam, from which tiles are cut.
local noise = require("lib.noise")

local floor, sqrt = math.floor, math.sqrt
local sheet = {}

-- Calls `visit` for one chance place in each square of `spacing` pixels.
---@param canvas art.Canvas
---@param spacing integer divides the sheet's width
---@param seed integer
---@param visit fun(x: integer, y: integer, chance: number)
function sheet.scatter(canvas, spacing, seed, visit)
  for y = 0, canvas.height - 1, spacing do
    for x = 0, canvas.width - 1, spacing do
      local dx, dy = floor(noise.at(x, y, seed) * spacing), floor(noise.at(x, y, seed + 1) * spacing)
      visit(x + dx, y + dy, noise.at(x, y, seed + 2))
    end
  end
end

-- A pixel map whose digits are tones of `ramp`. What leaves one side of the sheet comes in at the other.
---@param canvas art.Canvas
---@param left integer
---@param top integer
---@param rows string[]
---@param ramp art.Ramp
---@param lift? integer tones to add
function sheet.mark(canvas, left, top, rows, ramp, lift)
  for y, row in ipairs(rows) do
    for x = 1, #row do
      local tone = tonumber(row:sub(x, x))
      if tone then canvas:dot((left + x) % canvas.width, (top + y) % canvas.height, ramp[tone + (lift or 0)]) end
    end
  end
end

-- Uneven stones that fit together. For a pixel, it gives its stone's own chance, the distance to the joint, and
-- whether it is on the stone's lit side.
---@param period integer
---@param width number of a stone; it divides `period`, as does `height`
---@param height number
---@param seed integer
---@return fun(x: integer, y: integer): number, number, boolean
function sheet.stones(period, width, height, seed)
  local columns, rows, middles = period / width, period / height, {}
  for row = -1, rows do
    middles[row] = {}
    for column = -1, columns do
      local i, j = column % columns, row % rows
      middles[row][column] = {
        (column + 0.05 + j % 2 * 0.4 + noise.at(i, j, seed) * 0.5) * width,
        (row + 0.2 + noise.at(i, j, seed + 1) * 0.6) * height,
        noise.at(i, j, seed + 2),
      }
    end
  end
  return function(x, y)
    x, y = (x + period) % period, (y + period) % period
    local column, row, least, second, nearest = floor(x / width), floor(y / height), math.huge, math.huge, {}
    for j = row - 1, row + 1 do
      for i = column - 1, column + 1 do
        local middle = middles[j][i]
        local dx, dy = x - middle[1], (y - middle[2]) * width / height
        local far = dx * dx + dy * dy
        if far < least then
          least, second, nearest = far, least, middle
        elseif far < second then
          second = far
        end
      end
    end
    return nearest[3], sqrt(second) - sqrt(least), x - nearest[1] + (y - nearest[2]) * 1.5 < 0
  end
end

-- Blocks in staggered rows: where in its block a pixel is, and the block's own chance.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@param period integer
---@return integer, integer, number
function sheet.courses(x, y, width, height, period)
  local row = floor(y / height)
  local along = (x + row % 2 * floor(width / 2)) % period
  return along % width, y % height, noise.at(floor(along / width), row, 7)
end

return sheet
