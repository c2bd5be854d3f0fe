-- /owner gives a house to a character, and /evict makes it free.
local staff = require("staff")

local ahead = { north = { 0, -1 }, east = { 1, 0 }, south = { 0, 1 }, west = { -1, 0 } }

---The house of that number, or without one the house that the player stands in or faces.
---@param player Entity
---@param digits string
---@return integer
local function house_meant(player, digits)
  if digits ~= "" then
    if not digits:find("^%d+$") or #digits > 9 then
      refuse(("There is no house %s."):format(digits))
    end
    return tonumber(digits) --[[@as integer]]
  end
  local at, by = player.position, ahead[player.facing and player.facing.direction] or ahead.south
  return house_at(at)
    or house_at(position(math.max(at.x + by[1], 0), math.max(at.y + by[2], 0), at.z))
    or refuse("Stand in the house, face it, or give its number.")
end

chat_command("/owner", {
  group = "gamemaster",
  usage = "NAME[, HOUSE]",
  help = "Gives the house that you stand in or face, or the one of that number, to a character.",
}, function(player, argument)
  local name, digits = staff.split(argument)
  if name == "" then
    return false
  end
  run("grant_house", { actor = player, house = house_meant(player, digits), name = name })
end)

chat_command("/evict", {
  group = "gamemaster",
  usage = "[HOUSE]",
  help = "Takes that house from its owner, whose things go to their inbox.",
}, function(player, argument)
  run("set_house_owner", { actor = player, house = house_meant(player, argument) })
end)
