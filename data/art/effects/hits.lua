-- Blows, wounds and misses.
local Canvas = require("lib.canvas")
local ramps = require("lib.palette").ramps
local shapes = require("effects.shapes")

local hits = {}

-- A spurt, whose drops fly out and fall. `with.tone` is that of their shade.
---@param cell art.Cell
---@param with {ramp: string, tone: integer}
---@return art.Canvas
function hits.spatter(cell, with)
  local canvas, age, ramp = Canvas.new(), shapes.age(cell), ramps[with.ramp]
  local drops = { { 16, 15, 6.5 * shapes.swell(age * 1.9) } }
  shapes.around(9, 4, function(dx, dy, luck)
    local reach = (8 + luck * 6) * math.sqrt(age)
    local x, y = 16 + dx * reach, 14 + dy * reach * 0.85 + age * age * 5
    if age > 0.2 and age < 0.55 then canvas:line(x - dx * 5, y - dy * 5, x - 0.5, y - 0.5, ramp[with.tone + 1]) end
    drops[#drops + 1] = { x, y, (2 + luck * 1.4) * (1.15 - age * 0.8) }
  end)
  shapes.cloud(canvas, drops, ramp, with.tone)
  return canvas
end

-- A flash, and sparks that leave it.
---@param cell art.Cell
---@param with {ramp: string, spikes: integer, radius: number}
---@return art.Canvas
function hits.clash(cell, with)
  local canvas, age, ramp = Canvas.new(), shapes.age(cell), ramps[with.ramp]
  if age < 0.6 then shapes.burst(canvas, 16, 16, with.radius * shapes.swell(age * 1.6), with.spikes, ramp) end
  if age < 0.3 then return canvas end
  shapes.around(8, with.spikes, function(dx, dy, luck)
    local far = (11 + luck * 4) * math.sqrt(age)
    local near, fall = far - 7 * (1 - age), age * age * 2
    canvas:line(15.5 + dx * near, 15 + dy * near + fall, 15.5 + dx * far, 15 + dy * far + fall, ramp[5])
    shapes.star(canvas, 16 + dx * far, 15.5 + dy * far + fall, luck * 2 * (1.2 - age) + 0.3, ramp)
  end)
  return canvas
end

-- Two cuts that cross.
---@param cell art.Cell
---@return art.Canvas
function hits.critical(cell)
  local canvas = Canvas.new()
  for cut, side in ipairs({ 1, -1 }) do
    local age = shapes.age(cell) * 1.25 - (cut - 1) * 0.25
    local from, to = math.max(age * 2 - 1, 0) * 26 - 14, math.min(age * 3.5, 1) * 28 - 14
    for layer, pixel in ipairs(age > 0 and age < 1 and { ramps.red[4], ramps.gold[5], ramps.gold[6] } or {}) do
      local half, middle = shapes.swell(age) * (4 - layer) * 0.9 + 0.3, (from + to) / 2
      canvas:polygon({ 16 + from * side, 16 + from, 16 + (middle + half) * side, 16 + middle - half,
        16 + to * side, 16 + to, 16 + (middle - half) * side, 16 + middle + half }, pixel)
    end
  end
  return canvas
end

-- Smoke that parts and thins.
---@param cell art.Cell
---@param with {ramp: string, tone: integer}
---@return art.Canvas
function hits.puff(cell, with)
  local canvas, age = Canvas.new(), shapes.age(cell)
  local billows = { { 16, 17, 7 * shapes.swell(age * 1.6) } }
  shapes.around(7, 2, function(dx, dy, luck)
    local reach, size = 3 + (8 + luck * 4) * age, (2.8 + luck * 3.4) * shapes.swell(age) + 0.5
    billows[#billows + 1] = { 16 + dx * reach, 18 + dy * reach * 0.8 - age * 4, size }
  end)
  shapes.cloud(canvas, billows, ramps[with.ramp], with.tone)
  return canvas
end

-- Rings that spread, as on water.
---@param cell art.Cell
---@param with {ramp: string}
---@return art.Canvas
function hits.rings(cell, with)
  local canvas, ramp = Canvas.new(), ramps[with.ramp]
  for wave = 0, 1 do
    local age = shapes.age(cell) * 1.3 - wave * 0.38
    if age > 0 and age < 1 then
      local radius, gaps = 3 + 12.5 * age ^ 0.8, math.max(age - 0.6, 0) * 1.7
      shapes.ring(canvas, { 16, 17.5, radius, radius * 0.75 }, 2.4 - age * 1.4, ramp[2], gaps)
      shapes.ring(canvas, { 16, 16.5, radius, radius * 0.75 }, 2.2 - age * 1.2, ramp[age < 0.75 and 6 or 5], gaps)
    end
  end
  return canvas
end

-- Something has fallen into water.
---@param cell art.Cell
---@return art.Canvas
function hits.splash(cell)
  local canvas, age, drops = Canvas.new(), shapes.age(cell), {}
  shapes.ring(canvas, { 16, 24, 5 + age * 10, 3 + age * 4 }, 1.6, ramps.ice[5], math.max(age - 0.5, 0))
  for jet = -2, 2 do
    local height = (21 - math.abs(jet) * 4) * math.sin(age * math.pi)
    local x = 16 + jet * (1.5 + age * 5)
    if age < 0.6 then canvas:limb({ 16 + jet * 2, 23, 2 }, { x, 25 - height * 0.8, 0.8 }, ramps.ice, 1.4) end
    drops[#drops + 1] = { x, 23 - height, 2.5 - age }
  end
  shapes.cloud(canvas, drops, ramps.ice, 4)
  return canvas
end

return hits
