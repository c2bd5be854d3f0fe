-- Creatures that are a few pixel maps and a way of moving. An outfit names its `kind`, from the files of kinds/.
local Stage = require("creatures.stage")

local beasts = {}

---@class art.Kind
---@field ramps string[]
---@field body art.Views
---@field shadow integer half its width
---@field head? art.Views drawn over the body, but behind it from the north
---@field leg? art.Views
---@field stance? {hind: integer, fore: integer, apart: integer} where the legs are, from the middle
---@field limbs? art.Views[] what moves behind the body, in each of its positions
---@field rise? integer[] how high it is in each frame, from the standing one

---@type table<string, art.Kind>
local kinds = {}
for _, file in ipairs({ "tame", "wild", "crawlers", "fen", "fliers" }) do
  for name, kind in pairs(require("creatures.kinds." .. file)) do kinds[name] = kind end
end

---@param stage art.Stage
---@param kind art.Kind
---@param ramps string[]
local function put_legs(stage, kind, ramps)
  local leg, stance, stride = assert(kind.leg), assert(kind.stance), stage.stride
  if stage.view == "east" then
    local swing = stride * leg.east.height / 2.5
    local far, near = stage.frame == 2 and -1 or 0, stage.frame == 4 and -1 or 0
    stage:put(leg, ramps, { x = stance.hind + 3, y = near - 1, swing = swing, lift = -1 })
    stage:put(leg, ramps, { x = stance.fore + 2, y = far - 1, swing = -swing, lift = -1 })
    stage:put(leg, ramps, { x = stance.hind, y = far, swing = -swing, edge = 2 })
    stage:put(leg, ramps, { x = stance.fore, y = near, swing = swing, edge = 2 })
  else
    local left, right = math.min(stride * 2, 0), math.min(-stride * 2, 0)
    stage:put(leg, ramps, { x = -stance.apart - 1, y = right - 3, lift = -2 })
    stage:put(leg, ramps, { x = stance.apart + 1, y = left - 3, lift = -2, flip = true })
    stage:put(leg, ramps, { x = -stance.apart, y = left })
    stage:put(leg, ramps, { x = stance.apart, y = right, flip = true })
  end
end

---@param cell art.Cell
---@param with {kind: string, ramps: string[]?}
---@return art.Stage, art.Kind
function beasts.posed(cell, with)
  local kind = kinds[with.kind] or error("there is no kind of beast named " .. with.kind)
  local stage, ramps = Stage.new(cell), with.ramps or kind.ramps
  local y = kind.rise and -kind.rise[cell.frame + 1] or stage.bob
  if kind.limbs then
    local limbs = kind.limbs[math.min(({ 1, 2, 1, 3, 1 })[cell.frame + 1], #kind.limbs)]
    local is_other_foot = #kind.limbs == 2 and stage.stride < 0 and stage.view ~= "east"
    stage:put(limbs, ramps, { y = kind.rise and y, flip = is_other_foot })
  end
  if kind.leg then put_legs(stage, kind, ramps) end
  if kind.head and stage.view == "north" then stage:put(kind.head, ramps) end
  stage:put(kind.body, ramps, { y = y })
  if kind.head and stage.view ~= "north" then
    stage:put(kind.head, ramps, { edge = stage.view == "south" and 3 or 1 })
  end
  return stage, kind
end

---@param cell art.Cell
---@param with {kind: string, ramps: string[]?}
---@return art.Canvas
function beasts.walker(cell, with)
  local stage, kind = beasts.posed(cell, with)
  return stage:finish(kind.leg and stage.view ~= "east" and kind.shadow * 0.7 or kind.shadow, 3.5)
end

return beasts
