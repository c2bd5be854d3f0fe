-- Bans on whole accounts and on addresses, and premium time.
local staff = require("staff")

---Makes a command that bans.
---@param word string
---@param subject string what its first argument is, for the usage
---@param help string
---@param ban fun(player: Entity, subject: string, lasts: number?, reason: string)
local function ban_command(word, subject, help, ban)
  local usage = subject .. ", 30m | 12h | 7d | forever[, REASON]"
  chat_command(word, { group = "gamemaster", usage = usage, help = help }, function(player, argument)
    local name, rest = staff.split(argument)
    local length, reason = staff.split(rest)
    local is_length, seconds = staff.length(length)
    if name == "" or not is_length then
      return false
    end
    ban(player, name, seconds, reason)
  end)
end

ban_command("/banaccount", "CHARACTER", "Keeps a character's whole account out.", function(player, name, lasts, reason)
  run("ban_account", { actor = player, name = name, lasts = lasts, reason = reason })
end)

ban_command("/banaddress", "PLAYER | ADDRESS", "Keeps an address or a range out.", function(player, name, lasts, reason)
  run("ban_address", { actor = player, address = name, lasts = lasts, reason = reason })
end)

chat_command("/unbanaccount", { group = "gamemaster", usage = "CHARACTER", help = "Lifts the ban on an account." },
  function(player, argument)
    if argument == "" then
      return false
    end
    player:unban_account(argument)
  end)

chat_command("/unbanaddress", { group = "gamemaster", usage = "ADDRESS", help = "Lifts the ban on an address." },
  function(player, argument)
    if argument == "" then
      return false
    end
    player:unban_address(argument)
  end)

chat_command("/bans", { group = "gamemaster", help = "Lists the latest bans on accounts and addresses." },
  function(player, argument)
    if argument ~= "" then
      return false
    end
    player:show_bans()
  end)

chat_command("/premium", {
  group = "gamemaster",
  usage = "CHARACTER[, DAYS | -DAYS]",
  help = "Shows, adds or takes an account's premium time.",
}, function(player, argument)
  local name, days = staff.split(argument)
  if name == "" or not (days == "" or days:find("^[+-]?%d%d?%d?%d?$")) then
    return false
  end
  player:grant_premium(name, tonumber(days) or 0)
end)
