-- What a generator paints on, and returns. x runs right and y down, both from 0. Light falls from the north-west.
local palette = require("lib.palette")

local floor, ceil, sqrt, max, min = math.floor, math.ceil, math.sqrt, math.max, math.min

-- A pixel, 0 to erase, or a function of x and y that gives one of those or nil to leave the place alone.
---@alias art.Paint art.Pixel | fun(x: integer, y: integer): art.Pixel?

---@class art.Canvas
---@field width integer
---@field height integer
---@field [integer] art.Pixel row by row, from 1; 0 is clear
local Canvas = {}
Canvas.__index = Canvas

---@param width? integer 32 or 64
---@param height? integer as wide, if left out
---@return art.Canvas
function Canvas.new(width, height)
  local canvas = { width = width or 32, height = height or width or 32 }
  for index = 1, canvas.width * canvas.height do canvas[index] = 0 end
  return setmetatable(canvas, Canvas)
end

---@param x integer
---@param y integer
---@return art.Pixel
function Canvas:at(x, y)
  if x < 0 or y < 0 or x >= self.width or y >= self.height then return 0 end
  return self[y * self.width + x + 1]
end

---@param x number
---@param y number
---@param paint art.Paint?
function Canvas:dot(x, y, paint)
  x, y = floor(x), floor(y)
  if x < 0 or y < 0 or x >= self.width or y >= self.height then return self end
  if type(paint) == "function" then paint = paint(x, y) end
  if paint then self[y * self.width + x + 1] = paint end
  return self
end

---@param left number
---@param top number
---@param width number
---@param height number
---@param paint art.Paint
function Canvas:box(left, top, width, height, paint)
  local varies = type(paint) == "function"
  for y = max(floor(top), 0), min(ceil(top + height), self.height) - 1 do
    for x = max(floor(left), 0), min(ceil(left + width), self.width) - 1 do
      local pixel = paint ---@type art.Paint?
      if varies then pixel = paint(x, y) end
      if pixel then self[y * self.width + x + 1] = pixel --[[@as art.Pixel]] end
    end
  end
  return self
end

---@param paint art.Paint
function Canvas:fill(paint) return self:box(0, 0, self.width, self.height, paint) end

---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param paint art.Paint
function Canvas:line(x1, y1, x2, y2, paint)
  local steps = max(ceil(max(math.abs(x2 - x1), math.abs(y2 - y1))), 1)
  for step = 0, steps do
    self:dot(x1 + (x2 - x1) * step / steps + 0.5, y1 + (y2 - y1) * step / steps + 0.5, paint)
  end
  return self
end

-- A flat ellipse around that point.
---@param cx number
---@param cy number
---@param rx number
---@param ry number
---@param paint art.Paint
function Canvas:oval(cx, cy, rx, ry, paint)
  for y = floor(cy - ry), ceil(cy + ry) do
    local room = 1 - ((y + 0.5 - cy) / ry) ^ 2
    if room > 0 then
      local left, right = floor(cx - rx * sqrt(room) + 0.5), floor(cx + rx * sqrt(room) + 0.5)
      self:box(left, y, right - left, 1, paint)
    end
  end
  return self
end

