-- The shapes of light, fire and smoke that effects, fields and missiles share. None has an outline.
local noise = require("lib.noise")
local palette = require("lib.palette")

local shapes = {}
local TURN = 2 * math.pi

-- How far through its frames a cell is, above 0 and below 1.
---@param cell art.Cell
---@return number
function shapes.age(cell) return (cell.frame + 0.5) / cell.frames end

-- From 0 quickly up to 1 and slowly back, as `age` goes from 0 to 1. Outside that, 0.
---@param age number
---@return number
function shapes.swell(age) return (age <= 0 or age >= 1) and 0 or math.sin(math.pi * age ^ 0.7) end

-- Calls `paint` for that many directions, unevenly spread, each with a `luck` of its own from 0 to 1.
---@param count integer
---@param seed integer
---@param paint fun(dx: number, dy: number, luck: number)
function shapes.around(count, seed, paint)
  for index = 1, count do
    local angle = (index + noise.at(index, 1, seed) * 0.6) / count * TURN
    paint(math.cos(angle), math.sin(angle), noise.at(index, 2, seed))
  end
end

-- A twinkle with four arms.
---@param canvas art.Canvas
---@param x number
---@param y number
---@param size number
---@param ramp art.Ramp
function shapes.star(canvas, x, y, size, ramp)
  if size < 0.3 then return end
  x, y, size = math.floor(x), math.floor(y), math.floor(size + 0.5)
  if size >= 4 then canvas:box(x - 2, y - 1, 5, 3, ramp[4]):box(x - 1, y - 2, 3, 5, ramp[4]) end
  if size >= 3 then canvas:box(x - 1, y - 1, 3, 3, ramp[5]) end
  for reach = size, 0, -1 do
    local pixel = reach == 0 and size > 1 and palette.white or ramp[reach == 0 and 6 or reach * 2 > size and 5 or 6]
    canvas:dot(x - reach, y, pixel):dot(x + reach, y, pixel):dot(x, y - reach, pixel):dot(x, y + reach, pixel)
  end
end

-- The rim of an ellipse. `gaps` from 0 to 1 breaks it up.
---@param canvas art.Canvas
---@param ellipse number[] its middle and two radii
---@param thickness number
---@param pixel art.Pixel
---@param gaps? number
function shapes.ring(canvas, ellipse, thickness, pixel, gaps)
  local cx, cy, rx, ry = ellipse[1], ellipse[2], ellipse[3], ellipse[4]
  local inner_x, inner_y = math.max(rx - thickness, 0.01), math.max(ry - thickness, 0.01)
  canvas:oval(cx, cy, rx, ry, function(x, y)
    local u, v = x + 0.5 - cx, y + 0.5 - cy
    if (u / inner_x) ^ 2 + (v / inner_y) ^ 2 < 1 then return nil end
    if gaps and (math.atan2(v / ry, u / rx) / TURN * 7) % 1 < gaps then return nil end
    return pixel
  end)
end

-- A spiked flash, brighter towards its middle.
---@param canvas art.Canvas
---@param x number
---@param y number
---@param radius number
---@param spikes integer
---@param ramp art.Ramp
function shapes.burst(canvas, x, y, radius, spikes, ramp)
  for layer, share in ipairs({ 1, 0.78, 0.5 }) do
    local corners = {}
    for index = 0, spikes * 2 - 1 do
      local reach = radius * share * (index % 2 == 1 and 0.42 or index % 4 == 0 and 1 or 0.78)
      local angle = index / spikes * math.pi + 0.3
      corners[index * 2 + 1], corners[index * 2 + 2] = x + math.cos(angle) * reach, y + math.sin(angle) * reach
    end
    canvas:polygon(corners, ramp[3 + layer])
  end
end

-- Billows that merge: all their shade first, then their light. `tone` is of the shade.
---@param canvas art.Canvas
---@param billows number[][] the middle and radius of each
---@param ramp art.Ramp
---@param tone number
function shapes.cloud(canvas, billows, ramp, tone)
  for layer, share in ipairs({ 1, 0.8, 0.42 }) do
    for _, billow in ipairs(billows) do
      local radius, shift = billow[3] * share, billow[3] * (1 - share) * 0.6
      if radius >= 0.9 then
        canvas:oval(billow[1] - shift, billow[2] - shift, radius, radius, palette.tone(ramp, tone + layer - 1))
      end
    end
  end
end

-- Tongues of flame that merge. They flicker once as `phase` goes from 0 to 1.
---@param canvas art.Canvas
---@param tongues number[][] the foot, half the width and the height of each
---@param phase number
function shapes.flames(canvas, tongues, phase)
  for layer, share in ipairs({ 1, 0.8, 0.56, 0.3 }) do
    for index, tongue in ipairs(tongues) do
      local beat = (phase + index * 0.37) * TURN
      local height = tongue[4] * (0.88 + 0.12 * math.sin(beat))
      for rise = 0, height * share - 1 do
        local up = (rise + 0.5) / (height * share)
        local half = tongue[3] * share * (up < 0.25 and math.sqrt(0.3 + up * 2.8) or ((1 - up) / 0.75) ^ 0.9)
        local middle = tongue[1] + math.sin(beat - rise / height * 5) * rise / height * tongue[3] * 0.5
        local left, right = math.floor(middle - half + 0.5), math.floor(middle + half + 0.5)
        canvas:box(left, math.floor(tongue[2] - rise - layer / 2), right - left, 1, palette.ramps.fire[2 + layer])
      end
    end
  end
end

-- Lightning from one point to another.
---@param canvas art.Canvas
---@param from number[]
---@param to number[]
---@param seed integer
---@param ramp art.Ramp
function shapes.bolt(canvas, from, to, seed, ramp)
  local dx, dy = to[1] - from[1], to[2] - from[2]
  local length = math.max(math.sqrt(dx * dx + dy * dy), 1)
  local steps, points = math.max(math.floor(length / 4.5), 2), { from }
  for step = 1, steps do
    local aside = step == steps and 0 or (1 + noise.at(step, 3, seed) * 2) * ((step + seed) % 2 * 2 - 1) / length
    points[step + 1] = { from[1] + dx * step / steps - dy * aside, from[2] + dy * step / steps + dx * aside }
  end
  for _, stroke in ipairs({ { 1, 0, ramp[4] }, { 0, 1, ramp[4] }, { -1, 0, ramp[5] }, { 0, 0, palette.white } }) do
    for step = 1, steps do
      local a, b = points[step], points[step + 1]
      canvas:line(a[1] + stroke[1], a[2] + stroke[2], b[1] + stroke[1], b[2] + stroke[2], stroke[3])
    end
  end
end

return shapes
