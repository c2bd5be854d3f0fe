-- TFS 1.0 gives most callbacks a creature's id, and a table of a thing's numbers, where later ones give objects.
local item_types = require("tfs.item_types")
local objects = require("tfs.objects")
local placing = require("tfs.placing")
local things = require("tfs.things")

local creature_types = { player = 1, monster = 2, npc = 3 }

local function number(object)
  local thing = objects.entity(object)
  return thing and (thing.creature and things.id(thing) or things.uid(thing)) or 0
end

local function summary(object)
  local thing = objects.entity(object)
  if not thing then
    return things.nothing()
  elseif thing.creature then
    return { uid = things.id(thing), itemid = 1, actionid = 0, type = creature_types[thing.creature.kind] }
  end
  return {
    uid = things.uid(thing), itemid = thing.item and thing.item.id or 0,
    actionid = thing.action and thing.action.id or 0,
    type = item_types.methods.hasSubType(placing.type_of(thing)) and placing.subtype(thing) or 0,
  }
end

local function digit(is_so)
  return is_so and 1 or 0
end

local first, first_two, step = { number }, { number, number }, { number, summary }

-- What becomes of each argument, by the callback's role.
local conversions = {
  onUse = { number, summary, [4] = summary },
  onStepIn = step, onStepOut = step, onEquip = step, onDeEquip = step,
  onAddItem = { summary, summary }, onRemoveItem = { summary, summary },
  onSay = first, onUseWeapon = first, onLogin = first, onLogout = first, onAdvance = first,
  onKill = first_two, onPrepareDeath = first_two,
  onDeath = { number, number, number, number, digit, digit },
  onTextEdit = { [2] = summary },
  think = first, npc = first, on_values = first, on_tile = first, on_creature = first_two,
}

---@param role string? as `pack.roles` has it
---@return any ... the arguments, as TFS 1.0 gives them
return function(role, ...)
  local conversion = conversions[role]
  if not conversion then
    return ...
  end
  local arguments, count = { ... }, select("#", ...)
  for index = 1, count do
    if conversion[index] then
      arguments[index] = conversion[index](arguments[index])
    end
  end
  return unpack(arguments, 1, count)
end
