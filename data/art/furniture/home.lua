-- What furnishes a room.
local Canvas = require("lib.canvas")
local noise = require("lib.noise")
local palette = require("lib.palette")
local parts = require("furniture.parts")

local ramps = palette.ramps
local wood, dark = ramps.wood, ramps.darkwood
local home = {}

function home.table()
  local canvas = Canvas.new():box(3, 20, 3, 9, wood[3]):box(25, 20, 3, 9, wood[2]):box(3, 20, 1, 9, wood[4])
  parts.block(canvas, { 1, 2, 29, 18, 3 }, wood, 5):box(2, 7, 28, 1, wood[4]):box(2, 13, 28, 1, wood[4])
  canvas:box(6, 4, 5, 1, wood[6]):box(17, 10, 7, 1, wood[6]):box(9, 16, 4, 1, wood[4])
  return canvas:outline():shadow(17, 26, 15, 5)
end

function home.round_table()
  local canvas = parts.drum(Canvas.new(), 16, 26, 6, 1, wood, -1):box(14, 18, 4, 9, wood[3]):box(14, 18, 1, 9, wood[4])
  canvas:oval(16, 14, 14, 9.5, wood[3]):oval(16, 12, 14, 9.5, wood[6]):oval(16.5, 12, 13, 8.5, wood[5])
  return parts.stand(canvas:box(5, 9, 23, 1, wood[4]):box(5, 15, 23, 1, wood[4]), 12)
end

---@param _ art.Cell
---@param with {facing: string}
function home.chair(_, with)
  local canvas = Canvas.new():box(9, 22, 2, 7, wood[4]):box(21, 22, 2, 7, wood[3])
  parts.slab(parts.block(canvas, { 9, 14, 14, 8, 2 }, wood, 5), 11, 15, 10, 6, ramps.red, 4)
  if with.facing == "west" or with.facing == "east" then
    parts.block(canvas, { with.facing == "west" and 20 or 9, 3, 3, 8, 13 }, wood, 5)
  else
    local top = with.facing == "south" and 3 or 11
    canvas:box(9, top, 2, 12, wood[5]):box(21, top, 2, 12, wood[4]):box(14, top + 4, 4, 7, wood[4])
    parts.slab(canvas, 9, top + 1, 14, 4, wood, 5)
  end
  return parts.stand(canvas, 9)
end

function home.bench()
  local canvas = Canvas.new():box(3, 6, 3, 22, dark[4]):box(26, 6, 3, 22, dark[3])
  parts.slab(parts.slab(canvas, 1, 6, 30, 4, wood, 4), 1, 11, 30, 4, wood, 4)
  return parts.stand(parts.block(canvas, { 1, 16, 30, 7, 2 }, wood, 5):box(2, 19, 29, 1, wood[4]), 14)
end

-- Three shelves in a case. `stock` fills the one whose board is at `y`.
---@param stock fun(canvas: art.Canvas, y: integer)
---@return art.Canvas
local function case(stock)
  local canvas = parts.block(Canvas.new(32, 64), { 1, 18, 30, 6, 35 }, wood, 5)
  for y = 34, 56, 11 do
    stock(canvas:box(3, y - 8, 25, 9, dark[2]):box(3, y - 8, 25, 2, dark[1]), y)
    canvas:box(2, y + 1, 28, 1, wood[5])
  end
  return parts.stand(canvas, 14)
end

