-- Low plants and crops. Each cell of a pattern grows a little differently.
local Canvas = require("lib.canvas")
local foliage = require("nature.foliage")
local noise = require("lib.noise")
local parts = require("furniture.parts")
local ramps = require("lib.palette").ramps

local floor = math.floor
local plants = {}

local SPOTS = { { 8, 9 }, { 22, 11 }, { 14, 18 }, { 7, 26 }, { 23, 25 } }

-- Calls `grow` at some of five spots, from back to front.
---@param cell art.Cell
---@param share number
---@param grow fun(x: integer, y: integer, chance: number)
local function sow(cell, share, grow)
  local seed = cell.row * cell.columns + cell.column
  for index, spot in ipairs(SPOTS) do
    if (index + seed) % 5 < 2 or noise.at(index, seed, 1) < share then
      local dx, dy = floor(noise.at(index, seed, 2) * 5) - 2, floor(noise.at(index, seed, 3) * 5) - 2
      grow(spot[1] + dx, spot[2] + dy, noise.at(index, seed, 4))
    end
  end
end

---@param cell art.Cell
---@param with {berries?: string}
function plants.bush(cell, with)
  local canvas, sway = Canvas.new(), cell.column
  foliage.clump(canvas, { 22, 19 - sway, 7, 7 }, ramps.leaf, -0.2)
  foliage.clump(canvas, { 14 + sway * 2, 12, 8, 7 }, ramps.leaf, 0.7)
  foliage.clump(canvas, { 11, 20, 8, 6 }, ramps.leaf, 0.3)
  for _, at in ipairs(with.berries and { { 8, 17 }, { 14, 9 }, { 20, 13 }, { 14, 21 }, { 23, 19 } } or {}) do
    canvas:stamp(at[1], at[2] + sway, { "64", "43" }, parts.key(ramps[with.berries]))
  end
  return parts.stand(canvas, 14)
end

