-- MonsterSpell, which a type of monster turns into its melee and its abilities.
local C = require("tfs.constants")
local item_types = require("tfs.item_types")
local kinds = require("tfs.monster_kinds")
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")

local integer, clamped = objects.integer, objects.clamped

local monster_spells = {}

---Ours, by TFS's combat types.
monster_spells.elements = {
  [C.COMBAT_PHYSICALDAMAGE] = "physical", [C.COMBAT_ENERGYDAMAGE] = "energy", [C.COMBAT_EARTHDAMAGE] = "earth",
  [C.COMBAT_FIREDAMAGE] = "fire", [C.COMBAT_LIFEDRAIN] = "life_drain", [C.COMBAT_MANADRAIN] = "mana_drain",
  [C.COMBAT_DROWNDAMAGE] = "drowning", [C.COMBAT_ICEDAMAGE] = "ice", [C.COMBAT_HOLYDAMAGE] = "holy",
  [C.COMBAT_DEATHDAMAGE] = "death",
}

local lingering = {
  [C.CONDITION_POISON] = "poison", [C.CONDITION_FIRE] = "burning", [C.CONDITION_ENERGY] = "electrified",
  [C.CONDITION_BLEEDING] = "bleeding", [C.CONDITION_DROWN] = "drowning", [C.CONDITION_FREEZING] = "freezing",
  [C.CONDITION_DAZZLED] = "dazzled", [C.CONDITION_CURSED] = "cursed",
}

---Our kinds, by TFS's types, of those that a monster can be immune to.
monster_spells.conditions =
  { [C.CONDITION_PARALYZE] = "paralysis", [C.CONDITION_OUTFIT] = "outfit", [C.CONDITION_DRUNK] = "drunk" }
for number, kind in pairs(lingering) do
  monster_spells.conditions[number] = kind
end

objects.class("MonsterSpell", nil, function()
  return objects.new("MonsterSpell", { name = "", chance = 100, interval = 2000 })
end)

local setters = {
  delete = function(spell)
    spell.name, spell.script = "", nil
  end,
}
for method, fields in pairs({
  setType = { "name" }, setScriptName = { "script" }, setChance = { "chance" }, setInterval = { "interval" },
  setRange = { "range" }, setCombatValue = { "min", "max" }, setCombatType = { "combat" },
  setAttackValue = { "attack", "skill" }, setNeedTarget = { "needs_target" }, setNeedDirection = { "needs_direction" },
  setCombatLength = { "length" }, setCombatSpread = { "spread" }, setCombatRadius = { "radius" },
  setConditionType = { "condition" }, setConditionDamage = { "least", "most", "start" },
  setConditionSpeedChange = { "speed_min", "speed_max" }, setConditionDuration = { "duration" },
  setConditionDrunkenness = { "drunkenness" }, setConditionTickInterval = { "tick" },
  setCombatShootEffect = { "missile" }, setCombatEffect = { "effect" },
}) do
  setters[method] = function(spell, ...)
    for index, field in ipairs(fields) do
      spell[field] = select(index, ...)
    end
    return true
  end
end
objects.state_methods("MonsterSpell", setters)

local day_ms, damage_max, total_max = 86400000, 1000000000, 1000000

-- Scripts write damage with either sign, and in either order.
local function span(one, other, most)
  one, other = math.min(math.abs(integer(one)), most), math.min(math.abs(integer(other)), most)
  return { min = math.min(one, other), max = math.max(one, other) }
end

local function damage_over_time(spell, most)
  local total, start = span(spell.least, most, total_max), math.abs(integer(spell.start))
  return lingering[spell.condition] and total.max > 0 and {
    kind = lingering[spell.condition], total = math.max(total.min, 1), total_most = total.max,
    start = start <= total.min and start or 0, every = clamped(spell.tick or 2000, 0, day_ms) / 1000,
  } or nil
end

local function lasting(spell, kind, speed)
  local seconds = integer(spell.duration) > 0 and clamped(spell.duration, 1, day_ms) / 1000 or 10
  return { conditions = { { kind = kind, lasts = seconds, speed = speed } } }
end

local function field_of(id, element)
  return function()
    return item_types.of(id).prefab and { field = item_types.of(id).prefab, element = element }
  end
end

-- Each gives the `magic` of a type of spell without its shape, or nothing if the spell lacks what it needs.
local magics = {
  melee = function(spell)
    local attack, skill = integer(spell.attack), integer(spell.skill)
    local damage = attack > 0 and skill > 0 and span(0, math.ceil(attack * (skill + 10) / 20), damage_max)
      or span(spell.min, spell.max, damage_max)
    return {
      damage = damage, meets_defence = true, meets_armour = true, conditions = { damage_over_time(spell, spell.least) },
    }
  end,
  combat = function(spell)
    local amount, element = span(spell.min, spell.max, damage_max), monster_spells.elements[spell.combat]
    return spell.combat == C.COMBAT_HEALING and { health = amount }
      or { damage = amount, element = element or "physical", meets_armour = element == "physical" }
  end,
  speed = function(spell)
    local least, most = integer(spell.speed_min), integer(spell.speed_max)
    local change = clamped((least + (most ~= 0 and most or least)) / 2, -1000, 100000)
    return change ~= 0 and lasting(spell, change > 0 and "haste" or "paralysis", { thousandths = change })
  end,
  condition = function(spell)
    local condition = damage_over_time(spell, spell.most)
    return condition and { conditions = { condition } }
  end,
  invisible = function(spell) return lasting(spell, "invisible") end,
  drunk = function(spell) return lasting(spell, "drunk") end,
  outfit = function(spell) return lasting(spell, "outfit") end,
  effect = function() return {} end,
  strength = function() return {} end,
  firefield = field_of(C.ITEM_FIREFIELD_PVP_FULL, "fire"),
  poisonfield = field_of(C.ITEM_POISONFIELD_PVP, "earth"),
  energyfield = field_of(C.ITEM_ENERGYFIELD_PVP, "energy"),
}

