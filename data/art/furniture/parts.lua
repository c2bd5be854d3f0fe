-- Shapes from which upright things are put together.
local palette = require("lib.palette")

local tone = palette.tone
local parts = {}

-- For pixel maps: 1 to 6 are the tones of the first ramp, and a to f those of the second.
---@param first art.Ramp
---@param second? art.Ramp
---@return table<string, art.Paint>
function parts.key(first, second)
  local key = {}
  for index = 1, 6 do
    key[tostring(index)], key[("abcdef"):sub(index, index)] = first[index], second and second[index]
  end
  return key
end

-- A flat panel with a lit and a shaded edge.
---@param canvas art.Canvas
---@param left number
---@param top number
---@param width number
---@param height number
---@param ramp art.Ramp
---@param base integer its tone
---@return art.Canvas
function parts.slab(canvas, left, top, width, height, ramp, base)
  canvas:box(left, top, width, height, tone(ramp, base - 1)):box(left, top, width - 1, height - 1, tone(ramp, base + 1))
  return canvas:box(left + 1, top + 1, width - 2, height - 2, tone(ramp, base))
end

-- A box seen from the south and above.
---@param canvas art.Canvas
---@param box number[] left, top, width, the depth of its top and the height of its front
---@param ramp art.Ramp
---@param base integer the tone of its top
---@return art.Canvas
function parts.block(canvas, box, ramp, base)
  local left, top, width, depth, height = box[1], box[2], box[3], box[4], box[5]
  canvas:box(left, top, width, depth, tone(ramp, base)):box(left, top + depth - 1, width, 1, tone(ramp, base + 1))
  canvas:box(left, top, 1, depth, tone(ramp, base + 1)):box(left, top + depth, width, height, tone(ramp, base - 2))
  return canvas:box(left, top + depth + 1, width - 1, height - 2, tone(ramp, base - 1))
end

-- An upright cylinder, whose lid has its middle at `cx` and `top`.
---@param canvas art.Canvas
---@param cx number
---@param top number
---@param radius number
---@param height integer
---@param ramp art.Ramp
---@param lift? number tones to add
---@return art.Canvas
function parts.drum(canvas, cx, top, radius, height, ramp, lift)
  lift = lift or 0
  ---@type art.Paint
  local function side(x) return tone(ramp, 4.8 - math.abs((x + 0.5 - cx) / radius + 0.45) * 1.9 + lift) end
  canvas:oval(cx, top + height, radius, radius / 2, side):box(cx - radius + 0.5, top, radius * 2 - 1, height, side)
  return canvas:oval(cx, top, radius, radius / 2, tone(ramp, 5 + lift))
end

local FLAMES = {
  { "...3...", "...33..", "..343..", ".3443.3", ".345433", "3456543", "3566653", ".45654." },
  { "....3..", "..3....", "..33...", "3.3443.", "3345543", "3456543", "3566653", ".45654." },
  { ".......", "....3..", "...343.", "..3443.", ".345543", "3456643", "3566653", ".45654." },
  { "..3....", "....3..", "...33..", ".33443.", "3445433", "3466543", "3566653", ".45654." },
}

-- A flame of four frames, whose foot is at that point.
---@param canvas art.Canvas
---@param x integer
---@param y integer
---@param frame integer
---@return art.Canvas
function parts.flame(canvas, x, y, frame)
  return canvas:stamp(x - 3, y - 7, FLAMES[frame % 4 + 1], parts.key(palette.ramps.fire))
end

-- Three flames together.
---@param canvas art.Canvas
---@param x integer
---@param y integer
---@param frame integer
---@return art.Canvas
function parts.blaze(canvas, x, y, frame)
  parts.flame(canvas, x, y - 5, frame)
  parts.flame(canvas, x - 3, y - 1, frame + 1)
  parts.flame(canvas, x + 3, y - 1, frame + 2)
  return canvas:oval(x + 0.5, y - 2, 3.5, 3, palette.ramps.fire[5]):oval(x + 0.5, y - 1, 2, 2, palette.ramps.fire[6])
end

-- Outlines a finished thing, and gives it a shadow that reaches `reach` pixels to each side.
---@param canvas art.Canvas
---@param reach number
---@return art.Canvas
function parts.stand(canvas, reach)
  return canvas:outline():shadow(canvas.width - 14.5, canvas.height - 5, reach, 2.5 + reach / 6)
end

return parts
