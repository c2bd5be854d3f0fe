-- One cell of a creature, put together from back to front. West is drawn as east, and mirrored at the end.
local Canvas = require("lib.canvas")
local palette = require("lib.palette")

---@class art.Stage
---@field canvas art.Canvas
---@field view "south"|"east"|"north"
---@field frame integer 0 stands, and 1 to 4 walk
---@field stride integer 1 or -1 while one foot or the other is ahead, else 0
---@field bob integer how far the body sinks
---@field centre integer the column of the canvas that the creature stands on
---@field is_mirrored boolean
local Stage = {}
Stage.__index = Stage

---@class art.Placing
---@field x? integer
---@field y? integer
---@field flip? boolean
---@field lift? integer tones to add
---@field edge? integer tones by which it darkens what it touches; 1 if left out
---@field swing? number how far its last row moves to the right, while its first stays

local STRIDES = { [0] = 0, 1, 0, -1, 0 }

---@param cell {facing: string?, frame: integer}
---@param width? integer
---@param height? integer
---@param centre? integer
---@return art.Stage
function Stage.new(cell, width, height, centre)
  local canvas, stride = Canvas.new(width, height), STRIDES[cell.frame]
  return setmetatable({
    canvas = canvas,
    view = cell.facing == "west" and "east" or cell.facing,
    is_mirrored = cell.facing == "west",
    frame = cell.frame,
    stride = stride,
    bob = math.abs(stride),
    centre = centre or canvas.width - 16,
  }, Stage)
end

---@param drawing art.Map|art.Views
---@param ramps string[]
---@param placing? art.Placing
function Stage:put(drawing, ramps, placing)
  local map, at, canvas = drawing[self.view] or drawing, placing or {}, self.canvas
  local left, top = self.centre + (at.x or 0), canvas.height - 32 + (at.y or 0)
  local slope, lift = (at.swing or 0) / map.height, at.lift or 0
  ---@param dot {x: integer, y: integer}
  local function place(dot)
    return left + (at.flip and -1 - dot.x or dot.x) + math.floor(slope * (dot.y - map.top + 1) + 0.5), top + dot.y
  end
  for _, dot in ipairs(map.ring) do
    local x, y = place(dot)
    local under = canvas:at(x, y)
    if under ~= 0 then canvas:dot(x, y, palette.lit(under, -(at.edge or 1))) end
  end
  for _, dot in ipairs(map.dots) do
    local x, y = place(dot)
    canvas:dot(x, y, dot.pixel or palette.tone(palette.ramps[ramps[dot.slot]], dot.tone + lift))
  end
  return self
end

-- Shapes with an outline of their own, in the coordinates of the canvas.
---@param paint fun(layer: art.Canvas)
function Stage:layer(paint)
  local canvas = self.canvas
  local layer = Canvas.new(canvas.width, canvas.height)
  paint(layer)
  local bare = {}
  for index = 1, #layer do bare[index] = layer[index] end
  layer:outline()
  -- Its outline against the ground comes with that of the whole creature.
  for index = 1, #layer do
    if bare[index] ~= 0 or layer[index] ~= 0 and canvas[index] ~= 0 then canvas[index] = layer[index] end
  end
  return self
end

-- The picture: outlined, facing the right way, and with a shadow of those radii, if any.
---@param rx? number
---@param ry? number
---@return art.Canvas
function Stage:finish(rx, ry)
  local canvas = self.canvas:outline()
  if self.is_mirrored then
    for row = 1, #canvas, canvas.width do
      local middle = row + self.centre
      for reach = 0, canvas.width - self.centre - 1 do
        canvas[middle + reach], canvas[middle - 1 - reach] = canvas[middle - 1 - reach], canvas[middle + reach]
      end
    end
  end
  if rx and ry then canvas:shadow(self.centre + 1, canvas.height - 1 - ry, rx, ry) end
  return canvas
end

return Stage
