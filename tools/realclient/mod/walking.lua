-- Single steps, and the seeded walk.

---@alias Reached { position: Position, from: Reached?, direction: integer?, stairs: Proxy? }

local OFFSETS = { [0] = { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 }, { 1, -1 }, { 1, 1 }, { -1, 1 }, { -1, -1 } }
local cancels = 0

table.insert(watchers, function()
  local parseNext = ProtocolGame.onOpcode
  ---@param opcode integer
  ---@param message userdata
  ---@return boolean
  function ProtocolGame:onOpcode(opcode, message)
    if opcode == 0xB5 then cancels = cancels + 1 end
    return parseNext(self, opcode, message)
  end
end)

---@param position Position
---@param direction integer
---@return Position
function beside(position, direction)
  return { x = position.x + OFFSETS[direction][1], y = position.y + OFFSETS[direction][2], z = position.z }
end

-- Sends one step whatever the client thinks of the tile. Returns true if it moved, false if cancelled.
---@param direction integer
---@return boolean
function step(direction)
  waitFor(function() return me():canWalk(direction) end)
  local from, cancelsBefore = here(), cancels
  g_game.forceWalk(direction)
  if not waitFor(function() return not same(here(), from) or cancels > cancelsBefore end) then
    fail('a step from %s got neither a move nor a cancel', show(from))
  end
  checkCentred()
  return not same(here(), from)
end

---@param tile Proxy?
---@return Proxy?
local function stairsOn(tile)
  for _, item in ipairs(tile and tile:getItems() or {}) do
    local colour = typeOf(item):getMinimapColor()
    if colour >= 210 and colour <= 213 then return item end
  end
end

-- Every tile in view that straight steps reach, and those of them that change floor.
---@return Reached[]
---@return Reached[]
local function explore()
  local reached, stairs = { { position = here() } }, {}
  local seen = { [show(here())] = true }
  for _, node in ipairs(reached) do
    for direction = 0, node.stairs and -1 or 3 do
      local position = beside(node.position, direction)
      local tile = not seen[show(position)] and g_map.getTile(position)
      seen[show(position)] = true
      if tile and tile:isWalkable() and (tile:isPathable() or stairsOn(tile)) then
        local found = { position = position, from = node, direction = direction, stairs = stairsOn(tile) }
        table.insert(reached, found)
        if found.stairs then table.insert(stairs, found) end
      end
    end
  end
  table.remove(reached, 1)
  return reached, stairs
end

---@param node Reached
---@return Reached[]
local function route(node)
  local path = {}
  while node.from do
    table.insert(path, 1, node)
    node = node.from
  end
  return path
end

local state
---@param n integer
---@return integer
local function random(n)
  state = (state or job.seed % 2147483646 + 1) * 48271 % 2147483647
  return state % n + 1
end

---@param count integer
function steps.wander(count)
  local taken, moved, floorChanges, floors, justClimbed = 0, 0, 0, { [here().z] = true }, false
  ---@param action fun(): any
  local function act(action)
    local floor = here().z
    taken = taken + 1
    if action() then moved = moved + 1 end
    if here().z ~= floor then floorChanges, floors[here().z], justClimbed = floorChanges + 1, true, true end
  end
  while taken < count do
    local reached, stairs = explore()
    local goals = #stairs > 0 and not justClimbed and random(3) > 1 and stairs or reached
    justClimbed = false
    if #goals == 0 or random(5) == 1 then -- a blind step: diagonals, walls, holes
      act(function() return step(random(8) - 1) end)
    else
      for _, node in ipairs(route(goals[random(#goals)])) do
        if taken >= count or not same(here(), node.from.position) then break end
        act(function() return step(node.direction) end)
        local ladder = same(here(), node.position) and stairsOn(g_map.getTile(node.position))
        if ladder and taken < count then
          act(function()
            g_game.use(ladder)
            return waitFor(function() return not same(here(), node.position) end, 1000)
          end)
        end
      end
    end
    checkPicture(snapshot())
  end
  local visited = {}
  for floor = 0, 15 do visited[#visited + 1] = floors[floor] and floor end
  report('note', ('%d of %d steps moved, %d floor changes, floors %s, now at %s'):format(
    moved, taken, floorChanges, table.concat(visited, ' '), show(here())))
  if moved == 0 and count > 0 then fail('never moved') end
end
