-- What stands in shops, workshops and stores.
local Canvas = require("lib.canvas")
local lean = require("building.lean")
local noise = require("lib.noise")
local parts = require("furniture.parts")
local ramps = require("lib.palette").ramps

local wood, steel = ramps.wood, ramps.steel
local trade = {}

-- It leans as walls do, so that a run of them can turn a corner.
---@param _ art.Cell
---@param with {runs: string[]} across, down or both
function trade.counter(_, with)
  local canvas = Canvas.new(64)
  for _, run in ipairs(with.runs) do
    lean.along(canvas, run == "down", {
      x = { 0, 32 }, y = { 10, 32 }, h = { 0, 8 },
      face = function(u, h) return wood[(h == 0 or h == 6) and 1 or u % 8 == 0 and 2 or h == 7 and 4 or 3] end,
      top = function(x, y)
        if y == 10 and (x < 10 or #with.runs == 1) then return wood[1] end
        return wood[(y == 11 or y == 31) and 6 or y % 7 == 3 and 4 or 5]
      end,
    })
  end
  return canvas
end

function trade.barrel()
  local canvas = Canvas.new():oval(16, 17, 10.5, 12, wood[3])
  parts.drum(canvas, 16, 8, 9, 17, wood)
  for _, x in ipairs({ 10, 14, 18, 22 }) do canvas:box(x, 11, 1, 18, canvas:glaze(-1)) end
  for _, y in ipairs({ 12, 21 }) do
    for x = 6, 25 do
      local sag = math.sqrt(100 - (x - 15.5) ^ 2) * 0.42
      canvas:dot(x, y + sag, steel[x < 15 and 5 or 3]):dot(x, y + sag + 1, steel[2])
    end
  end
  canvas:oval(16, 8, 7.5, 3.4, wood[2]):oval(16.5, 8.5, 7, 2.8, wood[4]):box(11, 8, 12, 1, wood[3])
  return parts.stand(canvas, 12)
end

function trade.crate()
  local canvas = parts.block(Canvas.new(), { 4, 3, 23, 10, 16 }, wood, 5):box(7, 16, 17, 10, wood[3])
  for x = 10, 22, 4 do canvas:box(x, 16, 1, 10, wood[2]):box(x, 5, 1, 6, wood[4]) end
  canvas:box(7, 16, 17, 1, wood[2]):line(7, 24, 22, 16, wood[5]):line(7, 25, 23, 16, wood[4])
  canvas:line(9, 25, 23, 17, wood[4])
  for _, at in ipairs({ { 5, 14 }, { 24, 14 }, { 5, 26 }, { 24, 26 } }) do canvas:dot(at[1], at[2], steel[5]) end
  return parts.stand(canvas, 14)
end

function trade.sacks()
  local canvas = Canvas.new()
  for _, at in ipairs({ { 20, 16 }, { 11, 21 } }) do
    local x, y = at[1], at[2]
    local sack = Canvas.new():ball(x, y, 8, 8, ramps.sand)
    sack:polygon({ x - 4, y - 12, x + 3, y - 12, x, y - 5 }, ramps.sand[4])
    canvas:paste(sack:box(x - 2, y - 8, 4, 1, wood[2]):line(x + 1, y - 6, x + 3, y - 2, ramps.sand[2]):outline())
  end
  return canvas:shadow(18, 26, 13, 5)
end

function trade.hay()
  local canvas = parts.block(Canvas.new(), { 2, 7, 27, 10, 11 }, ramps.straw, 5)
  canvas:box(2, 7, 27, 21, function(x, y)
    return noise.at(math.floor((x + y * 2) / 4), y, 2) > 0.72 and canvas:glaze(-1)(x, y) or nil
  end)
  canvas:box(8, 7, 1, 21, wood[3]):box(22, 7, 1, 21, wood[3]):dot(2, 7, 0):dot(28, 7, 0):dot(2, 27, 0):dot(28, 27, 0)
  return parts.stand(canvas, 14)
end

function trade.anvil()
  local canvas = parts.drum(Canvas.new(), 16, 21, 8, 5, wood, -1)
  return parts.stand(canvas:stamp(2, 7, {
    "........55555555555555555", "6655555555555555555555554", ".455555566666666666666664", "...3333344444444444444432",
    "......233333333333333322.", ".........23333333322.....", "...........433332........", "...........433322........",
    "...........433322........", "..........44333322.......", "........444433333322.....", ".......44333333333222....",
    ".......33222.....2222....",
  }, parts.key(steel)), 11)
end

function trade.weapon_rack()
  local canvas = Canvas.new(32, 64)
  parts.slab(parts.slab(canvas, 2, 34, 3, 26, wood, 4), 27, 34, 3, 26, wood, 4)
  parts.block(parts.slab(canvas, 2, 38, 28, 3, wood, 4), { 2, 53, 28, 3, 3 }, wood, 5)
  canvas:box(8, 30, 1, 25, wood[6]):box(9, 30, 1, 25, wood[4]):box(21, 30, 2, 25, wood[5])
  canvas:stamp(7, 23, { ".6..", ".64.", "6643", "6543", "6543", ".43.", ".43." }, parts.key(steel))
  canvas:stamp(21, 29, { "....56", "334456", "334456", "333456", "...356", "....5." }, parts.key(steel))
  canvas:box(14, 36, 1, 18, steel[6]):box(15, 36, 2, 18, steel[4]):box(12, 35, 7, 2, ramps.gold[4])
  return parts.stand(canvas:box(14, 30, 2, 5, ramps.red[3]):box(14, 29, 2, 2, ramps.gold[5]), 14)
end

---@param _ art.Cell
---@param with {cloth: string, wares: string[]}
function trade.stall(_, with)
  local canvas = Canvas.new(32, 64):box(2, 26, 2, 30, wood[4]):box(28, 26, 2, 30, wood[3])
  parts.block(canvas, { 1, 42, 30, 9, 9 }, wood, 5)
  for x = 6, 28, 6 do canvas:box(x, 52, 1, 7, wood[2]) end
  for index, ware in ipairs(with.wares) do
    local left = index * 13 - 9
    canvas:box(left, 43, 11, 6, wood[2])
    for step = 0, 4 do
      canvas:stamp(left + step * 2, 42 + step % 2 * 3, { "65.", "543", ".32" }, parts.key(ramps[ware]))
    end
  end
  canvas:box(1, 16, 30, 19, function(x, y)
    local across, stripe = (x - 1) % 5, math.floor((x - 1) / 5) % 2
    if y == 34 and (across == 0 or across == 4) then return nil end
    local tone = y > 30 and 3 or (y == 30 or y < 18) and 5 or 4
    return stripe == 0 and ramps[with.cloth][tone] or ramps.bone[tone + 1]
  end)
  return parts.stand(canvas, 14)
end

function trade.training_post()
  local canvas, straw = parts.drum(Canvas.new(32, 64), 16, 57, 6, 2, wood, -1), ramps.straw
  parts.slab(canvas, 14, 36, 4, 22, wood, 4):limb({ 4, 38, 1.8 }, { 28, 38, 1.8 }, wood, 0.5)
  canvas:ball(16, 43, 7, 8.5, straw, 0.5):ball(16, 30, 5, 5, ramps.sand, 0.5):box(13, 34, 6, 1, wood[2])
  canvas:oval(16, 43, 4.5, 4.5, ramps.red[4]):oval(16, 43, 3, 3, ramps.bone[6]):oval(16, 43, 1.5, 1.5, ramps.red[4])
  return parts.stand(canvas:box(14, 29, 1, 2, wood[2]):box(18, 29, 1, 2, wood[2]), 9)
end

return trade
