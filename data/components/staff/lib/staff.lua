-- What the commands of staff share.
local staff = {}

---Splits an argument at its first comma, since names have spaces.
---@param argument string
---@return string first
---@return string rest empty if there is no comma
function staff.split(argument)
  local first, rest = argument:match("^([^,]*),? *(.*)$")
  return (first:gsub(" +", " "):gsub(" $", "")), rest
end

local seconds_in = { m = 60, h = 3600, d = 86400 }

---Reads the length of a ban: 30m, 12h, 7d or forever.
---@param words string
---@return boolean is_length
---@return number? seconds nil for forever
function staff.length(words)
  local count, unit = words:lower():match("^([1-9]%d?%d?%d?)([mhd])$")
  return count ~= nil or words:lower() == "forever", count and tonumber(count) * seconds_in[unit]
end

---The player of that name. It is refused if there is none.
---@param name string
---@return Entity
function staff.online(name)
  return player_named(name) or refuse(("Nobody called %s is online."):format(name))
end

---Refuses unless the one may act against the other.
---@param actor Entity
---@param target Entity
function staff.check_rank(actor, target)
  if target:has_rights("god") and not actor:has_rights("god") then
    refuse("Only a god can do that to a god.")
  end
end

---Logs a player out, with these last words.
---@param player Entity
---@param words string
function staff.expel(player, words)
  -- `tell` would come after the connection has closed.
  send("notice", { target = player, text = words, kind = "warning" })
  player:log_out(true)
end

return staff
