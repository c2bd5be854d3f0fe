-- Sheets of laid floors.
local Canvas = require("lib.canvas")
local noise = require("lib.noise")
local ramps = require("lib.palette").ramps
local sheet = require("ground.sheet")

local floor = math.floor
local paved = {}

---@param canvas art.Canvas
---@param ramp art.Ramp
---@param tone integer of the floor
---@return art.Canvas
local function worn(canvas, ramp, tone)
  local marks = { { "3..", ".33", "...3" }, { "33" }, { "55" }, { ".55", "5.." } }
  sheet.scatter(canvas, 16, 12, function(x, y, chance)
    sheet.mark(canvas, x, y, marks[1 + floor(chance * #marks)], ramp, tone - 4)
  end)
  return canvas
end

-- Slabs of mixed sizes: each square of 32 pixels is split in its own way.
---@param ramp art.Ramp
---@param tone integer
---@return art.Canvas
local function slabs(ramp, tone)
  return worn(Canvas.new(128):fill(function(x, y)
    local row = floor(y / 32)
    local along = (x + row * 11 + 5) % 128
    local column, u, v = floor(along / 32), along % 32, y % 32
    local cut = 12 + floor(noise.at(column, row, 1) * 3) * 4
    local lower = v >= cut
    local split = 12 + floor(noise.at(column, row, lower and 2 or 3) * 3) * 4
    local width, height = u >= split and 32 - split or split, lower and 32 - cut or cut
    u, v = u >= split and u - split or u, lower and v - cut or v
    local corner = (u == 0 or u == width - 2) and (v == 0 or v == height - 2)
    if u == width - 1 or v == height - 1 or corner then return ramp[tone - 1] end
    return ramp[(v == 0 and u < width * 0.7 or u == 0 and v < height * 0.4) and tone + 1 or tone]
  end), ramp, tone)
end

---@param ramp art.Ramp
---@param tone integer
---@param gap integer the tone between two boards
---@return art.Canvas
local function boards(ramp, tone, gap)
  return Canvas.new(128):fill(function(x, y)
    local row, v = floor(y / 8), y % 8
    local u = (x + row * 24) % 64
    if v == 7 or u == 63 then return ramp[gap] end
    if u == 2 and (v == 1 or v == 5) then return ramp[tone - 1] end
    local grain = noise.at(floor((x + v * 5) % 128 / 8), y, 5)
    return ramp[(v == 0 and grain > 0.3 or grain > 0.93) and tone + 1 or tone]
  end)
end

function paved.cobbles()
  local stones = sheet.stones(64, 8, 6.4, 3)
  return Canvas.new(64):fill(function(x, y)
    local chance, joint, lit = stones(x, y)
    if joint < 1.2 then return ramps.stone[3] end
    if chance > 0.88 then return ramps.bone[3] end
    return ramps.stone[lit and joint < 3.4 and chance > 0.25 and 5 or 4]
  end)
end

function paved.flagstones() return slabs(ramps.bone, 3) end

function paved.cellar() return slabs(ramps.stone, 3) end

function paved.crypt()
  local canvas = slabs(ramps.slate, 4)
  return canvas:fill(function(x, y)
    return canvas:at(x, y) == ramps.slate[3] and noise.patches(x, y, 16, 128, 2) > 0.68 and ramps.moss[3] or nil
  end)
end

function paved.marble()
  return Canvas.new(64):fill(function(x, y)
    local u, v = x % 32, y % 32
    local inlay = math.min(u + 1, 31 - u) + math.min(v + 1, 31 - v)
    if inlay < 4 then return ramps.steel[inlay < 3 and 4 or 3] end
    if u == 31 or v == 31 then return ramps.bone[3] end
    local ramp = (floor(x / 32) + floor(y / 32)) % 2 == 0 and ramps.bone or ramps.marble
    local vein = (x + y * 2 + noise.patches(x, y, 8, 64, 1) * 14) % 32 < 1.4 and noise.patches(x, y, 16, 64, 3) > 0.5
    return ramp[(vein or u == 0 or v == 0) and 5 or 4]
  end)
end

function paved.planks() return boards(ramps.wood, 3, 2) end

function paved.jetty() return boards(ramps.earth, 4, 2) end

function paved.jetty_across()
  local jetty = paved.jetty()
  return Canvas.new(128):fill(function(x, y) return jetty:at(y, x) end)
end

function paved.carpet()
  return Canvas.new(32):fill(function(x, y)
    local reach = math.abs(x % 16 - 8) + math.abs(y % 16 - 8)
    return reach == 0 and ramps.gold[3] or ramps.red[(reach == 6 or reach == 2) and 2 or 3]
  end)
end

return paved
