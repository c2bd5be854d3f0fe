-- Declaring attributes, events, requests and commands, and the kinds that their fields can have.
local native = ...

---A kind of field. Calling one gives it a default, or says what it holds.
---@class Kind
---@overload fun(...: any): Kind
local Kind = { __metatable = "kind" }

local shape_of

local function kind(shape, refine)
  return setmetatable({ shape = shape, refine = refine }, Kind)
end

function Kind.__call(self, ...)
  if not self.refine then
    error(("this %s takes no more arguments."):format(self.shape.kind), 2)
  end
  return self.refine(...)
end

local function with_default(name)
  return kind({ kind = name }, function(initial)
    return kind({ kind = name, initial = initial })
  end)
end

local plain_kinds = { number = "number", string = "text", boolean = "boolean" }

-- A field is declared by a kind, by its default, or by a table of further fields.
function shape_of(field, depth)
  local label = getmetatable(field)
  if label == "kind" then
    return field.shape
  elseif label == "position" then
    return { kind = "position", initial = field }
  elseif plain_kinds[type(field)] then
    return { kind = plain_kinds[type(field)], initial = field }
  elseif type(field) ~= "table" then
    error(("a field is a kind, such as entity, or a default, such as 10; not a %s."):format(type(field)), 0)
  elseif #field > 0 or (depth > 0 and next(field) == nil) then
    error("fields have names, as in {price = 10}. For a list or a map, write list(text) or map(text, number).", 0)
  elseif depth > 12 then
    error("fields are nested too deep, or hold themselves.", 0)
  end
  local parts = {}
  for name, part in pairs(field) do
    parts[name] = shape_of(part, depth + 1)
  end
  return { kind = "record", parts = parts }
end

---True or false. A default such as `false` says the same.
---@type Kind
boolean = with_default("boolean")

---Any number. A default such as `10` says the same.
---@type Kind
number = with_default("number")

---A string. A default such as `""` says the same.
---@type Kind
text = with_default("text")

---A length of time, in seconds: `duration(5)`. YAML spells it `5s`.
---@type Kind
duration = with_default("duration")

---A moment, in seconds since 1970, as `now()` gives.
---@type Kind
time = with_default("time")

---The name of a prefab, or nil: `prefab`, or `prefab("open gate")`.
---@type Kind
prefab = with_default("prefab")

---Something to spawn: a prefab's name, or a table of one and its attributes.
---@type Kind
blueprint = with_default("blueprint")

---A position, or a place inside an entity.
---@type Kind
place = kind({ kind = "place" })

---A whole number: `integer`, `integer(default)` or `integer(default, least, most)`.
---@type Kind
integer = kind({ kind = "integer" }, function(initial, least, most)
  return kind({ kind = "integer", initial = initial, least = least, most = most })
end)

---One of these words, the first by default: `choice("red", "green")`.
---@type Kind
choice = kind({ kind = "choice" }, function(...)
  return kind({ kind = "choice", choices = { ... } })
end)

---A list of that kind: `list(entity)`, or with a default, `list(text, {"a", "b"})`.
---@type Kind
list = kind({ kind = "list" }, function(item, initial)
  return kind({ kind = "list", parts = { shape_of(item, 1) }, initial = initial })
end)

---A table from keys of one kind to items of another: `map(text, number)`.
---@type Kind
map = kind({ kind = "map" }, function(key, item, initial)
  return kind({ kind = "map", parts = { shape_of(key, 1), shape_of(item, 1) }, initial = initial })
end)

---That kind, or nil: `optional(position)`.
---@type Kind
optional = kind({ kind = "optional" }, function(item)
  return kind({ kind = "optional", parts = { shape_of(item, 1) } })
end)

---As a field, a handle or nil. Called, it composes a blueprint: `entity("coin", {count = 5})`.
---@class EntityKind: Kind
---@overload fun(prefab: PrefabName, attributes?: table): Blueprint
entity = kind({ kind = "entity" }, function(name, attributes)
  local made = { prefab = name }
  for key, value in pairs(attributes or {}) do
    made[key] = value
  end
  return made
end)

---As a field, a position. Called, it makes one; `z` is 0 if left out, as for an offset.
---@class PositionKind: Kind
---@overload fun(x: number, y: number, z?: number): Position
position = kind({ kind = "position" }, function(x, y, z)
  if type(x) ~= "number" or type(y) ~= "number" or type(z or 0) ~= "number" then
    error("a position takes numbers, as in position(100, 100, 7).", 0)
  end
  return setmetatable({ x = x, y = y, z = z or 0 }, native.position)
end)

local function declare(role, name, fields, last, ...)
  local shape = shape_of(fields or {}, 0)
  for _, implied in ipairs({ ... }) do
    if shape.kind == "record" then
      if shape.parts[implied] and shape.parts[implied].kind ~= "entity" then
        error(("the field %s is always an entity."):format(implied), 0)
      end
      shape.parts[implied] = entity.shape
    end
  end
  native.declare(role, name, shape, last)
end

---Declares data that entities can have. With no fields it is a flag.
---@param name string
---@param fields? table<string, any> each a kind, a default, or a table of further fields
---@param options? {saved?: boolean, findable?: boolean, coalesced?: boolean, audited?: boolean}
function attribute(name, fields, options)
  declare("attribute", name, fields, options)
end

---Declares a fact. It has `actor` and `target` beside its own fields.
---@param name string
---@param fields? table<string, any>
---@param options? {saved?: boolean, audited?: boolean} `saved = false`: its timers end with the server
function event(name, fields, options)
  declare("event", name, fields, options, "actor", "target")
end

---Declares an event that can be amended or refused, and that one handler acts on.
---@param name string
---@param fields? table<string, any> beside `actor` and `target`
---@param options? {saved?: boolean}
function request(name, fields, options)
  declare("request", name, fields, options, "actor", "target")
end

---Declares a command, which every entity then has as a method. That entity is its `target`.
---@param name string
---@param fields table<string, any>
---@param body fun(command: table)
---@overload fun(name: string, body: fun(command: table))
function command(name, fields, body)
  if type(fields) == "function" then
    fields, body = nil, fields
  end
  declare("command", name, fields, body, "target")
end
