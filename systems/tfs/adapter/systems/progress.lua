-- Player:onGainExperience and onGainSkillTries. Where scripts apply rates, stamina, soul or offline training, the
-- stock rules for those stand aside.
local events = require("tfs.events")
local native = require("tfs.native")
local objects = require("tfs.objects")
local pack = require("tfs.pack")
local things = require("tfs.things")
local version = require("tfs.version")
local vocations = require("tfs.vocations")

pack.when_loaded(function()
  -- A script that sets a vocation leaves the gains so far alone, so each level gives its vocation's.
  native.default_setting("levels.vocation_from", "1")
  if events.has("Player", "onGainExperience") then
    if not version.is_1_0 then
      native.stand_aside("rates")
    end
    on("gain_experience", "character", function(gain)
      local amount = events.call("Player", "onGainExperience", things.creature(gain.target),
        things.creature(gain.victim), gain.amount, gain.amount)
      return pass, { amount = math.max(objects.integer(amount, gain.amount), 0) }
    end)
  end
  if events.has("Player", "onGainSkillTries") then
    native.stand_aside("skill_rates")
    -- With no filter, which would copy its attribute at each blow.
    on("train", function(train)
      if native.creature_class(train.target) ~= "Player" then
        return pass
      end
      local tries = events.call("Player", "onGainSkillTries", things.creature(train.target),
        vocations.skill_numbers[train.skill], train.tries)
      return pass, tries and tries ~= train.tries and { tries = objects.clamped(tries, 0, 2000000000) } or nil
    end)
  end
  for system, words in pairs({
    stamina = "nextUseStaminaTime", soul = "CONDITION_SOUL", offline_training = "addOfflineTrainingTries",
  }) do
    if pack.mentions(words) then
      native.stand_aside(system)
    end
  end
end)
