-- Every colour of the pack. A ramp runs from its darkest tone, 1, which outlines, to its highlight, 6.
-- Shadows lean to blue and lights to yellow.

---@alias art.Pixel integer
---@alias art.Ramp art.Pixel[]

-- A pixel is its ink times this, plus 0xRRGGBB.
local INK = 0x1000000
local PLAIN, HEAD, BODY, LEGS, FEET, SHADOW = 1, 2, 3, 4, 5, 6

local greys = { 0x383440, 0x686474, 0x94909c, 0xbcb8c0, 0xe0dce0, 0xffffff }

local colours = {
  grass = { 0x1f3d2b, 0x35612f, 0x487a35, 0x578a3a, 0x6c9e43, 0x94bb58 },
  leaf = { 0x142b24, 0x1e4a2c, 0x2d6a30, 0x468c35, 0x6fae3e, 0xa8d05a },
  pine = { 0x0f2226, 0x163a33, 0x1f533c, 0x2e6e46, 0x488c50, 0x77b064 },
  moss = { 0x232b1e, 0x3b4526, 0x535e2e, 0x6b7437, 0x888c45, 0xadaa5e },
  earth = { 0x33231f, 0x57392a, 0x775236, 0x916a44, 0xaa8456, 0xc6a572 },
  sand = { 0x5e4630, 0x9a7a4c, 0xbf9f66, 0xd6ba7e, 0xe6d098, 0xf5e8bc },
  mud = { 0x1d1a1a, 0x302822, 0x43372a, 0x564733, 0x6b5a3f, 0x877650 },
  stone = { 0x292733, 0x484655, 0x676573, 0x86848c, 0xa6a3a4, 0xcbc7c0 },
  slate = { 0x13141f, 0x222536, 0x33384d, 0x474e64, 0x5f687d, 0x838da0 },
  marble = { 0x4d4858, 0x8a8492, 0xb3adb2, 0xcfc9c4, 0xe3ded4, 0xf8f4e8 },
  brick = { 0x371c22, 0x642d2b, 0x8c4033, 0xab583d, 0xc5764e, 0xdf9f6e },
  wood = { 0x2f1c19, 0x553221, 0x7a4b29, 0x9b6634, 0xb98545, 0xd8ab66 },
  darkwood = { 0x1b1216, 0x32201d, 0x4a2f24, 0x63402b, 0x7d5536, 0x9c7249 },
  straw = { 0x47341f, 0x7a5a27, 0xa58232, 0xc7a542, 0xe0c55e, 0xf4e490 },
  water = { 0x142a52, 0x1c4478, 0x245c96, 0x3076ae, 0x5aa2cc, 0xbfe6f0 },
  ice = { 0x26406e, 0x3f70a8, 0x62a2d2, 0x8fcbe8, 0xc0e8f5, 0xf4fdff },
  fire = { 0x4e1420, 0x9a2420, 0xd84c1c, 0xf58526, 0xfdc043, 0xfff3a8 },
  gold = { 0x4a2a18, 0x8a551b, 0xc08720, 0xe5b430, 0xf8dc58, 0xfff8c0 },
  copper = { 0x381d1b, 0x6b3423, 0x9c512c, 0xc4733a, 0xe29c58, 0xf8cf94 },
  steel = { 0x1e2230, 0x414a5f, 0x6b788e, 0x98a6b8, 0xc4d0db, 0xf4f9fc },
  bone = { 0x3f3530, 0x756654, 0xa3937a, 0xc7ba9c, 0xe3d9bd, 0xfaf5e0 },
  skin = { 0x4a2a28, 0x95553f, 0xc47f5a, 0xe3a579, 0xf3c69b, 0xfde3c2 },
  red = { 0x33101f, 0x661626, 0x9b1f2b, 0xc93636, 0xe8634f, 0xf9a083 },
  green = { 0x10302a, 0x17573a, 0x22843f, 0x41b047, 0x80d656, 0xcdf58a },
  teal = { 0x0e2933, 0x144a52, 0x1b7170, 0x2b9b8c, 0x5cc7a8, 0xaef0d2 },
  blue = { 0x17183f, 0x222d73, 0x2f49a8, 0x426dd4, 0x6c9cee, 0xb0d2fc },
  purple = { 0x21133a, 0x41206b, 0x663099, 0x904bc2, 0xba7ade, 0xe4bcf5 },
  pink = { 0x451a38, 0x822b57, 0xb84776, 0xe07096, 0xf5a0b5, 0xfed8dc },
}

---@param tones integer[]
---@param ink integer
---@return art.Ramp
local function inked(tones, ink)
  local ramp = {}
  for tone, rgb in ipairs(tones) do ramp[tone] = ink * INK + rgb end
  return ramp
end

---@type table<string, art.Ramp>
local ramps = {
  -- These four are multiplied by that colour of a creature's outfit.
  head = inked(greys, HEAD),
  body = inked(greys, BODY),
  legs = inked(greys, LEGS),
  feet = inked(greys, FEET),
}
for name, tones in pairs(colours) do ramps[name] = inked(tones, PLAIN) end

---@type table<art.Pixel, {ramp: art.Ramp, tone: integer}>
local places = {}
for _, ramp in pairs(ramps) do
  for tone, pixel in ipairs(ramp) do places[pixel] = { ramp = ramp, tone = tone } end
end

local palette = {
  ramps = ramps,
  black = PLAIN * INK + 0x120e18,
  white = PLAIN * INK + 0xffffff,
  -- Darkens what is under it.
  shadow = SHADOW * INK,
}

-- The nearest tone that a ramp has.
---@param ramp art.Ramp
---@param tone number
---@return art.Pixel
function palette.tone(ramp, tone)
  return ramp[tone < 1 and 1 or tone > 6 and 6 or math.floor(tone + 0.5)]
end

-- That many tones lighter, or darker if negative. What is of no ramp stays.
---@param pixel art.Pixel
---@param tones number
---@return art.Pixel
function palette.lit(pixel, tones)
  local place = places[pixel]
  return place and palette.tone(place.ramp, place.tone + tones) or pixel
end

return palette
