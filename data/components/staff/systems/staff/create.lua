-- /create makes items and creatures.
local staff = require("staff")

local ahead = { north = { 0, -1 }, east = { 1, 0 }, south = { 0, 1 }, west = { -1, 0 } }

local function prefab_for(wanted)
  local id = wanted:find("^%d+$") and tonumber(wanted)
  local name = wanted
  if id then
    name = id <= 65535 and find.prefabs({ item = { id = id } })[1] or refuse(("No item has the id %s."):format(wanted))
  end
  local kind, hint = find.prefab(name)
  if not kind then
    refuse(('There is no prefab "%s".%s'):format(name, hint ~= "" and " " .. hint or ""))
  end
  return name, kind
end

local function build(player, name, kind)
  local at = player.position + (ahead[player.facing and player.facing.direction] or ahead.south)
  local ground = find.at(at, "ground")[1] or refuse("There is no ground in front of you.")
  if kind.ground then
    ground:transform(name)
  else
    spawn(name, at)
  end
end

chat_command("/create", {
  group = "gamemaster",
  usage = "PREFAB | ITEM ID[, COUNT]",
  help = "Makes items or creatures.",
}, function(player, argument)
  local wanted, rest = staff.split(argument)
  local count = rest == "" and 1 or rest:find("^[1-9]%d?%d?%d?%d?$") and tonumber(rest)
  if wanted == "" or not count then
    return false
  end
  local name, kind = prefab_for(wanted)
  if kind.creature and kind.creature.kind ~= "player" then
    for _ = 1, count do
      run("populate", { what = name, position = player.position })
    end
  elseif not kind.item then
    refuse(('"%s" is no item, monster or NPC.'):format(name))
  elseif kind.portable then
    player:give(name, count, true)
  elseif count > 1 then
    refuse("What cannot be carried is made one at a time.")
  else
    build(player, name, kind)
  end
  player:tell(("Created: %d %s."):format(count, name))
end)
