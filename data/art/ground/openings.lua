-- Grounds with something set into them. `sheet` names the ground around it.
local parts = require("furniture.parts")
local palette = require("lib.palette")
local Canvas = require("lib.canvas")
local tiles = require("ground.tiles")

local ramps = palette.ramps
local openings = {}

---@param cell art.Cell
---@param with {sheet: string, soil: string}
function openings.hole(cell, with)
  local tile, soil = tiles.cut(cell, with), ramps[with.soil]
  tile:oval(16, 16, 15, 13, soil[4]):oval(16.5, 17, 13.5, 12, soil[5]):oval(16, 16, 12.5, 10.5, soil[1])
  tile:oval(16, 16, 11.5, 9.5, function(x, y) return soil[(x + math.floor(y / 3) * 2) % 5 == 0 and 2 or 3] end)
  tile:oval(16, 18, 11, 7.5, soil[1]):oval(16, 19.5, 9.5, 6, palette.black)
  for _, at in ipairs({ { 4, 8 }, { 24, 25 }, { 25, 5 }, { 5, 24 } }) do
    tile:stamp(at[1], at[2], { ".66.", "6553", ".332" }, parts.key(soil))
  end
  return tile
end

---@param cell art.Cell
---@param with {sheet: string}
function openings.stone_pile(cell, with)
  local tile = tiles.cut(cell, with):oval(16, 18, 14, 11, ramps.earth[3]):oval(17, 19, 12, 9, ramps.earth[2])
  for _, at in ipairs({ { 12, 12 }, { 20, 12 }, { 8, 18 }, { 24, 18 }, { 13, 23 }, { 20, 23 }, { 16, 16 } }) do
    tile:paste(Canvas.new():ball(at[1], at[2], 4.2, 3.4, ramps.stone, 0.5):outline())
  end
  return tile
end

---@param cell art.Cell
---@param with {sheet: string}
function openings.cracks(cell, with)
  local tile = tiles.cut(cell, with)
  local arms = { { 10, 12, 4, 13 }, { 19, 9, 16, 3 }, { 23, 17, 28, 12 }, { 19, 23, 24, 28 }, { 11, 21, 6, 27 } }
  for _, pass in ipairs({ { 1, tile:glaze(1) }, { 0, ramps.earth[1] } }) do
    local down, paint = pass[1], pass[2]
    for _, arm in ipairs(arms) do
      tile:line(16, 16 + down, arm[1], arm[2] + down, paint):line(arm[1], arm[2] + down, arm[3], arm[4] + down, paint)
    end
  end
  return tile:oval(16.5, 16.5, 2.5, 2, palette.black)
end

---@param cell art.Cell
---@param with {sheet: string}
function openings.daylight(cell, with)
  local tile = tiles.cut(cell, with)
  tile:oval(16, 16, 14, 12, tile:glaze(1)):oval(16, 16, 11, 9, ramps.sand[2]):oval(16, 16, 8, 6.5, ramps.sand[3])
  return tile:oval(15.5, 15.5, 4.5, 3.5, ramps.sand[4]):box(9, 19, 2, 1, ramps.sand[2]):box(20, 13, 2, 1, ramps.sand[2])
end

---@param cell art.Cell
---@param with {sheet: string, pressed?: boolean}
function openings.plate(cell, with)
  local tile, stone = tiles.cut(cell, with), ramps.stone
  local top, mark = with.pressed and 6 or 3, with.pressed and ramps.teal[5] or stone[3]
  tile:box(3, 4, 26, 25, stone[1]):box(4, 24, 24, 4, stone[2])
  parts.slab(tile, 4, top, 24, 22, stone, with.pressed and 3 or 5)
  return tile:box(8, top + 3, 16, 16, function(x, y)
    local reach = math.abs(x - 15.5) + math.abs(y - top - 10.5)
    return (reach == 7 or reach < 3) and mark or nil
  end)
end

-- A flight that sinks to the south, or with `east` to the east.
---@param _ art.Cell
---@param with {ramp: string, east?: boolean}
function openings.stairwell(_, with)
  local ramp = ramps[with.ramp]
  return Canvas.new():fill(function(x, y)
    if with.east then x, y = y, x end
    if x == 0 or x == 31 or y == 31 then return ramp[1] end
    if x < 3 or x > 28 or y > 28 then return ramp[(x == 1 or x == 29 or y == 29) and 5 or 4] end
    local tone = 5 - math.floor(y / 6) - (y % 6 > 3 and 2 or 0) - (x < 4 + y / 4 and 1 or 0)
    return tone < 1 and palette.black or ramp[tone]
  end)
end

function openings.trapdoor()
  local tile, wood = Canvas.new():fill(ramps.wood[1]), ramps.wood
  parts.slab(tile, 1, 1, 30, 30, wood, 4)
  tile:box(4, 4, 24, 24, palette.black):box(4, 4, 24, 4, wood[2]):box(4, 8, 2, 20, wood[1])
  for rung = 0, 3 do
    local y, tone = 5 + rung * 5, 5 - rung
    tile:box(10, y, 2, 5, wood[tone]):box(21, y, 2, 5, wood[tone]):box(12, y + 2, 9, 2, wood[tone])
  end
  return tile
end

function openings.grate()
  local canvas = parts.slab(Canvas.new(), 4, 5, 24, 22, ramps.steel, 3):box(7, 8, 18, 16, palette.black)
  for x = 9, 22, 4 do canvas:box(x, 8, 1, 16, ramps.steel[4]):box(x + 1, 8, 1, 16, ramps.steel[2]) end
  return canvas:box(7, 15, 18, 1, ramps.steel[4]):box(7, 16, 18, 1, ramps.steel[2]):outline()
end

---@param cell art.Cell
function openings.teleport(cell)
  local canvas, turn = Canvas.new():oval(16, 17, 15, 13, ramps.stone[2]), cell.frame / cell.frames
  canvas:oval(16, 16, 15, 12.5, ramps.stone[4]):oval(16, 16, 12.5, 10.5, ramps.blue[1])
  canvas:oval(16, 16, 11.5, 9.5, function(x, y)
    local dx, dy = x - 15.5, (y - 15.5) * 1.2
    local far = math.sqrt(dx * dx + dy * dy)
    local arm = (math.atan2(dy, dx) / math.pi + far / 7 + turn) % 1
    return far < 2.5 and ramps.ice[6] or palette.tone(arm < 0.35 and ramps.ice or ramps.blue, 6.4 - far / 4 - arm * 2)
  end)
  for _, at in ipairs({ { 15, 4 }, { 15, 27 }, { 1, 15 }, { 29, 15 } }) do
    canvas:box(at[1], at[2], 2, 2, ramps.ice[5])
  end
  return canvas:outline()
end

-- The top of a ramp that sinks to the south, or with `east` to the east.
---@param cell art.Cell
---@param with {east?: boolean}
function openings.ramp_head(cell, with)
  local rock = tiles.cut(cell, { sheet = "rock" })
  return rock:fill(function(x, y)
    if with.east then x, y = y, x end
    local inside = math.min(x - y / 5, 31 - x + y / 5, y - 2)
    if inside < 1 then return inside >= 0 and ramps.stone[2] or nil end
    return y % 11 > 7 and ramps.wood[({ 5, 3, 2 })[y % 11 - 7]] or ramps.earth[y % 11 == 0 and 3 or 4]
  end)
end

return openings
