-- /ghost hides a gamemaster from players, and shows them again.
chat_command("/ghost", { group = "gamemaster", help = "Hides you from players, or shows you again." },
  function(player, argument)
    if argument ~= "" then
      return false
    end
    player.ghost = not player.ghost
    player:tell(player.ghost and "Only staff can see you now." or "Everybody can see you again.")
  end)
