-- /close and /open keep players out and let them in again, and /shutdown stops the server.
local staff = require("staff")

chat_command("/close", { group = "god", usage = "[REASON]", help = "Lets only staff log in." }, function(player, reason)
  run("close_world", { actor = player, reason = reason })
  player:tell("The world is closed.")
end)

chat_command("/open", { group = "god", help = "Lets players in again." }, function(player, argument)
  if argument ~= "" then
    return false
  end
  run("open_world", { actor = player })
  player:tell("The world is open.")
end)

chat_command("/shutdown", {
  group = "god",
  usage = "5m | 1h | cancel[, REASON]",
  help = "Counts down, and stops the server.",
}, function(player, argument)
  local length, reason = staff.split(argument)
  local _, seconds = staff.length(length)
  if length:lower() == "cancel" then
    run("cancel_shutdown", { actor = player })
  elseif seconds then
    run("shut_down", { actor = player, after = seconds, reason = reason })
  else
    return false
  end
end)
