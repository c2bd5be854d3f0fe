-- Lets scripts change damage and healing, and forbid attacks. Gives players what their groups' flags say of fights.
local C = require("tfs.constants")
local blows = require("tfs.blows")
local combat_types = require("tfs.combat_types")
local creature_events = require("tfs.creature_events")
local events = require("tfs.events")
local groups = require("tfs.groups")
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local return_values = require("tfs.return_values")
local things = require("tfs.things")
local version = require("tfs.version")
require("tfs.combat_class")
require("tfs.fighting")

runs_before("tfs/sessions.lua")

local origins =
  { magic = C.ORIGIN_SPELL, melee = C.ORIGIN_MELEE, shot = C.ORIGIN_RANGED, lingering = C.ORIGIN_CONDITION }

-- Before TFS 1.3, onManaChange gets and gives one signed amount.
local function amended_mana(request, change, origin)
  for _, event in ipairs(creature_events.of(request.target, "manachange")) do
    local done, amount =
      pack.try(event.callback, things.creature(request.target), things.creature(request.actor), change, origin)
    change = done and objects.integer(amount) or change
  end
  return math.min(math.abs(change), 1000000000)
end

---@return integer amount without a sign, with what a script has made of the secondary damage
---@return integer type
local function amended(kind, request, value, type_number, origin)
  if kind == "manachange" and version.is_before_1_3 then
    return amended_mana(request, value, origin), type_number
  end
  local second, second_type = 0, C.COMBAT_NONE
  for _, event in ipairs(creature_events.of(request.target, kind)) do
    local done, a, b, c, d = pack.try(event.callback, things.creature(request.target), things.creature(request.actor),
      value, type_number, second, second_type, origin)
    if done then
      type_number, second_type = objects.integer(b), objects.integer(d)
      local sign = type_number == C.COMBAT_HEALING and 1 or -1
      value, second = sign * math.abs(objects.integer(a)), sign * math.abs(objects.integer(c))
    end
    if not request.target:exists() then
      break
    end
  end
  return math.min(math.abs(value) + math.abs(second), 1000000000), type_number
end

local function change_damage(damage)
  local target, amount = damage.target, damage.amount
  local origin = blows.origin_for(target) or origins[damage.blow]
  if origin == C.ORIGIN_NONE or amount == 0 then
    return pass
  end
  local type_number, mana = combat_types.element_numbers[damage.element], target.mana and target.mana.now or 0
  local is_drain = damage.element == "mana_drain"
  local shielded = (is_drain or target.magic_shield) and mana or 0
  if shielded > 0 then
    amount, type_number = amended("manachange", damage, is_drain and -amount or amount, type_number, origin)
  end
  if not is_drain and amount > shielded and target:exists() then
    amount, type_number = amended("healthchange", damage, amount - shielded, type_number, origin)
    amount = math.min(amount + shielded, 1000000000)
  end
  if not target:exists() then
    return nil
  elseif type_number == C.COMBAT_HEALING then
    blows.run(C.ORIGIN_NONE, "heal", { target = target, actor = damage.actor, health = amount })
    amount = 0
  end
  return pass, { amount = amount, element = combat_types.elements[type_number] }
end

local function change_healing(heal)
  local target, health, mana = heal.target, heal.health, heal.mana
  local origin = blows.origin_for(target) or heal.actor and not heal.is_quiet and C.ORIGIN_SPELL or C.ORIGIN_NONE
  if origin == C.ORIGIN_NONE then
    return pass
  end
  health = health > 0 and amended("healthchange", heal, health, C.COMBAT_HEALING, origin) or 0
  mana = mana > 0 and target:exists() and amended("manachange", heal, mana, C.COMBAT_MANADRAIN, origin) or 0
  return target:exists() and pass or nil, { health = health, mana = mana }
end

local function vet_assault(assault)
  if not blows.origin_for(assault.target) and blows.verdict(assault.actor, assault.target) ~= C.RETURNVALUE_NOERROR then
    refuse()
  end
  return pass
end

local function vet_attack(attack)
  local code = attack.target and blows.verdict(attack.actor, attack.target) or C.RETURNVALUE_NOERROR
  if code ~= C.RETURNVALUE_NOERROR then
    refuse(return_values.message(code))
  end
  return pass
end

-- Its group's flags have given it attributes, which must go with those.
attribute("tfs_flagged")
attribute("tfs_never_in_fight", nil, { saved = false })

local function apply_flags(change)
  local player = change.target
  local function has(name)
    return groups.has_flag(player, C["PlayerFlag_" .. name]) or nil
  end
  if groups.of(player).flags == 0 and not player.tfs_flagged then
    return
  end
  local players = has("CannotUseCombat") or has("CannotAttackPlayer")
  local monsters = has("CannotUseCombat") or has("CannotAttackMonster")
  player.scruples = (players or monsters) and { spares_players = players == true, spares_monsters = monsters == true }
  player.unattackable, player.sees_invisible = has("CannotBeAttacked"), has("CanSenseInvisibility")
  player.unheeded = has("IgnoredByMonsters")
  player.speed = has("SetMaxSpeed") and { base = settings("movement").fastest }
  player.tfs_never_in_fight, player.tfs_flagged = has("NotGainInFight"), groups.of(player).flags ~= 0 or nil
end

on("returned", apply_flags)
on("review_channels", "character", apply_flags)
on("enter_fight", "tfs_never_in_fight", function() end)

-- A script has taken all its speed. Our slowest would take one more step, and then rest for minutes.
attribute("tfs_stopped", nil, { saved = false })
before("step", "tfs_stopped", function()
  refuse()
end)

local function hide_health()
  for _, name in ipairs(find.prefabs({ tfs_monster = { hidehealth = true } })) do
    define_prefab(name, { hidden_health = true })
  end
end

pack.when_loaded(function()
  for setting, value in pairs({
    ["fight_texts.are_long"] = true, ["fields.bar_zones"] = false, ["hit_effects.immunity_sparks"] = true,
    ["hit_effects.death"] = C.CONST_ME_SMALLCLOUDS, ["hit_effects.critical"] = C.CONST_ME_CRITICAL_DAMAGE,
  }) do
    native.default_setting(setting, tostring(value))
  end
  -- Once the types that scripts make are complete.
  once_loaded(hide_health)
  if creature_events.all("healthchange")[1] or creature_events.all("manachange")[1] then
    on("damage", "tfs_events", change_damage)
    on("heal", "tfs_events", change_healing)
  end
  if events.has("Creature", "onTargetCombat") then
    on("assault", vet_assault)
    on("attack", vet_attack)
  end
end)
