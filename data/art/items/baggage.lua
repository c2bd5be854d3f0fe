-- Bags and parcels, what a locker shows, and the banner.
local Canvas = require("lib.canvas")
local kit = require("items.kit")
local lean = require("building.lean")
local ramps = require("lib.palette").ramps

local baggage = {}

baggage.bag = kit.item(function(canvas)
  canvas:ball(16, 19.5, 10.5, 8.5, ramps.earth, 1.5):polygon({ 13, 10, 19, 10, 23, 15, 9, 15 }, ramps.earth[5])
  kit.stamp(canvas, [[
    ..66..665..54.
    .6655665545543
    ..65535543543.
    ...553543433..
    ....5444332...
    ...feeedddcb..
    ...5433d3c32..
    ..5546e44d433.
    .55465e44d4433
    .5465fe44dc43.]], "earth red", 9, 4)
  kit.stamp(canvas, "6.5.5 .554. 55445 .443. 4.3.3", "moss", 10, 20)
end)

baggage.backpack = kit.map("wood teal gold darkwood", [[
  ....eeeeweeeeeeewdddd...
  ..effffeyeffffeeyeedcdc.
  ..eeeeeexeeeeeddxddcbbc.
  ..dddddcwdddccccwcccbcb.
  ...ccccbvccbbbbbvbbbbb..
  ...56666x6655555x55443..
  ..566555x5555544x444433.
  ..565555x5555444x444433.
  ..555555x5544444w444332.
  ..45555FED44444FED44332.
  .534444EvC44444EvC433243
  5652333DCC33333DCC222443
  55434422w2222222w2233432
  44434544w4444444w4333322
  333245444444444444332221
  554345445555554434332432
  55434544544FE44324332432
  44324544533DC33224332322
  .3324444544444432433222.
  ...244444333333223332...
  ...344444443333333322...
  ....3333333322222222....]])

-- A box tied with string. `with.stamped` adds a label and a stamp.
baggage.parcel = kit.item(function(canvas, _, with)
  local paper, twine = ramps.earth, ramps.bone
  canvas:polygon({ 4, 13, 9, 6, 28, 6, 23, 13 }, paper[6]):polygon({ 23, 13, 28, 6, 28, 20, 23, 27 }, paper[3])
  kit.plate(canvas, { 4, 13, 23, 13, 23, 27, 4, 27 }, paper, 5)
  canvas:box(13, 13, 1, 14, twine[6]):box(14, 13, 1, 14, paper[3]):line(13, 12, 17, 6, twine[6])
  canvas:line(7, 9, 25, 9, twine[6]):line(25, 10, 25, 23, twine[3]):line(7, 10, 24, 10, paper[4])
  kit.stamp(canvas, "66...66 6.6.6.5 .56655. ..5.4..", "bone", 12, 6)
  if not with.stamped then return end
  kit.stamp(canvas, "6666666 6222265 6666665 6223665 5555555", "marble", 5, 20)
  kit.stamp(canvas, "ffffff f5544f f5ff3f f4f33f f4333f ffffff", "red marble", 16, 15)
end)

baggage.inbox = kit.map("wood marble red", [[
  ........ffffffffe.......
  ....fffffdffffdfe.......
  ....fdfffedffdffeffffe..
  ...3ffdfffeDCfffefccfe3.
  ..33fffdffeCBfffeffffe32
  .332ffffdddddddddfccfe32
  5322fffffffffeeeeeeeed32
  66666665eeeeeedd55555543
  655555554ddddddd54444432
  654444444555555544444432
  544444444444444444444332
  533333333333333333333322
  655555555555554444444432
  544444444444444444433332
  433333333333333222222222]])

-- A pair of scales.
baggage.market = kit.map("gold wood", [[
  ............65............
  ...........6543...........
  ....666666665455554444....
  ....544444445433333333....
  ....5.......54.......4....
  ...5.4......54......4.3...
  ...5.4......54......4.3...
  ..5...4.....54.....4...3..
  ..5...4.....54.....4...3..
  .5.....4....54....4.....3.
  .5.....4....54....4.....3.
  666655544...54...665554443
  .6555443....54....5544433.
  ..44333.....54.....33322..
  ............54............
  ...........6543...........
  ..........655433..........
  .......fffeeeedddc........
  ......eeddddddccccb.......]])

local BANNER = [[
  feeeeeeeeeeedddddc
  .5544445444443443.
  .5e444454444434d3.
  .5e44445f444434d3.
  .5e4444ffe44434d3.
  .5e44f4fee4d434d3.
  .5e444ffeed4434d3.
  .5e4ffeeeeddc34d3.
  .5e444feeddc434d3.
  .5e44e4edc4c434d3.
  .5e44445d444434d3.
  .5e444454444434d3.
  .5e444454444434d3.
  .5e44445ed44434d3.
  .5e4444e..d4434d3.
  .5e444e....d434d3.
  .5e44e......d34d3.
  .5e4e........d4d3.
  .4ee..........dc2.]]

-- On a wall it leans as the wall does.
---@param cell art.Cell
---@return art.Canvas
function baggage.banner(cell)
  local flat = kit.stamp(Canvas.new(), BANNER, "red gold"):outline()
  if cell.hook == "none" then return Canvas.new(64):paste(kit.shaded(flat), 32, 32) end
  return lean.along(Canvas.new(64), cell.hook == "east", {
    x = { 0, 32 }, y = { 32, 32 }, h = { 0, 28 },
    face = function(along, height)
      local pixel = flat:at(along, 28 - height)
      return pixel ~= 0 and pixel or nil
    end,
  })
end

return baggage
