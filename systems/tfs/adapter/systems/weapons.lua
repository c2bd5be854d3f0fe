-- Calls onUseWeapon, and takes what a scripted weapon costs.
local blows = require("tfs.blows")
local casting = require("tfs.casting")
local pack = require("tfs.pack")
local things = require("tfs.things")
local variants = require("tfs.variants")
local weapons = require("tfs.weapons")

local function land(blow)
  local weapon = blow.target
  local callback = weapons.callbacks[weapon.prefab]
  if not callback then
    return pass
  end
  local variant = blow.on and variants.of_creature(blow.on) or variants.of_position(blow.at, true)
  local kind = weapon.projectile and "shot" or weapon.weapon.kind == "melee" and "melee" or nil
  blows.of_weapon = blow.on and kind and { kind = kind, actor = blow.actor, at = now() }
  pack.call(callback, things.creature(blow.actor), variant)
  blows.of_weapon = nil
  return nil
end

local function pay(strike)
  local player, costs = strike.actor, strike.weapon and weapons.costs[strike.weapon.prefab]
  if not costs then
    return pass
  end
  local has_mana, has_health = player.mana or { now = 0, max = 0 }, player.health
  local mana = math.floor(has_mana.max * costs.mana_percent / 100)
  local health = costs.health + math.floor(has_health.max * costs.health_percent / 100)
  if has_mana.now < mana or has_health.now < health or (player.soul and player.soul.points or 100) < costs.soul then
    return nil
  end
  casting.spend(player, mana, costs.soul)
  blows.set_pool(player, "health", has_health.now - health)
  return pass
end

pack.when_loaded(function()
  on("land_blow", land)
  if next(weapons.costs) then
    on("strike", pay)
  end
end)
