-- What walls are made of. A face repeats every 32 pixels along the wall, and `h` counts up from the floor.
local ramps = require("lib.palette").ramps
local sheet = require("ground.sheet")

---@class art.Material
---@field face art.Face
---@field cap art.Ramp
---@field cap_tone integer

---@param u integer
---@param h integer
---@param size integer[] a block's width and height
---@param ramp art.Ramp
---@param tone integer
---@return art.Pixel
local function masonry(u, h, size, ramp, tone)
  local along, up, chance = sheet.courses(u, h, size[1], size[2], 32)
  if up == 0 or along == 0 then return ramp[tone - 1] end
  local lit = up == size[2] - 1 and chance > 0.3 or size[2] < 5 and chance > 0.8
  return ramp[lit and tone + 1 or tone]
end

---@param u integer
---@param h integer
---@return art.Pixel
local function footing(u, h) return masonry(u, h, { 16, 6 }, ramps.stone, 4) end

local rubble = sheet.stones(32, 32 / 3, 6.4, 5)

---@param u integer
---@param h integer
---@param ramp art.Ramp
---@param odd art.Ramp of the odd stone
---@return art.Pixel
local function rough(u, h, ramp, odd)
  local chance, joint, lit = rubble(u - h, -h)
  if joint < 1.3 then return ramp[2] end
  local tone = chance < 0.3 and 3 or 4
  if chance > 0.85 then return odd[lit and joint < 4 and 4 or 3] end
  return ramp[lit and joint < 4 and tone + 1 or tone]
end

---@param u integer
---@param h integer
---@return art.Pixel
local function temple(u, h)
  if h < 5 then return ramps.marble[h == 4 and 5 or h == 3 and 3 or 2] end
  if h == 22 or h == 28 then return ramps.gold[h == 22 and 3 or 4] end
  if h > 22 and h < 28 then
    return math.abs((u - h + 1) % 8 - 4) + math.abs(h - 25) < 2 and ramps.marble[5] or ramps.water[3]
  end
  return h > 28 and ramps.marble[4] or masonry(u, h - 4, { 16, 6 }, ramps.marble, 4)
end

---@param u integer
---@param h integer
---@return art.Pixel
local function timber(u, h)
  local wood, along = ramps.darkwood, u % 32
  if h < 6 then return footing(u, h) end
  if h < 9 or h > 27 then return wood[(h == 8 or h == 30) and 5 or 4] end
  if along > 27 or (along > 11 and along < 15) then return wood[along % 16 == 12 and 5 or 4] end
  if h == 17 or h == 18 then return wood[h - 13] end
  return ramps.bone[(h == 27 or h == 16 or along == 0 or along == 15) and 4 or 5]
end

---@type table<string, art.Material>
return {
  temple = { face = temple, cap = ramps.marble, cap_tone = 5 },
  timber = { face = timber, cap = ramps.darkwood, cap_tone = 5 },
  stone = {
    face = function(u, h) return rough(u, h, ramps.stone, ramps.bone) end,
    cap = ramps.stone, cap_tone = 5,
  },
  brick = {
    face = function(u, h) return h < 6 and footing(u, h) or masonry(u, h - 6, { 8, 4 }, ramps.brick, 4) end,
    cap = ramps.bone, cap_tone = 4,
  },
  cellar = { face = function(u, h) return rough(u, h, ramps.earth, ramps.stone) end, cap = ramps.bone, cap_tone = 3 },
  crypt = {
    face = function(u, h)
      local pixel = masonry(u, h, { 16, 8 }, h < 8 and ramps.slate or ramps.stone, h < 8 and 4 or 3)
      return pixel == ramps.stone[2] and (u + h * 3) % 32 < 9 and ramps.moss[3] or pixel
    end,
    cap = ramps.stone, cap_tone = 4,
  },
}