---@param corners number[] x and y by turns
---@param paint art.Paint
function Canvas:polygon(corners, paint)
  for y = 0, self.height - 1 do
    local crossings, x1, y1 = {}, corners[#corners - 1], corners[#corners]
    for index = 1, #corners, 2 do
      local x2, y2 = corners[index], corners[index + 1]
      if (y1 <= y + 0.5) ~= (y2 <= y + 0.5) then
        crossings[#crossings + 1] = floor(x1 + (y + 0.5 - y1) / (y2 - y1) * (x2 - x1) + 0.5)
      end
      x1, y1 = x2, y2
    end
    table.sort(crossings)
    for index = 1, #crossings - 1, 2 do
      self:box(crossings[index], y, crossings[index + 1] - crossings[index], 1, paint)
    end
  end
  return self
end

-- The tone of a rounded surface, at u and v from its middle; its rim is at 1.
---@param u number
---@param v number
---@return number
local function rounded(u, v)
  return 2.6 - 1.2 * u - 1.5 * v + 1.5 * sqrt(max(1 - u * u - v * v, 0))
end

-- A shaded ellipse.
---@param cx number
---@param cy number
---@param rx number
---@param ry number
---@param ramp art.Ramp
---@param lift? number tones to add
function Canvas:ball(cx, cy, rx, ry, ramp, lift)
  return self:oval(cx, cy, rx, ry, function(x, y)
    return palette.tone(ramp, max(rounded((x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry), 2) + (lift or 0))
  end)
end

-- A shaded rod with round ends, which may taper.
---@param from number[] x, y and the radius there
---@param to number[] likewise
---@param ramp art.Ramp
---@param lift? number tones to add
function Canvas:limb(from, to, ramp, lift)
  local dx, dy, reach = to[1] - from[1], to[2] - from[2], max(from[3], to[3])
  local left, top = min(from[1], to[1]) - reach, min(from[2], to[2]) - reach
  return self:box(left, top, math.abs(dx) + 2 * reach, math.abs(dy) + 2 * reach, function(x, y)
    local px, py = x + 0.5 - from[1], y + 0.5 - from[2]
    local along = min(max((px * dx + py * dy) / max(dx * dx + dy * dy, 0.001), 0), 1)
    local radius = from[3] + (to[3] - from[3]) * along
    local u, v = (px - dx * along) / radius, (py - dy * along) / radius
    if u * u + v * v > 1 then return nil end
    return palette.tone(ramp, max(rounded(u, v), 2) + (lift or 0))
  end)
end

-- A pixel map. Characters that `key` lacks leave their places alone.
---@param left integer
---@param top integer
---@param rows string[]
---@param key table<string, art.Paint>
function Canvas:stamp(left, top, rows, key)
  for y, row in ipairs(rows) do
    for x = 1, #row do self:dot(left + x - 1, top + y - 1, key[row:sub(x, x)]) end
  end
  return self
end

---@param other art.Canvas
---@param left? integer
---@param top? integer
function Canvas:paste(other, left, top)
  local dx, dy = left or 0, top or 0
  return self:box(dx, dy, other.width, other.height, function(x, y)
    local pixel = other[(y - dy) * other.width + x - dx + 1]
    return pixel ~= 0 and pixel or nil
  end)
end

---@return art.Canvas
function Canvas:mirrored()
  return Canvas.new(self.width, self.height):fill(function(x, y) return self:at(self.width - 1 - x, y) end)
end

-- Paint that makes what is there that many tones lighter, or darker if negative.
---@param tones number
---@return art.Paint
function Canvas:glaze(tones)
  return function(x, y) return palette.lit(self:at(x, y), tones) end
end

-- Rings all that is painted with the darkest tone of its own ramp.
function Canvas:outline()
  local width, size, shadow, ring = self.width, #self, palette.shadow, {}
  ---@param index integer
  ---@param pixel art.Pixel
  local function mark(index, pixel)
    if self[index] == 0 or self[index] == shadow then ring[#ring + 1], ring[#ring + 2] = index, pixel end
  end
  for index = 1, size do
    local pixel = self[index]
    if pixel ~= 0 and pixel ~= shadow then
      if index % width ~= 1 then mark(index - 1, pixel) end
      if index % width ~= 0 then mark(index + 1, pixel) end
      mark(index - width, pixel)
      mark(index + width, pixel)
    end
  end
  for index = 1, #ring, 2 do self[ring[index]] = palette.lit(ring[index + 1], -5) end
  return self
end

-- An oval of shadow, behind what is painted.
---@param cx number
---@param cy number
---@param rx number
---@param ry number
function Canvas:shadow(cx, cy, rx, ry)
  return self:oval(cx, cy, rx, ry, function(x, y) return self:at(x, y) == 0 and palette.shadow or nil end)
end

return Canvas
