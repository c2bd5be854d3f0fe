function tell(cid, ...)
  local words = {}
  for index = 1, select("#", ...) do
    words[index] = tostring((select(index, ...)))
  end
  Player(cid):sendTextMessage(MESSAGE_STATUS_DEFAULT, table.concat(words, " "))
  return true
end
