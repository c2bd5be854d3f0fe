-- Item and Teleport.
local C = require("tfs.constants")
local G = require("tfs.guest")
local item_attributes = require("tfs.item_attributes")
local item_texts = require("tfs.item_texts")
local item_types = require("tfs.item_types")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local placing = require("tfs.placing")
local positions = require("tfs.positions")
local things = require("tfs.things")
local tiles = require("tfs.tiles")

local integer, own, of_type = objects.integer, item_attributes.by_name, item_types.methods

local function constructor(wanted)
  return function(uid)
    local item = objects.entity(uid, "Item") or things.with_uid(uid)
    return item and item[wanted] and things.item(item) or nil
  end
end

local Item = objects.class("Item", nil, constructor("item"))
objects.class("Container", "Item", constructor("container"))
objects.class("Teleport", "Item", constructor("teleport"))

local function holder_of(item)
  local where = item.place
  if not where then
    return not placing.is_removed(item) and G.VIRTUAL_PARENT or nil
  end
  return where.inside and things.thing(where.inside) or tiles.wrap(where)
end

local function remove(item, count)
  return placing.remove(item, integer(count, -1))
end

local function set_subtype(item, kind, subtype)
  local attributes = placing.attributes_for(kind, subtype)
  local name = kind.has.stackable and "count" or (kind.has.vessel or kind.has.splash) and "liquid" or "charges"
  if attributes[name] then
    item[name] = attributes[name]
  elseif item[name] then
    item:revert(name)
  end
end

local function transform(item, kind, subtype)
  local was = placing.type_of(item)
  if subtype == 0 and item.stackable then
    return remove(item)
  elseif subtype == 0 and item.charges and kind == was then
    local successor = item_types.of(math.max(of_type.getDecayId(was), 0))
    return successor.prefab and successor ~= was and transform(item, successor, -1) or remove(item)
  end
  if kind ~= was then
    for _, held in ipairs(not kind.has.container and item.container and item:contents() or {}) do
      held:destroy()
    end
    if item.count and not kind.has.stackable then
      item:revert("count")
    end
    if item.liquid and of_type.getGroup(kind) ~= of_type.getGroup(was) then
      item:revert("liquid")
    end
    item:transform(kind.prefab)
  end
  if subtype >= 0 and of_type.hasSubType(kind) then
    set_subtype(item, kind, subtype)
  end
  return true
end

local function copy_of(item)
  local what = item:blueprint()
  what.unique, what.traceless = nil, nil
  local copy = spawn(what, "parked")
  pack.note_loose(copy)
  return copy
end

objects.entity_methods("Item", item_attributes.methods)
objects.entity_methods("Item", {
  getId = function(item) return item.item and item.item.id or 0 end,
  getUniqueId = things.uid,
  getActionId = function(item) return item.action and item.action.id or 0 end,
  getCount = placing.count,
  getSubType = placing.subtype,
  getCharges = function(item) return own.charges.get(item) or 0 end,
  getFluidType = function(item) return own.fluidtype.get(item) or 0 end,
  getWeight = item_texts.weight,
  getName = function(item) return item.name and item.name.text or "" end,
  getArticle = function(item) return item.name and item.name.article or "" end,
  getPluralName = function(item) return own.pluralname.get(item) or of_type.getPluralName(placing.type_of(item)) end,
  getSpecialDescription = function(item) return item_texts.special(item) or "" end,
  getPosition = function(item) return positions.wrap(item.position or position(0xFFFF, 0xFFFF, 255)) end,
  getTile = function(item) return item.position and tiles.wrap(item.position) end,
  getParent = holder_of,
  hasProperty = tiles.has_property,
  isLoadedFromMap = function(item) return not item.movable or item.unique ~= nil end,
  isStoreItem = function(item) return own.storeitem.get(item) == 1 or of_type.isStoreItem(placing.type_of(item)) end,
  clone = function(item) return things.item(copy_of(item)) end,
  remove = remove,

  getDescription = function(item, distance)
    return item_texts.description(placing.type_of(item), item, integer(distance))
  end,
  getTopParent = function(item)
    while item.holder do
      item = item.holder
    end
    return things.thing(item)
  end,
  setActionId = function(item, id)
    own.aid.set(item, math.max(integer(id), 100))
    return true
  end,
  setStoreItem = function(item, is_one)
    own.storeitem.set(item, is_one and 1 or nil)
    return true
  end,
  split = function(item, count)
    if not item.stackable or placing.is_removed(item) then
      return nil
    end
    count = objects.clamped(count or 1, 1, placing.count(item))
    local part = copy_of(item)
    part.count = count
    remove(item, count)
    return things.item(part)
  end,
  -- A clock starts by itself when an item is made or transformed. One that the map has needs this.
  decay = function(item, into)
    if tonumber(into) then
      own.decayto.set(item, into)
    end
    if item.decays and not item.keeps_time and not item:time_left("decay") then
      item:schedule(item.time_kept and item.time_kept.left or item.decays.after, "decay")
    end
    return true
  end,
})

function Item.isItem()
  return true
end

objects.state_methods("Item", {
  transform = function(state, id, subtype)
    local kind = item_types.named(id)
    if placing.is_removed(state.entity) or (not kind.prefab and type(id) == "string") then
      return nil
    end
    return not kind.prefab or transform(state.entity, kind, integer(subtype, -1))
  end,
  moveTo = function(state, goal, flags)
    local item, holder = state.entity, objects.entity(goal)
    local tile = objects.state(goal, "Tile")
    local to = tile and tile.position or (type(goal) == "table" and positions.read(goal))
    if placing.is_removed(item) or not (holder or (to and (tile or tiles.exists(to)))) then
      return nil
    elseif to and item.place == to or holder and item.holder == holder then
      return true
    end
    local outcome
    if holder and holder.creature then
      outcome, state.entity = placing.give(holder, item, false)
    else
      outcome, state.entity = placing.put(item, to or { inside = holder }, integer(flags, C.FLAG_NOLIMIT))
    end
    return outcome == C.RETURNVALUE_NOERROR
  end,
})

objects.entity_methods("Teleport", {
  getDestination = function(item)
    return positions.wrap(item.teleport and item.teleport.destination)
  end,
  setDestination = function(item, goal)
    goal = positions.read(goal)
    item.teleport = true
    item.teleport.destination = positions.is_on_map(goal) and goal or nil
    return true
  end,
})

function G.isValidUID(uid)
  return things.with_uid(uid) ~= nil
end

function G.isMovable(uid)
  local thing = things.with_uid(uid)
  return thing ~= nil and (thing.movable ~= nil and not thing.unique or thing.creature ~= nil and not thing.unpushable)
end

function G.isDepot(uid)
  local thing = things.with_uid(uid)
  return thing ~= nil and thing.depot_locker ~= nil
end

function G.getDepotId(uid)
  return G.isDepot(uid) and things.with_uid(uid).depot_locker.town
end
