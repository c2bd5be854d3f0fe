-- /ban keeps a character out, for a time or for good, and /unban lets it in again.
local staff = require("staff")

-- Each login reads them all.
local bans_max = 1000

-- On the world. A name is in lower case.
attribute("bans", { all = list({ name = text, ends = optional(time), reason = text, by = text, by_god = boolean }) })

-- The ban in force on that name, and all the others in force.
local function look_up(name)
  local found, others, wanted = nil, {}, lower_case(name)
  for _, ban in ipairs(world.bans and world.bans.all or {}) do
    if not ban.ends or ban.ends > now() then
      if ban.name == wanted then
        found = ban
      else
        others[#others + 1] = ban
      end
    end
  end
  return found, others
end

local function terms_of(ban)
  return (ban.ends and os.date("until %Y-%m-%d %H:%M UTC.", math.floor(ban.ends)) or "for good.")
    .. (ban.reason ~= "" and " Reason: " .. ban.reason or "")
end

local function check_may_change(player, ban)
  if ban and ban.by_god and not player:has_rights("god") then
    refuse("Only a god can change a god's ban.")
  end
end

chat_command("/ban", {
  group = "gamemaster",
  usage = "NAME, 30m | 12h | 7d | forever[, REASON]",
  help = "Keeps a character out.",
}, function(player, argument)
  local name, rest = staff.split(argument)
  local length, reason = staff.split(rest)
  local is_length, seconds = staff.length(length)
  if name == "" or not is_length then
    return false
  end
  local target = player_named(name)
  if target == player then
    refuse("You cannot ban yourself.")
  elseif target then
    staff.check_rank(player, target)
  end
  local earlier, all = look_up(name)
  check_may_change(player, earlier)
  if #all >= bans_max then
    refuse(("There are %d bans already. Lift one, or ban the account."):format(bans_max))
  end
  local ban = { name = lower_case(name), reason = reason, by = player.name.text, by_god = player:has_rights("god") }
  ban.ends = seconds and now() + seconds
  all[#all + 1] = ban
  world.bans = { all = all }
  player:tell(("%s is banned %s"):format(target and target.name.text or name .. " (not online)", terms_of(ban)))
  if target then
    staff.expel(target, "You are banned " .. terms_of(ban))
  end
end)

chat_command("/unban", { group = "gamemaster", usage = "NAME", help = "Lifts a ban." }, function(player, argument)
  local name, rest = staff.split(argument)
  if name == "" or rest ~= "" then
    return false
  end
  local ban, others = look_up(name)
  check_may_change(player, ban or refuse(("%s is not banned."):format(name)))
  world.bans = { all = others }
  player:tell(("%s is no longer banned."):format(name))
end)

-- The group of an offline character is known only now.
before("log_in", function(login)
  local ban = world.bans and look_up(login.actor.name.text)
  if ban and (ban.by_god or not login.actor:has_rights("god")) then
    refuse("You are banned " .. terms_of(ban))
  end
end)