---@param cell art.Cell
function plants.flowers(cell)
  local canvas, colours = Canvas.new(), { ramps.marble, ramps.gold, ramps.pink, ramps.marble, ramps.blue, ramps.red }
  local petals = colours[(cell.row * cell.columns + cell.column) % #colours + 1]
  sow(cell, 0.7, function(x, y, chance)
    local large = { ".65..", "65A5.", ".554.", "..4b.", "e.b.e", ".bbb." }
    local small = { ".6.", "5A5", ".4.", ".be", "bb." }
    local key = parts.key(petals, ramps.grass)
    key.A = ramps.fire[petals == ramps.gold and 3 or 5]
    canvas:stamp(x - 2, y - 4, chance > 0.5 and large or small, key)
  end)
  return canvas
end

---@param cell art.Cell
---@param with {ramp: string}
function plants.tall_grass(cell, with)
  local canvas = Canvas.new()
  local tuft = {
    "....6....", ".6..62.6.", ".62.5262.", "..525252.", "6.52525.5", "52524242.", ".4242432.", ".2333322.", "..22222..",
  }
  sow(cell, 0.75, function(x, y) canvas:stamp(x - 4, y - 7, tuft, parts.key(ramps[with.ramp])) end)
  return canvas
end

---@param cell art.Cell
function plants.fern(cell)
  local canvas = Canvas.new():stamp(4, 8, {
    "..........6..........", ".........565.........", "...66.....5......55..", "..6565...454...4545..",
    "....5554..5...4454...", "...4.454.454.344.3...", "......454.4.443......", ".6565..4434343..454..",
    "6.55554.33433.44443.4", "..4.4455433344433.3..", ".....3.44333332......", "....5554.222.3443....",
    "...554.3.....2.343...", "...5.3..........23...",
  }, parts.key(ramps.leaf)):shadow(15, 21, 8, 3)
  return cell.column == 0 and canvas or canvas:mirrored()
end

---@param cell art.Cell
function plants.reeds(cell)
  local canvas = Canvas.new()
  sow(cell, 0.7, function(x, y, chance)
    local foot, height = 14 + y * 0.58, 10 + floor(chance * 6)
    canvas:line(x - 1, foot, x - 4, foot - height * 0.7, ramps.grass[5])
    canvas:line(x + 1, foot, x + 4, foot - 7, ramps.moss[5])
    canvas:line(x, foot, x, foot - height, ramps.moss[6]):line(x + 1, foot, x + 1, foot - 5, ramps.moss[2])
    canvas:stamp(x, floor(foot - height), { "43", "32", "32", "21" }, parts.key(ramps.wood))
  end)
  return canvas
end

---@param cell art.Cell
function plants.heather(cell)
  local canvas = Canvas.new()
  local clump = { "...5..5..", ".5.4.54.5", ".4535435.", "54343434.", ".3c3c3c3.", ".bcbcbbb.", "..bbbb..." }
  sow(cell, 0.55, function(x, y) canvas:stamp(x - 4, y - 5, clump, parts.key(ramps.purple, ramps.moss)) end)
  return canvas
end

---@param cell art.Cell
---@param with {cap: string}
function plants.mushrooms(cell, with)
  local canvas, key = Canvas.new(), parts.key(ramps[with.cap], ramps.bone)
  local large, small = { ".5f44.", "554f43", "f44433", "..ed..", "..ec.." }, { ".54.", "5f43", ".ed." }
  sow(cell, 0.65, function(x, y, chance) canvas:stamp(x - 3, y - 3, chance > 0.4 and large or small, key) end)
  return canvas:outline()
end

---@param cell art.Cell
function plants.wheat(cell)
  local canvas, key = Canvas.new(), parts.key(ramps.straw)
  local stalk = { ".6.", "65.", "553", "543", ".42", ".32", ".32", ".32", ".21" }
  for row = 0, 2 do
    for x = row % 2, 29, 3 do canvas:stamp(x, row * 10 + floor(noise.at(x, row, cell.column) * 4), stalk, key) end
  end
  return canvas
end

function plants.cabbages()
  local canvas = Canvas.new()
  for _, at in ipairs({ { 8, 8 }, { 24, 8 }, { 8, 24 }, { 24, 24 } }) do
    local x, y = at[1], at[2]
    canvas:ball(x - 3, y + 1, 3.5, 3.5, ramps.leaf):ball(x + 3, y + 1, 3.5, 3.5, ramps.leaf)
    canvas:oval(x, y, 4.4, 4.4, ramps.leaf[2]):ball(x, y - 1, 3.6, 3.6, ramps.grass, 1.6)
    canvas:line(x + 1, y - 3, x - 1, y, ramps.grass[4])
  end
  return canvas:outline()
end

---@param cell art.Cell
function plants.lily_pads(cell)
  local canvas = Canvas.new()
  sow(cell, 0.4, function(x, y, chance)
    canvas:stamp(x - 4, y - 3, { "..5555...", ".55444.4.", "55444.443", "544444443", ".3444433.", "..2222..." },
      parts.key(ramps.leaf))
    if chance > 0.6 then canvas:stamp(x - 3, y - 5, { "6.6.5", "56654", ".544." }, parts.key(ramps.pink)) end
  end)
  return canvas
end

---@param cell art.Cell
function plants.pebbles(cell)
  local canvas, shapes = Canvas.new(), { { ".55.", "5443", "2332", ".22." }, { "54.", "432", "22." } }
  sow(cell, 0.5, function(x, y, chance)
    canvas:stamp(x, y - 2, shapes[chance > 0.5 and 1 or 2], parts.key(ramps.stone))
  end)
  return canvas
end

function plants.potted()
  local canvas = parts.drum(Canvas.new(), 16, 21, 5, 6, ramps.brick)
  parts.drum(canvas, 16, 19, 6.5, 2, ramps.brick)
  foliage.clump(canvas, { 16, 11, 8, 7 }, ramps.leaf, 0.6)
  for _, at in ipairs({ { 11, 9 }, { 17, 6 }, { 19, 12 } }) do
    canvas:stamp(at[1], at[2], { ".5.", "564", ".4." }, parts.key(ramps.pink))
  end
  return parts.stand(canvas, 8)
end

return plants
