-- /broadcast speaks to everybody.
chat_command("/broadcast", { group = "gamemaster", usage = "TEXT", help = "Shows a line to every player." },
  function(player, argument)
    if argument == "" then
      return false
    end
    broadcast(player.name.text .. ": " .. argument)
  end)
