-- Casts the spells and runes that a pack scripts.
local C = require("tfs.constants")
local aiming = require("tfs.aiming")
local blows = require("tfs.blows")
local casting = require("tfs.casting")
local config = require("tfs.config")
local groups = require("tfs.groups")
local pack = require("tfs.pack")
local spell_prefabs = require("tfs.spell_prefabs")
local things = require("tfs.things")
require("tfs.combat_class")

local function has_worked(player, spell, ...)
  local done, is_cast = pack.try(spell.callback, things.creature(player), ...)
  if not done then
    refuse("Sorry, that went wrong.")
  elseif not is_cast or not player:exists() or not player.position then
    return false
  end
  casting.settle(player, spell)
  return true
end

local function cast(request)
  local player, spell = request.actor, spell_prefabs[request.spell]
  if not spell then
    return pass
  elseif spell.is_rune or not player.character then
    refuse("Sorry, not possible.")
  elseif not casting.check(player, spell) then
    return nil
  end
  local variant, parameter = aiming.instant(player, spell, request.parameter)
  if variant and has_worked(player, spell, variant) then
    local words = parameter == "" and spell.words or ('%s "%s"'):format(spell.words, parameter)
    run("utter", { actor = player, text = words, voice = config.get("EMOTE_SPELLS") and "noise" or "say" })
  end
  return nil
end

local function spend(rune)
  local charges = not rune.stackable and rune.charges
  if charges and charges.number > 1 then
    charges.number = charges.number - 1
  else
    run("consume", { target = rune })
  end
end

local function use_rune(use)
  local player, rune, spell = use.actor, use.target, spell_prefabs[use.target.prefab]
  if not spell or not player.character then
    return pass
  elseif groups.has_flag(player, C.PlayerFlag_CannotUseSpells) then
    return casting.fail(player, C.RETURNVALUE_CANNOTUSETHISOBJECT, true)
  elseif not use.on.position and (spell.needs_target or not spell.is_on_self) then
    local code = spell.needs_target and C.RETURNVALUE_CANONLYUSETHISRUNEONCREATURES or C.RETURNVALUE_NOTENOUGHROOM
    return casting.fail(player, code, true)
  end
  local is_allowed, reason = ask("cast", { actor = player, spell = spell.prefab, at = use.on.position })
  if not is_allowed then
    refuse(reason)
  elseif not casting.check(player, spell) then
    return nil
  end
  local variant, target = aiming.rune(player, spell, use.on)
  if not variant or not has_worked(player, spell, variant, false) then
    return nil
  elseif spell.bars_zones and target and target:exists() then
    blows.run(C.ORIGIN_SPELL, "assault", { actor = player, target = target })
  end
  if spell.charges > 0 and rune:exists() and config.get("REMOVE_RUNE_CHARGES") then
    spend(rune)
  end
  return nil
end

pack.when_loaded(function()
  if next(spell_prefabs) then
    on("cast", cast)
    on("use_with", "rune", use_rune)
  end
end)
