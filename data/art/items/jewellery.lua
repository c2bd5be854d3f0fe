-- Rings and amulets.
local Canvas = require("lib.canvas")
local kit = require("items.kit")
local ramps = require("lib.palette").ramps

local jewellery = {}

local SETTINGS = {
  round = [[
    ...ffee...
    ..f*feed..
    .5ffeeddc3
    .5eeeddcc3
    .54ddccb32
    ..54ccb32.
    ...44332..]],
  signet = [[
    .666555544.
    66eeeeddd43
    5e*edddd*c3
    5ed*ddd*cc3
    5edd*d*ccc3
    5eddd*cccb3
    5dd6*c*6bb2
    54c5bbb5b32
    .443333222.]],
}

local RAYS = [[
  .........6.........
  ...5.....6.....5...
  ....6.........6....
  ...................
  ...................
  ...................
  566.............665]]

-- `with.ramps` are of the band and the stone; `with.setting` is one of the above.
---@param _ art.Cell
---@param with {ramps: string, setting: string, glows?: boolean}
---@return art.Canvas
function jewellery.ring(_, with)
  local canvas, metal = Canvas.new(), ramps[with.ramps:match("%S+")]
  canvas:ball(16, 18.5, 9, 8.5, metal, 1.4):oval(16, 18.3, 6.6, 6.2, function(x, y)
    return metal[x + y > 34 and 5 or 2]
  end)
  canvas:oval(16, 18, 5.5, 5, 0)
  kit.stamp(canvas, SETTINGS[with.setting], with.ramps, 11, 6)
  kit.shaded(canvas:outline())
  return with.glows and kit.stamp(canvas, RAYS, "teal", 7, 2) or canvas
end

local CHAIN = [[
  .....565454.....
  ...65......43...
  ..5..........4..
  .6............3.
  .5............4.
  .4............3.
  .5............4.
  ..4..........3..
  ..5..........4..
  ...4........3...
  ....5......4....
  .....45..43.....]]

local PENDANTS = {
  drop = [[
    .......54.......
    ......6543......
    ......feed......
    .....ffeedd.....
    ....f*feeddc....
    ....f*eeeddc....
    ...effeeedddc...
    ...eeeebbdddc...
    ...eeeddbddcc...
    ...deddddddec...
    ....ddddeeec....
    .....cccccc.....]],
  ward = [[
    .......54.......
    .66666555554443.
    .65444444444332.
    ..5443eedd3332..
    ..654ffeedd432..
    ...5f*e##edc2...
    ...54ee##dc32...
    ....54ddcc32....
    .....544332.....
    .....654332.....
    ......5432......
    .......42.......]],
  sun = [[
    .......54.......
    ..6...6554...4..
    ...6665554443...
    ...65feeedd43...
    ..65f*feeddc43..
    6655efeeddcc4332
    .554eeeddccb332.
    ..54dddcccbb32..
    ...54ccbbbb32...
    ...5443333322...
    ..4...4332...2..
    .......32.......]],
}

-- `with.ramps` are of the chain and the stone; `with.pendant` is one of the above.
jewellery.amulet = kit.item(function(canvas, _, with)
  kit.stamp(canvas, CHAIN, with.ramps, 8, 3)
  kit.stamp(canvas, PENDANTS[with.pendant], with.ramps, 8, 15)
end)

return jewellery
