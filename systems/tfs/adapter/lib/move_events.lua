-- MoveEvent, and movements/movements.xml: what is registered for steps, for items put on tiles, and for gear.
local item_types = require("tfs.item_types")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local positions = require("tfs.positions")

local move_events = {}

local callback_names = {
  stepin = "onStepIn", stepout = "onStepOut", additem = "onAddItem", removeitem = "onRemoveItem", equip = "onEquip",
  deequip = "onDeEquip",
}

---@alias TfsMoveEvents table<integer|string, {callback: function, slot: string?, position: Position?}>

---By kind. Those for a tile's own item are under "additem on" and "removeitem on".
---@type table<string, {uid: TfsMoveEvents, aid: TfsMoveEvents, id: TfsMoveEvents, position: TfsMoveEvents}>
move_events.registered = {}
for kind in pairs(callback_names) do
  for _, key in ipairs({ kind, kind:find("item$") and kind .. " on" }) do
    move_events.registered[key] = { uid = {}, aid = {}, id = {}, position = {} }
  end
end

local function register(event)
  local kind = event.is_for_tile_item and event.kind:find("item$") and event.kind .. " on" or event.kind
  for by, events in pairs(move_events.registered[kind]) do
    for _, key in ipairs(event[by]) do
      local at = by == "position" and key or nil
      key = at and tostring(at) or key
      events[key] = events[key] or { callback = event.callback, slot = (event.slot or ""):lower(), position = at }
    end
  end
  return true
end

pack.list("movements", function(element, root)
  local fields = element.fields
  local kind = (fields.event or ""):lower()
  local callback = callback_names[kind] and fields.script
    and pack.callback(root, element, "movements/scripts/" .. fields.script, callback_names[kind])
  if callback then
    local x, y, z = (fields.pos or ""):match("(%d+)%D+(%d+)%D+(%d+)")
    register({
      kind = kind, callback = callback, slot = fields.slot, is_for_tile_item = pack.flag(fields.tileitem),
      id = pack.ids(element, "itemid", "fromid", "toid"),
      uid = pack.ids(element, "uniqueid", "fromuid", "touid"),
      aid = pack.ids(element, "actionid", "fromaid", "toaid"),
      position = { x and position(tonumber(x), tonumber(y), tonumber(z)) },
    })
  end
end)

objects.class("MoveEvent", nil, function()
  return objects.new("MoveEvent", { id = {}, uid = {}, aid = {}, position = {}, vocations = {} })
end)
objects.properties("MoveEvent", {
  level = "level", magicLevel = "magic_level", slot = "slot", premium = "premium", tileItem = "is_for_tile_item",
})

local methods = {}

function methods.type(event, kind)
  event.kind = objects.text(kind):lower()
  return callback_names[event.kind] ~= nil
end

function methods.vocation(event, name)
  table.insert(event.vocations, lower_case(objects.text(name)))
  return true
end

function methods.register(event)
  if not callback_names[event.kind] then
    return false
  elseif event.kind == "equip" and (event.level or event.magic_level or event.premium or event.vocations[1]) then
    for _, id in ipairs(event.id) do
      item_types.amend(id, { requirements = {
        level = objects.clamped(event.level, 0, 65535), magic_level = objects.clamped(event.magic_level, 0, 65535),
        premium = event.premium == true, vocations = event.vocations,
      } })
    end
  end
  return not event.callback or register(event)
end

for by in pairs(move_events.registered.stepin) do
  local read = by == "position" and positions.read or objects.integer
  methods[by] = function(event, ...)
    for _, key in ipairs({ ... }) do
      table.insert(event[by], (read(key)))
    end
    return true
  end
end

for kind, name in pairs(callback_names) do
  methods[name] = function(event, callback)
    event.kind, event.callback = event.kind or kind, callback
    return true
  end
end
objects.state_methods("MoveEvent", methods)

---@param kind string
---@param item Entity
---@return {callback: function, slot: string?}?
function move_events.find(kind, item)
  local events, unique, action, own = move_events.registered[kind], item.unique, item.action, item.item
  return unique and events.uid[unique.id] or action and events.aid[action.id] or own and events.id[own.id]
end

---Subscribes to an event about just those items that have a script of these kinds.
---@param event_name string
---@param flag string an attribute to mark their types with
---@param kinds string[]
---@param handler function it is called once for an item, even if that is registered in several ways
function move_events.subscribe(event_name, flag, kinds, handler)
  local filters = {}
  for _, kind in ipairs(kinds) do
    local events = move_events.registered[kind]
    for id in pairs(events.id) do
      item_types.amend(id, { [flag] = true })
      filters.id = flag
    end
    filters.aid = next(events.aid) and { "action", [flag] = false } or filters.aid
    filters.uid = next(events.uid) and { "unique", [flag] = false } or filters.uid
  end
  if filters.aid and filters.uid then
    filters.uid.action = false
  end
  for _, filter in pairs(filters) do
    on(event_name, filter, handler)
  end
end

return move_events
