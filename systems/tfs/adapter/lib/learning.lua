-- The spells that a player knows. One that has no prefab is kept by its name, as an import keeps it.
local C = require("tfs.constants")
local groups = require("tfs.groups")
local objects = require("tfs.objects")
local script_values = require("tfs.script_values")
local spells = require("tfs.spells")
local vocations = require("tfs.vocations")
require("tfs.creatures")

local learning = {}

local function key_of(name)
  return "spell:" .. lower_case(objects.text(name))
end

local function others_than(player, spell)
  local others, has_it = {}, false
  for _, name in ipairs(player.learned_spells and player.learned_spells.all or {}) do
    has_it = has_it or name == spell.prefab
    others[#others + 1] = name ~= spell.prefab and name or nil
  end
  return others, has_it
end

---@param player Entity
---@param name string
---@return boolean
function learning.has_learned(player, name)
  if groups.has_flag(player, C.PlayerFlag_CannotUseSpells) then
    return false
  end
  local spell = spells.instant(name)
  return groups.has_flag(player, C.PlayerFlag_IgnoreSpellCheck)
    or (spell ~= nil and select(2, others_than(player, spell))) or script_values.get(player, key_of(name)) ~= nil
end

local function has_vocation(player, spell)
  local vocation = vocations.of(player)
  return spell.vocations[vocation and vocation.id or 0] ~= nil
end

---@param player Entity
---@param spell TfsSpell
---@return boolean is_allowed by its learning, or else by its vocation
function learning.allows(player, spell)
  if spell.needs_learning and not spell.is_rune then
    return learning.has_learned(player, spell.name)
  end
  return next(spell.vocations) == nil or has_vocation(player, spell)
end

local function can_cast(player, spell)
  return not groups.has_flag(player, C.PlayerFlag_CannotUseSpells)
    and (groups.has_flag(player, C.PlayerFlag_IgnoreSpellCheck) or learning.allows(player, spell))
end

local function set_learned(player, name, is_learned)
  local spell = spells.instant(name)
  script_values.set(player, key_of(name), is_learned and not spell and 1 or nil)
  if spell then
    local all = others_than(player, spell)
    all[#all + 1] = is_learned and spell.prefab or nil
    player.learned_spells = { all = all }
  end
  return true
end

objects.entity_methods("Player", {
  hasLearnedSpell = learning.has_learned,
  learnSpell = function(player, name) return set_learned(player, name, true) end,
  forgetSpell = function(player, name) return set_learned(player, name, false) end,
  canLearnSpell = function(player, name)
    local spell = spells.instant(name)
    return spell ~= nil and (groups.has_flag(player, C.PlayerFlag_IgnoreSpellCheck) or (has_vocation(player, spell)
      and (player.level and player.level.number or 1) >= spell.level
      and ask("gauge", { target = player }).magic_level >= spell.magic_level))
  end,
  canCast = function(player, object)
    local spell = objects.state(object, "Spell")
    return spell and can_cast(player, spell)
  end,
  getInstantSpells = function(player)
    local list = {}
    for _, spell in pairs(spells.by_words) do
      list[#list + 1] = can_cast(player, spell) and setmetatable({
        name = spell.name, words = spell.words, level = spell.level, mlevel = spell.magic_level, mana = spell.mana,
        manapercent = spell.mana_percent, params = spell.takes_parameter and 1 or 0,
      }, objects.metatable("Spell")) or nil
    end
    return list
  end,
})

return learning
