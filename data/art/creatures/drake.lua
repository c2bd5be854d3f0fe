-- The cinder drake: shapes for the body and the wings, and pixel maps for the head and the claws.
local Stage = require("creatures.stage")
local maps = require("creatures.maps")
local palette = require("lib.palette")

local drake = {}

local ramps = palette.ramps
local COLOURS = { "red", "fire", "bone", "slate" }
local HORN = { a = ramps.slate[6], b = ramps.slate[4] }
local MIDDLE = 38

local head = maps.views(0, [[
  F..................D  FE......................  F..................D
  FE................DD  .FFE...D................  FE................DD
  FE................DC  ..EFFE..DD..............  FE................DC
  .FE......yx......DC.  ...DEFFE.CD.............  .FE......yx......DC.
  .EFE...45yx43...DDC.  .....DEE45554...........  .EFE...45yx43...DDC.
  ..EED456655443DDCC..  ..yy..4566655543........  ..EED4565zy443DDCC..
  ...D456655544433C...  ...yy4565522225443......  ...D45655yx44433C...
  y..42255554444222..x  ....455554ff#245554.54..  y..45555544443332..x
  yy453f225544422f32xx  .yyy4454443ee4455555414.  yy4455544zy4333322xx
  .y443ef#25442#fe32x.  ...y34444444444444444443  .y4444444yx3333222x.
  ...34433455433322...  ....34443311111111111111  ...34444433333222...
  ..yy344456543322xx..  ..yyy34431FbF1FbF1F.F.F.  ..yy33443zy33222xx..
  .....3455554332.....  .....33331bcdeed........  .....3333yx3222.....
  .....4515544132.....  ......23331cdFefF.F.....  ......33332222......
  .....3444443332.....  .......2233111111113....  ....................
  .....1F1F11F1E1.....  ........22334444333.....  ....................
  .....1FcdeedcE1.....  ..........2222222.......  ....................
  .....21defedc12.....  ........................  ....................
  ......2F1111E2......  ........................  ....................
  .......333322.......  ........................  ....................
]])

local foot = maps.views(25, [[
  .455443.  .45443....  .455443.
  45544433  4554443...  45544433
  F43F32E2  3443F3F3F.  34433322
  E..E..D.  2332EDEDED  .232222.
]])

-- Marks rows of scales on what is painted.
---@param layer art.Canvas
local function scale(layer)
  for y = 1, 63, 3 do
    for x = y % 2 * 2, 63, 4 do
      local under = layer:at(x, y)
      if under ~= 0 then layer:box(x, y, 2, 1, layer:glaze(-1)) end
    end
  end
end

-- Paint for the plates of the belly, which stays within what is painted.
---@param layer art.Canvas
---@param is_upright boolean
---@return art.Paint
local function plates(layer, is_upright)
  return function(x, y)
    if layer:at(x, y) == 0 then return nil end
    return ramps.fire[(is_upright and y or x) % 3 == 0 and 3 or (is_upright and x >= MIDDLE + 2 or y > 50) and 4 or 5]
  end
end

---@param layer art.Canvas
---@param joints number[][] x, y and the radius of each
---@param lift? number
local function chain(layer, joints, lift)
  for index = 2, #joints do layer:limb(joints[index - 1], joints[index], ramps.red, (lift or 0) - 0.2) end
end

