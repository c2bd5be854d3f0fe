-- Runes. The stone's shape says what a rune is aimed at, and the glyph what it does.
local Canvas = require("lib.canvas")
local kit = require("items.kit")
local ramps = require("lib.palette").ramps

local runes = {}

local STONES = {
  pebble = { 11, 6, 20, 6, 25, 10, 26, 17, 22, 24, 11, 24, 6, 19, 6, 11 },
  shard = { 16, 3, 27, 13, 25, 18, 16, 26, 7, 18, 5, 13 },
  arch = { 12, 5, 20, 5, 25, 10, 25, 24, 7, 24, 7, 10 },
  wheel = { 10, 5, 22, 5, 28, 15, 22, 25, 10, 25, 4, 15 },
  wedge = { 13, 4, 19, 4, 27, 20, 25, 24, 7, 24, 5, 20 },
  brick = { 7, 7, 25, 7, 27, 9, 27, 22, 25, 24, 7, 24, 5, 22, 5, 9 },
}

local GLYPHS = {
  bolt = ".....665.. ....665... ...665.... ..6666655. .5556665.. ....665... ...665.... ...65..... ..65......",
  skull = "..666655.. .66666655. .6..66..5. .6..65..5. .66655554. ..65..54.. ...6554... ...5..4...",
  cross = "....66.... ....65.... ....65.... .66666555. .55565544. ....65.... ....54.... ....54....",
  links = ".6665..... 6...5..... 6...5..... 5..66655.. .555.4..5. ...5....4. ...5....4. ....5444..",
  heart = ".665..655. 6666565554 6665555554 5655555544 .55555544. ..555544.. ...5544... ....44....",
  sun = "....65.... .6......5. ...6665... ..666655.. 6.666555.5 5.665554.4 ...5544... .5......4. ....54....",
  flame = "....4..... ....44.... ...454..4. ..4455444. .44565544. .45666554. .45666654. ..456654..",
  bubbles = "......65.. ......54.. ..665..... .6...5.... .6...4..5. .5...4.... ..544..65. .......54.",
  waves = "..6...6... .6.6.6.5.5 6...6...5. .......... ..6...5... .6.5.5.5.4 5...5...4.",
  wall = "6666.66555 5555.55544 .......... 66.6655.54 55.5544.44 .......... 6655.55544 5544.44444",
  thorn = "....6...6. .6..65.65. .55.655... ..5565.... ....55..5. .6..5555.. ..5554.... ....54....",
}

-- How many stones show in each of the eight pictures.
local HEIGHTS = { 1, 2, 2, 3, 3, 3, 4, 4 }

---@param cell art.Cell
---@param with {stone: string, rock?: string, glyph?: string, ramp?: string}
---@return art.Canvas
function runes.rune(cell, with)
  local rock, face = ramps[with.rock or "stone"], Canvas.new()
  kit.plate(face, STONES[with.stone], rock, with.rock == "slate" and 5 or 4)
  local stone = Canvas.new():fill(function(x, y) return face:at(x, y - 2) ~= 0 and rock[2] or nil end):paste(face)
  stone:oval(16, 15.5, 7, 6.8, rock[6]):oval(15.7, 15, 7, 6.6, with.glyph and ramps[with.ramp][2] or rock[2])
  if with.glyph then
    kit.stamp(stone, GLYPHS[with.glyph], with.ramp, 11, 11)
  else
    stone:oval(16.3, 15.7, 6.2, 5.8, rock[3])
  end
  stone:outline()
  local canvas, height = Canvas.new(), HEIGHTS[kit.step(cell)]
  local gap = 7 / height + 0.5
  for index = height, 1, -1 do
    canvas:paste(stone, math.floor((index - 0.5 - height / 2) * gap + 0.5), height > 1 and 2 - index or 0)
  end
  return kit.shaded(canvas)
end

return runes
