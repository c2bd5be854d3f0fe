-- Fire, lightning, ice, earth, holy light and death.
local Canvas = require("lib.canvas")
local kit = require("items.kit")
local palette = require("lib.palette")
local shapes = require("effects.shapes")

local ramps = palette.ramps
local elements = {}

-- Flames that leap up and leave sparks. `with.height` is in pixels, up to 50.
---@param cell art.Cell
---@param with {height: number, spread: number}
---@return art.Canvas
function elements.blaze(cell, with)
  local canvas, age = Canvas.new(32, 64), shapes.age(cell)
  local size, tongues = shapes.swell(age), {}
  for index, place in ipairs({ { 0, 1 }, { -1, 0.62 }, { 1, 0.7 }, { -0.4, 0.4 }, { 0.5, 0.36 } }) do
    local foot = 58 + (index > 3 and 4 or index > 1 and 2 or 0) - age * age * with.height * 0.4 * place[2]
    tongues[index] = { 16 + place[1] * with.spread, foot, (2.5 + 6 * place[2]) * size, with.height * place[2] * size }
  end
  shapes.flames(canvas, tongues, age * 1.5)
  shapes.around(7, 5, function(dx, _, luck)
    local y = 54 - age * with.height * (0.5 + luck * 0.6)
    if age > 0.35 then shapes.star(canvas, 16 + dx * (7 + 6 * age), y, 1.5 - age, ramps.fire) end
  end)
  return canvas
end

-- A flash, a fireball, and its smoke. The tile's middle is at 48, 48, so it leans to the north-west as it grows.
---@param cell art.Cell
---@return art.Canvas
function elements.explosion(cell)
  local canvas, age, smoke, fire = Canvas.new(64), shapes.age(cell), {}, {}
  local x, y = 47 - 7 * math.sqrt(age), 48 - 16 * age
  if age < 0.25 then shapes.burst(canvas, x, y, 11 + age * 50, 8, ramps.fire) end
  if age < 0.1 then return canvas end
  shapes.around(9, 7, function(dx, dy, luck)
    local reach, size = (13 + luck * 7) * math.sqrt(age), (9 - luck * 3.5) * shapes.swell(age)
    if age > 0.3 then smoke[#smoke + 1] = { x + dx * reach, y + dy * reach, size + 1 } end
    fire[#fire + 1] = { x + dx * reach * 0.75, y + dy * reach * 0.75, size * math.min(2.4 - age * 2.8, 1) }
  end)
  fire[#fire + 1] = { x, y, 13 * shapes.swell(age * 1.5) }
  shapes.cloud(canvas, smoke, ramps.stone, 2 + age)
  shapes.cloud(canvas, fire, ramps.fire, 4.7 - age * 3.4)
  return canvas
end

---@param cell art.Cell
---@return art.Canvas
function elements.shock(cell)
  local canvas, age = Canvas.new(), shapes.age(cell)
  local far, near = 6 + 9 * math.min(age * 2.5, 1), math.max(age - 0.45, 0) * 20
  shapes.around(5, cell.frame, function(dx, dy, luck)
    if age > 0.85 then return shapes.star(canvas, 16 + dx * 12, 16 + dy * 12, 1 + luck, ramps.purple) end
    shapes.bolt(canvas, { 15 + dx * near, 15 + dy * near }, { 15 + dx * far, 15 + dy * far }, cell.frame, ramps.purple)
  end)
  if age < 0.6 then shapes.burst(canvas, 16, 16, 8 * shapes.swell(age * 1.5), 4, ramps.ice) end
  return canvas
end

-- How far east of the middle each stands, its foot and its height.
local SPIKES = { { 0, 26, 25 }, { -6, 27, 17 }, { 6, 27, 19 }, { -2, 30, 10 }, { 4, 30, 8 } }

-- Spikes that shoot from the ground and shatter.
---@param cell art.Cell
---@param with {ramp: string}
---@return art.Canvas
function elements.spikes(cell, with)
  local canvas, age, ramp = Canvas.new(), shapes.age(cell), ramps[with.ramp]
  local grown = age < 0.65 and math.min(age * 3 + 0.1, 1) or (0.9 - age) * 2.5
  for _, spike in ipairs(grown > 0 and SPIKES or {}) do
    local x, foot = 16 + spike[1], spike[2]
    local tip_x, tip_y, half = x + spike[1] * grown, foot - spike[3] * grown, 1.5 + spike[3] / 9
    canvas:polygon({ x - half, foot - 2, tip_x, tip_y, x + half, foot - 2, x, foot + 1 }, ramp[3])
    canvas:polygon({ x - half, foot - 2, tip_x, tip_y, x + 0.5, foot + 1 }, ramp[5])
    canvas:line(tip_x - 0.5, tip_y, x - 0.5, foot - 1, ramp[6])
  end
  shapes.around(age > 0.5 and 8 or 0, 3, function(dx, dy, luck)
    shapes.star(canvas, 16 + dx * 14 * age, 13 + dy * 10 * age + age * 4, (2 + luck * 3) * (1.25 - age), ramp)
  end)
  return canvas
end

-- A shaft of light that comes down and narrows.
---@param cell art.Cell
---@return art.Canvas
function elements.holy(cell)
  local canvas, age, gold = Canvas.new(32, 64), shapes.age(cell), ramps.gold
  shapes.ring(canvas, { 16, 55, 5 + age * 10, 3 + age * 5 }, 2.6 - age * 1.6, gold[5], math.max(age - 0.5, 0))
  for layer, pixel in ipairs(age < 0.85 and { gold[4], gold[5], gold[6], palette.white } or {}) do
    local half = shapes.swell(age * 1.1) * (9 - layer * 1.8)
    local neck = half * 0.7
    canvas:polygon({ 16, 4 + layer * 4, 16 + neck, 28, 16 + half, 55, 16, 58, 16 - half, 55, 16 - neck, 28 }, pixel)
  end
  shapes.around(6, 8, function(dx, _, luck)
    shapes.star(canvas, 16 + dx * 12, 54 - luck * 18 - age * 16, 3 * shapes.swell(age * 1.3 - 0.25), gold)
  end)
  return canvas
end

local SKULL = [[
  ...666655...
  .6666666554.
  666666655544
  6###665###44
  6#e#655#e#43
  5##66555##43
  .5665##5443.
  ..55555443..
  ..6#6#5#43..
  ...554443...]]

-- Black smoke, in which a skull shows.
---@param cell art.Cell
---@return art.Canvas
function elements.death(cell)
  local canvas, age, billows = Canvas.new(), shapes.age(cell), {}
  shapes.around(8, 6, function(dx, dy, luck)
    local x, y = dx * math.cos(age * 2) - dy * math.sin(age * 2), dx * math.sin(age * 2) + dy * math.cos(age * 2)
    local reach = 3 + age * 10
    billows[#billows + 1] = { 16 + x * reach, 17 + y * reach - age * 2, (4 + luck * 2) * shapes.swell(age) + 0.6 }
  end)
  shapes.cloud(canvas, billows, ramps.purple, 1.2 + age)
  if age > 0.15 and age < 0.75 then kit.stamp(canvas, SKULL, "bone purple", 10, 14 - cell.frame) end
  return canvas
end

return elements
