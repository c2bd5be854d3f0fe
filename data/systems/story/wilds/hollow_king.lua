-- The quest "The Hollow King": Hadric asks for the boss of the barrow, and pays all who had a part in his fall.
local hadric = { prefab = "huntmaster" }
local quest = 11
local asked, slain, done = 1, 2, 3
local hoard_door = 12 -- the quest value that opens it

dialogue(hadric, function(talk)
  local stage = talk.customer:quest(quest)
  if stage == done then
    talk:say("There is always a seat by the fire for you, $name. Here to {trade}, or to {hunt}?")
  elseif stage == slain then
    talk:say("The hounds slept last night, $name. Have you news of the {king}?")
  else
    talk:say("Well met, $name. Ask me where to {hunt}, or {trade}. Or ask about the {king}, if you are tired of life.")
  end
end)

---@param talk Dialogue
local function offer(talk)
  talk:say("Diggers broke into the {barrow} and woke the Hollow King. Now his dead are stirring.")
  if not talk:confirm("It is work for level 10, with good {gear} and ten potions. Will you put him back to sleep?") then
    return talk:say("That is the first sense I have heard all week.")
  end
  if not talk.customer:quest(quest) then
    talk.customer:set_quest_value(quest, asked)
  end
  talk:say("Then mind two things: the {crystals} that shield him, and the {floor} under your feet.")
end

---@param talk Dialogue
local function reward(talk)
  local player = talk.customer
  talk:try(function()
    player:give_money(1000)
    player:gain_experience(4000)
    player:grant_outfit("Pathfinder", 3)
    player:grant_mount("Moor Pony")
    player:set_quest_value(quest, done)
    talk:say("Then you are one of us. Take 1000 gold, a pathfinder's full dress, and the best pony on the moor.")
  end)
end

dialogue(hadric, { "king", "task", "quest", "mission" }, function(talk)
  local stage = talk.customer:quest(quest)
  if stage == done then
    talk:say("He never sleeps for long, but you have done your share.")
  elseif stage == slain then
    reward(talk)
  elseif stage == asked then
    talk:say("He is three floors down in the {barrow}. Get good {gear}, break his {crystals}, and watch the {floor}.")
  else
    offer(talk)
  end
end)

-- It counts for those who were never asked too.
on("king_defeated", function(defeat)
  local player = defeat.actor
  if (player:quest(quest) or 0) < slain then
    player:set_quest_value(quest, slain)
    player:set_quest_value(hoard_door, 1)
  end
  player:tell("The Hollow King has fallen. The door behind his throne will open for you.", "event")
end)
