-- Loose rock, and what lies about in caves.
local Canvas = require("lib.canvas")
local palette = require("lib.palette")
local parts = require("furniture.parts")

local ramps = palette.ramps
local stones = {}

-- A stone in facets, which fills that box.
---@param canvas art.Canvas
---@param box number[] left, top, width and height
---@param ramp art.Ramp
---@param skew? number moves its peak east
---@return art.Canvas
local function chunk(canvas, box, ramp, skew)
  ---@param corners number[] in tenths of the box
  ---@param tone integer
  local function facet(corners, tone)
    for index = 1, #corners, 2 do
      corners[index] = box[1] + (corners[index] + (skew or 0) * (1 - corners[index + 1] / 10)) * box[3] / 10
      corners[index + 1] = box[2] + corners[index + 1] * box[4] / 10
    end
    canvas:polygon(corners, ramp[tone])
  end
  facet({ 0, 8, 0.5, 3.5, 3, 0, 6.5, 0.3, 9, 3, 10, 8, 7, 10, 2.5, 10 }, 2)
  facet({ 0, 8, 0.5, 3.5, 3, 0, 6.5, 0.3, 9, 3, 8.5, 7, 6, 9, 2.5, 9.3 }, 3)
  facet({ 0, 7.5, 0.5, 3.5, 3, 0, 6, 4, 4.5, 7.5, 2, 8.5 }, 4)
  facet({ 0.7, 3.5, 3, 0, 6.5, 0.3, 7.8, 2.2, 5.5, 4, 2.5, 4.6 }, 5)
  facet({ 1.6, 3, 3.2, 0.6, 4.6, 0.7, 2.8, 2.6 }, 6)
  return canvas
end

---@param cell art.Cell
function stones.boulder(cell)
  local canvas = chunk(Canvas.new(), { 3, 5 + cell.column * 2, 25, 23 - cell.column * 2 }, ramps.stone, cell.column)
  canvas:line(19, 15, 17, 19, ramps.stone[2]):line(17, 19, 19, 23, ramps.stone[2])
  canvas:stamp(4, 21, { ".55.4", "54443", ".4333", "...3." }, parts.key(ramps.moss)):outline()
  local chip = chunk(Canvas.new(), { 21 - cell.column * 19, 22, 9, 7 }, ramps.stone):outline()
  return canvas:paste(chip):shadow(18, 26, 14, 5)
end

---@param cell art.Cell
function stones.standing(cell)
  local height = 44 - cell.column * 5
  local canvas = chunk(Canvas.new(32, 64), { 5, 60 - height, 21, height }, ramps.stone, -cell.column)
  local rune = { "..5..", ".5.5.", "5...5", ".5.5.", "..5..", "..4..", "4.4.4", ".444.", "..4.." }
  canvas:stamp(13, 38, rune, parts.key(ramps.teal))
  return parts.stand(canvas:stamp(6, 52, { "5.5...", "4545..", "44443.", ".33333" }, parts.key(ramps.moss)), 13)
end

---@param cell art.Cell
function stones.rubble(cell)
  local canvas = Canvas.new()
  for _, box in ipairs({ { 15, 6, 8, 6 }, { 4, 12, 10, 8 }, { 21, 17, 7, 5 }, { 11, 22, 7, 6 }, { 24, 26, 4, 3 } }) do
    canvas:paste(chunk(Canvas.new(), box, ramps.stone):outline())
  end
  return cell.column == 0 and canvas or canvas:mirrored()
end

-- Spikes from back to front: x, the foot's y, half the width, the height, and how far the tip leans east.
---@param spikes number[][]
---@param paint fun(across: number, y: integer): art.Pixel
---@param taper number the share of the height over which it narrows
---@return art.Canvas
local function spiked(spikes, paint, taper)
  local canvas = Canvas.new(32, 64)
  for _, spike in ipairs(spikes) do
    local foot, height = spike[2], spike[4]
    canvas:paste(Canvas.new(32, 64):box(0, foot - height, 32, height + 2, function(x, y)
      local up = (foot - y) / height
      local across = (x + 0.5 - spike[1] - spike[5] * up) / (spike[3] * math.min((1 - up) / taper, 1) + 0.6)
      return math.abs(across) < 1 + math.min(up, 0) * 6 and paint(across, y) or nil
    end):outline())
  end
  return canvas:shadow(18, 59, 13, 4)
end

---@param cell art.Cell
function stones.stalagmites(cell)
  local shift = cell.column * 4
  local spikes = { { 14 + shift, 55, 6, 34 - shift, 0 }, { 24, 58, 4, 16 + shift, 0 }, { 8, 59, 4, 15, 0 } }
  return spiked(spikes, function(across, y)
    return palette.tone(ramps.earth, 3.9 - across * 1.5 - (y % 6 == 0 and across > -0.4 and 1 or 0))
  end, 1)
end

---@param _ art.Cell
---@param with {ramp: string}
function stones.crystals(_, with)
  local spikes = { { 16, 56, 4, 28, -1 }, { 21, 58, 3, 18, 6 }, { 10, 58, 3, 16, -5 }, { 16, 60, 2, 8, 1 } }
  return spiked(spikes, function(across)
    return ramps[with.ramp][across < -0.35 and 5 or across < 0 and 6 or across < 0.55 and 4 or 3]
  end, 0.28)
end

function stones.cobweb()
  local canvas, silk = Canvas.new(), ramps.marble
  local spokes = { { 28, 1 }, { 25, 12 }, { 19, 20 }, { 11, 25 }, { 1, 28 } }
  for index, tip in ipairs(spokes) do
    local after = spokes[index + 1]
    for ring = 0.3, after and 0.95 or 0, 0.28 do
      local x, y = (tip[1] + after[1]) * ring * 0.45, (tip[2] + after[2]) * ring * 0.45
      canvas:line(tip[1] * ring, tip[2] * ring, x, y, silk[2]):line(x, y, after[1] * ring, after[2] * ring, silk[2])
    end
    canvas:line(0, 0, tip[1], tip[2], silk[3])
  end
  return canvas
end

---@param cell art.Cell
function stones.bones(cell)
  local canvas, key = Canvas.new(), parts.key(ramps.bone)
  local skull = { ".56654.", "5665543", "5115113", "5115113", ".45143.", ".5.4.3." }
  local ribs = { "5.5.5...", "5.5.5.4.", "44444444", "4.4.4.3.", "3.3.3..." }
  canvas:stamp(6 + cell.column * 11, 7, cell.column == 0 and skull or ribs, key)
  local thigh = { "65......", "555.....", "..55....", "....55.5", "......54", ".....43." }
  canvas:stamp(16 - cell.column * 10, 17, thigh, key)
  return canvas:stamp(5 + cell.column * 13, 24, { "6.....5", "5555554", "4.....3" }, key):outline()
end

return stones
