-- Walls, fences and hedges. Each is a post, with arms that reach the posts to its west and north.
local Canvas = require("lib.canvas")
local foliage = require("nature.foliage")
local lean = require("building.lean")
local materials = require("building.materials")
local palette = require("lib.palette")

local ramps = palette.ramps
local walls = {}

local THICKNESS = 8

---@class art.Wall
---@field arms string west, north, both or none
---@field material string
---@field height? integer a low wall stands nearer the middle of its tile
---@field inset? string one of `insets`

---@param with {arms: string}
---@return boolean west
---@return boolean north
local function arms(with)
  return with.arms == "west" or with.arms == "both", with.arms == "north" or with.arms == "both"
end

-- What is set into a wall's face.
---@type table<string, art.Face>
local insets = {}

function insets.window(u, h)
  if u < 5 or u > 24 or h < 9 or h > 26 then return nil end
  if h < 11 then return ramps.bone[h == 10 and 6 or 2] end
  if u < 7 or u > 22 or h > 24 then return ramps.darkwood[3] end
  if u == 14 or u == 15 or h == 18 then return ramps.wood[5] end
  return (h == 24 or u == 7) and ramps.water[2] or ramps.ice[(u + h) % 13 < 3 and 5 or 3]
end

function insets.stained_glass(u, h)
  local off = math.abs(u - 14.5)
  local room = 8.5 - math.max(h - 20, 0) ^ 2 / 9 - off
  if room < 0 or h < 7 then return nil end
  if room < 1.5 or h == 7 then return ramps.marble[1] end
  local reach = off + math.abs(h - 16)
  if reach < 3 then return ramps.gold[5] end
  return reach < 4 and ramps.blue[1] or reach < 7 and ramps.red[5] or reach < 8 and ramps.blue[1] or ramps.blue[5]
end

function insets.hook(u, h)
  if u < 7 or u > 24 or h < 20 or h > 25 then return nil end
  if (u == 15 or u == 16) and h < 24 then return ramps.steel[u == 15 and 6 or 3] end
  return ramps.wood[h == 20 and 1 or h == 25 and 5 or 3]
end

---@param _ art.Cell
---@param with art.Wall
---@return art.Canvas
function walls.wall(_, with)
  local canvas, material, inset = Canvas.new(64), materials[with.material], insets[with.inset]
  local west, north = arms(with)
  local height, far = with.height or 32, with.height and 26 or 32
  local near, cap, tone = far - THICKNESS, material.cap, material.cap_tone

  ---@param joined boolean
  ---@return art.Face
  local function face(joined)
    return function(u, h)
      if h == 0 or h == height - 1 or (u == near and not joined) then return cap[h == 0 and 1 or 2] end
      return joined and inset and inset(u, h) or material.face(u, h)
    end
  end

  ---@type art.Paint
  local function top(x, y)
    if (y == near and (x <= near or not north)) or (x == near and (y <= near or not west)) then
      return cap[x == near and y == near and west and north and tone or 1]
    end
    if (x < near and x % 16 == 7) or (y < near and y % 16 == 7) then return cap[tone - 1] end
    local lit = (y == near + 1 and (x < near or not north)) or (x == near + 1 and (y < near or not west))
    return cap[lit and tone + 1 or tone]
  end

  local post, arm, up = { near, far }, { far - 32, far }, { 0, height }
  if north then lean.block(canvas, { x = post, y = arm, h = up, face = face(west), side = face(true), top = top }) end
  if west or not north then
    lean.block(canvas, { x = west and arm or post, y = post, h = up, face = face(west), side = face(north), top = top })
  end
  return canvas
end

---@param _ art.Cell
---@param with {arms: string}
function walls.fence(_, with)
  local canvas, wood = Canvas.new(64), ramps.wood
  local west, north = arms(with)
  for _, turned in ipairs({ true, false }) do
    if turned and north or not turned and west then
      for _, h in ipairs({ 3, 9 }) do
        local rail = { x = { -7, 22 }, y = { 22, 23 }, h = { h, h + 2 }, face = lean.plain(wood[4]), top = wood[5] }
        lean.along(canvas, turned, rail)
      end
    end
  end
  canvas:outline()
  local post = { x = { 21, 25 }, y = { 21, 25 }, h = { 0, 14 }, face = lean.plain(wood[4]), top = wood[6] }
  canvas:paste(lean.block(Canvas.new(64), post):outline())
  return canvas:shadow(56, 56, 5, 4)
end

---@param _ art.Cell
---@param with {arms: string}
function walls.hedge(_, with)
  local canvas = Canvas.new(64)
  local west, north = arms(with)
  for back = 22, 0, -11 do
    if north then foliage.clump(canvas, { 46, 44 - back, 11, 11 }, ramps.leaf) end
  end
  for back = 22, 0, -11 do
    if west or back == 0 then foliage.clump(canvas, { 46 - back, 44, 11, 12 }, ramps.leaf) end
  end
  canvas:outline():shadow(49, 54, 13, 7)
  return west and canvas:shadow(31, 56, 14, 4) or canvas
end

-- A cloth to hang on the south side of a wall.
---@param _ art.Cell
---@param with {cloth: string}
function walls.banner(_, with)
  local cloth = ramps[with.cloth]
  ---@type art.Face
  local function face(u, h)
    local off = math.abs(u - 15.5)
    if h == 27 then return ramps.gold[4] end
    if off > 7 or h < 5 + off * 0.7 then return nil end
    if off + math.abs(h - 18) < 4 then return ramps.gold[5] end
    return (off > 6 or h < 6 + off * 0.7) and ramps.gold[3] or cloth[u > 18 and 3 or 4]
  end
  return lean.block(Canvas.new(64), { x = { 7, 25 }, y = { 32, 32 }, h = { 5, 28 }, face = face }):outline()
end

return walls
