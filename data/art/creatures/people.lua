-- People are paper dolls: an outfit lists the pieces that it `wears`, from the files of doll/.
local Stage = require("creatures.stage")
local maps = require("creatures.maps")

local people = {}

---@class art.Piece
---@field on string the part of the doll that it goes on; see ORDER
---@field ramps string[]
---@field map art.Views
---@field edge? integer
---@field poses? art.Map[] of a leg from the side: ahead, behind, lifted and in the saddle

---@class art.Doll
---@field wears string[] pieces; "trousers in slate and wood" replaces the first two ramps of that one
---@field addons? string[][]

---@type table<string, art.Piece>
local pieces = {}
for _, file in ipairs({ "heads", "hats", "clothes", "limbs", "gear" }) do
  for name, piece in pairs(require("creatures.doll." .. file)) do pieces[name] = piece end
end

-- From back to front.
local ORDER = {
  south = { "back", "legs", "hips", "torso", "arms", "shoulders", "face", "hair", "hat", "hand", "shield" },
  east = { "hand", "back", "legs", "hips", "torso", "arms", "shoulders", "face", "hair", "hat", "shield" },
  north = { "shield", "hand", "legs", "hips", "torso", "arms", "back", "shoulders", "face", "hair", "hat" },
}
local SADDLE_HEIGHT = 10
local grip = maps.views(18, [[
  ....  cc........  ....
  .eed  cccddee...  dee.
  .ddc  ..ccddc...  cdd.
]])

---@alias art.Fitter fun(stage: art.Stage, piece: art.Piece, ramps: string[], y: integer, is_riding: boolean?)

-- How the parts that move are put on. The others only bob.
---@type table<string, art.Fitter>
local fit = {}

function fit.legs(stage, piece, ramps, y, is_riding)
  local stride, poses = stage.stride, assert(piece.poses)
  if stage.view ~= "east" then
    local apart = is_riding and 8 or 3
    stage:put(piece.map, ramps, { x = -apart, y = is_riding and y or math.min(stride * 2, 0) })
    stage:put(piece.map, ramps, { x = apart, y = is_riding and y or math.min(-stride * 2, 0), flip = true, lift = -1 })
  elseif is_riding then
    stage:put(poses[4], ramps, { y = y })
  else
    local far, near = piece.map, piece.map
    if stride ~= 0 then far, near = poses[stride > 0 and 2 or 1], poses[stride > 0 and 1 or 2] end
    if stage.frame == 2 then far = poses[3] elseif stage.frame == 4 then near = poses[3] end
    stage:put(far, ramps, { x = stage.frame == 0 and 2 or 0, lift = -1 }):put(near, ramps)
  end
end

function fit.hips(stage, piece, ramps, y, is_riding)
  if not is_riding then stage:put(piece.map, ramps, { y = math.min(y, 0), swing = -stage.stride }) end
end

function fit.arms(stage, piece, ramps, y, is_riding)
  local stride = is_riding and 0 or stage.stride
  if stage.view == "east" then
    stage:put(piece.map, ramps, { x = -1, y = y, swing = is_riding and 4 or -4 * stride, edge = 2 })
  else
    stage:put(piece.map, ramps, { x = -6, y = y - math.max(stride, 0) * 2, edge = 2 })
    stage:put(piece.map, ramps, { x = 6, y = y + math.min(stride, 0) * 2, flip = true, lift = -1, edge = 2 })
  end
end

function fit.back(stage, piece, ramps, y, is_riding)
  if is_riding and stage.view == "south" then return end -- it would hide the mount's head
  local swing = stage.view == "east" and -stage.bob or stage.stride
  stage:put(piece.map, ramps, { y = y, swing = swing, edge = piece.edge })
end

function fit.hand(stage, piece, ramps, y, is_riding)
  if is_riding and stage.view == "east" then
    -- Slung on the back, clear of the mount's head.
    stage:put(piece.map, ramps, { x = -8, y = y })
    return
  end
  local stride = is_riding and 0 or stage.stride
  local side = stage.view == "south" and -1 or 1
  local x = stage.view == "east" and 9 + stride or 10 * side
  y = y - math.max(-side * stride, 0) * 2
  stage:put(piece.map, ramps, { x = x, y = y, flip = side > 0, edge = 2 })
  stage:put(grip, { "skin", ramps[2] }, { x = x - side, y = y, edge = 0 })
end

function fit.shield(stage, piece, ramps, y)
  local x = ({ south = 7, east = -2 - 2 * stage.stride, north = -8 })[stage.view]
  stage:put(piece.map, ramps, { x = x, y = y, edge = 4 })
end

---@param wears string[]
---@return table<string, {piece: art.Piece, ramps: string[]}[]>
local function sorted(wears)
  local parts = {}
  for _, entry in ipairs(wears) do
    local name, dyes = entry:match("^(.-) in (.+)$")
    local piece = pieces[name or entry] or error("no doll has a piece named " .. entry)
    local own, first, second = piece.ramps, (dyes or ""):match("^%a+"), (dyes or ""):match(" and (%a+)$")
    local ramps = { first or own[1], second or own[2], own[3], own[4], own[5] }
    parts[piece.on] = parts[piece.on] or {}
    table.insert(parts[piece.on], { piece = piece, ramps = ramps })
  end
  return parts
end

---@param cell art.Cell
---@param wears string[]
---@return art.Stage
function people.dressed(cell, wears)
  local stage, parts = Stage.new(cell, 32, 64), sorted(wears)
  local y = stage.bob - (cell.riding and SADDLE_HEIGHT or 0)
  for _, part in ipairs(ORDER[stage.view]) do
    for _, worn in ipairs(parts[part] or {}) do
      if fit[part] then
        fit[part](stage, worn.piece, worn.ramps, y, cell.riding)
      else
        stage:put(worn.piece.map, worn.ramps, { y = y, edge = worn.piece.edge })
      end
    end
  end
  return stage
end

---@param cell art.Cell
---@param with art.Doll
---@return art.Canvas
function people.person(cell, with)
  local body = people.dressed(cell, with.wears)
  if cell.addon == 0 then return body:finish(not cell.riding and 9 or nil, 3.5) end
  -- An addon is what changes when it is put on, so the body hides it where it should.
  local wears = {}
  for _, list in ipairs({ with.wears, with.addons[cell.addon] }) do
    for _, entry in ipairs(list) do wears[#wears + 1] = entry end
  end
  local without, addon = body:finish(), people.dressed(cell, wears):finish()
  for index = 1, #addon do
    if addon[index] == without[index] then addon[index] = 0 end
  end
  return addon
end

return people
