command("!remove", function(player)
  local plums, bell = player:addItem(111, 1), player:getItemById(115, true)
  player:tell(plums:remove(10), bell:remove(0), player:removeItem(112, -5), bell:remove(1), bell:remove(1),
    bell:getName(), bell.itemid, bell:moveTo(player:getPosition()), plums:getCount())
end)

command("!merge", function(player)
  player:addItem(111, 50)
  local more = player:addItem(111, 5)
  player:tell(more:getCount(), more:remove())
end)

command("!doff", function(player)
  player:removeItem(113, 1)
end)

command("!lock", function(player, parameter)
  if globalStorageTable.room then
    return player:tell("busy", globalStorageTable.room)
  end
  globalStorageTable.room = 7
  local id = player:getId()
  globalStorageTable.timer = addEvent(function()
    globalStorageTable.room = nil
    addEvent(function() Player(id):tell("free") end, 1000)
  end, 5000)
  assert(parameter ~= "badly", "on purpose")
end)

command("!stop", function(player, parameter)
  player:tell("stopped", stopEvent(globalStorageTable.timer))
  assert(parameter ~= "badly", "on purpose")
end)

command("!rearm", function(player)
  for _ = 1, 30 do
    stopEvent(addEvent(print, 3600000))
  end
  player:tell("rearmed")
end)

local ranges = { [{ 20, 29 }] = "b", [{ 100, 199 }] = "c", [{ 1, 9 }] = "a" }
local weak = setmetatable({}, { __mode = "k" })
local at_load = Tile(100, 100, 7)

command("!ranges", function(player)
  local words = {}
  for range, word in pairs(ranges) do
    words[#words + 1] = word .. range[1]
  end
  for _, word in next, ranges do
    words[#words + 1] = word
  end
  player:tell(table.concat(words, " "), next(weak), at_load)
end)

command("!storages", function(player)
  for key = 1, 1000 do
    player:setStorageValue(key, key)
  end
  for key = 1, 999 do
    player:setStorageValue(key, -1)
  end
  player:tell(player:getStorageValue(999), player:getStorageValue(1000))
end)

local arena = CreatureEvent("Arena")
function arena.onPrepareDeath(player)
  player:tell("spared")
  return false
end
arena:register()

command("!arena", function(player)
  player:registerEvent("Arena")
  player:addHealth(-5000)
end)

local login = CreatureEvent("Faulty")
function login.onLogin(player)
  return assert(player:getStorageValue(903) == -1, "on purpose")
end
login:register()

local startup = GlobalEvent("Statue")
function startup.onStartup()
  if Tile(200, 200, 7) then
    Game.createItem(115, 1, Position(200, 200, 7))
  end
  return true
end
startup:type("startup")
startup:register()
