-- Tile.
local C = require("tfs.constants")
local item_types = require("tfs.item_types")
local native = require("tfs.native")
local objects = require("tfs.objects")
local placing = require("tfs.placing")
local positions = require("tfs.positions")
local return_values = require("tfs.return_values")
local things = require("tfs.things")

local integer = objects.integer

local tiles = {}

---@param at Position
---@return boolean
function tiles.exists(at)
  return native.has_world() and positions.is_on_map(at) and find.at(at)[1] ~= nil
end

---@param at Position
---@return userdata
function tiles.wrap(at)
  return objects.new("Tile", { position = at, key = (at.z * 65536 + at.y) * 65536 + at.x })
end

local function is_fixed(item)
  return not item.movable or item.unique ~= nil
end

local function is_field(item)
  return item_types.methods.isMagicField(placing.type_of(item))
end

local function hook_faces(item, way)
  return item.hook and item.hook.face == way
end

local properties = {
  [C.CONST_PROP_BLOCKSOLID] = function(item) return item.blocks_walking end,
  [C.CONST_PROP_HASHEIGHT] = function(item) return item.has_height end,
  [C.CONST_PROP_BLOCKPROJECTILE] = function(item) return item.blocks_missiles end,
  [C.CONST_PROP_BLOCKPATH] = function(item) return item.blocks_paths end,
  [C.CONST_PROP_ISVERTICAL] = function(item) return hook_faces(item, "east") end,
  [C.CONST_PROP_ISHORIZONTAL] = function(item) return hook_faces(item, "south") end,
  [C.CONST_PROP_MOVEABLE] = function(item) return not is_fixed(item) end,
  [C.CONST_PROP_IMMOVABLEBLOCKSOLID] = function(item) return item.blocks_walking and is_fixed(item) end,
  [C.CONST_PROP_IMMOVABLEBLOCKPATH] = function(item) return item.blocks_paths and is_fixed(item) end,
  [C.CONST_PROP_NOFIELDBLOCKPATH] = function(item) return item.blocks_paths and not is_field(item) end,
  [C.CONST_PROP_SUPPORTHANGABLE] = function(item) return item.hook end,
  [C.CONST_PROP_IMMOVABLENOFIELDBLOCKPATH] = function(item)
    return item.blocks_paths and is_fixed(item) and not is_field(item)
  end,
}

---@param item Entity
---@param property integer
---@return boolean
function tiles.has_property(item, property)
  return properties[property] ~= nil and not not properties[property](item)
end

local function with(name)
  return function(thing)
    return thing[name]
  end
end

local function leads(way)
  return function(thing)
    for _, each in ipairs(thing.floor_change and thing.floor_change.ways or {}) do
      if each == way then
        return true
      end
    end
    return false
  end
end

---TILESTATE_HOUSE, which only TFS 1.0 and 1.1 have.
tiles.house_flag = 2 ^ 24

