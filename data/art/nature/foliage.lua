-- Masses of leaves, built from sprigs so that their light and their edges break up as leaves do.
local noise = require("lib.noise")
local palette = require("lib.palette")

local foliage = {}

local SPRIGS = {
  { ".oo..", "oooo.", "oxooo", "x.xox", "...x." },
  { "..oo.", ".oooo", "oooxo", "xox.x", ".x..." },
  { ".ooo.", "ooooo", "xooox", ".xox.", "..x.." },
}

---@param canvas art.Canvas
---@param clump number[] its middle's x and y, and its two radii
---@param ramp art.Ramp
---@param lift? number tones to add
---@return art.Canvas
function foliage.clump(canvas, clump, ramp, lift)
  local cx, cy, rx, ry = clump[1], clump[2], clump[3], clump[4]
  lift = lift or 0
  canvas:oval(cx + 0.5, cy + 1, rx - 0.5, ry - 0.5, palette.tone(ramp, 2 + math.max(lift - 0.5, 0)))
  for y = math.floor(cy + ry), cy - ry, -3 do
    for x = math.floor(cx - rx) + y % 2 * 2, cx + rx, 4 do
      local chance = noise.at(x, y, 6)
      local u, v = (x - cx) / rx, (y - cy) / ry
      if u * u + v * v < 0.85 + chance * 0.25 then
        local light = 5.3 - math.sqrt((u + 0.35) ^ 2 + (v + 0.55) ^ 2) * 1.9 + (chance - 0.5) * 0.7 + lift
        local key = { o = palette.tone(ramp, math.max(light, 2)), x = palette.tone(ramp, math.max(light - 1, 2)) }
        canvas:stamp(x - 2, y - 2 + math.floor(chance * 20) % 2, SPRIGS[1 + math.floor(chance * 99) % 3], key)
      end
    end
  end
  return canvas
end

return foliage
