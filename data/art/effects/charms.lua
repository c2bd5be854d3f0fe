-- Magic that does no harm, and signs over a head.
local Canvas = require("lib.canvas")
local kit = require("items.kit")
local ramps = require("lib.palette").ramps
local shapes = require("effects.shapes")

local charms = {}

-- Where each twinkle is, how big it gets, and when it starts.
local TWINKLES = {
  { 9, 22, 5, -0.05 }, { 22, 16, 5, 0.12 }, { 14, 12, 4, 0.3 }, { 24, 26, 3, 0 }, { 5, 13, 3, 0.2 },
  { 17, 26, 3, 0.25 }, { 26, 9, 2, 0.42 }, { 8, 28, 2, 0.4 },
}

-- Twinkles that drift up by `with.rise` pixels, or sink.
---@param cell art.Cell
---@param with {ramp: string, rise: number}
---@return art.Canvas
function charms.sparkles(cell, with)
  local canvas, age = Canvas.new(), shapes.age(cell)
  for _, twinkle in ipairs(TWINKLES) do
    local size = twinkle[3] * shapes.swell((age - twinkle[4]) / 0.68)
    shapes.star(canvas, twinkle[1], twinkle[2] - 2 - (age - 0.4) * with.rise, size, ramps[with.ramp])
  end
  return canvas
end

-- Hoops that rise round a flash.
---@param cell art.Cell
---@return art.Canvas
function charms.teleport(cell)
  local canvas, age = Canvas.new(32, 64), shapes.age(cell)
  local size = shapes.swell(age)
  for layer, pixel in ipairs({ ramps.blue[4], ramps.ice[4], ramps.ice[6] }) do
    canvas:oval(16, 46 - age * 10, math.max(size * size * (9 - layer * 2.2), 0.1), 8 + size * (14 - layer * 2), pixel)
  end
  for hoop = 0, 2 do
    local rise = age * 1.4 - hoop * 0.22
    if rise > 0 and rise < 1 then
      local radius, y = 7 + 8 * shapes.swell(rise), 58 - rise * 32
      shapes.ring(canvas, { 16, y + 1, radius, radius * 0.38 }, 1.3, ramps.purple[4], rise - 0.6)
      shapes.ring(canvas, { 16, y, radius, radius * 0.38 }, 1.3, ramps.purple[6], rise - 0.6)
    end
  end
  shapes.around(6, 9, function(dx, _, luck)
    shapes.star(canvas, 16 + dx * 12, 56 - luck * 20 - age * 18, 3 * shapes.swell(age * 1.2 - 0.3), ramps.ice)
  end)
  return canvas
end

-- A rocket that bursts over a head.
---@param cell art.Cell
---@param with {ramp: string}
---@return art.Canvas
function charms.firework(cell, with)
  local canvas, ramp, age = Canvas.new(32, 64), ramps[with.ramp], (cell.frame - 1.5) / (cell.frames - 2)
  if age < 0 then
    canvas:box(16, 44 - cell.frame * 13, 1, 12, ramp[5])
    shapes.star(canvas, 16, 44 - cell.frame * 13, 3, ramp)
    return canvas
  end
  if age < 0.4 then shapes.burst(canvas, 16, 22, 10, 6, ramp) end
  shapes.around(11, 1, function(dx, dy, luck)
    local reach = (11 + luck * 3) * age ^ 0.4
    local x, y = 16 + dx * reach, 22 + dy * reach + age * age * 7
    if age < 0.7 then canvas:line(x - dx * 5, y - dy * 5, x - 0.5, y - 0.5, ramp[5]) end
    shapes.star(canvas, x, y, 2.8 - age * 2.2, luck > 0.6 and ramps.pink or ramp)
  end)
  return canvas
end

-- Each in three sizes.
local SIGNS = {
  sleep = { "666 .5. 444", "66666 ...5. ..5.. .5... 44444", "6666666 5555665 ...665. ..665.. .665... 6666666 4444444" },
  heart = { "5.4 443 .3.", "65.44 55443 .443. ..3..", ".65.44. 6654443 5544443 .44443. ..443.. ...3..." },
}

-- Signs that float up, growing and then shrinking.
---@param cell art.Cell
---@param with {sign: string, ramp: string}
---@return art.Canvas
function charms.signs(cell, with)
  local canvas = Canvas.new()
  for index = 0, 2 do
    local age = shapes.age(cell) * 1.5 - index * 0.27
    local map = SIGNS[with.sign][math.ceil(shapes.swell(age) * 3)]
    if map then kit.stamp(canvas, map, with.ramp, math.floor(4 + index * 7 + age * 6), math.floor(21 - age * 21)) end
  end
  return kit.shaded(canvas)
end

-- Stars that circle a head.
---@param cell art.Cell
---@return art.Canvas
function charms.daze(cell)
  local canvas, age = Canvas.new(), shapes.age(cell)
  for index = 1, 3 do
    local angle = (age * 0.8 + index / 3) * 2 * math.pi
    for trail = 2, 7 do
      canvas:dot(16 + math.cos(angle - trail * 0.12) * 11, 8 + math.sin(angle - trail * 0.12) * 4, ramps.gold[4])
    end
    local size = (3 + math.sin(angle)) * (0.4 + 0.6 * shapes.swell(age))
    shapes.star(canvas, 16 + math.cos(angle) * 11, 8 + math.sin(angle) * 4, size, ramps.gold)
  end
  return canvas
end

return charms
