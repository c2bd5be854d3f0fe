-- Spell: the instants and runes of spells.xml, and those that scripts register.
local C = require("tfs.constants")
local combat_types = require("tfs.combat_types")
local objects = require("tfs.objects")
local older_spell = require("tfs.older_spells")
local pack = require("tfs.pack")
local vocations = require("tfs.vocations")

local integer = objects.integer

---@class TfsSpell the fields of `numbers` and `switches` below, and these
---@field is_rune boolean
---@field name string
---@field words string
---@field vocations table<integer, boolean> by id: whether a description names it
---@field callback function?
---@field prefab string?

local spells = {}

---In lower case.
---@type table<string, TfsSpell>
spells.by_words = {}
---By the id of the item.
---@type table<integer, TfsSpell>
spells.runes = {}

local instant_named, rune_named = {}, {}

-- By the method's name: the field, its default, and its names in XML.
local numbers = {
  id = { "id", 0, "spellid" }, cooldown = { "cooldown", 1000, "cooldown", "exhaustion" },
  level = { "level", 0, "level", "lvl" }, magicLevel = { "magic_level", 0, "magiclevel", "maglv" },
  mana = { "mana", 0, "mana" }, manaPercent = { "mana_percent", 0, "manapercent" }, soul = { "soul", 0, "soul" },
  range = { "range", -1, "range" }, runeId = { "rune_id", 0, "id" }, charges = { "charges", 0, "charges" },
  runeLevel = { "level", 0 }, runeMagicLevel = { "magic_level", 0 },
}
local switches = {
  isPremium = { "needs_premium", false, "premium", "prem" }, isEnabled = { "is_enabled", true, "enabled" },
  needTarget = { "needs_target", false, "needtarget" }, needWeapon = { "needs_weapon", false, "needweapon" },
  needLearn = { "needs_learning", false, "needlearn" }, isSelfTarget = { "is_on_self", false, "selftarget" },
  isAggressive = { "is_aggressive", true, "aggressive" }, isPzLock = { "bars_zones", false, "pzlock" },
  needDirection = { "needs_direction", false, "direction" }, hasParams = { "takes_parameter", false, "params" },
  hasPlayerNameParam = { "takes_name", false, "playernameparam" },
  needCasterTargetOrDirection = { "is_target_or_ahead", false, "castertargetordirection" },
  isBlockingWalls = { "needs_line", true, "blockwalls" }, blockWalls = { "needs_line", true },
  allowFarUse = { "reaches_far", false, "allowfaruse" }, checkFloor = { "needs_floor", true, "checkfloor" },
}

local function group_of(word)
  return combat_types.spell_group_numbers[objects.text(word):lower()] or integer(word)
end

local function spell_of(is_rune, fields)
  local spell = {
    is_rune = is_rune, name = fields.name or "", words = fields.words or "", vocations = {},
    group = group_of(fields.group), second_group = group_of(fields.secondarygroup),
    group_cooldown = integer(fields.groupcooldown, 1000), second_cooldown = integer(fields.secondarygroupcooldown),
  }
  for _, entry in pairs(numbers) do
    spell[entry[1]] = integer(fields[entry[3]] or fields[entry[4]], spell[entry[1]] or entry[2])
  end
  for _, entry in pairs(switches) do
    spell[entry[1]] = pack.flag(fields[entry[3]] or fields[entry[4]], entry[2] and spell[entry[1]] ~= false)
  end
  local block = pack.flag(fields.blocking) and "all" or (fields.blocktype or ""):lower()
  spell.shuns_solids, spell.shuns_creatures = block == "all" or block == "solid", block == "all" or block == "creature"
  spell.object = objects.new("Spell", spell)
  return spell
end

---@return string? fault
local function register(spell)
  local all, key = spells.by_words, lower_case(spell.words):match("^%s*(.-)%s*$")
  if spell.is_rune then
    all, key = spells.runes, spell.rune_id
  end
  if key == "" or key == 0 then
    return ('the spell "%s" needs %s.'):format(spell.name, spell.is_rune and "the id of a rune" or "words")
  elseif all[key] then
    return ('"%s" is taken by the spell "%s", which counts.'):format(key, all[key].name)
  end
  local named = spell.is_rune and rune_named or instant_named
  all[key], named[lower_case(spell.name)] = spell, named[lower_case(spell.name)] or spell
  return nil
