-- Weapons, all pointing to the north-east.
local Canvas = require("lib.canvas")
local kit = require("items.kit")
local ramps = require("lib.palette").ramps
local shafts = require("items.shafts")

local slant, plate = kit.slant, kit.plate
local weapons = {}

-- A grip wound with a strap.
---@param canvas art.Canvas
---@param from integer
---@param to integer
---@param ramp string
local function grip(canvas, from, to, ramp)
  slant(canvas, from, to, "543", ramp)
  for along = from + 1, to, 4 do slant(canvas, along, along + 1, "322", ramp) end
end

weapons.sword = kit.item(function(canvas)
  slant(canvas, -8, 21, "66543", "steel", 2)
  grip(canvas, -17, -10, "wood")
  slant(canvas, -10, -8, "6555544444333", "copper")
  canvas:ball(6.5, 25.5, 2.2, 2.2, ramps.copper, 1.4):dot(20, 13, 0)
end)

weapons.greatsword = kit.item(function(canvas)
  slant(canvas, -10, 27, "6655443", "steel", 1.5)
  slant(canvas, -10, 14, "23", "steel")
  grip(canvas, -23, -12, "blue")
  slant(canvas, -12, -10, "66555555444444433", "gold")
  canvas:ball(6, 16, 1.9, 1.9, ramps.gold, 1.6):ball(16, 26, 1.9, 1.9, ramps.gold, 1)
  canvas:ball(3.5, 28.5, 2.3, 2.3, ramps.gold, 1.4)
  kit.stamp(canvas, "64 43", "red", 9, 20)
end)

weapons.ember_blade = kit.item(function(canvas)
  slant(canvas, -8, 25, "4566543", "fire", 2.5)
  for tongue = 0, 2 do
    kit.stamp(canvas, ".4. 34. 345 .45", "fire", 12 + tongue * 4, 11 - tongue * 4)
    kit.stamp(canvas, "4433 333.", "fire", 17 + tongue * 4, 16 - tongue * 4)
  end
  grip(canvas, -19, -10, "red")
  slant(canvas, -11, -8, "6665555544444", "slate")
  kit.stamp(canvas, ".6 65 65", "slate", 7, 14)
  kit.stamp(canvas, ".654 544.", "slate", 14, 22)
  kit.stamp(canvas, "65 54", "fire", 10, 20)
  canvas:ball(5.5, 26.5, 2.2, 2.2, ramps.fire, 1.2)
end)

weapons.cudgel = kit.item(function(canvas)
  canvas:limb({ 6, 26, 1.7 }, { 14, 18, 2.2 }, ramps.wood, 0.8):limb({ 14, 18, 2.2 }, { 22, 9.5, 5 }, ramps.wood, 0.8)
  grip(canvas, -19, -10, "sand")
  for _, knot in ipairs({ { 21, 7 }, { 17, 12 }, { 23, 12 } }) do
    kit.stamp(canvas, "32. 216", "wood", knot[1], knot[2])
  end
  kit.stamp(canvas, "65. 554 .44", "wood", 15, 7)
  kit.stamp(canvas, "33 32", "wood", 20, 16)
end)

weapons.war_hammer = kit.item(function(canvas)
  slant(canvas, -24, 12, "543", "wood")
  grip(canvas, -22, -10, "red")
  slant(canvas, -25, -23, "65443", "steel")
  slant(canvas, 16, 24, "65543", "steel", 2)
  slant(canvas, 5, 16, "665ed444444444444dc332", "steel gold")
  slant(canvas, 15, 16, "666fe555555555555ed443", "steel gold")
  slant(canvas, 5, 6, "544dc333333333333cb222", "steel gold")
  kit.stamp(canvas, "65 43", "gold", 20, 10)
end)

weapons.hatchet = kit.item(function(canvas)
  slant(canvas, -19, 16, "543", "wood")
  slant(canvas, -20, -17, "55432", "wood")
  plate(canvas, { 16, 8, 20, 4, 24, 9, 29, 12, 26.5, 17.5, 21, 20, 19.5, 13 }, ramps.steel, 4)
  canvas:polygon({ 27, 11, 29, 12, 26.5, 17.5, 21, 20, 20.6, 17.8, 25, 15.6 }, ramps.steel[6])
end)

