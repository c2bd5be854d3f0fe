-- The methods of MonsterType for its elements and immunities.
local C = require("tfs.constants")
local kinds = require("tfs.monster_kinds")
local monster_spells = require("tfs.monster_spells")
local objects = require("tfs.objects")
local pack = require("tfs.pack")

local elements, conditions = monster_spells.elements, monster_spells.conditions

-- TFS's words for immunities: what each stands for as damage, and as a condition.
local meanings = {
  physical = { "physical", "bleeding" }, energy = { "energy", "electrified" }, fire = { "fire", "burning" },
  poison = { "earth", "poison" }, earth = { "earth", "poison" }, drown = { "drowning", "drowning" },
  ice = { "ice", "freezing" }, holy = { "holy", "dazzled" }, death = { "death", "cursed" },
  lifedrain = { "life_drain" }, manadrain = { "mana_drain" }, paralyze = { nil, "paralysis" },
  outfit = { nil, "outfit" }, drunk = { nil, "drunk" }, bleed = { nil, "bleeding" },
  invisible = { nil, "invisible" }, invisibility = { nil, "invisible" },
}

local function meaning_of(word, index)
  local meaning = meanings[word] and meanings[word][index]
  if not meaning then
    pack.warn_here(("there is no such immunity as \"%s\"."):format(objects.text(word)))
  end
  return meaning
end

local methods = {}

function methods.getElementList(kind)
  local protection, percents = kinds.read(kind, "protection"), {}
  for number, element in pairs(elements) do
    local percent = protection[element]
    percents[number] = percent ~= 0 and percent ~= 100 and percent or nil
  end
  return percents
end

function methods.addElement(kind, number, percent)
  local protection = kinds.edit(kind, "protection")
  if elements[number] and protection[elements[number]] ~= 100 then
    protection[elements[number]] = objects.clamped(percent, -1000, 100)
  end
  return true
end

function methods.combatImmunities(kind, word)
  if word ~= nil then
    local element = meaning_of(word, 1)
    if element then
      kinds.edit(kind, "protection")[element] = 100
    end
    return element and true
  end
  local sum = 0
  for number, element in pairs(elements) do
    sum = sum + (kinds.read(kind, "protection")[element] == 100 and number or 0)
  end
  return sum
end

function methods.conditionImmunities(kind, word)
  if word ~= nil then
    local condition = meaning_of(word, 2)
    if condition == "invisible" then
      kinds.set(kind, "sees_invisible", true)
    elseif condition then
      table.insert(kinds.edit(kind, "immunities").kinds, condition)
    end
    return condition and true
  end
  local sum = kinds.has(kind).sees_invisible and C.CONDITION_INVISIBLE or 0
  for number, condition in pairs(conditions) do
    for _, each in ipairs(kinds.read(kind, "immunities").kinds) do
      sum = each == condition and bit.bor(sum, number) or sum
    end
  end
  return sum
end

return methods
