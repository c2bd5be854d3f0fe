-- The methods of creatures for health, mana, speed, targets and skulls.
local C = require("tfs.constants")
local G = require("tfs.guest")
local afflictions = require("tfs.afflictions")
local blows = require("tfs.blows")
local forms = require("tfs.condition_forms")
local objects = require("tfs.objects")
local things = require("tfs.things")
require("tfs.creatures")

local integer, clamped = objects.integer, objects.clamped

local skulls = {
  [C.SKULL_YELLOW] = "yellow", [C.SKULL_WHITE] = "white", [C.SKULL_RED] = "red", [C.SKULL_BLACK] = "black",
  [C.SKULL_ORANGE] = "orange",
}
local skull_numbers = { none = C.SKULL_NONE }
for number, name in pairs(skulls) do
  skull_numbers[name] = number
end

local function pursue(creature, object, is_attacked)
  local other, quarry = things.creature_of(object), creature.quarry
  if not other then
    if quarry and quarry.is_attacked == is_attacked then
      creature.quarry = nil
    end
    return true
  elseif not other.position or not creature.position or other.position.z ~= creature.position.z then
    return false
  end
  local goes_on = quarry ~= nil and quarry.creature == other and quarry.is_attacked
  creature.quarry = { creature = other, is_attacked = is_attacked or goes_on }
  return true
end

objects.entity_methods("Creature", {
  addHealth = function(creature, change)
    change = integer(change)
    local kind = change >= 0 and C.COMBAT_HEALING or C.COMBAT_UNDEFINEDDAMAGE
    return blows.change(nil, creature, { type = kind, value = change, origin = C.ORIGIN_NONE }, {}) ~= nil
  end,
  setHealth = function(creature, health)
    blows.set_pool(creature, "health", health)
    return true
  end,
  -- Without the bounds that steps keep to, since scripts take it away and give it back.
  getSpeed = function(creature)
    local base, change = ask("gauge", { target = creature }).base_speed, creature.speed_change
    return change and (change.to or math.floor(base * (1000 + change.thousandths) / 1000) + change.plus) or base
  end,
  getBaseSpeed = function(creature) return ask("gauge", { target = creature }).base_speed end,
  changeSpeed = function(creature, change)
    afflictions.amend_bonus(creature, function(bonus)
      bonus.speed = clamped(bonus.speed + integer(change), -65535, 65535)
    end)
    return true
  end,
  getTarget = function(creature)
    local quarry = creature.quarry
    return things.creature(quarry and quarry.is_attacked and quarry.creature or nil)
  end,
  getFollowCreature = function(creature)
    local quarry, modes = creature.quarry, creature.fight_modes
    local follows = quarry and (not quarry.is_attacked or not creature.character or (modes and modes.chases))
    return things.creature(follows and quarry.creature or nil)
  end,
  setTarget = function(creature, object) return pursue(creature, object, true) end,
  setFollowCreature = function(creature, object) return pursue(creature, object, false) end,
  getSkull = function(creature) return skull_numbers[creature.skull and creature.skull.colour or "none"] end,
  setSkull = function(creature, number)
    creature.skull = skulls[number] and { colour = skulls[number] } or nil
    return true
  end,
  isHealthHidden = function(creature) return creature.hidden_health ~= nil end,
  setHiddenHealth = function(creature, is_hidden)
    creature.hidden_health = is_hidden and true or nil
    return true
  end,
})

-- The kills that count lapse one after another, each in this time.
local function frag_time()
  local every = settings("skulls").forget_every
  return every > 0 and every or 86400
end

local function special_skill(number)
  local odds = forms.odds[math.floor(integer(number) / 2) + 1]
  return odds and odds[1], integer(number) % 2 == 0 and "chance" or "percent"
end

objects.entity_methods("Player", {
  addMana = function(player, change, shows_loss)
    change = integer(change)
    if change < 0 and not shows_loss then
      blows.set_pool(player, "mana", player.mana and player.mana.now + change)
    elseif change ~= 0 then
      blows.change(nil, player, { type = C.COMBAT_MANADRAIN, value = change, origin = C.ORIGIN_NONE }, {})
    end
    return true
  end,
  getSkullTime = function(player)
    local last = 0
    for _, kill in ipairs(player.kills and player.kills.all or {}) do
      last = math.max(last, kill.at) + frag_time()
    end
    return math.max(math.floor(last - now() + 0.5), 0)
  end,
  setSkullTime = function(player, seconds)
    seconds = clamped(seconds, 0, 1000 * frag_time())
    local all, count = {}, math.ceil(seconds / frag_time())
    for index = 1, count do
      all[index] = { at = now() + seconds - count * frag_time(), is_open = false }
    end
    player.kills = { all = all }
    if player.skull and player.skull["until"] then
      player.skull["until"] = now() + seconds
    end
    return true
  end,
  getSpecialSkill = function(player, number)
    local odds, part = special_skill(number)
    return odds and (player.boosts and player.boosts.sum[odds][part] or 0)
  end,
  addSpecialSkill = function(player, number, more)
    local odds, part = special_skill(number)
    if odds then
      afflictions.amend_bonus(player, function(bonus)
        bonus[odds] = bonus[odds] or { chance = 0, percent = 0 }
        bonus[odds][part] = clamped(bonus[odds][part] + integer(more), 0, part == "chance" and 100 or 10000)
      end)
    end
    return odds and true
  end,
})

function G.isInWar(one, other)
  local actor, target = things.creature_of(one), things.creature_of(other)
  local judged = actor and target and ask("judge_feud", { actor = actor, target = target })
  return judged ~= nil and judged.is_feud
end
