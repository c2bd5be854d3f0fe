-- The sides of jetties and quays, drawn on the water beside them.
local Canvas = require("lib.canvas")
local palette = require("lib.palette")
local sheet = require("ground.sheet")

local ramps = palette.ramps
local harbour = {}

function harbour.piles()
  local canvas, wood = Canvas.new():box(0, 0, 32, 9, palette.shadow), ramps.wood
  for _, x in ipairs({ 5, 21 }) do
    canvas:oval(x + 3, 11.5, 5, 2, ramps.water[5]):box(x, 3, 6, 9, wood[1]):box(x + 1, 4, 4, 7, wood[2])
    canvas:box(x + 1, 5, 2, 4, wood[3]):box(x + 1, 9, 4, 2, ramps.moss[2])
  end
  return canvas:box(0, 0, 32, 1, wood[5]):box(0, 1, 32, 2, wood[3]):box(0, 3, 32, 1, wood[1])
end

---@param _ art.Cell
---@param with {turned?: boolean}
function harbour.quay(_, with)
  return Canvas.new():fill(function(x, y)
    if with.turned then x, y = y, x end
    if y < 2 then return ramps.bone[y == 0 and 5 or 4] end
    if y > 10 then return y == 11 and x % 8 < 6 and ramps.water[5] or y < 15 and palette.shadow or nil end
    local along, down = sheet.courses(x - y, y - 2, 8, 4, 32)
    return (y > 8 and ramps.moss or ramps.stone)[(along == 0 or down == 0) and 2 or 3]
  end)
end

return harbour
