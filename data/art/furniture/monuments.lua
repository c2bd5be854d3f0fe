-- The stonework of temples and tombs.
local Canvas = require("lib.canvas")
local palette = require("lib.palette")
local parts = require("furniture.parts")

local ramps = palette.ramps
local gold = ramps.gold
local monuments = {}

---@param _ art.Cell
---@param with {ramp: string, broken?: boolean}
function monuments.pillar(_, with)
  local ramp = ramps[with.ramp]
  local canvas, top = parts.block(Canvas.new(32, 64), { 5, 49, 22, 8, 4 }, ramp, 5), with.broken and 36 or 20
  parts.drum(parts.drum(canvas, 16, 50, 8.5, 2, ramp), 16, top, 7, 49 - top, ramp, 0.3)
  for x = 11, 20, 3 do canvas:box(x, top + 4, 1, 46 - top + (x > 11 and x < 20 and 1 or 0), canvas:glaze(-1)) end
  if with.broken then
    canvas:polygon({ 9, 37, 10, 29, 14, 32, 17, 31, 19, 36, 15, 39 }, ramp[4]):line(10, 29, 14, 32, ramp[6])
  else
    parts.block(parts.drum(canvas, 16, 19, 8.5, 2, ramp), { 5, 8, 22, 8, 4 }, ramp, 5)
  end
  return parts.stand(canvas, 14)
end

local LARK = { "55.......54", ".555.6.554.", "..5556554..", "....554....", "...5.4.4..." }

function monuments.altar()
  local canvas = parts.block(Canvas.new(), { 3, 12, 26, 4, 13 }, ramps.marble, 4)
  parts.block(canvas, { 1, 3, 30, 12, 3 }, ramps.marble, 5):box(9, 3, 14, 12, ramps.blue[4])
  canvas:box(9, 15, 14, 11, ramps.blue[3])
  canvas:box(9, 3, 1, 23, gold[4]):box(22, 3, 1, 23, gold[3]):box(9, 25, 14, 1, gold[4])
  return parts.stand(canvas:stamp(11, 18, LARK, parts.key(gold)), 14)
end

-- A hooded watcher, with both hands on a sword.
---@param _ art.Cell
---@param with {ramp: string}
function monuments.statue(_, with)
  local ramp = ramps[with.ramp]
  local canvas = parts.block(Canvas.new(32, 64), { 4, 46, 24, 7, 8 }, ramp, 4):box(11, 55, 10, 3, gold[3])
  local figure = Canvas.new(32, 64):polygon({ 10, 24, 22, 24, 24, 50, 8, 50 }, function(x)
    return ramp[(x < 13 and 5 or x < 20 and 4 or 3) - (x % 4 == 3 and 1 or 0)]
  end)
  figure:ball(16, 26, 8, 4, ramp, 0.6):limb({ 9, 27, 2.4 }, { 13, 33, 2 }, ramp, 1)
  figure:limb({ 23, 27, 2.4 }, { 19, 33, 2 }, ramp)
  figure:ball(16, 18, 5, 6, ramp, 0.8):oval(16, 19.5, 3, 3.5, ramp[2]):box(15, 20, 3, 3, ramp[4])
  figure:box(14, 37, 4, 12, ramp[2]):box(15, 31, 2, 19, ramp[6]):box(12, 36, 8, 1, ramp[6]):box(12, 37, 8, 1, ramp[2])
  return parts.stand(canvas, 14):paste(figure:outline())
end

---@param cell art.Cell
function monuments.gravestone(cell)
  local canvas, stone = Canvas.new():ball(16, 26, 11, 3.5, ramps.earth, -0.5), ramps.stone
  if cell.column == 0 then
    canvas:oval(16, 10, 8, 6, stone[5]):box(8, 10, 16, 15, stone[5]):oval(16.5, 12, 7.5, 6, stone[4])
    canvas:box(9, 12, 15, 13, stone[4]):box(22, 10, 2, 15, stone[3])
    canvas:box(12, 12, 8, 1, stone[2]):box(12, 15, 5, 1, stone[2]):box(12, 18, 7, 1, stone[2])
  else
    parts.block(canvas, { 8, 19, 16, 3, 4 }, stone, 5):polygon({ 16, 2, 21, 8, 22, 21, 10, 21, 11, 8 }, stone[3])
    canvas:polygon({ 16, 2, 18, 8, 19, 21, 10, 21, 11, 8 }, stone[4]):line(15, 3, 11, 8, stone[6])
    canvas:oval(15, 12, 2.6, 2.6, stone[2]):oval(15, 12, 1.4, 1.4, stone[5])
  end
  return parts.stand(canvas:stamp(8, 22, { "5...", "44.4", "4343" }, parts.key(ramps.moss)), 12)
end

function monuments.sarcophagus()
  local canvas, stone = parts.block(Canvas.new(32, 64), { 5, 24, 22, 28, 9 }, ramps.stone, 4), ramps.stone
  parts.block(canvas, { 3, 19, 26, 32, 3 }, stone, 4):box(9, 56, 14, 2, stone[2])
  local effigy = Canvas.new(32, 64):limb({ 16, 33, 6 }, { 16, 45, 3.4 }, stone, 1.2):ball(16, 25, 4, 4, stone, 1.5)
  effigy:box(14, 25, 1, 1, stone[2]):box(17, 25, 1, 1, stone[2]):box(13, 21, 6, 2, gold[4])
  return parts.stand(canvas, 14):paste(effigy:box(15, 31, 2, 15, gold[3]):box(12, 34, 8, 1, gold[4]):outline())
end

function monuments.throne()
  local canvas, cloth = parts.block(Canvas.new(32, 64), { 2, 52, 28, 6, 3 }, ramps.slate, 5), ramps.red
  canvas:polygon({ 6, 48, 6, 21, 11, 26, 16, 17, 21, 26, 26, 21, 26, 48 }, function(x)
    return gold[x < 16 and 4 or 3]
  end)
  parts.block(parts.slab(canvas, 10, 29, 12, 16, cloth, 3), { 8, 44, 16, 6, 6 }, cloth, 4)
  parts.block(parts.block(canvas, { 4, 39, 5, 8, 9 }, gold, 4), { 23, 39, 5, 8, 9 }, gold, 4)
  return parts.stand(canvas:ball(16, 25, 2, 2.4, ramps.teal, 1), 14)
end

return monuments
