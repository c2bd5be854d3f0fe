function onSay(player, words, parameter)
  player:tell(words, "-", parameter)
  return parameter == "aloud"
end
