-- Gives each of a pack's spells a prefab, for its words and for lists of spells, and says what a look at a rune tells.
local combat_types = require("tfs.combat_types")
local cooldowns = require("tfs.cooldowns")
local item_texts = require("tfs.item_texts")
local item_types = require("tfs.item_types")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local spells = require("tfs.spells")
local vocations = require("tfs.vocations")

local clamped = objects.clamped

---The spells, by the names of their prefabs.
---@type table<string, TfsSpell>
local spell_prefabs = {}

local function attributes_of(spell)
  local groups, names = { combat_types.spell_groups[spell.group] }, {}
  groups[#groups + 1] = combat_types.spell_groups[spell.second_group]
  for id in pairs(spell.vocations) do
    names[#names + 1] = vocations.named(id) and vocations.named(id).ours
  end
  return {
    own_casting = true,
    spell = {
      words = spell.words, mana = clamped(spell.mana, 0, 1000000), soul = clamped(spell.soul, 0, 255), groups = groups,
      cooldown = clamped(spell.cooldown, 0, 86400000) / 1000, icon = spell.id, is_aggressive = spell.is_aggressive,
      takes_parameter = spell.takes_parameter, needs_learning = spell.needs_learning, needs_weapon = spell.needs_weapon,
    },
    requirements = {
      level = clamped(spell.level, 0, 65535), magic_level = clamped(spell.magic_level, 0, 65535), vocations = names,
      premium = spell.needs_premium,
    },
  }
end

local function define(spell, name)
  spell.id, spell.prefab = spell.id % 256, name
  spell_prefabs[name], cooldowns.prefabs[spell.id] = spell, cooldowns.prefabs[spell.id] or name
  define_prefab(name, attributes_of(spell))
end

local function rune_text(rune, kind, count)
  local users, needs = {}, {}
  for id, is_shown in pairs(rune.vocations) do
    users[#users + 1] = is_shown and vocations.named(id) and lower_case(vocations.named(id).name) .. "s" or nil
  end
  local last = table.remove(users) or "players"
  local who = users[1] and table.concat(users, ", ") .. " and " .. last or last
  needs[1] = rune.level > 0 and "level " .. rune.level or nil
  needs[#needs + 1] = rune.magic_level > 0 and "magic level " .. rune.magic_level or nil
  return needs[1] and (' ("%s"). %s can only be used by %s with %s or higher'):format(kind.keys.runespellname or "",
    kind.has.stackable and count > 1 and "They" or "It", who, table.concat(needs, " and ")) or ""
end

local function define_rune(id, rune)
  local kind = item_types.of(id)
  define(rune, kind.prefab)
  item_types.amend(id, {
    rune = true, tool = { is_far = rune.reaches_far }, name = rune.names_its_rune and { text = rune.name } or nil,
  })
  kind.keys.charges = rune.level + rune.magic_level > 0 and tostring(rune.charges) or kind.keys.charges
  item_texts.of_runes[id] = function(count)
    return rune_text(rune, kind, count)
  end
end

pack.at(pack.steps.prefabs, function()
  for words, spell in pairs(spells.by_words) do
    local name = "spell " .. lower_case(spell.name)
    define(spell, spells.instant(spell.name) == spell and name or name .. " " .. words)
    define_prefab(spell.prefab, { name = { text = spell.name } })
  end
  for id, rune in pairs(spells.runes) do
    if item_types.of(id).prefab then
      define_rune(id, rune)
    end
  end
end)

return spell_prefabs
