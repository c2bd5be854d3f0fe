-- Draws solids that lean: a point at height h is drawn h pixels north and west of where it stands.
-- Places count from the north-west corner of the tile, which is the south-east quarter of a canvas of 64 pixels.
local palette = require("lib.palette")

local lean = {}

-- A side's pixel at `along` and height `h`, or nil for a gap.
---@alias art.Face fun(along: integer, h: integer): art.Pixel?

---@class art.Block
---@field x integer[] from and up to, as are `y` and `h`
---@field y integer[]
---@field h integer[]
---@field face art.Face the south side; the east side is the same, a tone darker
---@field side? art.Face for the east side, if it differs
---@field top? art.Paint

---@param canvas art.Canvas
---@param block art.Block
---@return art.Canvas
function lean.block(canvas, block)
  local west, east, north, south, high = block.x[1], block.x[2], block.y[1], block.y[2], block.h[2]
  local side, top = block.side or block.face, block.top
  for h = block.h[1], high - 1 do
    for y = north, south - 1 do
      local pixel = side(y, h)
      canvas:dot(31 + east - h, 32 + y - h, pixel and palette.lit(pixel, -1))
    end
    for x = west, east - 1 do canvas:dot(32 + x - h, 31 + south - h, block.face(x, h)) end
  end
  if not top then return canvas end
  return canvas:box(32 + west - high, 32 + north - high, east - west, south - north, function(x, y)
    if type(top) == "function" then return top(x - 32 + high, y - 32 + high) end
    return top
  end)
end

-- The same, or if `turned`, mirrored so that what ran east runs south.
---@param canvas art.Canvas
---@param turned boolean?
---@param block art.Block
---@return art.Canvas
function lean.along(canvas, turned, block)
  if not turned then return lean.block(canvas, block) end
  local top = block.top
  return lean.block(canvas, {
    x = block.y, y = block.x, h = block.h, face = block.side or block.face, side = block.face,
    top = type(top) == "function" and function(x, y) return top(y, x) end or top,
  })
end

---@param pixel art.Pixel
---@return art.Face
function lean.plain(pixel)
  return function() return pixel end
end

return lean
