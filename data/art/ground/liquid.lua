-- Sheets that move, in four frames.
local Canvas = require("lib.canvas")
local noise = require("lib.noise")
local ramps = require("lib.palette").ramps
local sheet = require("ground.sheet")

local liquid = {}

-- A wavelet rises, breaks and sinks.
local WAVELET = {
  { "", "...444...", "" },
  { "...444...", ".44...44.", "" },
  { "...555...", "444...444", "...222..." },
  { "", ".44...44.", "...444..." },
}

---@param ramp art.Ramp
---@param size integer
---@param lift integer
---@param share number of the places that have a wavelet
---@param frame integer
---@return art.Canvas
local function rippled(ramp, size, lift, share, frame)
  local canvas = Canvas.new(size):fill(ramp[3 + lift])
  sheet.scatter(canvas, 8, 4, function(x, y, chance)
    if chance < share * (0.4 + noise.patches(x, y, 32, size, 2)) then
      sheet.mark(canvas, x, y, WAVELET[(frame + math.floor(noise.at(x, y) * 4)) % 4 + 1], ramp, lift)
    elseif chance > 0.8 then
      sheet.mark(canvas, x + math.abs(frame - 2), y, { "2222" }, ramp, lift)
    end
  end)
  return canvas
end

---@param frame integer
function liquid.water(frame) return rippled(ramps.water, 128, 0, 0.5, frame) end

---@param frame integer
function liquid.fen(frame)
  local canvas = rippled(ramps.pine, 64, 0, 0.25, frame)
  canvas:fill(function(x, y) return canvas:at(x, y) == ramps.pine[3] and ramps.teal[2] or nil end)
  sheet.scatter(canvas, 16, 7, function(x, y, chance)
    if chance < 0.4 then sheet.mark(canvas, x, y, { "44..", "...3", ".3.." }, ramps.moss) end
  end)
  return canvas
end

---@param frame integer
function liquid.lava(frame)
  local stones, turn = sheet.stones(64, 64 / 3, 16, 9), frame * math.pi / 2
  return Canvas.new(64):fill(function(x, y)
    local chance, joint = stones(x + math.sin(y * math.pi / 16 + turn) * 1.3, y + math.sin(x * math.pi / 16 + turn))
    local cooled = joint * (0.25 + chance) + noise.patches(x, y, 16, 64, 1) * 5 - 1.5
    return ramps.fire[cooled < 0.6 and 5 or cooled < 2.8 and 4 or cooled < 6.5 and 3 or cooled < 9 and 2 or 1]
  end)
end

return liquid
