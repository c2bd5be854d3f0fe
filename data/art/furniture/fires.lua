-- Things that burn. All but the lamp have four frames.
local Canvas = require("lib.canvas")
local palette = require("lib.palette")
local parts = require("furniture.parts")
local sheet = require("ground.sheet")

local ramps = palette.ramps
local iron = ramps.slate
local fires = {}

function fires.lamp()
  local canvas = parts.drum(Canvas.new(32, 64), 16, 56, 5, 2, iron)
  parts.drum(canvas, 16, 50, 2.5, 6, iron):box(15, 28, 1, 23, iron[6]):box(16, 28, 1, 23, iron[4])
  canvas:box(13, 33, 6, 1, iron[5])
  return parts.stand(canvas:stamp(10, 13, {
    ".....65.....", ".....54.....", "...665544...", ".6655554443.", "555444443333", ".4deeeeedd3.", ".4eef4ffed3.",
    ".4eff4ffed3.", ".4eff4ffed3.", ".4eef4feed3.", "..4ee4eed3..", "..4dd4ddd3..", "..55444433..", "....5443....",
    ".....53.....",
  }, parts.key(iron, ramps.gold)), 7)
end

-- For the south side of a wall or, if `turned`, the east side.
---@param cell art.Cell
---@param with {turned?: boolean}
function fires.sconce(cell, with)
  local x, y = with.turned and 48 or 31, with.turned and 31 or 46
  local bracket = { "55543", ".443.", ".edb.", ".edb.", ".543.", "..db.", "..b.." }
  local canvas = Canvas.new(64):stamp(x - 2, y, bracket, parts.key(ramps.steel, ramps.wood)):outline()
  return parts.flame(canvas, x, y - 1, cell.frame)
end

---@param cell art.Cell
function fires.brazier(cell)
  local canvas, bronze = Canvas.new(32, 64), ramps.copper
  canvas:limb({ 12, 50, 1.3 }, { 9, 59, 1.3 }, iron, 1):limb({ 20, 50, 1.3 }, { 23, 59, 1.3 }, iron, 1)
  canvas:box(15, 50, 2, 7, iron[4]):ball(16, 47, 9, 6.5, bronze):oval(16, 44, 10, 4.2, bronze[5])
  parts.stand(canvas:oval(16, 44, 8, 3, ramps.fire[2]), 10)
  return parts.blaze(canvas, 16, 45, cell.frame)
end

---@param cell art.Cell
function fires.campfire(cell)
  local canvas = Canvas.new():oval(16, 22, 11, 6, ramps.mud[2])
  for step = 0, 9 do
    local angle = step * math.pi / 5
    canvas:ball(16 + math.cos(angle) * 11.5, 22 + math.sin(angle) * 6, 3, 2.4, ramps.stone, 0.4)
  end
  canvas:limb({ 9, 24, 1.8 }, { 21, 19, 1.8 }, ramps.wood):limb({ 23, 24, 1.8 }, { 11, 19, 1.8 }, ramps.wood)
  return parts.blaze(canvas:outline(), 16, 21, cell.frame)
end

-- A hearth under a chimney breast.
---@param cell art.Cell
---@param with {ramp: string, mantel: string}
function fires.hearth(cell, with)
  local canvas, ramp = Canvas.new(32, 64), ramps[with.ramp]
  ---@type art.Paint
  local function blocks(x, y)
    local along, down = sheet.courses(x, y, 8, 4, 32)
    return ramp[(along == 0 or down == 3) and 2 or (down == 0 and x < 20) and 4 or 3]
  end
  canvas:box(6, 18, 20, 18, blocks):box(2, 36, 28, 20, blocks):box(6, 16, 20, 3, ramp[5])
  parts.block(parts.block(canvas, { 1, 33, 30, 4, 2 }, ramps[with.mantel], 5), { 1, 55, 30, 4, 2 }, ramps.stone, 4)
  canvas:oval(16, 46, 9, 5, palette.black):box(7, 46, 18, 10, palette.black):box(8, 52, 16, 4, ramps.fire[1])
  canvas:limb({ 10, 55, 1.5 }, { 22, 55, 1.5 }, ramps.wood):outline()
  return parts.blaze(canvas, 16, 54, cell.frame)
end

---@param cell art.Cell
function fires.cauldron(cell)
  local canvas = Canvas.new():box(8, 22, 2, 7, iron[4]):box(22, 22, 2, 7, iron[3]):ball(16, 16, 11, 9, iron, 0.6)
  canvas:oval(16, 10, 10, 5, iron[6]):oval(16, 10, 8, 3.5, ramps.green[3]):oval(16, 10.5, 6, 2.4, ramps.green[4])
  parts.stand(canvas, 12):stamp(10 + cell.frame * 5 % 11, 8 + cell.frame % 2, { ".6.", "6.5" }, parts.key(ramps.green))
  return parts.flame(canvas, 16, 29, cell.frame)
end

---@param cell art.Cell
function fires.candles(cell)
  local canvas, candles = Canvas.new(), { { 15, 11, 11 }, { 9, 18, 7 }, { 20, 20, 6 } }
  canvas:oval(16, 25, 9, 3, ramps.bone[3])
  for _, candle in ipairs(candles) do parts.slab(canvas, candle[1], candle[2], 3, candle[3], ramps.bone, 5) end
  canvas:outline()
  for index, candle in ipairs(candles) do
    local tip = ({ ".4.", "4..", ".4.", "..4" })[(cell.frame + index) % 4 + 1]
    canvas:stamp(candle[1], candle[2] - 4, { tip, ".5.", "464", ".5." }, parts.key(ramps.fire))
  end
  return canvas
end

return fires
