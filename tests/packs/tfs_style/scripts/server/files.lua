local function note(_, words)
  io.output(assert(io.open("data/logs/notice.txt", "a")))
  io.write(words, "\n")
  io.close()
end

command("!note", note)

command("!blot", function(player, words)
  note(player, words)
  error("the ink has run")
end)

command("!notes", function(player)
  local lines = {}
  for line in io.lines("data/LOGS/notice.txt") do
    lines[#lines + 1] = line
  end
  player:tell(table.concat(lines, "/"))
end)

command("!patch", function(player)
  local file = io.open("data/logs/draft.txt", "w+")
  file:write(12, " apples\nrest")
  file:seek("set", 3)
  file:write("A")
  file:seek("set")
  player:tell(file:read("*n", 1, "*l", "*a", "*l"))
  file:close()
  player:tell(os.rename("data/logs/draft.txt", "data/logs/notice.txt"), os.remove("data/logs/draft.txt"))
end)

command("!scrawl", function(player, path)
  player:tell(select(2, io.open(path, "w")))
end)
