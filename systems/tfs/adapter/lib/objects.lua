-- TFS's classes: a table of methods that scripts extend and call to construct, and objects that are userdata.
local G = require("tfs.guest")
local native = require("tfs.native")

local box, unbox, entity_behind = native.box, native.unbox, native.entity_behind

---@class TfsState what an object stands for
---@field class string
---@field entity Entity?

local objects = {}

---The tables of methods, by name, whatever scripts have made of the globals.
---@type table<string, table>
objects.classes = {}
local metatables, bases = {}, {}

---@param name string
---@param base string?
---@param construct function? gets the arguments of `Name(...)`
---@return table class
function objects.class(name, base, construct)
  local class = setmetatable({}, {
    __index = objects.classes[base],
    __call = construct and function(_, ...)
      return construct(...)
    end,
  })
  metatables[name] = { __index = class, __metatable = class, __eq = objects.equal }
  objects.classes[name], bases[name], G[name] = class, base, class
  return class
end

---Two objects are equal if they have the same `entity`, or the same `key` in one class, or one state.
---@return boolean
function objects.equal(a, b)
  a, b = unbox(a), unbox(b)
  if not a or not b then
    return false
  elseif a.entity then
    return a.entity == b.entity
  end
  return a == b or (a.key ~= nil and a.key == b.key and a.class == b.class)
end

---@param name string
---@return table
function objects.metatable(name)
  return metatables[name]
end

---@param name string
---@param state table
---@return userdata
function objects.new(name, state)
  state.class = name
  return box(metatables[name], state)
end

---@param value any
---@param name string
---@return TfsState|table? state nil unless it is an object of that class, or of one built on it
function objects.state(value, name)
  local state = unbox(value)
  return state and (state.class == name or bases[state.class] == name) and state or nil
end

---@param value any
---@param name string? only of this class
---@return Entity? entity nil if it is gone, or if this is no such object
function objects.entity(value, name)
  local state = unbox(value)
  local thing = state and (not name or state.class == name or bases[state.class] == name) and state.entity
  return thing and thing:exists() and thing or nil
end

local function misuse(name, method)
  error(("%s.%s needs a %s first. A method is called with a colon."):format(name, method, name), 0)
end

---Adds methods that get the object's state in place of the object.
---@param name string
---@param methods table<string, function>
function objects.state_methods(name, methods)
  local class = objects.classes[name]
  for key, method in pairs(methods) do
    class[key] = function(self, ...)
      local state = unbox(self)
      if state then
        return method(state, ...)
      elseif self ~= nil then
        misuse(name, key)
      end
      return nil
    end
  end
end

---Adds methods that get the object's entity in place of the object. For one that is gone they give nil.
---@param name string
---@param methods table<string, function>
function objects.entity_methods(name, methods)
  local class = objects.classes[name]
  for key, method in pairs(methods) do
    class[key] = function(self, ...)
      local thing = entity_behind(self)
      if thing then
        return method(thing, ...)
      elseif self ~= nil and not unbox(self) then
        misuse(name, key)
      end
      return nil
    end
  end
end

---Adds methods that read a field of the state, or with an argument set it: `spell:mana(20)`.
---@param name string
---@param fields table<string, string> by the method's name
function objects.properties(name, fields)
  local methods = {}
  for method, field in pairs(fields) do
    methods[method] = function(state, ...)
      if select("#", ...) == 0 then
        return state[field]
      end
      state[field] = ...
      return true
    end
  end
  objects.state_methods(name, methods)
end

---As TFS reads a number: without its fraction, and 0 or `otherwise` for what is none.
---@param value any
---@param otherwise integer?
---@return integer
function objects.integer(value, otherwise)
  value = tonumber(value)
  if not value or value ~= value then
    return otherwise or 0
  end
  return value >= 0 and math.floor(math.min(value, 2 ^ 53)) or math.ceil(math.max(value, -2 ^ 53))
end

---@param value any
---@param least integer
---@param most integer
---@return integer
function objects.clamped(value, least, most)
  return math.max(least, math.min(most, objects.integer(value)))
end

---As TFS reads a string: "" for what is neither that nor a number.
---@param value any
---@return string
function objects.text(value)
  return (type(value) == "string" or type(value) == "number") and tostring(value) or ""
end

-- Not the metatable itself, which could be given a finaliser that no budget would stop.
function G.rawgetmetatable(name)
  local real = metatables[name]
  return real and setmetatable({}, {
    __index = real,
    __newindex = function(_, key, value)
      if key ~= "__gc" and key ~= "__mode" and key ~= "__metatable" then
        real[key] = value
      end
    end,
  })
end

function G.isType(derived, base)
  local class, wanted = getmetatable(derived), getmetatable(base)
  if type(derived) == "table" then
    class = derived
  end
  if type(base) == "table" then
    wanted = base
  end
  local parent = class and getmetatable(class)
  return class ~= nil and (class == wanted or (type(parent) == "table" and parent.__index == wanted))
end

return objects
