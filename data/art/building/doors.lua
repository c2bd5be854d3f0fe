-- Doors, arches and gates. Each fills one tile of an east-west wall or, if `turned`, of a north-south one.
local Canvas = require("lib.canvas")
local lean = require("building.lean")
local materials = require("building.materials")
local palette = require("lib.palette")

local ramps = palette.ramps
local doors = {}

local LINTEL = 27

---@class art.Door
---@field frame string a ramp, as are `boards` and `metal`
---@field boards? string with none, it is only a frame
---@field metal? string
---@field badge? string lock, chevrons or seal
---@field open? boolean
---@field turned? boolean

-- Each gives a pixel at that distance along and up from the middle of the leaf.
---@type table<string, fun(u: number, h: number): art.Pixel?>
local badges = {}

function badges.lock(u, h)
  if math.abs(u) > 4 or math.abs(h) > 3 then return math.abs(h) < 2 and ramps.steel[h > 0 and 5 or 3] or nil end
  return math.abs(u) < 1 and math.abs(h) < 2 and palette.black or ramps.gold[h == -3 and 2 or 5]
end

function badges.chevrons(u, h)
  local rise = h + math.abs(u) * 0.7
  return math.abs(u) < 6 and rise > -2 and rise < 6 and (rise + 2) % 4 < 2.2 and ramps.gold[5] or nil
end

function badges.seal(u, h)
  local reach = math.abs(u) + math.abs(h)
  return reach < 3 and ramps.teal[6] or reach > 4 and reach < 6 and ramps.teal[5] or nil
end

---@param with art.Door
---@return art.Face
local function leaf(with)
  local boards, metal, badge = ramps[with.boards], ramps[with.metal or "steel"], badges[with.badge]
  return function(u, h)
    local emblem = badge and badge(u - 15.5, h - 13)
    if emblem then return emblem end
    if h == 0 or h == LINTEL - 1 or u == 3 then return boards[1] end
    if h == 4 or h == 5 or h == 21 or h == 22 then return metal[u % 5 == 1 and 5 or 3] end
    if u > 23 and u < 27 and h > 11 and h < 15 then return ramps.gold[h == 12 and 2 or 5] end
    return boards[u % 5 == 3 and 2 or u % 5 == 4 and 5 or 4]
  end
end

-- Two posts and a lintel, around whatever `fill` draws.
---@param with {frame: string, turned?: boolean}
---@param fill fun(canvas: art.Canvas)
---@return art.Canvas
local function framed(with, fill)
  local canvas, ramp = Canvas.new(64), ramps[with.frame]
  ---@type art.Face
  local function face(u, h) return ramp[(h == 0 or h == LINTEL or h == 31) and 2 or u % 29 == 0 and 5 or 4] end
  lean.along(canvas, with.turned, { x = { 0, 3 }, y = { 24, 32 }, h = { 0, LINTEL }, face = face })
  fill(canvas)
  lean.along(canvas, with.turned, { x = { 29, 32 }, y = { 28, 32 }, h = { 0, LINTEL }, face = face })
  return lean.along(canvas, with.turned, {
    x = { 0, 32 }, y = { 24, 32 }, h = { LINTEL, 32 }, face = face,
    top = function(_, y) return ramp[y == 24 and 1 or y == 25 and 6 or 5] end,
  })
end

---@param _ art.Cell
---@param with art.Door
function doors.door(_, with)
  return framed(with, function(canvas)
    if not with.boards then return end
    local face, edge = leaf(with), ramps[with.boards]
    if with.open then
      local swung = { x = { 3, 5 }, y = { 14, 26 }, h = { 0, LINTEL - 2 }, face = lean.plain(edge[5]), side = face }
      swung.top = edge[5]
      canvas:paste(lean.along(Canvas.new(64), with.turned, swung):outline())
    else
      lean.along(canvas, with.turned, { x = { 3, 29 }, y = { 30, 31 }, h = { 0, LINTEL }, face = face })
    end
  end)
end

---@param _ art.Cell
---@param with {frame: string, open?: boolean, turned?: boolean}
function doors.portcullis(_, with)
  local foot = with.open and 20 or 0
  ---@type art.Face
  local function bars(u, h)
    if u % 6 < 2 then return ramps.steel[u % 6 == 0 and 5 or 2] end
    return (h - foot) % 8 == 4 and ramps.steel[4] or (h - foot) % 8 == 3 and ramps.steel[1] or nil
  end
  return framed(with, function(canvas)
    lean.along(canvas, with.turned, { x = { 3, 29 }, y = { 30, 30 }, h = { foot, LINTEL }, face = bars })
  end)
end

---@param _ art.Cell
---@param with {material: string, turned?: boolean}
function doors.arch(_, with)
  local material = materials[with.material]
  local cap, tone = material.cap, material.cap_tone
  ---@param u integer
  ---@param h integer
  ---@return number
  local function beyond(u, h) return (math.abs(u - 15.5) ^ 3 + (math.max(h - 18, 0) * 1.35) ^ 3) ^ (1 / 3) - 13.5 end
  local canvas = Canvas.new(64)
  for depth = 25, 31 do
    lean.along(canvas, with.turned, {
      x = { 0, 16 }, y = { depth, depth }, h = { 0, 31 },
      face = function(u, h) return beyond(u, h) >= 0 and cap[depth == 25 and 1 or tone - 2] or nil end,
    })
  end
  return lean.along(canvas, with.turned, {
    x = { 0, 32 }, y = { 24, 32 }, h = { 0, 32 },
    face = function(u, h)
      local stone = beyond(u, h)
      if stone < 0 then return nil end
      return stone < 1 and cap[1] or h == 31 and cap[2] or stone < 3.5 and cap[tone] or material.face(u, h)
    end,
    side = function(u, h) return h > 23 and material.face(u, h) or nil end,
    top = function(_, y) return cap[y == 24 and 1 or y == 25 and tone + 1 or tone] end,
  })
end

return doors
