-- What stands in streets, yards and harbours.
local Canvas = require("lib.canvas")
local palette = require("lib.palette")
local parts = require("furniture.parts")

local ramps = palette.ramps
local wood, stone, water = ramps.wood, ramps.stone, ramps.water
local street = {}

function street.well()
  local canvas = parts.drum(Canvas.new(32, 64), 16, 46, 13, 9, stone)
  for x = 3, 28 do
    local y = 50 + math.sqrt(169 - (x - 15.5) ^ 2) / 2
    canvas:dot(x, y, stone[2]):box(x, x % 6 == 0 and y - 4 or y + 1, x % 3 == 0 and 1 or 0, 3, stone[2])
  end
  canvas:oval(16, 46, 9.5, 4.4, stone[1]):oval(16, 47.5, 7.5, 2.8, water[3]):box(12, 47, 4, 1, water[5])
  parts.slab(parts.slab(canvas, 3, 28, 3, 19, wood, 4), 26, 28, 3, 19, wood, 3):box(6, 34, 20, 2, wood[3])
  parts.drum(canvas:box(15, 34, 1, 6, ramps.sand[5]), 16, 40, 3, 3, wood)
  canvas:polygon({ 5, 18, 27, 18, 31, 31, 1, 31 }, function(x, y)
    local row = math.floor((y - 19) / 4)
    return ramps.brick[y < 20 and 5 or ((y - 19) % 4 == 3 or (x + row * 2) % 5 == 0) and 2 or x < 17 and 4 or 3]
  end)
  return parts.stand(canvas, 14)
end

---@param cell art.Cell
function street.fountain(cell)
  local canvas, marble = parts.drum(Canvas.new(32, 64), 16, 49, 15, 6, ramps.marble), ramps.marble
  canvas:oval(16, 49, 12, 5.5, marble[2]):oval(16, 50, 11.5, 4.6, water[4])
  parts.drum(canvas, 16, 38, 2.5, 11, marble):ball(16, 37, 7, 4, marble):oval(16, 35.5, 8, 3.2, marble[6])
  parts.stand(canvas:oval(16, 35.5, 6, 2, water[4]), 14):box(15, 26, 2, 10, water[5]):box(15, 26, 1, 8, water[6])
  for step = 0, 25 do
    local along = step / 25
    local reach, y = along ^ 0.7 * 9.5, 26 - along * 13 + along * along * 37
    local drop = water[(math.floor(step / 2) - cell.frame) % 4 == 0 and 5 or 6]
    canvas:box(15 - math.floor(reach), math.floor(y), 1, 2, drop):box(16 + math.floor(reach), math.floor(y), 1, 2, drop)
  end
  return canvas:box(7 + cell.frame, 52, 3, 1, water[5]):box(22 - cell.frame, 52, 3, 1, water[6])
end

function street.sign()
  local canvas = parts.slab(parts.slab(Canvas.new(), 14, 2, 4, 27, wood, 3), 4, 5, 24, 14, wood, 5)
  for _, word in ipairs({ { 8, 9, 6 }, { 16, 9, 8 }, { 8, 12, 9 }, { 19, 12, 4 }, { 11, 15, 9 } }) do
    canvas:box(word[1], word[2], word[3], 1, wood[2])
  end
  return parts.stand(canvas, 7)
end

-- Digits are tones of the ramp named first, and letters of the second.
local EMBLEMS = {
  sword = { "steel", "gold", { ".......66", "......654", ".....654.", "....654..", ".e.654...", "..e54....",
    "..dd.....", ".d..d....", "e........" } },
  potion = { "red", "ice", { "...eee...", "...e.d...", "...e.d...", "..e...d..", ".e55444d.", ".e56443d.", ".e44433d.",
    "..ddddd.." } },
  mug = { "gold", "bone", { ".ffffe...", "fffffee..", ".5f543...", ".55443ee.", ".55443.e.", ".55443.e.", ".55443ee.",
    ".44332..." } },
  coin = { "gold", "gold", { "....6665.", "....3332.", "....5554.", "6665.332.", "3332.554.", "5554.332.", "3332.554.",
    "5554.332." } },
  chest = { "wood", "gold", { ".........", ".5e555e5.", "55e555e54", "44d444d43", "222fee222", "44de2dd43", "44d444d43",
    "33c333c33" } },
  loaf = { "sand", "wood", { ".........", "..eeeee..", ".ef6ef6e.", "ee6ee6eed", "e6ee6eedd", "ddddddddc",
    ".ccccccc." } },
}