end

pack.list("spells", function(element, root)
  local fields = element.fields
  local built_in = not fields.script and older_spell(fields)
  local is_spell = element.tag == "instant" or element.tag == "rune" or element.tag == "conjure"
  if not is_spell or not fields.name or not (fields.script or built_in) then
    return pack.warn(root, element, "a spell is an <instant> or a <rune>, with a name and a script.")
  end
  local spell = spell_of(element.tag == "rune", fields)
  spell.is_aggressive = spell.is_aggressive and element.tag ~= "conjure"
  spell.group = spell.group ~= 0 and spell.group or group_of(spell.is_aggressive and "attack" or "healing")
  for _, child in ipairs(element.children) do
    local vocation = vocations.named(child.fields.name or child.fields.id)
    if not vocation then
      pack.warn(root, child, ('there is no vocation "%s".'):format(child.fields.name or ""))
    end
    spell.vocations[vocation and vocation.id or -1] = pack.flag(child.fields.showindescription, true)
  end
  spell.callback = built_in or pack.callback(root, element, "spells/scripts/" .. fields.script, "onCastSpell")
  local fault = spell.callback and register(spell)
  if fault then
    pack.warn(root, element, fault)
  end
end)

---@param name any
---@return TfsSpell?
function spells.instant(name)
  return instant_named[lower_case(objects.text(name))]
end

---A rune before an instant, as for a monster's ability.
---@param name string
---@return TfsSpell?
function spells.named(name)
  return rune_named[lower_case(name)] or spells.instant(name)
end

local function rune_numbered(number)
  for _, rune in pairs(spells.runes[number] and {} or spells.runes) do
    if rune.id == number then
      return rune
    end
  end
  return spells.runes[number]
end

objects.class("Spell", nil, function(which)
  local key = tonumber(which) or lower_case(objects.text(which))
  if key == C.SPELL_INSTANT or key == C.SPELL_RUNE or key == "instant" or key == "rune" then
    return spell_of(key == C.SPELL_RUNE or key == "rune", {}).object
  end
  local spell = instant_named[key] or spells.by_words[key] or rune_named[key] or rune_numbered(key)
  return spell and spell.object
end)

-- A method that gives those fields, or sets as many as it has arguments.
local function property(read, first, second)
  return function(spell, ...)
    if select("#", ...) == 0 then
      return unpack({ spell[first], spell[second] }, 1, second and 2 or 1)
    end
    local a, b = ...
    spell[first] = read(a)
    if second and b ~= nil then
      spell[second] = read(b)
    end
    return true
  end
end

local function is_true(value)
  return value and true or false
end

local methods = {
  name = property(objects.text, "name"),
  words = property(objects.text, "words", "separator"),
  group = property(group_of, "group", "second_group"),
  groupCooldown = property(integer, "group_cooldown", "second_cooldown"),
  isBlocking = property(is_true, "shuns_solids", "shuns_creatures"),
}
for name, entry in pairs(numbers) do
  methods[name] = property(integer, entry[1])
end
for name, entry in pairs(switches) do
  methods[name] = property(is_true, entry[1])
end

function methods.onCastSpell(spell, callback)
  spell.callback = type(callback) == "function" and callback or nil
  return spell.callback ~= nil
end

function methods.vocation(spell, ...)
  for _, given in ipairs({ ... }) do
    local name, is_shown = objects.text(given):match("^([^;]*);?(.*)$")
    local vocation = vocations.named(name)
    spell.vocations[vocation and vocation.id or -1] = pack.flag(is_shown)
  end
  local names = {}
  for id in pairs(spell.vocations) do
    names[#names + 1] = vocations.named(id) and vocations.named(id).name
  end
  return select("#", ...) > 0 or names
end

function methods.register(spell)
  local fault = spell.callback and register(spell)
  if fault then
    pack.warn_here(fault)
  end
  spell.names_its_rune = spell.is_rune and spell.level + spell.magic_level > 0
  return spell.callback ~= nil and not fault
end

objects.state_methods("Spell", methods)

return spells
