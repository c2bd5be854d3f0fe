-- Condition, and the methods of creatures for it.
local C = require("tfs.constants")
local G = require("tfs.guest")
local afflictions = require("tfs.afflictions")
local combat_types = require("tfs.combat_types")
local creatures = require("tfs.creatures")
local forms = require("tfs.condition_forms")
local objects = require("tfs.objects")

local integer = objects.integer

local conditions = {}

local parameters, is_type = {}, {}
for name, value in pairs(C) do
  if name:find("^CONDITION_PARAM_") then
    parameters[value] = name:match("^CONDITION_PARAM_(.*)")
  elseif name:find("^CONDITION_") and value ~= C.CONDITION_NONE then
    is_type[value] = true
  end
end

local function copied(source)
  local copy = {}
  for key, value in pairs(source) do
    copy[key] = type(value) == "table" and copied(value) or value
  end
  return copy
end

-- One that was got from a creature follows it, for as long as it is under that.
local function current(condition)
  local holder = condition.holder
  if not holder then
    return condition
  end
  local found = holder:exists() and afflictions.find(holder, condition.type, condition.id, condition.sub)
  return found or forms.blank(condition.type, condition.id, condition.sub)
end

---@param object any
---@return TfsCondition? copy nil for what is no Condition
function conditions.copy(object)
  local condition = objects.state(object, "Condition")
  return condition and copied(current(condition))
end

objects.class("Condition", nil, function(type_number, id)
  return is_type[type_number] and objects.new("Condition", forms.blank(type_number, integer(id, C.CONDITIONID_COMBAT)))
    or nil
end)

local function changing(change)
  return function(condition, ...)
    local holder = condition.holder
    local live = holder and holder:exists() and afflictions.find(holder, condition.type, condition.id, condition.sub)
    change(live or condition, ...)
    if live then
      afflictions.add(holder, live, nil, true)
    end
    return true
  end
end

local function set_parameter(condition, key, value)
  local name = parameters[key]
  value = value == true and 1 or integer(value)
  if name == "TICKS" then
    condition.ticks = value
  elseif name == "SUBID" then
    condition.sub = value % 2 ^ 32
  elseif name == "SKILL_MELEE" or name == "SKILL_MELEEPERCENT" then
    for _, skill in ipairs({ "CLUB", "SWORD", "AXE" }) do
      condition.values[name:gsub("MELEE", skill)] = value
    end
  elseif name then
    condition.values[name] = value
  end
  if name == "SPEED" and (condition.type == C.CONDITION_HASTE or condition.type == C.CONDITION_PARALYZE) then
    condition.type = value > 0 and C.CONDITION_HASTE or C.CONDITION_PARALYZE
  end
end

local function add_damage(condition, rounds, interval, change)
  rounds, interval = integer(rounds), objects.clamped(interval, 1000, 86400000)
  local damage, last = objects.clamped(-integer(change), 0, 1000000), condition.hits[#condition.hits]
  if rounds == -1 then
    condition.values.PERIODICDAMAGE, condition.values.TICKINTERVAL, condition.ticks = -damage, interval, -1
    return
  elseif rounds <= 0 then
    return
  elseif not last or last.damage ~= damage or last.interval ~= interval then
    last = { damage = damage, interval = interval, times = 0 }
    table.insert(condition.hits, last)
  end
  last.times = math.min(last.times + rounds, 1000000)
  condition.ticks = condition.ticks == -1 and -1 or condition.ticks + rounds * interval
end

local function set_outfit(condition, item, look, head, body, legs, feet, addons, mount)
  condition.outfit = creatures.read_outfit(type(item) == "table" and item or {
    lookTypeEx = item, lookType = look, lookHead = head, lookBody = body, lookLegs = legs, lookFeet = feet,
    lookAddons = addons, lookMount = mount,
  })
end

local buff_icon = 0x1000
local icons = {
  poison = 0x1, burning = 0x2, electrified = 0x4, drunk = 0x8, magic_shield = 0x10, paralysis = 0x20, haste = 0x40,
  drowning = 0x100, freezing = 0x200, dazzled = 0x400, cursed = 0x800, bleeding = 0x8000,
}

objects.state_methods("Condition", {
  getId = function(condition) return condition.id end,
  getSubId = function(condition) return condition.sub end,
  getType = function(condition) return condition.type end,
  getTicks = function(condition) return current(condition).ticks end,
  clone = function(condition) return objects.new("Condition", copied(current(condition))) end,
  setParameter = changing(set_parameter),
  addDamage = changing(add_damage),
  setOutfit = changing(set_outfit),
  setTicks = changing(function(condition, ticks) condition.ticks = integer(ticks) end),
  setFormula = changing(function(condition, a, b, c, d)
    condition.formula = { tonumber(a) or 0, tonumber(b) or 0, tonumber(c) or 0, tonumber(d) or 0 }
  end),
  getEndTime = function(condition)
    local ticks = current(condition).ticks
    return ticks == -1 and 2 ^ 63 or G.os.mtime() + ticks
  end,
  getIcons = function(condition)
    local own = condition.type == C.CONDITION_INFIGHT and 0x80 or icons[combat_types.kinds[condition.type]] or 0
    return own + ((current(condition).values.BUFF_SPELL or 0) ~= 0 and buff_icon or 0)
  end,
  getParameter = function(condition, key)
    local name = parameters[key]
    condition = current(condition)
    return name == "TICKS" and condition.ticks or name == "SUBID" and condition.sub
      or name and (condition.values[name] or 0)
  end,
})

objects.entity_methods("Creature", {
  getCondition = function(creature, type_number, id, sub)
    local found = afflictions.find(creature, integer(type_number), integer(id, C.CONDITIONID_COMBAT), integer(sub))
    if not found then
      return nil
    end
    found.holder, found.key = creature, ("%s %d %d %d"):format(tostring(creature), found.type, found.id, found.sub)
    return objects.new("Condition", found)
  end,
  addCondition = function(creature, object)
    local condition = objects.state(object, "Condition")
    return condition and afflictions.add(creature, current(condition))
  end,
  removeCondition = function(creature, which, id, sub)
    local condition = objects.state(which, "Condition")
    if condition then
      return afflictions.remove(creature, condition.type, condition.id, condition.sub) or nil
    end
    return afflictions.remove(creature, integer(which), integer(id, C.CONDITIONID_COMBAT), integer(sub)) or nil
  end,
  -- Gear gives the last two as well.
  hasCondition = function(creature, type_number, sub)
    type_number, sub = integer(type_number), integer(sub)
    return afflictions.has(creature, type_number, sub)
      or (sub == 0 and type_number == C.CONDITION_INVISIBLE and creature.invisible ~= nil)
      or (sub == 0 and type_number == C.CONDITION_MANASHIELD and creature.magic_shield ~= nil)
  end,
  isImmune = function(creature, which)
    local condition = objects.state(which, "Condition")
    return afflictions.is_immune(creature, condition and condition.type or integer(which))
  end,
})

return conditions
