-- Vials, potions and puddles.
local Canvas = require("lib.canvas")
local kit = require("items.kit")
local ramps = require("lib.palette").ramps

local liquids = {}

local RAMPS = {
  none = "steel", blue = "blue", red = "red", brown = "earth",
  green = "green", yellow = "gold", white = "marble", purple = "purple",
}

local VIAL = [[
  .ffffeeed.
  ffbbbbbbdc
  .eeedddcc.
  ..ecbbbc..
  ..ecbbbc..
  .fecbbbbd.
  fecbbbbbbd
  e56666655c
  e*5444443c
  e*5444443c
  e*5446443c
  e55444443c
  e*5444533c
  e54444433c
  e54454433c
  e54444333c
  e44444332c
  e44433322c
  .d333222c.
  ..ddcccc..]]

liquids.vial = kit.item(function(canvas, cell)
  if cell.liquid == "none" then
    kit.stamp(canvas, (VIAL:gsub("e", "d"):gsub("[%db]", "e")), "ice ice")
  else
    kit.stamp(canvas, VIAL, RAMPS[cell.liquid] .. " steel")
  end
end)

liquids.empty_flask = kit.map("ice", [[
  ....664445....
  ....455553....
  .....4553.....
  .....4553.....
  .....4553.....
  ...66455555...
  ..6455555555..
  .645*65555553.
  645*5555555553
  455*5555555553
  45555555555553
  45565555555353
  45555555555353
  .555555553353.
  ..5555555553..
  ...55533333...]])

liquids.round_flask = kit.map("red ice wood", [[
  ......FEED......
  ......EDDC......
  .....ffeeed.....
  ......eCCc......
  ......ebbc......
  ......ebbc......
  ....ffebbddd....
  ...febbbbbbbd...
  ..fe566666554c..
  .fe*6554444443c.
  .e5*5544444433c.
  .e5*5444464433c.
  .e555444444333c.
  .e456444444332c.
  .e444444543332c.
  ..d4444433352c..
  ...d33333552c...
  ....dddccccc....]])

liquids.great_flask = kit.map("red ice gold", [[
  .........FE.........
  ........FEDC........
  ........EDCB........
  ......FFEEDDCC......
  .......EDDCCB.......
  ..FEE...e43c...DDC..
  .E...E.fe43dd.D...C.
  .E..ffe566554ddd..C.
  .D.fe55555444443d.B.
  ..fe*655444444433c..
  .fe5*5544FE4443332c.
  .e55*544FEED443332c.
  .FFEEEEEE*5DDDDCCCB.
  .EDDDDDDE54CCCCBBBB.
  .e4564444DC44433322c.
  .e4444444444433322c.
  ..d44444444333352c..
  ...d333333333552c...
  ....dddddccccccc....
  .....FEEEDDDCCB.....]])

liquids.cone_flask = kit.map("blue ice wood", [[
  ......FEED......
  ......EDDC......
  .....ffeeed.....
  ......eCCc......
  ......ebbc......
  ......ebbc......
  .....febbdd.....
  .....e6665c.....
  ....fe55544c....
  ....e*55443c....
  ...fe*544443c...
  ...e*5544643c...
  ..fe*54444433c..
  ..e5554644433c..
  .fe*5444444333c.
  .e5544444533332c
  e55444444333552c
  e44433333333222c
  .ddddddcccccccc.]])

liquids.square_bottle = kit.map("green ice wood bone", [[
  ....FEED....
  ....EDDC....
  ...ffeeed...
  ....eCCc....
  .fffebbdddd.
  fe566666554c
  e*554444443c
  e*544444433c
  e5zzzzzzyy3c
  e5zzz43zyy3c
  e5zz4432yx3c
  e5zz4322yx3c
  e5zzz32yyx3c
  e4yyyyyxxx2c
  e4444443332c
  e4333333222c
  .ddddcccccc.]])

-- The middle and the two radii of each blot, for a puddle as it dries.
local BLOTS = {
  { { 15, 16, 10, 6.5 }, { 21, 20, 7, 4.5 }, { 10, 12, 5, 3.5 }, { 9, 21, 4, 2.6 }, { 26, 10, 2.4, 1.7 },
    { 15, 27, 2, 1.4 }, { 3, 15, 1.4, 1.2 } },
  { { 15, 16, 6.5, 4.2 }, { 20, 19, 4.5, 3 }, { 8, 21, 2.2, 1.6 }, { 25, 11, 1.6, 1.2 } },
  { { 14, 16, 4, 2.4 }, { 20, 20, 2.6, 1.6 }, { 8, 21, 1.4, 1 }, { 22, 13, 1.2, 1 } },
}

-- `with.age` is from 1, fresh, to 3, a stain.
---@param cell art.Cell
---@param with {age: integer}
---@return art.Canvas
function liquids.puddle(cell, with)
  local canvas, ramp, blots = Canvas.new(), ramps[RAMPS[cell.liquid]], BLOTS[with.age]
  local tone = (cell.liquid == "red" and 3 or 4) - (with.age == 3 and 1 or 0)
  for _, blot in ipairs(blots) do canvas:oval(blot[1], blot[2] + 1, blot[3], blot[4], ramp[math.max(tone - 2, 2)]) end
  for _, blot in ipairs(blots) do canvas:oval(blot[1], blot[2], blot[3], blot[4], ramp[tone]) end
  if with.age == 3 then return canvas end
  local x, y = 6 + with.age * 3, 10 + with.age * 2
  canvas:box(x, y, 4, 1, ramp[tone + 2]):box(x - 1, y + 1, 2, 1, ramp[tone + 1]):box(x + 5, y, 1, 1, ramp[tone + 1])
  return canvas:box(19, 22 - with.age, 4, 1, ramp[tone + 1])
end

return liquids
