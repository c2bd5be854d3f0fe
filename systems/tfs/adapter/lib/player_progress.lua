-- Player: experience, skills, mana, soul, stamina and offline training.
local C = require("tfs.constants")
local events = require("tfs.events")
local objects = require("tfs.objects")
local things = require("tfs.things")
local vocations = require("tfs.vocations")
require("tfs.creatures")

local integer, clamped, skills = objects.integer, objects.clamped, vocations.skills

local int_max, tries_max, training_max = 2 ^ 31 - 1, 2000000000, 12 * 3600

local function proficiency(player, skill)
  return player.skills and player.skills[skill] or { level = skill == "magic" and 0 or 10, tries = 0 }
end

local function boosts(player)
  return player.boosts and player.boosts.sum or { skills = {}, health_max = 0, mana_max = 0 }
end

local function effective_level(player, skill)
  local base = proficiency(player, skill).level
  local level = base
  for _, bonus in ipairs(boosts(player).skills) do
    level = level + (bonus.skill == skill and bonus.plus + math.floor(base * (bonus.percent - 100) / 100) or 0)
  end
  return math.max(level, 0)
end

local function train(player, skill, tries)
  return skill and (try(run, "train", { target = player, skill = skill, tries = clamped(tries, 0, tries_max) }))
end

local function untrain(player, skill, tries)
  if not skill then
    return nil
  end
  local has, lowest = proficiency(player, skill), skill == "magic" and 0 or 10
  has.tries = has.tries - math.max(integer(tries), 0)
  while has.tries < 0 and has.level > lowest do
    has.tries, has.level = has.tries + vocations.tries_for(vocations.of(player), skill, has.level), has.level - 1
  end
  has.tries = math.max(has.tries, 0)
  player.skills = { [skill] = has }
  return true
end

local function training_left(player)
  return player.training_time and player.training_time.left or training_max
end

local function change_training(player, milliseconds)
  player.training_time = { left = math.max(0, math.min(training_max, training_left(player) + milliseconds / 1000)) }
  return true
end

local function soul_of(player)
  return player.soul and player.soul.points or 100
end

local function soul_max(player)
  return vocations.of(player) and vocations.of(player).figures.soul_max or 100
end

objects.entity_methods("Player", {
  getLevel = function(player) return player.level.number end,
  getExperience = function(player) return player.level.experience end,
  getMagicLevel = function(player) return effective_level(player, "magic") end,
  getBaseMagicLevel = function(player) return proficiency(player, "magic").level end,
  getManaSpent = function(player) return proficiency(player, "magic").tries end,
  addManaSpent = function(player, mana) return train(player, "magic", mana) end,
  removeManaSpent = function(player, mana) return untrain(player, "magic", mana) end,
  getMana = function(player) return player.mana and player.mana.now or 0 end,
  getMaxMana = function(player) return player.mana and player.mana.max or 0 end,
  getBaseMaxHealth = function(player) return player.health.max - boosts(player).health_max end,
  getBaseMaxMana = function(player) return (player.mana and player.mana.max or 0) - boosts(player).mana_max end,
  getSkillLevel = function(player, skill) return skills[skill] and proficiency(player, skills[skill]).level end,
  getEffectiveSkillLevel = function(player, skill) return skills[skill] and effective_level(player, skills[skill]) end,
  getSkillTries = function(player, skill) return skills[skill] and proficiency(player, skills[skill]).tries end,
  addSkillTries = function(player, skill, tries) return train(player, skills[skill], tries) end,
  removeSkillTries = function(player, skill, tries) return untrain(player, skills[skill], tries) end,
  getSoul = soul_of,
  getMaxSoul = soul_max,
  getStamina = function(player) return player.stamina and player.stamina.minutes or 2520 end,
  getOfflineTrainingTime = function(player) return math.floor(training_left(player) * 1000) end,
  addOfflineTrainingTime = function(player, length) return change_training(player, integer(length)) end,
  removeOfflineTrainingTime = function(player, length) return change_training(player, -integer(length)) end,

  addExperience = function(player, amount)
    return (try(run, "gain_experience", { target = player, amount = math.max(integer(amount), 0) }))
  end,
  removeExperience = function(player, amount)
    if events.has("Player", "onLoseExperience") then
      amount = events.call("Player", "onLoseExperience", things.creature(player), amount) or amount
    end
    player:set_experience(math.max(player.level.experience - math.max(integer(amount), 0), 0))
    return true
  end,
  setMaxMana = function(player, most)
    most = clamped(most, 0, int_max)
    player.mana = { max = most, now = math.min(player.mana and player.mana.now or 0, most) }
    return true
  end,
  getSkillPercent = function(player, skill)
    local has = skills[skill] and proficiency(player, skills[skill])
    return has and math.floor(has.tries * 100 / vocations.tries_for(vocations.of(player), skills[skill], has.level + 1))
  end,
  addSoul = function(player, points)
    points = integer(points)
    player.soul = clamped(soul_of(player) + points, 0, math.max(soul_max(player), soul_of(player)))
    return true
  end,
  setStamina = function(player, minutes)
    player.stamina = clamped(minutes, 0, 2520)
    return true
  end,
  addOfflineTrainingTries = function(player, skill, tries)
    return integer(tries) > 0 and skill ~= C.SKILL_LEVEL and train(player, skills[skill], tries) or false
  end,
  getOfflineTrainingSkill = function(player)
    return player.in_training and vocations.skill_numbers[player.in_training.skill] or -1
  end,
  setOfflineTrainingSkill = function(player, skill)
    player.in_training = skills[skill]
    return true
  end,
})
