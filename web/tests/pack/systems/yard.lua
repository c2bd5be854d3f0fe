on("use", { prefab = "fruit stall" }, function(use)
  local answer = use.actor:ask_dialog({
    title = "<i>Fruit</i>", text = "One for the road?", buttons = { "Take", "Leave" }, choices = { "meat", "apple" },
  })
  if answer and answer.button == "Take" then use.actor:give(answer.choice) end
end)

chat_command("!die", function(player) player:damage({ amount = 1000, element = "fire" }) end)
