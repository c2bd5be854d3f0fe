-- The methods that events/events.xml switches on, such as Player:onLook.
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")

local events = {}

local enabled = { Creature = {}, Party = {}, Player = {}, Monster = {} }

pack.at(pack.steps.lists, function()
  local root, has_run = native.xml("events/events.xml", "events"), {}
  for _, element in ipairs(root and root.children or {}) do
    local class, method = element.fields.class or "", element.fields.method or ""
    if pack.flag(element.fields.enabled) and enabled[class] then
      local path = ("events/scripts/%s.lua"):format(class:lower())
      has_run[class] = has_run[class] or pack.run_file(path)
      enabled[class][method] = rawget(objects.classes[class] or {}, method)
      if not enabled[class][method] then
        pack.warn(root, element, ("%s defines no %s:%s."):format(path, class, method))
      end
    end
  end
end)

---@param class "Creature"|"Party"|"Player"|"Monster"
---@param method string
---@return function? callback
function events.has(class, method)
  return enabled[class][method]
end

---@param class "Creature"|"Party"|"Player"|"Monster"
---@param method string one that it has
---@return any ... nothing after an error
function events.call(class, method, ...)
  return pack.call(enabled[class][method], ...)
end

return events
