-- Sheets of soil, turf and rock.
local Canvas = require("lib.canvas")
local noise = require("lib.noise")
local ramps = require("lib.palette").ramps
local sheet = require("ground.sheet")

local natural = {}

local DARK_BLADES = { { "3.3", ".3." }, { "3..", "3.3", ".33" }, { "..3", "3.3" }, { ".3.3", "333." } }
local LIGHT_BLADES = { { "5.5", ".5." }, { ".5", "5." }, { "5..", "5.5", "..5" }, { "5", "5" } }
local TUFT = { "..5..", "5.5.5", "53535", ".333." }
local PEBBLES = { { "55.", "543", ".33" }, { "5.", "33" }, { ".55.", "5443", ".333" } }

---@param shapes string[][]
---@param x integer
---@param y integer
---@return string[]
local function any(shapes, x, y) return shapes[1 + math.floor(noise.at(x, y, 3) * #shapes)] end

-- Blades gather into lighter and darker drifts.
---@param ramp art.Ramp
---@param lift integer
---@param seed integer
---@return art.Canvas
local function turf(ramp, lift, seed)
  local canvas = Canvas.new(128):fill(ramp[4 + lift])
  sheet.scatter(canvas, 4, seed, function(x, y, chance)
    local drift = noise.patches(x, y, 32, 128, seed) * 0.55 + noise.patches(x, y, 16, 128, seed + 1) * 0.45
    if chance < (0.52 - drift) * 3 + 0.08 then
      sheet.mark(canvas, x, y, any(DARK_BLADES, x, y), ramp, lift)
    elseif chance > 0.95 - (drift - 0.5) * 2 then
      sheet.mark(canvas, x, y, any(LIGHT_BLADES, x, y), ramp, lift)
    end
  end)
  sheet.scatter(canvas, 16, seed + 5, function(x, y, chance)
    if chance < 0.4 then sheet.mark(canvas, x, y, TUFT, ramp, lift) end
  end)
  return canvas
end

-- Trodden earth, with scuffs and a few pebbles.
---@param ramp art.Ramp
---@param lift integer
---@param seed integer
---@return art.Canvas
local function soil(ramp, lift, seed)
  local canvas = Canvas.new(128):fill(ramp[4 + lift])
  local dark, light = { { "333" }, { "33..", ".333" }, { "33" } }, { { "555" }, { ".55", "55." }, { "55" } }
  sheet.scatter(canvas, 4, seed, function(x, y, chance)
    local drift = noise.patches(x, y, 16, 128, seed)
    if chance < 0.42 - drift then sheet.mark(canvas, x, y, any(dark, x, y), ramp, lift) end
    if chance > 1.58 - drift then sheet.mark(canvas, x, y, any(light, x, y), ramp, lift) end
  end)
  sheet.scatter(canvas, 16, seed + 5, function(x, y, chance)
    if chance < 0.6 then sheet.mark(canvas, x, y, any(PEBBLES, x, y), ramp, lift) end
  end)
  return canvas
end

-- Cracks that come and go, each with a lit lip.
---@param canvas art.Canvas
---@param ramp art.Ramp
---@param tone integer
---@param share number how much of the net of cracks shows
---@return art.Canvas
local function cracked(canvas, ramp, tone, share)
  local stones, size = sheet.stones(canvas.width, 64 / 3, 16, 11), canvas.width
  return canvas:fill(function(x, y)
    if noise.patches(x, y, 16, size, 4) > share then return nil end
    local _, joint, lit = stones(x, y)
    return joint < 1.2 and ramp[tone - 1] or joint < 2.8 and lit and ramp[tone + 1] or nil
  end)
end

function natural.grass() return turf(ramps.grass, 0, 1) end

function natural.forest()
  local canvas = turf(ramps.grass, -1, 20)
  sheet.scatter(canvas, 16, 9, function(x, y, chance)
    if chance < 0.5 then sheet.mark(canvas, x, y, chance < 0.25 and { "55", ".4" } or { ".5", "44" }, ramps.moss) end
  end)
  return canvas
end

function natural.moor() return turf(ramps.moss, 0, 40) end

function natural.path() return soil(ramps.earth, 0, 3) end

function natural.mud()
  local canvas = soil(ramps.mud, 0, 8)
  sheet.scatter(canvas, 32, 2, function(x, y, chance)
    local puddle = { "..22222...", "2233333222", "3336633333", ".53333355.", "..55555..." }
    if chance < 0.6 then sheet.mark(canvas, x, y, puddle, ramps.mud) end
  end)
  return canvas
end

function natural.cave() return cracked(soil(ramps.mud, 1, 15), ramps.mud, 5, 0.35) end

function natural.rock() return cracked(soil(ramps.stone, 0, 21), ramps.stone, 4, 0.55) end

-- Stones packed close, which nobody would take for a floor.
---@param ramp art.Ramp
---@param tone integer
---@param relief integer how many tones their edges differ by
---@return art.Canvas
local function packed(ramp, tone, relief)
  local stones = sheet.stones(64, 16, 64 / 5, 23)
  return Canvas.new(64):fill(function(x, y)
    local chance, joint, lit = stones(x, y)
    if joint < 1.3 then return ramp[tone - 1 - relief] end
    return ramp[tone + (joint > 3 + chance * 3 and 0 or lit and relief or -relief)]
  end)
end

function natural.bedrock() return packed(ramps.mud, 2, 0) end

function natural.crags()
  local canvas = packed(ramps.stone, 4, 1)
  return canvas:fill(function(x, y)
    local mossy = canvas:at(x, y) == ramps.stone[2] and noise.patches(x, y, 16, 64, 3) > 0.55
    return mossy and ramps.moss[3] or nil
  end)
end

function natural.scorched()
  local canvas = cracked(soil(ramps.darkwood, -1, 31), ramps.darkwood, 3, 0.7)
  sheet.scatter(canvas, 32, 6, function(x, y, chance)
    if chance < 0.6 then sheet.mark(canvas, x, y, { "11...", ".1221", "...1." }, ramps.fire) end
  end)
  return canvas
end

function natural.sand()
  local canvas = Canvas.new(128):fill(ramps.sand[4])
  local ripples = { { "..5555...", "55....555" }, { "555....", "...5555" }, { ".55555.", "5.333.5" }, { "555" } }
  sheet.scatter(canvas, 8, 2, function(x, y, chance)
    if chance < noise.patches(x, y, 32, 128, 6) * 0.8 then
      sheet.mark(canvas, x, y, any(ripples, x, y), ramps.sand)
    elseif chance > 0.8 then
      sheet.mark(canvas, x, y, { "33" }, ramps.sand)
    end
  end)
  return canvas
end

function natural.field()
  local furrow = { 4, 4, 3, 3, 3, 2, 2, 3 }
  local canvas = Canvas.new(64):fill(function(x, y)
    local sway = noise.patches(x, y, 4, 64, 2) > 0.62 and 1 or 0
    return ramps.earth[furrow[(y + sway) % 8 + 1]]
  end)
  sheet.scatter(canvas, 8, 4, function(x, y, chance)
    if chance < 0.4 then sheet.mark(canvas, x, y, { "44", "32" }, ramps.earth) end
  end)
  return canvas
end

return natural
