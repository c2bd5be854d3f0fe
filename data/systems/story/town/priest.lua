-- What the priest says beyond her keywords: a greeting that fits the visitor, a riddle with a prize, and her alms box.
local priest = { prefab = "priest" }
local guesses = 3
local sparkle = 13
local alms_max = 100000
local riddle_quest, asked, solved = 3, 1, 2

dialogue(priest, function(talk)
  local visitor = talk.customer
  local vocation = visitor.vocation and visitor.vocation.name or "none"
  if visitor.health.now * 2 < visitor.health.max then
    talk:say("You are dripping on the marble, $name. Ask me to {heal} you.")
  elseif vocation == "none" and visitor.level.number >= talk.npc.mentor.level then
    talk:say("You have grown, $name. It is time that you chose a {vocation}.")
  else
    talk:say("Peace, $name. How can I {help}?")
  end
end)

dialogue(priest, "riddle", function(talk)
  if talk.customer:quest(riddle_quest) == solved then
    return talk:say("I have only the one, and you have had it.")
  end
  if not talk:confirm("There is a potion in it, and you have three guesses. Will you try?") then
    return talk:say("It will keep.")
  end

  talk.customer:set_quest_value(riddle_quest, asked)
  talk:ask("Twice a day I come to Larkholm, and never once have I set foot in it. What am I?")
  for left = guesses - 1, 0, -1 do
    if talk:heard({ "tide", "flood" }) then
      talk:try(function()
        talk.customer:give("health potion")
        talk.customer:grant_outfit("Wanderer", 2)
        talk.customer:set_quest_value(riddle_quest, solved)
        talk:say("The tide it is. Here, and may you never need it.")
      end)
      return
    elseif left > 0 then
      talk:ask(left > 1 and "No. Try again." or "No. One more, and think of what the ferryman waits for.")
    end
  end
  talk:say("No. Sit on the jetty for a day, and then ask me again.")
end)

dialogue(priest, "alms", function(talk)
  local amount = tonumber(talk:ask("The roof thanks you. How much will you give?"):match("^%s*(%d+)[%a%s.!]*$"))
  if not amount or amount < 1 or amount > alms_max then
    return talk:say("A kind thought will do as well.")
  end
  if not talk:confirm(("%d gold, and nothing in return. Are you sure?"):format(amount)) then
    return talk:say("Then keep it with a clear conscience.")
  end
  talk:try(function()
    talk.customer:bill(amount)
    flash(talk.customer, sparkle)
    talk:say("That is one drip fewer. Thank you, $name.")
  end)
end)
