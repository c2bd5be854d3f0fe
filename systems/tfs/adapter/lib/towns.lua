-- Town, and the map's waypoints.
local G = require("tfs.guest")
local native = require("tfs.native")
local objects = require("tfs.objects")
local positions = require("tfs.positions")

local towns = {}

-- As in TFS, there are none yet while scripts load.
local function listed(name)
  return native.has_world() and world[name] and world[name].all or {}
end

---@return userdata[]
function towns.all()
  local all = {}
  for index, town in ipairs(listed("towns")) do
    town.key = town.id
    all[index] = objects.new("Town", town)
  end
  return all
end

---@param value any an id or a name
---@return userdata?
function towns.named(value)
  for _, object in ipairs(towns.all()) do
    local town = objects.state(object, "Town")
    if town.id == tonumber(value) or (type(value) == "string" and lower_case(town.name) == lower_case(value)) then
      return object
    end
  end
  return nil
end

objects.class("Town", nil, towns.named)

objects.state_methods("Town", {
  getId = function(town) return town.id end,
  getName = function(town) return town.name end,
  getTemplePosition = function(town) return positions.wrap(town.temple) end,
})

function G.getWaypointPositionByName(name)
  for _, waypoint in ipairs(listed("waypoints")) do
    if waypoint.name == name then
      return positions.wrap(waypoint.position)
    end
  end
  return false
end

return towns
