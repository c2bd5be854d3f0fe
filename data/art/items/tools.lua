-- Tools, keys and torches.
local Canvas = require("lib.canvas")
local kit = require("items.kit")
local ramps = require("lib.palette").ramps
local shapes = require("effects.shapes")

local slant = kit.slant
local tools = {}

tools.brass_key = kit.map("gold", [[
  ...66655................
  .666544554..............
  .654...454..............
  654.....5446............
  65......6546566666555554
  65......5435344444444433
  544.....5433.....54.543.
  .544...543.......54.543.
  .454455433.......43.5433
  ...33332............332.]])

tools.iron_key = kit.map("steel", [[
  ...666655554...
  ..66444444443..
  .664...54..543.
  .65....54...43.
  .6566555444443.
  .65....43...43.
  .554...43..432.
  ..54444443332..
  ...333543222...
  ......543......
  .....66543.....
  ......432......
  ......543......
  ......543......
  ......543......
  ......54355554.
  ......54344433.
  ......543.43...
  ......543.43...
  ......54355543.
  ......43233322.]])

local SKULL = [[
  ..666655..
  .66666554.
  6666655544
  6##665##43
  6#e655#e43
  5665#55443
  .55544443.
  ..646353..
  ..535242..]]

tools.bone_key = kit.item(function(canvas)
  slant(canvas, -20, 4, "654", "bone")
  kit.stamp(canvas, "65. 654 .54", "bone", 4, 24)
  kit.stamp(canvas, "54.. .543 ..43", "bone", 8, 24)
  kit.stamp(canvas, "54... .543. ..543 ...3.", "bone", 11, 20)
  kit.stamp(canvas, SKULL, "bone teal", 16, 5)
end)

tools.rope = kit.map("sand red", [[
  ........66566554........
  .....56645664554554.....
  ...66456222222224544....
  ..6456226566554522443...
  .665226642222225542343..
  .56426642......2453243..
  6652652..........453243.
  5642642..........542342.
  6652652..........443243.
  5642642..........542342.
  6552552..........443243.
  .5642652........443242..
  .65525642......4532343..
  ..5642655eeddc4432432...
  ...554222eddcb222343....
  ....45545eddcb44332.....
  ......443dccbb332.......
  .........54.54..........
  ........653.543.........
  .......564...4543.......
  ......6.5.....5.43......]])

tools.shovel = kit.item(function(canvas)
  slant(canvas, -8, 18, "543", "wood")
  kit.stamp(canvas, "..65... .5.54.. 54..54. 54...54 .54..43 ..5443. ...33..", "wood", 23, 2)
  kit.plate(canvas, { 9, 14, 18, 23, 13, 28, 7, 29.5, 2.5, 29.5, 2.5, 25, 4, 19 }, ramps.steel, 4)
  canvas:polygon({ 9, 15, 13, 19, 3, 29, 3, 25, 4.6, 19.5 }, ramps.steel[5])
  slant(canvas, -15, -2, "632", "steel")
end)

tools.pick = kit.item(function(canvas)
  slant(canvas, -23, 16, "543", "wood")
  local bends = { { 6, 4.5, 0.6 }, { 14, 5, 1.7 }, { 22, 10, 2.6 }, { 27, 18, 1.7 }, { 27.5, 26, 0.6 } }
  for index = 2, #bends do canvas:limb(bends[index - 1], bends[index], ramps.steel, 1.3) end
  slant(canvas, 7, 16, "54432", "copper")
end)

-- `with.state` is fresh, lit or burnt.
---@param cell art.Cell
---@param with {state: string}
---@return art.Canvas
function tools.torch(cell, with)
  local canvas = Canvas.new()
  if with.state == "burnt" then
    slant(canvas, -19, 0, "6543", "darkwood")
    kit.stamp(canvas, "...4..3 ..543.3 .554332 5443e2. 443222. .3222..", "stone fire", 15, 10)
    kit.stamp(canvas, ".5 5. 5. .4 .4", "stone", 20, 3)
  else
    slant(canvas, -21, 2, "5543", "wood")
    canvas:limb({ 18, 14, 3.2 }, { 21, 11, 3.8 }, with.state == "lit" and ramps.darkwood or ramps.sand, 0.8)
    for along = 0, 4, 2 do canvas:line(15 + along, 11 - along, 20 + along, 16 - along, canvas:glaze(-2)) end
    slant(canvas, -2, 0, "654433", "steel")
  end
  kit.shaded(canvas:outline())
  if with.state ~= "lit" then return canvas end
  shapes.flames(canvas, { { 21, 14, 5.5, 14 }, { 18, 12, 2.5, 8 }, { 24.5, 13, 2.5, 8 } }, cell.frame / cell.frames)
  return canvas
end

return tools
