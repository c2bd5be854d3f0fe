-- Trees. Each cell of a pattern grows a little differently.
local Canvas = require("lib.canvas")
local foliage = require("nature.foliage")
local noise = require("lib.noise")
local palette = require("lib.palette")
local parts = require("furniture.parts")

local ramps = palette.ramps
local trees = {}

-- Clumps from back to front: x, y, two radii, and tones to add.
local CROWNS = {
  broad = {
    { 50, 33, 10, 8, -0.9 }, { 24, 36, 11, 7, -0.7 }, { 38, 36, 10, 7, -1 }, { 49, 20, 11, 9, -0.3 },
    { 35, 12, 12, 8, 0.4 }, { 18, 26, 10, 8, 0.1 }, { 23, 16, 10, 8, 0.6 }, { 43, 28, 10, 7, -0.1 },
    { 31, 24, 11, 8, 0.5 },
  },
  round = {
    { 50, 37, 9, 7, -0.7 }, { 32, 38, 9, 7, -0.4 }, { 50, 26, 9, 8, -0.2 }, { 39, 20, 11, 8, 0.6 },
    { 28, 28, 9, 8, 0.4 }, { 41, 31, 10, 8, 0.2 },
  },
  slender = {
    { 52, 33, 8, 6, 0.3 }, { 32, 34, 8, 6, 0.7 }, { 48, 21, 9, 7, 0.8 }, { 37, 11, 8, 7, 1.3 },
    { 30, 22, 8, 7, 1.2 }, { 41, 28, 7, 7, 1.1 },
  },
}

---@param cell art.Cell
---@return integer
local function seed(cell) return cell.row * cell.columns + cell.column end

---@param bark art.Ramp
---@param girth number
---@return art.Canvas
local function trunk(bark, girth)
  local canvas = Canvas.new(64)
  canvas:limb({ 46, 54, girth * 0.7 }, { 45 - girth * 1.6, 58, 1.2 }, bark)
  canvas:limb({ 48, 54, girth * 0.7 }, { 49 + girth * 1.5, 58, 1.2 }, bark, -0.5)
  canvas:limb({ 47, 55, girth }, { 41, 32, girth * 0.75 }, bark)
  canvas:limb({ 44, 45, girth * 0.5 }, { 32, 35, 1.5 }, bark):limb({ 46, 45, girth * 0.5 }, { 52, 35, 1.5 }, bark, -0.5)
  return canvas:box(36, 40, 20, 19, function(x, y)
    local groove = noise.at(x - math.floor(y / 4), math.floor(y / 5), 1) > 0.75
    return (groove or y < 46) and palette.lit(canvas:at(x, y), -1) or nil
  end)
end

---@param canvas art.Canvas
---@param crown string
---@param ramp art.Ramp
---@param variant integer
local function leaf_out(canvas, crown, ramp, variant)
  for index, clump in ipairs(CROWNS[crown]) do
    local dx, dy = noise.at(index, variant, 1) * 5 - 3, noise.at(index, variant, 2) * 5 - 2
    foliage.clump(canvas, { clump[1] + dx, clump[2] + dy, clump[3], clump[4] }, ramp, clump[5])
  end
end

---@param cell art.Cell
---@param with {crown: string, leaves: string, fruit?: string}
function trees.broadleaf(cell, with)
  local canvas = trunk(ramps.wood, with.crown == "broad" and 5 or 3.4)
  leaf_out(canvas, with.crown, ramps[with.leaves], seed(cell))
  if with.fruit then
    for index, at in ipairs({ { 27, 27 }, { 37, 18 }, { 47, 24 }, { 37, 31 }, { 51, 34 }, { 30, 37 }, { 44, 37 } }) do
      local x = at[1] + math.floor(noise.at(index, seed(cell)) * 4) - 2
      canvas:stamp(x, at[2], { "65.", "543", ".32" }, parts.key(ramps[with.fruit]))
    end
  end
  return canvas:outline():shadow(48, 56, 16, 7)
end

---@param cell art.Cell
function trees.birch(cell)
  local canvas = Canvas.new(64):limb({ 47, 57, 2.8 }, { 40, 22, 1.6 }, ramps.marble, 1)
  canvas:limb({ 45, 46, 1.3 }, { 52, 35, 1 }, ramps.marble, 1):limb({ 44, 43, 1.3 }, { 34, 35, 1 }, ramps.marble, 1)
  for y = 40, 56, 4 do canvas:box(42 + (y - 40) / 5 + y % 8 / 3, y, 2, 1, ramps.stone[2]) end
  leaf_out(canvas, "slender", ramps.leaf, seed(cell))
  return canvas:outline():shadow(49, 57, 12, 5)
end

