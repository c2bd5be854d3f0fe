-- Combat, as scripts describe one.
local C = require("tfs.constants")
local G = require("tfs.guest")
local areas = require("tfs.areas")
local combats = require("tfs.combats")
local conditions = require("tfs.conditions")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local things = require("tfs.things")

local integer = objects.integer

local combat_class = {}

---The one that was made last, which is what a monster's script means by its area.
---@type table?
combat_class.last = nil

objects.class("Combat", nil, function()
  combat_class.last = combats.blank()
  return objects.new("Combat", combat_class.last)
end)

local numbers = {
  [C.COMBAT_PARAM_TYPE] = "type", [C.COMBAT_PARAM_EFFECT] = "effect", [C.COMBAT_PARAM_DISTANCEEFFECT] = "missile",
  [C.COMBAT_PARAM_CREATEITEM] = "item", [C.COMBAT_PARAM_DISPEL] = "dispels",
}
local switches = {
  [C.COMBAT_PARAM_BLOCKARMOR] = "meets_armour", [C.COMBAT_PARAM_BLOCKSHIELD] = "meets_defence",
  [C.COMBAT_PARAM_TARGETCASTERORTOPMOST] = "takes_one", [C.COMBAT_PARAM_AGGRESSIVE] = "is_aggressive",
  [C.COMBAT_PARAM_USECHARGES] = "uses_charges",
}
local callbacks = {
  [C.CALLBACK_PARAM_LEVELMAGICVALUE] = { "on_values", C.COMBAT_FORMULA_LEVELMAGIC },
  [C.CALLBACK_PARAM_SKILLVALUE] = { "on_values", C.COMBAT_FORMULA_SKILL },
  [C.CALLBACK_PARAM_TARGETTILE] = { "on_tile" },
  [C.CALLBACK_PARAM_TARGETCREATURE] = { "on_creature" },
}

objects.state_methods("Combat", {
  setParameter = function(combat, key, value)
    value = value == true and 1 or integer(value)
    if switches[key] then
      combat[switches[key]] = value ~= 0
    elseif numbers[key] then
      combat[numbers[key]] = (numbers[key] == "effect" or numbers[key] == "missile") and value % 256 or value
    end
    return true
  end,
  getParameter = function(combat, key)
    return switches[key] and (combat[switches[key]] and 1 or 0) or combat[numbers[key]]
  end,
  setFormula = function(combat, kind, a, b, c, d)
    combat.formula = { type = integer(kind), tonumber(a) or 0, tonumber(b) or 0, tonumber(c) or 0, tonumber(d) or 0 }
    return true
  end,
  setArea = function(combat, number)
    combat.area = areas.numbered(number)
    return combat.area ~= nil or nil
  end,
  setOrigin = function(combat, origin)
    combat.origin = integer(origin)
    return true
  end,
  addCondition = function(combat, object)
    local condition = conditions.copy(object)
    if condition then
      table.insert(combat.conditions, 1, condition)
    end
    return condition ~= nil or nil
  end,
  clearConditions = function(combat)
    combat.conditions = {}
    return true
  end,
  -- As in TFS, it takes the global away, so that the next script can use the same name.
  setCallback = function(combat, key, name)
    local which, callback = callbacks[key], G[objects.text(name)]
    if not which or type(callback) ~= "function" then
      return which and false
    end
    combat[which[1]], combat.basis, G[name] = callback, which[2] or combat.basis, nil
    pack.roles[callback] = which[1]
    return true
  end,
  execute = function(combat, caster, variant)
    if type(caster) == "userdata" and not objects.state(caster, "Creature") then
      return false
    end
    return combats.execute(combat, things.creature_of(caster), variant)
  end,
  delete = function(combat)
    combat.area, combat.conditions, combat.on_values, combat.on_tile, combat.on_creature = nil, {}, nil, nil, nil
  end,
})

function G.doChallengeCreature(challenger, challenged, is_forced)
  local actor, target = things.creature_of(challenger), things.creature_of(challenged)
  local is_wild = actor and target and target.brain and not target.master
  if is_wild and not try(run, "challenge", { actor = actor, target = target }) and is_forced then
    try(run, "attack", { actor = target, target = actor })
  end
  return actor ~= nil and target ~= nil
end

return combat_class
