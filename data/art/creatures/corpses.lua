-- What the dead leave: the living creature laid low, or a pixel map of what is left of it.
local Canvas = require("lib.canvas")
local Stage = require("creatures.stage")
local beasts = require("creatures.beasts")
local palette = require("lib.palette")
local people = require("creatures.people")
local remains = require("creatures.remains")

local corpses = {}

---@param canvas art.Canvas
---@return integer left, integer top, integer right, integer bottom
local function bounds(canvas)
  local left, top, right, bottom = canvas.width, canvas.height, 0, 0
  for y = 0, canvas.height - 1 do
    for x = 0, canvas.width - 1 do
      if canvas:at(x, y) ~= 0 then
        left, top, right, bottom = math.min(left, x), math.min(top, y), math.max(right, x), math.max(bottom, y)
      end
    end
  end
  return left, top, right, bottom
end

-- Outlines a body, and lays it in a pool of that ramp, or else on its shadow.
---@param body art.Canvas
---@param pool? string
---@return art.Canvas
local function laid(body, pool)
  local left, _, right, bottom = bounds(body:outline())
  local x, reach = (left + right + 1) / 2, math.min((right - left) / 2 + 1, 13)
  if not pool then return body:shadow(x + 1, bottom - 1, reach, 3.5) end
  local ramp = palette.ramps[pool]
  local ground = Canvas.new():oval(x, bottom - 2, reach, 4.5, ramp[2]):oval(x + 4, bottom + 1, reach / 2, 3, ramp[2])
  ground:oval(x + 3, bottom, reach / 2, 2.5, ramp[3]):box(x + 3, bottom + 1, 2, 1, ramp[4])
  return ground:box(x - 7, bottom + 3, 3, 1, ramp[2]):paste(body)
end

-- A creature turned on its back, and a little flattened.
---@param living art.Canvas
---@return art.Canvas
local function upturned(living)
  local _, top, _, bottom = bounds(living)
  local ground = math.min(18 + math.floor((bottom - top) * 0.4), 26)
  return Canvas.new():fill(function(x, y) return living:at(x, top + math.floor((ground - y) * 1.2)) end)
end

-- A creature that stood upright, with its head to the west.
---@param living art.Canvas
---@return art.Canvas
local function toppled(living)
  local _, top, _, bottom = bounds(living)
  local first = math.floor((top + bottom) / 2) - 15
  return Canvas.new():fill(function(x, y) return living:at(32 - y, first + x) end)
end

---@param _ art.Cell
---@param with {kind: string, pool: string?, facing: string?, topples: boolean?}
---@return art.Canvas
function corpses.beast(_, with)
  local living = beasts.posed({ facing = with.facing or "east", frame = 0 }, { kind = with.kind }).canvas
  return laid((with.topples and toppled or upturned)(living), with.pool)
end

---@param _ art.Cell
---@param with art.Doll an item has no tints, so each piece needs plain ramps
---@return art.Canvas
function corpses.person(_, with)
  return laid(toppled(people.dressed({ facing = "south", frame = 1 }, with.wears).canvas), "red")
end

---@param _ art.Cell
---@param with {of: string[], pool: string?} pictures of creatures/remains.lua, the lowest first
---@return art.Canvas
function corpses.remains(_, with)
  local stage = Stage.new({ facing = "south", frame = 0 })
  for _, name in ipairs(with.of) do
    local part = remains[name] or error("there are no remains named " .. name)
    stage:put(part.map, part.ramps, { edge = 3 })
  end
  return laid(stage.canvas, with.pool)
end

return corpses