local states = { { bit = tiles.house_flag, test = with("house_zone") } }
for name, test in pairs({
  FLOORCHANGE_DOWN = leads("down"), FLOORCHANGE_NORTH = leads("north"), FLOORCHANGE_SOUTH = leads("south"),
  FLOORCHANGE_EAST = leads("east"), FLOORCHANGE_WEST = leads("west"), FLOORCHANGE_SOUTH_ALT = leads("far_south"),
  FLOORCHANGE_EAST_ALT = leads("far_east"), PROTECTIONZONE = with("protection_zone"), NOPVPZONE = with("no_pvp_zone"),
  NOLOGOUT = with("no_logout_zone"), PVPZONE = with("pvp_zone"), TELEPORT = with("teleport"), MAGICFIELD = is_field,
  MAILBOX = with("mailbox"), TRASHHOLDER = with("trash"), BED = with("bed"), DEPOT = with("depot_locker"),
  SUPPORTS_HANGABLE = with("hook"),
}) do
  states[#states + 1] = { bit = C["TILESTATE_" .. name], test = test }
end
for name in ("BLOCKSOLID BLOCKPATH IMMOVABLEBLOCKSOLID IMMOVABLEBLOCKPATH IMMOVABLENOFIELDBLOCKPATH NOFIELDBLOCKPATH")
  :gmatch("%a+") do
  states[#states + 1] = { bit = C["TILESTATE_" .. name], test = properties[C["CONST_PROP_" .. name]] }
end

local function first(entities, test)
  for index = 1, #entities do
    if test(entities[index]) then
      return entities[index]
    end
  end
  return nil
end

local function last(entities, test)
  for index = #entities, 1, -1 do
    if test(entities[index]) then
      return entities[index]
    end
  end
  return nil
end

---@param at Position
---@param flags integer any of these TILESTATE bits
---@return boolean
function tiles.has_flag(at, flags)
  local there = find.at(at)
  return first(states, function(state)
    return bit.band(flags, state.bit) ~= 0 and first(there, state.test)
  end) ~= nil
end

-- In the order of a client's stack: the ground, fixed items, creatures, and loose items with the newest first.
local function stack(at)
  local shown = {}
  for _, thing in ipairs(find.at(at)) do
    shown[#shown + 1] = (thing.item or thing.creature) and thing or nil
  end
  return shown
end

local function loose_items(at)
  return find.at(at, { "item", layer = false })
end

local function fixed_items(at)
  return find.at(at, { "item", "layer", ground = false })
end

local function items(at)
  local all = loose_items(at)
  for _, item in ipairs(fixed_items(at)) do
    all[#all + 1] = item
  end
  return all
end

local function seen_by(viewer)
  viewer = objects.entity(viewer)
  return function(creature)
    return (not creature.ghost or (viewer and viewer.staff))
      and (not creature.invisible or creature.character or (viewer and viewer.sees_invisible))
  end
end

local function anything()
  return true
end

local function ground_first(at, test)
  return things.item(first(find.at(at, "ground"), test) or first(items(at), test))
end

local function query_add(at, object, flags)
  local thing = objects.entity(object)
  flags = integer(flags)
  if not thing then
    return nil
  elseif bit.band(flags, C.FLAG_NOLIMIT) ~= 0 then
    return C.RETURNVALUE_NOERROR
  elseif not thing.creature then
    return return_values.of(ask("put_item", { target = thing, to = at }))
  elseif not find.at(at, "ground")[1] then
    return C.RETURNVALUE_NOTPOSSIBLE
  end
  local obstacle = first(find.at(at), function(other)
    if other.creature then
      return other ~= thing and not other.ghost and bit.band(flags, C.FLAG_IGNOREBLOCKCREATURE) == 0
    end
    return other.blocks_walking and (is_fixed(other) or bit.band(flags, C.FLAG_IGNOREBLOCKITEM) == 0)
  end)
  if obstacle then
    return obstacle.creature and C.RETURNVALUE_NOTPOSSIBLE or C.RETURNVALUE_NOTENOUGHROOM
  end
  return return_values.of(ask("arrive", { target = thing, to = at, is_final = true }))
end

objects.class("Tile", nil, function(x, y, z)
  local at = positions.read(type(x) == "table" and x or { x = x, y = y, z = z })
  return tiles.exists(at) and tiles.wrap(at) or nil
end)

---Adds methods that get the tile's position in place of the object.
---@param methods table<string, function>
function tiles.methods(methods)
  local adapted = {}
  for name, method in pairs(methods) do
    adapted[name] = function(state, ...)
      return method(state.position, ...)
    end
  end
  objects.state_methods("Tile", adapted)
end

tiles.methods({
  getPosition = positions.wrap,
  getGround = function(at) return things.item(find.at(at, "ground")[1]) end,
  getThing = function(at, index) return things.thing(stack(at)[integer(index) + 1]) end,
  getThingCount = function(at) return #stack(at) end,
  getTopTopItem = function(at) return things.item(last(fixed_items(at), anything)) end,
  getTopDownItem = function(at) return things.item(loose_items(at)[1]) end,
  getFieldItem = function(at) return ground_first(at, is_field) end,
  getItems = function(at) return things.all(items(at), things.item) end,
  getItemCount = function(at) return #find.at(at, { "item", ground = false }) end,
  getDownItemCount = function(at) return #loose_items(at) end,
  getTopItemCount = function(at) return #fixed_items(at) end,
  getItemCountById = function(at, id, subtype) return placing.total(placing.matching(at, find.at, id, subtype)) end,
  getItemById = function(at, id, subtype) return things.item(placing.matching(at, find.at, id, subtype)[1]) end,
  getCreatureCount = function(at) return #find.at(at, "creature") end,
  getTopCreature = function(at) return things.creature(last(find.at(at, "creature"), anything)) end,
  getBottomCreature = function(at) return things.creature(find.at(at, "creature")[1]) end,
  getTopVisibleCreature = function(at, by) return things.creature(last(find.at(at, "creature"), seen_by(by))) end,
  getBottomVisibleCreature = function(at, by) return things.creature(first(find.at(at, "creature"), seen_by(by))) end,
  hasFlag = function(at, flags) return tiles.has_flag(at, integer(flags)) end,
  queryAdd = query_add,

  getCreatures = function(at)
    local creatures, newest_first = find.at(at, "creature"), {}
    for index = #creatures, 1, -1 do
      newest_first[#newest_first + 1] = things.creature(creatures[index])
    end
    return newest_first
  end,
  getTopVisibleThing = function(at, by)
    return things.thing(last(find.at(at, "creature"), seen_by(by)) or loose_items(at)[1]
      or last(fixed_items(at), anything) or find.at(at, "ground")[1])
  end,
  getItemByType = function(at, wanted)
    return ground_first(at, function(item)
      return item_types.methods.getType(placing.type_of(item)) == wanted
    end)
  end,
  getItemByTopOrder = function(at, order)
    return things.item(last(fixed_items(at), function(item)
      return item.layer.order == order
    end))
  end,
  getThingIndex = function(at, object)
    for index, thing in ipairs(stack(at)) do
      if thing == objects.entity(object) then
        return index - 1
      end
    end
    return -1
  end,
  hasProperty = function(at, property, except)
    except = objects.entity(except)
    return first(find.at(at, "item"), function(item)
      return item ~= except and tiles.has_property(item, property)
    end) ~= nil
  end,
  addItem = function(at, id, subtype, flags)
    local item = placing.make(item_types.named(id), integer(subtype, 1))
    if not item then
      return nil
    end
    local outcome, placed = placing.put(item, at, integer(flags))
    return outcome == C.RETURNVALUE_NOERROR and things.item(placed) or nil
  end,
  addItemEx = function(at, item, flags)
    return placing.add_loose(item, function(loose)
      return placing.put(loose, at, integer(flags))
    end)
  end,
  remove = function(at)
    if find.at(at, "character")[1] then
      return false
    end
    for _, thing in ipairs(find.at(at)) do
      thing:destroy()
    end
    return true
  end,
})

return tiles
