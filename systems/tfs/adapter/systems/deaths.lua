-- The events of a death, in TFS's order: onPrepareDeath, onKill, the experience, onDeath, and then a monster's
-- onDropLoot or a player's losses.
local C = require("tfs.constants")
local blows = require("tfs.blows")
local creature_events = require("tfs.creature_events")
local events = require("tfs.events")
local groups = require("tfs.groups")
local kinds = require("tfs.monster_kinds")
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local things = require("tfs.things")
local version = require("tfs.version")

-- Its next death costs it nothing.
attribute("tfs_spared", nil, { saved = false })
-- On a player, from its `die` to its `death_penalty`.
attribute("tfs_killers", { last = entity, worst = entity }, { saved = false })

local function keep_or_remove(creature, name, is_kept)
  if is_kept then
    creature:revert(name)
  else
    creature[name] = nil
  end
end

objects.entity_methods("Creature", {
  -- As in TFS, what a player drops is up to its onDeath alone.
  setDropLoot = function(creature, drops)
    if not creature.character then
      keep_or_remove(creature, "corpse", drops)
    end
    return true
  end,
  setSkillLoss = function(creature, loses)
    if creature.character then
      creature.tfs_spared = not loses or nil
    else
      keep_or_remove(creature, "bounty", loses)
    end
    return true
  end,
  getDamageMap = function(creature)
    local by_id = {}
    for _, wound in ipairs(creature.wounds and creature.wounds.all or {}) do
      local id = wound.by and (wound.by:exists() and things.id(wound.by) or things.last_id(wound.by)) or 0
      if id ~= 0 then
        by_id[id] = { total = wound.amount + (by_id[id] and by_id[id].total or 0), ticks = math.floor(wound.at * 1000) }
      end
    end
    return by_id
  end,
})

objects.entity_methods("Player", {
  getDeathPenalty = function(player)
    local loss, total = ask("lose_progress", { target = player }), player.level.experience
    return loss and (total > 0 and 100 * loss.experience / total or settings("death").low_level_percent) or 0
  end,
})

local function present(creature)
  return creature and creature:exists() and creature or nil
end

local function master_of(creature)
  return creature and creature.master and present(creature.master.creature)
end

local function on_damage(damage)
  local victim = damage.target
  local health, shield = victim.health.now, victim.magic_shield and victim.mana and victim.mana.now or 0
  if damage.element == "mana_drain" or health <= 0 or damage.amount - shield < health then
    return pass
  end
  return blows.may_die(victim, damage.actor) and pass or nil
end

local function credit(killer, victim)
  for _, creature in ipairs(master_of(killer) and { master_of(killer), killer } or { killer }) do
    if not victim.character and groups.has_flag(creature, C.PlayerFlag_NotGenerateLoot) then
      victim.corpse = nil
    end
    for _, event in ipairs(creature.tfs_events and creature_events.of(creature, "kill") or {}) do
      pack.call(event.callback, things.creature(creature), things.creature(victim))
      if not victim:exists() or not killer:exists() then
        return
      end
    end
  end
end

local function on_die(death)
  local victim, last, worst = death.target, present(death.actor), present(death.worst)
  if not victim:exists() or not victim.creature or victim.dying or not victim.position then
    return pass
  elseif victim.character then
    victim.tfs_killers = nil
    victim.tfs_killers = { last = last, worst = worst }
  end
  local is_another = worst ~= last and worst ~= master_of(last)
  if last then
    credit(last, victim)
  end
  if is_another and present(worst) and victim:exists() then
    credit(worst, victim)
  end
  return victim:exists() and pass or nil
end

local function call_on_death(victim, corpse, last, worst, last_is_unjust, worst_is_unjust)
  for _, event in ipairs(creature_events.of(victim, "death")) do
    if victim:exists() then
      pack.call(event.callback, things.creature(victim), things.item(corpse), things.creature(last),
        things.creature(worst), last_is_unjust, worst_is_unjust)
    end
  end
end

local function is_unjustified(killer, victim)
  local kill = killer and killer.character and ask("judge_kill", { actor = killer, target = victim })
  return kill and kill.is_unjustified or false
end

local function mention_of(creature)
  return (creature.mention or creature.name or { text = "something" }).text
end

local function epitaph(player, last, worst)
  local killers = last and worst and last ~= worst and ("%s, %s."):format(mention_of(worst), mention_of(last))
    or last and mention_of(last) .. (worst and " and others." or ".") or "something evil."
  local is_female = player.sex and player.sex.kind == "female"
  return ("You recognize %s. %s was killed by %s"):format(player.name.text, is_female and "She" or "He", killers)
end

local function on_death_penalty(penalty)
  local player = penalty.target
  local killers = player.tfs_killers or {}
  local last, worst = present(killers.last), present(killers.worst)
  player.tfs_killers = nil
  if present(penalty.corpse) then
    penalty.corpse.description = { text = epitaph(player, last, worst) }
  end
  call_on_death(player, penalty.corpse, last, worst, is_unjustified(last, player),
    worst ~= last and worst ~= master_of(last) and is_unjustified(worst, player))
  if player.tfs_spared then
    player.tfs_spared = nil
    return nil
  end
  return pass
end

-- TFS calls no onDeath for one whose loot has been switched off, unless it is a summon.
local function dies_unnoticed(monster)
  return not monster.corpse and not monster.master and kinds.has(kinds.of(monster.prefab)).corpse ~= nil
end

local function on_departing(died)
  local monster, corpse = died.target, died.corpse
  if not monster:exists() then
    return
  elseif monster.tfs_events and not dies_unnoticed(monster) then
    call_on_death(monster, corpse, died.actor, died.worst, false, false)
  end
  if events.has("Monster", "onDropLoot") and present(corpse) and corpse.container and monster:exists() then
    events.call("Monster", "onDropLoot", things.creature(monster), things.item(corpse))
  end
end

local function on_lose_progress(loss)
  local amount = events.call("Player", "onLoseExperience", things.creature(loss.target), loss.experience)
  return pass, { experience = math.max(objects.integer(amount, loss.experience), 0) }
end

pack.when_loaded(function()
  -- From 1.1 on, TFS itself takes no belongings from the dead.
  if not version.is_1_0 then
    native.stand_aside("dropping")
  end
  native.default_setting("levels.has_long_texts", "true")
  on("die", on_die)
  on("death_penalty", on_death_penalty)
  if creature_events.all("preparedeath")[1] then
    on("damage", "tfs_events", on_damage)
  end
  if events.has("Monster", "onDropLoot") then
    native.stand_aside("loot")
    on("departing", { creature = { kind = "monster" } }, on_departing)
  else
    on("departing", "tfs_events", { creature = { kind = "monster" } }, on_departing)
  end
  if events.has("Player", "onLoseExperience") then
    on("lose_progress", "character", on_lose_progress)
  end
end)
