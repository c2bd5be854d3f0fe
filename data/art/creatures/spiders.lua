-- Spiders of any size. They are laid out as seen from above, and then turned to face their way.
local Stage = require("creatures.stage")
local maps = require("creatures.maps")
local ramps = require("lib.palette").ramps

local spiders = {}

-- The knee and the foot of each leg of one side: how far ahead of the middle, and how far out.
local LEGS = { { 14, 11, 21, 12 }, { 8, 17, 12, 21 }, { -3, 18, -4, 23 }, { -13, 15, -19, 20 } }

local large = {
  face = maps.views(0, [[
    ...44....44...  ......44..44..  .
    4.##########.4  ....4.######..  .
    ..#6*5##6*5#..  ...4.#6*5#65..  .
    ..#554##554#..  .....#554#54..  .
    ...###..###...  ......###.#...  .
    ..EED....EDC..  .........EED..  .
    ..ffe....fed..  .........Dffe.  .
    ..fe......ed..  ..........dfe.  .
    ..fe......ed..  ..........dfe.  .
    ...f......e...  .........d.f..  .
    ....e....d....  ..........e...  .
  ]]),
  mark = maps.views(0, [[
    ...y......x...  ..y....y....x.  ...y......x...
    ..yzy.yy.xyx..  .yzy..yzy..xy.  ..yzy.yy.xyx..
    ...yyyzzyxx...  ..yzyyzzyyxx..  ...yyyzzyxx...
    .....yzyx.....  ...yy.yyx.x...  .....yzyx.....
    .y....yx....x.  ..y....y...x..  .y....yx....x.
    .yyy.yzyx.xxw.  .y.....x....w.  .yyy.yzyx.xxw.
    ...yyyyxxxw...  .......x......  ...yyyyxxxw...
    .....xyxw.....  ..............  .....xyxw.....
    ......xw......  ..............  ..x...xw...w..
    ..............  ..............  ...xx.xw.ww...
    ..............  ..............  .....xxww.....
    ..............  ..............  ......ww......
  ]]),
}
local small = {
  face = maps.views(0, [[
    .5..5.  ...5.5  .
    .4..4.  ...4..  .
    ......  ......  .
    .f..e.  .....f  .
    .e..d.  .....e  .
  ]]),
  mark = maps.views(0, [[
    y....x  y..y.x
    .yzyx.  .yzyx.
    ..yx..  ...x..
    .y..x.  ......
  ]]),
}

---@class art.Spider
---@field size number 1 fills a picture of 64 pixels
---@field shell string a ramp
---@field legs string a ramp

---@param layer art.Canvas
---@param ramp art.Ramp
---@param joints number[][] x, y and the radius of each, from the hip
local function put_leg(layer, ramp, joints)
  local knee = joints[2]
  for index = 2, #joints do
    local from, to = joints[index - 1], joints[index]
    if knee[3] < 1 then
      layer:line(from[1] - 0.5, from[2] - 0.5, to[1] - 0.5, to[2] - 0.5, ramp[index == 2 and 3 or 5])
    else
      layer:limb(from, to, ramp, index == 2 and 0 or 1)
    end
  end
  if knee[3] >= 1 then layer:ball(knee[1], knee[2], 1.7, 1.7, ramps.pink, -0.5) end
end

-- A ball with ridges and, if there is room, bristles.
---@param layer art.Canvas
---@param ramp art.Ramp
---@param at number[] x, y and the radius
local function put_shell(layer, ramp, at)
  local x, y, radius = at[1], at[2], at[3]
  layer:ball(x, y, radius, radius * 0.92, ramp, -0.6)
  if radius < 10 then return end
  for across = -radius, radius do
    for ridge = 0, 2 do
      local down = math.sqrt(math.max(radius ^ 2 - across ^ 2, 0)) * 0.45 - 4 + ridge * 4 + math.floor(across) % 2
      layer:dot(x + across, y + down, layer:glaze(-1))
    end
  end
  for turn = 3.3, 6.2, 0.4 do
    local dx, dy = math.cos(turn), math.sin(turn) * 0.92
    layer:limb({ x + dx * (radius - 1), y + dy * (radius - 1), 1.2 },
      { x + dx * (radius + 1.5), y + dy * (radius + 1.5), 0.6 }, ramp)
  end
