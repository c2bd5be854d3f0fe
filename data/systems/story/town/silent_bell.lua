-- The first quest: the guide sends a newcomer to the cellar, for the clapper that the tallow rat has.
local guide = { prefab = "guide" }
local quest = 1
local asked, found, done = 1, 2, 3
local gold, experience = 60, 200
local firework = 29

local directions = "Take the stairs east of the temple, by the bell. {Fight} the tallow rat, {loot} it, and "
  .. "bring me the {clapper}."

on("start", "character", function(start)
  if start.target:is_player() and not start.target:quest(quest) then
    start.target:tell("Welcome to Larkholm! Ansel the guide waits just south of the temple. "
      .. "Walk up to him and say hi.", "event")
  end
end)

dialogue(guide, function(talk)
  local stage = talk.customer:quest(quest)
  if stage == done then
    talk:say("Hear that bell, $name? Ask me where to go {next}, or about the {town}.")
  elseif stage then
    talk:say("Back again, $name. Have you got the {clapper}?")
  else
    talk:say("Welcome ashore, $name! I can teach you the {basics}, and I have an {errand} that pays.")
  end
end)

---@param talk Dialogue
local function offer(talk)
  talk:say("We grease the harbour bell with tallow, and now a rat has made off with the clapper.")
  if not talk:confirm(("Will you fetch it, for %d gold? Say {yes} or {no}."):format(gold)) then
    return talk:say("The {errand} will keep. So will the rat.")
  end
  talk.customer:set_quest_value(quest, asked)
  talk:say(directions)
end

---@param talk Dialogue
local function reward(talk)
  local player = talk.customer
  player:take("bell clapper")
  player:give("coin", gold, true)
  player:gain_experience(experience)
  player:grant_outfit("Warden", 3)
  player:set_quest_value(quest, done)
  flash(player, firework)
  talk:say("That is the one! Here is your gold, and you may wear our warden's outfit. Ask me what is {next}.")
end

dialogue(guide, { "errand", "quest", "mission", "clapper", "bell" }, function(talk)
  local stage = talk.customer:quest(quest)
  if stage == done then
    talk:say("You have done my errand. Ask me what is {next}.")
  elseif talk.customer:count_of("bell clapper") > 0 then
    talk:try(reward, talk)
  elseif stage then
    talk:say(directions)
  else
    offer(talk)
  end
end)

-- The log follows the clapper into the player's bags.
on("moved", { prefab = "bell clapper" }, function(move)
  local holder = move.target:exists() and move.target.holder
  while holder and not holder:is_player() do
    holder = holder.holder
  end
  if holder and holder:quest(quest) == asked then
    holder:set_quest_value(quest, found)
  end
end)

on("use", { prefab = "harbour bell" }, function(use)
  local rings = use.actor:quest(quest) == done
  use.actor:tell(rings and "Dong! Gulls rise from every roof." or "It swings without a sound: it has no clapper.")
end)
