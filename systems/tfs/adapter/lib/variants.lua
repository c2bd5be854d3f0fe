-- Variant: what a spell or a weapon is aimed at. As in TFS it is a plain table.
local objects = require("tfs.objects")
local positions = require("tfs.positions")
local things = require("tfs.things")

local variants = { number = 1, position = 2, missed = 3, text = 4 }

local metatable

---@param creature Entity
---@return table
function variants.of_creature(creature)
  return setmetatable({ type = variants.number, number = things.id(creature) }, metatable)
end

---@param at Position
---@param is_missed boolean? it is where a shot has gone astray
---@return table
function variants.of_position(at, is_missed)
  local kind = is_missed and variants.missed or variants.position
  return setmetatable({ type = kind, pos = positions.wrap(at) }, metatable)
end

---@param words string
---@return table
function variants.of_text(words)
  return setmetatable({ type = variants.text, string = words }, metatable)
end

local Variant = objects.class("Variant", nil, function(value)
  local thing = objects.entity(value)
  if thing then
    while thing.holder do
      thing = thing.holder
    end
    return variants.of_position(thing.position, true)
  elseif type(value) == "table" then
    return variants.of_position(positions.read(value))
  elseif tonumber(value) then
    return setmetatable({ type = variants.number, number = objects.integer(value) }, metatable)
  end
  return type(value) == "string" and variants.of_text(value) or setmetatable({ type = 0 }, metatable)
end)
metatable = objects.metatable("Variant")

function Variant:getNumber()
  return self.type == variants.number and self.number or 0
end

function Variant:getString()
  return self.type == variants.text and self.string or ""
end

function Variant:getPosition()
  return positions.wrap((self.type == variants.position or self.type == variants.missed) and self.pos or nil)
end

return variants