---@param cell art.Cell
function trees.willow(cell)
  local canvas = trunk(ramps.darkwood, 5)
  leaf_out(canvas, "broad", ramps.moss, seed(cell))
  for _, veil in ipairs({ { 9, 60, 30 }, { 16, 52, 19 } }) do
    for x = veil[1], veil[2], 3 do
      local top = veil[3] - math.abs(x - 35) / 6 + noise.at(x, veil[3], seed(cell)) * 5
      local length = 9 + noise.at(x, veil[3], 9) * 8 + (math.abs(x - 44) > 7 and veil[3] / 4 or 0)
      local tone = x < 36 and 5 or 4
      canvas:box(x, top, 2, length, function(px, y)
        return ramps.moss[tone - (px - x) - (y % 4 == x % 4 and -1 or 0) - (y > top + length - 4 and 1 or 0)]
      end)
    end
  end
  return canvas:outline():shadow(47, 56, 17, 7)
end

---@param cell art.Cell
function trees.pine(cell)
  local canvas, variant = Canvas.new(64):limb({ 47, 57, 3 }, { 46, 44, 2.5 }, ramps.wood, -0.8), seed(cell)
  local rise = 8.6 - variant % 3 * 0.7
  for tier = 0, 4 do
    local cx, foot, reach, height = 45.5 - tier * 1.5, 50 - tier * rise, 16.5 - tier * 2.7, 17 - tier
    canvas:box(cx - reach, foot - height, reach * 2 + 1, height + 4, function(x, y)
      local u, down = (x - cx) / reach, math.max(y - foot + height, 0) / height
      local bough = (u / math.max(down, 0.2) * (3.2 - tier * 0.4) + variant * 0.37 + tier * 0.5) % 1
      local hem = 1.16 - u * u * 0.2 - math.abs(bough - 0.5) * 0.45
      if math.abs(u) > down ^ 1.25 + 0.06 + y % 3 * 0.03 or down > hem then return nil end
      local tone = 2.2 + math.min(down, 0.9) * 1.9 - u * 1.3 + (bough < 0.45 and 0.6 or -0.3) + tier * 0.15
      return palette.tone(ramps.pine, down > hem - 0.08 and 2 or math.max(tone, 2))
    end)
  end
  return canvas:outline():shadow(49, 56, 14, 6)
end

---@param cell art.Cell
function trees.dead(cell)
  local canvas, bark = Canvas.new(64), ramps.mud
  ---@param x number
  ---@param y number
  ---@param angle number
  ---@param girth number
  local function branch(x, y, angle, girth)
    local length = 4.5 + girth * 2.8
    local to = { x + math.sin(angle) * length, y - math.cos(angle) * length, math.max(girth * 0.68, 0.7) }
    canvas:limb({ x, y, girth }, to, bark, 1)
    if girth < 1.3 then return end
    local chance = noise.at(math.floor(x), math.floor(y), seed(cell))
    branch(to[1], to[2], angle - 0.35 - chance * 0.5, girth * 0.68)
    branch(to[1], to[2], angle + 0.85 - chance * 0.4, girth * 0.55)
  end
  canvas:limb({ 46, 55, 3 }, { 39, 59, 1 }, bark, 1):limb({ 48, 55, 3 }, { 55, 58, 1 }, bark)
  branch(47, 55, -0.25, 4.2)
  return canvas:oval(45.5, 48, 1.5, 2.5, bark[1]):outline():shadow(50, 58, 12, 4)
end

function trees.stump()
  local canvas, wood = Canvas.new():limb({ 12, 22, 3 }, { 5, 26, 1 }, ramps.wood), ramps.wood
  parts.drum(canvas:limb({ 20, 22, 3 }, { 27, 26, 1 }, wood, -1), 16, 13, 8, 10, wood, -1)
  canvas:oval(16, 13, 7, 3.6, ramps.sand[4]):oval(16, 13, 4.5, 2.4, ramps.sand[2]):oval(16, 13, 3.4, 1.4, ramps.sand[4])
  return parts.stand(canvas:line(13, 19, 13, 25, wood[2]):line(18, 20, 18, 26, wood[2]), 13)
end

function trees.log()
  local canvas, wood = Canvas.new():limb({ 7, 17, 5.6 }, { 24, 20, 5.6 }, ramps.wood, -0.4), ramps.wood
  canvas:limb({ 13, 14, 1.8 }, { 11, 8, 1.3 }, wood):line(5, 18, 14, 20, wood[2]):line(12, 17, 20, 18, wood[2])
  canvas:oval(25, 20, 4, 5.2, ramps.sand[4]):oval(25, 20, 2.4, 3.2, ramps.sand[2]):oval(25, 20, 1.2, 2, ramps.sand[4])
  return canvas:oval(17, 14.5, 4, 1.6, ramps.grass[5]):outline():shadow(18, 24, 14, 4)
end

return trees
