-- What stands on a waterfront, and what is moored at it.
local Canvas = require("lib.canvas")
local palette = require("lib.palette")
local parts = require("furniture.parts")

local ramps, tone = palette.ramps, palette.tone
local wood, gold = ramps.wood, ramps.gold
local waterfront = {}

function waterfront.bell()
  local canvas = parts.block(Canvas.new(32, 64), { 1, 51, 30, 6, 4 }, ramps.stone, 5)
  parts.slab(parts.slab(canvas, 2, 18, 4, 37, wood, 4), 26, 18, 4, 37, wood, 3):box(6, 22, 20, 3, wood[3])
  canvas:box(15, 25, 2, 3, ramps.steel[3]):box(7, 27, 18, 17, function(x, y)
    local down = y - 27
    local radius = math.min(2.5 + down * 1.2, 5.2) + math.max(down - 9, 0) ^ 2 / 14
    local across = (x - 15.5) / radius
    if math.abs(across) > 1 then return nil end
    return tone(gold, 5.4 - math.abs(across + 0.4) * 2.2 - ((down == 12 or down == 16) and 1.3 or 0))
  end)
  canvas:polygon({ 6, 8, 26, 8, 31, 21, 1, 21 }, function(x, y)
    local row = math.floor((y - 9) / 4)
    return ramps.teal[y < 10 and 5 or ((y - 9) % 4 == 3 or (x + row * 2) % 5 == 0) and 2 or x < 17 and 4 or 3]
  end)
  return parts.stand(canvas, 14)
end

---@param cell art.Cell neighbours differ in their paint and their sails
function waterfront.smack(cell)
  local canvas = Canvas.new(64)
  local paint, cloth = cell.column == 0 and ramps.blue or ramps.teal, cell.column == 0 and ramps.bone or ramps.brick
  ---@param inset number
  ---@param drop number
  ---@param pixel art.Pixel
  local function hull(inset, drop, pixel)
    canvas:box(2 + inset * 2, 32, 60 - inset * 3, 32, function(x, y)
      local beam = 9 * math.sin((x / 62) ^ 0.75 * 2.55) - inset
      return math.abs(y - 46 - drop + (1 - x / 62) ^ 3 * 5) < beam and pixel or nil
    end)
  end
  hull(1, 7, wood[2])
  hull(0, 5, paint[3])
  hull(0, 2, ramps.bone[6])
  hull(0, 0, wood[5])
  hull(2, 0, wood[2])
  hull(3, 1, wood[4])
  parts.drum(parts.block(canvas, { 40, 44, 9, 4, 3 }, wood, 5), 54, 44, 3, 4, wood)
  ---@type art.Paint
  local function sail(x, y) return tone(cloth, (x % 6 == 0 and 4.4 or 5.6) - (y > 34 and 0.8 or 0)) end
  canvas:polygon({ 29, 10, 48, 4, 57, 38, 29, 40 }, sail):polygon({ 25, 8, 24, 37, 5, 39 }, sail)
  canvas:line(28, 10, 49, 3, wood[3]):line(28, 40, 58, 38, wood[3]):box(26, 2, 1, 47, wood[5])
  canvas:box(27, 2, 1, 47, wood[3]):polygon({ 28, 1, 37, 3, 28, 6 }, ramps.red[4])
  return canvas:outline():shadow(34, 57, 28, 6)
end

function waterfront.net()
  local canvas = Canvas.new(32, 64)
  parts.slab(parts.slab(canvas, 2, 32, 3, 28, wood, 4), 27, 32, 3, 28, wood, 3):box(1, 34, 30, 2, wood[5])
  parts.stand(canvas, 14):box(5, 36, 22, 21, function(x, y)
    if y > 51 + math.sin((x - 5) / 7) * 4 then return nil end
    return (x + y) % 4 == 0 and ramps.bone[5] or (x - y) % 4 == 0 and ramps.bone[3] or nil
  end)
  for x = 7, 25, 6 do canvas:ball(x, 52 + math.sin((x - 5) / 7) * 4, 2, 2, ramps.copper, 1) end
  return canvas
end

function waterfront.tub()
  local canvas = parts.drum(Canvas.new(), 16, 18, 10, 6, wood, -0.5):ball(16, 14, 11, 8, ramps.leaf, 0.5)
  for index, at in ipairs({ { 8, 12 }, { 13, 7 }, { 19, 8 }, { 22, 13 }, { 15, 12 }, { 11, 16 }, { 18, 17 } }) do
    canvas:stamp(at[1], at[2], { ".5.", "5f4", ".4." }, parts.key(index % 2 == 0 and ramps.red or ramps.pink, gold))
  end
  return parts.stand(canvas, 11)
end

return waterfront
