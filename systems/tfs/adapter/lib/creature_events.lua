-- CreatureEvent, and the events that creatures are registered for. Each kind's system calls them.
local C = require("tfs.constants")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
require("tfs.creatures")

local creature_events = {}

-- The names of its events. As in TFS, a player's are registered anew at each login.
attribute("tfs_events", { names = list(text) }, { saved = false })

local callback_names = {
  login = "onLogin", logout = "onLogout", think = "onThink", preparedeath = "onPrepareDeath", death = "onDeath",
  kill = "onKill", advance = "onAdvance", modalwindow = "onModalWindow", textedit = "onTextEdit",
  healthchange = "onHealthChange", manachange = "onManaChange", extendedopcode = "onExtendedOpcode",
}

local by_name, by_kind = {}, {}

local function register(event)
  if by_name[event.name] then
    return false
  end
  by_name[event.name] = event
  by_kind[event.kind] = by_kind[event.kind] or {}
  table.insert(by_kind[event.kind], event)
  -- TFS calls those of logins and logouts in the order of their names.
  table.sort(by_kind[event.kind], function(a, b)
    return a.name < b.name
  end)
  return true
end

pack.list("creaturescripts", function(element, root)
  local fields = element.fields
  local kind = (fields.type or ""):lower()
  if not callback_names[kind] or not fields.name or not fields.script then
    return pack.warn(root, element, "an event needs a name, a script, and a type that TFS 1.4 has.")
  end
  local callback = pack.callback(root, element, "creaturescripts/scripts/" .. fields.script, callback_names[kind])
  if callback and kind == "think" then
    pack.roles[callback] = kind -- a global event's has the same name
  end
  if callback and not register({ name = fields.name, kind = kind, callback = callback }) then
    pack.warn(root, element, ("there is an event named %s already."):format(fields.name))
  end
end)

objects.class("CreatureEvent", nil, function(name)
  return objects.new("CreatureEvent", { name = objects.text(name) })
end)

local methods = {
  type = function(event, kind)
    event.kind = objects.text(kind):lower()
    return callback_names[event.kind] ~= nil
  end,
  register = function(event)
    return event.callback ~= nil and callback_names[event.kind] ~= nil and register(event)
  end,
}
for kind, name in pairs(callback_names) do
  methods[name] = function(event, callback)
    event.kind, event.callback = event.kind or kind, callback
    return true
  end
end
objects.state_methods("CreatureEvent", methods)

---@param kind string as in creaturescripts.xml, in lower case
---@return {name: string, callback: function}[] events all of that kind
function creature_events.all(kind)
  return by_kind[kind] or {}
end

local function names_of(creature)
  local events = creature.tfs_events
  return events and events.names or {}
end

---Subscribe with the filter "tfs_events", so that other creatures cost nothing.
---@param creature Entity
---@param kind string
---@return {name: string, callback: function}[] events those of that kind that it is registered for
function creature_events.of(creature, kind)
  local found = {}
  for _, name in ipairs(names_of(creature)) do
    found[#found + 1] = by_name[name] and by_name[name].kind == kind and by_name[name] or nil
  end
  return found
end

local function index_of(names, wanted)
  for index, name in ipairs(names) do
    if name == wanted then
      return index
    end
  end
  return nil
end

local kind_numbered = {}
for kind in pairs(callback_names) do
  kind_numbered[C["CREATURE_EVENT_" .. kind:upper()] or C.CREATURE_EVENT_EXTENDED_OPCODE] = kind
end

-- Those with an onThink, which alone get updates.
attribute("tfs_thinks", nil, { saved = false })

local function set_names(creature, names)
  creature.tfs_events = { names = names }
  creature.tfs_thinks = creature_events.of(creature, "think")[1] and true or nil
  return true
end

objects.entity_methods("Creature", {
  registerEvent = function(creature, name)
    local names = names_of(creature)
    if not by_name[name] or index_of(names, name) then
      return false
    end
    names[#names + 1] = name
    return set_names(creature, names)
  end,
  unregisterEvent = function(creature, name)
    local names = names_of(creature)
    return index_of(names, name) ~= nil and table.remove(names, index_of(names, name)) and set_names(creature, names)
  end,
  getEvents = function(creature, number)
    local names = {}
    for index, event in ipairs(creature_events.of(creature, kind_numbered[number])) do
      names[index] = event.name
    end
    return names
  end,
})

return creature_events
