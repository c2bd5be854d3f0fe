-- What a player might do with an author's things.
chat_command("!stash", function(player)
  spawn("shovel", find.near(player.position, 1, "container")[1])
  find.near(player.position, 1, { prefab = "ham" })[1]:move(player:slot(3))
end)