---@param cell art.Cell
function home.bookshelf(cell)
  local covers = { ramps.red, ramps.blue, ramps.moss, ramps.sand, ramps.teal, ramps.brick }
  return case(function(canvas, y)
    for x = 4, 25, 3 do
      local chance = noise.at(x, y, cell.column)
      local cover, height = covers[1 + math.floor(chance * 60) % #covers], 6 + math.floor(chance * 3)
      if chance > 0.12 then
        canvas:box(x, y + 1 - height, 3, height, cover[2]):box(x, y + 1 - height, 2, height, cover[4])
        canvas:box(x, y + 3 - height, 2, 1, ramps.gold[5])
      end
    end
  end)
end

---@param cell art.Cell
function home.shelves(cell)
  local glazes = { ramps.red, ramps.blue, ramps.green, ramps.sand, ramps.copper }
  local flask, jar = { ".dd.", ".ee.", ".54.", "5643", "5443", ".33." }, { "eedc", ".43.", "5543", "5443", "4432" }
  return case(function(canvas, y)
    for x = 4, 24, 6 do
      local chance = noise.at(x, y, cell.column)
      local shape = chance > 0.5 and flask or jar
      canvas:stamp(x + 1, y + 1 - #shape, shape, parts.key(glazes[1 + math.floor(chance * 50) % 5], ramps.bone))
    end
  end)
end

-- A bed of that length, with its outline.
---@param length integer
---@param sleeper boolean?
---@return art.Canvas
local function made_bed(length, sleeper)
  local canvas, quilt, fold = Canvas.new(32, 64), ramps.blue, length > 32 and 21 or 15
  parts.slab(canvas, 3, 2, 26, 7, wood, 4):box(4, 8, 24, length - 14, ramps.marble[4])
  parts.slab(canvas, 8, 8, 16, fold - 10, ramps.marble, 5)
  if sleeper then
    canvas:ball(16, 14, 5, 5, wood):oval(16, 17, 4, 3.5, ramps.skin[5])
    canvas:box(13, 17, 2, 1, ramps.skin[2]):box(17, 17, 2, 1, ramps.skin[2])
  end
  canvas:box(3, fold, 26, length - fold - 6, function(x, y)
    local check = (math.floor((x - 4) / 6) + math.floor((y - fold - 3) / 6)) % 2
    local hump = sleeper and y < 50 and (x > 9 and x < 13 and 1 or x > 19 and x < 23 and -1) or 0
    return quilt[(x > 26 and 2 or 3 + check) + hump]
  end)
  parts.slab(canvas:box(3, fold, 26, 3, ramps.marble[6]), 3, length - 8, 26, 5, wood, 4)
  for _, x in ipairs({ 2, 27 }) do
    parts.slab(parts.slab(canvas, x, 1, 3, 9, wood, 5), x, length - 10, 3, 9, wood, 5)
  end
  return canvas:outline()
end

-- A whole bed on one tile, or one `half` of a bed on two.
---@param _ art.Cell
---@param with {half?: string, sleeper?: boolean}
function home.bed(_, with)
  return Canvas.new():paste(made_bed(with.half and 64 or 32, with.sleeper), 0, with.half == "foot" and -32 or 0)
end

---@param _ art.Cell
---@param with {cloth: string}
function home.rug(_, with)
  local cloth, canvas = ramps[with.cloth], Canvas.new()
  for y = 5, 27, 2 do canvas:box(0, y, 32, 1, ramps.bone[4]) end
  return canvas:box(2, 4, 28, 25, function(x, y)
    local edge, reach = math.min(x - 2, 29 - x, y - 4, 28 - y), math.abs(x - 15.5) + math.abs(y - 16)
    if edge == 2 or reach < 2 or (reach > 6 and reach < 7) then return ramps.straw[4] end
    return cloth[edge < 2 and 2 or reach < 6 and 4 or 3]
  end)
end

---@param _ art.Cell
---@param with {boards: string, metal: string}
function home.chest(_, with)
  local boards, metal, canvas = ramps[with.boards], ramps[with.metal], Canvas.new()
  local tones = { 4, 5, 5, 5, 4, 4, 3, 4, 4, 3, 1, 4, 3, 3, 3, 2, 3, 3, 3, 2 }
  canvas:box(4, 8, 24, 20, function(x, y)
    local base, band = tones[y - 7], x == 6 or x == 7 or x == 24 or x == 25
    if y == 8 and (x == 4 or x == 27) then return nil end
    return band and metal[base + 1] or palette.tone(boards, x == 27 and base - 1 or base)
  end)
  return parts.stand(parts.slab(canvas, 13, 16, 6, 6, metal, 5):box(15, 18, 2, 2, metal[1]), 14)
end

function home.locker()
  local canvas, steel = parts.block(Canvas.new(), { 2, 1, 27, 10, 18 }, ramps.steel, 4), ramps.steel
  parts.slab(canvas:box(4, 13, 23, 14, steel[1]), 5, 14, 21, 12, ramps.water, 3)
  canvas:box(5, 3, 22, 6, steel[3]):box(6, 4, 21, 5, steel[4]):box(4, 15, 3, 2, steel[5]):box(4, 22, 3, 2, steel[5])
  return parts.stand(canvas:ball(17, 20, 4, 4, ramps.gold, 0.6):box(16, 18, 2, 4, ramps.gold[1]), 14)
end

function home.dustbin()
  local canvas = parts.drum(Canvas.new(), 16, 11, 8, 14, ramps.steel, -0.6)
  for x = 11, 21, 3 do canvas:box(x, 17, 1, 10, canvas:glaze(-1)) end
  parts.drum(canvas, 16, 10, 9, 1, ramps.steel):oval(16, 10, 7, 3.2, ramps.steel[1])
  return parts.stand(canvas:box(13, 10, 3, 2, ramps.bone[4]):box(17, 11, 3, 2, ramps.moss[4]), 10)
end

function home.deed()
  local canvas = parts.slab(Canvas.new(), 8, 6, 16, 20, ramps.bone, 5)
  parts.slab(parts.slab(canvas, 6, 4, 19, 3, ramps.bone, 4), 7, 25, 19, 3, ramps.bone, 4)
  local house = { "...33...", "..3443..", ".344443.", "..bbbb..", "..b..b.." }
  canvas:stamp(12, 9, house, parts.key(ramps.brick, ramps.bone))
  canvas:box(10, 16, 12, 1, ramps.bone[2]):box(10, 19, 7, 1, ramps.bone[2])
  return canvas:ball(20, 22, 2.6, 2.6, ramps.red):outline()
end

function home.bundle()
  local canvas = parts.block(Canvas.new(), { 5, 7, 22, 9, 12 }, ramps.bone, 4)
  canvas:box(15, 7, 2, 21, wood[3]):box(5, 11, 22, 1, wood[3]):line(7, 19, 11, 24, ramps.bone[2])
  return parts.stand(canvas:stamp(12, 8, { "55....55", "5.5..5.4", ".445544." }, parts.key(wood)), 13)
end

return home
