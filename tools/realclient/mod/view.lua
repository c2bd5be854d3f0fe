-- What the client believes: its picture of the map, and the checks made on it.

---@alias Described { item: integer?, count: integer?, subtype: integer?, creature: string? }
---@alias Spot { position: Position?, slot: integer?, things: Described[] }
---@alias Snapshot { position: Position, tiles: Spot[], inventory: Spot[], containers: table[] }

local TILE_LIMIT = 10

---@return Proxy
function me()
  return g_game.getLocalPlayer()
end

---@return Position
function here()
  return g_map.getCentralPosition()
end

---@param item Proxy
---@return Proxy
function typeOf(item)
  return g_things.getThingType(item:getId(), ThingCategoryItem)
end

---@param thing Proxy
---@return Described
function describe(thing)
  if thing:isCreature() then
    return { creature = thing:getName(), id = thing:getId(), health = thing:getHealthPercent(),
             direction = thing:getDirection(), outfit = thing:getOutfit().type, speed = thing:getSpeed() }
  end
  local kind, item = typeOf(thing), { item = thing:getId() }
  if kind:isStackable() then
    item.count = thing:getCount()
  elseif kind:isFluidContainer() or kind:isSplash() or kind:isChargeable() then
    item.subtype = thing:getSubType()
  end
  return item
end

---@param things Proxy[]
---@return Described[]
function describeAll(things)
  local described = {}
  for i, thing in ipairs(things) do described[i] = describe(thing) end
  return described
end

---@param described Described[]
---@return string
function showThings(described)
  local words = {}
  for i, thing in ipairs(described) do
    local amount = thing.count or thing.subtype
    words[i] = thing.creature or thing.item .. (amount and 'x' .. amount or '')
  end
  return '[' .. table.concat(words, ' ') .. ']'
end

-- The 18 x 14 window a server describes, shifted by one tile for each floor.
---@param centre Position
---@param position Position
---@return boolean
local function inView(centre, position)
  local shift = centre.z - position.z
  if centre.z > 7 and math.abs(shift) > 2 or centre.z <= 7 and position.z > 7 then return false end
  local dx, dy = position.x - centre.x - shift, position.y - centre.y - shift
  return dx >= -8 and dx <= 9 and dy >= -6 and dy <= 7
end

---@return Snapshot
function snapshot()
  local view = { position = here(), tiles = {}, inventory = {}, containers = {},
                 health = me():getHealth(), mana = me():getMana(), level = me():getLevel() }
  for _, tile in ipairs(g_map.getTiles(-1)) do
    local position = tile:getPosition()
    if tile:getThingCount() > 0 and inView(view.position, position) then
      table.insert(view.tiles, { position = position, things = describeAll(tile:getThings()) })
    end
  end
  table.sort(view.tiles, function(a, b)
    a, b = a.position, b.position
    if a.z ~= b.z then return a.z < b.z elseif a.y ~= b.y then return a.y < b.y end
    return a.x < b.x
  end)
  for slot = 1, 11 do
    local item = me():getInventoryItem(slot)
    if item then table.insert(view.inventory, { slot = slot, things = { describe(item) } }) end
  end
  for id = 0, 15 do
    local container = g_game.getContainer(id)
    if container then
      table.insert(view.containers, { id = id, name = container:getName(), things = describeAll(container:getItems()) })
    end
  end
  return view
end

-- OTClient repairs or overlooks the faults below without a word in its log.
function checkCentred()
  ---@return boolean
  ---@return string?
  local function centred()
    if not g_game.isOnline() or g_game.isDead() then return true end
    local tile = g_map.getTile(here())
    local things = tile and tile:getThings() or {}
    for _, thing in ipairs(things) do
      if thing:isLocalPlayer() then return true end
    end
    return #things >= TILE_LIMIT,
           ('the view is centred on %s, but the player is not on that tile'):format(show(here()))
  end
  if not centred() then eventually(centred) end
end

---@param view Snapshot
function checkPicture(view)
  local standing = {}
  for _, tile in ipairs(view.tiles) do
    local layer, at = 0, show(tile.position)
    for _, thing in ipairs(g_map.getTile(tile.position):getThings()) do
      if thing:getStackPriority() < layer then
        fail('tile %s is out of stack order: %s', at, showThings(tile.things))
      end
      layer = thing:getStackPriority()
      if thing:isCreature() then
        if standing[thing:getId()] then
          fail('%s stands on %s and on %s', thing:getName(), standing[thing:getId()], at)
        end
        standing[thing:getId()] = at
      end
    end
  end
end

---@param place Spot?
---@param loose boolean?
---@return Described[]
local function itemsOf(place, loose)
  local items = {}
  for _, thing in ipairs(place and place.things or {}) do
    local kind = thing.item and g_things.getThingType(thing.item, ThingCategoryItem)
    if kind and not (loose and (kind:isSplash() or not kind:isNotMoveable())) then table.insert(items, thing) end
  end
  return items
end

---@param view Snapshot
---@return table<string, Spot>
local function places(view)
  local byName = {}
  for _, tile in ipairs(view.tiles) do byName['tile ' .. show(tile.position)] = tile end
  for _, slot in ipairs(view.inventory) do byName['slot ' .. slot.slot] = slot end
  return byName
end

-- Compares the items of two snapshots. Returns the differences in words, and how many places it compared.
---@param old Snapshot
---@param fresh Snapshot
---@param loose boolean?
---@return string[]
---@return integer
function differences(old, fresh, loose)
  local before, after, all, found, compared = places(old), places(fresh), {}, {}, 0
  for name, place in pairs(before) do all[name] = place end
  for name, place in pairs(after) do all[name] = place end
  for name, place in pairs(all) do
    if place.slot or inView(old.position, place.position) and inView(fresh.position, place.position) then
      compared = compared + 1
      local a, b = itemsOf(before[name], loose), itemsOf(after[name], loose)
      local x, y = before[name], after[name]
      if x and y and #x.things == TILE_LIMIT and #y.things == TILE_LIMIT then
        -- a creature that came or went moves the cut on a full tile
        while #a > #b do table.remove(a) end
        while #b > #a do table.remove(b) end
      end
      if showThings(a) ~= showThings(b) then
        table.insert(found, ('%s was %s, afresh %s'):format(name, showThings(a), showThings(b)))
      end
    end
  end
  table.sort(found)
  return found, compared
end
