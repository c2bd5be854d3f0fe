local function lookUp(name, column)
  local found = db.storeQuery("select " .. "id, account_id, lastip,balance , `level`\n FROM players WHERE `name`="
    .. db.escapeString(name) .. " LIMIT 1;")
  local value = found and result.getNumber(found, column)
  result.free(found)
  return value
end

command("!who", function(player, name)
  player:tell(lookUp(name, "level"), lookUp(name, "balance"))
end)

local function wire(player, name)
  db.query("UPDATE `players` SET `balance` = `balance` + 30 WHERE `id` = '" .. lookUp(name, "id") .. "'")
  player:setBankBalance(player:getBankBalance() - 30)
  player:tell("Now", lookUp(name, "balance"))
end

command("!wire", wire)

command("!miswire", function(player, name)
  wire(player, name)
  db.query("UPDATE `purses` SET `sent` = 1")
end)

command("!outlaw", function(player, name)
  local account = lookUp(name, "account_id")
  if db.storeQuery("SELECT 1 FROM `account_bans` WHERE `account_id` = " .. account) then
    return player:tell("Already.")
  end
  db.query(("INSERT INTO `account_bans` (`account_id`, `reason`, `expires_at`, `banned_by`) VALUES (%d, %s, %d, %d)")
    :format(account, db.escapeString("Bob's \\ fault"), os.time() + 3600, player:getGuid()))
  player:tell("Outlawed.")
end)

command("!why", function(player, name)
  db.asyncStoreQuery("SELECT * FROM account_bans WHERE account_id = " .. lookUp(name, "account_id"), function(ban)
    player:tell(ban and result.getString(ban, "reason"))
  end)
end)

command("!pardon", function(_, name)
  db.asyncQuery("DELETE FROM `account_bans` WHERE `account_id` = " .. lookUp(name, "account_id"))
end)

command("!mourn", function(player, killer)
  db.query("INSERT INTO `player_deaths` (`player_id`, `time`, `level`, `killed_by`, `is_player`) VALUES ("
    .. player:getGuid() .. ", " .. os.time() .. ", 8, " .. db.escapeString(killer) .. ", 0)")
end)

command("!forget", function(player)
  db.query("DELETE FROM `player_deaths` WHERE `player_id` = " .. player:getGuid() .. " ORDER BY `time` LIMIT 1")
end)

command("!graves", function(player, name)
  local killers = {}
  local found = db.storeQuery("SELECT `killed_by`, `time` FROM `player_deaths` WHERE `player_id` = "
    .. lookUp(name, "id") .. " ORDER BY `time` DESC")
  repeat
    killers[#killers + 1] = result.getString(found, "killed_by") .. os.date(" %Y", result.getNumber(found, "time"))
  until not result.next(found)
  player:tell(table.concat(killers, ", "))
end)