weapons.bearded_axe = kit.item(function(canvas)
  slant(canvas, -25, 20, "654", "darkwood")
  grip(canvas, -23, -12, "teal")
  slant(canvas, -26, -24, "65443", "gold")
  plate(canvas, { 13, 3, 21, 5, 24, 9, 31, 10, 30, 17, 25, 23, 15, 26, 20, 20, 21, 15, 17, 10 }, ramps.steel, 4)
  canvas:polygon({ 28.6, 10, 31, 10, 30, 17, 25, 23, 15, 26, 18, 23.4, 24, 21, 28, 16 }, ramps.steel[6])
  kit.stamp(canvas, "65... 554.. .543. ..443 ...3.", "gold", 19, 7)
  kit.stamp(canvas, ".3. 3.3 .3.", "steel", 23, 13)
end)

weapons.bow = kit.item(function(canvas)
  local bends = { { 4, 28, 0.9 }, { 6, 24, 1.2 }, { 6.5, 16, 1.6 }, { 10.5, 10.5, 1.9 } }
  canvas:line(6, 25, 25, 6, ramps.bone[6])
  for index = 1, 3 do
    local from, to = bends[index], bends[index + 1]
    canvas:limb(from, to, ramps.wood, 1.2):limb({ from[2], from[1], from[3] }, { to[2], to[1], to[3] }, ramps.wood, 1.2)
  end
  canvas:limb({ 9, 12, 2 }, { 12, 9, 2 }, ramps.red, 0.8)
  kit.stamp(canvas, "65 54", "gold", 3, 27)
  kit.stamp(canvas, "65 54", "gold", 27, 3)
end)

local CRYSTAL = [[
  .....666*
  ...666*54
  ..666*544
  .666*5443
  .55*5443.
  .5*54433.
  e454433..
  fe433....
  .edc.....]]

weapons.wand = kit.item(function(canvas)
  slant(canvas, -20, 6, "654", "marble")
  grip(canvas, -18, -9, "purple")
  slant(canvas, -21, -19, "65443", "gold")
  slant(canvas, 4, 7, "6554433", "gold")
  kit.stamp(canvas, CRYSTAL, "purple gold", 18, 4)
  kit.stamp(canvas, ".5. 565 .5.", "ice", 13, 3)
  kit.stamp(canvas, ".5. 565 .5.", "ice", 25, 15)
end)

weapons.rod = kit.item(function(canvas)
  local knees = { { 5, 27, 1.2 }, { 11, 22, 1.5 }, { 13, 17, 1.5 }, { 18, 14, 1.8 }, { 17, 7, 1.3 }, { 21, 3, 0.8 } }
  for index = 2, #knees do canvas:limb(knees[index - 1], knees[index], ramps.wood, 0.8) end
  canvas:limb(knees[4], { 25, 14.5, 1.3 }, ramps.wood, 0.8):limb({ 25, 14.5, 1.3 }, { 29, 10, 0.8 }, ramps.wood, 0.8)
  canvas:ball(22.8, 9, 3.8, 3.8, ramps.green, 1.4)
  kit.stamp(canvas, "6.. .65", "bone", 6, 20)
  kit.stamp(canvas, "55. ..6", "bone", 12, 23)
  kit.stamp(canvas, "665.. 5654. .5443 ..33.", "leaf", 8, 12)
  kit.stamp(canvas, "554. 4543 .433", "leaf", 16, 17)
end)

-- Each shaft of a bundle is moved this far to the south-east.
local BUNDLES = { { 0 }, { -2, 2 }, { -3, 0, 3 }, { -4, -1, 2, 5 }, { -4, -2, 0, 2, 4 } }

-- Arrows or javelins: `with.shaft` is of items/shafts.lua. Ten or more are tied, and each step has another band.
---@param cell art.Cell
---@param with {shaft: string, ramps: string, most?: integer}
---@return art.Canvas
function weapons.bundle(cell, with)
  local canvas, step = Canvas.new(), kit.step(cell)
  local one = kit.stamp(Canvas.new(), shafts[with.shaft].slanted, with.ramps):outline()
  for _, shift in ipairs(BUNDLES[math.min(step, with.most or 5)]) do canvas:paste(one, shift, shift) end
  for band = 1, step - 5 do
    local along = band * 4 - (step - 5) * 2 - 2
    slant(canvas, along - 1, along + 1, with.most and "15555444443331" or "1555555444444433331", "sand")
  end
  return kit.shaded(canvas)
end

return weapons
