-- /teleport takes a gamemaster somewhere, and /bring fetches a player.
local staff = require("staff")

local function position_in(argument)
  local x, y, z = argument:match("^(%d+)[, ]+(%d+)[, ]+(%d+)$")
  if not x then
    return nil
  end
  local at = position(tonumber(x) or 0, tonumber(y) or 0, tonumber(z) or 0)
  if math.max(at.x, at.y, at.z) > 65535 or #find.at(at) == 0 then
    refuse(("There is no tile at %s."):format(argument))
  end
  return at
end

local function named(places, name, field)
  for _, entry in ipairs(places and places.all or {}) do
    if lower_case(entry.name) == lower_case(name) then
      return entry[field]
    end
  end
end

local function carry(player, to)
  local from = player.position
  player:teleport_to(to)
  if not player.ghost then
    flash(from, settings("effects").puff)
    flash(player, settings("effects").teleport)
  end
end

chat_command("/teleport", {
  group = "gamemaster",
  usage = "X,Y,Z | TOWN | WAYPOINT | PLAYER",
  help = "Takes you there.",
}, function(player, argument)
  if argument:find("^[%d, -]*$") and not position_in(argument) then
    return false
  end
  carry(player, position_in(argument)
    or named(world.towns, argument, "temple")
    or named(world.waypoints, argument, "position")
    or player_named(argument)
    or refuse(("No town, waypoint or player online is called %s."):format(argument)))
end)

chat_command("/bring", { group = "gamemaster", usage = "PLAYER", help = "Brings a player to you." },
  function(player, argument)
    if argument == "" then
      return false
    end
    local target = staff.online(argument)
    staff.check_rank(player, target)
    carry(target, player)
  end)
