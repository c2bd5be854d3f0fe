-- The quest "The Lark's Day": Issa asks for the moonflower that grows behind the abbey's lever puzzle.
local issa = { prefab = "herbwife" }
local quest = 10
local asked, picked, done = 1, 2, 3

attribute("moonflower_bed")

dialogue(issa, function(talk)
  local stage = talk.customer:quest(quest)
  if stage == done then
    talk:say("The cuttings have taken, $name. Shall we {trade}, or will you hear a {rumour}?")
  elseif stage == picked then
    talk:say("You have been under the abbey, $name! Have you my {moonflower}?")
  elseif stage == asked then
    talk:say("No {moonflower} yet, $name? I can give you a {hint}.")
  else
    talk:say("You look as if you could think and walk at once, $name. I have a {task}, unless you came to {trade}.")
  end
end)

---@param talk Dialogue
local function offer(talk)
  talk:say("Half my cures need moonflower, and it grows only under the ruined {abbey}, behind a gate.")
  if not talk:confirm("Bring me one, and the last abbot's sword is yours. Will you go?") then
    return talk:say("Then do not catch anything that needs it.")
  end
  if not talk.customer:quest(quest) then
    talk.customer:set_quest_value(quest, asked)
  end
  talk:say("North, then west at the sign. Read the {stones} before you touch the {levers}.")
end

---@param talk Dialogue
local function reward(talk)
  local player = talk.customer
  if player:count_of("moonflower") == 0 then
    return talk:say("You picked one and lost it? Well, more will have opened by now.")
  end
  talk:try(function()
    player:take("moonflower")
    player:give("lark blade")
    player:give_money(150)
    player:gain_experience(1500)
    player:set_quest_value(quest, done)
    talk:say("Still shining! Here is the sword, and 150 gold. Hadric, at the lodge, will have a use for you.")
  end)
end

dialogue(issa, { "task", "quest", "mission", "moonflower", "flower" }, function(talk)
  local stage = talk.customer:quest(quest)
  if stage == done then
    talk:say("One is all I need. Hadric has harder work, at the lodge beyond the east bridge.")
  elseif stage == picked then
    reward(talk)
  elseif stage == asked then
    talk:say("It is under the {abbey}, and you must pick it yourself. Ask if you want a {hint}.")
  else
    offer(talk)
  end
end)

-- It gives to those who were never asked too, and again to one who has lost the flower.
on("use", "moonflower_bed", function(use)
  local player = use.actor
  local stage = player:quest(quest)
  if stage == done or (stage == picked and player:count_of("moonflower") > 0) then
    refuse("One is enough. Leave the rest to grow.")
  end
  player:give("moonflower")
  player:set_quest_value(quest, picked)
  player:tell("You pick a moonflower.", "event")
end)