end

---@param cell art.Cell
---@param with art.Spider
---@return art.Canvas
function spiders.spider(cell, with)
  local size, is_large = with.size, with.size > 0.6
  local stage = is_large and Stage.new(cell, 64, 64, 38) or Stage.new(cell)
  local view, ground, detail = stage.view, stage.canvas.height - 4 - 15 * size, is_large and large or small
  local colours = { "red", "bone", with.legs, "green" }

  ---@return number[] # x, y and the radius
  local function point(ahead, out, up, radius)
    local x, y = out, view == "south" and ahead or -ahead
    if view == "east" then x, y = ahead, out end
    return { stage.centre + x * size, ground + (y * 0.66 - up) * size, math.max(radius * size, 0.75) }
  end
  ---@param sides integer[]
  local function legs(sides, first, last)
    stage:layer(function(layer)
      for _, side in ipairs(sides) do
        for index = first, last, first < last and 1 or -1 do
          local leg, step = LEGS[index], stage.stride * side * (index % 2 * 2 - 1)
          local lifted = math.max(step, 0) * 2
          put_leg(layer, ramps[with.legs], {
            point(9 - index * 2, 5 * side, 3, 1.2),
            point(leg[1] + step * 2, leg[2] * side, 12 + step, 1.7),
            point(leg[3] + step * 2.5, leg[4] * side, 5 + lifted, 1.3),
            point(leg[3] + step * 3, leg[4] * side, lifted - 1, 0.6),
          })
        end
      end
    end)
  end
  local function ball(at, drawing, dx, dy)
    stage:layer(function(layer) put_shell(layer, ramps[with.shell], at) end)
    local x, y = at[1] - stage.centre + dx * size, at[2] - stage.canvas.height + 32 + dy * size
    stage:put(drawing, colours, { x = math.floor(x + 0.5), y = math.floor(y), edge = 2 })
  end
  local function belly() ball(point(-10, 0, 11 - stage.bob, 13.5), detail.mark, 0, -9) end
  local function head()
    ball(point(view == "north" and 16 or 11, 0, 7, 8.5), detail.face, view == "east" and 3 or 0, -4)
  end

  if view == "east" then
    legs({ -1 }, 1, 4)
    belly()
    legs({ 1 }, 4, 1)
    head()
  elseif view == "south" then
    belly()
    legs({ -1, 1 }, 4, 1)
    head()
  else
    head()
    legs({ -1, 1 }, 1, 4)
    belly()
  end
  return stage:finish():shadow(stage.centre + 1, ground + size, 19 * size, 10 * size)
end

-- A large one on its back, with its legs curled.
---@param _ art.Cell
---@param with art.Spider
---@return art.Canvas
function spiders.slain(_, with)
  local stage = Stage.new({ facing = "east", frame = 0 }, 64, 64, 44)
  local function legs(left, ground)
    stage:layer(function(layer)
      for index, out in ipairs({ -13, -6, 4, 11 }) do
        local top = ground - 15 + math.abs(out) / 2
        put_leg(layer, ramps[with.legs],
          { { left + index * 2, ground, 1.2 }, { left + 5 + out, top + 5, 1.6 }, { left + 5 + out * 0.6, top, 0.8 } })
      end
    end)
  end
  stage.canvas:oval(42, 56, 20, 6, ramps.green[2]):oval(46, 58, 11, 3, ramps.green[3])
  legs(44, 47)
  stage:layer(function(layer) put_shell(layer, ramps[with.shell], { 34, 48, 11 }) end)
  stage:layer(function(layer) put_shell(layer, ramps[with.shell], { 50, 52, 7 }) end)
  stage:put(large.mark, { "red", "bone", with.legs, "green" }, { x = -10, y = 18, lift = -1 })
  legs(42, 52)
  return stage:finish()
end

return spiders
