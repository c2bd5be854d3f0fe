-- /help lists the commands that a player may use.
chat_command("/help", { help = "Lists your commands." }, function(player)
  for _, entry in ipairs(chat_commands(player)) do
    player:tell(entry.word .. (entry.usage and " " .. entry.usage or "") .. (entry.help and " - " .. entry.help or ""))
  end
end)
