-- What magic leaves on the ground. Each animation loops.
local Canvas = require("lib.canvas")
local kit = require("items.kit")
local palette = require("lib.palette")
local shapes = require("effects.shapes")

local ramps = palette.ramps
local fields = {}

local COALS = { { 15, 21 }, { 8, 23 }, { 22, 22 }, { 18, 25 }, { 12, 26 }, { 25, 26 }, { 5, 27 } }

-- Coals, under flames of `with.height` pixels.
---@param cell art.Cell
---@param with {height: number}
---@return art.Canvas
function fields.fire(cell, with)
  local canvas, phase, height = Canvas.new(), cell.frame / cell.frames, with.height
  canvas:shadow(16, 26, 14, 5.5)
  for index, coal in ipairs(COALS) do
    local glow = math.sin((phase + index * 0.3) * 2 * math.pi)
    canvas:oval(coal[1], coal[2] + 1, 3.6, 2.6, palette.tone(ramps.fire, 3.2 + glow))
    canvas:ball(coal[1], coal[2], 3, 2.2, ramps.darkwood)
    canvas:box(coal[1], coal[2], 2, 1, palette.tone(ramps.fire, 4 + glow))
  end
  if height > 0 then
    local half = 2 + height / 6
    shapes.flames(canvas, {
      { 16, 26, half, height }, { 8, 27, half * 0.7, height * 0.66 }, { 24, 27, half * 0.7, height * 0.74 },
      { 13, 30, half * 0.6, height * 0.4 }, { 20, 30, half * 0.55, height * 0.34 },
    }, phase)
  end
  for spark = 0, 2 do
    local age = (phase + spark / 3) % 1
    local x, y = 7 + spark * 8 + math.floor(age * 3), math.floor(20 - height * 0.35 - age * 10)
    canvas:box(x, y, 1, age < 0.5 and 2 or 1, ramps.fire[5])
  end
  return canvas
end

-- Fumes over a pool. The ground shows through them, so that they are not taken for a bush.
---@param cell art.Cell
---@return art.Canvas
function fields.gas(cell)
  local canvas, phase, green = Canvas.new(), cell.frame / cell.frames, ramps.green
  canvas:oval(16, 25, 14, 6, ramps.purple[2]):oval(16, 24.5, 12, 4.6, green[4]):oval(15, 24, 8, 2.8, green[5])
  for index, x in ipairs({ 8, 23, 15 }) do
    local age = (phase + index / 3) % 1
    for wisp = 0, 1 do
      local rise = (age + wisp) / 2
      local cx, cy, radius = x + math.sin(rise * 6 + index) * 2, 23 - rise * 21, 1 + 5 * shapes.swell(rise)
      canvas:oval(cx, cy, radius + 1, radius, function(px, py) return (px + py) % 2 == 0 and green[6] or nil end)
      if rise < 0.7 then shapes.cloud(canvas, { { cx, cy, radius - 2 } }, green, 5) end
    end
    shapes.ring(canvas, { x + 2, 27 - index, 1 + age * 2.5, 1 + age * 1.5 }, 1, ramps.purple[4])
  end
  return canvas
end

---@param cell art.Cell
---@return art.Canvas
function fields.energy(cell)
  local canvas, frame = Canvas.new(), cell.frame
  canvas:oval(16, 24, 14, 6, function(x, y) return (x + y) % 2 == 0 and ramps.purple[4] or nil end)
  shapes.ring(canvas, { 16, 24, 15, 7 }, 2, ramps.purple[3])
  shapes.ring(canvas, { 16, 24, 14, 6.2 }, 1, ramps.purple[5 + frame % 2], 0.3)
  shapes.around(3, frame, function(dx, dy, luck)
    shapes.bolt(canvas, { 15 + dx * 12, 24 + dy * 5 }, { 15 + dx * 7, 3 + luck * 8 }, frame, ramps.purple)
    shapes.star(canvas, 15 + dx * 7, 3 + luck * 8, 2 + luck, ramps.ice)
  end)
  return canvas
end

-- A block of light that leans as walls do. Its faces are open, so that what is behind it shows.
---@param cell art.Cell
---@return art.Canvas
function fields.barrier(cell)
  local canvas, ice, rise = Canvas.new(64), ramps.ice, 16
  local near, far = 63 - rise, 32 - rise
  ---@param tone integer
  ---@return art.Paint
  local function shimmer(tone)
    return function(x, y)
      local band = (x + y + cell.frame * 32 / cell.frames) % 32
      if band < 2 then return ice[6] end
      return (band < 7 or (x + y) % 2 == 0) and ice[band < 7 and tone + 1 or tone] or nil
    end
  end
  canvas:box(far, far, 32, 32, shimmer(4))
  canvas:polygon({ far, near + 1, near + 1, near + 1, 64, 64, 32, 64 }, shimmer(3))
  canvas:polygon({ near + 1, far, 64, 32, 64, 64, near + 1, near + 1 }, shimmer(2))
  canvas:line(32, 63, 63, 63, ice[3]):line(63, 32, 63, 63, ice[3])
  for _, corner in ipairs({ { far, near }, { near, near }, { near, far } }) do
    canvas:line(corner[1], corner[2], corner[1] + rise, corner[2] + rise, ice[5])
  end
  canvas:box(far, far, 32, 1, ice[6]):box(far, far, 1, 32, ice[6]):box(far, near, 32, 1, ice[6])
  return canvas:box(near, far, 1, 32, ice[6])
end

-- The middle and radius of each curling cane, and the angle at which it starts.
local CANES = { { 16, 11, 6.5, 2 }, { 9, 17, 6, 1 }, { 23, 17, 5.5, 3 }, { 15, 22, 6, 2.4 } }

---@return art.Canvas
function fields.brambles()
  local canvas = Canvas.new()
  shapes.cloud(canvas, { { 16, 14, 8 }, { 8, 22, 6.5 }, { 24, 22, 6.5 }, { 16, 23, 7 } }, ramps.leaf, 2)
  canvas:outline()
  for _, curl in ipairs(CANES) do
    local cane, last = Canvas.new(), nil
    for step = 0, 10 do
      local dx, dy, radius = math.cos(curl[4] + step * 0.55), math.sin(curl[4] + step * 0.55), curl[3] - step * 0.2
      local x, y = curl[1] + dx * radius, curl[2] + dy * radius
      if last then cane:limb(last, { x, y, 1 }, ramps.moss, 1.4) end
      if step % 2 == 1 then
        cane:dot(x + dx * 1.4, y + dy * 1.4, ramps.moss[6]):dot(x + dx * 2.4, y + dy * 2.4, ramps.bone[6])
      end
      last = { x, y, 1 }
    end
    canvas:paste(cane:outline())
  end
  for _, berry in ipairs({ { 8, 17 }, { 22, 17 }, { 14, 22 }, { 15, 10 } }) do
    kit.stamp(canvas, "64 43", "red", berry[1], berry[2])
  end
  return canvas:shadow(17, 27, 15, 4.5)
end

return fields
