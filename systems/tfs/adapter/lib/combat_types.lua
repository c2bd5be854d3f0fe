-- TFS's numbers for kinds of damage and of conditions, as our names.
local C = require("tfs.constants")

local combat_types = {}

local function inverse(map)
  local keys = {}
  for key, value in pairs(map) do
    keys[value] = key
  end
  return keys
end

---@type table<integer, string>
combat_types.elements = {
  [C.COMBAT_PHYSICALDAMAGE] = "physical", [C.COMBAT_ENERGYDAMAGE] = "energy", [C.COMBAT_EARTHDAMAGE] = "earth",
  [C.COMBAT_FIREDAMAGE] = "fire", [C.COMBAT_LIFEDRAIN] = "life_drain", [C.COMBAT_MANADRAIN] = "mana_drain",
  [C.COMBAT_DROWNDAMAGE] = "drowning", [C.COMBAT_ICEDAMAGE] = "ice", [C.COMBAT_HOLYDAMAGE] = "holy",
  [C.COMBAT_DEATHDAMAGE] = "death",
}
---@type table<string, integer>
combat_types.element_numbers = inverse(combat_types.elements)

---@type table<integer, string>
combat_types.kinds = {
  [C.CONDITION_POISON] = "poison", [C.CONDITION_FIRE] = "burning", [C.CONDITION_ENERGY] = "electrified",
  [C.CONDITION_BLEEDING] = "bleeding", [C.CONDITION_DROWN] = "drowning", [C.CONDITION_FREEZING] = "freezing",
  [C.CONDITION_DAZZLED] = "dazzled", [C.CONDITION_CURSED] = "cursed", [C.CONDITION_HASTE] = "haste",
  [C.CONDITION_PARALYZE] = "paralysis", [C.CONDITION_DRUNK] = "drunk", [C.CONDITION_INVISIBLE] = "invisible",
  [C.CONDITION_MANASHIELD] = "magic_shield", [C.CONDITION_LIGHT] = "light", [C.CONDITION_OUTFIT] = "outfit",
  [C.CONDITION_ATTRIBUTES] = "boost", [C.CONDITION_MUTED] = "muted",
}
---@type table<string, integer>
combat_types.kind_numbers = inverse(combat_types.kinds)

---The element of each kind that does damage.
---@type table<string, string>
combat_types.lingering = {
  poison = "earth", burning = "fire", electrified = "energy", bleeding = "physical", drowning = "drowning",
  freezing = "ice", dazzled = "holy", cursed = "death",
}

combat_types.spell_groups = { "attack", "healing", "support", "special" }
---@type table<string, integer>
combat_types.spell_group_numbers = inverse(combat_types.spell_groups)

---@param creature Entity
---@return number seconds on the clock that its conditions go by
function combat_types.own_time(creature)
  local clock = creature.own_clock
  return now() - (clock and clock.zero or 0)
end

---A whole number on a bell curve between the two, which may come in any order.
---@param a number
---@param b number
---@return integer
function combat_types.roll(a, b)
  if a == b then
    return a
  end
  local deviations = math.sqrt(-2 * math.log(1 - math.random())) * math.cos(2 * math.pi * math.random())
  local part = math.abs(deviations) <= 2 and 0.5 + deviations / 4 or 0.5
  return math.min(a, b) + math.floor(part * math.abs(b - a) + 0.5)
end

return combat_types
