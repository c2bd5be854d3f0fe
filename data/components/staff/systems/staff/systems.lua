-- /systems shows where the server's time goes.
chat_command("/systems", { group = "gamemaster", help = "Lists the systems that have taken the most time." },
  function(player, argument)
    if argument ~= "" then
      return false
    end
    player:show_slow_systems()
  end)
