-- /kick logs a player out.
local staff = require("staff")

chat_command("/kick", { group = "gamemaster", usage = "PLAYER[, REASON]", help = "Logs a player out." },
  function(player, argument)
    local name, reason = staff.split(argument)
    if name == "" then
      return false
    end
    local target = staff.online(name)
    staff.check_rank(player, target)
    player:tell(("%s has been kicked."):format(target.name.text))
    staff.expel(target, "You have been kicked." .. (reason ~= "" and " Reason: " .. reason or ""))
  end)
