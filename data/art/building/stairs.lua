-- Ways up. They rise to the north or, if `turned`, to the west.
local Canvas = require("lib.canvas")
local lean = require("building.lean")
local palette = require("lib.palette")

local ramps = palette.ramps
local stairs = {}

---@param _ art.Cell
---@param with {ramp: string, turned?: boolean}
function stairs.flight(_, with)
  local canvas, ramp = Canvas.new(64), ramps[with.ramp]
  for step = 5, 0, -1 do
    local high, front = step * 5 + 4, 31 - step * 5
    lean.along(canvas, with.turned, {
      x = { 1, 31 }, y = { front - 5, front }, h = { 0, high },
      face = function(_, h) return ramp[h == high - 5 and 2 or 3] end,
      side = function(_, h) return ramp[h == 0 and 2 or h > high - 2 and 4 or 3] end,
      top = function(_, y) return ramp[y == front - 1 and 6 or y == front - 5 and 4 or 5] end,
    })
  end
  return canvas:outline()
end

function stairs.ladder()
  local canvas, wood = Canvas.new(64), ramps.wood
  for h = 4, 34, 6 do canvas:box(43 - h, 56 - h, 14, 1, wood[5]):box(44 - h, 57 - h, 14, 1, wood[3]) end
  for h = 0, 36 do
    for _, x in ipairs({ 41, 56 }) do canvas:box(x - h, 56 - h, 2, 1, wood[4]):dot(x + 2 - h, 56 - h, wood[5]) end
  end
  return canvas:outline():shadow(50, 57, 12, 3)
end

-- A slope of earth, with logs for steps.
---@param _ art.Cell
---@param with {turned?: boolean}
function stairs.ramp(_, with)
  local canvas = Canvas.new(64)
  for step = 4, 0, -1 do
    local high, front = step * 5 + 2, 31 - step * 7
    lean.along(canvas, with.turned, {
      x = { 0, 32 }, y = { front - 7, front }, h = { math.max(high - 8, 0), high },
      face = function(_, h) return h < high - 2 and ramps.earth[3] or ramps.wood[h == high - 1 and 3 or 2] end,
      side = lean.plain(ramps.earth[3]),
      top = function(_, y) return y == front - 1 and ramps.wood[5] or ramps.earth[y == front - 7 and 3 or 4] end,
    })
  end
  return canvas:outline()
end

return stairs