---@param _ art.Cell
---@param with {emblem: string}
function street.shop_sign(_, with)
  local canvas, emblem = Canvas.new(32, 64), EMBLEMS[with.emblem]
  parts.slab(parts.slab(canvas, 23, 21, 4, 39, wood, 3), 3, 24, 26, 3, wood, 4)
  canvas:box(7, 27, 1, 3, ramps.steel[4]):box(17, 27, 1, 3, ramps.steel[4])
  parts.slab(canvas, 4, 30, 17, 15, wood, 5):box(6, 32, 13, 11, ramps.slate[2])
  canvas:stamp(8, 33, emblem[3], parts.key(ramps[emblem[1]], ramps[emblem[2]]))
  return canvas:outline():shadow(23, 60, 8, 3)
end

function street.mailbox()
  local canvas, paint = parts.slab(Canvas.new(), 13, 19, 6, 10, wood, 3), ramps.red
  parts.block(canvas, { 6, 2, 20, 7, 13 }, paint, 5):dot(6, 2, 0):dot(25, 2, 0):box(10, 11, 12, 2, paint[1])
  return parts.stand(canvas:stamp(12, 14, { "46666664", "64666646", "66466465", "66644655", "55555555" },
    parts.key(ramps.bone)), 9)
end

function street.cart()
  local canvas = Canvas.new(64):limb({ 28, 47, 1.3 }, { 14, 55, 1.3 }, wood)
  canvas:limb({ 28, 39, 1.3 }, { 14, 47, 1.3 }, wood)
  parts.block(canvas, { 27, 32, 34, 12, 10 }, wood, 5):box(29, 34, 30, 8, wood[2]):box(27, 48, 34, 1, wood[2])
  canvas:ball(38, 37, 8, 5, ramps.straw, 0.8):ball(50, 36, 8, 6, ramps.straw, 0.6):outline()
  local wheel = Canvas.new(64):oval(46, 53, 8, 8, ramps.steel[3]):oval(46, 53, 7, 7, wood[5])
  wheel:oval(46, 53, 5.4, 5.4, wood[1])
  wheel:line(40, 52, 51, 52, wood[4]):line(45, 47, 45, 58, wood[4]):line(42, 49, 49, 56, wood[4])
  wheel:line(49, 49, 42, 56, wood[4])
  return canvas:paste(wheel:ball(46, 53, 2, 2, ramps.steel):outline()):shadow(45, 57, 18, 5)
end

function street.boat()
  local canvas = Canvas.new(64, 32)
  ---@param inset number
  ---@param drop number
  ---@param paint art.Pixel
  local function hull(inset, drop, paint)
    canvas:box(5 + inset * 2, 0, 55 - inset * 3, 32, function(x, y)
      local beam = 10.5 * math.sin(math.min((x - 3) / 60, 1) ^ 0.85 * 2.6) - inset
      return math.abs(y - 13 - drop) < beam and paint or nil
    end)
  end
  hull(1, 7, wood[2])
  hull(0, 4, ramps.bone[5])
  hull(0, 2, wood[3])
  hull(0, 0, wood[5])
  hull(2, 0, wood[2])
  hull(4, 2, wood[3])
  parts.slab(parts.slab(canvas, 23, 6, 5, 15, wood, 5), 42, 5, 5, 17, wood, 5)
  canvas:line(18, 12, 46, 16, ramps.sand[5]):limb({ 46, 16, 1.2 }, { 53, 17, 2 }, ramps.sand, 1)
  return canvas:outline():shadow(37, 25, 26, 6)
end

function street.mooring_post()
  local canvas = parts.drum(Canvas.new(), 16, 9, 5, 17, ramps.wood, -0.6):oval(16, 9, 3, 1.4, wood[5])
  for y = 14, 18, 2 do
    canvas:stamp(10, y, { "55........32", "2255554443.1", "..22222221.." }, parts.key(ramps.sand))
  end
  return parts.stand(canvas, 8)
end

---@param _ art.Cell
---@param with {pulled?: boolean}
function street.lever(_, with)
  local canvas, tip = parts.block(Canvas.new(), { 6, 18, 20, 7, 4 }, stone, 4), with.pulled and 24 or 8
  canvas:box(9, 20, 14, 2, palette.black):limb({ 16, 20, 1.4 }, { tip, 8, 1.2 }, ramps.steel, 1)
  canvas:ball(16, 20, 3.5, 2.6, ramps.gold):ball(tip, 7, 3, 3, ramps.red, 0.8)
  return parts.stand(canvas, 12)
end

return street