---@param layer art.Canvas
---@param bones number[][] x and y of the shoulder, the wrist, each finger's tip and the hip
---@param lift integer
local function wing(layer, bones, lift)
  local shoulder, wrist = bones[1], bones[2]
  local function tone(step) return palette.tone(ramps.fire, step + lift) end
  layer:polygon({ wrist[1], wrist[2], shoulder[1], shoulder[2], bones[#bones][1], bones[#bones][2] }, tone(2))
  for index = 3, #bones - 1 do
    local from, to = bones[index], bones[index + 1]
    -- The skin hangs in towards the wrist between two fingers, and glows where it is thin.
    local x, y = (from[1] + to[1]) * 0.39 + wrist[1] * 0.22, (from[2] + to[2]) * 0.39 + wrist[2] * 0.22
    layer:polygon({ wrist[1], wrist[2], from[1], from[2], x, y, to[1], to[2] }, tone(3))
    layer:polygon({ (wrist[1] + x) / 2, (wrist[2] + y) / 2, from[1], from[2], x, y, to[1], to[2] }, tone(4))
    layer:line(wrist[1], wrist[2], from[1], from[2], ramps.red[2])
  end
  local tip = bones[3]
  chain(layer, { { shoulder[1], shoulder[2], 2.4 }, { wrist[1], wrist[2], 1.6 }, { tip[1], tip[2], 0.8 } }, lift)
  layer:box(wrist[1] - 0.5, math.floor(wrist[2]) - 4, 1, 3, ramps.bone[5])
end

---@param layer art.Canvas
---@param joints number[][]
local function tail(layer, joints)
  chain(layer, joints)
  scale(layer)
  local tip = joints[#joints]
  local barb = { "..a..", "..ab.", ".aabb", "aaabb", "aabbb", "a.b.b" }
  layer:stamp(math.floor(tip[1]) - 2, math.floor(tip[2]) - 5, barb, HORN)
end

---@param layer art.Canvas
---@param places number[] x and y by turns
local function spines(layer, places)
  for index = 1, #places, 2 do layer:stamp(places[index], places[index + 1], { ".a..", ".ab.", "aabb" }, HORN) end
end

---@param stage art.Stage
local function from_the_side(stage)
  local y, step, beat = stage.bob, stage.stride * 3, stage.stride * 2
  local function legs(x, swing, lift)
    stage:layer(function(layer)
      chain(layer, { { 28 + x, 47 + y, 6 }, { 31 + x + swing / 2, 52, 3.6 }, { 27 + x + swing, 57, 2.4 } }, lift)
      chain(layer, { { 44 + x, 46 + y, 4 }, { 42 + x - swing / 2, 52, 2.8 }, { 44 + x - swing, 57, 2.3 } }, lift)
    end)
    stage:put(foot, COLOURS, { x = x - 8 + swing, y = lift, lift = lift, edge = 0 })
    stage:put(foot, COLOURS, { x = x + 8 - swing, y = lift, lift = lift, edge = 0 })
  end
  stage:layer(function(layer)
    wing(layer, { { 41, 38 }, { 41, 12 - beat }, { 27, 7 - beat }, { 28, 20 }, { 34, 38 } }, -1)
  end)
  legs(4, -step, -1)
  stage:layer(function(layer)
    tail(layer, { { 27, 47 + y, 6 }, { 19, 52, 3.8 }, { 15.5, 48, 2.4 }, { 16, 42 + y, 1.4 } })
    spines(layer, { 21, 39 + y, 25, 36 + y, 40, 29 + y, 41, 25 + y })
    chain(layer, { { 30, 45 + y, 8 }, { 41, 44 + y, 9 }, { 47, 35 + y, 5.4 }, { 47, 26 + y, 4.2 } })
    scale(layer)
    layer:polygon({ 53, 28 + y, 49, 29 + y, 49, 38 + y, 45, 47 + y, 30, 51 + y, 30, 56, 54, 56 }, plates(layer, true))
  end)
  legs(0, step, 0)
  stage:layer(function(layer)
    wing(layer, { { 38, 40 + y }, { 33, 14 + beat }, { 14, 11 + beat }, { 14, 25 + beat }, { 20, 34 }, { 30, 41 } }, 0)
  end)
  stage:put(head, COLOURS, { x = 13, y = y - 17, edge = 3 })
end

---@param stage art.Stage
local function from_an_end(stage)
  local y, stride, is_front = stage.bob, stage.stride, stage.view == "south"
  local function both(paint) stage:layer(function(layer) paint(layer, -1) paint(layer, 1) end) end
  local function wings(layer, side)
    local beat = stride * 2
    local function at(out, down) return { MIDDLE + side * out, down } end
    wing(layer, { at(5, 36 + y), at(14, 10 + beat), at(24, 17 + beat), at(23, 31 + beat), at(18, 39), at(8, 43) }, 0)
  end
  local function legs(out, thigh, rise)
    both(function(layer, side)
      local x, lifted = MIDDLE + side * out, math.max(side * stride * (rise > 0 and -2 or 2), 0) + rise
      local hip = { x, 46 + y - thigh / 4, thigh }
      chain(layer, { hip, { x + side, 52 - lifted, thigh * 0.7 }, { x, 57 - lifted, 2.6 } })
    end)
    for side = -1, 1, 2 do
      local lifted = math.max(side * stride * (rise > 0 and -2 or 2), 0) + rise
      stage:put(foot, COLOURS, { x = side * out, y = -lifted, flip = side > 0, edge = 0 })
    end
  end
  local function trunk(layer)
    chain(layer, { { MIDDLE, 26 + y, 4.5 }, { MIDDLE, 34 + y, 6 }, { MIDDLE, 44 + y, 10.5 } })
    scale(layer)
    if is_front then
      layer:polygon({ 35, 28, 41, 28, 44, 46 + y, 41, 56, 35, 56, 32, 46 + y }, plates(layer, true))
    else
      spines(layer, { 36, 28 + y, 36, 33 + y, 36, 38 + y, 36, 43 + y })
    end
  end
  if is_front then
    both(wings)
    stage:layer(function(layer) tail(layer, { { 44, 50, 4 }, { 55, 53, 2.8 }, { 59 + stride, 48, 1.4 } }) end)
    legs(12, 5.5, 3)
    stage:layer(trunk)
    legs(7, 3.8, 0)
    stage:put(head, COLOURS, { y = y - 19, edge = 3 })
  else
    stage:put(head, COLOURS, { y = y - 21 })
    legs(9, 5.8, 0)
    stage:layer(trunk)
    both(wings)
    stage:layer(function(layer)
      local root, tip = { MIDDLE, 50 + y, 4.6 }, { 56, 57 + stride, 1.3 }
      tail(layer, { root, { 39 + stride, 58, 3.4 }, { 48 + stride, 60, 2.2 }, tip })
      spines(layer, { 36, 48 + y, 37 + stride, 53 })
    end)
  end
end

---@param cell art.Cell
---@return art.Canvas
function drake.drake(cell)
  local stage = Stage.new(cell, 64, 64, MIDDLE)
  if stage.view == "east" then from_the_side(stage) else from_an_end(stage) end
  return stage:finish(20, 6)
end

---@return art.Canvas
function drake.slain()
  local stage = Stage.new({ facing = "east", frame = 0 }, 64, 64, MIDDLE)
  stage.canvas:oval(42, 56, 19, 6, ramps.red[2]):oval(50, 59, 8, 2.5, ramps.red[3])
  stage:layer(function(layer)
    spines(layer, { 23, 40, 28, 38, 34, 38, 39, 41 })
    tail(layer, { { 26, 50, 6 }, { 16, 54, 3.4 }, { 18, 59, 2.2 }, { 27, 61, 1.3 } })
    chain(layer, { { 28, 49, 7.5 }, { 36, 49, 8 }, { 46, 51, 4.5 } }, -0.5)
    scale(layer)
  end)
  stage:layer(function(layer) wing(layer, { { 38, 46 }, { 30, 36 }, { 13, 44 }, { 20, 53 }, { 33, 55 } }, -1) end)
  stage:put(head, COLOURS, { x = 13, y = 11, lift = -1, edge = 3 })
  stage.canvas:box(50, 49, 4, 3, ramps.red[3]):box(50, 50, 4, 1, ramps.red[1])
  return stage:finish()
end

return drake
