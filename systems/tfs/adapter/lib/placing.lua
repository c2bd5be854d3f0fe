-- Making items, and putting them somewhere as TFS does: with its flags, and its numbered outcomes.
local C = require("tfs.constants")
local item_types = require("tfs.item_types")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local return_values = require("tfs.return_values")

local placing = {}

placing.pile_max = 100

---@param item Entity
---@return TfsItemType
function placing.type_of(item)
  local own = item.item
  return item_types.of(own and own.id or 0)
end

---@param item Entity
---@return integer
function placing.count(item)
  local count = item.stackable and item.count
  return count and count.number or 1
end

---Its count, its liquid or its charges, whichever it has.
---@param item Entity
---@return integer
function placing.subtype(item)
  if item.stackable then
    return placing.count(item)
  elseif item.vessel or item.splash then
    return item.liquid and item_types.fluid_numbers[item.liquid.fluid] or 0
  end
  return item.charges and item.charges.number or 1
end

---@param kind TfsItemType
---@param subtype integer
---@return table attributes
function placing.attributes_for(kind, subtype)
  local has = kind.has
  if has.stackable then
    return { count = subtype > 1 and math.min(subtype, placing.pile_max) or nil }
  elseif has.vessel or has.splash then
    local fluid = item_types.fluids[subtype] or item_types.fluids[subtype % 8]
    return { liquid = fluid ~= "none" and fluid or nil }
  end
  return { charges = has.charges and subtype > 0 and subtype ~= has.charges.number and subtype or nil }
end

---A new item with no place yet.
---@param kind TfsItemType
---@param subtype integer
---@return Entity?
function placing.make(kind, subtype)
  if not kind.prefab then
    return nil
  end
  local what = placing.attributes_for(kind, subtype)
  what.prefab = kind.prefab
  local item = spawn(what, "parked")
  pack.note_loose(item)
  return item
end

---Each is told of an item that a script is about to remove.
---@type fun(item: Entity)[]
placing.removal_hearers = {}

---@param item Entity
---@return boolean
function placing.is_removed(item)
  return not item:exists() or item.traceless ~= nil
end

---As in TFS, what is removed can still be read until the script's call ends. It has no place by then.
---@param item Entity
---@param count integer -1 for all
---@return boolean done false if there are fewer
function placing.remove(item, count)
  local has = not placing.is_removed(item) and placing.count(item)
  count = count == -1 and has or count
  if not has or count < 1 or count > has then
    return false
  elseif count < has then
    return (try(item.consume, item, count))
  end
  for _, hear in ipairs(placing.removal_hearers) do
    hear(item)
  end
  if item:exists() then
    item.traceless = true
    item:move("parked")
    pack.note_loose(item)
  end
  return true
end

-- One that has joined a pile counts as removed, so that what a script does to it next leaves the pile alone.
local function or_stand_in(item, name, count)
  if item:exists() then
    return item
  end
  local stand_in = spawn({ prefab = name, count = count > 1 and count or nil, traceless = true }, "parked")
  pack.note_loose(stand_in)
  return stand_in
end

local function put_whole(item, to)
  local had_place = item.place ~= nil
  run("put_item", { target = item, to = to })
  if not had_place and item:exists() and not item.place then
    refuse("You cannot put more objects in this container.")
  end
end

local function force(item, to)
  if to.x and item.ground then
    for _, old in ipairs(find.at(to, "ground")) do
      old:destroy()
    end
  elseif to.slot and to.inside:slot(to.slot) then
    refuse("There is not enough room.")
  end
  item:move(to)
end

---@param item Entity
---@param to Position|Place
---@param flags integer? of TFS's; FLAG_NOLIMIT and those that ignore an obstacle put it there regardless
---@return integer outcome
---@return Entity item it, or a stand-in if it has joined a pile
function placing.put(item, to, flags)
  flags = flags or 0
  local name, count = item.prefab, placing.count(item)
  local is_forced = bit.band(flags, C.FLAG_NOLIMIT) ~= 0
    or (to.x and bit.band(flags, C.FLAG_IGNOREBLOCKITEM + C.FLAG_IGNOREBLOCKCREATURE) ~= 0)
  local done, reason = false, nil
  if not (to.x and item.ground) and not (is_forced and bit.band(flags, C.FLAG_IGNOREAUTOSTACK) ~= 0) then
    done, reason = try(put_whole, item, to)
  end
  if not done and (is_forced or item.ground) then
    done, reason = try(force, item, to)
  end
  return return_values.of(done, reason), or_stand_in(item, name, count)
end

---Finds it room on a player.
---@param player Entity
---@param item Entity
---@param may_drop boolean
---@param slot integer? to try first
---@return integer outcome
---@return Entity item
function placing.give(player, item, may_drop, slot)
  local name, count = item.prefab, placing.count(item)
  if slot and slot >= 1 and slot <= 10 then
    local worn = player:slot(slot)
    local outcome, placed = placing.put(item, worn and worn.container and { inside = worn }
      or { inside = player, slot = slot })
    if outcome == C.RETURNVALUE_NOERROR then
      return outcome, placed
    end
  end
  local done, reason = try(run, "receive", { receiver = player, target = item })
  if not done and may_drop and player.position then
    return placing.put(item, player.position, C.FLAG_NOLIMIT)
  end
  return return_values.of(done, reason), or_stand_in(item, name, count)
end

---Gives an object's item its first place.
---@param object any
---@param put fun(item: Entity): integer, Entity
---@return integer|false? outcome
function placing.add_loose(object, put)
  local state = objects.state(object, "Item")
  if not state or placing.is_removed(state.entity) then
    return nil
  elseif state.entity.place then
    log.warning("that item has a place already: use moveTo.")
    return false
  end
  local outcome
  outcome, state.entity = put(state.entity)
  return outcome
end

local portions_max = 1000

---The subtype of each item that `count` asks for: piles, one with those charges or that liquid, or that many.
---@param kind TfsItemType
---@param count integer
---@param subtype integer? with one, `count` is the number of items
---@return integer[]
function placing.portions(kind, count, subtype)
  local items = math.max(count, 1)
  if not subtype and item_types.methods.hasSubType(kind) then
    items, subtype = kind.has.stackable and math.ceil(count / placing.pile_max) or 1, count
  end
  if items > portions_max then
    error(("that would be %d items at once, and at most %d can be made."):format(items, portions_max), 0)
  end
  local portions = {}
  subtype = subtype or 1
  for index = 1, items do
    portions[index] = kind.has.stackable and math.min(subtype, placing.pile_max) or subtype
    subtype = kind.has.stackable and subtype - portions[index] or subtype
  end
  return portions
end

---Those of an id, and of a subtype unless that is nil or -1.
---@param holder any
---@param search fun(holder: any, filter: Filter): Entity[]
---@return Entity[]
function placing.matching(holder, search, id, subtype)
  local name, found = item_types.named(id).prefab, {}
  subtype = objects.integer(subtype, -1)
  for _, item in ipairs(name and search(holder, { prefab = name }) or {}) do
    found[#found + 1] = (subtype == -1 or placing.subtype(item) == subtype) and item or nil
  end
  return found
end

---@param items Entity[]
---@return integer
function placing.total(items)
  local sum = 0
  for _, item in ipairs(items) do
    sum = sum + placing.count(item)
  end
  return sum
end

return placing