local function give_shape(magic, spell, is_attack)
  local radius, length = clamped(spell.radius, 0, 8), clamped(spell.length, 0, 30)
  magic.range, magic.radius = clamped(spell.range, 0, 22), radius
  magic.length, magic.spread = radius == 0 and length or 0, clamped(spell.spread, 0, 30)
  magic.effect, magic.missile = integer(spell.effect) % 256, spell.needs_target and integer(spell.missile) % 256 or 0
  if is_attack and (radius > 0 and spell.needs_target or radius + length == 0) then
    magic.aim = "target"
  else
    magic.aim = length > 0 and "ahead" or "self"
  end
end

-- A spell of the pack's is a prefab with a `tfs_ability`, as one that an XML file names is.
local function scripted(spell, name, is_attack)
  local what = {
    spell = name, script = objects.text(spell.script), is_attack = is_attack,
    min = clamped(spell.min, -damage_max, damage_max), max = clamped(spell.max, -damage_max, damage_max),
    needs_target = spell.needs_target and true or false, needs_direction = spell.needs_direction and true or false,
  }
  what.file, what.line = native.caller()
  local prefab_name = ("%s %s %d..%d%s%s"):format(is_attack and "attack" or "defence", spell.script or name, what.min,
    what.max, what.needs_target and " aimed" or "", what.needs_direction and " ahead" or "")
  if not find.is_prefab(prefab_name) then
    define_prefab(prefab_name, { tfs_ability = what })
  end
  return prefab_name
end

local function add(kind, object, is_attack)
  local spell = objects.state(object, "MonsterSpell")
  if not spell then
    return nil
  end
  local name = objects.text(spell.name):lower()
  local ability = { every = clamped(spell.interval, 100, day_ms) / 1000, chance = clamped(spell.chance, 0, 100) }
  if spell.script or (name ~= "" and not magics[name]) then
    local all = kinds.edit(kind, "abilities").all
    ability.spell, ability.magic = scripted(spell, name, is_attack), { range = clamped(spell.range, 0, 22) }
    all[#all + 1] = ability
    return true
  end
  local magic = magics[name] and magics[name](spell)
  if not magic then
    pack.warn_here(("the spell \"%s\" of %s is not complete, and is left out."):format(name, kind.prefab))
    return nil
  end
  give_shape(magic, spell, is_attack)
  if name == "melee" and not kinds.has(kind).melee and magic.radius + magic.length + magic.effect == 0 then
    ability.min, ability.max, ability.conditions = magic.damage.min, magic.damage.max, magic.conditions
    kinds.set(kind, "melee", ability)
  else
    magic.range, ability.magic = name == "melee" and 1 or magic.range, magic
    table.insert(kinds.edit(kind, "abilities").all, ability)
  end
  return true
end

local kind_ones = { haste = true, invisible = true, outfit = true }

-- A prefab keeps the two in one list.
local function is_defence(ability)
  local magic, named = ability.magic, ability.spell and find.prefab(ability.spell).tfs_ability
  if ability.spell then
    return named ~= nil and not named.is_attack
  end
  local condition = magic.conditions and magic.conditions[1]
  return magic.aim == "self" and not magic.damage and not magic.field
    and (not condition or kind_ones[condition.kind] == true)
end

local function block_of(ability, magic)
  local amount, sign = magic.damage or magic.health or { min = 0, max = 0 }, magic.damage and -1 or 1
  return {
    chance = ability.chance, speed = math.floor(ability.every * 1000 + 0.5), range = magic.range or 0,
    isCombatSpell = ability.spell and 0 or 1, isMelee = magic.meets_defence and 1 or 0,
    minCombatValue = 0 + sign * amount.min, maxCombatValue = 0 + sign * amount.max,
  }
end

local function blocks_of(kind, wants_defences)
  local melee = not wants_defences and kinds.has(kind).melee
  local blocks = { melee and block_of(melee, { damage = melee, range = 1, meets_defence = true }) or nil }
  for _, ability in ipairs(kinds.read(kind, "abilities").all) do
    blocks[#blocks + 1] = is_defence(ability) == wants_defences and block_of(ability, ability.magic) or nil
  end
  return blocks
end

---The methods of MonsterType for these.
monster_spells.methods = {
  addAttack = function(kind, spell) return add(kind, spell, true) end,
  addDefense = function(kind, spell) return add(kind, spell, false) end,
  getAttackList = function(kind) return blocks_of(kind, false) end,
  getDefenseList = function(kind) return blocks_of(kind, true) end,
}

return monster_spells
