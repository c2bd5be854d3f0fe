-- TFS's checks before a player's spell, and its costs afterwards.
local C = require("tfs.constants")
local afflictions = require("tfs.afflictions")
local blows = require("tfs.blows")
local config = require("tfs.config")
local cooldowns = require("tfs.cooldowns")
local groups = require("tfs.groups")
local learning = require("tfs.learning")
local return_values = require("tfs.return_values")

local has_flag = groups.has_flag

local casting = {}

---Tells the player why not.
---@param player Entity
---@param code integer a return value
---@param is_quiet boolean? with no puff
---@return nil
function casting.fail(player, code, is_quiet)
  send("notice", { target = player, text = return_values.message(code), kind = "failure" })
  if not is_quiet then
    send("flash", { position = player.position, effect = C.CONST_ME_POFF })
  end
  return nil
end
local fail = casting.fail

local function mana_cost(player, spell)
  if spell.mana ~= 0 or spell.mana_percent == 0 then
    return spell.mana
  end
  return math.floor((player.mana and player.mana.max or 0) * spell.mana_percent / 100)
end

local function soul_of(player)
  local soul = player.soul
  return soul and soul.points or 100
end

local function waits_of(spell)
  local waits = {}
  for _, wait in ipairs({
    { id = spell.id, ticks = spell.cooldown }, { group = spell.group, ticks = spell.group_cooldown },
    { group = spell.second_group, ticks = spell.second_cooldown },
  }) do
    waits[#waits + 1] = (wait.id or (wait.group >= 1 and wait.group <= 4)) and wait or nil
  end
  return waits
end

local function is_pacified(player)
  local climbed = player.changed_floor
  return (climbed ~= nil and now() < climbed.at + config.get("STAIRHOP_DELAY") / 1000)
    or afflictions.has(player, C.CONDITION_PACIFIED, 0)
end

local function may_be_hostile(player, spell)
  local skull, quarry = player.skull, player.quarry
  if skull and skull.colour == "black" and (spell.range < 1 or not quarry or not quarry.is_attacked) then
    return fail(player, C.RETURNVALUE_NOTPOSSIBLE, true)
  elseif is_pacified(player) then
    return fail(player, C.RETURNVALUE_YOUAREEXHAUSTED)
  elseif find.at(player.position, "protection_zone")[1] and not has_flag(player, C.PlayerFlag_IgnoreProtectionZone) then
    return fail(player, C.RETURNVALUE_ACTIONNOTPERMITTEDINPROTECTIONZONE, true)
  end
  return true
end

local function has_melee_weapon(player)
  local weapon = ask("gauge_weapon", { target = player }).weapon
  return weapon ~= nil and weapon.weapon.kind == "melee"
end

local function lack(player, spell)
  local level, mana = player.level, player.mana
  if (level and level.number or 1) < spell.level then
    return C.RETURNVALUE_NOTENOUGHLEVEL
  elseif spell.magic_level > 0 and ask("gauge", { target = player }).magic_level < spell.magic_level then
    return C.RETURNVALUE_NOTENOUGHMAGICLEVEL
  elseif (mana and mana.now or 0) < mana_cost(player, spell) and not has_flag(player, C.PlayerFlag_HasInfiniteMana) then
    return C.RETURNVALUE_NOTENOUGHMANA
  elseif spell.soul > 0 and soul_of(player) < spell.soul and not has_flag(player, C.PlayerFlag_HasInfiniteSoul) then
    return C.RETURNVALUE_NOTENOUGHSOUL
  elseif not learning.allows(player, spell) then
    return spell.needs_learning and not spell.is_rune and C.RETURNVALUE_YOUNEEDTOLEARNTHISSPELL
      or C.RETURNVALUE_YOURVOCATIONCANNOTUSETHISSPELL
  elseif spell.needs_weapon and not has_melee_weapon(player) then
    return C.RETURNVALUE_YOUNEEDAWEAPONTOUSETHISSPELL
  elseif spell.needs_premium and not player.premium and not has_flag(player, C.PlayerFlag_IsAlwaysPremium) then
    return C.RETURNVALUE_YOUNEEDPREMIUMACCOUNT
  end
  return nil
end

---@param player Entity
---@param spell TfsSpell
---@return boolean? is_allowed if not, the player has been told why
function casting.check(player, spell)
  if has_flag(player, C.PlayerFlag_CannotUseSpells) then
    return false
  elseif has_flag(player, C.PlayerFlag_IgnoreSpellCheck) then
    return true
  elseif not spell.is_enabled or ((spell.is_aggressive or spell.bars_zones) and not may_be_hostile(player, spell)) then
    return false
  elseif cooldowns.left(player, waits_of(spell)) > 0 then
    return fail(player, C.RETURNVALUE_YOUAREEXHAUSTED, spell.is_rune)
  end
  local code = lack(player, spell)
  return code == nil or fail(player, code)
end

---@param player Entity
---@param spell TfsSpell
function casting.exhaust(player, spell)
  if has_flag(player, C.PlayerFlag_HasNoExhaustion) then
    return
  end
  local waits = {}
  for _, wait in ipairs(waits_of(spell)) do
    -- Its script may have started a longer one.
    waits[#waits + 1] = wait.ticks > 1000 * cooldowns.left(player, { wait }) and wait or nil
  end
  cooldowns.set(player, waits)
end

---@param player Entity
---@param mana integer it trains magic
---@param soul integer
function casting.spend(player, mana, soul)
  if mana > 0 and not has_flag(player, C.PlayerFlag_NotGainMana) then
    emit("train", { target = player, skill = "magic", tries = mana })
  end
  if mana > 0 and not has_flag(player, C.PlayerFlag_HasInfiniteMana) then
    blows.set_pool(player, "mana", player.mana and player.mana.now - mana)
  end
  if soul > 0 and not has_flag(player, C.PlayerFlag_HasInfiniteSoul) then
    player.soul = { points = math.max(soul_of(player) - soul, 0) }
  end
end

---After a spell that has worked.
---@param player Entity
---@param spell TfsSpell
function casting.settle(player, spell)
  casting.exhaust(player, spell)
  if spell.is_aggressive and not has_flag(player, C.PlayerFlag_NotGainInFight) then
    run("enter_fight", { target = player })
  end
  casting.spend(player, mana_cost(player, spell), spell.soul)
end

return casting
