-- /reports lists what players have reported.
chat_command("/reports", { group = "gamemaster", usage = "[1 to 50]", help = "Lists the latest reports of players." },
  function(player, argument)
    local count = argument == "" and 10 or tonumber(argument:match("^%d%d?$") or "0")
    if count < 1 or count > 50 then
      return false
    end
    player:show_reports(count)
  end)
